//! Paints any area of a drawing on white.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};
use unicode_width::UnicodeWidthStr;

use super::Typeface;
use crate::picture::shapes::{BASELINE, Colour, DASH, Drawing, Group, Pen, Point, Shape, arrow_head};

/// How far along the sides of a corner a cubic curve's handles reach, for it to look like a quarter of a circle.
const CIRCLE_HANDLE: f32 = 0.5523;

/// More than any pen or arrow's head reaches beyond its shape's points.
const OVERHANG: f32 = 4.0;

/// A rectangle of pixels. Its right and bottom edges are not part of it.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: u32,
    pub(super) top: u32,
    pub(super) right: u32,
    pub(super) bottom: u32,
}

impl Area {
    pub(super) fn whole(drawing: &Drawing, scale: f32) -> Self {
        Self::between((0.0, 0.0), drawing.size, scale)
    }

    /// At least the pixels that a shape of the group touches.
    pub(super) fn of(shape: &Shape, Group { origin, .. }: &Group, scale: f32) -> Self {
        let (middle, size) = match shape {
            Shape::Slab { middle, size, .. } => (*middle, *size),
            Shape::Text { middle, size, words, .. } => (*middle, (size * 1.2 * words.width() as f32, size * 1.5)),
            Shape::Line { ends: [start, end], .. } => {
                ((start.0.midpoint(end.0), start.1.midpoint(end.1)), ((end.0 - start.0).abs(), (end.1 - start.1).abs()))
            }
            Shape::Arrow { points: [start, towards, tip], .. } => {
                (*towards, ((tip.0 - start.0).abs() + 20.0, 2.0 * (tip.1 - towards.1).abs() + 20.0))
            }
        };
        let corner = |side: f32| {
            (
                origin.0 + middle.0 + side * (size.0 / 2.0 + OVERHANG),
                origin.1 + middle.1 + side * (size.1 / 2.0 + OVERHANG),
            )
        };
        Self::between(corner(-1.0), corner(1.0), scale)
    }

    fn between((left, top): Point, (right, bottom): Point, scale: f32) -> Self {
        let ([left, top], [right, bottom]) =
            ([left, top].map(|edge| (edge * scale) as u32), [right, bottom].map(|edge| (edge * scale).ceil() as u32));
        Self { left, top, right, bottom }
    }

    pub(super) fn joined(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    /// What the two have in common, if anything.
    pub(super) fn within(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}

/// The error is a letter that no font has.
pub(super) fn paint(drawing: &Drawing, scale: f32, area: Area, typeface: &mut Typeface) -> Result<Pixmap, char> {
    let mut pixels = Pixmap::new(area.right - area.left, area.bottom - area.top).expect("no area is empty or vast");
    pixels.fill(Color::WHITE);
    let view = Transform::from_scale(scale, scale).post_translate(-(area.left as f32), -(area.top as f32));
    for group in &drawing.groups {
        let mut painter = Painter { pixels: &mut pixels, placing: view.pre_translate(group.origin.0, group.origin.1) };
        for shape in group.shapes.iter().filter(|shape| Area::of(shape, group, scale).within(area).is_some()) {
            painter.shape(shape, typeface)?;
        }
    }
    Ok(pixels)
}

struct Painter<'a> {
    pixels: &'a mut Pixmap,
    placing: Transform,
}

impl Painter<'_> {
    fn shape(&mut self, shape: &Shape, typeface: &mut Typeface) -> Result<(), char> {
        match shape {
            Shape::Slab { middle, size, radius, fill, edge } => {
                let Some(path) = slab(*middle, *size, *radius) else { return Ok(()) };
                fill.iter().for_each(|colour| self.fill(&path, colour, self.placing));
                edge.iter().for_each(|&pen| self.stroke(&path, pen));
            }
            Shape::Text { middle, size, colour, words } => {
                let glyphs = typeface.glyphs(words)?;
                let mut x = middle.0 - size * glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() / 2.0;
                for glyph in glyphs {
                    let placing = self.placing.pre_translate(x, middle.1 + BASELINE * size).pre_scale(*size, *size);
                    glyph.outline.iter().for_each(|outline| self.fill(outline, colour, placing));
                    x += size * glyph.advance;
                }
            }
            Shape::Line { ends, pen } => line(*ends).iter().for_each(|path| self.stroke(path, *pen)),
            Shape::Arrow { points, pen } => arrow(*points).iter().for_each(|path| self.stroke(path, *pen)),
        }
        Ok(())
    }

    fn fill(&mut self, path: &Path, colour: Colour, placing: Transform) {
        self.pixels.fill_path(path, &solid(colour), FillRule::Winding, placing, None);
    }

    fn stroke(&mut self, path: &Path, Pen { colour, width, is_dashed }: Pen) {
        let dash = is_dashed.then(|| StrokeDash::new(vec![DASH, DASH], 0.0)).flatten();
        let line_cap = if is_dashed { LineCap::Butt } else { LineCap::Round };
        let stroke = Stroke { width, dash, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixels.stroke_path(path, &solid(colour), &stroke, self.placing, None);
    }
}

fn solid(colour: Colour) -> Paint<'static> {
    let [_, red, green, blue] = u32::from_str_radix(&colour[1..], 16).unwrap_or(0).to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn slab(middle: Point, (width, height): Point, radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    // Clockwise from the top right: each corner's side of the middle, and the way in which the path comes to it.
    let corners =
        [((1.0, -1.0), (1.0, 0.0)), ((1.0, 1.0), (0.0, 1.0)), ((-1.0, 1.0), (-1.0, 0.0)), ((-1.0, -1.0), (0.0, -1.0))];
    path.move_to(middle.0, middle.1 - height / 2.0);
    for (side, (dx, dy)) in corners {
        let corner: Point = (middle.0 + side.0 * width / 2.0, middle.1 + side.1 * height / 2.0);
        let before = |distance: f32| (corner.0 - dx * distance, corner.1 - dy * distance);
        let after = |distance: f32| (corner.0 - dy * distance, corner.1 + dx * distance);
        let handle = radius * (1.0 - CIRCLE_HANDLE);
        let [start, first, second, end] = [before(radius), before(handle), after(handle), after(radius)];
        path.line_to(start.0, start.1);
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    path.close();
    path.finish()
}

fn line([start, end]: [Point; 2]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(start.0, start.1);
    path.line_to(end.0, end.1);
    path.finish()
}

fn arrow(points @ [start, towards, tip]: [Point; 3]) -> Option<Path> {
    let ([left, right], mut path) = (arrow_head(points), PathBuilder::new());
    path.move_to(start.0, start.1);
    path.quad_to(towards.0, towards.1, tip.0, tip.1);
    path.move_to(left.0, left.1);
    path.line_to(tip.0, tip.1);
    path.line_to(right.0, right.1);
    path.finish()
}
