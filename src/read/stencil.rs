//! The fast path: the bytes of one move that was read in full, laid as a stencil over the moves after it.
//!
//! The stencil has a hole for each digit and for each peg of one byte. All else must be equal, which takes one
//! masked comparison for sixteen bytes. A longer number or another long name simply needs another stencil.

use std::ops::Range;

use super::Written;
use super::lex::Token;
use super::terms::{DiskNumbers, NO_PEG};
use crate::puzzle::Peg;

const WORD: usize = size_of::<u64>();

/// Two words, which most processors compare as one.
const BLOCK: usize = 2 * WORD;

/// The most digits that always fit a `u64`.
const MOST_DIGITS: usize = 18;

/// Some bytes of a stencil.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Block {
    expected: [u8; BLOCK],
    mask: [u8; BLOCK],
    /// For each byte that must be a digit, what pushes any above the highest out of the digits' row of ASCII.
    digits: [u8; BLOCK],
}

impl Block {
    #[inline(always)]
    fn fits(&self, found: &[u8; BLOCK]) -> bool {
        let faults = |at: usize| {
            let word = |bytes: &[u8; BLOCK]| u64::from_le_bytes(bytes.as_chunks().0[at]);
            let (found, expected) = (word(found), word(&self.expected));
            ((found ^ expected) | (found.wrapping_add(word(&self.digits)) ^ expected)) & word(&self.mask)
        };
        faults(0) | faults(1) == 0
    }
}

/// Some bytes, filled up with zeros.
fn padded(bytes: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    block[..bytes.len()].copy_from_slice(bytes);
    block
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Stencil {
    blocks: Vec<Block>,
    pub(super) length: usize,
}

impl Stencil {
    /// A stencil with no holes.
    pub(super) fn new(bytes: &[u8]) -> Self {
        let block = |bytes: &[u8]| Block {
            expected: padded(bytes),
            mask: padded(&[0xff; BLOCK][..bytes.len()]),
            ..Block::default()
        };
        Self { blocks: bytes.chunks(BLOCK).map(block).collect(), length: bytes.len() }
    }

    /// Lets any byte stand at an offset.
    pub(super) fn open(&mut self, at: usize) {
        self.set(at, 0, 0, 0);
    }

    /// Lets the digits up to the highest stand in a range.
    pub(super) fn open_to_digits(&mut self, range: Range<usize>, highest: u8) {
        range.for_each(|at| self.set(at, b'0', 0xf0, 0xf - highest));
    }

    /// Lets a byte stand at an offset only if it is in the same quarter of ASCII as the one there, as no line feed is
    /// with a printable one.
    pub(super) fn refuse_line_feed(&mut self, at: usize) {
        let present = self.blocks[at / BLOCK].expected[at % BLOCK];
        if present >= b' ' {
            self.set(at, present & 0xe0, 0xe0, 0);
        }
    }

    fn set(&mut self, at: usize, expected: u8, mask: u8, digit: u8) {
        let (block, at) = (&mut self.blocks[at / BLOCK], at % BLOCK);
        (block.expected[at], block.mask[at], block.digits[at]) = (expected, mask, digit);
    }

    /// Whether the text begins with what fits.
    #[inline(always)]
    pub(super) fn begins(&self, text: &[u8]) -> bool {
        match text.as_chunks().0.get(..self.blocks.len()) {
            Some(found) => self.blocks.iter().zip(found).all(|(block, found)| block.fits(found)),
            None => self.begins_short_text(text),
        }
    }

    #[cold]
    fn begins_short_text(&self, text: &[u8]) -> bool {
        text.len() >= self.length
            && self.blocks.iter().zip(text.chunks(BLOCK)).all(|(block, found)| block.fits(&padded(found)))
    }
}

/// Whether a token is a number that can be read from its digits alone.
#[inline]
pub(super) fn is_plain_number(token: &Token, text: &str) -> bool {
    token.kind.number().is_some_and(|number| number < u64::MAX)
        && token.span.len() <= MOST_DIGITS
        && text.as_bytes()[token.span.clone()].iter().all(u8::is_ascii_digit)
}

#[inline(always)]
pub(super) fn value_of(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'))
}

/// The peg that each byte was seen to spell.
pub(super) type Spellings = [Peg; 256];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PegSlot {
    Byte(usize),
    Fixed(Option<Peg>),
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum DiskSlot {
    Digits(Range<usize>),
    Fixed(Option<u64>),
}

/// Where the parts of a move lie in text that fits its stencil.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Slots {
    pub(super) from: PegSlot,
    pub(super) to: PegSlot,
    pub(super) disk: DiskSlot,
    pub(super) step: Option<Range<usize>>,
}

impl Slots {
    /// The move; `None` if a byte has not been seen to spell a peg.
    #[inline(always)]
    pub(super) fn read(&self, text: &[u8], spellings: &Spellings, numbers: DiskNumbers) -> Option<Written> {
        let peg = |slot| match slot {
            PegSlot::Byte(at) => Some(spellings[usize::from(text[at])]).filter(|&peg| peg != NO_PEG).map(Some),
            PegSlot::Fixed(peg) => Some(peg),
        };
        let disk = match &self.disk {
            DiskSlot::Digits(at) => Some(numbers.disk(value_of(&text[at.clone()]))),
            DiskSlot::Fixed(disk) => *disk,
        };
        Some(Written { from: peg(self.from)?, to: peg(self.to)??, disk })
    }

    #[inline(always)]
    pub(super) fn step(&self, text: &[u8]) -> Option<u64> {
        self.step.clone().map(|at| value_of(&text[at]))
    }
}
