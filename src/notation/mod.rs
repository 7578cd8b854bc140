//! Text in and out: numbers, peg names, positions, rules, formats of moves.

mod blocks;
mod decode;
mod error;
mod format;
mod listing;
mod names;
mod number;
mod position;
mod read;
mod rules;
mod setup;
mod step;
mod template;
mod text;

pub use blocks::{Block, Blocks};
pub use decode::TextReader;
pub use error::ParseError;
pub use format::Format;
pub use listing::Listing;
pub use names::Names;
pub use read::{Ambiguity, DiskSource, Reading};
pub(crate) use read::{
    Classifier, LineKind, Outcome, ReadError, Stop, Written, count_breaks, read_inferred, read_strictly,
};
pub use setup::Setup;
