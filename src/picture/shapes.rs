//! A picture as shapes, which become SVG or pixels.

use unicode_width::UnicodeWidthStr;

pub(super) type Point = (f32, f32);

/// Red, green and blue, as `#rrggbb`.
pub(super) type Colour = &'static str;

pub(super) const WHITE: Colour = "#ffffff";
pub(super) const BLACK: Colour = "#000000";

/// How far a text's baseline lies below its middle, as a share of its size.
pub(super) const BASELINE: f32 = 0.35;

/// A generous width for a digit or a Latin letter, as a share of its size.
const LETTER_WIDTH: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    /// A box with round corners.
    Slab {
        middle: Point,
        size: Point,
        radius: f32,
        fill: Option<Colour>,
        edge: Option<Pen>,
    },
    /// One line of text, centred on a point.
    Text {
        middle: Point,
        size: f32,
        colour: Colour,
        words: String,
    },
    /// A curve that is drawn towards its middle point, and ends in an arrow's head.
    Arrow {
        points: [Point; 3],
        pen: Pen,
    },
    Line {
        ends: [Point; 2],
        pen: Pen,
    },
}

impl Shape {
    /// A text in letters of this size, or smaller ones if it would be wider than the room.
    pub(super) fn fitted_text(words: String, middle: Point, room: f32, size: f32, colour: Colour) -> Self {
        let size = (room / (LETTER_WIDTH * words.width().max(1) as f32)).min(size);
        Self::Text { middle, size, colour, words }
    }

    /// A white sheet of this size.
    pub(super) fn paper(size: Point) -> Self {
        Self::Slab { middle: (size.0 / 2.0, size.1 / 2.0), size, radius: 0.0, fill: Some(WHITE), edge: None }
    }

    fn scaled(self, scale: f32) -> Self {
        let point = |(x, y): Point| (x * scale, y * scale);
        let thick = |pen: Pen| Pen { width: pen.width * scale, ..pen };
        match self {
            Self::Slab { middle, size, radius, fill, edge } => Self::Slab {
                middle: point(middle),
                size: point(size),
                radius: radius * scale,
                fill,
                edge: edge.map(thick),
            },
            Self::Text { middle, size, colour, words } => {
                Self::Text { middle: point(middle), size: size * scale, colour, words }
            }
            Self::Arrow { points, pen } => Self::Arrow { points: points.map(point), pen },
            Self::Line { ends, pen } => Self::Line { ends: ends.map(point), pen: thick(pen) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub(super) colour: Colour,
    pub(super) width: f32,
    pub(super) is_dashed: bool,
}

/// The length of a dash, and of the gap after it.
pub(super) const DASH: f32 = 4.0;

/// Shapes that are placed together.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Group {
    pub(super) origin: Point,
    pub(super) shapes: Vec<Shape>,
}

/// Later groups lie on earlier ones.
#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub(super) size: Point,
    pub(super) groups: Vec<Group>,
}

impl Drawing {
    /// Its groups, made as large as fits the room around this middle.
    pub(super) fn fitted(self, middle: Point, room: Point) -> impl Iterator<Item = Group> {
        let Self { size, groups } = self;
        let scale = (room.0 / size.0).min(room.1 / size.1);
        groups.into_iter().map(move |Group { origin, shapes }| Group {
            origin: (middle.0 + (origin.0 - size.0 / 2.0) * scale, middle.1 + (origin.1 - size.1 / 2.0) * scale),
            shapes: shapes.into_iter().map(|shape| shape.scaled(scale)).collect(),
        })
    }
}

/// The two ends of the head of an arrow along these points.
pub(super) fn arrow_head([_, towards, tip]: [Point; 3]) -> [Point; 2] {
    const LENGTH: f32 = 10.0;
    const SPREAD: f32 = 0.5;
    let back = (towards.1 - tip.1).atan2(towards.0 - tip.0);
    [back - SPREAD, back + SPREAD].map(|angle| (tip.0 + LENGTH * angle.cos(), tip.1 + LENGTH * angle.sin()))
}
