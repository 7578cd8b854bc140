//! Positions that differ only by a renaming of interchangeable pegs, and the moves between their kinds.

use itertools::Itertools;

use crate::puzzle::{Peg, Rules};
use crate::search::SearchError;

pub(super) const MOST_DISKS: usize = 32;

/// Enough for each disk's start, its goal and a spare peg, and for a hub.
pub(super) const MOST_LABELS: usize = 3 * MOST_DISKS + 1;

/// The label of each disk's peg, smallest disk first, and then zeros.
pub(super) type Places = [u8; MOST_DISKS];

/// The label of the peg that every move touches under the star's rules.
pub(super) const HUB: u8 = 0;

pub(in crate::search) fn admit(disks: usize) -> Result<(), SearchError> {
    if disks > MOST_DISKS { Err(SearchError::TooManyDisks { most: MOST_DISKS as u32 }) } else { Ok(()) }
}

/// A puzzle's pegs under new labels: first those that must keep their names, then the interchangeable ones.
pub(super) struct Orbits {
    pub(super) disks: usize,
    pub(super) has_hub: bool,
    /// The peg of each label. Pegs that could never all be in use are left out.
    pub(super) pegs: Vec<Peg>,
    /// How many pegs keep their names, and how many of the puzzle's do not.
    pub(super) fixed: usize,
    pub(super) alike: usize,
}

impl Orbits {
    /// The pegs of `anchor` keep their names, so positions of one kind are equally far from it. Those of `other` are
    /// sure to get labels.
    pub(super) fn new(rules: &Rules, anchor: &[Peg], other: &[Peg]) -> Result<Self, SearchError> {
        admit(anchor.len())?;
        let has_hub = !rules.is_classic();
        let fixed = has_hub.then_some(Peg::B).into_iter().chain(anchor.iter().copied()).unique().collect_vec();
        let pegs = fixed.iter().chain(other).copied().chain(Peg::all(rules.pegs())).unique().take(MOST_LABELS);
        Ok(Self {
            disks: anchor.len(),
            has_hub,
            pegs: pegs.collect(),
            fixed: fixed.len(),
            alike: rules.pegs() - fixed.len(),
        })
    }

    pub(super) fn labelled(&self, position: &[Peg]) -> Places {
        let label = |peg| self.pegs.iter().position(|known| known == peg).unwrap_or_default() as u8;
        std::array::from_fn(|disk| position.get(disk).map_or(0, label))
    }

    /// A position of the same kind, even if it uses pegs that have no label.
    pub(super) fn kind_of(&self, position: &[Peg]) -> Places {
        let known = self.pegs[..self.fixed].iter().chain(position).unique().collect_vec();
        let label = |peg| known.iter().position(|&known| known == peg).unwrap_or_default() as u8;
        std::array::from_fn(|disk| position.get(disk).map_or(0, label))
    }

    /// The position that stands for all of its kind: it takes up the interchangeable pegs in order.
    pub(super) fn canonical(&self, mut places: Places) -> Places {
        let (mut renamed, mut next) = ([0; MOST_LABELS], self.fixed as u8);
        for peg in places[..self.disks].iter_mut().filter(|peg| usize::from(**peg) >= self.fixed) {
            let name = &mut renamed[usize::from(*peg)];
            if *name == 0 {
                (*name, next) = (next, next + 1);
            }
            *peg = *name;
        }
        places
    }

    /// The pegs that hold a disk, a bit for each label.
    pub(super) fn occupied(&self, places: &Places) -> u128 {
        places[..self.disks].iter().fold(0, |pegs, peg| pegs | 1 << peg)
    }

    /// Each position one move away. Of the empty interchangeable pegs, only the first is a target.
    pub(super) fn successors(&self, places: Places) -> impl Iterator<Item = Places> {
        let first_labels = |count: usize| (1u128 << count) - 1;
        let used = self.occupied(&places) | first_labels(self.fixed);
        let targets = (used | (used + 1)) & first_labels(self.pegs.len());
        let mut covered = 0u128;
        (0..self.disks).flat_map(move |disk| {
            let from = places[disk];
            let is_top = covered & 1 << from == 0;
            covered |= 1 << from;
            let allowed = if self.has_hub && from != HUB { 1 << HUB } else { targets };
            let mut open = if is_top { allowed & !covered } else { 0 };
            std::iter::from_fn(move || {
                let mut after = places;
                after[disk] = (open != 0).then(|| open.trailing_zeros() as u8)?;
                open &= open - 1;
                Some(after)
            })
        })
    }
}
