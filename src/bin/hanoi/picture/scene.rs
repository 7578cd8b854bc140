//! The stretch of a solution that a picture shows.

use hanoi::{Count, Move, Names, Position, Puzzle, Solution};

pub(crate) struct Scene<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) names: &'a Names,
    pub(super) solution: &'a Solution,
    /// The number of moves before the first one shown, and the position after them.
    pub(super) before: Count,
    pub(super) position: Position,
    pub(super) moves: Vec<Move>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        names: &'a Names,
        solution: &'a Solution,
        before: Count,
        moves: usize,
    ) -> Self {
        let position = solution.position_at(&before).unwrap_or_else(|| solution.end().clone());
        let mut rest = solution.moves();
        rest.jump(&before);
        Self { puzzle, names, solution, before, position, moves: rest.take(moves).collect() }
    }

    /// The number of the step that is the `shown`-th in the picture.
    pub(super) fn step(&self, shown: usize) -> Count {
        &self.before + &(shown as u64).into()
    }
}
