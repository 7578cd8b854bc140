//! Two sweeps, one from each end, grow until they meet.
//!
//! Where a renaming of the pegs swaps the ends and reverses the moves, the second is the mirror image of the first, and
//! is read off it.

use itertools::{Itertools, iproduct};

use super::crossings::{Crossings, Moves};
use super::gates::{Gates, PEGS, pegs_of};
use super::sweep::{FEWEST_TILE_DISKS, Sweep};
use crate::puzzle::{Peg, Rules};
use crate::search::SearchError;
use crate::search::budget::Budget;
use crate::search::keys::Key;

/// Each further disk in a tile halves the memory of a sweep, and makes the table of crossings four times as large.
/// That of so many takes about 300 MB.
const MOST_TILE_DISKS: usize = 12;

/// The tables of crossings take at most one part in so many of the budget.
const TABLES_IN_BUDGET: u64 = 4;

/// The new peg of each peg.
type Renaming = [usize; PEGS];

const SAME_NAMES: Renaming = [0, 1, 2, 3];

/// How many disks to put in a tile, so that the tables take less time than the sweeps: 9 of 16, and 12 of 21.
pub(super) fn tile_disks(moving: usize) -> usize {
    ((2 * moving - 5) / 3).min(MOST_TILE_DISKS)
}

/// The least number of moves, where the largest disk is misplaced and not among the `tile_disks`.
pub(super) fn distance(
    rules: &Rules,
    ends: [&[Peg]; 2],
    tile_disks: usize,
    budget: &Budget,
) -> Result<u64, SearchError> {
    budget.hold(0)?;
    let mirror = mirror(rules, ends);
    let sides = [rules.clone(), rules.reversed()].into_iter().take(if mirror.is_some() { 1 } else { 2 });
    let mut tables = sides.map(|rules| Crossings::of_no_disks(Gates::new(&rules))).collect_vec();
    let may_grow = |tables: &[Crossings]| {
        let grown_bytes: usize = tables.iter().map(Crossings::grown_bytes).sum();
        tables.iter().all(|table| table.disks < tile_disks && table.can_grow())
            && grown_bytes as u64 <= budget.limit() / TABLES_IN_BUDGET
    };
    budget.resize(0, tables.iter().map(Crossings::bytes).sum())?;
    while tables[0].disks < FEWEST_TILE_DISKS || may_grow(&tables) {
        tables.iter_mut().zip(ends).try_for_each(|(table, end)| table.grow(end, budget))?;
    }
    let sweeps = tables.iter().zip(ends).map(|(table, end)| Sweep::new(table, end, budget)).try_collect()?;
    meet(sweeps, mirror.unwrap_or(SAME_NAMES), budget)
}

/// A renaming that is its own inverse, swaps the ends and reverses every move.
fn mirror(rules: &Rules, [start, goal]: [&[Peg]; 2]) -> Option<Renaming> {
    let allows = |from, to| rules.allows(Peg::new(from), Peg::new(to));
    (0..PEGS).permutations(PEGS).filter_map(|new| new.try_into().ok()).find(|new: &Renaming| {
        (0..PEGS).all(|peg| new[new[peg]] == peg)
            && start.iter().zip(goal).all(|(from, to)| new[from.index()] == to.index())
            && iproduct!(0..PEGS, 0..PEGS).all(|(from, to)| allows(from, to) == allows(new[to], new[from]))
    })
}

/// The length of a shortest way. The first sweep faces the last, which may be itself.
///
/// On any way that is not yet found, some large disk moves at or beyond both fronts.
fn meet(mut sweeps: Vec<Sweep>, new: Renaming, budget: &Budget) -> Result<u64, SearchError> {
    let (last, mut shortest) = (sweeps.len() - 1, u64::MAX);
    loop {
        let side = if sweeps[0].tiles.len() <= sweeps[last].tiles.len() { 0 } else { last };
        sweeps[side].advance()?;
        let (newer, older) = (&sweeps[side], &sweeps[last - side]);
        shortest =
            newer.bettered.iter().filter_map(|&key| way_through(key, newer, older, new)).fold(shortest, u64::min);
        let unfound = newer.front.saturating_add(older.front).saturating_add(1);
        if shortest <= unfound {
            return Ok(shortest);
        }
        budget.prove(unfound);
    }
}

/// The shortest known way through a tile of one sweep, if the other has it too, under new names.
fn way_through(key: Key, ours: &Sweep, theirs: &Sweep, new: Renaming) -> Option<u64> {
    let their_key = pegs_of(key, ours.key_disks).rfold(0, |key, peg| key * PEGS as Key + new[peg] as Key);
    // A way that leads into a retired tile was found where it passes the tile before.
    let their_tile = theirs.tiles.get(&their_key).filter(|tile| !tile.distances.is_empty())?;
    let (our_tile, crossings) = (&ours.tiles[&key], ours.crossings);
    let spare_pegs = &crossings.gates.spare_pegs;
    let through = |(gate, spare): (usize, &[usize; 2])| {
        let [left, right] = spare.map(|peg| new[peg]);
        let their_gate = spare_pegs.iter().position(|&pegs| pegs == [left.min(right), left.max(right)])?;
        let here = crossings.at_gate(&our_tile.distances, gate).iter();
        let there = crossings.at_gate(&their_tile.distances, their_gate).iter();
        let sum = |(here, there): (&Moves, &Moves)| here + there;
        // Swapping the spare pegs turns each digit of a position's number over.
        if left < right { here.zip(there).map(sum).min() } else { here.zip(there.rev()).map(sum).min() }
    };
    let least = spare_pegs.iter().enumerate().filter_map(through).min()?;
    (our_tile.base + their_tile.base).checked_add_signed(least.into())
}
