//! Cuts prose into pieces that are each one thing: a line, a label, the moves after it, or a bracketed list.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::brackets::{self, Completeness};
use crate::read::lex::{Around, Cue, Kind, Sense, Token};
use crate::read::line::{Line, Role, Voice};
use crate::read::scanner::Scanner;
use crate::read::stencil::{is_plain_number, value_of};
use crate::read::thresholds::{LONGEST_LABEL, OPENING_MOVES};
use crate::read::window::Window;
use crate::read::{rejection, remarks};

#[derive(Clone)]
pub(super) struct Piece<'t> {
    pub(super) bytes: Range<usize>,
    /// Of a bracketed list or a very long line, only the beginning.
    pub(super) line: Line<'t>,
    pub(super) role: Role,
    pub(super) moves: usize,
    /// How it ends, if it is a bracketed list.
    pub(super) list: Option<Completeness>,
    /// Whether moves follow it on its line.
    pub(super) is_label: bool,
    pub(super) repeats: Repeats,
}

/// The lines right below a move that have its form, and count on if it has a number. They only make its list longer.
#[derive(Clone, Default)]
pub(super) struct Repeats {
    pub(super) lines: usize,
    /// Of the last of them.
    pub(super) bytes: Range<usize>,
}

impl<'t> Piece<'t> {
    fn of(line: Line<'t>, start: usize) -> Self {
        let (role, moves) = (line.form.role, line.form.phrase.drafts.len());
        Self {
            bytes: start..start + line.text.len(),
            line,
            role,
            moves,
            list: None,
            is_label: false,
            repeats: Repeats::default(),
        }
    }

    /// How it speaks, whether its number is called a step, and that number.
    #[inline]
    pub(super) fn numbering(&self) -> (Voice, bool, Option<u64>) {
        match self.role {
            _ if self.list.is_some() => (Voice::Plain, false, None),
            Role::Moves(spoken) => {
                (spoken.voice, spoken.is_step, spoken.number.and_then(|at| self.line.kind(at).number()))
            }
            Role::Broken(_) if self.line.form.phrase.is_bracketed => (Voice::Plain, false, None),
            _ => (Voice::Mention, false, None),
        }
    }

    /// The bytes of its last line.
    pub(super) fn last_bytes(&self) -> Range<usize> {
        if self.repeats.lines > 0 { &self.repeats.bytes } else { &self.bytes }.clone()
    }

    pub(super) fn into_label(self) -> Self {
        Self { role: Role::Talk, is_label: true, ..self }
    }
}

/// Hands over the pieces of some bytes of a text, in order. Blank lines are left out.
pub(super) fn cut<'a, 't>(
    text: &'t str,
    bytes: Range<usize>,
    scanner: &mut Scanner<'a>,
    mut take: impl FnMut(Piece<'t>, &Scanner<'a>),
) {
    let (text, mut at) = (&text[..bytes.end], bytes.start);
    // Of the moves before: whether they were a list, and if they had a label, whether they were a whole part.
    let (mut window, mut follows_list, mut last_label) = (Window::over(text, 0), false, None);
    loop {
        if let Some(copy) = scanner.copy(&text[at..], 0).filter(|copy| copy.form.role.is_plain_move() && !follows_list)
        {
            // A list's first moves are told one by one, since two tries are compared by them.
            let mut piece = Piece::of(copy, at);
            for _ in 1..OPENING_MOVES {
                let Some(next) = repeats(&piece, text, scanner).next() else { break };
                let line = Line { text: &text[next.clone()], ..piece.line.clone() };
                take(std::mem::replace(&mut piece, Piece::of(line, next.start)), scanner);
            }
            let count = |so_far: Repeats, bytes| Repeats { lines: so_far.lines + 1, bytes };
            piece.repeats = repeats(&piece, text, scanner).fold(Repeats::default(), count);
            at = past_blank_lines(text, piece.last_bytes().end);
            take(piece, scanner);
            continue;
        }
        let Ok(Some(extent)) = window.line_at(at) else { return };
        let found = brackets::find(text, extent.span.clone(), follows_list, scanner);
        let end = found.as_ref().map_or(extent.span.end, |(list, _)| list.bytes.start);
        let is_partial = extent.is_partial && found.is_none();
        let mut line = Piece::of(scanner.line(&text[at..end], 0, is_partial), at);
        // The rest of a very long line of moves is more of the same.
        if is_partial && line.role.has_moves() {
            let end = text[end..].find(['\n', '\r']).map_or(text.len(), |length| end + length);
            (line.bytes.end, line.moves) = (end, line.moves.saturating_mul((end - at).div_ceil(line.line.text.len())));
        }
        if let Some(length) = (line.moves > 0).then(|| label_bytes(&line, last_label.take())).flatten() {
            let label = Piece::of(scanner.part(&text[at..at + length]), at).into_label();
            let moves = Piece::of(scanner.line(&text[at + length..end], 0, is_partial), at + length);
            line = if is_partial {
                Piece { bytes: moves.bytes.start..line.bytes.end, moves: line.moves, ..moves }
            } else {
                moves
            };
            last_label = Some(label.line.form.tokens.has_cue(Cue::Part) && line.moves > 1);
            take(label, scanner);
        }
        let (before, mut next) = (at..end, line.bytes.end);
        follows_list &= line.role == Role::Blank;
        if line.role != Role::Blank {
            // What leads up to a list on its line only speaks of it.
            let has_words = line.line.form.tokens.has(Kind::is_word);
            take(if found.is_some() && line.moves <= 1 && has_words { line.into_label() } else { line }, scanner);
        }
        if let Some((list, head)) = found {
            (next, follows_list) = (list.bytes.end, true);
            if !rejection::rejects_between(&text[before], &text[next..], &scanner.lexer) {
                let piece = Piece::of(head, list.bytes.start);
                let is_whole = piece.bytes == list.bytes && piece.moves > 0;
                let (bytes, moves) = (list.bytes.clone(), if is_whole { piece.moves } else { list.items });
                take(Piece { bytes, moves, list: Some(list.ending), ..piece }, scanner);
            }
        }
        // Lists are found whole, so a bracket that a line leaves open begins none.
        scanner.state.is_in_brackets = false;
        at = past_blank_lines(text, next);
    }
}

/// The bytes of each line that [repeats](Repeats) a copy of a plain move.
#[inline]
fn repeats(piece: &Piece, text: &str, scanner: &Scanner) -> impl Iterator<Item = Range<usize>> {
    let (form, bytes) = (&piece.line.form, text.as_bytes());
    let number = if let Role::Moves(spoken) = piece.role { spoken.number } else { None };
    let digits =
        number.map(|at| &form.tokens[at]).map(|token| is_plain_number(token, piece.line.text).then_some(&token.span));
    let (mut end, mut step) = (piece.bytes.end, piece.numbering().2);
    std::iter::from_fn(move || {
        let start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        let known = scanner.known_form(bytes.get(start..)?)?;
        if !Rc::ptr_eq(&known.form, form) || !form.shown.is_empty() {
            return None;
        }
        if let Some(digits) = digits {
            let written = value_of(&bytes[start..][digits?.clone()]);
            (step.replace(written) == written.checked_sub(1)).then_some(())?;
        }
        end = start + known.length();
        Some(start..end)
    })
}

/// Where the next line with any text begins, or the rest of this one.
#[inline]
fn past_blank_lines(text: &str, at: usize) -> usize {
    let space = text.as_bytes()[at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let last_break = text.as_bytes()[at..at + space].iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    last_break.map_or(at, |last| at + last + 1)
}

/// The length of what introduces the moves of a line. After `Phase 1: A->C, A->B`, one move under the next label is
/// neither an outline nor a remark.
fn label_bytes(piece: &Piece, last_label: Option<bool>) -> Option<usize> {
    let (tokens, text) = (&piece.line.form.tokens[..], piece.line.text);
    let in_words = || match piece.role {
        Role::Moves(spoken) if spoken.voice != Voice::Remark || piece.moves > 1 || last_label.is_some() => {
            spoken.label.checked_sub(1)
        }
        _ => end_of_part_label(tokens).filter(|_| last_label == Some(true)),
    };
    let by_tokens = || end_of_sketch(tokens).or_else(in_words).map(|last| tokens[last].span.end);
    end_of_bold_label(tokens, text).or_else(by_tokens)
}

/// The length of a label that only emphasis sets apart from the moves after it: `**Rebuild** B->A, B->C`.
fn end_of_bold_label(tokens: &[Token], text: &str) -> Option<usize> {
    let end = text.strip_prefix("**")?.find("** ")? + "****".len();
    let at = tokens.partition_point(|token| token.span.start < end);
    let leads_to_moves = tokens.kind(at) == Kind::Mark('[') || tokens.kind(at + 1) == Kind::Arrow;
    (leads_to_moves && !tokens[..at].has(|kind| matches!(kind, Kind::Arrow | Kind::Mark(':')))).then_some(end)
}

/// The last token of the sketch in a line that goes on to spell it out: `Move two disks to B: A->C, A->B, C->B`.
fn end_of_sketch(tokens: &[Token]) -> Option<usize> {
    let link = tokens
        .iter()
        .position(|token| token.kind == Kind::Arrow || matches!(token.kind.sense(), Some(Sense::To | Sense::On)))?;
    let target = tokens.skip(link + 1, |kind| matches!(kind.sense(), Some(Sense::Peg | Sense::Disk | Sense::Filler)));
    let mark = tokens.skip(target + 1, |kind| kind.means(Sense::Peg));
    let is_of_several = tokens[..link].has(|kind| matches!(kind.sense(), Some(Sense::Many | Sense::Measure)));
    let last = match tokens.kind(mark) {
        Kind::Mark(':') if is_of_several || tokens.kind(link) != Kind::Arrow => mark,
        Kind::Mark('(') if is_of_several => mark - 1,
        _ => return None,
    };
    let has_target = tokens.kind(target).is_name() || (is_of_several && tokens.before(target).means(Sense::Disk));
    let mut after = tokens[last..].iter().map(|token| token.kind).tuple_windows();
    (has_target && after.any(|(from, arrow, to)| from.is_name() && arrow == Kind::Arrow && to.is_name()))
        .then_some(last)
}

/// The colon of a label such as `Phase 2:`, if it says no more than which part follows.
fn end_of_part_label(tokens: &[Token]) -> Option<usize> {
    let colon = tokens.iter().take(LONGEST_LABEL).position(|token| token.kind == Kind::Mark(':'))?;
    let label = &tokens[..colon];
    (label.has_cue(Cue::Part) && !label.has(|kind| kind.is_name() || remarks::may_count_several(kind))).then_some(colon)
}
