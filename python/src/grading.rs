//! Rows in, and out their reports or only their scores, from the command's grader on every core.

use std::mem;
use std::sync::mpsc::{self, Sender};

use hanoi::host::{memory, schedule};
use hanoi::lab::grading::{Grader, Heed, PUZZLE_FIELDS};
use hanoi::lab::training::rewards::Reward;
use hanoi::words::Refusal;
use hanoi::words::json_report::JsonReport;
use hanoi::words::reading_options::ReadingOptions;
use hanoi::{CheckError, Report, Setup};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyList, PyString};

use crate::budget::Budget;
use crate::convert::{Options, OrRaise, Reading, SAY};
use crate::report::report_dict;
use crate::row::{Row, RowWriter, Run};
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
    reading: Reading,
    all_turns: bool,
    retries: Option<u64>,
}

#[pyfunction]
pub fn puzzle_fields() -> Vec<&'static str> {
    PUZZLE_FIELDS.to_vec()
}

/// Makes the rows what the command would print. Python's objects are made while later rows are being graded.
#[pyfunction]
pub fn grade<'py>(
    rows: Vec<Bound<'py, PyDict>>,
    encode: &Bound<'py, PyAny>,
    marking: Marking,
    options: Options,
    budget: Budget,
) -> PyResult<()> {
    let (writer, response) = (RowWriter::new(encode, &marking.response), PyString::new(encode.py(), &marking.response));
    let mut waiting = rows.iter();
    let take = |run: Vec<Finding>| {
        run.iter().zip(waiting.by_ref()).try_for_each(|(finding, row)| enter(finding, row, &response))
    };
    let grader = grader(marking, options.setup()?)?;
    judge_all(encode.py(), budget, grader, rows.len(), |place, run| writer.write(&rows[place], run), report, take)
}

/// Gives a row its finding, and takes away its answer and any NaN.
fn enter<'py>(finding: &Finding, row: &Bound<'py, PyDict>, response: &Bound<'py, PyString>) -> PyResult<()> {
    let py = row.py();
    let (report_field, error_field) = (intern!(py, "report"), intern!(py, "grade_error"));
    for field in [response, report_field, error_field] {
        if row.contains(field)? {
            row.del_item(field)?;
        }
    }
    let is_no_number = |value: &Bound<PyAny>| value.cast::<PyFloat>().is_ok_and(|float| !float.value().is_finite());
    for (field, _) in row.iter().filter(|(_, value)| is_no_number(value)).collect::<Vec<_>>() {
        row.set_item(field, py.None())?;
    }
    match finding {
        Ok(report) => row.set_item(report_field, report_dict(py, JsonReport::new(report))?),
        Err(refusal) => row.set_item(error_field, refusal.describe(SAY).to_string()),
    }
}

/// The strict reward of this name for each completion, or for `"score"` the score of its `<answer>` block, which is 0
/// if that cannot be read. Only a wrong puzzle or an unknown shape raises.
#[pyfunction]
pub fn rewards<'py>(
    name: &str,
    completions: &Bound<'py, PyList>,
    columns: &Bound<'py, PyDict>,
    encode: &Bound<'py, PyAny>,
    budget: Budget,
) -> PyResult<Vec<f64>> {
    let strict = match name {
        "score" => None,
        "well_formed" => Some(Reward::WellFormed),
        "legal" => Some(Reward::Legal),
        "progress" => Some(Reward::Progress),
        "solved" => Some(Reward::Solved),
        _ => return Err(PyValueError::new_err(format!("there is no reward {name}."))),
    };
    let earned = move |grader: &Grader, row: &Row| match strict {
        Some(reward) => reward.earned_in(grader, row.line, row.prose),
        None => match report(grader, row) {
            // Only the model's own words can make a list ambiguous.
            Err(Refusal::Check(CheckError::Ambiguous { .. } | CheckError::NamesNeeded { .. })) => Ok(0.0),
            report => report.map(|report| report.score()),
        },
    };
    // A refusal is many times as large as a number.
    let earned = move |grader: &Grader, row: &Row| earned(grader, row).map_err(Box::new);
    let response = "response";
    let reading = ReadingOptions { is_answer_only: true, ..ReadingOptions::default() };
    let grader = Grader { response_field: response.into(), reading, heeds: Heed::LastText, ..Grader::default() };
    let (writer, mut all) = (RowWriter::new(encode, response), Vec::with_capacity(completions.len()));
    judge_all(encode.py(), budget, grader, completions.len(), writer.across(columns, completions)?, earned, |run| {
        all.extend(run);
        Ok(())
    })?;
    all.into_iter().map(|earned| earned.map_err(|refusal| *refusal).or_raise()).collect()
}

fn report(grader: &Grader, row: &Row) -> Finding {
    grader.report(row.line, row.prose)
}

/// A grader that has yet to be lent a solver.
fn grader(marking: Marking, setup: Setup) -> PyResult<Grader> {
    let Marking { disks, response, reading, all_turns, retries } = marking;
    let heeds = if all_turns { Heed::AllTurns { retries } } else { Heed::LastTurn };
    Ok(Grader { setup, disks, response_field: response, heeds, reading: reading.options()?, ..Grader::default() })
}

/// Hands `take` what `judge` makes of each run of rows, in order. The first are judged while `write` adds the later.
fn judge_all<T: Send + 'static>(
    py: Python<'_>,
    budget: Budget,
    mut grader: Grader,
    rows: usize,
    write: impl Fn(usize, &mut Run) -> PyResult<()>,
    judge: impl Fn(&Grader, &Row) -> T + Send + Sync + 'static,
    mut take: impl FnMut(Vec<T>) -> PyResult<()>,
) -> PyResult<()> {
    let run_count = rows.div_ceil(RUN_ROWS);
    if run_count == 0 {
        return Ok(());
    }
    let (feeder, runs) = mpsc::channel::<Run>();
    let feed = move || {
        for first in (0..rows).step_by(RUN_ROWS) {
            let mut run = Run::with_capacity(RUN_ROWS);
            (first..rows).take(RUN_ROWS).try_for_each(|place| write(place, &mut run))?;
            let _a_job_that_has_ended_tells_why = feeder.send(run);
        }
        Ok(())
    };
    let job = move |worker: &mut Worker, sender: Sender<_>| {
        let (is_wanted, memory) = (worker.is_wanted(), budget.bytes());
        grader.solver = mem::take(&mut worker.solver).with_memory(memory::share_of_a_thread(memory, worker.cores));
        let grade = |run: Run| {
            let mut judged = Vec::with_capacity(RUN_ROWS);
            judged.extend(run.rows().take_while(|_| is_wanted()).map(|row| judge(&grader, &row)));
            // The run goes back to the thread that may let go of its texts.
            (judged, run)
        };
        let send = |kept| drop(sender.send(kept));
        schedule::in_order(
            worker.cores.min(run_count),
            runs.into_iter(),
            grade,
            |(kept, _)| size_of_val(&kept[..]),
            send,
        );
        worker.solver = grader.solver.with_memory(memory);
    };
    work::stream(py, budget, job, feed, |(judged, _)| take(judged))
}
