//! Shortest paths where no formula exists.
//!
//! A breadth-first [`flood`] that moves up to 64 positions per machine word answers most questions: two floods meet in
//! the middle, one fills a distance table, one counts the layers around a tower. A large flood has a [`guide`], made of
//! [`bound`]s: a [`balance`] between two positions, a [`deadline`] for a tower. [`many_pegs`] has two more searches,
//! and so has [`four_pegs`], for distances under rules.

mod atlas;
mod balance;
mod batch;
mod bound;
mod budget;
mod deadline;
mod flood;
mod four_pegs;
mod gauge;
mod guide;
mod keys;
mod many_pegs;
mod meeting;
mod nearest;
mod path;
mod places;
mod ring;
mod space;
mod stretch;
mod symmetry;
mod table;
mod tile;
mod tower;

pub(crate) use atlas::{Atlas, Way};
pub(crate) use budget::Resources;
pub use budget::{Progress, SearchError};
pub(crate) use gauge::Gauge;
pub(crate) use nearest::{distance, shortest_path};
pub(crate) use path::Engine;
pub(crate) use ring::{Compass, Ring};
pub(crate) use tower::{explore, tower_distance};
