//! Pictures of a solution: shapes, which become SVG or pixels; characters; and a page to step through.
//!
//! This module serves the project's own front ends, and may change in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

pub mod ascii;
mod board;
mod calls;
mod ends;
pub(crate) mod messages;
mod page;
pub mod palette;
#[cfg(feature = "pixels")]
pub mod pixels;
pub(crate) mod pseudocode;
mod scene;
mod shapes;
mod slides;
mod stills;
mod svg;
mod timing;
pub(crate) mod views;

pub use page::page;
pub use scene::Scene;
pub use slides::View;
#[cfg(feature = "student")]
pub(crate) use svg::svg_position;
pub use svg::{svg, svg_ends, svg_sheet, svg_slide};

use crate::puzzle::Puzzle;
use crate::words::{Lang, Refusal};

const MOST_DISKS: u64 = 128;
const MOST_PEGS: usize = 32;

/// Refuses a puzzle that is too large for any picture.
pub fn admit(puzzle: &Puzzle, say: Lang) -> Result<(), Refusal> {
    let fits = puzzle.disks() <= MOST_DISKS && puzzle.pegs() <= MOST_PEGS;
    if fits { Ok(()) } else { Err(say.picture_too_large(MOST_DISKS, MOST_PEGS).into()) }
}
