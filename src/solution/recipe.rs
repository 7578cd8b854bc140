//! The shape that every solver fills in.

use std::fmt;
use std::ops::Range;

use dashu_int::UBig;

use super::{Length, Routes};
use crate::puzzle::{Move, Peg, Position};
use crate::search::Engine;

/// The identity of a [`Call`](crate::Call): within one solution, equal tasks make equal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    /// The number of smaller disks, which wait on pegs that this task may not use.
    pub(super) smaller: u32,
    pub(super) disks: u32,
    /// The peg where all the disks begin; `None` if they lie as in the puzzle's start.
    pub(super) from: Option<Peg>,
    /// The peg where all the disks end; `None` if they must lie as in the puzzle's goal.
    pub(super) to: Option<Peg>,
    pub(super) pegs: UsablePegs,
    pub(super) manner: Manner,
}

/// How a task treats equal disks. Its numbers of disks are then numbers of sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Manner {
    /// They end in any order, if there are any.
    Plain,
    /// They end in the order in which they began.
    InOrder,
    /// It has only the disks of one size, which go straight to the target one by one.
    OneByOne,
}

impl Task {
    /// The task that uses the same pegs in the same order, with the smallest disks that do so.
    pub(crate) fn on_smallest_disks(self) -> Self {
        if self.manner == Manner::Plain { Self { smaller: 0, ..self } } else { self }
    }

    /// The task's disks, as indices from 0.
    pub(super) fn indices(&self) -> Range<usize> {
        self.smaller as usize..(self.smaller + self.disks) as usize
    }
}

/// The pegs that a task may use: the leftmost `count - 2`, and two more.
///
/// Every set has this form, because only the rightmost peg that is neither source nor target is ever given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct UsablePegs {
    count: u16,
    rightmost: [Peg; 2],
}

impl UsablePegs {
    /// All of at least two pegs.
    pub(super) const fn all(pegs: usize) -> Self {
        Self { count: pegs as u16, rightmost: [Peg::new(pegs - 2), Peg::new(pegs - 1)] }
    }

    pub(super) fn count(self) -> usize {
        self.count.into()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Peg> {
        Peg::all(self.count() - 2).chain(self.rightmost)
    }

    /// Takes the rightmost free peg out of three or more.
    pub(super) fn take_free(self, from: Peg, to: Peg) -> (Peg, Self) {
        let (third, [second, first]) = (Peg::new(self.count() - 3), self.rightmost);
        let is_free = |peg| peg != from && peg != to;
        let (taken, rightmost) = match (is_free(second), is_free(first)) {
            (_, true) => (first, [third, second]),
            (true, false) => (second, [third, first]),
            (false, false) => (third, [second, first]),
        };
        (taken, Self { count: self.count - 1, rightmost })
    }
}

/// One part of a task.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Piece {
    Move(Move),
    Task(Task),
}

pub(super) trait Recipe: Send + Sync {
    /// Appends the pieces of a task, in order. None is empty.
    fn split(&self, task: Task, pieces: &mut Vec<Piece>);

    /// For each piece of a task, the statement of the solver's algorithm that makes it, counted from 0.
    #[cfg_attr(not(feature = "present"), expect(dead_code, reason = "only lessons and pictures show code"))]
    fn statements(&self, task: Task) -> Vec<usize>;

    /// The moves in a task. For one piece of each split it may be `None`: that piece takes what the others leave.
    fn length(&self, task: Task) -> Option<UBig>;

    /// How often each disk of the root task moves, smallest first.
    fn disk_moves(&self, root: Task) -> Box<dyn Iterator<Item = UBig> + '_>;
}

/// The rule by which a solution's calls split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The largest misplaced disk goes straight, or by way of the third peg.
    ThreePegs,
    /// Park some disks using all pegs, move the rest with one peg fewer, bring the parked disks back.
    FrameStewart,
    /// There is no recursion: one call lists the moves.
    List,
    /// As for any tower on three pegs, but all the disks of a size move in turn: twice, to keep their order.
    EqualDisks,
}

/// How a solution was found, as the solver that found it says. A lesson tells this story and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Approach {
    /// The recursion of the textbooks, for a classic tower on three pegs.
    Textbook,
    /// On three pegs, the better of two routes for the largest misplaced disk.
    Routes,
    /// The best split of Frame and Stewart.
    Splits,
    /// At most the smallest disk moves.
    SmallestAlone,
    Search(Engine),
    EqualDisks {
        keeps_order: bool,
    },
}

/// A best solution of a puzzle, of any length. It takes memory in proportion to the disks, not the moves.
///
/// Steps count from 1. Finding one step or position descends the recursion once: linear in the disks, times the
/// cost of adding numbers as large as the count.
///
/// ```
/// use hanoi::{Move, Peg, Puzzle, Solver};
///
/// let solution = Solver::new().solve(&Puzzle::tower(100, 3)?)?;
/// let halfway = "2^99".parse()?;
/// assert_eq!(solution.move_at(&halfway), Some(Move::new(100, Peg::A, Peg::C)));
///
/// let position = solution.position_at(&halfway).unwrap();
/// assert_eq!(solution.locate(&position), Some(halfway));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solution {
    pub(super) start: Position,
    pub(super) end: Position,
    pub(super) length: Length,
    pub(crate) approach: Approach,
    /// Whether the puzzle has classic rules, and no equal disks.
    pub(crate) is_classic: bool,
    pub(super) routes: Option<Routes>,
    /// `None` when there are no moves.
    pub(super) root: Option<Task>,
    pub(super) recipe: Box<dyn Recipe>,
}

impl Solution {
    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The number of moves, their cost, and how they are known to be the least.
    pub fn length(&self) -> &Length {
        &self.length
    }

    /// The rule by which the calls split.
    pub fn method(&self) -> Method {
        match self.approach {
            Approach::Textbook | Approach::Routes => Method::ThreePegs,
            Approach::Splits => Method::FrameStewart,
            Approach::SmallestAlone | Approach::Search(_) => Method::List,
            Approach::EqualDisks { .. } => Method::EqualDisks,
        }
    }

    /// On three pegs, the two routes that were weighed for the largest misplaced disk.
    pub fn routes(&self) -> Option<&Routes> {
        self.routes.as_ref()
    }

    /// The length of a task that is likely to recur and short enough to keep.
    pub(crate) fn recurring_length(&self, task: Task) -> Option<u64> {
        let is_tower = task.from.is_some() && task.to.is_some();
        let may_be_short = task.pegs.count() > 3 || task.disks < u32::BITS;
        (is_tower && may_be_short).then(|| self.recipe.length(task)?.try_into().ok()).flatten()
    }

    /// The pieces of a task whose length is `whole`, with their lengths.
    pub(super) fn measured(&self, task: Task, whole: UBig) -> (Vec<Piece>, Vec<UBig>) {
        let mut pieces = Vec::with_capacity(5);
        self.recipe.split(task, &mut pieces);
        let mut unknown = None;
        let measure = |(index, piece): (usize, &Piece)| match *piece {
            Piece::Move(_) => UBig::ONE,
            Piece::Task(task) => self.recipe.length(task).unwrap_or_else(|| {
                unknown = Some(index);
                UBig::ZERO
            }),
        };
        let mut lengths: Vec<UBig> = pieces.iter().enumerate().map(measure).collect();
        if let Some(index) = unknown {
            lengths[index] = lengths.iter().fold(whole, |rest, length| rest - length);
        }
        (pieces, lengths)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("method", &self.method()).field("length", &self.length).finish_non_exhaustive()
    }
}
