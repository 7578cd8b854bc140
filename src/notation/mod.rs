//! Text in and out: numbers, peg names, positions, rules, formats of moves.

mod blocks;
mod decode;
mod error;
pub(crate) mod format;
mod listing;
pub(crate) mod names;
mod number;
mod pddl;
mod position;
mod rules;
mod setup;
pub(crate) mod stacks;
mod step;
pub(crate) mod template;
pub(crate) mod text;

pub use blocks::{Block, Blocks};
pub use decode::TextReader;
#[cfg(feature = "cli")]
pub(crate) use decode::decode_line;
pub use error::ParseError;
pub use format::Format;
pub use listing::Listing;
pub use names::Names;
pub use pddl::Pddl;
pub(crate) use position::read_stacks;
#[cfg(feature = "present")]
pub(crate) use rules::NAMED_RULES;
pub use setup::Setup;
