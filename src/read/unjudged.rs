//! The moves of the answer in a short piece of prose, for a caller who must see them all before it makes any.

use super::{Outcome, Player, Prose, ReadError, Scope, Terms, Written};
use crate::puzzle::Board;

/// It refuses no move, and makes those that are legal on its own board, against which any printed board is read.
struct Collector {
    board: Board,
    moves: Vec<Written>,
}

impl Player for Collector {
    fn play(&mut self, written: Written) -> bool {
        if let Ok(made) = written.judged_on(&self.board) {
            self.board.apply(made);
        }
        self.moves.push(written);
        true
    }

    fn wants_moves_past_refusal(&self) -> bool {
        true
    }

    fn board(&self) -> &Board {
        &self.board
    }
}

/// The moves as they are written, legal or not, of a text that was written in view of this board.
pub(crate) fn read_unjudged(
    text: &str,
    board: &Board,
    terms: Terms,
    scope: Scope,
) -> Result<(Vec<Written>, Outcome), ReadError> {
    let mut reader = Prose::new(text, terms);
    let Some(answer) = reader.answer(scope)?.first else { return Ok(Default::default()) };
    let mut collector = Collector { board: board.clone(), moves: Vec::new() };
    let (outcome, _) = reader.read(&answer, &mut collector)?;
    Ok((collector.moves, outcome))
}
