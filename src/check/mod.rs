//! Judges anyone's solution: replays the moves that are read, and reports.

mod causes;
mod checker;
mod replay;
mod report;
pub(crate) mod transcript;

#[cfg(feature = "present")]
pub(crate) use checker::Unjudged;
pub use checker::{CheckError, Checker};
pub use report::{Departure, Fault, Note, Report, Verdict};
