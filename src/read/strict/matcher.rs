//! Matches text against a template. Where fields touch, each way to part them is tried.

use crate::notation::Names;
use crate::notation::names::is_name_char;
use crate::notation::template::{Field, Segment};
use crate::notation::text::fold;
use crate::puzzle::Peg;
use crate::read::terms::NO_PEG;
use crate::read::thresholds::LONGEST_NAME_IN_FORMAT;

/// The most digits that always fit a `u64`.
const MOST_DIGITS: usize = 19;

#[derive(Clone, Copy, Default)]
pub(super) struct Fields {
    pub(super) from: Option<Peg>,
    pub(super) to: Option<Peg>,
    pub(super) disk: Option<u64>,
    pub(super) onto: Option<u64>,
    pub(super) count: Option<u64>,
}

/// The fields, and the text that is left.
type Match<'t> = Option<(Fields, &'t str)>;

pub(super) struct Matcher<'a> {
    pub(super) names: &'a Names,
    pub(super) step: u64,
    pub(super) spacing: Spacing,
    /// Which of the ways to part the fields will do, if not all.
    pub(super) wanted: Option<&'a dyn Fn(Fields) -> bool>,
}

/// How the white space of a template is matched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Exact,
    /// Any run matches any other. If one was just read, `after_run` is the length of the text that it left.
    Tokens {
        after_run: Option<usize>,
    },
    /// Any space may stand around each character.
    Free,
}

/// Sets a field; `None` if it was given another value before.
fn agree<T: PartialEq>(field: &mut Option<T>, value: T) -> Option<()> {
    let agrees = field.as_ref().is_none_or(|known| *known == value);
    *field = Some(value);
    agrees.then_some(())
}

impl Matcher<'_> {
    pub(super) fn matches<'t>(&self, segments: &[Segment], text: &'t str, fields: Fields) -> Match<'t> {
        let Some((segment, later)) = segments.split_first() else {
            return self.wanted.is_none_or(|wanted| wanted(fields)).then_some((fields, text));
        };
        let field = match segment {
            Segment::Text(fixed) => {
                return self.matches(later, self.after_fixed(fixed, text, later.is_empty())?, fields);
            }
            Segment::Field(field) => *field,
        };
        let text = if self.spacing == Spacing::Free { text.trim_ascii_start() } else { text };
        match field {
            Field::Step => self.matches(later, text.strip_prefix(itoa::Buffer::new().format(self.step))?, fields),
            Field::Position => self.matches(later, after_position(text)?, fields),
            Field::Disk | Field::Onto | Field::Count => numbers(text).find_map(|(number, rest)| {
                let mut fields = fields;
                let known = match field {
                    Field::Disk => &mut fields.disk,
                    Field::Onto => &mut fields.onto,
                    _ => &mut fields.count,
                };
                agree(known, number)?;
                self.matches(later, rest, fields)
            }),
            Field::From | Field::To => self.pegs(text).find_map(|(peg, rest)| {
                let mut fields = fields;
                agree(if field == Field::From { &mut fields.from } else { &mut fields.to }, peg)?;
                self.matches(later, rest, fields)
            }),
        }
    }

    /// Each name that the text begins with, the shortest first; then its whole first word, if that is no peg.
    fn pegs<'t>(&self, text: &'t str) -> impl Iterator<Item = (Peg, &'t str)> {
        let word = text.char_indices().take(LONGEST_NAME_IN_FORMAT).take_while(|&(_, c)| is_name_char(c));
        let ends = word.map(|(at, c)| at + c.len_utf8());
        let find = |end: usize| self.names.find_folded(&fold(&text[..end]));
        let named = ends.clone().filter_map(move |end| Some((find(end)?, &text[end..])));
        let unknown = std::iter::once(ends).filter_map(Iterator::last).filter(move |&end| find(end).is_none());
        named.chain(unknown.map(|end| (NO_PEG, &text[end..])))
    }

    /// The text after the fixed part of a template.
    fn after_fixed<'t>(&self, fixed: &str, text: &'t str, is_last: bool) -> Option<&'t str> {
        if let Spacing::Tokens { after_run } = self.spacing
            && let Some(rest) = after_tokens(fixed, text, after_run == Some(text.len()))
        {
            return Some(rest);
        }
        if let Some(rest) = text.strip_prefix(fixed) {
            return Some(rest);
        }
        if self.spacing == Spacing::Free {
            let mut characters = fixed.split_ascii_whitespace().flat_map(str::chars);
            return characters.try_fold(text, |rest, c| rest.trim_ascii_start().strip_prefix(c));
        }
        let mut lines = fixed.split('\n');
        let last = lines.next_back()?;
        let rest = lines.try_fold(text, |rest, line| after_line_break(rest.strip_prefix(line.trim_ascii_end())?))?;
        // A separator that is not a line break may be missing, or be one, after the last move of a line.
        let at_line_end = || after_line_break(rest.strip_prefix(last.trim_ascii_end()).filter(|_| is_last)?);
        rest.strip_prefix(last).or_else(at_line_end)
    }
}

/// The text after a fixed one, each of whose runs of white space stands for any run, or for the end of the text.
fn after_tokens<'t>(fixed: &str, mut text: &'t str, mut follows_run: bool) -> Option<&'t str> {
    for letter in fixed.chars() {
        let is_space = letter.is_ascii_whitespace();
        let rest = if is_space { text.trim_ascii_start() } else { text.strip_prefix(letter)? };
        if rest.len() == text.len() && !follows_run && !text.is_empty() {
            return None;
        }
        (text, follows_run) = (rest, is_space);
    }
    Some(text)
}

/// The text after the stacks that it begins with.
fn after_position(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("[[")?;
    let (stacks, after) = inside.split_once("]]")?;
    stacks.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b',' | b'[' | b']' | b' ')).then_some(after)
}

/// Each number that the text begins with, the longest first.
fn numbers(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let most_digits = if text.starts_with('0') { 1 } else { MOST_DIGITS };
    let digits = text.bytes().take(most_digits).take_while(u8::is_ascii_digit).count();
    (1..=digits).rev().filter_map(|end| Some((text[..end].parse().ok()?, &text[end..])))
}

/// The text after the end of the line, if only space comes first.
pub(super) fn after_line_break(text: &str) -> Option<&str> {
    let end = text.trim_start_matches([' ', '\t']);
    end.strip_prefix("\r\n").or(end.strip_prefix(['\n', '\r'])).or(end.is_empty().then_some(end))
}
