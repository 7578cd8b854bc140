//! The way to a goal, or to the nearest of several towers at about the cost of that one alone.
//!
//! The largest disks, taken alone, need no more moves than all of them. So each tower has a bound, and the one whose
//! bound is least is searched with one more disk, until that is a search with every disk.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;

use super::SearchError;
use super::budget::{Budget, Resources};
use super::path::{self, Engine, unsettled};
use crate::puzzle::{Move, Peg, Position, Rules};

/// So few positions are searched at once, since setting out takes longer than the search.
const FEW_POSITIONS: u64 = 1 << 12;

/// A goal that may yet be the nearest. They take their turns in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rival {
    /// No way to it is shorter.
    bound: u64,
    index: usize,
    /// How many of the smallest disks its last search left out.
    left_out: usize,
}

type Result<T> = std::result::Result<T, SearchError>;

/// The least number of moves to any of the goals, or `None` if there is no way. Several goals must all be towers.
pub(crate) fn distance(rules: &Rules, start: &[Peg], goals: &[Position], using: &Resources) -> Result<Option<u64>> {
    distance_within(rules, start, goals, &Budget::new(using))
}

pub(super) fn distance_within(
    rules: &Rules,
    start: &[Peg],
    goals: &[Position],
    budget: &Budget,
) -> Result<Option<u64>> {
    nearest(
        rules,
        start,
        goals,
        budget,
        path::admit_distance,
        |&moves| moves,
        |goal| path::distance(rules, start, goal, budget),
    )
}

/// One shortest solution, to the first goal in a tie and the same for any resources, and the search that found it.
pub(crate) fn shortest_path(
    rules: &Rules,
    start: &[Peg],
    goals: &[Position],
    using: &Resources,
) -> Result<Option<(Vec<Move>, Engine)>> {
    let budget = &Budget::new(using);
    let search = |goal: &[Peg]| {
        Ok(path::shortest_path(rules, start, goal, budget)?.map(|moves| (moves, Engine::between(rules, start, goal))))
    };
    nearest(rules, start, goals, budget, path::admit, |(moves, _)| moves.len() as u64, search)
}

/// What `search` finds for the nearest goal. A bound in an error holds for all of them.
fn nearest<Found>(
    rules: &Rules,
    start: &[Peg],
    goals: &[Position],
    budget: &Budget,
    admit: fn(&Rules, &[Peg], &[Peg], &Budget) -> Result<bool>,
    length: impl Fn(&Found) -> u64,
    search: impl Fn(&[Peg]) -> Result<Option<Found>>,
) -> Result<Option<Found>> {
    let goals = without_twins(rules, start, goals);
    if let [goal] = goals[..] {
        return search(goal);
    }
    let admissions = goals.iter().map(|goal| admit(rules, start, goal, budget)).collect_vec();
    let mut outcomes: Vec<Option<Result<Found>>> = goals.iter().map(|_| None).collect();
    // On the way to a tower, every disk must move up to the largest that is elsewhere.
    let rival = |index: usize| {
        let moving = unsettled(start, goals[index]);
        Reverse(Rival { bound: moving as u64, index, left_out: moving })
    };
    let mut rivals: BinaryHeap<_> = admissions.iter().positions(|it| *it != Ok(false)).map(rival).collect();
    let mut best = u64::MAX;
    while let Some(Reverse(Rival { bound, index, left_out })) = rivals.pop() {
        if let Some(outcome) = outcomes[index].take() {
            return outcome.map(Some).map_err(|error| error.proving(bound));
        }
        // A goal whose whole search would be refused is only followed to rule it out.
        if let Err(refusal) = &admissions[index]
            && rivals.iter().all(|Reverse(rival)| admissions[rival.index].is_err())
        {
            return Err(refusal.clone());
        }
        let (goal, next_bound) = (goals[index], rivals.peek().map(|Reverse(rival)| rival.bound));
        let beyond_few = unsettled(start, goal).saturating_sub(FEW_POSITIONS.ilog(rules.pegs() as u64) as usize);
        let left_out = next_bound.map_or(0, |_| left_out.saturating_sub(1).min(beyond_few));
        let next_bound = next_bound.unwrap_or(u64::MAX);
        budget.begin_anew(bound, next_bound, best);
        let moves = match left_out {
            0 => search(goal).map(|found| {
                let moves = found.as_ref().map(&length);
                best = best.min(moves.unwrap_or(u64::MAX));
                outcomes[index] = found.map(Ok);
                moves
            }),
            _ => path::distance(rules, &start[left_out..], &goal[left_out..], budget),
        };
        let bound = match moves {
            Ok(None) => continue,
            Err(_) if budget.proved() > best => continue,
            Ok(Some(moves)) => bound.max(moves + left_out as u64),
            Err(cancelled @ SearchError::Cancelled { .. }) => {
                return Err(cancelled.proving(budget.proved().min(next_bound)));
            }
            Err(error) => {
                outcomes[index] = Some(Err(error));
                budget.proved()
            }
        };
        rivals.push(Reverse(Rival { bound, index, left_out }));
    }
    Ok(None)
}

/// Leaves out a tower on an empty peg that can trade places with the empty one before it, and so is just as far.
fn without_twins<'a>(rules: &Rules, start: &[Peg], goals: &'a [Position]) -> Vec<&'a [Peg]> {
    let are_twins = |a: Peg, b: Peg| {
        let is_alike =
            |peg| rules.allows(a, peg) == rules.allows(b, peg) && rules.allows(peg, a) == rules.allows(peg, b);
        rules.allows(a, b) == rules.allows(b, a)
            && Peg::all(rules.pegs()).filter(|&peg| peg != a && peg != b).all(is_alike)
    };
    let mut last_empty = None;
    let is_new = |goal: &&[Peg]| {
        let empty = goal.first().filter(|peg| !start.contains(peg));
        empty.is_none_or(|&peg| last_empty.replace(peg).is_none_or(|last| !are_twins(last, peg)))
    };
    goals.iter().map(Position::places).filter(is_new).collect()
}
