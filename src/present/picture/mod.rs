//! Pictures of a solution: an SVG that plays by itself, and a page to step through.

mod board;
mod calls;
mod page;
mod scene;
mod svg;

pub use page::page;
pub use scene::Scene;
pub use svg::svg;
