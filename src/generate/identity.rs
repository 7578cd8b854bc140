//! What makes two puzzles the same, and the split that a puzzle belongs to.

use itertools::iproduct;
use sha2::{Digest, Sha256};

use super::renaming::Renamings;
use crate::{Limit, Peg, Rules};

/// One puzzle in so many is for testing.
const TEST_SHARE: u128 = 10;

/// One of two parts into which all puzzles fall. A puzzle and its renamings are in the same part, whatever the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// About nine tenths.
    Train,
    /// About a tenth.
    Test,
}

/// The first half of the SHA-256 of a puzzle's least spelling.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Identity(pub(super) u128);

impl Identity {
    pub(super) fn split(self) -> Split {
        if self.0.is_multiple_of(TEST_SHARE) { Split::Test } else { Split::Train }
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
        Ok(Self { renamings: Renamings::keeping(rules)?, hasher: Sha256::new_with_prefix([sizes, allowed].concat()) })
    }

    /// `goal` is empty where a tower may stand on any peg, or on any but that of a tower at the start.
    pub(super) fn identity(&self, start: &[Peg], goal: &[Peg]) -> Identity {
        let spelling = self.renamings.least(&[goal, start].concat());
        let bytes: Vec<u8> = spelling.iter().flat_map(|peg| (peg.index() as u16).to_le_bytes()).collect();
        let digest = self.hasher.clone().chain_update(bytes).finalize();
        Identity(u128::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}
