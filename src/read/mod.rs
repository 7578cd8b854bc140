//! From anyone's text to moves.
//!
//! The [`scanner`] turns each line into tokens ([`lex`]), has a [`dialect`] find its moves and boards, and has
//! [`classify`] say what the line is. From the first lines of a [`stream`] a [`layout`] is settled, which says what the
//! pegs are called and which number is which, and the [`list`] then holds every line to it. A line that fits the
//! [`stencil`] of an earlier one is not lexed at all, nor is one that is in the [`memory`], and a very long list is
//! only held against a [`forecast`]. [`prose`] chooses which spans of a text are such a list.
//!
//! With a stated format, [`strict`] does it all alone.

mod action;
mod classify;
mod crash;
mod dialect;
mod forecast;
mod layout;
mod lex;
mod line;
mod list;
mod memory;
mod outcome;
mod positions;
mod prose;
mod rejection;
mod remarks;
mod scanner;
#[cfg(feature = "present")]
mod single;
mod spread;
mod stencil;
mod stream;
mod strict;
mod terms;
mod thresholds;
#[cfg(feature = "present")]
mod unjudged;
mod window;

#[cfg(feature = "present")]
pub(crate) use dialect::are_keys_of_move;
pub use outcome::{Ambiguity, Annotation, DiskSource, Reading, Skip};
pub(crate) use outcome::{Doubt, Flaw, Outcome, Player, ReadError, Steps, Stop, TossUp, Written};
#[cfg(feature = "present")]
pub(crate) use prose::closing_block;
pub(crate) use prose::{Candidate, Prose, Scope, SplitText, read_verbatim};
#[cfg(feature = "present")]
pub(crate) use single::read_move;
pub(crate) use stream::read_list;
pub(crate) use strict::read_strictly;
pub(crate) use terms::Terms;
pub(crate) use thresholds::FEWEST_MOVES_OF_OUTPUT;
#[cfg(feature = "present")]
pub(crate) use unjudged::read_unjudged;
