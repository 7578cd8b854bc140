//! The guide for a tower: it leaves out what cannot clear the way for the largest disk in time.
//!
//! The way is clear when the other disks are off peg A and one more. The larger of them need so many moves for that
//! even alone, and so do the smaller, and no move counts for both (additive pattern databases; Korf and Felner 2007).

use itertools::Itertools;

use super::batch::{Batch, Cell};
use super::bound::Bound;
use super::budget::Budget;
use super::guide::Guide;
use super::keys::Key;
use super::space::Space;
use super::{SearchError, symmetry};
use crate::puzzle::{Peg, Rules};

/// The table of the larger disks takes at most one part in so many of the budget.
const TABLES_IN_BUDGET: u64 = 6;

pub(super) struct Deadline {
    /// The depth by which the way must be clear.
    pub(super) depth: u64,
    larger: Bound,
    /// By the pegs of the smaller disks of the key.
    smaller: Vec<Slack>,
}

/// Which positions of a tile the smaller disks can clear the way from, for each number of moves that they may take.
struct Slack {
    fewest_moves: u64,
    /// From that number on, until the whole tile can.
    masks: Vec<Box<[u64]>>,
}

impl Deadline {
    /// How many disks to count as the larger. Each one more prunes harder, and multiplies the size of their table.
    pub(super) fn larger_disks(space: &Space, budget: &Budget) -> usize {
        // So many leave the tables a tenth to a third of the time.
        let smaller = if space.pegs <= 5 { 8 } else { 7 };
        let bytes = |disks: usize| (space.pegs as u64).saturating_pow(disks as u32) / space.keys.symmetries() as u64;
        let wanted = space.disks().saturating_sub(smaller);
        (0..=wanted).rev().find(|&disks| bytes(disks) <= budget.limit() / TABLES_IN_BUDGET).unwrap_or(0)
    }

    /// For a space around a tower on peg A. The `larger` disks must all belong to its key.
    pub(super) fn new(rules: &Rules, space: &Space, larger: usize, budget: &Budget) -> Result<Self, SearchError> {
        let bound = |disks, symmetries| {
            let space = Space::new(rules, disks, symmetries)?;
            Bound::new(&space, cleared(&space), budget)
        };
        let smaller = bound(space.disks() - larger, symmetry::none(rules))?;
        let left_behind = budget.left_behind();
        budget.resize(0, left_behind)?;
        let slack = |key: usize| {
            let first = key * space.tile_positions();
            let slack =
                Slack::new(space, &(first..first + space.tile_positions()).map(|n| smaller.at(n)).collect_vec());
            budget.resize(0, slack.masks.len() * space.words * size_of::<u64>()).map(|()| slack)
        };
        let smaller = (0..rules.pegs().pow((space.keys.disks() - larger) as u32)).map(slack).try_collect()?;
        budget.resize(left_behind, 0)?;
        Ok(Self { depth: 0, larger: bound(larger, symmetry::keeping(rules, &[Peg::A]))?, smaller })
    }
}

impl Guide for Deadline {
    fn worthwhile(&self, key: Key, depth: u64) -> Option<&[u64]> {
        let larger = key / self.smaller.len() as Key;
        let smaller = key - larger * self.smaller.len() as Key;
        let Slack { fewest_moves, masks } = &self.smaller[smaller as usize];
        let spare = self.depth.checked_sub(depth + u64::from(self.larger.at(larger as usize)) + fewest_moves)?;
        masks.get(spare as usize).or(masks.last()).map(|mask| &mask[..])
    }
}

impl Slack {
    fn new(space: &Space, distances: &[u8]) -> Self {
        let (&fewest, &most) = distances.iter().minmax().into_option().unwrap_or((&0, &0));
        let word =
            |word: &[u8], moves| word.iter().rev().fold(0, |bits, &needed| bits << 1 | u64::from(needed <= moves));
        let mask = |moves| distances.chunks(space.width).map(|distances| word(distances, moves)).collect();
        Self { fewest_moves: fewest.into(), masks: (fewest..=most).map(mask).collect() }
    }
}

/// Every position in which the way is clear.
fn cleared(space: &Space) -> Batch {
    let mut batch = Batch::default();
    for key in space.keys.all() {
        if let Some(open) = clearing(space, key) {
            let cells = (0..space.words as u16).map(|word| Cell { word, bits: open(word.into()) });
            batch.push(key, &cells.filter(|cell| cell.bits != 0).collect_vec());
        }
    }
    batch
}

/// For each word of a tile, the positions in which the way is clear; `None` if the key's disks block it.
pub(super) fn clearing(space: &Space, key: Key) -> Option<impl Fn(usize) -> u64> {
    if space.keys.places(key).any(|peg| peg == Peg::A) {
        return None;
    }
    let large = space.keys.places(key).collect_vec();
    let targets = Peg::all(space.pegs).skip(1).filter(|peg| !large.contains(peg)).collect_vec();
    (!targets.is_empty()).then_some(move |word: usize| {
        space.clear(Peg::A)[word] & targets.iter().fold(0, |open, &target| open | space.clear(target)[word])
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;
    use crate::search::Resources;
    use crate::search::places::{decode, successors};

    /// For every position, the moves that clear the way, by a search that shares nothing with the flood.
    fn true_distances(rules: &Rules, disks: usize) -> HashMap<Vec<Peg>, u64> {
        let all = (0..(rules.pegs() as Key).pow(disks as u32)).map(|n| decode(n, rules.pegs(), disks).collect_vec());
        let is_clear =
            |places: &Vec<Peg>| !places.contains(&Peg::A) && places.iter().unique().count() + 2 <= rules.pegs();
        let mut waiting: VecDeque<_> = all.filter(is_clear).map(|places| (places, 0)).collect();
        let mut distances: HashMap<_, _> = waiting.iter().cloned().collect();
        while let Some((places, distance)) = waiting.pop_front() {
            for (_, _, after) in successors(rules, &places) {
                if !distances.contains_key(&after) {
                    distances.insert(after.clone(), distance + 1);
                    waiting.push_back((after, distance + 1));
                }
            }
        }
        distances
    }

    #[test]
    fn the_bound_never_exceeds_the_true_distance() {
        for (pegs, disks, larger) in [(4, 8, 4), (4, 8, 2), (5, 7, 3), (6, 6, 3), (7, 6, 2)] {
            let (rules, using) = (Rules::classic(pegs).unwrap(), Resources::default());
            let space = Space::with_tiles(pegs, &rules, disks, symmetry::keeping(&rules, &[Peg::A])).unwrap();
            let mut deadline = Deadline::new(&rules, &space, larger, &Budget::new(&using)).unwrap();
            let (keys, mut left_out) = (space.keys.all(), 0);
            for (places, distance) in true_distances(&rules, disks) {
                let batch = space.batch_of(&[&places]);
                let Some((key, cells)) = batch.tiles().find(|(key, _)| keys.binary_search(key).is_ok()) else {
                    continue;
                };
                deadline.depth = distance;
                let admits =
                    |depth| deadline.worthwhile(key, depth).is_some_and(|m| m[cells[0].index()] & cells[0].bits != 0);
                assert!(admits(0), "{places:?} is {distance} moves from a clear way");
                left_out += usize::from(!admits(distance / 2 + 1));
            }
            assert!(left_out > 0);
        }
    }
}
