//! Write: the textbook's program with blanks, or a student's own.

mod blanks;
mod help;
mod own;

pub(super) use blanks::{Blanks, blanks};
pub(super) use help::{Help, help};
pub(super) use own::{OwnProgram, Study, Submission, from_file, opening, own_program};

use super::Result;
use super::link::Link;
use super::topic::Topic;
use crate::homework::{Assignment, USUAL_DISKS};
use crate::notation::{Names, Setup};
use crate::picture::views::BoardLayout;
use crate::program::MainCall;
use crate::puzzle::{Goal, Peg, Puzzle, Rules, Start};
use crate::words::Lang;

/// A run is held whole, step by step.
const MOST_DISKS: u32 = 10;

pub(super) fn is_own(link: &Link) -> Result<bool> {
    Ok(link.choice("mode", [("blanks", false), ("own", true)])?.unwrap_or(link.get("program").is_some()))
}

/// A classic tower on three pegs, as near to the link's puzzle as may be.
#[derive(Clone, PartialEq)]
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
        let puzzle = Puzzle::new(Start::Tower(disks, from), Goal::Peg(to), Rules::classic(3)?)?;
        let names = if has_three_pegs { topic.names.clone() } else { Names::standard(3) };
        Ok(Self { puzzle, names, main: MainCall::new(disks as u32, from, to) })
    }

    pub(super) fn admit_disks(disks: u64, say: Lang) -> Result<()> {
        if (1..=MOST_DISKS.into()).contains(&disks) { Ok(()) } else { Err(say.exercise_takes(MOST_DISKS).into()) }
    }

    /// The same with every size up to `disks`, and at least those that `mark` tries.
    pub(super) fn assignment(&self, disks: u32) -> Result<Assignment> {
        let [from, _, to] = self.main.pegs.map(|peg| Some(self.names[peg].to_owned()));
        let setup = Setup { names: Some(self.names.clone()), from, to, ..Setup::default() };
        Ok(Assignment::new(&setup, 1..=disks.max(USUAL_DISKS))?)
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
