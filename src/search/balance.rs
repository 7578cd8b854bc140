//! The guide for two floods that are to meet: each hurries where the largest disks have got on towards the other.
//!
//! The lag of a tile is half of (the bound to the goal − the bound from the start). That is the order of BAE*
//! (Sadhukhan 2013), and since the two floods' lags are opposite, they can stop where they meet (Ikeda and others 1994).

use super::bound::Bound;
use super::budget::Budget;
use super::guide::Guide;
use super::keys::Key;
use super::space::Space;
use super::{SearchError, symmetry};
use crate::puzzle::{Peg, Rules};

/// The most positions in each of the two tables, at a byte each.
const MOST_POSITIONS: u64 = 1 << 28;

pub(super) struct Balance {
    from_start: Bound,
    to_goal: Bound,
    /// Dividing a key by this leaves the disks of the bounds.
    unbounded_keys: Key,
}

/// The guide of one of the two floods.
pub(super) struct Side<'a> {
    balance: &'a Balance,
    sign: i64,
}

impl Balance {
    /// How many of the largest disks the bounds are worked out for: those of the key, as far as their tables fit.
    pub(super) fn disks(space: &Space) -> usize {
        space.keys.disks().min(MOST_POSITIONS.ilog(space.pegs as u64) as usize)
    }

    /// Every move must be reversible.
    pub(super) fn new(rules: &Rules, space: &Space, ends: [&[Peg]; 2], budget: &Budget) -> Result<Self, SearchError> {
        let disks = Self::disks(space);
        let largest = Space::new(rules, disks, symmetry::keeping(rules, &ends.concat()))?;
        let bound = |end: &[Peg]| Bound::new(&largest, largest.batch_of(&[&end[end.len() - disks..]]), budget);
        let unbounded_keys = (space.pegs as Key).pow((space.keys.disks() - disks) as u32);
        Ok(Self { from_start: bound(ends[0])?, to_goal: bound(ends[1])?, unbounded_keys })
    }

    /// The guides for the flood from the start and for that from the goal.
    pub(super) fn sides(&self) -> [Side<'_>; 2] {
        [1, -1].map(|sign| Side { balance: self, sign })
    }
}

impl Guide for Side<'_> {
    fn lag(&self, key: Key) -> i64 {
        let Balance { from_start, to_goal, unbounded_keys } = self.balance;
        let number = (key / unbounded_keys) as usize;
        self.sign * (i64::from(to_goal.at(number)) - i64::from(from_start.at(number))).div_euclid(2)
    }
}
