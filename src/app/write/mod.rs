//! Write: the textbook's program with blanks, or a student's own.

mod blanks;
mod help;
mod own;
mod study;

pub(super) use blanks::{Blanks, blanks};
pub(super) use help::{Help, help};
pub(super) use own::{OwnProgram, from_file, opening, own_program};
pub(super) use study::{Study, Submission};

use super::Result;
use super::link::Link;
use super::topic::Topic;
use crate::notation::Names;
use crate::picture::views::BoardLayout;
use crate::program::MainCall;
use crate::puzzle::{Goal, Peg, Puzzle, Rules, Start};
use crate::words::Lang;

/// A run is held whole, step by step.
pub(super) const MOST_DISKS: u32 = 10;

pub(super) fn is_own(link: &Link) -> Result<bool> {
    Ok(link.choice("mode", [("blanks", false), ("own", true)])?.unwrap_or(link.get("program").is_some()))
}

/// A classic tower on three pegs, as near to the link's puzzle as may be.
#[derive(Clone)]
pub(super) struct Exercise {
    pub(super) puzzle: Puzzle,
    pub(super) names: Names,
    main: MainCall,
}

impl Exercise {
    pub(super) fn new(topic: &Topic) -> Result<Self> {
        let has_three_pegs = topic.puzzle.pegs() == 3;
        let ends = topic.puzzle.tower_ends().filter(|(from, to)| has_three_pegs && from != to);
        let ((from, to), disks) = (ends.unwrap_or((Peg::A, Peg::C)), topic.puzzle.disks().clamp(1, MOST_DISKS.into()));
        Self::of(disks as u32, from, to, if has_three_pegs { topic.names.clone() } else { Names::standard(3) })
    }

    fn of(disks: u32, from: Peg, to: Peg, names: Names) -> Result<Self> {
        let puzzle = Puzzle::new(Start::Tower(disks.into(), from), Goal::Peg(to), Rules::classic(3)?)?;
        Ok(Self { puzzle, names, main: MainCall::new(disks, from, to) })
    }

    fn resized(&self, disks: u32) -> Result<Self> {
        Self::of(disks, self.main.pegs[0], self.main.pegs[2], self.names.clone())
    }

    pub(super) fn admit_disks(disks: u64, say: Lang) -> Result<()> {
        if (1..=MOST_DISKS.into()).contains(&disks) { Ok(()) } else { Err(say.exercise_takes(MOST_DISKS).into()) }
    }

    fn layout(&self) -> BoardLayout {
        BoardLayout::new(&self.puzzle, &self.names)
    }

    /// Says so if it is not the link's puzzle.
    fn note(&self, topic: &Topic) -> Option<String> {
        (self.puzzle != topic.puzzle)
            .then(|| topic.say.exercise_differs(topic.say.disks(self.puzzle.disks()), MOST_DISKS))
    }
}
