//! A very long list is nearly always the solver's own. So the rest of it is written out in the text's own words, at
//! the speed of copying, and only compared. From the first block that differs, the text is read move by move.

use std::io;

use super::stencil::{DiskSlot, PegSlot, Slots, Spellings};
use super::window::Window;
use crate::count::Count;
use crate::notation::template::{Field, Segment, Template};
use crate::notation::{Format, Listing, Names};
use crate::puzzle::Peg;
use crate::solution::Solution;

/// How a text writes every move, if it goes on as it began.
pub(super) struct Forecast {
    format: Format,
    names: Names,
    /// What must follow a move to show that it is whole.
    sequel: Vec<u8>,
}

impl Forecast {
    /// From the text of one move. `None` unless each peg is one known byte, and the disk is digits or left out.
    pub(super) fn new(model: &str, sequel: &[u8], slots: &Slots, spellings: &Spellings, pegs: usize) -> Option<Self> {
        let mut fields = Vec::from_iter(slots.step.clone().map(|digits| (digits, Field::Step)));
        for (slot, field) in [(slots.from, Field::From), (slots.to, Field::To)] {
            match slot {
                PegSlot::Byte(at) => fields.push((at..at + 1, field)),
                PegSlot::Fixed(None) => {}
                PegSlot::Fixed(Some(_)) => return None,
            }
        }
        match &slots.disk {
            DiskSlot::Digits(digits) => fields.push((digits.clone(), Field::Disk)),
            DiskSlot::Fixed(None) => {}
            DiskSlot::Fixed(Some(_)) => return None,
        }
        fields.sort_by_key(|(bytes, _)| bytes.start);
        let (mut item, mut end) = (Template::default(), 0);
        for (bytes, field) in fields {
            item.push_text(model.get(end..bytes.start)?);
            item.0.push(Segment::Field(field));
            end = bytes.end;
        }
        item.push_text(model.get(end..)?);

        let spelling = |peg: Peg| (0..=u8::MAX).find(|&byte| spellings[usize::from(byte)] == peg).map(char::from);
        let names = Names::new(Peg::all(pegs).map(spelling).collect::<Option<Vec<_>>>()?).ok()?;
        Some(Self { format: Format { item, end: String::new(), ..Format::default() }, names, sequel: sequel.into() })
    }

    /// Passes over the text that follows so many moves of a solution, and returns how many more moves that was. The
    /// last is left to be read, since anything may stand beside it.
    pub(super) fn follow(&self, solution: &Solution, made: u64, window: &mut Window) -> io::Result<u64> {
        let steps = Count::from(made + 1)..solution.length().moves.clone();
        let (mut blocks, mut moves) = (Listing::new(solution, &self.format, &self.names, steps).blocks(), 0);
        while let Some(block) = blocks.next_block()
            && window.skip(block.bytes, &self.sequel)?
        {
            moves += block.moves;
        }
        Ok(moves)
    }
}
