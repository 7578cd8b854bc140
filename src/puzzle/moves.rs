//! The vocabulary: a peg and a move.

/// A peg, counted from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u16);

impl Peg {
    /// The first peg.
    pub const A: Self = Self(0);
    /// The second peg.
    pub const B: Self = Self(1);
    /// The third peg.
    pub const C: Self = Self(2);

    /// The peg with this index. A puzzle refuses a peg that it does not have.
    pub const fn new(index: usize) -> Self {
        Self(if index < u16::MAX as usize { index as u16 } else { u16::MAX })
    }

    /// The peg's index, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `pegs` pegs, left to right.
    pub fn all(pegs: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..pegs).map(Self::new)
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The disk's number: 1 is the smallest. Equal disks share theirs.
    pub disk: u32,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl Move {
    /// A move, legal or not.
    pub const fn new(disk: u32, from: Peg, to: Peg) -> Self {
        Self { disk, from, to }
    }
}
