//! A puzzle's start beside its goal. It needs no solution, so any puzzle can be shown at once.

use super::board::{Board, Theme};
use super::shapes::{Drawing, Group};
use super::stills::CAPTION_SIZE;
use crate::notation::Names;
use crate::puzzle::{Goal, Position, Puzzle};
use crate::words::{Lang, Refusal};

const GAP: f32 = 40.0;

pub(super) fn ends(puzzle: &Puzzle, names: &Names, theme: Theme, say: Lang) -> Result<Drawing, Refusal> {
    super::admit(puzzle, say)?;
    let start = puzzle.start_position()?;
    let board = Board::new(&start, theme);
    let shown = |position: &Position, caption: String| {
        [board.furniture(names)].into_iter().chain(board.disks(position)).chain([board.caption(caption, CAPTION_SIZE)])
    };
    // A choice of pegs has no one picture, so it is put in words.
    if matches!(puzzle.goal(), Goal::Any | Goal::AnyBut(_)) {
        return Ok(Drawing { size: board.size, groups: shown(&start, say.title(puzzle, names)).collect() });
    }
    let (goal, shift) = (puzzle.goal_positions()?.remove(0), board.size.0 + GAP);
    let shifted = |group: Group| Group { origin: (group.origin.0 + shift, group.origin.1), ..group };
    let groups = shown(&start, say.caption_position()).chain(shown(&goal, say.caption_goal()).map(shifted));
    Ok(Drawing { size: (shift + board.size.0, board.size.1), groups: groups.collect() })
}
