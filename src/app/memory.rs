//! What is kept between requests about one puzzle, so that each search is made and each program run once.

use super::write::{Study, Submission};
use crate::game::{CoachNotes, Hint};
use crate::puzzle::{Position, Puzzle};
use crate::solution::{Length, Solution, SolveError, Solver};
use crate::words::Refusal;

/// A phone's browser may end a page that takes more.
const SEARCH_BYTES: u64 = 256 << 20;

pub(crate) struct Memory {
    pub(super) solver: Solver,
    length: Option<(Puzzle, Result<Length, SolveError>)>,
    solution: Option<(Puzzle, Result<Solution, SolveError>)>,
    notes: Option<(Puzzle, CoachNotes)>,
    study: Option<(String, Study)>,
}

impl Default for Memory {
    fn default() -> Self {
        // WebAssembly has no threads.
        let solver = Solver::new().with_threads(1).with_memory(SEARCH_BYTES);
        Self { solver, length: None, solution: None, notes: None, study: None }
    }
}

impl Memory {
    pub(super) fn length(&mut self, puzzle: &Puzzle) -> Result<Length, SolveError> {
        kept(&mut self.length, puzzle, || self.solver.count(puzzle)).clone()
    }

    pub(super) fn solution(&mut self, puzzle: &Puzzle) -> Result<&Solution, SolveError> {
        kept(&mut self.solution, puzzle, || self.solver.solve(puzzle)).as_ref().map_err(Clone::clone)
    }

    pub(super) fn hint(&mut self, puzzle: &Puzzle, position: &Position) -> Result<Hint, SolveError> {
        kept(&mut self.notes, puzzle, || CoachNotes::new(&self.solver, puzzle.clone())).hint(&self.solver, position)
    }

    pub(super) fn study(&mut self, submission: &Submission) -> Result<&Study, Refusal> {
        let kept = match self.study.take().filter(|(known, _)| *known == submission.identity()) {
            Some(kept) => kept,
            None => (submission.identity(), submission.study()?),
        };
        Ok(&self.study.insert(kept).1)
    }
}

fn kept<'a, T>(slot: &'a mut Option<(Puzzle, T)>, puzzle: &Puzzle, find: impl FnOnce() -> T) -> &'a mut T {
    slot.take_if(|(known, _)| known != puzzle);
    &mut slot.get_or_insert_with(|| (puzzle.clone(), find())).1
}
