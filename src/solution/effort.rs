//! Whether a distance is cheap. Nothing else in the project decides that.

use super::{Length, SolveError, Solver};
use crate::puzzle::{Position, Puzzle};
use crate::search::SearchError;

/// So many positions can be searched in a blink, and a table of all their distances takes 64 MiB.
const MOST_BRIEF_POSITIONS: u64 = 1 << 24;

/// So many, 16 disks on 4 pegs, take a second or a few.
const MOST_BEARABLE_POSITIONS: u64 = 1 << 32;

/// What it takes to prove a distance, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    Formula,
    BriefSearch,
    BearableSearch,
    LongSearch,
    /// Nothing finds the distances among equal disks.
    Impossible,
}

/// How far a goal is, as far as that was worth finding out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Distance {
    Proved(Length),
    Unreachable,
    Unknown,
}

impl Distance {
    pub(crate) fn proved(self) -> Option<Length> {
        if let Self::Proved(length) = self { Some(length) } else { None }
    }
}

impl Solver {
    /// The most that the distance from any position of the puzzle takes.
    pub(crate) fn effort(puzzle: &Puzzle) -> Effort {
        let positions = u32::try_from(puzzle.disks()).ok().and_then(|disks| (puzzle.pegs() as u64).checked_pow(disks));
        match positions {
            _ if puzzle.sizes().is_some() => Effort::Impossible,
            _ if puzzle.pegs() <= 3 => Effort::Formula,
            Some(..=MOST_BRIEF_POSITIONS) => Effort::BriefSearch,
            Some(..=MOST_BEARABLE_POSITIONS) => Effort::BearableSearch,
            _ => Effort::LongSearch,
        }
    }

    /// Whether every distance in the puzzle is found without a wait.
    pub(crate) fn knows_all_distances(puzzle: &Puzzle) -> bool {
        Self::effort(puzzle) <= Effort::BriefSearch
    }

    /// Whether [`count`](Self::count) answers without a wait.
    #[cfg(feature = "present")]
    pub(crate) fn counts_at_once(puzzle: &Puzzle) -> bool {
        puzzle.is_classic_tower() || puzzle.sizes().is_some() || Self::knows_all_distances(puzzle)
    }

    /// The distance from a position, if it can be proved with at most this effort and within the budget.
    /// Only being cancelled, or a position of another puzzle, is an error.
    pub(crate) fn distance_within(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        most: Effort,
    ) -> Result<Distance, SolveError> {
        let effort = Self::effort(puzzle);
        if effort == Effort::Impossible {
            return Ok(Distance::Unknown);
        }
        let rest = puzzle.starting_at(position)?;
        let found = if rest.pegs() == 4 && rest.is_classic_tower() {
            self.count(&rest)
        } else if effort > most {
            return Ok(Distance::Unknown);
        } else if effort <= Effort::BriefSearch {
            self.distance(puzzle, position)
        } else {
            self.count_by_search(&rest)
        };
        match found {
            Ok(length) => Ok(Distance::Proved(length)),
            Err(SolveError::NoSolution(_)) => Ok(Distance::Unreachable),
            Err(cancelled @ SolveError::Search(SearchError::Cancelled { .. })) => Err(cancelled),
            Err(_) => Ok(Distance::Unknown),
        }
    }
}
