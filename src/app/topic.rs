//! The puzzle that a link states.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::link::{Keys, Link};
use crate::notation::{Names, Setup};
use crate::picture::views::BoardLayout;
use crate::puzzle::{Puzzle, Start};
use crate::words::{Lang, Refusal, values};

const OPENING_DISKS: &str = "3";

/// A board has a colour for each disk, and a link a letter for each peg.
const MOST_SHOWN_DISKS: u64 = 128;
const MOST_SHOWN_PEGS: usize = 26;

pub(crate) struct Topic<'a> {
    pub(super) link: &'a Link,
    pub(super) puzzle: Puzzle,
    pub(super) names: Names,
    pub(super) say: Lang,
}

impl<'a> Topic<'a> {
    pub(super) fn new(link: &'a Link) -> Result<Self, Refusal> {
        link.admit()?;
        let owned = |key| link.get(key).map(String::from);
        let setup = Setup {
            pegs: link.get("pegs").map(values::pegs).transpose()?,
            names: link.get("names").map(values::names).transpose()?,
            from: owned("from"),
            to: owned("to"),
            rules: owned("rules"),
            costs: owned("costs"),
            ..Setup::default()
        };
        let (puzzle, names) = setup.read(link.get("start").unwrap_or(OPENING_DISKS))?;
        Ok(Self { link, puzzle, names, say: link.say })
    }

    pub(super) fn fits_board(&self) -> bool {
        fits_board(self.puzzle.disks(), self.puzzle.pegs())
    }

    /// Whether the textbook's program solves it.
    pub(super) fn is_textbook(&self) -> bool {
        self.puzzle.pegs() == 3 && self.puzzle.is_classic_tower()
    }

    /// The change to a classic tower from the first of three pegs to the last, with these disks in the place of a position.
    pub(super) fn usual_tower(&self, disks: &str) -> Keys {
        let mut change = Keys::from(["pegs", "from", "to", "rules", "costs"].map(|key| (key, "")));
        if matches!(self.puzzle.start(), Start::Position(_)) {
            change = change.with([("start", disks)]);
        }
        if self.puzzle.pegs() != 3 { change.with([("names", "")]) } else { change }
    }

    pub(super) fn layout(&self) -> Result<BoardLayout, Refusal> {
        match self.fits_board() {
            true => Ok(BoardLayout::new(&self.puzzle, &self.names)),
            false => Err(self.say.board_too_large(MOST_SHOWN_DISKS, MOST_SHOWN_PEGS).into()),
        }
    }
}

pub(super) fn fits_board(disks: u64, pegs: usize) -> bool {
    disks <= MOST_SHOWN_DISKS && pegs <= MOST_SHOWN_PEGS
}

/// A short text by which the page tells values apart.
pub(super) fn fingerprint(value: &impl std::fmt::Debug) -> String {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(format!("{value:?}")).to_string()
}
