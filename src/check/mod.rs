//! Judges anyone's solution: replays the moves that are read, and reports.

mod answer;
mod causes;
mod checker;
mod error;
pub(crate) mod not_output;
#[cfg(feature = "present")]
mod referee;
mod replay;
mod report;
pub(crate) mod transcript;
#[cfg(feature = "present")]
mod turns;

pub use checker::Checker;
pub use error::CheckError;
pub use not_output::Foreign;
#[cfg(feature = "present")]
pub(crate) use referee::{Foul, Turn};
pub use report::{Departure, Fault, FoundList, Note, Report, Verdict};
#[cfg(feature = "present")]
pub(crate) use report::{Rival, share};
