//! From a line of text to its tokens. Space, colour codes, quotes, emphasis and tags are dropped here.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::labels;
use super::token::{Class, Kind, Label, Token};
use super::vocabulary::{self, Sense, is_unspaced};
use crate::notation::names::is_name_char;
use crate::notation::text::{fold, narrow};
use crate::{Names, Peg};

pub(super) struct Lexer<'a> {
    pub(super) names: &'a Names,
    /// How the names spell pegs.
    pub(super) class: Class,
    /// The names that no space sets apart, longest first.
    unspaced_names: Vec<(&'a str, Peg)>,
    /// Whether a line such as `13` is two pegs. Only a list with no other reading says so.
    pub(super) splits_digits: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(names: &'a Names) -> Self {
        let all = |is: fn(&str) -> bool| names.iter().all(|name| is(&fold(name)));
        let class = if all(|name| name.len() == 1 && name.as_bytes()[0].is_ascii_alphabetic()) {
            Class::Letters
        } else if all(|name| name.parse::<u32>().is_ok_and(|number| number.to_string() == name)) {
            Class::Numbers
        } else {
            Class::Named
        };
        let unspaced = names.iter().zip(Peg::all(usize::MAX)).filter(|(name, _)| name.contains(is_unspaced));
        let unspaced_names = unspaced.sorted_by_key(|(name, _)| usize::MAX - name.len()).collect();
        Self { names, class, unspaced_names, splits_digits: false }
    }

    pub(super) fn pegs(&self) -> usize {
        self.names.iter().len()
    }

    /// The peg that a letter names: by the names if they are letters, else by the alphabet.
    pub(super) fn lettered(&self, letter: u8) -> Option<Peg> {
        let letter = letter.to_ascii_lowercase();
        match self.class {
            Class::Letters => self.names.find_folded(char::from(letter).encode_utf8(&mut [0; 4])),
            _ => Peg::all(self.pegs()).nth(usize::from(letter - b'a')),
        }
    }

    pub(super) fn tokens(&self, line: &str) -> Vec<Token> {
        let mut tokens = Vec::with_capacity(16);
        let is_two_pegs = self.splits_digits && is_two_digits(line);
        let mut at = 0;
        while let Some(first) = line[at..].chars().next().map(narrow) {
            let rest = &line[at..];
            let (kind, length) = if let Some((peg, length)) = self.name(rest, first) {
                (Some(Kind::Named(peg)), length)
            } else if first.is_ascii_digit() {
                number(if is_two_pegs { &rest[..1] } else { rest }, &tokens, at)
            } else if let Some((value, length)) = vocabulary::ordinal(&line[..at], rest) {
                (Some(Kind::Number(value, Label::None)), length)
            } else if is_unspaced(first) {
                unspaced_word(rest, first)
            } else if first.is_alphabetic() {
                at += self.push_word(rest, at, &mut tokens);
                continue;
            } else {
                symbol(rest, first, tokens.is_empty())
            };
            tokens.extend(kind.map(|kind| Token { kind, span: at..at + length, follows_space: false }));
            at += length;
        }
        let mut end = 0;
        for token in &mut tokens {
            token.follows_space = line[end..token.span.start].contains(|c| narrow(c).is_whitespace());
            end = token.span.end;
        }
        // A prompt may share its line with the first move, and holds nothing of it.
        if let Some(prompt) = tokens.iter().position(|token| token.kind.means(Sense::Prompt))
            && let Some(end) = tokens[prompt..].iter().position(|token| matches!(token.kind, Kind::Mark(':' | '?')))
            && !tokens[..prompt].iter().any(|token| token.kind.class().is_some())
        {
            tokens.drain(prompt + 1..prompt + end);
        }
        labels::demote_letters(&mut tokens, |letter| self.lettered(letter).is_some());
        labels::label_numbers(&mut tokens);
        tokens
    }

    fn name(&self, text: &str, first: char) -> Option<(Peg, usize)> {
        let in_name = |c: char| is_name_char(c) && !is_unspaced(c);
        if self.class != Class::Named || !is_name_char(first) {
            return None;
        }
        let begins = |name: &str| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        if let Some(&(name, peg)) = self.unspaced_names.iter().find(|(name, _)| begins(name)) {
            return Some((peg, name.len()));
        }
        let longest = text.floor_char_boundary(256);
        let length = run(&text[..longest], in_name);
        Some((self.names.find_folded(&fold(&text[..length]))?, length))
    }

    /// Pushes the word that begins the text, or its parts if it is like `PegA`, `AtoC` or `AC`. Returns its length.
    fn push_word(&self, text: &str, at: usize, tokens: &mut Vec<Token>) -> usize {
        let is_letter = |c: char| c.is_alphabetic() && !is_unspaced(c);
        let mut length = run(text, is_letter);
        if let Some(after) = text[length..].strip_prefix(['\'', '’']).filter(|after| after.starts_with(is_letter)) {
            length = text.len() - after.len() + run(after, is_letter);
        }
        let letters = text[..length].char_indices().map(|(offset, c)| (offset, narrow(c))).collect_vec();
        let last = letters.len() - 1;
        let spelling = |range: std::ops::Range<usize>| {
            letters[range].iter().flat_map(|(_, c)| c.to_lowercase()).collect::<String>()
        };
        let cuts = match letters[..] {
            [(_, from), (_, to)] if self.is_compact_move(from, to, &spelling(0..2)) => vec![0, 1, 2],
            [.., (_, from), (_, 't'), (_, 'o'), (_, to)] if from.is_ascii_uppercase() && to.is_ascii_uppercase() => {
                [0, last - 3, last - 2, last, last + 1].into_iter().dedup().collect()
            }
            [.., (_, lower), (_, upper)] if last > 1 && lower.is_lowercase() && upper.is_ascii_uppercase() => {
                vec![0, last, last + 1]
            }
            [(_, peg), _, _, ..] if self.ends_move(peg, &spelling(0..last + 1), &spelling(1..last + 1)) => {
                vec![0, 1, last + 1]
            }
            _ => vec![0, last + 1],
        };
        for (start, end) in cuts.into_iter().tuple_windows() {
            let kind = match letters[start..end] {
                [(_, letter)] if letter.is_ascii() => Kind::Letter(letter as u8),
                _ => word(&spelling(start..end), vocabulary::spaced),
            };
            let end = letters.get(end).map_or(length, |&(offset, _)| offset);
            tokens.push(Token { kind, span: at + letters[start].0..at + end, follows_space: false });
        }
        length
    }

    /// Whether a word is one move's target and the next one's first word, as a forgotten line break makes `CMove`.
    fn ends_move(&self, first: char, word: &str, rest: &str) -> bool {
        first.is_ascii()
            && matches!(vocabulary::spaced(rest), Sense::Move | Sense::Step | Sense::Disk | Sense::From | Sense::Total)
            && vocabulary::spaced(word) == Sense::Unknown
            && (first.is_uppercase() || self.lettered(first as u8).is_some())
    }

    fn is_compact_move(&self, from: char, to: char, word: &str) -> bool {
        let is_peg = |c: char| c.is_ascii() && self.lettered(c as u8).is_some();
        // A letter just past the last peg is a slip in a move, not a word.
        let is_near = |c: char| is_peg(c) || (c.is_ascii() && usize::from(c as u8 - b'A') < self.pegs() + 2);
        if from.is_ascii_uppercase() && to.is_ascii_uppercase() {
            is_near(from) && is_near(to)
        } else {
            from.is_lowercase()
                && to.is_lowercase()
                && is_peg(from)
                && is_peg(to)
                && vocabulary::spaced(word) == Sense::Unknown
        }
    }
}

pub(super) fn is_two_digits(line: &str) -> bool {
    matches!(line.trim().as_bytes(), [b'0'..=b'9', b'0'..=b'9'])
}

/// The length in bytes of the text's first run of characters of one kind.
fn run(text: &str, is_part: impl Fn(char) -> bool) -> usize {
    text.find(|c| !is_part(narrow(c))).unwrap_or(text.len())
}

fn word(spelling: &str, sense: impl Fn(&str) -> Sense) -> Kind {
    vocabulary::side(spelling).map_or_else(|| Kind::Word(sense(spelling), FxBuildHasher.hash_one(spelling)), Kind::Side)
}

fn unspaced_word(text: &str, first: char) -> (Option<Kind>, usize) {
    let (sense, length) = vocabulary::unspaced(text).unwrap_or((Sense::Unknown, first.len_utf8()));
    (Some(word(&text[..length], |_| sense)), length)
}

fn number(text: &str, tokens: &[Token], at: usize) -> (Option<Kind>, usize) {
    let length = run(text, |c| c.is_ascii_digit());
    let digits = text[..length].chars().filter_map(|c| narrow(c).to_digit(10));
    let value = digits.fold(0u64, |value, digit| value.saturating_mul(10).saturating_add(digit.into()));
    // `1-3` and `A -1-> C` hold no negative number; `[1, -1, 2]` does.
    let is_negative = matches!(tokens, [.., before, minus]
        if minus.kind == Kind::Mark('-') && minus.span.end == at && minus.span.len() == 1
            && (before.span.end < minus.span.start || before.kind == Kind::Mark(',') || before.kind.opens())
            && !text[length..].starts_with(['-', '>']));
    if let Some(fraction @ 2..) = text[length..].strip_prefix('.').map(|rest| run(rest, |c| c.is_ascii_digit())) {
        return (Some(Kind::Word(Sense::Unknown, 0)), length + 1 + fraction);
    }
    // A spreadsheet may write 1 as `1.0`.
    let is_cell_end = |rest: &&str| rest.is_empty() || rest.starts_with([',', ';', '\t', ']', '"']);
    let length = text[length..].strip_prefix(".0").filter(is_cell_end).map_or(length, |_| length + 2);
    (Some(Kind::Number(if is_negative { u64::MAX } else { value }, Label::None)), length)
}

fn symbol(text: &str, first: char, begins_line: bool) -> (Option<Kind>, usize) {
    let single = text.chars().next().map_or(1, char::len_utf8);
    let is_head = |c| matches!(c, '>' | '→' | '⇒' | '⟶' | '⟹' | '↦' | '⇨' | '⇢' | '▶' | '►' | '➔'..='➾' | '》' | '»');
    let is_shaft = |c| matches!(c, '-' | '=' | '~');
    let continues_word = |text: &str| run(text, |c| c.is_ascii_lowercase()) > 1;
    match first {
        '\u{1b}' => (None, text.bytes().take(32).position(|byte| byte.is_ascii_alphabetic()).map_or(1, |end| end + 1)),
        '<' | '←' => match (tag_length(text), run(&text[single..], is_shaft)) {
            (Some(length), _) => (None, length),
            (None, 0) if first == '<' => (Some(Kind::Mark('<')), single),
            (None, shaft) => (Some(Kind::BackArrow), single + shaft),
        },
        '.' | '…' | '⋮' | '⋯' => match run(text, |c| c == first) {
            dots if first == '.' && text[..dots].chars().count() < 3 => (Some(Kind::Mark('.')), dots),
            dots => (Some(Kind::Ellipsis), dots),
        },
        _ if is_head(first) || is_shaft(first) => {
            let shaft = run(text, is_shaft);
            let head = if text[shaft..].starts_with("&gt;") { "&gt;".len() } else { run(&text[shaft..], is_head) };
            // At the start of a line it is a bullet or a prompt.
            (Some(if head > 0 && !begins_line { Kind::Arrow } else { Kind::Mark(first) }), shaft + head)
        }
        // A line break that was mistyped, or escaped once too often.
        '/' | '\\' if text[single..].strip_prefix('n').is_some_and(|after| !continues_word(after)) => {
            (None, single + 1)
        }
        '"' | '\'' | '*' | '_' | '`' | '$' | '\\' | '\u{fe0f}' => (None, single),
        _ if first.is_whitespace() || first.is_control() => (None, single),
        _ => (Some(Kind::Mark(first)), single),
    }
}

/// The length of a tag such as `<li>` or `</answer>`.
fn tag_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix("</").or(text.strip_prefix('<'))?;
    let letters = run(name, |c| c.is_ascii_lowercase());
    let after = name[letters..].strip_prefix('>').filter(|_| letters > 1 || text.starts_with("</"))?;
    Some(text.len() - after.len())
}
