//! How positions are numbered, and the moves between the numbers.
//!
//! A position is a number in base `pegs`, the smallest disk its lowest digit. The digits fall in three groups:
//!
//! | disks | they choose | a move of one of them is |
//! |---|---|---|
//! | smallest | a bit in a word | looked up, a byte at a time |
//! | middle | a word in a tile | a masked copy to another word |
//! | largest | a tile, by its key | a masked copy to another tile |
//!
//! A disk moves only when every smaller one is off both pegs. So most moves stay in the word, few leave the tile,
//! and a tile can be searched in the processor's cache by one thread. Symmetry is applied to keys alone.

use itertools::Itertools;

use super::SearchError;
use super::batch::{Batch, Cell};
use super::keys::{Key, Keys};
use super::places::{decode, encode, encode_renamed, ones, successors};
use super::symmetry::Renaming;
use crate::puzzle::{Peg, Rules};

/// The most words in a tile. Larger tiles exchange fewer moves; smaller ones leave more disks to a guide.
pub(super) const TILE_WORDS: usize = 1300;

pub(super) struct Space {
    pub(super) pegs: usize,
    word_disks: usize,
    middle_disks: usize,
    pub(super) keys: Keys,
    /// Whether every move can be taken back.
    pub(super) is_reversible: bool,
    /// The bits of a word that are in use.
    pub(super) width: usize,
    pub(super) words: usize,
    /// For each byte of a word and each value of it, where the moves of the smallest disks lead.
    stirred: Box<[[u64; 256]; 8]>,
    /// Word by word, the moves of the middle disks: the word reached and the bits that may go. Each word is padded
    /// to `most_hops`, since the end of a loop of varying length could not be predicted.
    hops: Vec<Cell>,
    most_hops: usize,
    /// For each peg and word, the positions that leave the peg free of the tile's disks.
    clear: Vec<Vec<u64>>,
    /// For each word, the positions in which some larger disk could move.
    pub(super) gates: Vec<u64>,
    /// For each renaming, where it takes each word and each bit.
    images: Vec<(Vec<u16>, Vec<u16>)>,
}

impl Space {
    pub(super) fn new(rules: &Rules, disks: usize, renamings: Vec<Renaming>) -> Result<Self, SearchError> {
        Self::with_tiles(TILE_WORDS, rules, disks, renamings)
    }

    /// A space whose tiles have at most so many words.
    pub(super) fn with_tiles(
        most_words: usize,
        rules: &Rules,
        disks: usize,
        renamings: Vec<Renaming>,
    ) -> Result<Self, SearchError> {
        let pegs = rules.pegs();
        let digits = |most: u128| most.ilog(pegs.max(2) as u128) as usize;
        let word_disks = digits(64).min(disks);
        let middle_disks = digits(most_words as u128).min(disks - word_disks);
        let key_disks = disks - word_disks - middle_disks;
        if key_disks > digits(Key::MAX) {
            return Err(SearchError::TooManyDisks { most: (word_disks + middle_disks + digits(Key::MAX)) as u32 });
        }
        let every = |disks| (0..pegs.pow(disks as u32)).map(move |n| decode(n as Key, pegs, disks).collect_vec());
        let (bits, words) = (every(word_disks).collect_vec(), every(middle_disks).collect_vec());

        let mut free = vec![u64::MAX >> (64 - bits.len()); pegs];
        for (bit, places) in bits.iter().enumerate() {
            places.iter().for_each(|peg| free[peg.index()] &= !(1 << bit));
        }
        let hop = |(from, to, after): (Peg, Peg, Vec<Peg>)| Cell {
            word: encode(after, pegs) as u16,
            bits: free[from.index()] & free[to.index()],
        };
        let hops = words.iter().map(|places| successors(rules, places).map(hop).collect_vec()).collect_vec();
        let most_hops = hops.iter().map(Vec::len).max().unwrap_or(0);
        let padded =
            |(hops, word): (Vec<Cell>, u16)| hops.into_iter().pad_using(most_hops, move |_| Cell { word, bits: 0 });
        let clear_of = |peg: Peg| words.iter().map(|w| if w.contains(&peg) { 0 } else { free[peg.index()] }).collect();
        let clear: Vec<Vec<u64>> = Peg::all(pegs).map(clear_of).collect();
        let gates_of = |word: usize| {
            let count = |(once, twice): (u64, u64), clear: &Vec<u64>| (once | clear[word], twice | once & clear[word]);
            clear.iter().fold((0, 0), count).1
        };
        let image = |all: &[Vec<Peg>], new: &Renaming| all.iter().map(|p| encode_renamed(p, new) as u16).collect();
        let used = if key_disks == 0 { &[] } else { &renamings[..] };
        Ok(Self {
            pegs,
            word_disks,
            middle_disks,
            is_reversible: rules.reversed() == *rules,
            width: bits.len(),
            words: words.len(),
            stirred: stirred(rules, &bits),
            hops: hops.into_iter().zip(0..).flat_map(padded).collect(),
            most_hops,
            gates: (0..words.len()).map(gates_of).collect(),
            clear,
            images: used.iter().map(|new| (image(&words, new), image(&bits, new))).collect(),
            keys: Keys::new(rules, key_disks, renamings),
        })
    }

    pub(super) fn disks(&self) -> usize {
        self.word_disks + self.middle_disks + self.keys.disks()
    }

    /// The number of positions in a tile.
    pub(super) fn tile_positions(&self) -> usize {
        self.words * self.width
    }

    /// The numbers of a cell's positions within their tile.
    pub(super) fn numbers(&self, cell: Cell) -> impl Iterator<Item = usize> + use<> {
        let first = cell.index() * self.width;
        ones(cell.bits).map(move |bit| first + bit as usize)
    }

    /// Positions as cells.
    pub(super) fn batch_of(&self, positions: &[&[Peg]]) -> Batch {
        let mut batch = Batch::default();
        for places in positions {
            let (small, rest) = places.split_at(self.word_disks);
            let (middle, large) = rest.split_at(self.middle_disks);
            let number = |places: &[Peg]| encode(places.iter().copied(), self.pegs);
            batch.push(number(large), &[Cell { word: number(middle) as u16, bits: 1 << number(small) }]);
        }
        batch
    }

    /// The position kept at an address.
    pub(super) fn places(&self, key: Key, word: u16, bit: u32) -> Vec<Peg> {
        let small = decode(bit.into(), self.pegs, self.word_disks);
        small.chain(decode(word.into(), self.pegs, self.middle_disks)).chain(self.keys.places(key)).collect()
    }

    /// The positions of the same word that are one move away.
    #[inline]
    pub(super) fn stir(&self, bits: u64) -> u64 {
        bits.to_le_bytes().iter().zip(&*self.stirred).fold(0, |all, (&byte, reached)| all | reached[usize::from(byte)])
    }

    #[inline]
    pub(super) fn hops(&self, word: usize) -> &[Cell] {
        &self.hops[word * self.most_hops..][..self.most_hops]
    }

    /// For each word, the positions that leave the peg free of the tile's disks.
    pub(super) fn clear(&self, peg: Peg) -> &[u64] {
        &self.clear[peg.index()]
    }

    pub(super) fn renamed(&self, cell: Cell, renaming: usize) -> Cell {
        let (words, bits) = &self.images[renaming];
        Cell { word: words[cell.index()], bits: ones(cell.bits).fold(0, |all, bit| all | 1 << bits[bit as usize]) }
    }
}

/// The table of [`Space::stir`], from the position that each bit stands for.
fn stirred(rules: &Rules, bits: &[Vec<Peg>]) -> Box<[[u64; 256]; 8]> {
    let mut table = Box::new([[0; 256]; 8]);
    for (bit, places) in bits.iter().enumerate() {
        let reached = successors(rules, places).fold(0, |all, (_, _, after)| all | 1 << encode(after, rules.pegs()));
        let (row, value) = (&mut table[bit / 8], 1 << (bit % 8));
        (0..value).for_each(|lower| row[value + lower] = row[lower] | reached);
    }
    table
}
