//! Stacks of disks: `[3, 2] [] [1]`, `A: 3 2`, `| 3 2`, `3,2//1`.

use std::ops::Range;

use itertools::Itertools;

use super::Context;
use crate::read::lex::{Around, EDGE, Kind, Label, Sense, Token};

/// What the tokens of a board become, so that no move is read in them.
const MASK: Kind = Kind::Mark('\0');

/// The disks of one peg.
#[derive(Clone, Debug)]
pub(crate) struct Stack {
    /// What the text calls the peg.
    pub(crate) label: Option<Kind>,
    /// Tokens, of which the numbers are the disks.
    pub(crate) disks: Range<usize>,
}

/// A board, or some of its stacks if the others have lines of their own.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) stacks: Vec<Stack>,
    pub(crate) extent: Range<usize>,
    /// Whether it can be nothing else. `[2] [1] [3]` and `| 3 2` can also be moves.
    pub(crate) hides_moves: bool,
}

pub(super) fn masked(kind: Kind) -> Kind {
    kind.number().map_or(MASK, |disk| Kind::Number(disk, Label::Stacked))
}

/// The boards of a line.
pub(super) fn find(tokens: &[Token], context: Context) -> Vec<Shown> {
    let has_makings = tokens.has(|kind| kind.opens() || matches!(kind, Kind::Mark(':' | '=' | '|' | '/' | ';')));
    if !has_makings && !tokens.kind(0).is_name() {
        return Vec::new();
    }
    let (mut shown, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let row = if may_begin_stack(tokens, at) { row_of_stacks(tokens, at) } else { Vec::new() };
        at = row.last().map_or(at + 1, |last| last.extent.end);
        push_boards(&row, tokens, context, &mut shown);
    }
    if shown.is_empty() {
        shown.extend(between_bars(tokens, context).or_else(|| bare_stack(tokens)));
    }
    shown
}

/// A quick test, which most words of a sentence fail.
fn may_begin_stack(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    token.kind.opens() || tokens.kind(at + 1).opens() || token.kind.means(Sense::Peg) || token.as_peg().is_some()
}

struct Written {
    stack: Stack,
    extent: Range<usize>,
}

/// The stacks that follow each other from a token on, all with labels or all without.
fn row_of_stacks(tokens: &[Token], start: usize) -> Vec<Written> {
    let next = |at: usize| match tokens.kind(at).opens() {
        true => bracketed(tokens, at),
        false => labelled(tokens, at).or_else(|| bracketed(tokens, at)),
    };
    let rest = |last: &Written| {
        let is_between = |kind: Kind| matches!(kind, Kind::Mark(',' | ';' | '|' | '/'));
        next(tokens.skip(last.extent.end, is_between))
            .filter(|next| next.stack.label.is_some() == last.stack.label.is_some())
    };
    let mut row = Vec::from_iter(next(start));
    while let Some(written) = row.last().and_then(rest) {
        row.push(written);
    }
    row
}

fn push_boards(row: &[Written], tokens: &[Token], context: Context, shown: &mut Vec<Shown>) {
    let (Some(first), Some(last)) = (row.first(), row.last()) else { return };
    let (pegs, is_labelled) = (context.terms.pegs(), first.stack.label.is_some());
    let board = |stacks: &[Written], hides_moves| Shown {
        stacks: stacks.iter().map(|written| written.stack.clone()).collect(),
        extent: stacks[0].extent.start..stacks[stacks.len() - 1].extent.end,
        hides_moves,
    };
    if row.len() < pegs {
        let (before, after) = (&tokens[..first.extent.start], &tokens[last.extent.end..]);
        let is_beside_move = |kind: Kind| kind.is_name() || kind == Kind::Arrow || kind.opens();
        let has_line = before.iter().rev().all(|token| !is_beside_move(token.kind))
            && after.iter().all(|token| token.kind.is_mark());
        let is_numbered = first.stack.label.is_some_and(|label| label.label() == Some(Label::None));
        if has_line && (is_labelled || !before.has(|kind| !kind.is_mark())) {
            shown.push(board(row, is_labelled && !is_numbered));
        }
        return;
    }
    // One stack too many is the move that led to the board.
    let stacks = if row.len() == pegs + 1 && !is_labelled { &row[1..] } else { row };
    let boards = stacks.chunks_exact(pegs);
    let is_position = |stacks: &[Written]| {
        let has_names = stacks[0].stack.label.is_some_and(|label| label.label() != Some(Label::None));
        has_names || could_be_position(stacks.iter().map(|written| &tokens[written.stack.disks.clone()]), context)
    };
    if (boards.remainder().is_empty() || context.is_partial) && boards.clone().all(is_position) {
        let has_one_each = |stacks: &[Written]| stacks.iter().all(|written| written.stack.disks.len() == 1);
        shown.extend(boards.map(|stacks| {
            board(stacks, is_labelled || tokens.before(first.extent.start).opens() || !has_one_each(stacks))
        }));
    }
}

/// Whether lists of numbers are stacks rather than moves, which repeat their pegs and are never so short.
fn could_be_position<'a>(stacks: impl Iterator<Item = &'a [Token]> + Clone, context: Context) -> bool {
    let numbers = |stack: &'a [Token]| stack.iter().filter_map(|token| token.kind.number());
    let disks = || stacks.clone().flat_map(numbers).filter(|&disk| disk > 0);
    let shortest = stacks.clone().map(|stack| numbers(stack).count()).min().unwrap_or(0);
    let miscount = (disks().count() as u64).abs_diff(context.terms.puzzle.disks());
    match shortest {
        0 => true,
        1 => miscount <= 1 || disks().all_unique(),
        _ if context.terms.has_equal_disks() => {
            stacks.clone().flat_map(numbers).sorted().eq(context.terms.disks_on_board())
                && stacks.clone().all(|stack| numbers(stack).is_sorted() || numbers(stack).is_sorted_by(|a, b| a >= b))
        }
        _ => miscount <= 1 && disks().all_unique(),
    }
}

/// A stack such as `[3, 2]`, `Pile(3, 2)` or `deque([3, 2])`.
fn bracketed(tokens: &[Token], start: usize) -> Option<Written> {
    let has_type = tokens.kind(start).is_word() && !tokens.kind(start).means(Sense::Move) && tokens.touches(start + 1);
    let opener = start + usize::from(has_type);
    let is_wrapped = has_type && tokens.kind(opener) == Kind::Mark('(') && tokens.kind(opener + 1) == Kind::Mark('[');
    let first = opener + 1 + usize::from(is_wrapped);
    if !tokens.kind(opener).opens() {
        return None;
    }
    let end = tokens.skip(first, |kind| is_in_stack(kind) || kind.means(Sense::Empty));
    let is_closed = tokens.kind(end).closes() && (!is_wrapped || tokens.kind(end + 1).closes());
    let extent = start..end + 1 + usize::from(is_wrapped);
    is_closed.then_some(Written { stack: Stack { label: None, disks: first..end }, extent })
}

fn is_in_stack(kind: Kind) -> bool {
    matches!(kind, Kind::Number(..) | Kind::Mark(',' | '-') | Kind::Word(Sense::Disk, _) | Kind::Letter(b'd'))
}

/// The peg whose label begins at a token, as in `A`, `Peg 1` or `A柱 (source)`, and where the label ends.
fn label(tokens: &[Token], start: usize) -> Option<(Kind, usize)> {
    let is_peg_word = |at: usize| tokens.kind(at).means(Sense::Peg);
    let name = start + usize::from(is_peg_word(start));
    let after_sign = name + 1 + usize::from(tokens.kind(name + 1).means(Sense::Sign));
    let has_suffix = name == start && is_peg_word(after_sign);
    let end = if has_suffix { after_sign + 1 } else { name + 1 };
    let peg = match tokens.get(name)?.as_peg()? {
        Kind::Number(number, _) if name > start || has_suffix => Kind::Number(number, Label::Peg),
        // These count disks or steps.
        Kind::Letter(b'n' | b'N' | b'k' | b'i') => return None,
        peg => peg,
    };
    let has_role =
        tokens.kind(end) == Kind::Mark('(') && tokens.get(end + 1).is_some_and(|it| it.gloss.place.is_some());
    Some((peg, if has_role && tokens.kind(end + 2).closes() { end + 3 } else { end }))
}

/// A stack such as `A: 3 2`, `Peg 1 = [3, 2]` or `B: empty`.
fn labelled(tokens: &[Token], start: usize) -> Option<Written> {
    let (peg, after) = label(tokens, start)?;
    let mark = tokens.kind(after);
    // Further on in a line, a bar parts the cells of a table.
    let has_colon = matches!(mark, Kind::Mark(':' | '=')) || (mark == Kind::Mark('|') && start == 0);
    let has_mark = has_colon || mark == Kind::Arrow;
    let first = after + usize::from(has_mark);
    let is_bare_number = peg.label() == Some(Label::None);
    if let Some(Written { stack, extent }) = bracketed(tokens, first) {
        // `Goal: [3, 2, 1] [] []` labels a board, and `A -> C (1)` nothing.
        let is_followed = bracketed(tokens, tokens.skip(extent.end, |kind| kind == Kind::Mark(','))).is_some();
        let is_label = match is_bare_number {
            true => mark == Kind::Mark(':'),
            false => has_mark || (tokens.before(start) != Kind::Arrow && !tokens.before(start).means(Sense::To)),
        };
        return (is_label && !is_followed)
            .then_some(Written { stack: Stack { label: Some(peg), ..stack }, extent: start..extent.end });
    }
    if is_bare_number || !has_colon {
        return None;
    }
    let begins_next = |at: usize| {
        label(tokens, at).is_some_and(|(peg, after)| peg.label() != Some(Label::None) && tokens.kind(after) == mark)
    };
    let is_inside =
        |at: usize| (is_in_stack(tokens.kind(at)) || tokens.kind(at).means(Sense::Empty)) && !begins_next(at);
    let end = (first..tokens.len()).find(|&at| !is_inside(at)).unwrap_or(tokens.len());
    let is_ended = tokens.kind(end).is_mark() && !tokens.kind(end).opens() || begins_next(end);
    is_ended.then_some(Written { stack: Stack { label: Some(peg), disks: first..end }, extent: start..end })
}

/// A board such as `3 2 | | 1` or `3,2//1`, which may follow a label.
fn between_bars(tokens: &[Token], context: Context) -> Option<Shown> {
    let bar = ['|', '/', ';'].into_iter().find(|&bar| !context.is_bare && tokens.has_mark(bar))?;
    let start = tokens.iter().rposition(|token| token.kind == Kind::Mark(':')).map_or(0, |colon| colon + 1);
    if tokens[start..].has(|kind| kind != Kind::Mark(bar) && !is_in_stack(kind) && !kind.means(Sense::Empty)) {
        return None;
    }
    let bars = (start..tokens.len()).filter(|&at| tokens.kind(at) == Kind::Mark(bar));
    let cells =
        bars.chain([tokens.len()]).scan(start, |start, end| Some(std::mem::replace(start, end + 1)..end)).collect_vec();
    let pegs = context.terms.pegs();
    let cells = match &cells[..] {
        [left, inner @ .., right] if inner.len() == pegs && left.is_empty() && right.is_empty() => inner,
        [left, others @ ..] if others.len() == pegs && left.is_empty() => others,
        all => Some(all).filter(|all| all.len() == pegs)?,
    };
    let stacks = cells.iter().map(|cell| &tokens[cell.clone()]);
    let count = tokens[start..].iter().filter(|token| token.kind.is_number()).count();
    let hides_moves =
        count as u64 == context.terms.puzzle.disks() && stacks.clone().any(|stack| !stack.has(Kind::is_number));
    (count > 0 && could_be_position(stacks, context)).then(|| Shown {
        stacks: cells.iter().map(|cell| Stack { label: None, disks: cell.clone() }).collect(),
        extent: start..tokens.len(),
        hides_moves,
    })
}

/// A line such as `| 3 2 1` or `A 3 2 1`.
fn bare_stack(tokens: &[Token]) -> Option<Shown> {
    let first = tokens.first()?.kind;
    let is_stack =
        (first == Kind::Mark('|') || first.is_name()) && tokens[1..].iter().all(|token| token.kind.is_number());
    is_stack.then(|| Shown {
        stacks: vec![Stack { label: first.is_name().then_some(first), disks: 1..tokens.len() }],
        extent: 0..tokens.len(),
        hides_moves: false,
    })
}

/// Whether the peg at this token is the label of a stack, as in `A: 3 2` or `A [3]`, even in a board that is not whole.
pub(crate) fn heads_stack(tokens: &[Token], at: usize) -> bool {
    let at = at + usize::from(tokens.kind(at + 1).means(Sense::Peg));
    let (mark, next) = (tokens.kind(at + 1), tokens.kind(at + 2));
    let is_target = next.is_name() && tokens.kind(at + 3) != Kind::Mark(':');
    match mark {
        Kind::Mark(':') => !is_target && next != MASK,
        Kind::Mark('[') => next.closes() || next.is_number(),
        _ => false,
    }
}

/// Whether some tokens show stacks of disks, of a whole board or not.
pub(crate) fn is_board(tokens: &[Token]) -> bool {
    tokens.has(|kind| kind == MASK) || shows_loose_stacks(tokens)
}

/// Whether some tokens show stacks that belong to no whole board.
pub(super) fn shows_loose_stacks(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| match tokens.kind(at) {
        Kind::Mark('[') => tokens.kind(at + 1).closes(),
        Kind::Number(_, label) => label == Label::Peg && heads_stack(tokens, at),
        kind => kind != EDGE && kind.is_name() && heads_stack(tokens, at),
    })
}
