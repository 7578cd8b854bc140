//! Shapes as pixels, for slides and handouts: PNG and GIF.

mod film;
mod paint;
mod typeface;

pub use film::gif;
use paint::{Area, paint};
pub use typeface::{FontFile, Typeface};

use super::board::Theme;
use super::ends::ends;
use super::shapes::Drawing;
use super::slides::{View, slide};
use super::{Scene, stills};
use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::words::{Lang, Refusal};

/// Pixels for each unit of a drawing. A board of three pegs then fills a projector's width.
const SHARP_SCALE: f32 = 3.0;

/// A larger PNG is drawn at a smaller scale. This many take 256 MB, and common viewers still open them.
const MOST_PIXELS: f32 = 64e6;

/// Below this the numbers on the disks cannot be read.
const LEAST_SCALE: f32 = 0.5;

/// The position with which the scene begins.
pub fn png(scene: &Scene, typeface: &mut Typeface) -> Result<Vec<u8>, Refusal> {
    encode(scene, &stills::still(scene, Theme::ON_PAPER), SHARP_SCALE, typeface)
}

pub fn png_sheet(scene: &Scene, typeface: &mut Typeface) -> Result<Vec<u8>, Refusal> {
    encode(scene, &stills::sheet(scene), SHARP_SCALE / 2.0, typeface)
}

/// 1920 by 1080 pixels.
pub fn png_slide(scene: &Scene, view: View, typeface: &mut Typeface) -> Result<Vec<u8>, Refusal> {
    encode(scene, &slide(scene, view)?, SHARP_SCALE / 2.0, typeface)
}

/// The puzzle's start beside its goal: the width in pixels, and their red, green, blue and alpha, row by row.
pub fn rgba_ends(
    puzzle: &Puzzle,
    names: &Names,
    typeface: &mut Typeface,
    say: Lang,
) -> Result<(u32, Vec<u8>), Refusal> {
    let drawing = ends(puzzle, names, Theme::ON_PAPER, say)?;
    let pixels = paint(&drawing, 1.0, Area::whole(&drawing, 1.0), typeface).map_err(|letter| say.no_font(letter))?;
    Ok((pixels.width(), pixels.take()))
}

fn encode(scene: &Scene, drawing: &Drawing, sharp: f32, typeface: &mut Typeface) -> Result<Vec<u8>, Refusal> {
    let scale = scale_within(drawing, sharp, MOST_PIXELS);
    if scale < LEAST_SCALE {
        return Err(scene.say.sheet_too_large().into());
    }
    let pixels =
        paint(drawing, scale, Area::whole(drawing, scale), typeface).map_err(|letter| scene.say.no_font(letter))?;
    Ok(pixels.encode_png().map_err(|error| error.to_string())?)
}

/// The scale, or a smaller one at which the drawing has no more than so many pixels.
fn scale_within(drawing: &Drawing, scale: f32, most_pixels: f32) -> f32 {
    (most_pixels / (drawing.size.0 * drawing.size.1)).sqrt().min(scale)
}
