//! The call tree, folded to a depth.

use hanoi::{Method, Part};
use itertools::Itertools;

use super::{Lesson, heading, paragraph};
use crate::messages::{arrow, figure, say};
use crate::terminal::{Align, BOLD, DIM, pad, stacks_in_a_line, styled, width};

/// The tree unfolds by itself as far as it stays within this many lines, or fewer if its numbers are long.
const AUTOMATIC_LINES: usize = 46;
const AUTOMATIC_LONG_LINES: usize = 16;

const MOST_DISKS_WITH_BOARDS: u64 = 4;

/// Columns are aligned within runs of this many lines, so that a tree of any size streams.
const ALIGNED_LINES: usize = 4096;

struct Row<'a> {
    /// The lines that tie it to its caller.
    guides: String,
    part: Part<'a>,
    is_folded: bool,
}

impl<'a> Lesson<'a> {
    /// The rows of the tree, in which calls deeper than `depth` are folded.
    fn rows(self, depth: usize) -> impl Iterator<Item = Row<'a>> {
        // For each open call, its parts that are still to come.
        let mut open = vec![self.solution.root().map(Part::Call).into_iter().collect_vec().into_iter()];
        std::iter::from_fn(move || {
            let part = loop {
                match open.last_mut()?.next() {
                    Some(part) => break part,
                    None => open.pop(),
                };
            };
            let guide =
                |(level, rest): (usize, &std::vec::IntoIter<Part>)| match (level + 1 == open.len(), rest.len() == 0) {
                    (true, true) => "`- ",
                    (true, false) => "|- ",
                    (false, true) => "   ",
                    (false, false) => "|  ",
                };
            let guides = open.iter().enumerate().skip(1).map(guide).collect();
            let is_folded = open.len() > depth && matches!(part, Part::Call(_));
            if let (Part::Call(call), false) = (&part, is_folded) {
                open.push(call.parts().into_iter());
            }
            Some(Row { guides, part, is_folded })
        })
    }

    pub(crate) fn tree_fits(self, depth: usize, lines: usize) -> bool {
        self.rows(depth).nth(lines).is_none()
    }

    pub(super) fn tree(self, depth: Option<usize>) -> impl Iterator<Item = String> + 'a {
        let is_list = self.solution.method() == Method::List;
        let lines =
            if self.solution.length().moves > 1_000_000.into() { AUTOMATIC_LONG_LINES } else { AUTOMATIC_LINES };
        let most_lines = if depth.is_some() { usize::MAX } else { AUTOMATIC_LINES };
        let depth =
            depth.unwrap_or_else(|| (2..lines).take_while(|&depth| self.tree_fits(depth, lines)).last().unwrap_or(1));

        let mut opening = heading(if is_list { say().heading_moves() } else { say().heading_calls() });
        opening.extend((!is_list).then(|| paragraph(say().calls_idea())));
        opening.push(String::new());
        let mut rows = self.rows(depth).take(most_lines);
        let runs = std::iter::from_fn(move || {
            Some(self.aligned(&rows.by_ref().take(ALIGNED_LINES).collect_vec())).filter(|run| !run.is_empty())
        });
        let closing =
            std::iter::once_with(move || match self.rows(depth).take(ALIGNED_LINES).any(|row| row.is_folded) {
                true => Some(say().folded(depth + 1)),
                false => (most_lines < usize::MAX && !self.tree_fits(depth, most_lines)).then(|| say().list_goes_on()),
            });
        opening
            .into_iter()
            .chain(runs.flatten())
            .chain(closing.flatten().flat_map(|note| [String::new(), paragraph(note)]))
    }

    fn has_boards(self) -> bool {
        self.puzzle.disks() <= MOST_DISKS_WITH_BOARDS && self.puzzle.pegs() <= 5
    }

    fn aligned(self, rows: &[Row]) -> Vec<String> {
        let cells = rows.iter().map(|row| self.cells(row)).collect_vec();
        // Boards stand clear of the whole tree; long step numbers should not push the other remarks away.
        let column = cells
            .iter()
            .filter(|(_, remark)| self.has_boards() || !remark.is_empty())
            .map(|(entry, _)| width(entry))
            .max()
            .unwrap_or(0);
        let line = |(entry, remark): &(String, String)| {
            format!("  {}  {remark}", pad(entry, column, Align::Left)).trim_end().to_owned()
        };
        cells.iter().map(line).collect()
    }

    /// A row's entry, and the remark beside it: the steps of a folded call, or the board after a move.
    fn cells(self, Row { guides, part, is_folded }: &Row) -> (String, String) {
        let (entry, remark) = match part {
            Part::Call(call) if *is_folded => {
                (format!("{} +", say().call(call, self.names)), styled(DIM, say().extent(&call.moves(), call.steps())))
            }
            Part::Call(call) => (say().call(call, self.names), String::new()),
            Part::Move(step, made) => {
                let arrow = styled(BOLD, arrow(made.from, made.to, self.names));
                let board = self.has_boards().then(|| self.solution.position_at(step)).flatten();
                (
                    say().numbered_move(figure(step), arrow, made.disk),
                    board.map(|board| stacks_in_a_line(&board, self.names)).unwrap_or_default(),
                )
            }
        };
        (styled(DIM, guides) + &entry, remark)
    }
}
