//! Shortest paths where no formula exists.
//!
//! A breadth-first [`flood`] that moves up to 64 positions per machine word answers most questions: two floods meet in
//! the middle, one fills a distance table, one counts the layers around a tower. [`many_pegs`] has two more searches.

mod atlas;
mod budget;
mod flood;
mod many_pegs;
mod path;
mod ring;
mod space;
mod symmetry;
mod table;
mod tile;
mod tower;

pub(crate) use atlas::{Atlas, Way};
pub(crate) use budget::Resources;
pub use budget::{Progress, SearchError};
pub(crate) use path::{Engine, distance, shortest_path};
pub(crate) use ring::{Compass, Ring};
pub(crate) use tower::{explore, tower_distance};
