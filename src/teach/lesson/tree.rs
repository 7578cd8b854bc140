//! The call tree, folded to a depth.

use itertools::Itertools;

use super::{Lesson, paragraph};
use crate::solution::Part;
use crate::words::document::{Aside, Block, TreeRow};
use crate::words::puzzle_text::arrow;
use crate::words::{Text, figure};

/// The tree unfolds by itself as far as it stays within this many rows, or fewer if its numbers are long.
const AUTOMATIC_ROWS: usize = 46;
const AUTOMATIC_LONG_ROWS: usize = 16;

const MOST_DISKS_WITH_BOARDS: u64 = 4;
const MOST_PEGS_WITH_BOARDS: usize = 5;

/// A folded call is looked for in this many rows, so that a tree of any size starts at once.
const ROWS_LOOKED_AHEAD: usize = 4096;

struct Node<'a> {
    continues: Vec<bool>,
    part: Part<'a>,
    is_folded: bool,
}

impl<'a> Lesson<'a> {
    /// The nodes of the tree in order. Calls deeper than `depth` are folded.
    fn nodes(self, depth: usize) -> impl Iterator<Item = Node<'a>> {
        // For each open call, its parts that are still to come.
        let mut open = vec![self.solution.root().map(Part::Call).into_iter().collect_vec().into_iter()];
        std::iter::from_fn(move || {
            let part = loop {
                match open.last_mut()?.next() {
                    Some(part) => break part,
                    None => open.pop(),
                };
            };
            let continues = open[1..].iter().map(|rest| rest.len() > 0).collect();
            let is_folded = open.len() > depth && matches!(part, Part::Call(_));
            if let (Part::Call(call), false) = (&part, is_folded) {
                open.push(call.parts().into_iter());
            }
            Some(Node { continues, part, is_folded })
        })
    }

    pub fn tree_fits(self, depth: usize, rows: usize) -> bool {
        self.nodes(depth).nth(rows).is_none()
    }

    /// The tree, and a note if it leaves something out.
    pub(super) fn tree(self, depth: Option<usize>) -> impl Iterator<Item = Block<'a>> {
        let room = if self.solution.length().moves > 1_000_000.into() { AUTOMATIC_LONG_ROWS } else { AUTOMATIC_ROWS };
        let is_cut = depth.is_none() && !self.tree_fits(1, AUTOMATIC_ROWS);
        let depth =
            depth.unwrap_or_else(|| (2..room).take_while(|&depth| self.tree_fits(depth, room)).last().unwrap_or(1));
        let rows = self.nodes(depth).take(if is_cut { AUTOMATIC_ROWS } else { usize::MAX });
        let note = match self.nodes(depth).take(ROWS_LOOKED_AHEAD).any(|node| node.is_folded) {
            true => Some(self.say.folded(depth + 1)),
            false => is_cut.then(|| self.say.list_goes_on()),
        };
        [Block::Tree(Box::new(rows.map(move |node| self.row(node))))].into_iter().chain(note.map(paragraph))
    }

    fn row(self, Node { continues, part, is_folded }: Node) -> TreeRow {
        let (say, names) = (self.say, self.names);
        let has_boards = self.puzzle.disks() <= MOST_DISKS_WITH_BOARDS && self.puzzle.pegs() <= MOST_PEGS_WITH_BOARDS;
        let (entry, aside) = match part {
            Part::Call(call) if is_folded => {
                let extent = say.extent(&call.moves(), call.steps());
                (format!("{} +", say.call(&call, names)).into(), Some(Aside::Extent(extent)))
            }
            Part::Call(call) => (say.call(&call, names).into(), None),
            Part::Move(step, made) => {
                let arrow = arrow(made.from, made.to, names);
                let board = has_boards.then(|| self.solution.position_at(&step)).flatten();
                (Text::stressing(say.numbered_move(figure(&step), &arrow, made.disk), &arrow), board.map(Aside::Board))
            }
        };
        TreeRow { continues, entry, aside }
    }
}
