//! The stretch of a solution that a picture shows.

use crate::count::Count;
use crate::notation::Names;
use crate::puzzle::{Move, Position, Puzzle};
use crate::solution::Solution;
use crate::words::Lang;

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

    /// The first position, and that after each move.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let after = self.moves.iter().scan(self.position.clone(), |position, &made| {
            position.apply(made);
            Some(position.clone())
        });
        [self.position.clone()].into_iter().chain(after)
    }

    /// The first stacks, with a number of its own for each disk, from 1. A picture must tell equal disks apart.
    pub(super) fn numbered_stacks(&self) -> Vec<Vec<u32>> {
        Position::trusted(self.position.pegs(), self.position.places().to_vec()).stacks()
    }

    /// The move that leads to the position after `shown` moves of the picture; `None` at the start of the solution.
    pub(super) fn move_shown(&self, shown: usize) -> Option<Move> {
        shown.checked_sub(1).map(|index| self.moves[index]).or_else(|| self.solution.move_at(&self.before))
    }

    /// What is written under that position.
    pub(super) fn caption(&self, shown: usize) -> String {
        let (say, total) = (self.say, &self.solution.length().moves);
        let describe = |made| say.caption_move(self.step(shown), total, say.a_move(made, self.names));
        self.move_shown(shown).map_or_else(|| say.caption_start(), describe)
    }

    /// The number of the step that is the `shown`-th in the picture.
    pub(super) fn step(&self, shown: usize) -> Count {
        &self.before + &(shown as u64).into()
    }
}
