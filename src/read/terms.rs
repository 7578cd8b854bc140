//! What the reader is told about a text before it begins.

use itertools::Itertools;

use super::lex::Place;
use crate::notation::Names;
use crate::notation::names::Origin;
use crate::puzzle::{Peg, Puzzle};

/// What every puzzle refuses as a peg.
pub(super) const NO_PEG: Peg = Peg::new(usize::MAX);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) names: &'a Names,
    /// Whether the text calls the largest disk 1.
    pub(crate) is_largest_first: bool,
    /// Whether it numbers the disks from 0, if that is not left to be inferred.
    pub(crate) has_disks_from_zero: Option<bool>,
    /// No list with fewer moves is whole.
    pub(crate) least_moves: u64,
    /// Whether to keep what became of each line.
    pub(crate) annotates: bool,
}

/// Where the lines of a list come from, which decides what is made of those in other words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// A program's output, with its titles and prompts.
    Output,
    /// The lines of prose that were taken for moves, or for boards.
    Prose,
    Boards,
    /// An `<answer>` block: each move in it is made, and what only looks like one is a fault.
    Block,
}

impl<'a> Terms<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, names: &'a Names) -> Self {
        Self { puzzle, names, is_largest_first: false, has_disks_from_zero: None, least_moves: 0, annotates: false }
    }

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

    /// The peg in a place.
    pub(super) fn peg_at(self, place: Place) -> Option<Peg> {
        let (ends, pegs) = (self.puzzle.tower_ends().filter(|(source, target)| source != target), self.pegs());
        match place {
            Place::Nth(index) => Some(Peg::new(index.into())),
            Place::Middle => (pegs == 3).then_some(Peg::B),
            Place::Rightmost => Some(Peg::new(pegs - 1)),
            Place::Source => ends.map(|(source, _)| source),
            Place::Target => ends.map(|(_, target)| target),
            Place::Spare => {
                ends.and_then(|ends| Peg::all(pegs).filter(|&peg| peg != ends.0 && peg != ends.1).exactly_one().ok())
            }
        }
    }

    /// How a text numbers the disks, if its lowest number seems to be 0 or else 1.
    #[inline]
    pub(super) fn disk_numbers(self, is_from_zero: bool) -> DiskNumbers {
        DiskNumbers {
            shift: self.has_disks_from_zero.unwrap_or(is_from_zero).into(),
            mirror: self.is_largest_first.then_some(self.disks() + 1),
        }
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
