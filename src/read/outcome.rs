//! What comes of reading a list of moves.

use std::io;
use std::ops::RangeInclusive;

use crate::notation::text::excerpt;
use crate::puzzle::{Board, IllegalMove, Move, Peg};
use crate::solution::Solution;

/// A move as it was written, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    /// `None` if only the disk tells where the move begins.
    pub(crate) from: Option<Peg>,
    pub(crate) to: Peg,
    pub(crate) disk: Option<u64>,
}

impl Written {
    #[inline(always)]
    pub(crate) fn judged_on(self, board: &Board) -> Result<Move, IllegalMove> {
        let from = self.from.or_else(|| board.find(self.disk?));
        board.judge(from.ok_or(IllegalMove::NoSuchPeg)?, self.to, self.disk)
    }
}

/// Takes the moves as they are read.
pub(crate) trait Player {
    /// False if it refuses the move. Once it has refused one, false if it wants no more.
    fn play(&mut self, written: Written) -> bool;

    /// Whether it wants more moves, although it has refused one.
    fn wants_moves_past_refusal(&self) -> bool;

    /// Where the moves that it played have led.
    fn board(&self) -> &Board;

    /// A solution that passes through the board after so many moves, if its next ones need not be played singly.
    fn foresee(&self, _made: u64) -> Option<Solution> {
        None
    }

    /// Plays so many more moves of the solution that it foresaw.
    fn leap(&mut self, _solution: &Solution, _moves: u64) {}
}

/// What is wrong with the line at which the legal moves end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The player refused its move.
    Refused,
    Unreadable,
    /// It shows a board to which no single move leads.
    NotOneMove,
    /// In a plan, the disk does not lie on what it is said to leave, or what it is put on is covered.
    WrongSupport,
}

/// The line at which the legal moves end early.
#[derive(Debug)]
pub(crate) struct Stop {
    pub(crate) line: u64,
    pub(crate) text: String,
    pub(crate) flaw: Flaw,
}

impl Stop {
    /// The characters of the line that are kept.
    const LONGEST_TEXT: usize = 200;

    pub(crate) fn new(line: u64, text: &str, flaw: Flaw) -> Self {
        Self { line, text: excerpt(text, Self::LONGEST_TEXT), flaw }
    }
}

/// How a text numbers its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Steps {
    /// 1, 2, 3, or not at all.
    #[default]
    Regular,
    /// Two moves or more, all with the same number.
    StandingStill,
    Irregular,
}

#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) stop: Option<Stop>,
    /// Whether every move of the text was read, also any after the stop.
    pub(crate) has_ended: bool,
    pub(crate) is_elided: bool,
    pub(crate) is_truncated: bool,
    pub(crate) has_crashed: bool,
    /// Whether the report of the crash points to a recursion without end.
    pub(crate) has_overflowed: bool,
    pub(crate) has_disks_from_zero: bool,
    /// The move after which a board beside the moves is first not the true one.
    pub(crate) wrong_state_at: Option<u64>,
    /// The first line, up to the stop, that could as well have been read the other way.
    pub(crate) toss_up: Option<TossUp>,
    /// Lines that are as many moves as a solution has, and that something sets apart from the text's other moves.
    pub(crate) whole_run: Option<RangeInclusive<u64>>,
    /// What became of each line, if that was asked for.
    pub(crate) annotations: Vec<(u64, Annotation)>,
    pub(crate) steps: Steps,
    /// The numbers of moves that the text states.
    pub(crate) count_above: Option<u64>,
    pub(crate) count_below: Option<u64>,
    pub(crate) reading: Reading,
}

/// A line that may make a move or only speak of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TossUp {
    pub(crate) line: u64,
    pub(crate) text: String,
    pub(crate) was_played: bool,
}

/// What was read in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Annotation {
    /// A move as it was written, legal or not. What it does not say, or calls by no peg's name, is `None`.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "the parts of a move")]
    Move { disk: Option<u64>, from: Option<Peg>, to: Option<Peg> },
    /// No move, for this reason.
    Skipped(Skip),
}

impl Annotation {
    pub(super) fn of(Written { from, to, disk }: Written, pegs: usize) -> Self {
        let known = |peg: Option<Peg>| peg.filter(|peg| peg.index() < pegs);
        Self::Move { disk, from: known(from), to: known(Some(to)) }
    }
}

/// Why a line gave no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is what the line is")]
pub enum Skip {
    NoMove,
    /// Also an outline, or a table's heading.
    Title,
    /// A move that is only spoken of, or said once more.
    OtherWords,
    Board,
    Count,
    Ellipsis,
    Crash,
    Thinking,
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
    /// The first and the last line, from 1, of the list that was read.
    pub lines: Option<RangeInclusive<u64>>,
    /// The very words of the text for those pegs, where `pegs` has others for the same.
    pub(crate) spellings: Vec<String>,
    /// Whether it calls the pegs by their roles, so that another goal would give them other names.
    pub(crate) has_roles: bool,
}

impl Reading {
    #[inline]
    pub(super) fn add_lines(&mut self, first: u64, last: u64) {
        self.lines = Some(self.lines.as_ref().map_or(first..=last, |lines| *lines.start()..=last.max(*lines.end())));
    }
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
    /// Only writing each move's source settles it.
    #[error("a move that names only its disk and target does not tell equal disks apart")]
    Source,
}

/// An ambiguity, with what would help to settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub(crate) ambiguity: Ambiguity,
    /// What the pegs seem to be called, in their likely order from left to right. Numbers begin at 0.
    pub(crate) words: Vec<String>,
    /// Whether they are one name for each peg, and so could be given as they are.
    pub(crate) are_all_names: bool,
}

impl From<Ambiguity> for Doubt {
    fn from(ambiguity: Ambiguity) -> Self {
        Self { ambiguity, words: Vec::new(), are_all_names: false }
    }
}

#[derive(Debug)]
pub(crate) enum ReadError {
    Io(io::Error),
    Ambiguous(Doubt),
    /// The format does not write enough to tell what the move is.
    IncompleteFormat,
}

impl From<Doubt> for ReadError {
    fn from(doubt: Doubt) -> Self {
        Self::Ambiguous(doubt)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
