//! Students' programs: the task, the mark, the blame, the fix and the class.
//!
//! This module serves the project's own front ends, and may change in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

mod anatomy;
mod assignment;
pub mod class;
pub(crate) mod comment;
mod driving;
mod examination;
mod excerpt;
mod grade;
mod harness;
mod json;
mod judgement;
pub mod limits;
mod manner;
mod marking;
mod messages;
mod origins;
mod playback;
mod repair;
mod runner;
pub mod source;
pub(crate) mod story;
mod subject;
mod submission;
mod totals;
pub(crate) mod trust;

pub use assignment::{Assignment, Demands, Task};
pub use grade::{Grade, Run};
pub use json::JsonHomework;
pub use judgement::{Judgement, Status};
pub use marking::Marked;
pub use playback::Playback;
pub use runner::{Build, Confirmed, Evaluator, Runner};
pub use subject::{Driver, Subject};
pub use submission::Homework;
