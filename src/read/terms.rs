//! What the reader is told about a text before it begins.

use crate::notation::names::Origin;
use crate::{Names, Peg, Puzzle};

/// What every puzzle refuses as a peg.
pub(super) const NO_PEG: Peg = Peg::new(usize::MAX);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) names: &'a Names,
    /// Whether the text calls the largest disk 1.
    pub(crate) is_largest_first: bool,
}

impl Terms<'_> {
    pub(super) fn pegs(self) -> usize {
        self.puzzle.pegs()
    }

    /// The number of the largest disk, which is also what a program is given.
    pub(super) fn disks(self) -> u64 {
        self.puzzle.largest()
    }

    /// The numbers on a whole board, smallest first.
    pub(super) fn disks_on_board(self) -> impl Iterator<Item = u64> {
        self.puzzle.disk_numbers().map(u64::from)
    }

    pub(super) fn has_equal_disks(self) -> bool {
        self.puzzle.sizes().is_some()
    }

    pub(super) fn has_given_names(self) -> bool {
        self.names.origin != Origin::Default
    }

    /// How a text numbers the disks, if its lowest number is 0 or else 1.
    pub(super) fn disk_numbers(self, is_from_zero: bool) -> DiskNumbers {
        DiskNumbers { shift: is_from_zero.into(), mirror: self.is_largest_first.then_some(self.disks() + 1) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct DiskNumbers {
    shift: u64,
    mirror: Option<u64>,
}

impl DiskNumbers {
    /// The disk that the text means by a number, counting from 1 for the smallest.
    #[inline(always)]
    pub(super) fn disk(self, written: u64) -> u64 {
        let from_one = written.saturating_add(self.shift);
        self.mirror.map_or(from_one, |mirror| mirror.saturating_sub(from_one))
    }
}
