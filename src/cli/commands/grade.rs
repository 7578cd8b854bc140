//! `grade`: `check --extract` on each row of a JSON Lines file, on all cores and in order.

use std::collections::BTreeMap;
use std::io::Write;

use itertools::Itertools;
use rayon::prelude::*;

use crate::cli::args::GradeArgs;
use crate::cli::failure::{Result, Status};
use crate::cli::input::{Input, Pieces};
use crate::cli::progress::Meter;
use crate::cli::session::Session;
use crate::cli::{output, terminal};
use crate::present::grading::Grader;
use crate::{Solver, Verdict};

/// A batch ends at either of these, which bounds the memory.
const BATCH_ROWS: usize = 2048;
const BATCH_BYTES: usize = 8 << 20;

/// Room to build the largest table of distances. Only one is built at a time, however many threads there are.
const TABLE_BYTES: u64 = 256 << 20;

pub(super) fn run(args: &GradeArgs, session: &Session) -> Result {
    let say = session.say;
    let setup = args.puzzle.setup(say)?;
    let mut lines = Input::open(args.file.as_deref(), &say.awaiting_rows(), say)?.into_pieces();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(session.threads()).build().map_err(|_| say.no_threads())?;
    // Each thread may be in a search of its own.
    let share = session.memory() / pool.current_num_threads() as u64;
    let solver = Solver::new().with_memory(share.max(session.memory().min(TABLE_BYTES)));
    let grader = Grader { solver: &solver, setup: &setup, disks: args.disks.as_deref() };

    let (mut out, meter) = (output::plain(), Meter::new(None));
    let (mut lines_read, mut tally) = (0, BTreeMap::<Option<Verdict>, u64>::new());
    while let Some(batch) = next_batch(&mut lines, &mut lines_read)? {
        let graded: Vec<_> =
            pool.install(|| batch.par_iter().map(|(number, line)| grader.grade(*number, line)).collect());
        for (line, verdict) in graded {
            *tally.entry(verdict).or_default() += 1;
            if verdict.is_none() {
                session.decide(Status::BadRequest);
            }
            writeln!(out, "{line}")?;
        }
        out.flush()?;
        meter.show(0, || say.rows_graded(tally.values().sum::<u64>()));
    }
    drop(meter);
    let verdicts = tally
        .iter()
        .map(|(verdict, rows)| format!("{} {rows}", verdict.map_or("grade_error", Verdict::code)))
        .join(", ");
    terminal::note(&say.tally(tally.values().sum::<u64>(), verdicts));
    tally.get(&None).map_or(Ok(()), |rows| Err(say.rows_not_graded(rows).into()))
}

/// The next rows with their line numbers. It does not wait for more when it has some, so that a program can send a
/// row and read its report.
fn next_batch(lines: &mut Pieces, lines_read: &mut u64) -> Result<Option<Vec<(u64, String)>>> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while batch.is_empty() || (batch.len() < BATCH_ROWS && bytes < BATCH_BYTES && !lines.is_drained()) {
        let Some(line) = lines.next_line()? else { break };
        *lines_read += 1;
        if !line.trim().is_empty() {
            bytes += line.len();
            batch.push((*lines_read, line));
        }
    }
    Ok((!batch.is_empty()).then_some(batch))
}
