//! The part, for training or for testing, into which a puzzle falls.

use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::identity::Identity;
use crate::puzzle::{Goal, Puzzle};
use crate::solution::{Solution, SolveError, Solver, likely_goals};

/// One puzzle, or one solution, in so many is for testing.
const TEST_SHARE: u128 = 10;

/// A solution is told by its length and so many moves, so that a long one costs no more.
const MOST_TELLING_MOVES: usize = 256;

/// One of two parts into which puzzles fall. A puzzle and its renamings are in the same part, whatever the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// About nine tenths.
    Train,
    /// About a tenth.
    Test,
}

/// What the two parts of a [`Split`] never share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SplitBy {
    /// A puzzle. Two that differ only in where the large disks rest may still have one solution.
    #[default]
    Puzzle,
    /// A solution, however its pegs are renamed and whatever the disks and rules. It takes three pegs.
    ///
    /// A puzzle whose largest misplaced disk has two equally short routes is in neither part.
    Solution,
}

impl Split {
    pub(super) fn of(identity: Identity) -> Self {
        if identity.0.is_multiple_of(TEST_SHARE) { Self::Test } else { Self::Train }
    }

    /// The part of a puzzle on three pegs by its solution. `None` if a solution from either part might do for it.
    pub(super) fn by_solution(puzzle: &Puzzle, solver: &Solver) -> Result<Option<Self>, SolveError> {
        let mut solutions = Vec::new();
        for goal in likely_goals(puzzle)? {
            match solver.solve(&Puzzle::new(puzzle.start().clone(), Goal::Position(goal), puzzle.rules().clone())?) {
                Ok(solution) => solutions.push(solution),
                Err(SolveError::NoSolution(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let shortest = solutions.into_iter().min_set_by_key(|solution| solution.length().moves.clone());
        let part = |solution: &Solution| (!has_twin(solution)).then(|| Self::of(identity(solution)));
        Ok(shortest.iter().map(part).all_equal_value().ok().flatten())
    }
}

fn has_twin(solution: &Solution) -> bool {
    solution.routes().is_some_and(|routes| routes.direct == routes.detour)
}

/// The pegs are numbered in the order of their first use, which no renaming changes.
fn identity(solution: &Solution) -> Identity {
    let pegs = solution.moves().take(MOST_TELLING_MOVES).flat_map(|made| [made.from, made.to]).collect_vec();
    let spelling = pegs.iter().map(|peg| pegs.iter().take(2).position(|first| first == peg).unwrap_or(2) as u8);
    let length = solution.length().moves.to_u64().unwrap_or(u64::MAX);
    Identity::of(Sha256::new_with_prefix(length.to_le_bytes()).chain_update(spelling.collect_vec()))
}
