//! The one solver for three pegs: from any position to any other, under any rules and costs.

use std::sync::{Mutex, PoisonError};

use dashu_int::UBig;

use super::checkpoints::Checkpoints;
use super::prices::Plan;
use super::recipe::Recipe;
use super::routes::{DIRECTIONS, Ends, Route, SLOTS, follow, slot, task};
use super::{Approach, Length, Piece, Solution, Task};
use crate::puzzle::{Position, Rules};

/// A number for each task with equally many disks.
type Level = [UBig; SLOTS];

struct ThreePegs {
    ends: Ends,
    plan: Plan,
    /// The lengths of the towers, by number of disks; `None` under classic rules, which have a formula.
    towers: Option<Mutex<Checkpoints<Level>>>,
}

/// The best solution, if there is any.
pub(super) fn solution(rules: &Rules, start: Position, goal: Position) -> Option<Solution> {
    let ends = Ends::new(start.clone(), goal.clone());
    let root = ends.root();
    let plan = root.map(|root| Plan::new(rules, &ends, root)).unwrap_or_default();
    let length = match root.map(|root| plan.route(root)) {
        Some(Route::Direct) => plan.routes.direct.clone()?,
        Some(Route::Detour) => plan.routes.detour.clone()?,
        None => Length::zero(rules),
    };
    let routes = root.map(|_| plan.routes.clone());
    let towers = (!rules.is_classic()).then(|| Mutex::new(Checkpoints::new(Level::default(), start.places().len())));
    let is_textbook = rules.is_classic() && start.tower_peg().is_some() && goal.tower_peg().is_some();
    let approach = if is_textbook { Approach::Textbook } else { Approach::Routes };
    let recipe = Box::new(ThreePegs { ends, plan, towers });
    Some(Solution { start, end: goal, length, approach, is_classic: rules.is_classic(), routes, root, recipe })
}

impl ThreePegs {
    #[inline]
    fn follow(&self, task: Task, visit: impl FnMut(Piece)) {
        follow(self.plan.route(task), task, self.ends.journey(task), visit);
    }

    /// The piece without its disks that are in place; `None` if all are.
    #[inline]
    fn unless_empty(&self, piece: Piece) -> Option<Piece> {
        match piece {
            Piece::Move(_) => Some(piece),
            Piece::Task(smaller) if smaller.from == smaller.to => None,
            Piece::Task(smaller) => self.ends.trimmed(smaller).map(Piece::Task),
        }
    }

    /// The lengths of the towers of one more disk. Those of impossible towers mean nothing, and are never read.
    fn next_towers(&self, disks: usize, below: &Level) -> Level {
        let mut lengths = Level::default();
        for tower in DIRECTIONS.map(|(from, to)| task(disks as u32 + 1, Some(from), Some(to))) {
            self.follow(tower, |piece| match piece {
                Piece::Move(_) => lengths[slot(tower)] += 1u8,
                Piece::Task(smaller) => lengths[slot(tower)] += &below[slot(smaller)],
            });
        }
        lengths
    }

    /// Hands each piece of each task with this many disks to `visit`, with the number of times the task is done.
    fn tally(&self, disks: u32, times: &Level, mut visit: impl FnMut(Piece, &UBig)) {
        let end = |index: usize| (index < 3).then(|| crate::puzzle::Peg::new(index));
        for (index, times) in times.iter().enumerate().filter(|(_, times)| !times.is_zero()) {
            let whole = self.ends.named(task(disks, end(index / 4), end(index % 4)));
            match self.ends.journey(whole) {
                (from, to) if from == to => visit(Piece::Task(Task { disks: disks - 1, ..whole }), times),
                _ => self.follow(whole, |piece| visit(piece, times)),
            }
        }
    }
}

impl Recipe for ThreePegs {
    fn split(&self, task: Task, pieces: &mut Vec<Piece>) {
        self.follow(task, |piece| pieces.extend(self.unless_empty(piece)));
    }

    /// The three statements of the direct route, then the five of the detour.
    fn statements(&self, task: Task) -> Vec<usize> {
        let (mut next, mut statements) = (if self.plan.route(task) == Route::Direct { 0 } else { 3 }, Vec::new());
        self.follow(task, |piece| {
            statements.extend(self.unless_empty(piece).map(|_| next));
            next += 1;
        });
        statements
    }

    fn length(&self, task: Task) -> Option<UBig> {
        if task.from.is_none() || task.to.is_none() {
            return self.plan.opening.as_ref().filter(|(opening, _)| *opening == task).map(|(_, moves)| moves.clone());
        }
        let Some(towers) = &self.towers else { return Some(UBig::ones(task.disks as usize)) };
        let mut towers = towers.lock().unwrap_or_else(PoisonError::into_inner);
        Some(towers.get(task.disks as usize, |disks, below| self.next_towers(disks, below))[slot(task)].clone())
    }

    fn disk_moves(&self, root: Task) -> Box<dyn Iterator<Item = UBig> + '_> {
        // How often each task is done follows from the largest disk down, and is wanted from the smallest up.
        let mut once = Level::default();
        once[slot(root)] = UBig::ONE;
        let mut by_depth = Checkpoints::new(once, root.disks as usize);
        let deeper = move |depth: usize, times: &Level| {
            let mut smaller_times = Level::default();
            self.tally(root.disks - depth as u32, times, |piece, times| {
                if let Piece::Task(smaller) = piece {
                    smaller_times[slot(smaller)] += times;
                }
            });
            smaller_times
        };
        Box::new((1..=root.disks).map(move |disk| {
            let mut moves = UBig::ZERO;
            self.tally(disk, by_depth.get((root.disks - disk) as usize, deeper), |piece, times| {
                if let Piece::Move(_) = piece {
                    moves += times;
                }
            });
            moves
        }))
    }
}
