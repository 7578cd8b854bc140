//! Runs the engine without the interpreter's lock, so that other threads go on and Ctrl-C is heard.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, process, thread};

use hanoi::Solver;
use hanoi::words::Refusal;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::budget::Budget;
use crate::convert::OrRaise;

/// How long Ctrl-C may go unheard.
const PATIENCE: Duration = Duration::from_millis(50);

/// A solver serves one budget. With so many idle, a call with yet another replaces the oldest.
const MOST_IDLE: usize = 4;

/// Workers that no call is using. Their solvers remember what they found, which makes the next question cheap.
static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());

pub struct Worker {
    pub solver: Solver,
    pub cores: usize,
    budget: Budget,
    is_abandoned: Arc<AtomicBool>,
    process: u32,
}

impl Worker {
    fn hire(py: Python<'_>, budget: Budget) -> Self {
        let (mut idle, process) = (idle(py), process::id());
        // After a fork, a solver's threads are gone, and even dropping it could wait for them.
        idle.extract_if(.., |worker| worker.process != process).for_each(mem::forget);
        match idle.iter().rposition(|worker| worker.budget == budget) {
            Some(index) => idle.remove(index),
            None => {
                if idle.len() >= MOST_IDLE {
                    idle.remove(0);
                }
                let is_abandoned = Arc::<AtomicBool>::default();
                let solver = Solver::new().with_memory(budget.bytes()).with_threads(budget.threads.unwrap_or(0));
                let solver = solver.with_cancel(is_abandoned.clone());
                Self { solver, cores: budget.cores(), budget, is_abandoned, process }
            }
        }
    }

    /// Whether somebody still waits for the result. A search asks by itself; a long loop should ask too.
    pub fn is_wanted(&self) -> impl Fn() -> bool + use<> {
        let is_abandoned = self.is_abandoned.clone();
        move || !is_abandoned.load(Relaxed)
    }
}

/// A fork takes the interpreter's lock, so it cannot come while one who has that lock holds this one.
fn idle(_: Python<'_>) -> MutexGuard<'static, Vec<Worker>> {
    lock(&IDLE)
}

/// Does a job. Unless it is quick, Ctrl-C can end the wait for it.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    budget: Budget,
    is_quick: bool,
    job: impl FnOnce(&mut Worker) -> Result<T, Refusal> + Send + 'static,
) -> PyResult<T> {
    if is_quick {
        let mut worker = Worker::hire(py, budget);
        let outcome = py.detach(|| job(&mut worker));
        idle(py).push(worker);
        return outcome.or_raise();
    }
    let mut outcome = None;
    let keep = |sent| {
        outcome = Some(sent);
        Ok(())
    };
    stream(py, budget, move |worker, sender| drop(sender.send(job(worker))), || Ok(()), keep)?;
    outcome.ok_or_else(internal_error)?.or_raise()
}

/// Does a job on a thread of its own, and meanwhile feeds it and then takes what it sends. If either of those or a
/// signal's handler raises, the job is abandoned.
pub fn stream<Piece: Send + 'static>(
    py: Python<'_>,
    budget: Budget,
    job: impl FnOnce(&mut Worker, Sender<Piece>) + Send + 'static,
    feed: impl FnOnce() -> PyResult<()>,
    mut take: impl FnMut(Piece) -> PyResult<()>,
) -> PyResult<()> {
    let mut worker = Worker::hire(py, budget);
    let is_abandoned = worker.is_abandoned.clone();
    let (sender, mut receiver) = mpsc::channel();
    let thread = thread::Builder::new().spawn(move || {
        job(&mut worker, sender);
        worker
    })?;
    let mut listen = || loop {
        py.check_signals()?;
        // Only a borrow that is exclusive may cross into `detach`.
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(PATIENCE)) {
            Ok(piece) => take(piece)?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return PyResult::Ok(()),
        }
    };
    feed().and_then(|()| listen()).inspect_err(|_| is_abandoned.store(true, Relaxed))?;
    let worker = py.detach(|| thread.join()).map_err(|_| internal_error())?;
    idle(py).push(worker);
    Ok(())
}

fn internal_error() -> PyErr {
    PyRuntimeError::new_err("an internal error")
}

/// For what a job borrows from an object. No job takes the interpreter's lock, so waiting for one is safe.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
