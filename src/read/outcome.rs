//! What comes of reading a list of moves.

use std::io;

use crate::Peg;
use crate::notation::text::excerpt;

/// A move as it was written, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    /// `None` if only the disk tells where the move begins.
    pub(crate) from: Option<Peg>,
    pub(crate) to: Peg,
    pub(crate) disk: Option<u64>,
}

/// The line at which reading ended early: its move was refused, or it could not be read.
#[derive(Debug)]
pub(crate) struct Stop {
    pub(crate) line: u64,
    pub(crate) text: String,
}

impl Stop {
    pub(crate) fn new(line: u64, text: &str) -> Self {
        Self { line, text: excerpt(text, 200) }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) stop: Option<Stop>,
    pub(crate) is_elided: bool,
    /// The numbers of moves that the text states above the list and below it.
    pub(crate) counts: [Option<u64>; 2],
    pub(crate) reading: Reading,
}

/// How a text was understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What the text calls the pegs, left to right; empty if it has no moves.
    pub pegs: Vec<String>,
    /// Which number was checked as the disk, if any.
    pub disk: Option<DiskSource>,
    /// How many lines were neither blank nor moves.
    pub skipped_lines: u64,
}

/// Which number of a move is the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiskSource {
    /// The one that a word or the format marks as the disk.
    Labelled,
    /// The one at this place, from 1, among the numbers without a label.
    Unlabelled(usize),
}

/// Why a text cannot be read without being told more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Ambiguity {
    /// Naming the pegs settles it.
    #[error("the pegs are numbered both from 0 and from 1")]
    PegNumbers,
    /// Naming the pegs settles it.
    #[error("the order of the pegs' names is not known")]
    PegNames,
    /// Stating the format settles it.
    #[error("it is not clear which number is which")]
    Numbers,
}

#[derive(Debug)]
pub(crate) enum ReadError {
    Io(io::Error),
    Ambiguous(Ambiguity),
    /// The format does not write enough to tell what the move is.
    IncompleteFormat,
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
