//! From anyone's text to moves.
//!
//! The [`scanner`] turns each line into tokens ([`lex`]) and has a [`dialect`] find its moves and boards. From the
//! first lines a [`layout`] is settled, which says what the pegs are called and which number is which, and the
//! [`list`] then holds every line to it. The lines come from a [`stream`], or are those that [`prose`] chose as the
//! answer. A line that fits the [`stencil`] of an earlier one is not lexed at all.
//!
//! With a stated format, [`strict`] does it all alone.

mod action;
mod crash;
mod dialect;
mod layout;
mod lex;
mod line;
mod list;
mod outcome;
mod positions;
mod prose;
mod remarks;
mod scanner;
#[cfg(feature = "present")]
mod single;
mod spread;
mod stencil;
mod stream;
mod strict;
mod terms;
mod window;

pub use outcome::{Ambiguity, DiskSource, Reading};
pub(crate) use outcome::{Doubt, Flaw, Outcome, Player, ReadError, Steps, Stop, Written};
pub(crate) use prose::{Scope, read_answer};
#[cfg(feature = "present")]
pub(crate) use single::read_move;
pub(crate) use stream::read_list;
pub(crate) use strict::read_strictly;
pub(crate) use terms::Terms;
