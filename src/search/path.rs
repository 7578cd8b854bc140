//! The shortest way between two positions.
//!
//! Floods keep no trail: the position where two of them meet splits the path into two much smaller searches, as in
//! Korf's frontier search.

use itertools::Itertools;

use super::budget::Budget;
use super::four_pegs::GateSearch;
use super::meeting::{Ends, Meeting};
use super::space::Space;
use super::symmetry::{self, Renaming};
use super::{SearchError, many_pegs};
use crate::puzzle::{Move, Peg, Rules};

/// A search in which `n` disks must move holds roughly `4^(n - SPARED)` positions or more at its widest.
pub(super) const SPARED: usize = 4;

/// A path's moves take a small search each, and laying out a space takes longer than most of those. More would seldom be
/// used again.
const KEPT_SPACES: usize = 12;

/// The ways in which a path is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    /// Breadth-first, from both ends.
    Floods,
    /// Depth-first from the start, under a rising bound.
    Guided,
}

impl Engine {
    /// The one that [`distance`] and [`shortest_path`] use for these ends.
    pub(super) fn between(rules: &Rules, start: &[Peg], goal: &[Peg]) -> Self {
        if many_pegs::suit_path(rules, unsettled(start, goal)) { Self::Guided } else { Self::Floods }
    }
}

/// False if there is plainly no way; an error if the search plainly cannot fit.
pub(super) fn admit(rules: &Rules, start: &[Peg], goal: &[Peg], budget: &Budget) -> Result<bool, SearchError> {
    let problem = Problem::new(rules, start, goal);
    match Engine::between(rules, start, goal) {
        Engine::Guided => many_pegs::admit(problem.goal.len()).map(|()| true),
        Engine::Floods => problem.is_worth_trying(budget),
    }
}

/// The same for [`distance`], which may need less than a path does.
pub(super) fn admit_distance(rules: &Rules, start: &[Peg], goal: &[Peg], budget: &Budget) -> Result<bool, SearchError> {
    match Problem::new(rules, start, goal).gate_search() {
        Some(search) => search.admit(budget).map(|()| true),
        None => admit(rules, start, goal, budget),
    }
}

/// The least number of moves, or `None` if there is no way.
pub(super) fn distance(
    rules: &Rules,
    start: &[Peg],
    goal: &[Peg],
    budget: &Budget,
) -> Result<Option<u64>, SearchError> {
    let mut problem = Problem::new(rules, start, goal);
    if Engine::between(rules, start, goal) == Engine::Guided {
        return Ok(Some(many_pegs::shortest_path(rules, problem.start, problem.goal, budget)?.len() as u64));
    }
    if let Some(search) = problem.gate_search() {
        return search.distance(rules, [problem.start, problem.goal], budget).map(Some);
    }
    if !problem.is_worth_trying(budget)? {
        return Ok(None);
    }
    Ok(problem.meet(problem.start, problem.goal, budget)?.map(|meeting| meeting.length))
}

/// One shortest solution, the same for any resources, or `None` if there is no way.
pub(super) fn shortest_path(
    rules: &Rules,
    start: &[Peg],
    goal: &[Peg],
    budget: &Budget,
) -> Result<Option<Vec<Move>>, SearchError> {
    let mut problem = Problem::new(rules, start, goal);
    if Engine::between(rules, start, goal) == Engine::Guided {
        return many_pegs::shortest_path(rules, problem.start, problem.goal, budget).map(Some);
    }
    if !problem.is_worth_trying(budget)? {
        return Ok(None);
    }
    let mut moves = Vec::new();
    let mut here = problem.start.to_vec();
    let mut waypoints = vec![problem.goal.to_vec()];
    while let Some(next) = waypoints.last() {
        if here == *next {
            waypoints.pop();
        } else if let Some(made) = problem.single_move(&here, next) {
            here[made.disk as usize - 1] = made.to;
            moves.push(made);
        } else if let Some(meeting) = problem.meet(&here, next, budget)? {
            waypoints.push(meeting.places);
        } else {
            return Ok(None);
        }
    }
    Ok(Some(moves))
}

/// How many disks matter: larger ones that are already in place need never move.
pub(super) fn unsettled(start: &[Peg], goal: &[Peg]) -> usize {
    start.iter().zip(goal).rposition(|(a, b)| a != b).map_or(0, |largest| largest + 1)
}

/// A puzzle without the large disks that are in place.
struct Problem<'a> {
    rules: &'a Rules,
    start: &'a [Peg],
    goal: &'a [Peg],
    /// Those used last come last.
    spaces: Vec<Spaces>,
}

/// Where the floods of a meeting run. They share one space if every move can be taken back.
struct Spaces {
    disks: usize,
    symmetries: Vec<Renaming>,
    forwards: Space,
    backwards: Option<Space>,
}

impl<'a> Problem<'a> {
    fn new(rules: &'a Rules, start: &'a [Peg], goal: &'a [Peg]) -> Self {
        let disks = unsettled(start, goal);
        Self { rules, start: &start[..disks], goal: &goal[..disks], spaces: Vec::new() }
    }

    /// False if some disk could not get home even alone; an error if the search plainly cannot fit.
    fn is_worth_trying(&self, budget: &Budget) -> Result<bool, SearchError> {
        let targets = self.start.iter().zip(self.goal).unique().into_group_map();
        for (&from, targets) in targets {
            let reached = self.rules.reach(from);
            if targets.iter().any(|to| !reached[to.index()]) {
                return Ok(false);
            }
        }
        let symmetries = symmetry::keeping(self.rules, &[self.start, self.goal].concat()).len();
        budget.foresee(self.rules.pegs().min(4), self.moving().saturating_sub(SPARED), symmetries)?;
        Ok(true)
    }

    fn gate_search(&self) -> Option<GateSearch> {
        GateSearch::suiting(self.rules, self.start.len(), self.moving())
    }

    /// How many disks must move: those that are misplaced, or lie at either end on a disk that must.
    fn moving(&self) -> usize {
        let mut disturbed = vec![false; self.rules.pegs()];
        let mut moving = 0;
        for (from, to) in self.start.iter().zip(self.goal).rev() {
            if from != to || disturbed[from.index()] {
                (disturbed[from.index()], disturbed[to.index()]) = (true, true);
                moving += 1;
            }
        }
        moving
    }

    fn single_move(&self, start: &[Peg], goal: &[Peg]) -> Option<Move> {
        let disk = unsettled(start, goal).checked_sub(1)?;
        let (from, to, smaller) = (start[disk], goal[disk], &start[..disk]);
        let is_legal = self.rules.allows(from, to) && !smaller.contains(&from) && !smaller.contains(&to);
        (is_legal && smaller == &goal[..disk]).then(|| Move::new(disk as u32 + 1, from, to))
    }

    fn spaces(&mut self, disks: usize, symmetries: Vec<Renaming>) -> Result<&Spaces, SearchError> {
        let spaces = match self.spaces.iter().position(|kept| kept.disks == disks && kept.symmetries == symmetries) {
            Some(index) => self.spaces.remove(index),
            None => {
                let lay_out = |rules: &Rules| Space::new(rules, disks, symmetries.clone());
                let forwards = lay_out(self.rules)?;
                let backwards = (!forwards.is_reversible).then(|| lay_out(&self.rules.reversed())).transpose()?;
                Spaces { disks, symmetries, forwards, backwards }
            }
        };
        self.spaces.drain(..self.spaces.len().saturating_sub(KEPT_SPACES - 1));
        Ok(self.spaces.push_mut(spaces))
    }

    /// A position about halfway, which is neither end unless they are at most a move apart.
    fn meet(&mut self, start: &[Peg], goal: &[Peg], budget: &Budget) -> Result<Option<Meeting>, SearchError> {
        let disks = unsettled(start, goal);
        let (settled, start, goal) = (&start[disks..], &start[..disks], &goal[..disks]);
        let symmetries = symmetry::keeping(self.rules, &[start, goal].concat());
        let rules = self.rules;
        let Spaces { forwards, backwards, .. } = self.spaces(disks, symmetries)?;
        let spaces = [forwards, backwards.as_ref().unwrap_or(forwards)];
        let found = Ends { rules, spaces, places: [start, goal], budget }.meet()?;
        Ok(found.map(|meeting| Meeting { places: [&meeting.places, settled].concat(), ..meeting }))
    }
}
