//! The rule of a game of one move a turn. A live episode and its saved transcript are both judged by it.

use crate::puzzle::{Board, IllegalMove, Move};
use crate::read::{Prose, Scope, SplitText, Terms, Written, read_unjudged};

/// What a model said in one turn.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'t> {
    pub(crate) text: &'t str,
    /// Moves as data, such as tool calls, are no prose: they have no `<answer>` block, and weigh nothing.
    pub(crate) is_prose: bool,
}

/// Why a turn is refused.
pub(crate) enum Foul {
    NoMove,
    SeveralMoves,
    UnknownPeg,
    Illegal(Written, IllegalMove),
}

impl Foul {
    pub(crate) fn judge(written: Written, board: &Board) -> Result<Move, Self> {
        written.judged_on(board).map_err(|illegal| Self::Illegal(written, illegal))
    }
}

impl Turn<'_> {
    /// Prose may weigh several moves, and offers its last. A block, a bare list or tool calls mean all that they hold.
    pub(crate) fn scope_of_one_move(self, terms: Terms, needs_block: bool) -> Scope {
        let is_answer_only = self.is_prose && (needs_block || SplitText::new(self.text).closed_block().is_some());
        let wants_one_move = self.is_prose && !is_answer_only && !Prose::new(self.text, terms).is_bare_list();
        Scope { is_answer_only, wants_one_move, is_turn: true }
    }

    pub(crate) fn one_move(self, board: &Board, terms: Terms, scope: Scope) -> Result<Move, Foul> {
        let (moves, outcome) = read_unjudged(self.text, board, terms, scope).map_err(|_| Foul::UnknownPeg)?;
        match moves[..] {
            _ if outcome.stop.is_some() => Err(Foul::NoMove),
            [] => Err(Foul::NoMove),
            [_, _, ..] if !scope.wants_one_move => Err(Foul::SeveralMoves),
            [.., last] => Foul::judge(last, board),
        }
    }
}
