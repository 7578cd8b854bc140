//! Puts rows that finish in any order back in theirs, and writes each as soon as those before it are written.

use std::collections::{BTreeMap, VecDeque};
use std::io::Write;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Verdict;
use crate::cli::failure::{Failure, Result};
use crate::present::grading::Graded;

/// Behind a slow row, the others are graded until this much of their output waits.
const MOST_WAITING_BYTES: usize = 32 << 20;

/// The rows written with each verdict, and under `None` those with an error.
pub(super) type Tally = BTreeMap<Option<Verdict>, u64>;

pub(super) struct Queue {
    state: Mutex<State>,
    has_room: Condvar,
    is_over: Condvar,
}

struct State {
    out: Box<dyn Write + Send>,
    /// The rows that are not written yet, in order. The first has the ticket `written`.
    waiting: VecDeque<Place>,
    written: u64,
    waiting_bytes: usize,
    tally: Tally,
    is_closed: bool,
    read_failure: Option<Failure>,
    write_failure: Option<Failure>,
}

struct Place {
    line_number: u64,
    /// Its sender may be waiting for the report before sending more.
    is_urgent: bool,
    graded: Option<Graded>,
}

impl Queue {
    pub(super) fn new(out: Box<dyn Write + Send>) -> Self {
        let state = State {
            out,
            waiting: VecDeque::new(),
            written: 0,
            waiting_bytes: 0,
            tally: Tally::new(),
            is_closed: false,
            read_failure: None,
            write_failure: None,
        };
        Self { state: Mutex::new(state), has_room: Condvar::new(), is_over: Condvar::new() }
    }

    /// Gives a row the next place, and returns its ticket.
    pub(super) fn join(&self, line_number: u64, is_urgent: bool) -> u64 {
        let room = self.has_room.wait_while(self.state(), |state| state.waiting_bytes > MOST_WAITING_BYTES);
        let mut state = room.unwrap_or_else(PoisonError::into_inner);
        state.waiting.push_back(Place { line_number, is_urgent, graded: None });
        state.written + state.waiting.len() as u64 - 1
    }

    pub(super) fn hand_in(&self, ticket: u64, graded: Graded) {
        let mut state = self.state();
        let index = (ticket - state.written) as usize;
        state.waiting_bytes += graded.line.len();
        state.waiting[index].graded = Some(graded);
        let was_full = state.waiting_bytes > MOST_WAITING_BYTES;
        if let Err(failure) = state.write_finished() {
            state.write_failure.get_or_insert(failure);
        }
        if was_full {
            self.has_room.notify_all();
        }
        if state.is_over() {
            self.is_over.notify_all();
        }
    }

    /// Says that no more rows will come, and why if the input failed.
    pub(super) fn close(&self, failure: Option<Failure>) {
        let mut state = self.state();
        (state.is_closed, state.read_failure) = (true, failure);
        self.is_over.notify_all();
    }

    /// Waits at most so long for the end, and sends what is written. Returns whether the end has come.
    pub(super) fn wait_and_flush(&self, patience: Duration) -> Result<bool> {
        let waited = self.is_over.wait_timeout_while(self.state(), patience, |state| !state.is_over());
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        state.write_failure.take().map_or(Ok(()), Err)?;
        state.out.flush()?;
        if state.is_over() { state.read_failure.take().map_or(Ok(true), Err) } else { Ok(false) }
    }

    /// The line of the row that all the others wait for.
    pub(super) fn awaited_line(&self) -> Option<u64> {
        self.state().waiting.front().map(|place| place.line_number)
    }

    pub(super) fn tally(&self) -> Tally {
        self.state().tally.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn is_over(&self) -> bool {
        self.write_failure.is_some() || (self.is_closed && self.waiting.is_empty())
    }

    fn write_finished(&mut self) -> Result {
        while let Some(Place { graded: Some(Graded { line, verdict }), is_urgent, .. }) =
            self.waiting.pop_front_if(|place| place.graded.is_some())
        {
            self.written += 1;
            self.waiting_bytes -= line.len();
            *self.tally.entry(verdict).or_default() += 1;
            writeln!(self.out, "{line}")?;
            if is_urgent {
                self.out.flush()?;
            }
        }
        Ok(())
    }
}
