//! How positions are numbered, and the moves between the numbers.
//!
//! A position is a number in base `pegs`, the smallest disk its lowest digit. The digits fall in three groups:
//!
//! | disks | they choose | a move of one of them is |
//! |---|---|---|
//! | smallest | a bit in a word | a masked rotation of the word |
//! | middle | a word in a tile | a masked copy to another word |
//! | largest | a tile, by its key | a masked copy to another tile |
//!
//! A disk moves only when every smaller one is off both pegs. So most moves stay in the word, few leave the tile,
//! and a tile can be searched in the processor's cache by one thread. Symmetry is applied to keys alone.

use itertools::Itertools;

use super::SearchError;
use super::symmetry::Renaming;
use crate::{Peg, Rules};

/// The most words in a tile. Larger tiles exchange fewer moves; smaller ones waste less where a search is thin.
const TILE_WORDS: usize = 1300;

/// The pegs of the largest disks, as a number.
pub(super) type Key = u128;

/// A set of positions that share a word of a tile.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) word: u32,
    pub(super) bits: u64,
}

/// A move of a large disk, from one tile to another.
pub(super) struct Link {
    pub(super) from: Peg,
    pub(super) to: Peg,
    pub(super) target: Key,
    /// Every renaming that turns the tile reached into `target`, the least of its kind.
    pub(super) renamings: Vec<u8>,
}

pub(super) struct Space {
    rules: Rules,
    word_disks: usize,
    middle_disks: usize,
    key_disks: usize,
    /// The bits of a word that are in use.
    pub(super) width: usize,
    pub(super) words: usize,
    /// The moves of the smallest disks: the bits that may move, and how far they rotate.
    rotations: Vec<(u64, u32)>,
    /// For each word, the moves of the middle disks: the word reached and the bits that may go.
    hops: Vec<Box<[Cell]>>,
    /// For each peg and word, the positions that leave the peg free of the tile's disks.
    clear: Vec<Vec<u64>>,
    renamings: Vec<Renaming>,
    /// For each renaming, where it takes each word and each bit.
    images: Vec<(Vec<u32>, Vec<u32>)>,
}

impl Space {
    pub(super) fn new(rules: &Rules, disks: usize, renamings: Vec<Renaming>) -> Result<Self, SearchError> {
        let pegs = rules.pegs();
        let digits = |most: u128| most.ilog(pegs.max(2) as u128) as usize;
        let word_disks = digits(64).min(disks);
        let middle_disks = digits(TILE_WORDS as u128).min(disks - word_disks);
        let key_disks = disks - word_disks - middle_disks;
        if key_disks > digits(Key::MAX) {
            return Err(SearchError::TooManyDisks { most: (word_disks + middle_disks + digits(Key::MAX)) as u32 });
        }
        let every = |disks: usize| (0..pegs.pow(disks as u32)).map(|n| decode(n as Key, pegs, disks)).collect_vec();
        let (bits, words) = (every(word_disks), every(middle_disks));

        let mut masks = [0u64; 64];
        let mut free = vec![u64::MAX; pegs];
        for (bit, places) in bits.iter().enumerate() {
            places.iter().for_each(|peg| free[peg.index()] &= !(1 << bit));
            for (_, _, after) in successors(rules, places) {
                masks[(encode(after, pegs) as usize + 64 - bit) % 64] |= 1 << bit;
            }
        }
        let hop = |(from, to, after): (Peg, Peg, Vec<Peg>)| Cell {
            word: encode(after, pegs) as u32,
            bits: free[from.index()] & free[to.index()],
        };
        let clear_of = |peg: Peg| words.iter().map(|w| if w.contains(&peg) { 0 } else { free[peg.index()] }).collect();
        let image = |all: &[Vec<Peg>], new: &Renaming| all.iter().map(|p| rename(p, new) as u32).collect();
        let used = if key_disks == 0 { &[] } else { &renamings[..] };
        Ok(Self {
            rules: rules.clone(),
            word_disks,
            middle_disks,
            key_disks,
            width: bits.len(),
            words: words.len(),
            rotations: masks.into_iter().zip(0..).filter(|&(mask, _)| mask != 0).collect(),
            hops: words.iter().map(|places| successors(rules, places).map(hop).collect()).collect(),
            clear: Peg::all(pegs).map(clear_of).collect(),
            images: used.iter().map(|new| (image(&words, new), image(&bits, new))).collect(),
            renamings,
        })
    }

    /// Where a position is kept.
    pub(super) fn address(&self, places: &[Peg]) -> (Key, Cell) {
        let (small, rest) = places.split_at(self.word_disks);
        let (middle, large) = rest.split_at(self.middle_disks);
        let number = |places: &[Peg]| encode(places.iter().copied(), self.rules.pegs());
        (number(large), Cell { word: number(middle) as u32, bits: 1 << number(small) })
    }

    /// The position kept at an address.
    pub(super) fn places(&self, key: Key, word: u32, bit: u32) -> Vec<Peg> {
        let groups = [(bit.into(), self.word_disks), (word.into(), self.middle_disks), (key, self.key_disks)];
        groups.into_iter().flat_map(|(number, disks)| decode(number, self.rules.pegs(), disks)).collect()
    }

    /// The positions of the same word that are one move away.
    #[inline]
    pub(super) fn stir(&self, bits: u64) -> u64 {
        self.rotations.iter().fold(0, |reached, &(mask, by)| reached | (bits & mask).rotate_left(by))
    }

    #[inline]
    pub(super) fn hops(&self, word: u32) -> &[Cell] {
        &self.hops[word as usize]
    }

    /// The part of `cells` in which a large disk could move between the two pegs.
    pub(super) fn passing(&self, cells: &[Cell], from: Peg, to: Peg) -> impl Iterator<Item = Cell> {
        let (from, to) = (&self.clear[from.index()], &self.clear[to.index()]);
        let open = move |&Cell { word, bits }| Cell { word, bits: bits & from[word as usize] & to[word as usize] };
        cells.iter().map(open).filter(|cell| cell.bits != 0)
    }

    pub(super) fn renamed(&self, cell: Cell, renaming: u8) -> Cell {
        if renaming == 0 {
            return cell;
        }
        let (words, bits) = &self.images[usize::from(renaming)];
        Cell {
            word: words[cell.word as usize],
            bits: ones(cell.bits).fold(0, |all, bit| all | 1 << bits[bit as usize]),
        }
    }

    /// The pegs that hold none of a tile's large disks.
    pub(super) fn free_pegs(&self, key: Key) -> Vec<Peg> {
        let large = decode(key, self.rules.pegs(), self.key_disks);
        Peg::all(self.rules.pegs()).filter(|peg| !large.contains(peg)).collect()
    }

    /// The ways out of a tile, and the number of tiles it stands for.
    pub(super) fn links(&self, key: Key) -> (Vec<Link>, u64) {
        let large = decode(key, self.rules.pegs(), self.key_disks);
        let fixing = self.renamings.iter().filter(|new| rename(&large, new) == key).collect_vec();
        // A renaming that fixes the tile makes some of its links mirror images of others.
        let is_first = |from: Peg, to: Peg| fixing.iter().all(|new| (from, to) <= (new[from.index()], new[to.index()]));
        let links =
            successors(&self.rules, &large).filter(|&(from, to, _)| is_first(from, to)).map(|(from, to, after)| {
                let keys = self.renamings.iter().map(|new| rename(&after, new)).collect_vec();
                let target = keys.iter().fold(Key::MAX, |least, &key| least.min(key));
                let renamings = keys.iter().positions(|&key| key == target).map(|index| index as u8).collect();
                Link { from, to, target, renamings }
            });
        (links.collect(), (self.renamings.len() / fixing.len()) as u64)
    }
}

/// Each legal move from a position: its source, its target and the position after it.
pub(super) fn successors(rules: &Rules, places: &[Peg]) -> impl Iterator<Item = (Peg, Peg, Vec<Peg>)> {
    let tops = (0..places.len()).filter(|&disk| !places[..disk].contains(&places[disk]));
    tops.flat_map(move |disk| {
        let from = places[disk];
        Peg::all(rules.pegs()).filter(move |to| rules.allows(from, *to) && !places[..disk].contains(to)).map(
            move |to| {
                let mut after = places.to_vec();
                after[disk] = to;
                (from, to, after)
            },
        )
    })
}

/// The indices of the set bits.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

pub(super) fn encode(places: impl IntoIterator<Item = Peg, IntoIter: DoubleEndedIterator>, pegs: usize) -> Key {
    places.into_iter().rev().fold(0, |number, peg| number * pegs as Key + peg.index() as Key)
}

fn decode(mut number: Key, pegs: usize, disks: usize) -> Vec<Peg> {
    let mut next_digit = || {
        let digit = number % pegs as Key;
        number /= pegs as Key;
        Peg::new(digit as usize)
    };
    (0..disks).map(|_| next_digit()).collect()
}

fn rename(places: &[Peg], new: &Renaming) -> Key {
    encode(places.iter().map(|peg| new[peg.index()]), new.len())
}
