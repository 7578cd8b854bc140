//! One thread's share of a layer: the tiles whose keys lie in a range.
//!
//! Tiles are kept in the order of their keys, so a step reads and writes memory from end to end.

use std::iter::Peekable;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::batch::{Batch, Cell};
use super::budget::table_bytes;
use super::guide::Guide;
use super::keys::{Key, LinkRoom, Renamings};
use super::space::Space;
use super::tile::{Canvas, Layers, Seen, Sieve};

/// A stretch of more cells is halved. Short ones share out evenly and stay in the cache; each costs some allocations.
const MOST_CELLS: usize = 8192;

/// Cells that a move of a large disk brings to a tile.
pub(super) type Letter<'a> = (Key, &'a [Cell]);

/// Letters for the tiles whose lag is one less than the sender's, the same, and one more.
pub(super) type Outbox = [Batch; 3];

/// What all stretches need to know for one step.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub(super) space: &'a Space,
    pub(super) guide: &'a dyn Guide,
    /// That of the layer to be made.
    pub(super) depth: u64,
    pub(super) lag: i64,
}

/// A thread's room to work in.
pub(super) struct Desk {
    canvas: Canvas,
    reached: Sieve,
    unseen: Sieve,
    layer: Batch,
    post: Post,
}

/// The room to address letters in.
struct Post {
    links: LinkRoom,
    gates: Sieve,
    passing: Sieve,
    letter: Sieve,
    outbox: Outbox,
}

#[derive(Default)]
pub(super) struct Stretch {
    /// Where its range begins. It ends where that of the next stretch begins.
    pub(super) first_key: Key,
    pub(super) frontier: Batch,
    pub(super) previous: Batch,
    seen: FxHashMap<Key, Seen>,
    seen_bytes: usize,
}

impl Desk {
    pub(super) fn new(space: &Space) -> Self {
        let sieve = || Sieve::new(space);
        let (links, outbox, layer) = Default::default();
        let post = Post { links, gates: sieve(), passing: sieve(), letter: sieve(), outbox };
        Self { canvas: Canvas::new(space), reached: sieve(), unseen: sieve(), layer, post }
    }
}

impl Stretch {
    /// Empty stretches that share out the sources. A single one would outgrow the budget before it could be booked.
    pub(super) fn awaiting(sources: &Batch) -> Vec<Self> {
        let tiles_each = (sources.keys().len() * MOST_CELLS / sources.cells().max(1)).max(1);
        let first_keys = sources.keys().iter().sorted().step_by(tiles_each);
        first_keys.map(|&first_key| Self { first_key, ..Self::default() }).collect()
    }

    /// Makes the next layer from the frontier and the letters, which are in order. Returns what leaves from there.
    pub(super) fn advance(&mut self, step: Step, mut letters: &[Letter], desk: &mut Desk) -> Outbox {
        let Desk { canvas, reached, unseen, layer, post } = desk;
        let (mut frontier, mut previous) = (self.frontier.tiles().peekable(), self.previous.tiles().peekable());
        while let Some(&(key, _)) = frontier.peek().into_iter().chain(letters.first()).min_by_key(|(key, _)| *key) {
            let arrivals;
            (arrivals, letters) = letters.split_at(letters.iter().take_while(|(target, _)| *target == key).count());
            let layers = Layers {
                frontier: cells_of(&mut frontier, key),
                previous: cells_of(&mut previous, key),
                arrivals: arrivals.iter().map(|&(_, cells)| cells),
            };
            let Some(worthwhile) = step.guide.worthwhile(key, step.depth) else { continue };
            canvas.advance(step.space, layers, worthwhile, reached);
            let mut cells = reached.cells();
            if !step.space.is_reversible {
                let seen = self.seen.entry(key).or_default();
                self.seen_bytes -= seen.bytes();
                cells = seen.admit(step.space, cells, unseen);
                self.seen_bytes += seen.bytes();
            }
            layer.push(key, cells);
            post.send_on(step, key, cells);
        }
        drop((frontier, previous));
        self.previous = std::mem::replace(&mut self.frontier, layer.take());
        post.outbox.each_mut().map(Batch::take)
    }

    /// Parts with its second half, if it has grown too long.
    pub(super) fn halve(&mut self) -> Option<Self> {
        let keys = self.frontier.keys();
        let first_key = (self.frontier.cells() > MOST_CELLS && keys.len() > 1).then(|| keys[keys.len() / 2])?;
        let seen: FxHashMap<Key, Seen> = self.seen.extract_if(|&key, _| key >= first_key).collect();
        self.seen.shrink_to_fit();
        let seen_bytes = seen.values().map(Seen::bytes).sum();
        self.seen_bytes -= seen_bytes;
        let (frontier, previous) = (self.frontier.split_off(first_key), self.previous.split_off(first_key));
        Some(Self { first_key, frontier, previous, seen, seen_bytes })
    }

    /// Whether it holds nothing that a later layer needs.
    pub(super) fn is_spent(&self) -> bool {
        self.frontier.cells() == 0 && self.previous.cells() == 0 && self.seen.is_empty()
    }

    pub(super) fn bytes(&self) -> usize {
        self.frontier.bytes() + self.previous.bytes() + self.seen_bytes + table_bytes::<(Key, Seen)>(self.seen.len())
    }
}

impl Post {
    /// Addresses what a move of a large disk takes from these cells to other tiles.
    fn send_on(&mut self, step: Step, key: Key, cells: &[Cell]) {
        let Step { space, guide, depth, lag } = step;
        let keep = |cell: Cell, mask: &[u64]| Cell { bits: cell.bits & mask[cell.index()], ..cell };
        if space.keys.disks() == 0 {
            return;
        }
        let gates = self.gates.sift(cells.iter().map(|&cell| keep(cell, &space.gates)));
        if gates.is_empty() {
            return;
        }
        for link in space.keys.links(key, &mut self.links) {
            let Some(worthwhile) = guide.worthwhile(link.target, depth + 1) else { continue };
            let passing = self.passing.passing(space, gates, link).iter();
            if passing.len() == 0 {
                continue;
            }
            let bag = &mut self.outbox[(guide.lag(link.target) - lag + 1) as usize];
            if link.renamings == Renamings::IDENTITY {
                bag.push(link.target, self.letter.sift(passing.map(|&cell| keep(cell, worthwhile))));
                continue;
            }
            for renaming in link.renamings.indices() {
                let renamed = passing.clone().map(|&cell| keep(space.renamed(cell, renaming), worthwhile));
                bag.push(link.target, self.letter.sift(renamed));
            }
        }
    }
}

/// The cells of one tile among tiles in order, which are used up as far as that one.
pub(super) fn cells_of<'a>(tiles: &mut Peekable<impl Iterator<Item = Letter<'a>>>, key: Key) -> &'a [Cell] {
    while tiles.next_if(|&(earlier, _)| earlier < key).is_some() {}
    tiles.next_if(|&(found, _)| found == key).map_or(&[], |(_, cells)| cells)
}
