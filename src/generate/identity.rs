//! What makes two puzzles the same.

use itertools::iproduct;
use sha2::{Digest, Sha256};

use super::renaming::Renamings;
use crate::limit::Limit;
use crate::puzzle::{Peg, Rules};

/// The first half of the SHA-256 of the least spelling of a puzzle, or of a solution.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Identity(pub(super) u128);

impl Identity {
    pub(super) fn of(hasher: Sha256) -> Self {
        let digest = hasher.finalize();
        Self(u128::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}

/// Tells the identities of puzzles under one set of rules.
pub(super) struct Registry {
    pub(super) renamings: Renamings,
    /// It has been fed the number of disks and the rules.
    hasher: Sha256,
}

impl Registry {
    pub(super) fn new(rules: &Rules, disks: u64) -> Result<Self, Limit> {
        let pegs = Peg::all(rules.pegs());
        let allowed: Vec<u8> =
            iproduct!(pegs.clone(), pegs).map(|(from, to)| u8::from(rules.allows(from, to))).collect();
        let sizes = [disks, rules.pegs() as u64].map(u64::to_le_bytes).concat();
        let costs =
            rules.costs().iter().flat_map(|rows| rows.as_flattened()).flat_map(|cost| cost.to_le_bytes()).collect();
        let hasher = Sha256::new_with_prefix([sizes, allowed, costs].concat());
        Ok(Self { renamings: Renamings::keeping(rules)?, hasher })
    }

    /// `goal` is empty where a tower may stand on any peg, or on any but that of a tower at the start.
    pub(super) fn identity(&self, start: &[Peg], goal: &[Peg]) -> Identity {
        let spelling = self.renamings.least(&[goal, start].concat());
        let bytes: Vec<u8> = spelling.iter().flat_map(|peg| (peg.index() as u16).to_le_bytes()).collect();
        Identity::of(self.hasher.clone().chain_update(bytes))
    }
}
