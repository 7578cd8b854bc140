//! The calls that are running at a move, beside the board after it.

use unicode_width::UnicodeWidthStr;

use super::{Change, MARGIN, SIZE, TOP, WIDTH, board, call_box, group, text};
use crate::count::Count;
use crate::picture::Scene;
use crate::picture::shapes::{Group, Shape};
use crate::words::running_calls;

const BOARD_WIDTH: f32 = 440.0;

/// The table's left edge.
const LEFT: f32 = MARGIN + BOARD_WIDTH + MARGIN;
const TABLE_WIDTH: f32 = SIZE.0 - MARGIN - LEFT;
const ROW_HEIGHT: f32 = 58.0;

/// Of a deeper stack, the calls after the outermost few are left out.
const MOST_ROWS: usize = 8;
const OUTER_ROWS: usize = 3;

pub(super) fn stack(scene: &Scene, step: &Count) -> Vec<Group> {
    let (say, solution) = (scene.say, scene.solution);
    let calls = running_calls(solution, step, scene.names, say);
    let depth = calls.len();
    let mut rows: Vec<_> = calls.into_iter().map(|cells| Some(cells.map(|cell| cell.words))).collect();
    if depth > MOST_ROWS {
        rows.splice(OUTER_ROWS..=OUTER_ROWS + depth - MOST_ROWS, [None]);
    }
    let (x, middle) = (LEFT + TABLE_WIDTH / 2.0, TOP.midpoint(SIZE.1 - ROW_HEIGHT));
    let y = |row: usize| middle + (row as f32 - rows.len() as f32 / 2.0) * ROW_HEIGHT;
    let mut shapes = vec![text(say.stack_idea(), (SIZE.0 / 2.0, SIZE.1 - ROW_HEIGHT / 2.0 - 6.0), WIDTH)];
    let head = say.stack_columns();
    let widths = column_widths(rows.iter().flatten().chain([&head]));
    shapes.extend(cells(head, widths, y(0)));
    for (row, call) in (1..).zip(&rows) {
        match call {
            Some(call) => {
                shapes.push(call_box((x, y(row)), (TABLE_WIDTH, ROW_HEIGHT - 8.0), row == rows.len()));
                shapes.extend(cells(call.clone(), widths, y(row)));
            }
            None => shapes.push(text(say.calls_left_out(depth - MOST_ROWS + 1), (x, y(row)), TABLE_WIDTH)),
        }
    }
    let after = solution.position_at(step).map(|after| board(scene, &after, solution.move_at(step).map(Change::Move)));
    let room = (BOARD_WIDTH, SIZE.1 - TOP - 2.0 * ROW_HEIGHT);
    let after = after.into_iter().flat_map(|after| after.fitted((MARGIN + BOARD_WIDTH / 2.0, middle), room));
    after.chain([group(shapes)]).collect()
}

/// Each column's share of the table is that of its longest words, and a letter's gap.
fn column_widths<'a>(rows: impl Iterator<Item = &'a [String; 5]>) -> [f32; 5] {
    let letters =
        rows.fold([0; 5], |most, row| std::array::from_fn(|column| most[column].max(row[column].width() + 1)));
    letters.map(|column| TABLE_WIDTH * column as f32 / letters.iter().sum::<usize>() as f32)
}

fn cells(row: [String; 5], widths: [f32; 5], y: f32) -> impl Iterator<Item = Shape> {
    row.into_iter().zip(widths).scan(LEFT, move |left, (words, width)| {
        *left += width;
        Some(text(words, (*left - width / 2.0, y), width))
    })
}
