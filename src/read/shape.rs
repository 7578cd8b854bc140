//! The fast path: the bytes of one move that was read in full, laid as a stencil over the moves after it.
//!
//! The stencil has a hole for each digit and for each peg of one byte. All else must be equal, which takes one
//! masked comparison for eight bytes. A longer number or another long name is simply another shape.

use std::ops::Range;

use super::Written;
use super::layout::NO_PEG;
use super::lines::count_breaks;
use super::token::Token;
use crate::Peg;

/// The peg that each byte was seen to spell.
pub(super) type Spellings = [Peg; 256];

/// Eight bytes of a stencil.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Word {
    expected: u64,
    mask: u64,
    /// A 6 in each byte that must be a digit: adding it pushes `:` to `?` out of the digits' row of ASCII.
    digits: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PegSlot {
    Byte(usize),
    Fixed(Peg),
}

#[derive(PartialEq, Eq)]
pub(super) struct Shape {
    words: Box<[Word]>,
    length: usize,
    pegs: [PegSlot; 2],
    disk: Option<Range<usize>>,
    /// The lines that one move takes: none if the moves share a line.
    pub(super) lines: u64,
}

impl Shape {
    /// The shape of `text[span]`, which holds one move with these tokens as its pegs and disk.
    pub(super) fn new(
        text: &str,
        span: Range<usize>,
        tokens: &[Token],
        pegs: [(usize, Peg); 2],
        disk: Option<usize>,
    ) -> Option<Self> {
        let bytes = &text.as_bytes()[span.clone()];
        let place = |token: &Token| {
            Some(token.span.start.checked_sub(span.start)?..token.span.end - span.start)
                .filter(|at| at.end <= bytes.len())
        };
        let is_digits = |at: &Range<usize>| at.len() < 19 && bytes[at.clone()].iter().all(u8::is_ascii_digit);
        let disk = disk.map_or(Some(None), |disk| place(&tokens[disk]).filter(is_digits).map(Some))?;

        let mut stencil: Vec<[u8; 3]> = bytes.iter().map(|&byte| [byte, 0xff, 0]).collect();
        let mut first_hole = bytes.len();
        let mut slots = pegs.map(|(_, peg)| PegSlot::Fixed(peg));
        for (index, at) in tokens.iter().enumerate().filter_map(|(index, token)| Some((index, place(token)?))) {
            match pegs.iter().position(|&(peg, _)| peg == index) {
                Some(end) if at.len() == 1 => (slots[end], stencil[at.start]) = (PegSlot::Byte(at.start), [0; 3]),
                Some(_) => {}
                None if is_digits(&at) => stencil[at.clone()].fill([b'0', 0xf0, 6]),
                None => continue,
            }
            first_hole = first_hole.min(at.start);
        }
        let lines = count_breaks(bytes);
        if lines == 0 {
            // Within a line, only the start of the next move shows that this one is whole.
            stencil.extend_from_within(..(first_hole > 0).then_some(first_hole)?);
        }
        let word = |bytes: &[[u8; 3]]| {
            let pack = |part: usize| bytes.iter().rev().fold(0, |word, byte| word << 8 | u64::from(byte[part]));
            Word { expected: pack(0), mask: pack(1), digits: pack(2) }
        };
        Some(Self { words: stencil.chunks(8).map(word).collect(), length: bytes.len(), pegs: slots, disk, lines })
    }

    /// The move that begins the text, and what is left after it.
    #[inline(always)]
    pub(super) fn read<'a>(&self, text: &'a [u8], spellings: &Spellings) -> Option<(Written, &'a [u8])> {
        let found = text.as_chunks().0.get(..self.words.len())?;
        for (word, &found) in self.words.iter().zip(found) {
            let found = u64::from_le_bytes(found);
            let (kept, nudged) = (found & word.mask, found.wrapping_add(word.digits) & word.mask);
            if kept != word.expected || nudged != word.expected {
                return None;
            }
        }
        let peg = |slot| match slot {
            PegSlot::Byte(at) => Some(spellings[usize::from(text[at])]).filter(|&peg| peg != NO_PEG),
            PegSlot::Fixed(peg) => Some(peg),
        };
        let disk =
            self.disk.clone().map(|at| text[at].iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0')));
        Some((Written { from: Some(peg(self.pegs[0])?), to: peg(self.pegs[1])?, disk }, &text[self.length..]))
    }
}
