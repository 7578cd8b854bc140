//! Pictures of a solution: an SVG that plays by itself, and a page to step through.

mod board;
mod calls;
mod page;
mod scene;
mod svg;

pub(crate) use page::page;
pub(crate) use scene::Scene;
pub(crate) use svg::svg;
