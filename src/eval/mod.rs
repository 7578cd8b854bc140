//! A text in C, C++, Java or Python, checked and run without a compiler. It knows nothing of towers.
//!
//! Nothing here touches a file, a process or a clock. This module serves the project's own front ends, and may change
//! in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

mod code;
pub(crate) mod dialect;
mod ending;
pub mod files;
pub(crate) mod form;
mod language;
pub(crate) mod likeness;
pub mod limits;
mod machine;
pub(crate) mod names;
pub(crate) mod syntax;
mod value;
pub(crate) mod walk;

pub use code::Code;
pub use ending::{Cause, Ending, Mistake, Resource};
pub use language::Language;
pub use machine::{Call, Datum, Deed, Effect, Execution, Journal, Machine, Step, StepKind, Trace, TracedCall};
pub use syntax::Debris;
