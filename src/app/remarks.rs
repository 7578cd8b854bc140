//! What is said and marked beside a board.

use serde::{Deserialize, Serialize};

use crate::check::Report;
use crate::notation::Names;
use crate::puzzle::Peg;
use crate::words::Lang;

/// The two pegs of a move.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Arrow {
    from: usize,
    to: usize,
}

impl Arrow {
    pub(super) fn new(from: Peg, to: Peg) -> Self {
        Self { from: from.index(), to: to.index() }
    }

    /// The illegal move, if both its pegs are on the board.
    pub(super) fn refused_in(report: &Report) -> Option<Self> {
        let (written, on_board) = (report.refused?, |peg: Peg| (peg.index() < report.position.pegs()).then_some(peg));
        Some(Self::new(on_board(written.from?)?, on_board(written.to)?))
    }

    /// As a move that a program tries.
    pub(super) fn in_words(self, names: &Names, say: Lang) -> String {
        say.program_tries(&names[Peg::new(self.from)], &names[Peg::new(self.to)])
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Mood {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Remark {
    pub(super) tone: Mood,
    pub(super) words: String,
}

impl Remark {
    pub(super) fn new(tone: Mood, words: String) -> Self {
        Self { tone, words }
    }
}
