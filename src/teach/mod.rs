//! Lessons, sample programs, and the diagnosis of a list of moves.
//!
//! This module serves the project's own front ends, and may change in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

pub mod annotation;
pub(crate) mod causes;
pub mod diagnosis;
pub mod expected;
pub mod lesson;
mod messages;
pub mod source;
