//! Pictures of the recursion that fill a slide, in letters that can be read from the back of a room.

mod plan;
mod stack;
mod tree;

use super::Scene;
use super::board::{Board, Theme};
use super::shapes::{Colour, Drawing, Group, Pen, Point, Shape};
use crate::count::Count;
use crate::puzzle::{Move, Peg, Position};
use crate::solution::Method;
use crate::words::{Refusal, figure};

const SIZE: Point = (1280.0, 720.0);
const MARGIN: f32 = 20.0;

/// The width between the margins, and where the picture begins below the title.
const WIDTH: f32 = SIZE.0 - 2.0 * MARGIN;
const TOP: f32 = 90.0;

const TITLE_SIZE: f32 = 38.0;
const TEXT_SIZE: f32 = 30.0;

const THEME: Theme = Theme::ON_PAPER;

/// The inside of a call's box, and of one that is running.
const CALL_FILL: Colour = "#f1f3f5";
const RUNNING_FILL: Colour = "#ffe9e7";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Tree,
    Stack,
    Plan,
}

/// The view at the move with which the scene begins. At the start, the stack is that of the first move.
pub(super) fn slide(scene: &Scene, view: View) -> Result<Drawing, Refusal> {
    let (say, solution) = (scene.say, scene.solution);
    let root = solution.root().ok_or_else(|| say.slide_needs_moves())?;
    if solution.method() == Method::List {
        return Err(say.slide_needs_recursion().into());
    }
    let step = if view == View::Stack { scene.before.clone().max(Count::ONE) } else { scene.before.clone() };
    let made = solution.move_at(&step);
    let body = match view {
        View::Tree => tree::tree(scene, root, made.map(|_| &step))?,
        View::Stack => stack::stack(scene, &step),
        View::Plan => plan::plan(scene, &root)?,
    };
    let title = match made {
        Some(made) => say.move_of(figure(&step), figure(&solution.length().moves), say.a_move(made, scene.names)),
        None => say.title(scene.puzzle, scene.names),
    };
    let title = Shape::fitted_text(title, (SIZE.0 / 2.0, TOP / 2.0), WIDTH, TITLE_SIZE, THEME.ink);
    Ok(Drawing { size: SIZE, groups: [group(vec![Shape::paper(SIZE), title])].into_iter().chain(body).collect() })
}

/// What led to a position.
enum Change {
    Move(Move),
    Tower(Peg, Peg),
}

fn board(scene: &Scene, position: &Position, change: Option<Change>) -> Drawing {
    let board = Board::for_slide(position);
    let mark = change.map(|change| match change {
        Change::Move(made) => board.mark(made, position),
        Change::Tower(from, to) => group(vec![board.arrow(from, to)]),
    });
    let groups = [board.furniture(scene.names)].into_iter().chain(board.disks(position)).chain(mark);
    Drawing { size: board.size, groups: groups.collect() }
}

fn text(words: String, middle: Point, room: f32) -> Shape {
    Shape::fitted_text(words, middle, room, TEXT_SIZE, THEME.ink)
}

/// For the edge of a box, or a branch.
fn pen(is_running: bool) -> Pen {
    let (colour, width) = if is_running { (THEME.mark, 4.0) } else { (Theme::ANYWHERE.ink, 2.0) };
    Pen { colour, width, is_dashed: false }
}

fn call_box(middle: Point, size: Point, is_running: bool) -> Shape {
    let fill = if is_running { RUNNING_FILL } else { CALL_FILL };
    Shape::Slab { middle, size, radius: 6.0, fill: Some(fill), edge: Some(pen(is_running)) }
}

fn group(shapes: Vec<Shape>) -> Group {
    Group { origin: (0.0, 0.0), shapes }
}
