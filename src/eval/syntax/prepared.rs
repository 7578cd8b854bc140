//! The text that the parser is given, which lacks what its grammars misread, and the way back to the source.

use super::lexer::{Lexeme, Token, lex, lex_code};
use super::preprocessor::{self, Piece};
use super::rules;
use crate::eval::Ending;
use crate::eval::dialect::{Dialect, Grammar};
use crate::eval::files::Part;
use crate::eval::form::{Import, Span};

/// C is read with the grammar of C++, in which these are no names.
const KEYWORDS_OF_CPP: [&str; 14] = [
    "new", "delete", "class", "this", "try", "catch", "throw", "using", "template", "private", "public", "friend",
    "operator", "virtual",
];

pub(super) struct Prepared {
    pub(super) text: String,
    pub(super) includes: Vec<Import>,
    /// Where each token begins in the text, and its place in the source. It is empty if all stays in its place.
    origins: Vec<(usize, Span)>,
    line_starts: Vec<usize>,
}

impl Prepared {
    pub(super) fn new(source: &str, dialect: &'static Dialect, files: &[Part]) -> Result<Self, Ending> {
        let line_starts = memchr::memchr_iter(b'\n', source.as_bytes()).map(|end| end + 1).collect();
        let mut prepared = Self { text: String::new(), includes: Vec::new(), origins: Vec::new(), line_starts };
        let mut tokens = lex_code(source, dialect);
        if dialect.has_preprocessor {
            let pieces;
            (pieces, prepared.includes) = preprocessor::run(&tokens, dialect, files)?;
            tokens = pieces.iter().map(|piece| piece.token).collect();
            prepared.write(&pieces, dialect);
        } else if dialect.grammar == Grammar::Python {
            prepared.text = with_whole_lines(source, &lex(source, dialect));
        } else {
            prepared.text = source.into();
        }
        rules::of_tokens(source, &tokens, dialect).map(|()| prepared)
    }

    fn write(&mut self, pieces: &[Piece], dialect: &Dialect) {
        let mut pieces = pieces.iter();
        while let Some(&Piece { token, is_attached }) = pieces.next() {
            self.text += if is_attached { "" } else { " " };
            self.origins.push((self.text.len(), token.span));
            if matches!(token.text, "typeof" | "__typeof__" | "__typeof" | "decltype") {
                let mut depth = 0;
                pieces.find(|piece| {
                    depth += piece.token.nesting();
                    depth <= 0
                });
                self.text += "auto ";
            } else {
                self.text += token.text;
                self.text +=
                    if dialect.has_implicit_declarations && KEYWORDS_OF_CPP.contains(&token.text) { "_" } else { "" };
            }
        }
    }

    /// Where a stretch of the text came from.
    pub(super) fn origin(&self, start: usize, end: usize) -> Span {
        if self.origins.is_empty() {
            return Span { start, end, line: 1 + self.line_starts.partition_point(|&line| line <= start) as u32 };
        }
        let token_before =
            |at: usize| self.origins[self.origins.partition_point(|&(own, _)| own < at).saturating_sub(1)].1;
        let (first, last) = (token_before(start + 1), token_before(end));
        if start == end { Span { start: last.end, ..last } } else { Span { end: last.end.max(first.start), ..first } }
    }
}

/// Python's grammar minds the indentation of lines within brackets, so those lines become one.
fn with_whole_lines(source: &str, tokens: &[Token]) -> String {
    let (mut text, mut depth) = (String::with_capacity(source.len()), 0);
    for token in tokens.iter().filter(|token| token.kind != Lexeme::Comment) {
        let gap = &source[text.len()..token.span.start];
        if depth > 0 {
            text.extend(std::iter::repeat_n(' ', gap.len()));
        } else {
            text += gap;
        }
        text += if depth > 0 && token.text == "\\" { " " } else { token.text };
        depth += token.nesting();
    }
    let rest = &source[text.len()..];
    text + rest
}
