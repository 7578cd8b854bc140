//! What every command shares: the global options, and the exit status as soon as it is decided.

use std::cell::Cell;

use hanoi::{Progress, Puzzle, Solver};

use crate::args::Globals;
use crate::failure::Status;
use crate::{interrupt, memory, progress};

pub(crate) struct Session {
    globals: Globals,
    status: Cell<Status>,
}

impl Session {
    pub(crate) fn new(globals: Globals) -> Self {
        Self { globals, status: Cell::new(Status::Yes) }
    }

    /// Call this before printing, so that the status stands even if nobody reads the output.
    pub(crate) fn decide(&self, status: Status) {
        self.status.set(status);
    }

    pub(crate) fn status(&self) -> Status {
        self.status.get()
    }

    /// Zero is one for each core.
    pub(crate) fn threads(&self) -> usize {
        self.globals.threads.unwrap_or(0)
    }

    pub(crate) fn memory(&self) -> u64 {
        self.globals.memory.unwrap_or_else(memory::safe_share)
    }

    /// A solver that says nothing, and leaves Ctrl-C alone.
    pub(crate) fn quiet_solver(&self) -> Solver {
        Solver::new().with_memory(self.memory()).with_threads(self.threads())
    }

    /// A solver whose searches show their progress, and on Ctrl-C say what they have proved.
    pub(crate) fn searching_solver(&self) -> Solver {
        let meter = progress::SearchMeter::default();
        self.quiet_solver().with_cancel(interrupt::flag()).with_progress(move |progress| {
            interrupt::defer(progress != Progress::Finished);
            meter.show(progress);
        })
    }

    /// A solver for this puzzle. Three pegs need no search, so the machine's memory is not looked up for them.
    pub(crate) fn solver(&self, puzzle: &Puzzle) -> Solver {
        if puzzle.pegs() <= 3 { Solver::new() } else { self.searching_solver() }
    }
}

/// Whether every distance in the puzzle is found without a long wait, taking `2^bits` positions as the most.
pub(crate) fn is_quick(puzzle: &Puzzle, bits: u32) -> bool {
    let positions = u32::try_from(puzzle.disks()).ok().and_then(|disks| (puzzle.pegs() as u64).checked_pow(disks));
    puzzle.pegs() <= 3 || positions.is_some_and(|positions| positions <= 1 << bits)
}
