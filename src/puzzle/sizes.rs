//! Which disks are equal.

use std::ops::Range;
use std::sync::Arc;

/// How many disks have each size. Sizes count from 1, and disks are indexed from 0, the smallest first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sizes {
    /// How many disks have at most each size, from 0.
    totals: Arc<[u64]>,
}

impl Sizes {
    pub(super) fn new(copies: impl Iterator<Item = u64>) -> Self {
        let totals = copies.scan(0, |total, copies| {
            *total += copies;
            Some(*total)
        });
        Self { totals: [0].into_iter().chain(totals).collect() }
    }

    pub(crate) fn largest(&self) -> u32 {
        self.totals.len() as u32 - 1
    }

    pub(crate) fn disks(&self) -> u64 {
        self.totals[self.totals.len() - 1]
    }

    pub(crate) fn copies(&self, size: u32) -> u64 {
        self.totals[size as usize] - self.totals[size as usize - 1]
    }

    pub(super) fn indices(&self, size: u32) -> Range<usize> {
        self.totals[size as usize - 1] as usize..self.totals[size as usize] as usize
    }

    pub(super) fn of_disk(&self, index: usize) -> u32 {
        self.totals.partition_point(|&total| total <= index as u64) as u32
    }
}
