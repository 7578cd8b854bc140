//! Which route is better, for every task of a puzzle on three pegs.
//!
//! Under classic rules the answer is read off the disks in linear time (Hinz 1992). Under rules or costs it is
//! worked out from the smallest disk upwards: at most twelve tasks have equally many disks, and each is priced
//! from those with one fewer.

use dashu_int::UBig;

use super::routes::{DIRECTIONS, Ends, Route, SLOTS, follow, slot, task, third};
use super::{Length, Piece, Proof, Routes, Task};
use crate::count::Count;
use crate::puzzle::{Peg, Rules};

/// What a task takes. Cheaper is better, and then shorter.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Price {
    cost: UBig,
    moves: UBig,
}

/// The decisions that make a best solution.
#[derive(Default)]
pub(super) struct Plan {
    /// For each number of disks from 1, a bit for each [`slot`] whose task takes the detour.
    detours: Vec<u16>,
    /// The length of the root's first task, which cannot be had by subtraction.
    pub(super) opening: Option<(Task, UBig)>,
    pub(super) routes: Routes,
}

impl Plan {
    pub(super) fn new(rules: &Rules, ends: &Ends, root: Task) -> Self {
        let mut plan = Self { detours: vec![0; root.disks as usize], ..Self::default() };
        if rules.is_classic() {
            plan.decide_root(rules, ends, root, |task| {
                Some(Price { cost: UBig::ZERO, moves: classic_moves(ends, task) })
            });
        } else {
            let below = plan.decide_smaller(rules, ends, root.disks - 1);
            plan.decide_root(rules, ends, root, |task| below[slot(ends.named(task))].clone());
        }
        plan
    }

    #[inline]
    pub(super) fn route(&self, task: Task) -> Route {
        if self.detours[task.disks as usize - 1] >> slot(task) & 1 == 1 { Route::Detour } else { Route::Direct }
    }

    /// Decides every task of up to `most` disks, and returns the prices of the largest. `None` is impossible.
    fn decide_smaller(&mut self, rules: &Rules, ends: &Ends, most: u32) -> [Option<Price>; SLOTS] {
        let towers = DIRECTIONS.map(|(from, to)| (Some(from), Some(to)));
        let others = Peg::all(3).flat_map(|peg| [(None, Some(peg)), (Some(peg), None)]);
        let shapes: Vec<_> = towers.into_iter().chain(others).collect();
        let free = || std::array::from_fn(|_| Some(Price::default()));
        (1..=most).fold(free(), |below: [Option<Price>; SLOTS], disks| {
            let known = |task: Task| below[slot(ends.named(task))].as_ref();
            let mut prices = free();
            for whole in shapes.iter().map(|&(from, to)| task(disks, from, to)).filter(|&task| ends.named(task) == task)
            {
                let (from, to) = ends.journey(whole);
                prices[slot(whole)] = if from == to {
                    known(Task { disks: disks - 1, ..whole }).cloned()
                } else {
                    let [direct, detour] = price_routes(rules, whole, (from, to), known);
                    if self.decide(whole, &direct, &detour) == Route::Direct { direct } else { detour }
                };
            }
            prices
        })
    }

    fn decide_root(&mut self, rules: &Rules, ends: &Ends, root: Task, price: impl Fn(Task) -> Option<Price>) {
        let [direct, detour] = price_routes(rules, root, ends.journey(root), &price);
        let mut first = None;
        follow(self.decide(root, &direct, &detour), root, ends.journey(root), |piece| first = first.or(Some(piece)));
        if let Some(Piece::Task(first)) = first {
            self.opening = ends.trimmed(first).zip(price(first).map(|price| price.moves));
        }
        let length = |Price { cost, moves }| Length {
            moves: Count(moves),
            cost: rules.costs().map(|_| Count(cost)),
            proof: Proof::Theorem,
        };
        self.routes = Routes { direct: direct.map(length), detour: detour.map(length) };
    }

    /// Records the better route; in a tie the largest disk moves once.
    fn decide(&mut self, task: Task, direct: &Option<Price>, detour: &Option<Price>) -> Route {
        let detour_wins = detour.as_ref().is_some_and(|detour| direct.as_ref().is_none_or(|direct| detour < direct));
        self.detours[task.disks as usize - 1] |= u16::from(detour_wins) << slot(task);
        self.route(task)
    }
}

fn price_routes<P: std::borrow::Borrow<Price>>(
    rules: &Rules,
    whole: Task,
    (from, to): (Peg, Peg),
    known: impl Fn(Task) -> Option<P>,
) -> [Option<Price>; 2] {
    let spare = third(from, to);
    let detour_is_open = rules.allows(from, spare) && rules.allows(spare, to);
    [(Route::Direct, rules.allows(from, to)), (Route::Detour, detour_is_open)].map(|(route, is_open)| {
        let mut total = is_open.then(Price::default);
        follow(route, whole, (from, to), |piece| {
            total = total.take().and_then(|Price { cost, moves }| match piece {
                Piece::Move(made) => Some(Price { cost: cost + rules.cost(made.from, made.to), moves: moves + 1u8 }),
                Piece::Task(task) => known(task)
                    .map(|more| Price { cost: cost + &more.borrow().cost, moves: moves + &more.borrow().moves }),
            });
        });
        total
    })
}

/// The classic length of a task with a tower at one end or both. From the largest disk down, each that is not
/// where it is wanted costs its power of two, and the smaller ones are then wanted on the third peg.
fn classic_moves(ends: &Ends, task: Task) -> UBig {
    let (scattered, mut wanted) = match (task.from, task.to) {
        (None, Some(peg)) => (&ends.start, peg),
        (Some(peg), None) => (&ends.goal, peg),
        _ => return UBig::ones(if task.from == task.to { 0 } else { task.disks as usize }),
    };
    let mut moves = UBig::ZERO;
    for (disk, &peg) in scattered.places()[task.indices()].iter().enumerate().rev() {
        if peg != wanted {
            moves.set_bit(disk);
            wanted = third(peg, wanted);
        }
    }
    moves
}
