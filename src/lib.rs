//! The Tower of Hanoi, exact at any size.
//!
//! State a [`Puzzle`], directly or from text with a [`Setup`], and give it to a [`Solver`]. The [`Solution`] is a
//! recipe rather than a list, so any move of it is at hand at once, however many there are.
//!
//! ```
//! use hanoi::{Move, Peg, Puzzle, Solver};
//!
//! let solution = Solver::new().solve(&Puzzle::tower(9, 3)?)?;
//! assert_eq!(solution.length().moves, 511.into());
//! assert_eq!(solution.move_at(&60.into()), Some(Move::new(3, Peg::C, Peg::B)));
//! assert_eq!(solution.moves().filter(|made| made.disk == 1).count(), 256);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | count, solve, or find the best move from a position | [`Solver`] |
//! | seek a step, or find a position's step | [`Solution`] |
//! | show the recursion | [`Call`] |
//! | write moves, fast | [`Format`], [`Listing`] |
//! | judge a list of moves, or the answer in prose | [`Checker`] |
//! | play, with undo and hints | [`Game`], [`Coach`] |
//! | judge one step at a time | [`Puzzle::legal_moves`], [`Solver::best_moves`] |
//! | draw fresh puzzles at an exact distance | [`PuzzleSet`] |
//! | hand a puzzle to a planner | [`Pddl`] |
//!
//! The library touches no files and no terminal. The default feature `cli` only builds the `hanoi` command; turn it
//! off to leave out the command's dependencies.

#[cfg(feature = "student")]
#[doc(hidden)]
pub mod app;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod count;
mod decimal;
#[cfg(feature = "student")]
#[doc(hidden)]
pub mod eval;
mod game;
mod generate;
#[cfg(feature = "student")]
#[doc(hidden)]
pub mod homework;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod host;
#[cfg(feature = "present")]
#[doc(hidden)]
pub mod lab;
mod limit;
mod notation;
#[cfg(feature = "present")]
#[doc(hidden)]
pub mod picture;
mod program;
mod puzzle;
mod read;
mod search;
mod solution;
#[cfg(feature = "present")]
#[doc(hidden)]
pub mod teach;
#[cfg(feature = "present")]
#[doc(hidden)]
pub mod words;

pub use check::{CheckError, Checker, Departure, Fault, Foreign, FoundList, Note, Report, Verdict};
pub use count::Count;
pub use game::{Coach, Game, Hint};
pub use generate::{GenerateError, PuzzleSet, Sample, Samples, Split, SplitBy};
pub use limit::Limit;
pub use notation::{Block, Blocks, Format, Listing, Names, ParseError, Pddl, Setup, TextReader};
pub use puzzle::{Goal, IllegalMove, Move, Peg, Position, Puzzle, PuzzleError, Rules, Start};
pub use read::{Ambiguity, Annotation, DiskSource, Reading, Skip};
pub use search::{Progress, SearchError};
pub use solution::{Call, Length, Method, Moves, Part, Proof, Routes, Solution, SolveError, Solver, Task};

/// The Rust examples of the READMEs, as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh-CN.md")]
struct Readmes;
