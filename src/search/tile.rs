//! One tile's share of a breadth-first search.

use super::space::{Cell, Key, Link, Space, ones};

/// What the allocator and a hash table add to each block they hold, on the safe side.
const OVERHEAD: usize = 48;

/// The positions of a tile that the search has reached.
#[derive(Default)]
pub(super) struct Seen {
    /// Empty before the first position is reached, and again after the last.
    words: Box<[u64]>,
    count: usize,
}

impl Seen {
    /// Which positions of a cell were reached.
    pub(super) fn among(&self, cell: Cell) -> u64 {
        let unstored = if self.count == 0 { 0 } else { u64::MAX };
        cell.bits & self.words.get(cell.word as usize).unwrap_or(&unstored)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.words) + 3 * OVERHEAD
    }
}

/// A tile that the search is passing through.
#[derive(Default)]
pub(super) struct Tile {
    pub(super) seen: Seen,
    /// The positions first reached in the latest layer.
    pub(super) frontier: Vec<Cell>,
    /// The positions that the next layer reaches from other tiles.
    pub(super) inbox: Vec<Vec<Cell>>,
    pub(super) outbox: Vec<(Key, Vec<Cell>)>,
    /// How many positions the frontier stands for, with its mirror images.
    pub(super) fresh: u64,
    links: Vec<Link>,
    /// Zero until the links are known.
    images: u64,
}

/// A thread's room to collect a tile's next layer. It is all zeros between uses.
pub(super) struct Scratch {
    words: Vec<u64>,
    /// A bit for each word in use, so that a thin layer costs little.
    touched: Vec<u64>,
    cells: Vec<Cell>,
}

impl Scratch {
    pub(super) fn new(space: &Space) -> Self {
        Self { words: vec![0; space.words], touched: vec![0; space.words.div_ceil(64)], cells: Vec::new() }
    }

    #[inline]
    fn add(&mut self, word: u32, bits: u64) {
        self.words[word as usize] |= bits;
        self.touched[word as usize / 64] |= u64::from(bits != 0) << (word % 64);
    }
}

impl Tile {
    pub(super) fn resuming(seen: Seen) -> Self {
        Self { seen, ..Self::default() }
    }

    /// Replaces the frontier by the next layer, and addresses what leaves the tile from there.
    pub(super) fn advance(&mut self, key: Key, space: &Space, scratch: &mut Scratch) {
        let (arrivals, frontier) = (std::mem::take(&mut self.inbox), std::mem::take(&mut self.frontier));
        self.fresh = 0;
        if self.seen.count == space.words * space.width {
            self.seen.words = Box::default();
            return;
        }
        for cell in arrivals.iter().flatten() {
            scratch.add(cell.word, cell.bits);
        }
        for cell in frontier {
            scratch.add(cell.word, space.stir(cell.bits));
            for hop in space.hops(cell.word) {
                scratch.add(hop.word, cell.bits & hop.bits);
            }
        }
        let found = self.keep_unseen(space, scratch);
        if found > 0 {
            if self.images == 0 {
                (self.links, self.images) = space.links(key);
            }
            self.fresh = found as u64 * self.images;
            self.fill_outbox(space, &mut scratch.cells);
        }
    }

    /// Empties the scratch into the frontier, and returns the number of new positions.
    fn keep_unseen(&mut self, space: &Space, scratch: &mut Scratch) -> usize {
        if self.seen.words.is_empty() {
            self.seen.words = vec![0; space.words].into();
        }
        scratch.cells.resize(space.words + 1, Cell { word: 0, bits: 0 });
        let (mut kept, mut found) = (0, 0);
        for (group, touched) in (0..).zip(&mut scratch.touched) {
            for word in ones(std::mem::take(touched)).map(|bit| group * 64 + bit) {
                let seen = &mut self.seen.words[word as usize];
                let bits = std::mem::take(&mut scratch.words[word as usize]) & !*seen;
                *seen |= bits;
                // Written always and kept if not empty: a branch here could not be predicted.
                scratch.cells[kept] = Cell { word, bits };
                kept += usize::from(bits != 0);
                found += bits.count_ones() as usize;
            }
        }
        self.frontier = scratch.cells[..kept].to_vec();
        self.seen.count += found;
        found
    }

    fn fill_outbox(&mut self, space: &Space, leaving: &mut Vec<Cell>) {
        let start = leaving.len();
        for link in &self.links {
            for cell in space.passing(&self.frontier, link.from, link.to) {
                leaving.extend(link.renamings.iter().map(|&renaming| space.renamed(cell, renaming)));
            }
            if leaving.len() > start {
                self.outbox.push((link.target, leaving.split_off(start)));
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let letters = self.inbox.iter().chain(self.outbox.iter().map(|(_, cells)| cells));
        size_of::<Self>()
            + self.seen.bytes()
            + self.links.capacity() * (size_of::<Link>() + OVERHEAD)
            + size_of_val(&*self.frontier)
            + letters.map(|cells| size_of_val(&**cells) + 2 * OVERHEAD).sum::<usize>()
    }
}
