//! Rows in, and out their reports or only their scores, from the command's grader on every core.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, PoisonError};
use std::{iter, mem, thread};

use hanoi::cli::embedding::{default_memory, grading_memory};
use hanoi::present::Refusal;
use hanoi::present::grading::{Grader, PUZZLE_FIELDS};
use hanoi::present::report::JsonReport;
use hanoi::{Report, Setup, Solver};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Options, SAY};
use crate::row::{Row, RowWriter};
use crate::work::{self, Worker};

/// A thread takes so many rows at a time. Fewer would share the work more evenly, and wake Python more often.
const RUN_ROWS: usize = 64;

type Finding = Result<Report, Refusal>;

/// How to grade, besides the options for what a row leaves out of its puzzle.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Marking {
    disks: Option<String>,
    response: String,
    answer_only: bool,
    largest_first: bool,
}

#[pyfunction]
pub fn puzzle_fields() -> Vec<&'static str> {
    PUZZLE_FIELDS.to_vec()
}

/// Calls `take` for each run of rows, in any order, with the index of its first and an array in JSON: for each row its
/// report, or a text that says why it has none. So Python makes its objects while later rows are being graded.
#[pyfunction]
pub fn findings<'py>(
    rows: Vec<Bound<'py, PyDict>>,
    encode: &Bound<'py, PyAny>,
    marking: Marking,
    options: Options,
    take: &Bound<'py, PyAny>,
) -> PyResult<()> {
    let writer = RowWriter::new(encode, &marking.response);
    let rows = rows.iter().map(|row| writer.row(row)).collect::<PyResult<_>>()?;
    let as_json = |finding: Finding| match finding {
        Ok(report) => JsonReport::new(&report).to_json(),
        Err(refusal) => serde_json::Value::from(refusal.describe(SAY).to_string()).to_string(),
    };
    judge_all(encode.py(), grader(marking, options.setup()?), rows, as_json, |(first, findings)| {
        take.call1((first, format!("[{}]", findings.join(",")))).map(drop)
    })
}

/// The score of each row's `<answer>` block, which is 0 if that cannot be read. Only a wrong puzzle raises.
#[pyfunction]
pub fn scores<'py>(rows: Vec<Bound<'py, PyDict>>, encode: &Bound<'py, PyAny>, response: &str) -> PyResult<Vec<f64>> {
    let (py, writer) = (encode.py(), RowWriter::new(encode, response));
    let scores = try_scores(py, response, rows.iter().map(|row| writer.row(row)).collect::<PyResult<_>>()?)?;
    // If a row fails even with no answer, the fault is not the model's.
    let failed = rows.iter().zip(&scores).filter(|(_, score)| score.is_err());
    let unanswered = failed.map(|(row, _)| writer.unanswered(row)).collect::<PyResult<_>>()?;
    match try_scores(py, response, unanswered)?.into_iter().find_map(Result::err) {
        Some(refusal) => Err(PyValueError::new_err(refusal.describe(SAY).words)),
        None => Ok(scores.into_iter().map(|score| score.unwrap_or(0.0)).collect()),
    }
}

fn try_scores(py: Python<'_>, response: &str, rows: Vec<Row>) -> PyResult<Vec<Result<f64, Refusal>>> {
    let marking = Marking { disks: None, response: response.into(), answer_only: true, largest_first: false };
    let (score, mut runs) = (|finding: Finding| finding.map(|report| report.score()), Vec::new());
    judge_all(py, grader(marking, Setup::default()), rows, score, |run| {
        runs.push(run);
        Ok(())
    })?;
    runs.sort_by_key(|(first, _)| *first);
    Ok(runs.into_iter().flat_map(|(_, scores)| scores).collect())
}

/// A grader that has yet to be lent a solver.
fn grader(marking: Marking, setup: Setup) -> Grader {
    Grader {
        solver: Solver::new(),
        setup,
        disks: marking.disks,
        response_field: marking.response,
        is_largest_first: marking.largest_first,
        is_answer_only: marking.answer_only,
    }
}

/// As in the command, a defect that one row finds costs only that row.
fn finding(grader: &Grader, Row { line, prose }: Row) -> Finding {
    catch_unwind(AssertUnwindSafe(|| grader.report(&line, prose))).map_err(|_| String::from("an internal error"))?
}

/// Hands `take` what `keep` makes of each run of rows, with the index of its first.
fn judge_all<T: Send + 'static>(
    py: Python<'_>,
    mut grader: Grader,
    rows: Vec<Row>,
    keep: fn(Finding) -> T,
    take: impl FnMut((usize, Vec<T>)) -> PyResult<()>,
) -> PyResult<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let job = move |worker: &mut Worker, sender: Sender<_>| {
        let (is_wanted, threads) = (worker.is_wanted(), worker.cores.min(rows.len().div_ceil(RUN_ROWS)));
        grader.solver = mem::take(&mut worker.solver).with_memory(grading_memory(worker.cores));
        let runs = Mutex::new(in_runs(rows));
        let next_run = || runs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let grade_runs = || {
            while let Some((first, run)) = next_run() {
                let kept = run.into_iter().take_while(|_| is_wanted()).map(|row| keep(finding(&grader, row)));
                let _nobody_may_be_waiting = sender.send((first, kept.collect()));
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                let _fewer_threads_will_do = thread::Builder::new().spawn_scoped(scope, grade_runs);
            }
            grade_runs();
        });
        worker.solver = grader.solver.with_memory(default_memory());
    };
    work::stream(py, job, take)
}

fn in_runs(rows: Vec<Row>) -> impl Iterator<Item = (usize, Vec<Row>)> {
    let mut rows = rows.into_iter();
    let runs = iter::repeat_with(move || rows.by_ref().take(RUN_ROWS).collect::<Vec<_>>());
    (0..).step_by(RUN_ROWS).zip(runs.take_while(|run| !run.is_empty()))
}
