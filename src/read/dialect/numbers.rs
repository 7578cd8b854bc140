//! Lines of bare numbers: whether they are moves, and where one ends and the next begins.

use itertools::Itertools;

use super::boards::shows_loose_stacks;
use super::{Context, Cut, Draft, Phrase};
use crate::read::lex::{Around, Kind, Label, Token};
use crate::read::thresholds::LONGEST_TUPLE;

/// Whether a line does arithmetic: `2^3 - 1`, `= 8 - 1`, `3 + 1 + 3`.
pub(crate) fn is_formula(tokens: &[Token]) -> bool {
    let is_operation = |at: usize| match tokens.kind(at) {
        Kind::Mark('^' | '=' | '+' | '×' | '÷') => {
            (tokens.before(at).is_number() || tokens.before(at) == Kind::Mark(')')) && tokens.kind(at + 1).is_number()
        }
        Kind::Mark('²' | '³' | '⁴'..='⁹' | 'ⁿ') => true,
        _ => false,
    };
    let continues_equation =
        tokens.kind(0) == Kind::Mark('=') && tokens[0].span.len() == 1 && tokens.kind(1).is_number();
    continues_equation || (0..tokens.len()).any(is_operation)
}

/// Whether the numbers of a line may be moves at all.
pub(super) fn may_be_moves(tokens: &[Token], numbers: &[usize]) -> bool {
    let values = || numbers.iter().map(|&at| tokens.kind(at).number());
    let is_stack =
        numbers.len() > LONGEST_TUPLE && (values().is_sorted_by(|a, b| a > b) || values().is_sorted_by(|a, b| a < b));
    // The keys of an object decide, and these have named no pegs.
    let are_fields = tokens.has_mark('{') && numbers.iter().all(|&at| tokens.before(at) == Kind::Mark(':'));
    numbers.len() >= 2 && !is_stack && !are_fields && !shows_loose_stacks(tokens) && !is_formula(tokens)
}

pub(super) fn moves(tokens: &[Token], numbers: &[usize], context: Context) -> Phrase {
    let Some(groups) = groups(tokens, numbers, context) else {
        return Phrase { cut: Some(Cut::Ungrouped), ..Phrase::default() };
    };
    let (mut start, is_alone) = (0, groups.len() == 1);
    let draft = |bare: &[usize]| {
        let end = bare[bare.len() - 1] + 1;
        let own = std::mem::replace(&mut start, end)..if is_alone { tokens.len() } else { end };
        let disk = own.clone().find(|&at| tokens.kind(at).is_disk());
        let step = own.clone().find(|&at| tokens.kind(at).label() == Some(Label::Step));
        let extent = disk.map_or(bare[0]..end, |disk| disk.min(bare[0])..end.max(disk + 1));
        Draft { disk, step, ..Draft::of_numbers(bare.into(), extent) }
    };
    Phrase { drafts: groups.into_iter().map(draft).collect(), ..Phrase::default() }
}

/// Splits a line's numbers into moves: by brackets, else by the rhythm of what separates them, else by their count.
fn groups<'a>(tokens: &[Token], numbers: &'a [usize], context: Context) -> Option<Vec<&'a [usize]>> {
    let between = |left: usize, right: usize| &tokens[left + 1..right];
    let share_brackets = |&left: &usize, &right: &usize| {
        !(between(left, right).has(Kind::closes) && between(left, right).has(Kind::opens))
    };
    let bracketed = numbers.chunk_by(share_brackets).collect_vec();
    if bracketed.len() > 1 && bracketed[0].len() > 1 {
        return Some(bracketed);
    }
    let gap = |(&left, &right): (&usize, &usize)| {
        let kinds = between(left, right).iter().map(|token| token.kind).filter(|kind| !kind.is_number());
        (kinds.collect_vec(), tokens.touches(right))
    };
    let gaps = numbers.iter().tuple_windows().map(gap).collect_vec();
    let divides =
        |width: usize| numbers.len() >= 2 * width && (context.is_partial || numbers.len().is_multiple_of(width));
    let repeats = |width: usize| divides(width) && gaps.iter().zip(&gaps[width..]).all(|(gap, later)| gap == later);
    // The end of a part may cut the last number short.
    let all_are_pegs =
        || numbers[..numbers.len() - 1].iter().all(|&at| tokens.kind(at).number() <= Some(context.terms.pegs() as u64));
    let width = match context.width {
        Some(width) if numbers.len() >= 2 * width => width,
        Some(_) => numbers.len(),
        // In `1 1: 1 3` the first two numbers are a label.
        None if numbers.len() == LONGEST_TUPLE && between(numbers[1], numbers[2]).has_mark(':') => LONGEST_TUPLE,
        None if !gaps.iter().all_equal() => (2..=LONGEST_TUPLE).find(|&width| repeats(width)).unwrap_or(numbers.len()),
        None if numbers.len() <= LONGEST_TUPLE => numbers.len(),
        None if divides(2) && all_are_pegs() => 2,
        None => divides(3).then_some(3)?,
    };
    Some(numbers.chunks(width).collect())
}
