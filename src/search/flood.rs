//! Breadth-first search, a layer at a time, over the tiles that the layer touches.
//!
//! Tiles share nothing while a layer is computed, so threads need no locks, and the result is the same for any
//! number of them. Memory is about a bit for each position of the tiles that are partly searched.

use std::collections::hash_map::Entry;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::SearchError;
use super::budget::Budget;
use super::space::{Cell, Key, Space};
use super::tile::{Scratch, Seen, Tile};
use crate::Peg;

/// A layer of fewer cells is done by one thread: waking others would take longer.
const SHARED_LAYER: usize = 4096;

pub(super) struct Flood<'a> {
    space: &'a Space,
    budget: &'a Budget<'a>,
    active: FxHashMap<Key, Box<Tile>>,
    resting: FxHashMap<Key, Seen>,
    /// The distance of the frontier from the sources.
    pub(super) depth: u64,
    /// The positions in the frontier, mirror images included. Zero when the search is exhausted.
    pub(super) positions: u64,
    /// The cells in the frontier: what the next layer will cost.
    pub(super) cells: usize,
}

impl<'a> Flood<'a> {
    /// A search whose frontier is the `sources`, which the space's symmetries must leave unchanged.
    pub(super) fn new(space: &'a Space, budget: &'a Budget, sources: &[&[Peg]]) -> Result<Self, SearchError> {
        let (active, resting) = Default::default();
        let mut flood = Self { space, budget, active, resting, depth: 0, positions: 0, cells: 0 };
        for source in sources {
            let (key, cell) = space.address(source);
            budget.resize(0, size_of::<Cell>() + 128)?;
            flood.deliver(key, vec![cell])?;
        }
        flood.compute_layer()?;
        Ok(flood)
    }

    /// Moves the frontier one step outwards.
    pub(super) fn advance(&mut self) -> Result<(), SearchError> {
        let letters: Vec<_> = self.active.values_mut().flat_map(|tile| tile.outbox.drain(..)).collect();
        for (key, cells) in letters {
            self.deliver(key, cells)?;
        }
        self.depth += 1;
        self.compute_layer()
    }

    fn deliver(&mut self, key: Key, cells: Vec<Cell>) -> Result<(), SearchError> {
        let tile = match self.active.entry(key) {
            Entry::Occupied(tile) => tile.into_mut(),
            Entry::Vacant(place) => {
                let seen = self.resting.remove(&key);
                let held = seen.as_ref().map_or(0, Seen::bytes);
                let tile = Tile::resuming(seen.unwrap_or_default());
                self.budget.resize(held, tile.bytes())?;
                place.insert(Box::new(tile))
            }
        };
        tile.inbox.push(cells);
        Ok(())
    }

    fn compute_layer(&mut self) -> Result<(), SearchError> {
        let (space, budget) = (self.space, self.budget);
        let step = |scratch: &mut Scratch, (&key, tile): (&Key, &mut Box<Tile>)| {
            let held = tile.bytes();
            tile.advance(key, space, scratch);
            budget.resize(held, tile.bytes())
        };
        if let Some(pool) = (self.cells >= SHARED_LAYER).then(|| budget.pool()).flatten() {
            pool.install(|| self.active.par_iter_mut().try_for_each_init(|| Scratch::new(space), step))?;
        } else {
            let mut scratch = Scratch::new(space);
            self.active.iter_mut().try_for_each(|entry| step(&mut scratch, entry))?;
        }
        for (key, tile) in self.active.extract_if(|_, tile| tile.frontier.is_empty()) {
            budget.resize(tile.bytes(), tile.seen.bytes())?;
            self.resting.insert(key, tile.seen);
        }
        self.positions = self.active.values().map(|tile| tile.fresh).sum();
        self.cells = self.active.values().map(|tile| tile.frontier.len()).sum();
        Ok(())
    }

    /// The frontier, tile by tile in no fixed order.
    pub(super) fn frontier(&self) -> impl Iterator<Item = (Key, &[Cell])> {
        self.active.iter().map(|(&key, tile)| (key, &*tile.frontier))
    }

    /// The least position in both frontiers, given that the two searches had not met before.
    pub(super) fn meeting(&self, other: &Self) -> Option<Vec<Peg>> {
        let shared = self.frontier().filter_map(|(key, cells)| {
            let seen = &other.active.get(&key)?.seen;
            let (word, bits) = cells.iter().map(|&cell| (cell.word, seen.among(cell))).find(|&(_, bits)| bits != 0)?;
            Some((key, word, bits.trailing_zeros()))
        });
        shared.min().map(|(key, word, bit)| self.space.places(key, word, bit))
    }
}
