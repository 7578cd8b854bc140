//! Pictures of a solution: shapes, which become SVG or pixels, and a page to step through.

mod board;
mod calls;
mod page;
#[cfg(feature = "pixels")]
pub mod pixels;
mod scene;
mod shapes;
mod stills;
mod svg;
mod timing;

pub use page::page;
pub use scene::Scene;
pub use svg::{svg, svg_sheet};
