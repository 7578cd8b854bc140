//! Seeded puzzles, as the command's lines of JSON.

use hanoi::GenerateError;
use hanoi::lab::generating::{read_count, read_distance, read_set, read_split, read_split_by, rows, towers};
use hanoi::words::Refusal;
use pyo3::prelude::*;

use crate::budget::Budget;
use crate::convert::{Options, OrRaise, SAY, language};
use crate::work;

/// What is asked for besides the puzzle's options, as it would be typed.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request {
    disks: String,
    count: String,
    seed: u64,
    distance: Option<String>,
    split: Option<String>,
    split_by: String,
    lang: String,
    /// Whether all that there are will do, if they are fewer than the count.
    takes_fewer: bool,
}

#[pyfunction]
pub fn generate(py: Python<'_>, request: Request, options: Options, budget: Budget) -> PyResult<Vec<String>> {
    let (mut set, names) = read_set(&request.disks, &options.setup()?, budget.memory.is_some()).or_raise()?;
    set.count = read_count(&request.count).or_raise()?;
    set.seed = request.seed;
    set.distance = request.distance.map(|text| read_distance(&text, SAY)).transpose().or_raise()?;
    set.split = request.split.map(|text| read_split(&text, SAY)).transpose().or_raise()?;
    set.split_by = read_split_by(&request.split_by, SAY).or_raise()?;
    let language = language(&request.lang)?;
    work::run(py, budget, false, move |worker| {
        let is_wanted = worker.is_wanted();
        let drawn = match rows(&worker.solver, &set, &names, language) {
            Err(Refusal::Generate(GenerateError::TooFew { found: found @ 1.., .. })) if request.takes_fewer => {
                set.count = found;
                rows(&worker.solver, &set, &names, language)
            }
            drawn => drawn,
        };
        drawn?.take_while(|_| is_wanted()).map(|row| Ok(row?.to_json())).collect()
    })
}

/// `sizes` is `N` or `A..B`.
#[pyfunction]
pub fn generate_towers(
    py: Python<'_>,
    sizes: String,
    lang: &str,
    options: Options,
    budget: Budget,
) -> PyResult<Vec<String>> {
    let (setup, language) = (options.setup()?, language(lang)?);
    work::run(py, budget, false, move |worker| {
        let is_wanted = worker.is_wanted();
        let rows = towers(&worker.solver, &sizes, &setup, language, SAY)?;
        rows.take_while(|_| is_wanted()).map(|row| Ok(row?.to_json())).collect()
    })
}
