//! `grade`: `check --extract` on each row of a JSON Lines file, on all cores and in order.

mod queue;

use std::num::NonZero;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use queue::{Queue, Tally};

use crate::Verdict;
use crate::cli::args::GradeArgs;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::{Input, Pieces};
use crate::cli::progress::Meter;
use crate::cli::session::Session;
use crate::cli::{memory, output, terminal};
use crate::present::grading::{Graded, Grader};
use crate::present::{Lang, Refusal};

/// Finished rows wait at most this long to be sent, which saves a system call for each.
const TICK: Duration = Duration::from_millis(20);

/// A row that holds up the others for so long is named.
const SLOW_ROW: Duration = Duration::from_secs(2);

pub(super) fn run(args: &GradeArgs, session: &Session) -> Result {
    let say = session.say;
    let threads =
        NonZero::new(session.threads()).or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let grader = Grader {
        solver: session.quiet_solver().with_memory(memory::share_of_a_thread(session.memory(), threads)),
        setup: args.puzzle.setup(say)?,
        disks: args.disks.clone(),
        response_field: args.response.clone(),
        is_largest_first: args.largest_first,
        is_answer_only: args.answer_only,
    };
    let lines = Input::open(args.file.as_deref(), &say.awaiting_rows(), say)?.into_pieces();
    let rows = Mutex::new(Rows { lines, lines_read: 0, is_amid_long_line: false, has_ended: false });
    let work = Arc::new(Work { grader, rows, queue: Queue::new(Box::new(output::plain())) });
    // The threads are not joined: when the output closes, one may be waiting for input or deep in a search.
    for _ in 0..threads {
        let work = work.clone();
        thread::Builder::new().spawn(move || work.grade_rows()).map_err(|_| say.no_threads())?;
    }
    let outcome = watch(&work.queue, say);
    let tally = work.queue.tally();
    if tally.contains_key(&None) {
        session.decide(Status::BadRequest);
    }
    outcome?;
    summarise(&tally, say)
}

/// Sends finished rows on and shows the progress, until all are written.
fn watch(queue: &Queue, say: Lang) -> Result {
    let meter = Meter::new(None);
    let (mut awaited, mut since, mut is_named) = (None, Instant::now(), false);
    while !queue.wait_and_flush(TICK)? {
        let line = queue.awaited_line();
        if line != awaited {
            (awaited, since, is_named) = (line, Instant::now(), false);
        } else if let Some(line) = line.filter(|_| !is_named && since.elapsed() > SLOW_ROW) {
            meter.note(&say.slow_row(line));
            is_named = true;
        }
        if line.is_some() {
            meter.show(0, || say.rows_graded(queue.tally().values().sum::<u64>()));
        }
    }
    Ok(())
}

fn summarise(tally: &Tally, say: Lang) -> Result {
    let item =
        |(verdict, rows): (&Option<Verdict>, _)| format!("{} {rows}", verdict.map_or("grade_error", Verdict::code));
    terminal::note(&say.tally(tally.values().sum::<u64>(), tally.iter().map(item).join(", ")));
    tally.get(&None).map_or(Ok(()), |rows| Err(say.rows_not_graded(rows).into()))
}

struct Work {
    grader: Grader,
    rows: Mutex<Rows>,
    queue: Queue,
}

impl Work {
    fn grade_rows(&self) {
        while let Some((ticket, line_number, row)) = self.next_row() {
            // A row that was never handed in would hold up all the others for good.
            let grade =
                |line: String| std::panic::catch_unwind(AssertUnwindSafe(|| self.grader.grade(line_number, &line)));
            let graded = row.and_then(|line| grade(line).map_err(|_| String::from("an internal error").into()));
            self.queue.hand_in(ticket, graded.unwrap_or_else(|why| Graded::no_row(line_number, &why)));
        }
    }

    /// The next row, with its ticket for the queue and its line's number.
    fn next_row(&self) -> Option<(u64, u64, Row)> {
        let mut rows = self.rows.lock().unwrap_or_else(PoisonError::into_inner);
        if rows.has_ended {
            return None;
        }
        match rows.next() {
            Ok(Some(row)) => Some((self.queue.join(rows.lines_read, rows.lines.is_drained()), rows.lines_read, row)),
            end => {
                rows.has_ended = true;
                self.queue.close(end.err());
                None
            }
        }
    }
}

/// A line's text, or why it cannot be held.
type Row = std::result::Result<String, Refusal>;

struct Rows {
    lines: Pieces,
    lines_read: u64,
    is_amid_long_line: bool,
    has_ended: bool,
}

impl Rows {
    fn next(&mut self) -> Result<Option<Row>> {
        if std::mem::take(&mut self.is_amid_long_line) {
            self.lines.skip_line()?;
        }
        loop {
            self.lines_read += 1;
            match self.lines.next_line() {
                Ok(Some(line)) if line.trim().is_empty() => {}
                Err(Failure::Refused(too_long @ Refusal::Parse(_))) => {
                    self.is_amid_long_line = true;
                    return Ok(Some(Err(too_long)));
                }
                line => return Ok(line?.map(Ok)),
            }
        }
    }
}
