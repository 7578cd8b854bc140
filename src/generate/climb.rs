//! A start at an exact distance on many pegs, where a ring has too many positions to list.
//!
//! Moves are taken back at random from the goal, and each is kept unless the proved distance falls. Every start can be
//! found so, by way of its own shortest solution.

use itertools::Itertools;

use super::dice::Dice;
use crate::limit::Limit;
use crate::puzzle::{Peg, Position, Puzzle};
use crate::search::Gauge;
use crate::solution::{Proof, SolveError, Solver, likely_goals};

/// A climb ends after so many throws in a row that gain nothing.
const MOST_IDLE_THROWS: u32 = 64;

/// Climbs from the puzzle's start, which is also a goal of it. Returns the farthest position found, and its distance.
/// Its searches are paid for from `work_left`.
pub(super) fn climb(
    solved: &Puzzle,
    distance: u64,
    dice: &mut Dice,
    solver: &Solver,
    work_left: &mut u64,
) -> Result<(Vec<Peg>, u64), SolveError> {
    let goal = solved.start_position()?;
    let mut gauge = Gauge::new(solved.rules(), *work_left, solver.resources());
    let (mut position, mut height, mut idle_throws) = (goal.clone(), 0, 0);
    while height < distance && idle_throws < MOST_IDLE_THROWS {
        idle_throws += 1;
        let Some(before) = step_back(solved, &position, goal.places(), dice) else { continue };
        let moves = gauge.distance(before.places(), &likely_goals(&solved.starting_at(&before)?)?, height);
        if gauge.work() > *work_left {
            return Err(Limit::ClimbWork.into());
        }
        let moves = moves?.ok_or(SolveError::NoSolution(Proof::Search))?;
        if moves > height {
            idle_throws = 0;
        }
        if moves >= height {
            (position, height) = (before, moves);
        }
    }
    *work_left -= gauge.work();
    Ok((position.places().to_vec(), height))
}

/// A position from which one move leads here, unless the throw hits a disk that cannot have moved last.
fn step_back(puzzle: &Puzzle, here: &Position, goal: &[Peg], dice: &mut Dice) -> Option<Position> {
    let (places, rules) = (here.places(), puzzle.rules());
    let occupied = places.iter().copied().unique().collect_vec();
    let landing = occupied[dice.index(occupied.len())];
    let disk = places.iter().position(|&peg| peg == landing).unwrap_or_default();
    let can_be_source = |peg: &Peg| rules.allows(*peg, landing) && !places[..disk].contains(peg);
    let source = match dice.peg(rules.pegs(), places.len(), [goal, places]) {
        peg if can_be_source(&peg) => peg,
        _ => {
            let sources = Peg::all(rules.pegs()).filter(can_be_source).collect_vec();
            *sources.get(dice.index(sources.len()))?
        }
    };
    let mut before = places.to_vec();
    before[disk] = source;
    Some(Position::trusted(rules.pegs(), before))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Goal, Rules, Start};

    #[test]
    fn a_limit_on_the_work_ends_a_climb_or_changes_nothing() {
        for rules in [Rules::classic(8).unwrap(), Rules::adjacent(8).unwrap()] {
            let puzzle = Puzzle::new(Start::Tower(9, Peg::A), Goal::Peg(Peg::A), rules).unwrap();
            let climb_with = |mut work| (climb(&puzzle, 12, &mut Dice::new(1), &Solver::new(), &mut work), work);
            let (unlimited, left) = climb_with(u64::MAX);
            let needed = u64::MAX - left;
            assert_eq!(climb_with(needed), (Ok(unlimited.unwrap()), 0));
            assert_eq!(climb_with(needed / 2).0, Err(Limit::ClimbWork.into()));
        }
    }
}
