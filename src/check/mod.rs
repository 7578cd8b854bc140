//! Judges anyone's solution: finds the moves, replays them, and reports.

mod answer;
mod bracketed;
mod checker;
mod extract;
mod replay;
mod report;
mod runs;

pub use checker::{CheckError, Checker};
pub use report::{Departure, Fault, Note, Report, Verdict};
