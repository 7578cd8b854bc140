//! The recursion tree, laid out as on the page: a slot for each leaf in the order of time, and each call over its parts.

use unicode_width::UnicodeWidthStr;

use super::{MARGIN, SIZE, TEXT_SIZE, THEME, TOP, WIDTH, call_box, group, pen, text};
use crate::count::Count;
use crate::picture::shapes::{BLACK, Group, Point, Shape, WHITE};
use crate::picture::views::{CallView, is_tree_whole};
use crate::picture::{Scene, palette};
use crate::solution::{Call, Part};
use crate::words::Refusal;

/// Beyond these the letters would be too small, so deeper calls stay folded.
const MOST_LEAVES: usize = 15;
const MOST_LEVELS: usize = 6;

const LEGEND_HEIGHT: f32 = 56.0;
const NOTE_HEIGHT: f32 = 34.0;
const LETTER_ROOM: f32 = 24.0;
const LARGEST_NODE: Point = (150.0, 80.0);

/// Longer step numbers are left out.
const LONGEST_NOTE: usize = 7;

struct Node<'a> {
    part: Part<'a>,
    is_running: bool,
    /// None for a move, or a call that is folded.
    children: Vec<Self>,
}

impl<'a> Node<'a> {
    /// Unfolds so many levels, its own included, of the calls that `opens` picks by whether they are running.
    fn new(part: Part<'a>, levels: usize, step: Option<&Count>, opens: &dyn Fn(bool) -> bool) -> Self {
        let is_running = step.is_some_and(|step| part.steps().contains(&step));
        let parts = match &part {
            Part::Call(call) if levels > 1 && opens(is_running) => call.parts(),
            _ => Vec::new(),
        };
        let children = parts.into_iter().map(|part| Self::new(part, levels - 1, step, opens)).collect();
        Self { part, is_running, children }
    }

    fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    fn levels(&self) -> usize {
        1 + self.children.iter().map(Self::levels).max().unwrap_or(0)
    }
}

/// With a step, the calls that lead to it are marked, and of a large tree only those are unfolded.
pub(super) fn tree(scene: &Scene, root: Call, step: Option<&Count>) -> Result<Vec<Group>, Refusal> {
    let opens = |is_running| is_running || step.is_none() || is_tree_whole(scene.solution);
    let trees = (2..=MOST_LEVELS).map(|levels| Node::new(Part::Call(root.clone()), levels, step, &opens));
    let tree = trees.take_while(|tree| tree.leaves() <= MOST_LEAVES).last();
    let tree = tree.ok_or_else(|| scene.say.slide_too_full(root.parts().len(), MOST_LEAVES))?;
    let slot = (WIDTH / tree.leaves() as f32, (SIZE.1 - TOP - LEGEND_HEIGHT - NOTE_HEIGHT) / tree.levels() as f32);
    let size = ((slot.0 - 6.0).min(LARGEST_NODE.0), (slot.1 - 24.0).min(LARGEST_NODE.1));
    let mut painter = Painter { scene, slot, size, leaves: 0, shapes: Vec::new() };
    painter.node(&tree, 0);
    painter.shapes.push(text(scene.say.tree_legend(), (SIZE.0 / 2.0, SIZE.1 - LEGEND_HEIGHT / 2.0 - 4.0), WIDTH));
    Ok(vec![group(painter.shapes)])
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    /// The room of a leaf in a level, and the size of a node.
    slot: Point,
    size: Point,
    /// The leaves drawn so far.
    leaves: usize,
    shapes: Vec<Shape>,
}

impl Painter<'_> {
    /// Draws a node and all below it, and returns its middle.
    fn node(&mut self, node: &Node, level: usize) -> Point {
        let below: Vec<Point> = node.children.iter().map(|child| self.node(child, level + 1)).collect();
        let (y, half) = (TOP + (level as f32 + 0.5) * self.slot.1, self.size.1 / 2.0);
        let x = match below.first().zip(below.last()) {
            Some((first, last)) => first.0.midpoint(last.0),
            None => self.leaf(&node.part, y + half),
        };
        let room = self.size.0 + below.first().map_or(0.0, |first| 2.0 * (x - first.0).max(0.0));
        let branch = |(child, end): (&Node, Point)| Shape::Line {
            ends: [(x, y + half), (end.0, end.1 - half)],
            pen: pen(child.is_running),
        };
        self.shapes.extend(node.children.iter().zip(below).map(branch));
        self.face(node, (x, y), room);
        (x, y)
    }

    /// Takes the next slot, writes the leaf's steps under it, and returns its place from the left.
    fn leaf(&mut self, part: &Part, bottom: f32) -> f32 {
        let x = MARGIN + (self.leaves as f32 + 0.5) * self.slot.0;
        self.leaves += 1;
        let (first, last) = part.steps().into_inner();
        let note = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let note = if note.len() <= LONGEST_NOTE { note } else { "…".into() };
        self.shapes.push(text(note, (x, bottom + NOTE_HEIGHT / 2.0 + 3.0), self.slot.0));
        x
    }

    /// A call with long words is made wider, within the room over its parts.
    fn face(&mut self, &Node { ref part, is_running, .. }: &Node, middle: Point, room: f32) {
        let (Scene { names, say, .. }, mut size) = (self.scene, self.size);
        let (slab, ink, lines) = match part {
            Part::Call(call) => {
                let lines = CallView::new(call, names, *say).brief;
                let letters = lines.iter().map(|line| line.width()).max().unwrap_or(0);
                size.0 = (letters as f32 * LETTER_ROOM).clamp(size.0, room);
                (call_box(middle, size, is_running), THEME.ink, lines)
            }
            Part::Move(_, made) => {
                let (colour, edge) = (palette::Colour::of(made.disk), is_running.then(|| pen(true)));
                let slab = Shape::Slab { middle, size, radius: size.0.min(size.1) / 3.0, fill: Some(colour.hex), edge };
                let lines = [made.disk.to_string(), format!("{}→{}", &names[made.from], &names[made.to])];
                (slab, if colour.is_dark { WHITE } else { BLACK }, lines)
            }
        };
        let line = |(words, side): (String, f32)| {
            let middle = (middle.0, middle.1 + side * 0.21 * size.1);
            Shape::fitted_text(words, middle, 0.76 * size.0, TEXT_SIZE.min(0.42 * size.1), ink)
        };
        self.shapes.extend([slab].into_iter().chain(lines.into_iter().zip([-1.0, 1.0]).map(line)));
    }
}
