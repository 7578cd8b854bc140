//! Reads moves as people print them.
//!
//! A line becomes tokens ([`lexer`], [`labels`]), and the tokens become drafts of moves ([`phrase`]). From the first
//! lines, [`inference`] settles a [`layout`], which says what the pegs are called and which number is which; [`inferred`] then holds every
//! line to it, mostly by the fast path of [`shape`]. With a stated format, [`strict`] does it all alone.

mod boards;
mod classify;
mod groups;
mod inference;
mod inferred;
mod labels;
mod layout;
mod lexer;
mod lines;
mod outcome;
mod phrase;
mod remarks;
mod shape;
mod strict;
mod token;
mod vocabulary;

pub(crate) use classify::{Classifier, LineKind};
pub(crate) use inferred::read_inferred;
pub(crate) use lines::count_breaks;
pub use outcome::{Ambiguity, DiskSource, Reading};
pub(crate) use outcome::{Outcome, ReadError, Stop, Written};
pub(crate) use strict::read_strictly;
