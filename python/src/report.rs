//! A report as the dict that `json.loads` would make of it, which would take a quarter of the time of `grade`.

use hanoi::words::json_report::{JsonError, JsonList, JsonReading, JsonReport};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// A struct as a dict, with some of its fields converted. Every field must be named, or this does not compile.
macro_rules! dict_of {
    ($py:ident, $value:expr, $type:ident { $($field:ident $(=> $convert:ident)?),* $(; without $other:ident)? }) => {{
        let ($type { $($field,)* $($other: _)? }, dict) = ($value, PyDict::new($py));
        $(
            $(let $field = $convert($py, $field)?;)?
            dict.set_item(intern!($py, key(stringify!($field))), $field)?;
        )*
        Ok(dict)
    }};
}

/// The name of a field, less the `r#` before a keyword.
const fn key(field: &str) -> &str {
    if matches!(field.as_bytes(), [b'r', b'#', ..]) { field.split_at(2).1 } else { field }
}

pub fn report_dict<'py>(py: Python<'py>, mut report: JsonReport) -> PyResult<Bound<'py, PyDict>> {
    let lists = report.lists.take();
    let dict: PyResult<Bound<PyDict>> = dict_of!(py, report, JsonReport {
        verdict, legal_moves, optimal_moves, shortest, proof, distance_left, cost, least_cost, error => error_dict,
        position, notes, reading => reading_dict, score, goal_reached_at, causes, wrong_state_at, stop_reason,
        output_tokens, refused; without lists
    });
    let dict = dict?;
    if let Some(lists) = lists {
        dict.set_item(intern!(py, "lists"), list_dicts(py, lists)?)?;
    }
    Ok(dict)
}

fn list_dicts(py: Python<'_>, lists: Vec<JsonList>) -> PyResult<Vec<Bound<'_, PyDict>>> {
    let dict = |list| dict_of!(py, list, JsonList { offset, lines, in_thinking, verdict, legal_moves });
    lists.into_iter().map(dict).collect()
}

fn error_dict<'py>(py: Python<'py>, error: Option<JsonError>) -> PyResult<Option<Bound<'py, PyDict>>> {
    error.map(|error| dict_of!(py, error, JsonError { r#move, line, text, kind })).transpose()
}

fn reading_dict<'py>(py: Python<'py>, reading: JsonReading) -> PyResult<Bound<'py, PyDict>> {
    dict_of!(py, reading, JsonReading { pegs, disk, skipped_lines, lines })
}
