//! Finds a bracketed list of moves by its brackets alone. Only its first items are lexed.

use std::ops::Range;

use crate::notation::text::narrow;
use crate::read::dialect::{Cut, Syntax};
use crate::read::lex::{Around, Kind, Sense};
use crate::read::line::Line;
use crate::read::scanner::Scanner;
use crate::read::thresholds::{DEEPEST, FIRST_ITEM_BYTES, LONGEST_VALUE, MOST_LINES_WITHIN_LIST};

/// Whether all of a list is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Completeness {
    Whole,
    CutOff,
    Elided,
}

pub(super) struct Bracketed {
    /// Without an item that is cut off.
    pub(super) bytes: Range<usize>,
    pub(super) items: usize,
    pub(super) ending: Completeness,
}

/// The first list that begins in some bytes of a line, and its first items as a line. With `takes_one`, a single
/// move in brackets will do.
pub(super) fn find<'t>(
    text: &'t str,
    line: Range<usize>,
    takes_one: bool,
    scanner: &Scanner,
) -> Option<(Bracketed, Line<'t>)> {
    let mut searched = line.start;
    while let Some(found) = first_bracket(text.get(searched..line.end)?) {
        let start = searched + found;
        let glance = &text[start..text.floor_char_boundary(start + FIRST_ITEM_BYTES).min(line.end)];
        let tokens = scanner.tokens_in_list(glance);
        let holds_items =
            tokens.get(1).is_none_or(|next| next.kind.opens() || next.kind == Kind::Ellipsis || next.is_quoted(glance));
        searched = text.ceil_char_boundary(start + 1);
        if !holds_items && !takes_one {
            continue;
        }
        let first_items =
            measure(&text[..text.floor_char_boundary(start + LONGEST_VALUE)], start, scanner.terms.pegs() + 1);
        let head = scanner.part(&text[first_items.bytes.clone()]);
        let is_alone = || !text[first_items.bytes.end..].trim_start_matches([',', ' ']).starts_with('[');
        let is_one =
            head.form.only_draft().is_some() && first_items.ending == Completeness::Whole && head.form.role.has_moves();
        if (takes_one && is_one && is_alone()) || (holds_items && is_list_of_moves(&head, &first_items, scanner)) {
            return Some((measure(text, start, usize::MAX), head));
        } else if head.form.tokens.kind(2) != Kind::Mark('[') || first_items.bytes.len() > FIRST_ITEM_BYTES {
            searched = searched.max(first_items.bytes.end);
        }
    }
    None
}

fn first_bracket(line: &str) -> Option<usize> {
    if line.is_ascii() { memchr::memchr(b'[', line.as_bytes()) } else { line.find(['[', '［', '【']) }
}

/// Whether brackets hold several moves, or the first of several, and not the stacks of some board.
fn is_list_of_moves(head: &Line, list: &Bracketed, scanner: &Scanner) -> bool {
    let (phrase, tokens) = (&head.form.phrase, &head.form.tokens);
    let is_short_stack =
        |at: usize| tokens.kind(at).opens() && (tokens.kind(at + 1).closes() || tokens.kind(at + 2).closes());
    let may_be_board = phrase.syntax == Syntax::Ordered
        && phrase.drafts.len() < scanner.terms.pegs()
        && (0..tokens.len()).any(is_short_stack);
    let has_more = (list.ending != Completeness::Whole && !tokens.has_sense(Sense::Unknown))
        || matches!(phrase.cut, Some(Cut::Ellipsis | Cut::Broken(_)));
    let are_values = phrase.is_bracketed
        || phrase.syntax == Syntax::Directed
        || tokens.get(1).is_some_and(|first| first.is_quoted(head.text));
    let begins_broken = phrase.drafts.is_empty() && phrase.cut.is_some() && phrase.is_bracketed && list.items > 1;
    (begins_broken || phrase.drafts.len() + usize::from(has_more) > 1) && are_values && !may_be_board
}

/// Follows the list that opens at an offset to its end, or as far as so many items. `[…] + […]` is one list.
fn measure(text: &str, start: usize, most_items: usize) -> Bracketed {
    let (mut items, mut is_closed, mut is_elided) = (0, false, false);
    let (mut depth, mut commas, mut at, mut item_start) = (0_usize, 0, start, None);
    while items.max(commas) < most_items && !is_closed {
        if depth == 1
            && let Some(length) = plain_item(&text.as_bytes()[at..], most_items - items.max(commas))
        {
            (items, commas, at, item_start) = (items + 1, commas + 1, at + length, None);
            continue;
        }
        let is_inert = |byte: &u8| byte.is_ascii_digit() || *byte == b' ' || (*byte == b',' && depth > 1);
        at += text[at..].bytes().take_while(is_inert).count();
        let Some(written) = text[at..].chars().next() else { break };
        let rest = &text[at + written.len_utf8()..];
        let mut next = text.len() - rest.len();
        match narrow(written) {
            '[' | '(' | '{' if depth == DEEPEST => break,
            '[' | '(' | '{' => (depth, item_start) = (depth + 1, Some(at).filter(|_| depth > 0)),
            ']' | ')' | '}' => {
                items += usize::from(item_start.take().is_some());
                depth -= usize::from(depth > 1 || narrow(written) == ']');
                let added = rest.trim_start_matches(' ').strip_prefix('+').map(|sum| sum.trim_start_matches(' '));
                match added.filter(|added| depth == 0 && added.starts_with("[[")) {
                    Some(added) => next = text.len() - added.len(),
                    None => is_closed = depth == 0,
                }
            }
            ',' => commas += usize::from(depth == 1),
            '…' | '⋯' | '⋮' => is_elided = true,
            '.' => is_elided |= rest.starts_with(".."),
            sign @ ('#' | '/') if rest.starts_with(if sign == '#' { ' ' } else { '/' }) => {
                is_elided |= rest.trim_start_matches([' ', '/']).starts_with("...");
                next += rest.find(['\n', '\r']).unwrap_or(rest.len());
            }
            '\n' | '\r' => match past_talk(rest, item_start.is_some()) {
                Some(item) => next = text.len() - item.len(),
                None => break,
            },
            _ => {}
        }
        at = next;
    }
    // Where the text goes on, an open item is no cut but a slip.
    let end = item_start.filter(|_| text[at..].trim_start().is_empty()).unwrap_or(at);
    let ending = if !is_closed {
        Completeness::CutOff
    } else if is_elided {
        Completeness::Elided
    } else {
        Completeness::Whole
    };
    Bracketed { bytes: start..end, items: if items > 0 { items } else { commas + 1 }, ending }
}

/// The length of an item such as ` [1, 0, 2],` at the start of the text, unless it may be the last that is `wanted`.
#[inline]
fn plain_item(text: &[u8], wanted: usize) -> Option<usize> {
    let inside = text.strip_prefix(b" ").unwrap_or(text).strip_prefix(b"[")?;
    let numbers = inside.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b' ' | b',')).count();
    (wanted > 1 && inside[numbers..].starts_with(b"],")).then(|| text.len() - inside.len() + numbers + "],".len())
}

/// Where the items of an open list go on after a line break; `None` if they do not.
fn past_talk(text: &str, is_in_item: bool) -> Option<&str> {
    let mut rest = text.trim_start();
    for lines_of_talk in 0..=MOST_LINES_WITHIN_LIST {
        let is_talk = rest.starts_with(|c: char| c.is_alphabetic() || c == '*') || rest.starts_with("##");
        if rest.is_empty() || rest.starts_with('`') || (lines_of_talk > 0 && rest.starts_with("[[")) {
            return None;
        } else if !is_talk || is_in_item {
            return Some(rest).filter(|rest| lines_of_talk == 0 || rest.starts_with(['[', '(', '{', '"', '\'', ']']));
        }
        let (talk, after) =
            rest.split_once(['\n', '\r']).filter(|(talk, _)| !talk.contains("[[") && !talk.ends_with('['))?;
        rest = Some(after.trim_start()).filter(|_| !talk.is_empty())?;
    }
    None
}
