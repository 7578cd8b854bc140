//! The positions at one exact distance from a goal, in the order of their numbers.
//!
//! Seeded puzzles are picked from a ring by index, so nothing that it says may depend on how the search ran.

use super::batch::Cell;
use super::budget::{Budget, Resources};
use super::flood::Flood;
use super::guide::Blind;
use super::keys::Key;
use super::path::SPARED;
use super::places::ones;
use super::space::Space;
use super::{SearchError, symmetry};
use crate::puzzle::{Peg, Rules};

/// Finds rings for one number of disks under one set of rules.
pub(crate) struct Compass {
    backwards: Space,
}

#[derive(Default)]
pub(crate) struct Ring {
    /// Each with its tile and the number of positions before it.
    cells: Vec<(Key, Cell, u64)>,
    pub(crate) positions: u64,
    /// The distance that was asked for, or the greatest that there is if that is less. The ring is then empty.
    pub(crate) reach: u64,
    /// The positions that are nearer.
    pub(crate) inside: u64,
}

impl Compass {
    pub(crate) fn new(rules: &Rules, disks: usize) -> Result<Self, SearchError> {
        Ok(Self { backwards: Space::new(&rules.reversed(), disks, symmetry::none(rules))? })
    }

    /// Refuses at once a ring on four or more pegs that is so wide that this many disks go everywhere.
    pub(crate) fn admit(roaming: usize, using: &Resources) -> Result<(), SearchError> {
        Budget::new(using).foresee(4, roaming.saturating_sub(SPARED), 1)
    }

    /// The positions whose nearest goal is exactly this many moves away.
    pub(crate) fn ring(&self, goals: &[&[Peg]], distance: u64, using: &Resources) -> Result<Ring, SearchError> {
        let budget = Budget::new(using);
        let mut flood = Flood::new(&self.backwards, &Blind, &budget, self.backwards.batch_of(goals))?;
        let mut ring = Ring::default();
        while flood.depth < distance {
            ring.inside += flood.positions();
            flood.advance()?;
            if flood.is_exhausted() {
                return Ok(ring);
            }
            ring.reach = flood.depth;
            budget.report(flood.depth);
        }
        budget.resize(0, flood.cells * size_of::<(Key, Cell, u64)>())?;
        ring.cells.reserve_exact(flood.cells);
        ring.cells.extend(flood.frontier().flat_map(|(key, cells)| cells.iter().map(move |&cell| (key, cell, 0))));
        ring.cells.sort_unstable_by_key(|&(key, cell, _)| (key, cell.word));
        for (_, cell, before) in &mut ring.cells {
            *before = ring.positions;
            ring.positions += u64::from(cell.bits.count_ones());
        }
        Ok(ring)
    }

    /// The position with this index in a ring; `None` past its end.
    pub(crate) fn places(&self, ring: &Ring, index: u64) -> Option<Vec<Peg>> {
        let begun = ring.cells.partition_point(|&(_, _, before)| before <= index);
        let &(key, cell, before) = ring.cells[..begun].last()?;
        let bit = ones(cell.bits).nth(usize::try_from(index - before).ok()?)?;
        Some(self.backwards.places(key, cell.word, bit))
    }
}

impl Ring {
    pub(crate) fn bytes(&self) -> u64 {
        (size_of::<Self>() + size_of_val(&self.cells[..])) as u64
    }
}
