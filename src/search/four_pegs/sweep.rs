//! The distances from one position, tile by tile, where a tile has a distance for each position of its gates.
//!
//! A round passes on all distances within some span of the least that is due. One that is bettered later is passed on
//! again (Δ-stepping; Meyer and Sanders 2003). Tiles only read each other while they send, and only write to
//! themselves while they receive, so threads need no locks and the result is the same for any number of them.

use itertools::Itertools;
use rayon::ThreadPool;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::crossings::{Arrival, Crossings, Moves, UNREACHED};
use super::gates::{MOST_GATES, PEGS};
use crate::puzzle::Peg;
use crate::search::SearchError;
use crate::search::budget::{Budget, table_bytes};
use crate::search::keys::Key;
use crate::search::places::encode;

/// A round spans one part in so many of the longest crossing. Shorter ones pass on fewer distances that are bettered
/// later, but there are more of them.
const SPANS_PER_CROSSING: u64 = 32;

/// A round over fewer distances is done by one thread: waking others would take longer.
const SHARED_ROUND: usize = 1 << 16;

/// So many disks in a tile give each gate a whole block.
pub(super) const FEWEST_TILE_DISKS: usize = 4;

/// A gate's distances are looked through so many at a time.
const BLOCK: usize = 1 << FEWEST_TILE_DISKS;

type Block = [Moves; BLOCK];

const NEVER: u64 = u64::MAX;

pub(super) struct Tile {
    /// What its distances are counted from: the front when it was entered.
    pub(super) base: u64,
    /// Empty once they are final and have been passed on.
    pub(super) distances: Box<[Moves]>,
    /// For each gate, no distance below this would better the tile beyond.
    due: [u64; MOST_GATES],
    inbox: Vec<(usize, Vec<Arrival>)>,
}

/// What leaves a tile by one gate in a round.
struct Letter {
    sender: Key,
    gate: usize,
    /// What is then still due there.
    due: u64,
    target: Key,
    /// Counted from `base`.
    arrivals: Vec<Arrival>,
    base: u64,
}

pub(super) struct Sweep<'a> {
    pub(super) crossings: &'a Crossings,
    budget: &'a Budget<'a>,
    pub(super) key_disks: usize,
    pub(super) tiles: FxHashMap<Key, Tile>,
    /// The tiles that the last round has bettered.
    pub(super) bettered: Vec<Key>,
    /// Every lesser distance is final, and has been passed on.
    pub(super) front: u64,
}

impl<'a> Sweep<'a> {
    /// From the position for which the crossings were made.
    pub(super) fn new(crossings: &'a Crossings, source: &[Peg], budget: &'a Budget) -> Result<Self, SearchError> {
        let large = &source[crossings.disks..];
        let key = encode(large.iter().copied(), PEGS);
        let mut tile = Tile::new(0, crossings);
        budget.resize(0, tile_bytes(crossings))?;
        tile.distances.copy_from_slice(&crossings.from_source);
        tile.due[..crossings.gates.count()].fill(0);
        let tiles = FxHashMap::from_iter([(key, tile)]);
        Ok(Self { crossings, budget, key_disks: large.len(), tiles, bettered: vec![key], front: 0 })
    }

    /// One round.
    pub(super) fn advance(&mut self) -> Result<(), SearchError> {
        self.retire_tiles()?;
        let letters = self.send(self.front + self.span())?;
        let letter_bytes = letters.iter().map(Letter::bytes).sum();
        self.deliver(letters)?;
        self.receive()?;
        self.front = self.tiles.values().map(Tile::due).min().unwrap_or(NEVER);
        self.budget.resize(letter_bytes, 0)
    }

    /// How far beyond the front a round reaches.
    fn span(&self) -> u64 {
        1 + self.crossings.longest as u64 / SPANS_PER_CROSSING
    }

    /// Frees the tiles that lie wholly behind the front.
    fn retire_tiles(&mut self) -> Result<(), SearchError> {
        let (greatest, mut freed) = (self.span() + self.crossings.longest as u64, 0);
        for tile in self.tiles.values_mut().filter(|tile| tile.base + greatest < self.front) {
            freed += size_of_val(&*std::mem::take(&mut tile.distances));
            tile.due = [NEVER; MOST_GATES];
        }
        self.budget.resize(freed, 0)
    }

    /// The letters of all gates at which something is due below a limit.
    fn send(&self, limit: u64) -> Result<Vec<Letter>, SearchError> {
        let mut senders = Vec::new();
        for (&key, tile) in &self.tiles {
            senders.extend(tile.due.iter().positions(|&due| due < limit).map(|gate| (key, tile, gate)));
        }
        let write = |(key, tile, gate)| {
            let letter = self.letter(key, tile, gate, limit);
            self.budget.resize(0, letter.bytes()).map(|()| letter)
        };
        match self.pool_for(senders.len()) {
            Some(pool) => pool.install(|| senders.into_par_iter().map(write).collect()),
            None => senders.into_iter().map(write).collect(),
        }
    }

    fn letter(&self, sender: Key, tile: &Tile, gate: usize, limit: u64) -> Letter {
        let mut letter = Letter { sender, gate, due: NEVER, target: sender, arrivals: Vec::new(), base: tile.base };
        let Some(target) = self.crossings.gates.key_beyond(gate, sender, self.key_disks) else { return letter };
        letter.target = target;
        let limit = offset(limit, tile.base);
        let waiting = match self.tiles.get(&target) {
            None => sift(self.blocks(tile, gate), limit, &mut letter.arrivals),
            Some(beyond) if beyond.distances.is_empty() => UNREACHED,
            Some(beyond) => {
                let rise = offset(beyond.base, tile.base);
                let gain = |here: Moves, there: Moves| if here + 1 < there + rise { here } else { UNREACHED };
                let gains = |(here, there): (Block, Block)| std::array::from_fn(|lane| gain(here[lane], there[lane]));
                sift(self.blocks(tile, gate).zip(self.blocks(beyond, gate)).map(gains), limit, &mut letter.arrivals)
            }
        };
        Letter { due: tile.absolute(waiting), ..letter }
    }

    fn blocks(&self, tile: &Tile, gate: usize) -> impl Iterator<Item = Block> {
        self.crossings.at_gate(&tile.distances, gate).as_chunks().0.iter().copied()
    }

    fn deliver(&mut self, letters: Vec<Letter>) -> Result<(), SearchError> {
        self.bettered.clear();
        for Letter { sender, gate, due, target, mut arrivals, base } in letters {
            self.tiles.entry(sender).and_modify(|tile| tile.due[gate] = due);
            if arrivals.is_empty() {
                continue;
            }
            if !self.tiles.contains_key(&target) {
                self.budget.resize(0, tile_bytes(self.crossings))?;
            }
            let tile = self.tiles.entry(target).or_insert_with(|| Tile::new(self.front, self.crossings));
            let rise = offset(base, tile.base);
            arrivals.iter_mut().for_each(|(moves, _)| *moves += rise);
            self.bettered.extend(tile.inbox.is_empty().then_some(target));
            tile.inbox.push((gate, arrivals));
        }
        Ok(())
    }

    fn receive(&mut self) -> Result<(), SearchError> {
        let (pool, crossings, budget) = (self.pool_for(self.bettered.len()), self.crossings, self.budget);
        let receive = |tile: &mut Tile| budget.heed_cancel().map(|()| tile.receive(crossings));
        let mut receivers = self.tiles.values_mut().filter(|tile| !tile.inbox.is_empty());
        match pool {
            Some(pool) => pool.install(|| receivers.collect_vec().into_par_iter().try_for_each(receive)),
            None => receivers.try_for_each(receive),
        }
    }

    fn pool_for(&self, tiles: usize) -> Option<&'a ThreadPool> {
        (tiles << self.crossings.disks >= SHARED_ROUND).then(|| self.budget.pool()).flatten()
    }
}

impl Tile {
    fn new(base: u64, crossings: &Crossings) -> Self {
        let distances = vec![UNREACHED; crossings.row_length()].into();
        Self { base, distances, due: [NEVER; MOST_GATES], inbox: Vec::new() }
    }

    fn absolute(&self, moves: Moves) -> u64 {
        if moves == UNREACHED { NEVER } else { self.base.wrapping_add_signed(moves.into()) }
    }

    fn due(&self) -> u64 {
        self.due.into_iter().fold(NEVER, u64::min)
    }

    fn receive(&mut self, crossings: &Crossings) {
        for (gate, mut arrivals) in std::mem::take(&mut self.inbox) {
            let mut bettered = crossings.spread(gate, &mut arrivals, &mut self.distances);
            // The tile beyond this gate, from which the arrivals came, has nothing to learn from them.
            bettered[gate] = UNREACHED;
            self.due = std::array::from_fn(|gate| self.due[gate].min(self.absolute(bettered[gate])));
        }
    }
}

impl Letter {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.arrivals[..])
    }
}

fn tile_bytes(crossings: &Crossings) -> usize {
    crossings.row_length() * size_of::<Moves>() + table_bytes::<(Key, Tile)>(1)
}

/// A distance as it is counted from a base. The tiles that are not retired lie within two crossings of the front.
fn offset(distance: u64, base: u64) -> Moves {
    distance.wrapping_sub(base) as Moves
}

/// Lists the arrivals that the departures below a limit make, and returns the least of the other departures.
fn sift(departures: impl Iterator<Item = Block>, limit: Moves, arrivals: &mut Vec<Arrival>) -> Moves {
    let mut waiting = [UNREACHED; BLOCK];
    for (mut block, first) in departures.zip((0..).step_by(BLOCK)) {
        if block.into_iter().fold(UNREACHED, Moves::min) < limit {
            for (moves, position) in block.iter_mut().zip(first..).filter(|(moves, _)| **moves < limit) {
                arrivals.push((std::mem::replace(moves, UNREACHED) + 1, position));
            }
        }
        waiting = std::array::from_fn(|lane| waiting[lane].min(block[lane]));
    }
    waiting.into_iter().fold(UNREACHED, Moves::min)
}
