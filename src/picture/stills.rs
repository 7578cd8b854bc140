//! Pictures that do not move: one step, or every step side by side.

use super::Scene;
use super::board::{Board, Theme};
use super::shapes::{Drawing, Group, Shape};
use crate::puzzle::Position;

pub(super) const CAPTION_SIZE: f32 = 16.0;

/// The boards of a sheet are printed small, so their captions are larger.
const SHEET_CAPTION_SIZE: f32 = 26.0;
const SHEET_TITLE_SIZE: f32 = 34.0;
const SHEET_GAP: f32 = 30.0;
const SHEET_TITLE_HEIGHT: f32 = 90.0;

/// The width of a sheet of A4 paper, as a share of its height.
const PAPER_SHAPE: f32 = std::f32::consts::FRAC_1_SQRT_2;

/// The position with which the scene begins.
pub(super) fn still(scene: &Scene, theme: Theme) -> Drawing {
    let board = Board::new(&scene.position, theme);
    let groups = step(scene, &board, 0, &scene.position, CAPTION_SIZE);
    Drawing { size: board.size, groups }
}

/// A position that belongs to no solution, on paper.
#[cfg(feature = "student")]
pub(super) fn position(position: &Position, names: &crate::notation::Names, caption: &str) -> Drawing {
    let board = Board::new(position, Theme::ON_PAPER);
    let below = [Group { origin: (0.0, 0.0), shapes: vec![Shape::paper(board.size)] }, board.furniture(names)];
    let groups = below.into_iter().chain(board.disks(position)).chain([board.caption(caption.into(), CAPTION_SIZE)]);
    Drawing { size: board.size, groups: groups.collect() }
}

fn step(scene: &Scene, board: &Board, shown: usize, position: &Position, size: f32) -> Vec<Group> {
    let mark = scene.move_shown(shown).map(|made| board.mark(made, position));
    let caption = board.caption(scene.caption(shown), size);
    [board.furniture(scene.names)].into_iter().chain(board.disks(position)).chain(mark).chain([caption]).collect()
}

/// The first position and that after each move, in rows on paper.
pub(super) fn sheet(scene: &Scene) -> Drawing {
    let board = Board::new(&scene.position, Theme::ON_PAPER);
    let (cell, cells) = ((board.size.0 + SHEET_GAP, board.size.1 + SHEET_GAP), scene.moves.len() + 1);
    let columns = ((cells as f32 * PAPER_SHAPE * cell.1 / cell.0).sqrt().ceil() as usize).min(cells);
    let size = (columns as f32 * cell.0 + SHEET_GAP, cells.div_ceil(columns) as f32 * cell.1 + SHEET_TITLE_HEIGHT);

    let title = scene.say.title(scene.puzzle, scene.names);
    let heading = board.fitted_text(title, (size.0 / 2.0, SHEET_TITLE_HEIGHT / 2.0), size.0, SHEET_TITLE_SIZE);
    let mut groups = vec![Group { origin: (0.0, 0.0), shapes: vec![Shape::paper(size), heading] }];
    for (shown, position) in scene.positions().enumerate() {
        let left = SHEET_GAP + (shown % columns) as f32 * cell.0;
        let top = SHEET_TITLE_HEIGHT + (shown / columns) as f32 * cell.1;
        let drawn = step(scene, &board, shown, &position, SHEET_CAPTION_SIZE);
        groups.extend(
            drawn.into_iter().map(|group| Group { origin: (group.origin.0 + left, group.origin.1 + top), ..group }),
        );
    }
    Drawing { size, groups }
}
