//! The call stack at one move, beside the board.

use super::Lesson;
use crate::count::Count;
use crate::puzzle::Move;
use crate::words::document::{Align, Block, Document, Figure, Table};
use crate::words::{Text, Tone, figure, running_calls};

impl<'a> Lesson<'a> {
    /// Move `step`, which must exist.
    pub fn at(self, step: &Count) -> Document<'a> {
        let say = self.say;
        let (Some(made), Some(position)) = (self.solution.move_at(step), self.solution.position_at(step)) else {
            return self.titled([]);
        };
        let head = say.stack_columns().map(|column| Text::toned(Tone::Faint, column));
        let rows = [head].into_iter().chain(running_calls(self.solution, step, self.names, say));
        self.titled([
            self.move_line(step, made),
            Block::Stack {
                board: Figure { caption: say.board_after(), position },
                caption: say.stack_now(),
                calls: Table::new([Align::Right, Align::Left, Align::Left, Align::Left, Align::Left], rows),
                note: say.stack_idea(),
            },
        ])
    }

    pub(super) fn move_line(self, step: &Count, made: Move) -> Block<'a> {
        let what = self.say.a_move(made, self.names);
        Block::Line(Text::stressing(
            self.say.move_of(figure(step), figure(&self.solution.length().moves), &what),
            &what,
        ))
    }
}
