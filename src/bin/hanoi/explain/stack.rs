//! The call stack at one move, beside the board.

use hanoi::{Call, Count, Part};
use itertools::Itertools;

use super::{Lesson, paragraph};
use crate::messages::{figure, say};
use crate::terminal::{Align, BOLD, DIM, PAGE_WIDTH, describe_board, side_by_side, styled, table, widest};

const MOST_DRAWN_DISKS: u32 = 100;

impl Lesson<'_> {
    /// Move `step`, which must exist.
    pub(crate) fn at(self, step: &Count) -> Vec<String> {
        let mut rows = vec![say().stack_columns().map(|column| styled(DIM, column))];
        let mut current = self.solution.root().map(Part::Call);
        while let Some(Part::Call(call)) = current {
            let parts = call.parts();
            let count = parts.len();
            let (index, inner) = parts.into_iter().find_position(|part| part.steps().contains(&step)).unzip();
            rows.push(self.frame(&call, index.unwrap_or(0), count, inner.as_ref()));
            current = inner;
        }
        let (Some(Part::Move(_, made)), Some(position)) = (current, self.solution.position_at(step)) else {
            return Vec::new();
        };
        let frames = table([Align::Right, Align::Left, Align::Left, Align::Left, Align::Left], &rows);
        let room = (PAGE_WIDTH - 5).saturating_sub(widest(&frames));
        let board = describe_board(&position, self.names, MOST_DRAWN_DISKS, room);

        let mut lines = self.title();
        lines.push(say().move_of(
            figure(step),
            figure(&self.solution.length().moves),
            styled(BOLD, say().a_move(made, self.names)),
        ));
        lines.push(String::new());
        let (board, frames) = ([vec![say().board_after()], board].concat(), [vec![say().stack_now()], frames].concat());
        lines.extend(side_by_side(&board, &frames).iter().map(|line| format!("  {line}").trim_end().to_owned()));
        lines.extend([String::new(), paragraph(say().stack_idea())]);
        lines
    }

    fn frame(self, call: &Call, index: usize, parts: usize, inner: Option<&Part>) -> [String; 5] {
        let [disks, source, target, spares] = say().roles(call, self.names);
        let doing = match inner {
            Some(Part::Move(_, made)) => styled(BOLD, say().doing_move(made.disk)),
            _ if parts == 3 && index == 0 => say().doing_aside(),
            _ if parts == 3 && index == 2 => say().doing_return(),
            _ => say().doing_part(index + 1, parts),
        };
        [disks, source, target, spares, doing]
    }
}
