//! `grade`: `check --extract` on each row of some files, on all cores and in order.

mod outlet;
mod rows;
mod sources;

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use outlet::{Outlet, Tally, Target};
use rows::Row;
use sources::{FileName, Sources};

use crate::check::Verdict;
use crate::cli::args::GradeArgs;
use crate::cli::failure::{Result, Status};
use crate::cli::input::shown;
use crate::cli::progress::Meter;
use crate::cli::session::Session;
use crate::cli::terminal;
use crate::host::{memory, schedule};
use crate::lab::grading::{Graded, Grader, Heed, has_answer};
use crate::words::{Lang, quoted};

/// Finished rows wait at most this long to be sent, which saves a system call for each.
const TICK: Duration = Duration::from_millis(20);

/// A row that holds up the others for so long is named.
const SLOW_ROW: Duration = Duration::from_secs(2);

pub(super) fn run(args: &GradeArgs, session: &Session) -> Result {
    let say = session.say;
    let threads = session.workers();
    let sources = Sources::find(&args.paths, &args.response, say)?;
    let (setup, reading) = (args.puzzle.setup(say)?, args.reading.read(say)?);
    let output = args.output.as_deref().filter(|&path| path != "-");
    let target = Target::open(output, &sources, say)?;
    // `cat f | hanoi grade -o f` grades in place too.
    let likely_input = || output.filter(|path| sources.is_piped() && holds_answers(path, &args.response, say));
    let replaced_input = target.replaced_input.clone().or_else(|| Some(quoted(&shown(likely_input()?))));
    let field = args.response.split('.').next().unwrap_or_default();
    if replaced_input.is_some() && ["report", "grade_error"].contains(&field) {
        return Err(say.answer_is_replaced(quoted(field)).into());
    }
    let grader = Grader {
        solver: session.quiet_solver().with_memory(memory::share_of_a_thread(session.memory(), threads)),
        setup,
        disks: args.disks.clone(),
        response_field: args.response.clone(),
        keeps_answers: replaced_input.is_some(),
        heeds: if args.all_turns { Heed::AllTurns { retries: args.retries } } else { Heed::LastTurn },
        reading,
        ..Grader::default()
    };
    let outlet = Arc::new(Mutex::new(Outlet::new(target)));

    let (shared, (ending, end)) = (outlet.clone(), mpsc::channel());
    let grade = move || {
        let _nobody_may_be_waiting = ending.send(grade_all(sources, &grader, threads, &shared));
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
    // A line that is no row would be lost.
    if let Some((rows, name)) = errors.zip(replaced_input) {
        return Err(say.input_is_kept(rows, name).into());
    }
    target.map_or(Ok(()), Target::commit)?;
    summarise(&tally, say)
}

/// Whether a file's first row has an answer.
fn holds_answers(path: &Path, response: &str, say: Lang) -> bool {
    let first_row = || Sources::find(&[path.into()], response, say).ok()?.next_row().ok()??.0.json.ok();
    path.is_file() && first_row().is_some_and(|row| has_answer(&row, response))
}

/// If the input fails, the rows before that place are still graded.
fn grade_all(mut sources: Sources, grader: &Grader, threads: usize, outlet: &Mutex<Outlet>) -> Result {
    let mut outcome = Ok(());
    let jobs = std::iter::from_fn(|| {
        let (row, file) = sources.next_row().map_err(|failure| outcome = Err(failure)).ok()??;
        lock(outlet).expect_row(row.line, sources.is_drained());
        Some((row, file))
    });
    let grade = |(Row { line, json }, file): (Row, FileName)| match json {
        Ok(json) => grader.grade(file.as_deref(), line, &json),
        Err(why) => Graded::no_row(file.as_deref(), line, &why),
    };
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
