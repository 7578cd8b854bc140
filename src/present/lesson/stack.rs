//! The call stack at one move, beside the board.

use itertools::Itertools;

use super::Lesson;
use crate::present::document::{Align, Block, Document, Figure, Table};
use crate::present::messages::figure;
use crate::present::{Text, Tone};
use crate::{Call, Count, Part};

impl<'a> Lesson<'a> {
    /// Move `step`, which must exist.
    pub fn at(self, step: &Count) -> Document<'a> {
        let say = self.say;
        let mut rows = vec![say.stack_columns().map(|column| Text::toned(Tone::Faint, column))];
        let mut current = self.solution.root().map(Part::Call);
        while let Some(Part::Call(call)) = current {
            let parts = call.parts();
            let count = parts.len();
            let (index, inner) = parts.into_iter().find_position(|part| part.steps().contains(&step)).unzip();
            rows.push(self.frame(&call, index.unwrap_or(0), count, inner.as_ref()));
            current = inner;
        }
        let (Some(Part::Move(_, made)), Some(position)) = (current, self.solution.position_at(step)) else {
            return self.titled([]);
        };
        let what = say.a_move(made, self.names);
        self.titled([
            Block::Line(Text::stressing(
                say.move_of(figure(step), figure(&self.solution.length().moves), &what),
                &what,
            )),
            Block::Stack {
                board: Figure { caption: say.board_after(), position },
                caption: say.stack_now(),
                calls: Table::new([Align::Right, Align::Left, Align::Left, Align::Left, Align::Left], rows),
                note: say.stack_idea(),
            },
        ])
    }

    fn frame(self, call: &Call, index: usize, parts: usize, inner: Option<&Part>) -> [Text; 5] {
        let say = self.say;
        let [disks, source, spares, target] = say.roles(call, self.names).map(Text::from);
        let doing = match inner {
            Some(Part::Move(_, made)) => Text::toned(Tone::Strong, say.doing_move(made.disk)),
            _ if parts == 3 && index == 0 => say.doing_aside().into(),
            _ if parts == 3 && index == 2 => say.doing_return().into(),
            _ => say.doing_part(index + 1, parts).into(),
        };
        [disks, source, spares, target, doing]
    }
}
