//! The two ways in which a task on three pegs can split.
//!
//! The largest misplaced disk goes from `a` to `b` either straight, while the smaller disks wait on the third peg
//! `c`, or by way of `c`, while they wait first on `b` and then on `a`. No other route is ever better.

use super::recipe::{Manner, UsablePegs};
use super::{Piece, Task};
use crate::puzzle::{Move, Peg, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    Direct,
    Detour,
}

/// The six directions in which a tower can move.
pub(super) const DIRECTIONS: [(Peg, Peg); 6] =
    [(Peg::A, Peg::B), (Peg::A, Peg::C), (Peg::B, Peg::A), (Peg::B, Peg::C), (Peg::C, Peg::A), (Peg::C, Peg::B)];

/// The number of values of [`slot`].
pub(super) const SLOTS: usize = 16;

/// A small number that tells apart the tasks with equally many disks.
pub(super) fn slot(task: Task) -> usize {
    task.from.map_or(3, Peg::index) * 4 + task.to.map_or(3, Peg::index)
}

/// A task on the smallest disks.
pub(super) fn task(disks: u32, from: Option<Peg>, to: Option<Peg>) -> Task {
    Task { smaller: 0, disks, from, to, pegs: UsablePegs::all(3), manner: Manner::Plain }
}

pub(crate) fn third(a: Peg, b: Peg) -> Peg {
    Peg::new(3 - a.index() - b.index())
}

/// Visits the pieces of a task whose largest disk goes from `a` to `b`. Its tasks have one disk fewer, and may be empty.
#[inline]
pub(super) fn follow(route: Route, whole: Task, (a, b): (Peg, Peg), mut visit: impl FnMut(Piece)) {
    let c = third(a, b);
    let smaller = |from, to| Piece::Task(task(whole.disks - 1, from, to));
    let largest = |from, to| Piece::Move(Move::new(whole.disks, from, to));
    match route {
        Route::Direct => {
            visit(smaller(whole.from, Some(c)));
            visit(largest(a, b));
            visit(smaller(Some(c), whole.to));
        }
        Route::Detour => {
            visit(smaller(whole.from, Some(b)));
            visit(largest(a, c));
            visit(smaller(Some(b), Some(a)));
            visit(largest(c, b));
            visit(smaller(Some(a), whole.to));
        }
    }
}

/// The start and the goal, which give meaning to a task whose `from` or `to` is `None`.
pub(super) struct Ends {
    pub(super) start: Position,
    pub(super) goal: Position,
    /// How many of the smallest disks form a tower at the start, and at the goal.
    towers: [u32; 2],
}

impl Ends {
    pub(super) fn new(start: Position, goal: Position) -> Self {
        let tower = |end: &Position| end.places().iter().take_while(|&peg| *peg == end.places()[0]).count() as u32;
        Self { towers: [tower(&start), tower(&goal)], start, goal }
    }

    /// The whole puzzle; `None` if it is already solved.
    pub(super) fn root(&self) -> Option<Task> {
        self.trimmed(task(self.start.disks(), None, None))
    }

    /// Where the largest disk of a task begins and ends.
    #[inline]
    pub(super) fn journey(&self, task: Task) -> (Peg, Peg) {
        let place = |end: &Position| end.places()[task.disks as usize - 1];
        (task.from.unwrap_or_else(|| place(&self.start)), task.to.unwrap_or_else(|| place(&self.goal)))
    }

    /// The same task, with a peg named for each end at which its disks are a tower.
    #[inline]
    pub(super) fn named(&self, task: Task) -> Task {
        let tower_peg = |end: &Position, tower: u32| (task.disks <= tower).then(|| end.places()[0]);
        let from = task.from.or_else(|| tower_peg(&self.start, self.towers[0]));
        Task { from, to: task.to.or_else(|| tower_peg(&self.goal, self.towers[1])), ..task }
    }

    /// The same task without the large disks that are in place; `None` if all are.
    #[inline]
    pub(super) fn trimmed(&self, whole: Task) -> Option<Task> {
        let mut shorter = (1..=whole.disks).rev().map(|disks| Task { disks, ..whole });
        let misplaced = shorter.find(|&task| {
            let (from, to) = self.journey(task);
            from != to
        });
        misplaced.map(|task| self.named(task))
    }
}
