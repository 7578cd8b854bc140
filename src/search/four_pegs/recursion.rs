//! The distances at all gates from those at one, by the same question for one disk fewer.
//!
//! The largest disk is in no other's way. So wherever it stands, the smaller ones spread as they would alone, and
//! it passes a gate wherever they open it. Each answer is kept, and serves all distances of the same shape
//! (saturation; Ciardo and Siminiceanu 2002).

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Diagrams, Shape};
use super::gates::{Gates, MOST_GATES, PEGS, Passage};
use crate::puzzle::{Peg, Rules};
use crate::search::SearchError;
use crate::search::budget::{Budget, Resources, table_bytes};

/// Rules are tried on a tower of so many disks. With more shapes than this, too little repeats: a circle of pegs makes
/// about a third as many, and a row more than twice as many.
const TRIAL_DISKS: usize = 8;
const MOST_TRIAL_SHAPES: usize = 1000;

/// Progress is reported after so many answers.
const ANSWERS_PER_REPORT: usize = 1 << 10;

/// The distances of some of the smallest disks.
#[derive(Clone, Copy, Default)]
struct Reach {
    at_gates: [Diagram; MOST_GATES],
    at_goal: u64,
}

impl Reach {
    fn plus(self, moves: u64) -> Self {
        Self { at_gates: self.at_gates.map(|diagram| diagram.plus(moves)), at_goal: self.at_goal + moves }
    }
}

/// The reach of the smaller disks for each peg of the largest; `None` until it gets there.
type ReachByPeg = [Option<Reach>; PEGS];

struct Recursion<'a> {
    gates: Gates,
    goal: &'a [Peg],
    budget: &'a Budget<'a>,
    diagrams: Diagrams,
    /// By the gate from which the disks spread.
    answers: FxHashMap<(usize, Shape), Reach>,
}

/// Whether distances under these rules repeat so much that the recursion is faster than a sweep.
pub(super) fn pays(rules: &Rules) -> bool {
    let (tower, using) = ([Peg::A; TRIAL_DISKS], Resources::default());
    let budget = Budget::new(&using);
    let mut recursion = Recursion::new(rules, &tower, &budget);
    recursion.distance_from(&tower).is_ok() && recursion.diagrams.shapes() <= MOST_TRIAL_SHAPES
}

pub(super) fn distance(rules: &Rules, [start, goal]: [&[Peg]; 2], budget: &Budget) -> Result<u64, SearchError> {
    Recursion::new(rules, goal, budget).distance_from(start)
}

impl<'a> Recursion<'a> {
    fn new(rules: &Rules, goal: &'a [Peg], budget: &'a Budget) -> Self {
        Self { gates: Gates::new(rules), goal, budget, diagrams: Diagrams::new(), answers: FxHashMap::default() }
    }

    fn distance_from(&mut self, start: &[Peg]) -> Result<u64, SearchError> {
        let mut reach = Reach::default();
        for (smaller, peg) in start.iter().enumerate() {
            let mut by_peg = [None; PEGS];
            by_peg[peg.index()] = Some(reach);
            reach = self.with_largest(by_peg, smaller)?;
            // More disks take no fewer moves.
            self.budget.prove(reach.at_goal);
        }
        Ok(reach.at_goal)
    }

    /// The reach of so many disks, which set out from a gate with these distances.
    fn spread(&mut self, gate: usize, from: Diagram, disks: usize) -> Result<Reach, SearchError> {
        let Some(smaller) = disks.checked_sub(1) else { return Ok(Reach::default().plus(from.least)) };
        if let Some(reach) = self.answers.get(&(gate, from.shape)) {
            return Ok(reach.plus(from.least));
        }
        let (halves, mut by_peg) = (self.diagrams.halves(Diagram { least: 0, ..from }), [None; PEGS]);
        for (peg, half) in self.gates.spare_pegs[gate].into_iter().zip(halves) {
            by_peg[peg] = Some(self.spread(gate, half, smaller)?);
        }
        let reach = self.with_largest(by_peg, smaller)?;
        self.answers.insert((gate, from.shape), reach);
        self.budget.hold(self.diagrams.bytes() + table_bytes::<((usize, Shape), Reach)>(self.answers.len()))?;
        if self.answers.len().is_multiple_of(ANSWERS_PER_REPORT) {
            self.budget.report(self.budget.proved());
        }
        Ok(reach.plus(from.least))
    }

    /// The reach of one disk more than the `smaller`, which goes on from its pegs for as long as that gains anything.
    fn with_largest(&mut self, mut by_peg: ReachByPeg, smaller: usize) -> Result<Reach, SearchError> {
        let mut passed = [None; 2 * MOST_GATES];
        while let Some((index, departure)) = self.earliest_departure(&by_peg, &passed) {
            passed[index] = Some(departure);
            let (Passage { to, gate, .. }, arrival) = (self.gates.passages[index], departure.plus(1));
            let Some(known) = by_peg[to] else {
                by_peg[to] = Some(self.spread(gate, arrival, smaller)?);
                continue;
            };
            if self.diagrams.minimum(known.at_gates[gate], arrival) != known.at_gates[gate] {
                let new = self.spread(gate, arrival, smaller)?;
                by_peg[to] = Some(self.minimum(known, new));
            }
        }
        let on = |peg: usize| by_peg[peg].expect("every peg can be reached");
        let mut reach = Reach { at_goal: on(self.goal[smaller].index()).at_goal, ..Reach::default() };
        for (gate, spare_pegs) in self.gates.spare_pegs.iter().enumerate() {
            reach.at_gates[gate] = self.diagrams.join(spare_pegs.map(|peg| on(peg).at_gates[gate]));
        }
        Ok(reach)
    }

    /// Of the passages whose distances have changed since they were `passed`, the one with the least.
    fn earliest_departure(&self, by_peg: &ReachByPeg, passed: &[Option<Diagram>]) -> Option<(usize, Diagram)> {
        let passages = self.gates.passages.iter().enumerate();
        let departures = passages.filter_map(|(index, it)| Some((index, by_peg[it.from].as_ref()?.at_gates[it.gate])));
        departures.filter(|&(index, diagram)| passed[index] != Some(diagram)).min_by_key(|(_, diagram)| diagram.least)
    }

    fn minimum(&mut self, one: Reach, other: Reach) -> Reach {
        let at_gates = std::array::from_fn(|gate| self.diagrams.minimum(one.at_gates[gate], other.at_gates[gate]));
        Reach { at_gates, at_goal: one.at_goal.min(other.at_goal) }
    }
}
