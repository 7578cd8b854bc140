//! The programs that a lesson shows. Each runs as it stands.

use super::{Lesson, paragraph};
use crate::Call;
use crate::present::document::Block;
use crate::program::{MainCall, Program};

impl<'a> Lesson<'a> {
    /// For a classic tower on three pegs.
    pub(super) fn program(self, root: &Call) -> Vec<Block<'a>> {
        let (Some(source), Some(target)) = (root.source(), root.target()) else { return Vec::new() };
        let program = Program::textbook(MainCall::new(*root.disks().end(), source, target));
        vec![
            Block::Heading(self.say.heading_program(self.code.name())),
            paragraph(self.say.program_idea()),
            Block::Code(self.code.commented(&program, self.names, self.say)),
        ]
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
