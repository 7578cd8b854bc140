//! An action of a PDDL plan, which is a move only in the position in which it is taken.

use super::{Flaw, Written};
use crate::puzzle::{Board, Peg};

/// What a disk lies on.
#[derive(Clone, Copy)]
pub(super) enum Object {
    Disk(u64),
    Peg(Peg),
}

impl Object {
    pub(super) fn disk(self) -> Option<u64> {
        if let Self::Disk(disk) = self { Some(disk) } else { None }
    }

    fn peg(self, board: &Board) -> Result<Peg, Flaw> {
        match self {
            Self::Disk(disk) => board.find(disk).ok_or(Flaw::WrongSupport),
            Self::Peg(peg) => Ok(peg),
        }
    }
}

pub(super) struct Action {
    pub(super) disk: Option<u64>,
    pub(super) from: Object,
    pub(super) to: Object,
}

impl Action {
    /// `names_supports` says that the plan names disks to lie on, so that a peg means its bare base.
    pub(super) fn resolve(self, board: &Board, names_supports: bool) -> Result<Written, Flaw> {
        let (from, to, disk) = (self.from.peg(board)?, self.to.peg(board)?, self.disk);
        // A move that breaks the puzzle's rules is refused for that.
        if names_supports && board.judge(from, to, disk).is_ok() {
            let (beneath, onto) = (board.stack(from).nth(1), board.stack(to).next());
            if beneath.map(u64::from) != self.from.disk() || onto.map(u64::from) != self.to.disk() {
                return Err(Flaw::WrongSupport);
            }
        }
        Ok(Written { from: Some(from), to, disk })
    }
}
