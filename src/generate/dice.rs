//! Chance that is the same on every machine: the ChaCha8 stream of a seed, and nothing else of its library.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::puzzle::Peg;

/// Up to this many pegs, even chances put disks together often enough.
const FEW_PEGS: usize = 6;

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below the bound. Its chance is off by less than 2^-64.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    /// Any peg. Where there are so many that disks would hardly ever meet, every other throw is one `in_use`.
    pub(super) fn peg(&mut self, pegs: usize, disks: usize, in_use: [&[Peg]; 2]) -> Peg {
        let [first, second] = in_use;
        let used = first.len() + second.len();
        if pegs > FEW_PEGS.max(2 * disks) && used > 0 && self.below(2) == 0 {
            let index = self.index(used);
            return if index < first.len() { first[index] } else { second[index - first.len()] };
        }
        Peg::new(self.index(pegs))
    }

    /// A peg for each disk. `beside` is the puzzle's other position, if that is known.
    pub(super) fn places(&mut self, pegs: usize, disks: usize, beside: &[Peg]) -> Vec<Peg> {
        let mut places = Vec::with_capacity(disks);
        for _ in 0..disks {
            places.push(self.peg(pegs, disks, [beside, &places]));
        }
        places
    }
}
