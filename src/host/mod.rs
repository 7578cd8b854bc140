//! The machine's memory and cores, as the command and the Python package share them out.
//!
//! This module serves the project's own front ends, and may change in any version.

pub mod big_integers;
pub mod memory;
pub mod schedule;

/// The most threads that can be asked for.
pub const MOST_THREADS: u64 = 1024;
