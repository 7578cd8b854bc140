//! Why a text cannot be read.

use crate::limit::Limit;
use crate::puzzle::PuzzleError;

/// Why a text is not a number, a position, a puzzle or a format. Quoted text is cut to a few dozen characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum ParseError {
    #[error("{text:?} is not a whole number of zero or more")]
    Number { text: String },
    #[error("{text:?} is neither a number of disks nor a position")]
    Position { text: String },
    #[error("{text:?} is not the number of a disk")]
    Disk { text: String },
    #[error("the stack on peg {peg} has disk {upper} on the smaller disk {lower}")]
    UpsideDown { peg: String, upper: u32, lower: u32 },
    #[error("{name:?} cannot name a peg")]
    Name { name: String },
    #[error("the peg {name:?} appears twice")]
    DoubledName { name: String },
    #[error("there are {names} names for {pegs} pegs")]
    NameCount { names: usize, pegs: usize },
    #[error("there is no peg {name:?} among {known}")]
    UnknownPeg { name: String, known: String },
    #[error("a source peg was given with a position")]
    FromWithPosition,
    #[error("{text:?} is neither a rule nor a move")]
    Rules { text: String },
    #[error("{text:?} is not three rows of three costs")]
    Costs { text: String },
    #[error("{text:?} is neither a format nor a template")]
    Format { text: String },
    #[error("{text:?} is not a field of this template")]
    Field { text: String },
    #[error(transparent)]
    Puzzle(PuzzleError),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("an order is to be kept, but no copies were given")]
    OrderWithoutCopies,
}

impl From<PuzzleError> for ParseError {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Limit(limit) => Self::Limit(limit),
            error => Self::Puzzle(error),
        }
    }
}
