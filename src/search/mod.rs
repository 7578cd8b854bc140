//! Shortest paths where no formula exists.
//!
//! One engine, a breadth-first [`flood`] that moves up to 64 positions per machine word, answers every question:
//! two floods meet in the middle, one fills a distance table, one counts the layers around a tower.

mod budget;
mod flood;
mod many_pegs;
mod path;
mod space;
mod symmetry;
mod table;
mod tile;
mod tower;

pub(crate) use budget::Resources;
pub use budget::{Progress, SearchError};
pub(crate) use path::{distance, shortest_path};
pub(crate) use table::{Table, Tables, fits_table};
pub(crate) use tower::{explore, tower_distance};
