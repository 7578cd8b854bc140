//! Formats in which one move does not tell its own text: a plan and `{onto}` name what a disk lies on, and `states`
//! every disk.

use std::io::Write;

use super::pddl::Object;
use super::template::{Field, Template};
use crate::puzzle::{Move, Peg, Position};

/// The stacks as a solution goes along.
pub(super) struct Stacks {
    stacks: Vec<Stack>,
    /// By the number of the disk.
    labels: Vec<Label>,
}

/// The disks of a peg from the bottom up, and their text, of which a move changes only the end.
#[derive(Clone, Default)]
struct Stack {
    disks: Vec<u32>,
    /// `,3,2,1`
    text: Vec<u8>,
}

/// A comma and a disk's number, and in the last byte their length. One word is copied in one step, and a solution has
/// too few disks to need more.
#[derive(Clone, Copy)]
struct Label([u8; 8]);

impl Label {
    fn of(disk: u32) -> Self {
        let (mut bytes, mut buffer) = ([b','; 8], itoa::Buffer::new());
        let digits = buffer.format(disk).as_bytes();
        bytes[1..][..digits.len()].copy_from_slice(digits);
        bytes[7] = digits.len() as u8 + 1;
        Self(bytes)
    }

    fn length(self) -> usize {
        self.0[7].into()
    }
}

impl Stacks {
    pub(super) fn new(position: &Position) -> Self {
        let labels = (0..=position.largest()).map(Label::of).collect();
        let mut all = Self { stacks: vec![Stack::default(); position.pegs()], labels };
        for (disks, peg) in position.stacks().into_iter().zip(Peg::all(position.pegs())) {
            disks.into_iter().for_each(|disk| all.put(disk, peg));
        }
        all
    }

    #[inline(always)]
    fn put(&mut self, disk: u32, peg: Peg) {
        let (Stack { disks, text }, label) = (&mut self.stacks[peg.index()], self.labels[disk as usize]);
        let end = text.len() + label.length();
        disks.push(disk);
        text.extend_from_slice(&label.0);
        text.truncate(end);
    }

    /// Makes a legal move, and returns the disk on which it lands.
    #[inline(always)]
    pub(super) fn make(&mut self, made: Move) -> Option<u32> {
        let Stack { disks, text } = &mut self.stacks[made.from.index()];
        disks.pop();
        text.truncate(text.len() - self.labels[made.disk as usize].length());
        let onto = self.stacks[made.to.index()].disks.last().copied();
        self.put(made.disk, made.to);
        onto
    }

    /// Makes legal moves, and appends their text in a plan or in `states`.
    pub(super) fn write_moves(&mut self, item: &Template, moves: &[Move], out: &mut Vec<u8>) {
        for &made in moves {
            let onto = self.make(made);
            item.write(out, |field, out| match field {
                Field::Position => self.write_all(out),
                _ => self.write_object(field, made, onto, out),
            });
        }
    }

    #[inline(never)]
    fn write_object(&self, field: Field, made: Move, onto: Option<u32>, out: &mut Vec<u8>) {
        let object = |disk: Option<u32>, peg| disk.map_or(Object::Peg(peg), Object::Disk);
        // Writing to memory cannot fail.
        let _ = match field {
            Field::From => write!(out, "{}", object(self.stacks[made.from.index()].disks.last().copied(), made.from)),
            Field::To => write!(out, "{}", object(onto, made.to)),
            _ => write!(out, "{}", made.disk),
        };
    }

    #[inline(always)]
    fn write_all(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(b"[[");
        for Stack { text, .. } in &self.stacks {
            out.extend_from_slice(text.get(1..).unwrap_or_default());
            out.extend_from_slice(b"],[");
        }
        out.truncate(out.len() - ",[".len());
        out.push(b']');
    }
}

/// The least and the most bytes that any position of these disks and pegs takes in `states`.
pub(crate) fn position_bytes(any: &Position) -> [usize; 2] {
    let (disks, pegs) = (any.places().len(), any.pegs());
    let digits: usize = (0..disks).map(|index| any.number(index).ilog10() as usize + 1).sum();
    let without_disks = "[],".len() * pegs + 1;
    // Every disk but the top one of a stack is followed by a comma.
    [pegs, 1].map(|stacks| without_disks + digits + disks.saturating_sub(stacks))
}
