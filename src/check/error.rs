//! Why a text gets no report.

use std::io;

use super::Foreign;
use crate::read::{Ambiguity, Doubt, ReadError};
use crate::solution::SolveError;

/// Why a text could not be judged. A wrong solution is no error: it gets a [`Report`](crate::Report).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The text could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text can be read in more than one way.
    #[error(transparent)]
    Ambiguous(Ambiguity),
    /// The stated format does not tell what a move is.
    #[error("the format needs {{to}}, and {{from}} or {{disk}}")]
    IncompleteFormat,
    /// The puzzle is too large, or a search was cancelled.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The text is not what a program printed.
    #[error("the text is {0}, and no list of moves")]
    NotOutput(Foreign),
    /// [`Ambiguous`](Self::Ambiguous), with what the text calls the pegs. Only a checker
    /// [with suggested names](crate::Checker::with_suggested_names) gives it.
    #[error("{ambiguity}: {}", names.join(", "))]
    #[non_exhaustive]
    NamesNeeded {
        /// What is not known.
        ambiguity: Ambiguity,
        /// In their likely order from left to right. Numbers begin at 0.
        names: Vec<String>,
        /// Whether they are one name for each peg, and so can be given to [`Names::new`](crate::Names::new).
        are_complete: bool,
    },
}

impl CheckError {
    pub(super) fn of(error: ReadError, suggests_names: bool) -> Self {
        match error {
            ReadError::Io(error) => Self::Io(error),
            ReadError::IncompleteFormat => Self::IncompleteFormat,
            ReadError::Ambiguous(Doubt { ambiguity, words, are_all_names }) if suggests_names && !words.is_empty() => {
                Self::NamesNeeded { ambiguity, names: words, are_complete: are_all_names }
            }
            ReadError::Ambiguous(doubt) => Self::Ambiguous(doubt.ambiguity),
        }
    }
}
