//! What is legal: pegs, moves, positions, rules, and the puzzle they make.

mod board;
mod error;
mod moves;
mod position;
mod rules;
mod sizes;
mod statement;

pub(crate) use board::Board;
pub use error::{IllegalMove, PuzzleError};
pub use moves::{Move, Peg};
pub use position::Position;
pub use rules::Rules;
pub(crate) use sizes::Sizes;
pub use statement::{Goal, Puzzle, Start};
