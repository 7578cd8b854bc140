//! For researchers: prompts, rows of puzzles, grading, rewards and episodes.
//!
//! This module serves the project's own front ends, and may change in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

mod answer;
pub mod generating;
pub mod grading;
mod messages;
mod prompt;
pub mod training;
