//! Breadth-first search from a tower, over one position of each kind.
//!
//! Every move can be taken back, so a layer touches only the one before it and the one after. No more are kept.

use dashu_int::UBig;
use rustc_hash::FxHashSet;

use super::orbit::{Orbits, Places};
use crate::count::Count;
use crate::puzzle::{Peg, Rules};
use crate::search::SearchError;
use crate::search::budget::{Budget, table_bytes};

/// The number of positions at each distance from a tower.
pub(in crate::search) fn explore(
    rules: &Rules,
    disks: usize,
    peg: Peg,
    budget: &Budget,
) -> Result<Vec<Count>, SearchError> {
    let mut layers = Layers::around(rules, &vec![peg; disks], budget)?;
    // The three widest layers hold a good share of all.
    budget.admit(kinds(&layers.orbits) * size_of::<Places>() / 8u8)?;
    let mut sizes = Vec::new();
    while !layers.current.is_empty() {
        sizes.push(layers.positions());
        budget.prove(sizes.len() as u64 - 1);
        layers.advance()?;
    }
    Ok(sizes)
}

/// The least number of moves for a classic tower of at least two disks: see [`crate::search::tower_distance`].
pub(in crate::search) fn tower_distance(rules: &Rules, disks: usize, budget: &Budget) -> Result<u64, SearchError> {
    let mut layers = Layers::around(rules, &vec![Peg::A; disks - 1], budget)?;
    let mut moves = 1;
    loop {
        let frees_largest = |occupied: u128| occupied & 1 == 0 && (occupied.count_ones() as usize) < rules.pegs() - 1;
        if layers.current.iter().any(|places| frees_largest(layers.orbits.occupied(places))) {
            return Ok(moves);
        }
        moves += 2;
        budget.prove(moves);
        layers.advance()?;
    }
}

struct Layers<'a> {
    orbits: Orbits,
    budget: &'a Budget<'a>,
    previous: FxHashSet<Places>,
    current: FxHashSet<Places>,
}

impl<'a> Layers<'a> {
    fn around(rules: &Rules, tower: &[Peg], budget: &'a Budget) -> Result<Self, SearchError> {
        let orbits = Orbits::new(rules, tower, &[])?;
        let current = [orbits.labelled(tower)].into_iter().collect();
        Ok(Self { orbits, budget, previous: FxHashSet::default(), current })
    }

    fn advance(&mut self) -> Result<(), SearchError> {
        let mut next = FxHashSet::default();
        for &places in &self.current {
            for after in self.orbits.successors(places).map(|after| self.orbits.canonical(after)) {
                if !self.current.contains(&after) && !self.previous.contains(&after) {
                    next.insert(after);
                }
            }
            self.budget.hold(table_bytes::<Places>(self.previous.len() + self.current.len() + next.len()))?;
        }
        self.previous = std::mem::replace(&mut self.current, next);
        Ok(())
    }

    /// How many positions the current layer stands for.
    fn positions(&self) -> Count {
        let Orbits { disks, fixed, alike, .. } = self.orbits;
        let mut by_pegs_in_use = vec![0u64; disks.min(alike) + 1];
        for places in &self.current {
            by_pegs_in_use[(self.orbits.occupied(places) >> fixed).count_ones() as usize] += 1;
        }
        // The first of those pegs could be any of the interchangeable ones, the second any other, and so on.
        let by_use = by_pegs_in_use.into_iter().enumerate().rev();
        Count(by_use.fold(UBig::ZERO, |more, (in_use, kinds)| more * (alike - in_use) + kinds))
    }
}

/// How many kinds of position there are.
fn kinds(orbits: &Orbits) -> UBig {
    let mut by_pegs_in_use = vec![UBig::ZERO; orbits.disks.min(orbits.alike) + 1];
    by_pegs_in_use[0] = UBig::ONE;
    for _ in 0..orbits.disks {
        for in_use in (0..by_pegs_in_use.len()).rev() {
            let on_new_peg = in_use.checked_sub(1).map_or(UBig::ZERO, |fewer| by_pegs_in_use[fewer].clone());
            by_pegs_in_use[in_use] = &by_pegs_in_use[in_use] * (orbits.fixed + in_use) + on_new_peg;
        }
    }
    by_pegs_in_use.into_iter().sum()
}
