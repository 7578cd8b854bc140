//! `tower_of_hanoi._native`: the engine, as the Python package beside it needs it. `_native.pyi` has its types.

#![forbid(unsafe_code)]

mod boards;
mod budget;
mod convert;
mod episode;
mod generating;
mod grading;
mod puzzle;
mod report;
mod row;
mod solution;
mod work;

use pyo3::prelude::*;

#[pymodule(gil_used = true)]
mod _native {
    use std::ffi::OsString;
    use std::io::{Write, stdout};

    use hanoi::Count;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::boards::Boards;
    use crate::convert::{Int, OrRaise};
    #[pymodule_export]
    use crate::episode::Episode;
    #[pymodule_export]
    use crate::generating::{generate, generate_towers};
    #[pymodule_export]
    use crate::grading::{grade, puzzle_fields, rewards};
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::solution::Solution;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and returns its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status = hanoi::cli::run(arguments);
            // Only a Rust program does this by itself as it ends.
            let _the_command_has_reported_any_failure = stdout().flush();
            status
        })
    }

    /// `int(digits)`, without Python's limit on their number.
    #[pyfunction]
    fn read_int(digits: &str) -> PyResult<Int> {
        digits.parse::<Count>().map(Int).or_raise()
    }
}
