//! Scans the lines of prose, and cuts them where a bracketed list of moves begins or ends.

use std::rc::Rc;

use super::kind::LineKind;
use super::outline::{close_bold_label, end_of_link, end_of_part_label, end_of_sketch};
use super::rejection::drop_rejected;
use super::sections::Section;
use crate::read::Terms;
use crate::read::dialect::{Cut, Syntax, drop_comments};
use crate::read::lex::{Around, Cue, Kind, Token};
use crate::read::line::Line;
use crate::read::scanner::Scanner;
use crate::read::spread::Spread;
use crate::read::window::{break_length, count_breaks};

/// The bytes of a short line of moves. It only sizes a buffer.
const SHORT_LINE: usize = 24;

/// How a line belongs to a bracketed list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Listing {
    Outside,
    Inside { opens: bool, closes: bool },
}

/// A line, or the part of one that lies on one side of a list's bracket.
pub(super) struct Entry<'a> {
    pub(super) line: Line<'a>,
    pub(super) kind: LineKind,
    pub(super) listing: Listing,
}

pub(super) fn scan<'a>(prose: &'a str, section: &Section, scanner: &mut Scanner, terms: Terms) -> Vec<Entry<'a>> {
    let bytes: usize = section.stretches.iter().map(|stretch| stretch.bytes.len()).sum();
    let entries = Vec::with_capacity(bytes / SHORT_LINE + 2);
    let is_block = section.is_block;
    let mut cutter = Cutter { scanner, terms, entries, open: None, is_fenced: false, is_block, rejecting_line: None };
    for stretch in &section.stretches {
        let (mut rest, mut number) = (&prose[stretch.bytes.clone()], stretch.line);
        while !rest.is_empty() {
            let length = match cutter.scanner.copy(rest, number) {
                Some(copy) => cutter.push_copy(copy),
                None => {
                    let (text, after) = rest.split_at(line_length(rest));
                    cutter.push_line(text, number, after.trim_start().is_empty());
                    number += count_breaks(text.as_bytes());
                    text.len()
                }
            };
            rest = &rest[length + break_length(&rest.as_bytes()[length..])..];
            number += 1;
        }
    }
    cutter.entries
}

/// The length of the first line, with any that it spreads over.
fn line_length(text: &str) -> usize {
    let end_from = |start: usize| {
        memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..]).map_or(text.len(), |length| start + length)
    };
    let end = end_from(0);
    Spread::of(&text[..end]).and_then(|spread| spread.closer(&text[end..])).map_or(end, |closer| end_from(end + closer))
}

/// A list that an earlier line left open.
struct OpenList {
    depth: usize,
    has_moves: bool,
    follows_remark: bool,
}

struct Cutter<'a, 's, 't> {
    scanner: &'s mut Scanner<'t>,
    terms: Terms<'s>,
    entries: Vec<Entry<'a>>,
    open: Option<OpenList>,
    is_fenced: bool,
    is_block: bool,
    rejecting_line: Option<u64>,
}

impl<'a> Cutter<'a, '_, '_> {
    /// Returns the line's length.
    #[inline]
    fn push_copy(&mut self, line: Line<'a>) -> usize {
        let length = line.text.len();
        let listing = if self.open.is_some() { self.listing_of_item(line.text) } else { Listing::Outside };
        match self.entries.last().filter(|last| last.kind.has_moves() && Rc::ptr_eq(&last.line.form, &line.form)) {
            Some(&Entry { kind, .. }) => self.entries.push(Entry { line, kind, listing }),
            None => self.push(line, listing),
        }
        length
    }

    fn push(&mut self, line: Line<'a>, listing: Listing) {
        let has_comments = self.is_fenced || self.is_block;
        let kind = LineKind::of(&line, has_comments, self.terms, &self.scanner.lexer);
        self.is_fenced ^= kind == LineKind::Fence;
        if let Some(open) = &mut self.open {
            open.has_moves |= !line.form.phrase.drafts.is_empty();
        }
        self.entries.push(Entry { line, kind, listing });
    }

    /// Whether a line belongs to the open list. One remark does; a second, or one before any move, ends the list.
    fn listing_of_item(&mut self, text: &str) -> Listing {
        let Some(open) = &mut self.open else { return Listing::Outside };
        let text = text.trim_start();
        let is_item = text.is_empty()
            || (text.starts_with(|c: char| !c.is_alphanumeric())
                && !text.starts_with(['`', '*'])
                && !text.starts_with("##"));
        if !is_item && (open.follows_remark || !open.has_moves || text.starts_with("```")) {
            self.open = None;
            return Listing::Outside;
        }
        open.follows_remark = !is_item || (open.follows_remark && text.is_empty());
        Listing::Inside { opens: false, closes: false }
    }

    fn push_line(&mut self, text: &'a str, number: u64, is_last: bool) {
        let mut tokens = self.scanner.lexer.tokens(text);
        let listing = self.listing_of_item(text);
        if listing != Listing::Outside || tokens.has_mark('[') {
            drop_comments(&mut tokens, text, listing != Listing::Outside);
        }
        if listing == Listing::Outside {
            close_bold_label(&mut tokens, text);
            let follows_rejection = self.rejecting_line == Some(number - 1);
            self.rejecting_line = drop_rejected(&mut tokens, follows_rejection).then_some(number);
        }
        let mut start = 0;
        if let Some(open) = &mut self.open {
            let Some(end) = list_end(&tokens, 0, &mut open.depth) else {
                tokens.truncate(if is_last { whole_items(&tokens, 0) } else { tokens.len() });
                let line = self.scanner.whole(tokens, text, number, false);
                return self.push(line, listing);
            };
            self.open = None;
            self.push_part(&tokens[..end], text, number, Listing::Inside { opens: false, closes: true });
            start = end;
        }
        let end_of_label = || end_of_part_label(&tokens).filter(|_| self.follows_part_in_full());
        if let Some(end) = end_of_sketch(&tokens).or_else(end_of_label).filter(|_| start == 0) {
            self.push_part(&tokens[..end], text, number, Listing::Outside);
            start = end;
        }
        start += self.push_link(&tokens[start..], text, number);
        let mut searched = start;
        while let Some(first) = (searched..tokens.len()).find(|&at| begins_list(&tokens, at, text)) {
            let mut depth = 0;
            let end = list_end(&tokens, first, &mut depth);
            searched = end.unwrap_or(tokens.len());
            let kept = if end.is_none() && is_last { whole_items(&tokens, first + 1) } else { searched };
            let list = self.scanner.part(tokens[first..kept].to_vec(), text, number);
            if end.is_some() && !is_list_of_moves(&list, self.terms) {
                continue;
            }
            self.push_part(&tokens[start..first], text, number, Listing::Outside);
            self.open = end.is_none().then_some(OpenList { depth, has_moves: false, follows_remark: false });
            self.push(list, Listing::Inside { opens: true, closes: end.is_some() });
            searched += self.push_link(&tokens[searched..], text, number);
            start = searched;
        }
        if start > 0 {
            return self.push_part(&tokens[start..], text, number, Listing::Outside);
        }
        let line = self.scanner.whole(tokens, text, number, false);
        self.push(line, Listing::Outside);
    }

    /// Cuts off a word that leads on from a list, so that a lone move after it is spelt as the list's are. Returns
    /// how many tokens that takes.
    fn push_link(&mut self, tokens: &[Token], text: &'a str, number: u64) -> usize {
        let last = || self.entries.iter().rfind(|entry| entry.kind != LineKind::Blank);
        let follows_list = || last().is_some_and(|last| matches!(last.listing, Listing::Inside { closes: true, .. }));
        let end = end_of_link(tokens).filter(|_| follows_list()).unwrap_or(0);
        self.push_part(&tokens[..end], text, number, Listing::Outside);
        end
    }

    /// Whether the last line spells out a labelled part. Then one move under the next label is no outline either.
    fn follows_part_in_full(&self) -> bool {
        let earlier = self.entries.iter().rev().skip_while(|entry| entry.kind == LineKind::Blank);
        earlier.clone().next().is_some_and(|last| {
            let mut line = earlier.take_while(|entry| entry.line.number == last.line.number);
            last.kind.has_moves()
                && last.line.form.phrase.drafts.len() > 1
                && line.any(|entry| entry.line.form.tokens.has_cue(Cue::Part))
        })
    }

    fn push_part(&mut self, tokens: &[Token], text: &'a str, number: u64, listing: Listing) {
        if !tokens.is_empty() {
            self.push(self.scanner.part(tokens.to_vec(), text, number), listing);
        }
    }
}

/// Whether a token is a bracket whose first item could be a move, or lies on the next line.
fn begins_list(tokens: &[Token], at: usize, text: &str) -> bool {
    tokens.kind(at) == Kind::Mark('[')
        && tokens
            .get(at + 1)
            .is_none_or(|next| next.kind.opens() || next.kind == Kind::Ellipsis || next.is_quoted(text))
}

/// Where the list ends that is open at `start` or opens there. `[…] + […]` is one list.
fn list_end(tokens: &[Token], start: usize, depth: &mut usize) -> Option<usize> {
    let is_seam = |at: usize| {
        tokens.kind(at) == Kind::Mark('+') && tokens.kind(at + 1) == Kind::Mark('[') && tokens.kind(at + 2).opens()
    };
    let closer = (start..tokens.len()).find(|&at| {
        match tokens.kind(at) {
            Kind::Mark('[') => *depth += 1,
            Kind::Mark(']') => *depth = depth.saturating_sub(1),
            _ => return false,
        }
        *depth == 0 && !is_seam(at + 1)
    });
    closer.map(|closer| closer + 1)
}

/// Where the last item begins if the text ends in the middle of it, and else the number of tokens.
fn whole_items(tokens: &[Token], start: usize) -> usize {
    let last_bracket = (start..tokens.len()).rfind(|&at| tokens.kind(at).opens() || tokens.kind(at).closes());
    last_bracket.filter(|&at| tokens.kind(at).opens()).unwrap_or(tokens.len())
}

/// Whether brackets hold several moves, or the first of several, and not the stacks of some board.
fn is_list_of_moves(list: &Line, terms: Terms) -> bool {
    let (phrase, tokens) = (&list.form.phrase, &list.form.tokens);
    let is_short_stack =
        |at: usize| tokens.kind(at).opens() && (tokens.kind(at + 1).closes() || tokens.kind(at + 2).closes());
    let may_be_board =
        phrase.syntax == Syntax::Ordered && phrase.drafts.len() < terms.pegs() && (0..tokens.len()).any(is_short_stack);
    let is_several = phrase.drafts.len() > 1
        || (phrase.drafts.len() == 1 && matches!(phrase.cut, Some(Cut::Ellipsis | Cut::Broken(_))));
    is_several
        && !may_be_board
        && (phrase.is_bracketed || tokens[1].is_quoted(list.text) || phrase.syntax == Syntax::Directed)
}
