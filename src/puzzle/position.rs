//! Where every disk is.

use std::ops::Range;

use super::{Move, Peg, PuzzleError, Sizes};
use crate::limit::Limit;

/// A legal arrangement of disks on pegs.
///
/// ```
/// use hanoi::{Peg, Position};
///
/// let position = Position::from_stacks(&[vec![3], vec![2, 1], vec![]])?;
/// assert_eq!(position.places(), [Peg::B, Peg::B, Peg::A]);
/// assert!(Position::from_stacks(&[vec![1, 2], vec![], vec![]]).is_err());
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pegs: usize,
    /// Those of equal disks are sorted, so that it never matters which of them is where.
    places: Vec<Peg>,
    /// `None` if no two disks are equal.
    pub(super) sizes: Option<Sizes>,
}

impl Position {
    /// The position with each disk on the given peg, smallest disk first.
    pub fn new(pegs: usize, places: Vec<Peg>) -> Result<Self, PuzzleError> {
        admit_pegs(pegs)?;
        Limit::PositionDisks.admit(places.len())?;
        places.iter().try_for_each(|&peg| admit_peg(peg, pegs))?;
        Ok(Self::trusted(pegs, places))
    }

    /// The position with these stacks, each listed from bottom to top.
    pub fn from_stacks(stacks: &[Vec<u32>]) -> Result<Self, PuzzleError> {
        admit_pegs(stacks.len())?;
        let mut places = vec![None; stacks.iter().map(Vec::len).sum()];
        for (peg, stack) in Peg::all(stacks.len()).zip(stacks) {
            for &disk in stack {
                let index = disk.checked_sub(1).ok_or(PuzzleError::DiskZero)?;
                // A number that is too large leaves a gap, which is reported below.
                if places.get_mut(index as usize).and_then(|place| place.replace(peg)).is_some() {
                    return Err(PuzzleError::DoubledDisk { disk });
                }
            }
            if let Some(&[lower, upper]) = stack.windows(2).find(|pair| pair[0] < pair[1]) {
                return Err(PuzzleError::UpsideDown { peg, upper, lower });
            }
        }
        let places = places.into_iter().zip(1..).map(|(place, disk)| place.ok_or(PuzzleError::MissingDisk { disk }));
        Self::new(stacks.len(), places.collect::<Result<_, _>>()?)
    }

    /// For places that the library worked out itself.
    pub(crate) fn trusted(pegs: usize, places: Vec<Peg>) -> Self {
        Self { pegs, places, sizes: None }
    }

    /// The same disks in other places, which the library worked out itself.
    pub(crate) fn rearranged(&self, places: Vec<Peg>) -> Self {
        Self { pegs: self.pegs, places, sizes: self.sizes.clone() }
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The number of disks.
    pub fn disks(&self) -> u32 {
        self.places.len() as u32
    }

    /// The peg of each disk, smallest disk first.
    pub fn places(&self) -> &[Peg] {
        &self.places
    }

    /// The number of the largest disk.
    pub(crate) fn largest(&self) -> u32 {
        self.sizes.as_ref().map_or(self.disks(), Sizes::largest)
    }

    /// The number of the disk with this index among the places.
    pub(crate) fn number(&self, index: usize) -> u32 {
        self.sizes.as_ref().map_or(index as u32 + 1, |sizes| sizes.of_disk(index))
    }

    /// The indices of the disks that have this number.
    pub(crate) fn indices(&self, disk: u32) -> Range<usize> {
        self.sizes.as_ref().map_or(disk as usize - 1..disk as usize, |sizes| sizes.indices(disk))
    }

    pub(crate) fn has_same_disks(&self, other: &Self) -> bool {
        self.disks() == other.disks() && self.sizes == other.sizes
    }

    /// The disks on each peg, from bottom to top. Equal disks have the same number.
    pub fn stacks(&self) -> Vec<Vec<u32>> {
        let mut stacks = vec![Vec::new(); self.pegs];
        for (index, peg) in self.places.iter().enumerate().rev() {
            stacks[peg.index()].push(self.number(index));
        }
        stacks
    }

    /// The peg that holds every disk, if there are disks and one peg does.
    pub fn tower_peg(&self) -> Option<Peg> {
        self.places.first().copied().filter(|first| self.places.iter().all(|peg| peg == first))
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn apply(&mut self, legal: Move) {
        let indices = self.indices(legal.disk);
        let equals = &mut self.places[indices];
        equals[equals.iter().position(|&peg| peg == legal.from).unwrap_or(0)] = legal.to;
        equals.sort();
    }
}

pub(super) fn admit_pegs(pegs: usize) -> Result<(), PuzzleError> {
    if pegs == 0 { Err(PuzzleError::NoPegs) } else { Ok(Limit::Pegs.admit(pegs)?) }
}

pub(super) fn admit_peg(peg: Peg, pegs: usize) -> Result<(), PuzzleError> {
    if peg.index() < pegs { Ok(()) } else { Err(PuzzleError::NoSuchPeg { peg, pegs }) }
}
