//! Where one move ends and the next begins, in a line of bare numbers.

use itertools::Itertools;

use super::boards::could_be_stacks;
use super::token::{Around, Context, Kind, Token};

/// Splits a line's numbers into moves: by brackets, else by the rhythm of what separates them, else by their count.
pub(super) fn groups<'a>(tokens: &[Token], numbers: &'a [usize], context: Context) -> Option<Vec<&'a [usize]>> {
    let between = |a: usize, b: usize| &tokens[a + 1..b];
    let bracketed =
        numbers.chunk_by(|&a, &b| !(between(a, b).has(Kind::closes) && between(a, b).has(Kind::opens))).collect_vec();
    // Where a move has three numbers, `[2] [1] [3]` may be one.
    let may_be_move = bracketed.len() == numbers.len() && context.width == Some(numbers.len());
    if bracketed.len() == context.pegs && could_be_stacks(tokens) && !may_be_move {
        return Some(Vec::new());
    }
    if bracketed.len() > 1 && bracketed[0].len() > 1 {
        return Some(bracketed);
    }
    let gap = |(&a, &b): (&usize, &usize)| {
        let kinds = between(a, b).iter().map(|token| token.kind).filter(|kind| kind.number().is_none());
        (kinds.collect_vec(), tokens.touches(b))
    };
    let gaps = numbers.iter().tuple_windows().map(gap).collect_vec();
    let divides =
        |width: usize| numbers.len() >= 2 * width && (context.is_partial || numbers.len().is_multiple_of(width));
    let repeats = |width: usize| divides(width) && gaps.iter().zip(&gaps[width..]).all(|(a, b)| a == b);
    let all_are_pegs =
        || numbers[..numbers.len() - 1].iter().all(|&at| tokens.kind(at).number() <= Some(context.pegs as u64));
    let width = match context.width {
        Some(width) if numbers.len() >= 2 * width => width,
        Some(_) => numbers.len(),
        // In `1 1: 1 3` the first two numbers are a label.
        None if numbers.len() == 4 && gaps[1].0.contains(&Kind::Mark(':')) => 4,
        None if !gaps.iter().all_equal() => (2..=4).find(|&width| repeats(width)).unwrap_or(numbers.len()),
        None if numbers.len() <= 4 => numbers.len(),
        None if divides(2) && all_are_pegs() => 2,
        None => divides(3).then_some(3)?,
    };
    Some(numbers.chunks(width).collect())
}
