//! The words that several parts share, in English and Simplified Chinese, and the values that front ends pass as text.
//!
//! Nothing from here to `app` touches a file, a terminal or the environment, and the language is always a value that
//! is passed. This module serves the project's own front ends, and may change in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

mod ambiguity;
mod calls;
pub mod document;
mod equal_disks;
mod errors;
mod foreign;
pub mod json_report;
mod lang;
pub mod named_puzzle;
mod numbers;
mod phrases;
mod play;
pub mod puzzle_text;
pub mod reading_options;
mod refusal;
mod text;
pub mod values;

pub(crate) use ambiguity::letters_as_codes;
pub(crate) use calls::running_calls;
pub use lang::Lang;
pub(crate) use lang::catalogue;
pub use numbers::{bytes, figure};
pub use phrases::{printable, quoted};
pub use refusal::Refusal;
pub use text::{Remedy, Text, Tone};
