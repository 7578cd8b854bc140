//! The textbook recursion as data, right or wrong: to step through, and to explain what a program printed.
//!
//! ```text
//! hanoi(n, source, spare, target):
//!     if n == 1: move source -> target, and return
//!     hanoi(n - 1, source, target, spare)
//!     move source -> target
//!     hanoi(n - 1, spare, source, target)
//! ```

// Only the page steps through a program.
#![cfg_attr(not(feature = "student"), allow(dead_code, unused_imports))]

mod execution;
mod explanation;
mod mistakes;
mod model;

pub(crate) use execution::{Execution, Frame, Printed, Statement};
pub(crate) use explanation::Explanation;
pub(crate) use explanation::{LEAST_MOVES, Output, Seen, explain};
pub(crate) use mistakes::Mistake;
pub(crate) use model::{
    Action, BaseCase, Condition, MainCall, Operand, Print, Printing, Program, Recursion, Role, Size,
};
