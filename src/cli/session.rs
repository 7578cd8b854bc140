//! What every command shares: the global options, and the exit status as soon as it is decided.

use std::cell::Cell;
use std::num::NonZero;
use std::thread;

use super::args::Globals;
use super::failure::Status;
use super::{interrupt, progress};
use crate::host::memory;
use crate::puzzle::Puzzle;
use crate::search::Progress;
use crate::solution::{Effort, Solver};
use crate::words::Lang;

pub(crate) struct Session {
    pub(crate) say: Lang,
    globals: Globals,
    status: Cell<Status>,
}

impl Session {
    pub(crate) fn new(globals: Globals, say: Lang) -> Self {
        Self { say, globals, status: Cell::new(Status::Yes) }
    }

    /// Call this before printing, so that the status stands even if nobody reads the output.
    pub(crate) fn decide(&self, status: Status) {
        self.status.set(status);
    }

    pub(crate) fn status(&self) -> Status {
        self.status.get()
    }

    /// The language of `--lang`, if that is given.
    pub(crate) fn stated_language(&self) -> Option<Lang> {
        self.globals.lang
    }

    /// Zero is one for each core.
    pub(crate) fn threads(&self) -> usize {
        self.globals.threads.unwrap_or(0)
    }

    /// How many jobs are done side by side.
    pub(crate) fn workers(&self) -> usize {
        NonZero::new(self.threads()).or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }

    pub(crate) fn memory(&self) -> u64 {
        self.globals.memory.unwrap_or_else(memory::safe_share)
    }

    pub(crate) fn has_stated_memory(&self) -> bool {
        self.globals.memory.is_some()
    }

    /// A solver that says nothing, and leaves Ctrl-C alone.
    pub(crate) fn quiet_solver(&self) -> Solver {
        Solver::new().with_memory(self.memory()).with_threads(self.threads())
    }

    /// A solver whose searches show their progress, and leave Ctrl-C alone.
    pub(crate) fn metered_solver(&self) -> Solver {
        let (meter, say) = (progress::SearchMeter::default(), self.say);
        self.quiet_solver().with_progress(move |progress| meter.show(progress, say))
    }

    /// A solver whose searches show their progress, and on Ctrl-C say what they have proved.
    pub(crate) fn searching_solver(&self) -> Solver {
        let (meter, say) = (progress::SearchMeter::default(), self.say);
        self.quiet_solver().with_cancel(interrupt::flag()).with_progress(move |progress| {
            interrupt::defer(progress != Progress::Finished);
            meter.show(progress, say);
        })
    }

    /// A solver for this puzzle. The machine's memory is not looked up where nothing can take a search.
    pub(crate) fn solver(&self, puzzle: &Puzzle) -> Solver {
        if Solver::effort(puzzle) == Effort::Formula { Solver::new() } else { self.searching_solver() }
    }
}
