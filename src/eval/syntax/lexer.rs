//! A text as words, numbers, strings and marks. It takes any text, so it serves where the parser gives up.

use crate::eval::dialect::{Dialect, Grammar};
use crate::eval::form::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lexeme {
    Word,
    Number,
    Quoted,
    /// A string that its line does not close.
    Unclosed,
    /// One character of any other kind.
    Mark,
    Comment,
    /// A whole line of the preprocessor's.
    Directive,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Lexeme,
    pub(crate) text: &'a str,
    pub(crate) span: Span,
}

pub(crate) fn lex<'a>(source: &'a str, dialect: &Dialect) -> Vec<Token<'a>> {
    let (mut tokens, mut start, mut line, mut begins_line) = (Vec::new(), 0, 1, true);
    while let Some(first) = source[start..].chars().next() {
        if first.is_ascii_whitespace() || first == '\u{b}' {
            (start, line, begins_line) = (start + 1, line + u32::from(first == '\n'), begins_line || first == '\n');
            continue;
        }
        let (kind, length) = next(&source[start..], first, begins_line, dialect);
        let span = Span { start, end: start + length, line };
        tokens.push(Token { kind, text: span.of(source), span });
        line += span.of(source).matches('\n').count() as u32;
        (start, begins_line) = (span.end, begins_line && kind == Lexeme::Comment);
    }
    tokens
}

/// The same without comments.
pub(crate) fn lex_code<'a>(source: &'a str, dialect: &Dialect) -> Vec<Token<'a>> {
    let mut tokens = lex(source, dialect);
    tokens.retain(|token| token.kind != Lexeme::Comment);
    tokens
}

fn next(rest: &str, first: char, begins_line: bool, dialect: &Dialect) -> (Lexeme, usize) {
    let is_python = dialect.grammar == Grammar::Python;
    let is_in_word = |letter: char| unicode_ident::is_xid_continue(letter) || (letter == '$' && !is_python);
    let line_end = || rest.find('\n').unwrap_or(rest.len());
    match first {
        '#' if is_python => (Lexeme::Comment, line_end()),
        '#' if begins_line && dialect.has_preprocessor => (Lexeme::Directive, directive(rest)),
        '/' if !is_python && rest.starts_with("//") => (Lexeme::Comment, line_end()),
        '/' if !is_python && rest.starts_with("/*") => {
            rest[2..].find("*/").map_or((Lexeme::Unclosed, rest.len()), |end| (Lexeme::Comment, end + 4))
        }
        'R' if dialect.grammar == Grammar::Cpp && rest.starts_with("R\"(") => {
            rest.find(")\"").map_or((Lexeme::Unclosed, line_end()), |end| (Lexeme::Quoted, end + 2))
        }
        '"' | '\'' => {
            let is_long = dialect.grammar != Grammar::Cpp && (rest.starts_with("\"\"\"") || rest.starts_with("\'\'\'"));
            quoted(rest, &rest[..if is_long { 3 } else { 1 }])
        }
        '0'..='9' => {
            let is_separator = |at: usize| {
                dialect.grammar == Grammar::Cpp
                    && rest[at..].starts_with('\'')
                    && rest[at + 1..].starts_with(|next: char| next.is_ascii_digit())
            };
            let ends = |&(at, letter): &(usize, char)| !(is_in_word(letter) || letter == '.' || is_separator(at));
            (Lexeme::Number, rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at))
        }
        _ if is_in_word(first) => (Lexeme::Word, rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len())),
        _ => (Lexeme::Mark, first.len_utf8()),
    }
}

fn quoted(rest: &str, quote: &str) -> (Lexeme, usize) {
    let mut letters = rest.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if quote.len() == 1 => return (Lexeme::Unclosed, at),
            _ if rest[at..].starts_with(quote) => return (Lexeme::Quoted, at + quote.len()),
            _ => {}
        }
    }
    (Lexeme::Unclosed, rest.len())
}

/// It ends with its line unless a backslash continues that, or where a comment begins that runs on.
fn directive(rest: &str) -> usize {
    let ends_here = |&at: &usize| !rest[..at].trim_end_matches([' ', '\t']).ends_with('\\');
    let end = rest.match_indices('\n').map(|(at, _)| at).find(ends_here).unwrap_or(rest.len());
    let runs_on = |&at: &usize| !rest[at..end].contains("*/") && !rest[..at].contains("//");
    rest[..rest[..end].rfind("/*").filter(runs_on).unwrap_or(end)].trim_end().len()
}

impl Token<'_> {
    /// 1 for an opening bracket, and -1 for a closing one.
    pub(crate) fn nesting(&self) -> i32 {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}
