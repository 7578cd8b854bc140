//! The options that say how a text is read, for a front end that holds them as one value.

use super::{Lang, Refusal, quoted};
use crate::check::{CheckError, Checker};
use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::solution::Solver;

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadingOptions {
    pub is_largest_first: bool,
    /// `None` leaves it to be inferred.
    pub has_disks_from_zero: Option<bool>,
    /// These are for prose alone.
    pub is_answer_only: bool,
    pub wants_one_move: bool,
    pub wants_all_lists: bool,
}

impl ReadingOptions {
    pub fn checker<'a>(
        self,
        solver: &'a Solver,
        puzzle: &'a Puzzle,
        names: &'a Names,
    ) -> Result<Checker<'a>, CheckError> {
        let checker = Checker::new(solver, puzzle, names)?
            .with_suggested_names(true)
            .with_largest_first(self.is_largest_first)
            .with_answer_only(self.is_answer_only)
            .with_one_move(self.wants_one_move)
            .with_all_lists(self.wants_all_lists);
        Ok(self.has_disks_from_zero.into_iter().fold(checker, Checker::with_disks_from_zero))
    }
}

/// Whether the number of the first disk, as it would be typed, is 0.
pub fn is_from_zero(first_disk: &str, say: Lang) -> Result<bool, Refusal> {
    match first_disk.trim() {
        "0" => Ok(true),
        "1" => Ok(false),
        other => Err(say.bad_first_disk(quoted(other)).into()),
    }
}
