//! Searches that start from a tower, where the other pegs are often interchangeable.

use super::batch::Cell;
use super::budget::{Budget, Resources};
use super::deadline::{Deadline, clearing};
use super::flood::Flood;
use super::guide::{Blind, Guide};
use super::path::SPARED;
use super::space::Space;
use super::{SearchError, many_pegs, symmetry};
use crate::count::Count;
use crate::puzzle::{Peg, Rules};

/// Like [`SPARED`], for a search that has a deadline.
const SPARED_BY_DEADLINE: usize = 8;

/// With fewer, the whole search takes less time than the tables of a deadline.
const FEWEST_KEY_DISKS_TO_PRUNE: usize = 7;

/// The number of positions at each distance from a tower.
pub(crate) fn explore(rules: &Rules, disks: usize, peg: Peg, using: &Resources) -> Result<Vec<Count>, SearchError> {
    let budget = Budget::new(using);
    if many_pegs::suit_layers(rules, disks) {
        return many_pegs::explore(rules, disks, peg, &budget);
    }
    let symmetries = symmetry::keeping(rules, &[peg]);
    let reachable = rules.reach(peg).into_iter().filter(|&reached| reached).count();
    // Two pegs free only the top disk; more let the search reach nearly every position.
    budget.foresee(reachable, if reachable > 2 { disks } else { 0 }, symmetries.len())?;
    let space = Space::new(rules, disks, symmetries)?;
    let mut flood = Flood::new(&space, &Blind, &budget, space.batch_of(&[&vec![peg; disks]]))?;
    let mut layers = Vec::new();
    while !flood.is_exhausted() {
        budget.resize(0, 2 * size_of::<Count>())?;
        layers.push(flood.positions().into());
        budget.prove(flood.depth);
        flood.advance()?;
    }
    Ok(layers)
}

/// The least number of moves for a tower of at least one disk under classic rules.
///
/// Before the largest disk first moves, the others must clear its peg and one more. If that takes `d` moves, the
/// same moves backwards finish the job, and nothing shorter can: `2d + 1` (Korf and Felner).
///
/// The `guess` only sets the first deadline. One that is too early is put off until the way is found.
pub(crate) fn tower_distance(
    rules: &Rules,
    disks: usize,
    guess: u64,
    using: &Resources,
) -> Result<Option<u64>, SearchError> {
    let (budget, symmetries) = (Budget::new(using), symmetry::keeping(rules, &[Peg::A]));
    let suits_layers = many_pegs::suit_layers(rules, disks - 1);
    let can_prune = rules.pegs() >= 4 && !suits_layers;
    let spared = if can_prune { SPARED_BY_DEADLINE } else { SPARED };
    budget.foresee(rules.pegs().min(4), disks.saturating_sub(spared), symmetries.len())?;
    if suits_layers {
        return many_pegs::tower_distance(rules, disks, &budget).map(Some);
    }
    let space = Space::new(rules, disks - 1, symmetries)?;
    if !can_prune || space.keys.disks() < FEWEST_KEY_DISKS_TO_PRUNE {
        return clear_the_way(&space, &Blind, &budget);
    }
    let mut deadline = Deadline::new(rules, &space, Deadline::larger_disks(&space, &budget), &budget)?;
    let tables = budget.held();
    deadline.depth = guess / 2;
    loop {
        if let found @ Some(_) = clear_the_way(&space, &deadline, &budget)? {
            return Ok(found);
        }
        deadline.depth += 1;
        budget.hold(tables)?;
    }
}

/// The length of the solution that begins with the soonest clearing of the way; `None` if the guide permits none.
fn clear_the_way(space: &Space, guide: &dyn Guide, budget: &Budget) -> Result<Option<u64>, SearchError> {
    let mut flood = Flood::new(space, guide, budget, space.batch_of(&[&vec![Peg::A; space.disks()]]))?;
    while !flood.is_exhausted() {
        let is_clear = |key, cells: &[Cell]| {
            clearing(space, key).is_some_and(|open| cells.iter().any(|cell| cell.bits & open(cell.index()) != 0))
        };
        if flood.total(|key, cells| is_clear(key, cells).into()) > 0 {
            return Ok(Some(2 * flood.depth + 1));
        }
        budget.prove(2 * flood.depth + 3);
        flood.advance()?;
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_does_not_depend_on_the_guess() {
        for (pegs, disks) in [(4, 16), (5, 14), (6, 14), (7, 13)] {
            let (rules, using) = (Rules::classic(pegs).unwrap(), Resources::default());
            let space = Space::new(&rules, disks - 1, symmetry::keeping(&rules, &[Peg::A])).unwrap();
            assert!(space.keys.disks() >= FEWEST_KEY_DISKS_TO_PRUNE);
            let plain = clear_the_way(&space, &Blind, &Budget::new(&using)).unwrap().unwrap();
            for guess in [0, plain - 2, plain, plain + 2, plain + 9] {
                assert_eq!(tower_distance(&rules, disks, guess, &using), Ok(Some(plain)), "{pegs} pegs, guess {guess}");
            }
        }
    }
}
