//! One tile's step from a layer to the next.

use super::batch::Cell;
use super::keys::Link;
use super::space::Space;

/// A layer with a cell for every so many words is thick: reading all words then costs less than listing those in use.
const WORDS_PER_CELL_IF_THICK: usize = 6;

/// A list of cells that leaves out the empty ones without a branch, which could not be predicted.
pub(super) struct Sieve {
    cells: Vec<Cell>,
    kept: usize,
}

impl Sieve {
    pub(super) fn new(space: &Space) -> Self {
        Self { cells: vec![Cell::default(); space.words], kept: 0 }
    }

    /// Replaces the list. There may be as many cells as a tile has words.
    #[inline]
    pub(super) fn sift(&mut self, cells: impl Iterator<Item = Cell>) -> &[Cell] {
        let (room, mut kept) = (&mut self.cells[..], 0);
        for cell in cells {
            room[kept] = cell;
            kept += usize::from(cell.bits != 0);
        }
        self.kept = kept;
        self.cells()
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells[..self.kept]
    }

    /// The part of `cells` in which a link's disk can move.
    pub(super) fn passing(&mut self, space: &Space, cells: &[Cell], link: &Link) -> &[Cell] {
        let (from, to) = (space.clear(link.from), space.clear(link.to));
        self.sift(cells.iter().map(|&cell| Cell { bits: cell.bits & from[cell.index()] & to[cell.index()], ..cell }))
    }
}

/// What a tile's next layer is made from.
pub(super) struct Layers<'a, Arrivals> {
    pub(super) frontier: &'a [Cell],
    pub(super) previous: &'a [Cell],
    /// The positions that the next layer reaches from other tiles.
    pub(super) arrivals: Arrivals,
}

/// A thread's room to collect a tile's next layer.
pub(super) struct Canvas {
    /// All zeros between uses.
    words: Vec<u64>,
    /// The words in use, if the layer is thin.
    touched: Vec<u16>,
}

impl Canvas {
    pub(super) fn new(space: &Space) -> Self {
        Self { words: vec![0; space.words], touched: vec![0; space.words + 1] }
    }

    /// Fills `next` with the worthwhile positions that are one move on and in neither of the last two layers.
    pub(super) fn advance<'a>(
        &mut self,
        space: &Space,
        layers: Layers<'a, impl Iterator<Item = &'a [Cell]>>,
        worthwhile: &[u64],
        next: &mut Sieve,
    ) {
        let Layers { frontier, previous, arrivals } = layers;
        let (words, touched) = (&mut self.words[..], &mut self.touched[..]);
        let forget_known = |words: &mut [u64]| {
            frontier.iter().for_each(|cell| words[cell.index()] &= !cell.bits);
            previous.iter().for_each(|cell| words[cell.index()] &= !cell.bits);
        };
        if frontier.len() * WORDS_PER_CELL_IF_THICK >= words.len() {
            spread(space, frontier, arrivals, |word, bits| words[usize::from(word)] |= bits);
            forget_known(words);
            let cells = words.iter().zip(worthwhile).zip(0..);
            next.sift(cells.map(|((bits, worthwhile), word)| Cell { word, bits: bits & worthwhile }));
            words.fill(0);
        } else {
            let mut used = 0;
            spread(space, frontier, arrivals, |word, bits| {
                let held = &mut words[usize::from(word)];
                touched[used] = word;
                used += usize::from((*held == 0) & (bits != 0));
                *held |= bits;
            });
            forget_known(words);
            next.sift(touched[..used].iter().map(|&word| {
                let index = usize::from(word);
                Cell { word, bits: std::mem::take(&mut words[index]) & worthwhile[index] }
            }));
        }
    }

    /// The least position in both sets, as a word and a bit.
    pub(super) fn least_shared(&mut self, ours: &[Cell], theirs: &[Cell]) -> Option<(u16, u32)> {
        theirs.iter().for_each(|cell| self.words[cell.index()] = cell.bits);
        let shared = ours.iter().map(|cell| (cell.word, cell.bits & self.words[cell.index()]));
        let least = shared.filter(|&(_, bits)| bits != 0).min();
        theirs.iter().for_each(|cell| self.words[cell.index()] = 0);
        least.map(|(word, bits)| (word, bits.trailing_zeros()))
    }
}

/// Reports the arrivals, and all that one move within the tile reaches from the frontier.
#[inline(always)]
fn spread<'a>(
    space: &Space,
    frontier: &[Cell],
    arrivals: impl Iterator<Item = &'a [Cell]>,
    mut reach: impl FnMut(u16, u64),
) {
    for cells in arrivals {
        cells.iter().for_each(|cell| reach(cell.word, cell.bits));
    }
    for &cell in frontier {
        reach(cell.word, space.stir(cell.bits));
        space.hops(cell.index()).iter().for_each(|hop| reach(hop.word, cell.bits & hop.bits));
    }
}

/// All positions of a tile that were reached. Only one-way moves can lead back beyond the last two layers.
#[derive(Default)]
pub(super) struct Seen {
    /// Empty before the first position is reached, and again after the last.
    words: Box<[u64]>,
    count: usize,
}

impl Seen {
    /// Notes the positions that are new, and fills `new` with them.
    pub(super) fn admit<'a>(&mut self, space: &Space, cells: &[Cell], new: &'a mut Sieve) -> &'a [Cell] {
        if self.count == space.tile_positions() {
            return &[];
        }
        if self.words.is_empty() {
            self.words = vec![0; space.words].into();
        }
        let new = new.sift(cells.iter().map(|&cell| {
            let seen = &mut self.words[cell.index()];
            let bits = cell.bits & !*seen;
            *seen |= bits;
            self.count += bits.count_ones() as usize;
            Cell { bits, ..cell }
        }));
        if self.count == space.tile_positions() {
            self.words = Box::default();
        }
        new
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }
}
