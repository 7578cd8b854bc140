//! Searches that start from a tower, where the other pegs are often interchangeable.

use itertools::Itertools;

use super::budget::{Budget, Resources};
use super::flood::Flood;
use super::path::SPARED;
use super::space::Space;
use super::{SearchError, many_pegs, symmetry};
use crate::{Count, Peg, Rules};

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
    let mut flood = Flood::new(&space, &budget, &[&vec![peg; disks]])?;
    let mut layers = Vec::new();
    while flood.positions > 0 {
        budget.resize(0, 2 * size_of::<Count>())?;
        layers.push(flood.positions.into());
        budget.prove(flood.depth);
        flood.advance()?;
    }
    Ok(layers)
}

/// The least number of moves for a tower of at least one disk under classic rules.
///
/// Before the largest disk first moves, the others must clear its peg and one more. If that takes `d` moves, the
/// same moves backwards finish the job, and nothing shorter can: `2d + 1` (Korf and Felner).
pub(crate) fn tower_distance(rules: &Rules, disks: usize, using: &Resources) -> Result<Option<u64>, SearchError> {
    let budget = Budget::new(using);
    let symmetries = symmetry::keeping(rules, &[Peg::A]);
    budget.foresee(rules.pegs().min(4), disks.saturating_sub(SPARED), symmetries.len())?;
    if many_pegs::suit_layers(rules, disks - 1) {
        return many_pegs::tower_distance(rules, disks, &budget).map(Some);
    }
    let space = Space::new(rules, disks - 1, symmetries)?;
    let mut flood = Flood::new(&space, &budget, &[&vec![Peg::A; disks - 1]])?;
    while flood.positions > 0 {
        let frees_largest = |(key, cells)| {
            let free = space.free_pegs(key);
            free.first() == Some(&Peg::A)
                && free[1..].iter().any(|&to| space.passing(cells, Peg::A, to).next().is_some())
        };
        if flood.frontier().map(frees_largest).contains(&true) {
            return Ok(Some(2 * flood.depth + 1));
        }
        budget.prove(2 * flood.depth + 3);
        flood.advance()?;
    }
    Ok(None)
}
