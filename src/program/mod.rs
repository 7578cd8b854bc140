//! The textbook recursion as data, right or wrong: to step through, and to explain what a program printed.
//!
//! ```text
//! hanoi(n, source, spare, target):
//!     if n == 1: move source -> target, and return
//!     hanoi(n - 1, source, target, spare)
//!     move source -> target
//!     hanoi(n - 1, spare, source, target)
//! ```

#![allow(dead_code, missing_docs, unreachable_pub, unused_imports)]

mod execution;
mod model;

pub use execution::{Execution, Frame, Printed, Statement};
pub use model::{Action, BaseCase, Condition, MainCall, Operand, Print, Printing, Program, Recursion, Role, Size};
