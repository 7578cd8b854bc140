//! Students' programs: the task, the mark, the fix and the class.
//!
//! This module serves the project's own front ends, and may change in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

mod assignment;
pub(crate) mod comment;
mod handed_in;
mod json;
mod marking;
mod messages;
pub mod outputs;
mod playback;
mod repair;
mod runner;
mod sizing;
mod story;
mod submission;

pub use assignment::{Assignment, Grade, Run, USUAL_DISKS};
pub use handed_in::{HandedIn, is_zip};
pub use json::JsonHomework;
pub use marking::{Marked, Origin, Status};
pub use playback::Playback;
pub use repair::{Edit, Fix, Reason};
pub use runner::{Evaluator, Runner};
pub use sizing::{Size, Subject};
pub use story::story;
pub(crate) use story::{changed_lines, described};
pub use submission::{Homework, Row, describe, heading};
pub(crate) use submission::{admit_source, language_of, status_name};
