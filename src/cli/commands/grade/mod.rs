//! `grade`: `check --extract` on each row of a file, on all cores and in order.

mod outlet;
mod rows;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use outlet::{Outlet, Tally, Target};
use rows::{Row, Rows};

use crate::check::Verdict;
use crate::cli::args::GradeArgs;
use crate::cli::failure::{Result, Status};
use crate::cli::input::Input;
use crate::cli::progress::Meter;
use crate::cli::session::Session;
use crate::cli::terminal;
use crate::host::{memory, schedule};
use crate::lab::grading::{Graded, Grader, Heed};
use crate::words::Lang;

/// Finished rows wait at most this long to be sent, which saves a system call for each.
const TICK: Duration = Duration::from_millis(20);

/// A row that holds up the others for so long is named.
const SLOW_ROW: Duration = Duration::from_secs(2);

pub(super) fn run(args: &GradeArgs, session: &Session) -> Result {
    let say = session.say;
    let threads = session.workers();
    let grader = Grader {
        solver: session.quiet_solver().with_memory(memory::share_of_a_thread(session.memory(), threads)),
        setup: args.puzzle.setup(say)?,
        disks: args.disks.clone(),
        response_field: args.response.clone(),
        heeds: if args.all_turns { Heed::AllTurns } else { Heed::LastTurn },
        reading: args.reading.read(say)?,
        ..Grader::default()
    };
    let path = args.file.clone().filter(|path| path != "-");
    let input = Input::open(path.as_deref(), &say.awaiting_rows(), say)?;
    let (name, target) =
        (input.name.clone(), Target::open(args.output.as_deref().filter(|&path| path != "-"), &input, say)?);
    let replaces_input = target.replaces_input;
    let outlet = Arc::new(Mutex::new(Outlet::new(target)));

    let (shared, (ending, end)) = (outlet.clone(), mpsc::channel());
    let grade = move || {
        let rows = rows::open(input, path.as_deref(), &grader.response_field, say);
        let _nobody_may_be_waiting = ending.send(rows.and_then(|rows| grade_all(rows, &grader, threads, &shared)));
    };
    // The thread is not joined: when the output closes, it may be waiting for input or deep in a search.
    let spawned = thread::Builder::new().spawn(grade).map_err(|_| say.no_threads().into());
    let outcome = spawned.and_then(|_| watch(&outlet, &end, say));
    let (target, tally) = lock(&outlet).close();
    let errors = tally.verdicts.get(&None);
    if errors.is_some() {
        session.decide(Status::BadRequest);
    }
    outcome?;
    // A row that was not graded would lose its answer and gain nothing.
    if let Some(rows) = errors.filter(|_| replaces_input) {
        return Err(say.input_is_kept(rows, name).into());
    }
    target.map_or(Ok(()), Target::commit)?;
    summarise(&tally, say)
}

/// If the input fails, the rows before that place are still graded.
fn grade_all(mut rows: Box<dyn Rows>, grader: &Grader, threads: usize, outlet: &Mutex<Outlet>) -> Result {
    let mut outcome = Ok(());
    let jobs = std::iter::from_fn(|| {
        let row = rows.next_row().map_err(|failure| outcome = Err(failure)).ok()??;
        lock(outlet).expect_row(row.line, rows.is_drained());
        Some(row)
    });
    let grade =
        |Row { line, json }| json.map_or_else(|why| Graded::no_row(line, &why), |json| grader.grade(line, &json));
    schedule::in_order(threads, jobs, grade, |graded| graded.line.len(), |graded| lock(outlet).write(&graded));
    outcome
}

/// Sends finished rows on and shows the progress, until all are written.
fn watch(outlet: &Mutex<Outlet>, end: &Receiver<Result>, say: Lang) -> Result {
    let meter = Meter::new(None);
    let (mut awaited, mut since, mut is_named) = (None, Instant::now(), false);
    loop {
        let ending = end.recv_timeout(TICK);
        let (line, written) = {
            let mut outlet = lock(outlet);
            outlet.flush()?;
            (outlet.awaited_line(), outlet.tally.rows())
        };
        match ending {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Disconnected) => return Err(say.grading_stopped().into()),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if line != awaited {
            (awaited, since, is_named) = (line, Instant::now(), false);
        } else if let Some(line) = line.filter(|_| !is_named && since.elapsed() > SLOW_ROW) {
            meter.note(&say.slow_row(line));
            is_named = true;
        }
        if line.is_some() {
            meter.show(0, || say.rows_graded(written));
        }
    }
}

fn summarise(tally: &Tally, say: Lang) -> Result {
    let item =
        |(verdict, rows): (&Option<Verdict>, _)| format!("{} {rows}", verdict.map_or("grade_error", Verdict::code));
    terminal::note(&say.tally(tally.rows(), tally.verdicts.iter().map(item).join(", ")));
    if tally.replaced_reports > 0 {
        terminal::warn(&say.reports_replaced(tally.replaced_reports));
    }
    tally.verdicts.get(&None).map_or(Ok(()), |rows| Err(say.rows_not_graded(rows).into()))
}

fn lock(outlet: &Mutex<Outlet>) -> MutexGuard<'_, Outlet> {
    outlet.lock().unwrap_or_else(PoisonError::into_inner)
}
