//! The two ways to break the rules: an impossible puzzle and an illegal move.

use super::Peg;
use crate::limit::Limit;

/// Why a position or a puzzle cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum PuzzleError {
    #[error("a puzzle needs at least one peg")]
    NoPegs,
    #[error("there is no peg with index {} among {pegs} pegs", peg.index())]
    NoSuchPeg { peg: Peg, pegs: usize },
    #[error("disks are numbered from 1")]
    DiskZero,
    #[error("disk {disk} is missing")]
    MissingDisk { disk: u32 },
    #[error("disk {disk} appears twice")]
    DoubledDisk { disk: u32 },
    #[error("disk {upper} lies on the smaller disk {lower} on the peg with index {}", peg.index())]
    UpsideDown { peg: Peg, upper: u32, lower: u32 },
    #[error("a position has {found} pegs, but the puzzle has {expected}")]
    PegCount { found: usize, expected: usize },
    #[error("a position has {found} disks, but the puzzle has {expected}")]
    DiskCount { found: u64, expected: u64 },
    #[error("costs need three pegs, not {pegs}")]
    CostsNeedThreePegs { pegs: usize },
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("there are {found} numbers of copies for {sizes} sizes")]
    CopyCount { found: usize, sizes: u64 },
    #[error("each size needs at least one disk")]
    NoCopies,
    #[error("equal disks need three pegs, not {pegs}")]
    CopiesNeedThreePegs { pegs: usize },
    #[error("equal disks need classic rules and no costs")]
    CopiesNeedClassicRules,
    #[error("equal disks go only from a tower to a tower, and have no distances from other positions")]
    CopiesNeedTowers,
    #[error("equal disks can be neither searched nor handed to a planner")]
    CopiesNeedFormula,
}

/// Why a move cannot be made. Of several reasons, the first in this order is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum IllegalMove {
    #[error("there is no such peg")]
    NoSuchPeg,
    #[error("the move starts and ends on the same peg")]
    SamePeg { peg: Peg },
    #[error("the peg is empty")]
    EmptyPeg { peg: Peg },
    #[error("the top disk of the peg is {top}, not the disk named")]
    WrongDisk { peg: Peg, top: u32 },
    #[error("the rules forbid a move between these pegs")]
    NotAllowed { from: Peg, to: Peg },
    #[error("disk {disk} cannot lie on the smaller disk {onto}")]
    LargerOnSmaller { disk: u32, onto: u32 },
}
