//! The board at the start, and after each part of the outermost call.

use super::{Change, MARGIN, SIZE, TEXT_SIZE, TOP, WIDTH, board, group, text};
use crate::count::Count;
use crate::picture::Scene;
use crate::picture::shapes::Group;
use crate::solution::{Call, Part};
use crate::words::Refusal;

/// With the start, these fill three rows of two boards.
const MOST_PARTS: usize = 5;
const COLUMNS: usize = 2;

const LINE_HEIGHT: f32 = 1.25 * TEXT_SIZE;

pub(super) fn plan(scene: &Scene, root: &Call) -> Result<Vec<Group>, Refusal> {
    let (say, parts) = (scene.say, root.parts());
    if parts.len() > MOST_PARTS {
        return Err(say.slide_too_full(parts.len(), MOST_PARTS).into());
    }
    let phase = |(number, part): (usize, &Part)| {
        let (moves, change) = match part {
            Part::Call(call) => {
                (call.moves(), call.source().zip(call.target()).map(|(from, to)| Change::Tower(from, to)))
            }
            Part::Move(_, made) => (Count::ONE, Some(Change::Move(*made))),
        };
        let caption = [format!("{} {}", say.item_mark(number), say.part(part, scene.names)), say.moves(&moves)];
        Some((board(scene, &scene.solution.position_at(part.steps().end())?, change), caption))
    };
    let start = (board(scene, scene.solution.start(), None), [say.caption_start(), String::new()]);
    let rows = (parts.len() + 1).div_ceil(COLUMNS);
    let cell = (WIDTH / COLUMNS as f32, (SIZE.1 - TOP) / rows as f32);
    let room = (cell.0 - 2.0 * MARGIN, cell.1 - 2.0 * LINE_HEIGHT - MARGIN);
    let mut groups = Vec::new();
    for (index, (board, caption)) in [start].into_iter().chain((1..).zip(&parts).filter_map(phase)).enumerate() {
        let (x, top) = (MARGIN + ((index % COLUMNS) as f32 + 0.5) * cell.0, TOP + (index / COLUMNS) as f32 * cell.1);
        groups.extend(board.fitted((x, top + room.1 / 2.0), room));
        let line = |(words, line): (String, f32)| text(words, (x, top + room.1 + line * LINE_HEIGHT), cell.0);
        groups.push(group(caption.into_iter().zip([0.6, 1.6]).map(line).collect()));
    }
    Ok(groups)
}
