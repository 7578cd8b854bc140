//! Pegs and numbers that are no moves: stacks of disks, and arithmetic.

use itertools::Itertools;

use super::token::{Around, Class, Kind, Label, Token};
use super::vocabulary::Sense;

/// Whether the peg at this token is the label of a stack in a board, as in `A: 3 2` or `A [3]`.
pub(super) fn heads_stack(tokens: &[Token], at: usize) -> bool {
    let at = at + usize::from(tokens.kind(at + 1).means(Sense::Peg));
    let (mark, next) = (tokens.kind(at + 1), tokens.kind(at + 2));
    let is_target = !matches!(next.class(), None | Some(Class::Numbers)) && tokens.kind(at + 3) != Kind::Mark(':');
    match mark {
        Kind::Mark(':') => !is_target,
        Kind::Mark('[') => next.closes() || next.number().is_some(),
        _ => false,
    }
}

/// Whether a line shows stacks of disks.
pub(super) fn is_board(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| match tokens.kind(at) {
        Kind::Mark('[') => tokens.kind(at + 1).closes(),
        Kind::Number(_, label) => label == Label::Peg && heads_stack(tokens, at),
        kind => kind.class().is_some() && heads_stack(tokens, at),
    })
}

/// Whether a line is three or more lists that share no disk, as a board is when no peg is empty or labelled.
pub(super) fn could_be_stacks(tokens: &[Token]) -> bool {
    let disks = || tokens.iter().filter_map(|token| token.kind.number());
    tokens.iter().filter(|token| token.kind.opens()).count() >= 3 && disks().all_unique() && !disks().contains(&0)
}

/// Whether a line does arithmetic.
pub(super) fn is_formula(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| {
        matches!(tokens.kind(at), Kind::Mark('^' | '='))
            && tokens.before(at).number().is_some()
            && tokens.kind(at + 1).number().is_some()
    })
}

/// Where the move ends in a line such as `[1, 0, 2] -> [[3, 2], [], [1]]`.
pub(super) fn move_before_board(tokens: &[Token]) -> Option<usize> {
    let end = tokens.iter().position(|token| token.kind == Kind::Mark(']'))? + 1;
    let (made, rest) = tokens.split_at(end);
    let is_set_apart = !rest.kind(usize::from(rest.kind(0) == Kind::Mark(','))).opens();
    let is_triple = end >= 7 && made.kind(end - 7) == Kind::Mark('[') && !is_board(made);
    let has_board =
        is_board(rest) || rest.windows(2).any(|pair| pair.iter().all(|token| token.kind == Kind::Mark('[')));
    (is_triple && is_set_apart && has_board && !rest.kind(0).closes()).then_some(end)
}
