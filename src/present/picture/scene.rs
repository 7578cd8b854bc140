//! The stretch of a solution that a picture shows.

use crate::present::Lang;
use crate::{Count, Move, Names, Position, Puzzle, Solution};

pub struct Scene<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) names: &'a Names,
    pub(super) solution: &'a Solution,
    pub(super) say: Lang,
    /// The number of moves before the first one shown, and the position after them.
    pub(super) before: Count,
    pub(super) position: Position,
    pub(super) moves: Vec<Move>,
}

impl<'a> Scene<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        names: &'a Names,
        solution: &'a Solution,
        before: Count,
        moves: usize,
        say: Lang,
    ) -> Self {
        let position = solution.position_at(&before).unwrap_or_else(|| solution.end().clone());
        let mut rest = solution.moves();
        rest.jump(&before);
        Self { puzzle, names, solution, say, before, position, moves: rest.take(moves).collect() }
    }

    /// The number of the step that is the `shown`-th in the picture.
    pub(super) fn step(&self, shown: usize) -> Count {
        &self.before + &(shown as u64).into()
    }
}
