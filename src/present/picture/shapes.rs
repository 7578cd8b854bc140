//! A picture as shapes, which become SVG or pixels.

pub(super) type Point = (f32, f32);

/// Red, green and blue, as `#rrggbb`.
pub(super) type Colour = &'static str;

pub(super) const WHITE: Colour = "#ffffff";
pub(super) const BLACK: Colour = "#000000";

/// How far a text's baseline lies below its middle, as a share of its size.
pub(super) const BASELINE: f32 = 0.35;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    /// A box with round corners.
    Slab { middle: Point, size: Point, radius: f32, fill: Option<Colour>, edge: Option<Pen> },
    /// One line of text, centred on a point.
    Text { middle: Point, size: f32, colour: Colour, words: String },
    /// A curve that is drawn towards its middle point, and ends in an arrow's head.
    Arrow { points: [Point; 3], pen: Pen },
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

/// The two ends of the head of an arrow along these points.
pub(super) fn arrow_head([_, towards, tip]: [Point; 3]) -> [Point; 2] {
    const LENGTH: f32 = 10.0;
    const SPREAD: f32 = 0.5;
    let back = (towards.1 - tip.1).atan2(towards.0 - tip.0);
    [back - SPREAD, back + SPREAD].map(|angle| (tip.0 + LENGTH * angle.cos(), tip.1 + LENGTH * angle.sin()))
}
