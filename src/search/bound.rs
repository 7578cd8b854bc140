//! Exact distances for a few of the disks alone. No way for all the disks is shorter (a pattern database).

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::SearchError;
use super::batch::Batch;
use super::budget::Budget;
use super::flood::Flood;
use super::guide::Blind;
use super::space::Space;

/// The distance of every position from some sources, under rules whose moves can be taken back.
///
/// A distance beyond 255 counts as 255, so it is still a bound, and one move still changes it by one at most.
pub(super) struct Bound {
    tile_positions: usize,
    /// For each tile that is the least of its kind, its place among those.
    rows: Vec<u32>,
    distances: Vec<AtomicU8>,
}

impl Bound {
    pub(super) fn new(space: &Space, sources: Batch, budget: &Budget) -> Result<Self, SearchError> {
        let (keys, tile_positions) = (space.keys.all(), space.tile_positions());
        let tiles = keys.last().map_or(0, |&last| last as usize + 1);
        budget.resize(0, tiles * size_of::<u32>() + keys.len() * tile_positions)?;
        let mut rows = vec![0; tiles];
        keys.iter().zip(0..).for_each(|(&key, row)| rows[key as usize] = row);
        let distances = (0..keys.len() * tile_positions).map(|_| AtomicU8::new(u8::MAX)).collect();
        let bound = Self { tile_positions, rows, distances };

        let held = budget.held();
        let mut flood = Flood::new(space, &Blind, budget, sources)?;
        while let (false, Ok(depth)) = (flood.is_exhausted(), u8::try_from(flood.depth)) {
            flood.visit(|key, cells| {
                let row = bound.row(key as usize);
                cells.iter().for_each(|&cell| space.numbers(cell).for_each(|number| row[number].store(depth, Relaxed)));
            });
            flood.advance()?;
        }
        budget.hold(held)?;
        Ok(bound)
    }

    fn row(&self, key: usize) -> &[AtomicU8] {
        &self.distances[self.rows[key] as usize * self.tile_positions..][..self.tile_positions]
    }

    /// The distance of the position with this number, which must be the least of its mirror images.
    #[inline]
    pub(super) fn at(&self, number: usize) -> u8 {
        self.row(number / self.tile_positions)[number % self.tile_positions].load(Relaxed)
    }
}
