//! The pairs of pegs between which the rules let a disk move.
//!
//! A gate is open while the smaller disks are on its two spare pegs. Such a position is numbered in base two, the
//! smallest disk its lowest digit.

use itertools::Itertools;

use crate::puzzle::{Peg, Rules};
use crate::search::keys::Key;

pub(super) const PEGS: usize = 4;
pub(super) const MOST_GATES: usize = PEGS * (PEGS - 1) / 2;

/// A move that the rules allow.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) gate: usize,
}

/// Reversed rules have the same gates, in the same order.
#[derive(Clone)]
pub(super) struct Gates {
    /// Of each gate, from left to right.
    pub(super) spare_pegs: Vec<[usize; 2]>,
    pub(super) passages: Vec<Passage>,
}

impl Gates {
    pub(super) fn new(rules: &Rules) -> Self {
        let (mut spare_pegs, mut passages) = (Vec::new(), Vec::new());
        for (left, right) in (0..PEGS).tuple_combinations() {
            let (gate, passages_before) = (spare_pegs.len(), passages.len());
            let both_ways = [(left, right), (right, left)].into_iter();
            let allowed = both_ways.filter(|&(from, to)| rules.allows(Peg::new(from), Peg::new(to)));
            passages.extend(allowed.map(|(from, to)| Passage { from, to, gate }));
            if passages.len() > passages_before {
                spare_pegs.extend((0..PEGS).filter(|&peg| peg != left && peg != right).collect_array::<2>());
            }
        }
        Self { spare_pegs, passages }
    }

    pub(super) fn count(&self) -> usize {
        self.spare_pegs.len()
    }

    /// The key after the one move that its disks can make through a gate, if the rules allow that.
    pub(super) fn key_beyond(&self, gate: usize, key: Key, disks: usize) -> Option<Key> {
        let (disk, from) = pegs_of(key, disks).find_position(|peg| !self.spare_pegs[gate].contains(peg))?;
        let passage = self.passages.iter().find(|passage| (passage.gate, passage.from) == (gate, from))?;
        Some(key ^ ((from ^ passage.to) as Key) << (2 * disk))
    }
}

/// The peg of each disk of a key, smallest first.
pub(super) fn pegs_of(key: Key, disks: usize) -> impl DoubleEndedIterator<Item = usize> {
    (0..disks).map(move |disk| (key >> (2 * disk)) as usize % PEGS)
}
