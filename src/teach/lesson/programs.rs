//! The programs that a lesson shows. Each runs as it stands.

use super::{Lesson, Tower, paragraph};
use crate::program::{MainCall, Program};
use crate::teach::source::Edition;
use crate::words::document::Block;

impl<'a> Lesson<'a> {
    /// For a classic tower on three pegs.
    pub(super) fn program(self) -> Vec<Block<'a>> {
        let Some(tower) = self.tower() else { return Vec::new() };
        vec![
            Block::Heading(self.say.heading_program(self.code.name())),
            paragraph(self.say.program_idea()),
            self.recursion(tower, Edition::Reading),
        ]
    }

    pub(super) fn counter(self, tower: Tower) -> Vec<Block<'a>> {
        let say = self.say;
        vec![paragraph(say.counter_idea()), self.recursion(tower, Edition::Counting), paragraph(say.counter_pitfall())]
    }

    fn recursion(self, Tower { disks, source, target, .. }: Tower, edition: Edition) -> Block<'a> {
        let program = Program::textbook(MainCall::new(disks, source, target));
        Block::Code(self.code.commented(edition, &program, self.names, self.say))
    }

    /// For a classic tower on more pegs, of which only four have so short a program.
    pub(super) fn split_program(self) -> Vec<Block<'a>> {
        if self.puzzle.pegs() != 4 {
            return Vec::new();
        }
        vec![
            Block::Heading(self.say.heading_split_program(self.code.name())),
            paragraph(self.say.split_program_idea()),
            Block::Code(self.code.best_split(self.puzzle.disks())),
        ]
    }
}
