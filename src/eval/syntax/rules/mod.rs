//! Errors that every compiler gives, and that the grammars let pass or cannot place.

mod java;
mod python;

use super::Node;
use super::lexer::{Lexeme, Token};
use crate::eval::dialect::{Dialect, Grammar};
use crate::eval::{Cause, Ending, Mistake};

/// A mistake and its line.
type Found = Option<(Mistake, u32)>;

fn ending(found: Found) -> Result<(), Ending> {
    found.map_or(Ok(()), |(mistake, line)| Err(Cause::from(mistake).at(line)))
}

pub(super) fn of_tokens(source: &str, tokens: &[Token], dialect: &Dialect) -> Result<(), Ending> {
    let stray = tokens.iter().find_map(|token| match token.kind {
        Lexeme::Unclosed => Some((Mistake::UnclosedString, token.span.line)),
        Lexeme::Mark if !token.text.is_ascii() => Some((Mistake::StrayCharacter(token.text.into()), token.span.line)),
        _ => None,
    });
    let layout = || (dialect.grammar == Grammar::Python).then(|| python::layout(source, tokens)).flatten();
    ending(stray.or_else(|| unmatched(tokens)).or_else(layout))
}

pub(super) fn of_tree(root: Node) -> Result<(), Ending> {
    if let Some(error) = root.first_error() {
        return Err(Cause::Unparsed.at(error.span().line));
    }
    ending(match root.dialect().grammar {
        Grammar::Cpp => None,
        Grammar::Java => java::check(root),
        Grammar::Python => python::check(root),
    })
}

fn unmatched(tokens: &[Token]) -> Found {
    let alone = |bracket: &Token| Some((Mistake::Unmatched(bracket.text.into()), bracket.span.line));
    let mut open = Vec::new();
    for token in tokens.iter().filter(|token| token.nesting() != 0) {
        match open.last().copied() {
            _ if token.nesting() > 0 => open.push(token),
            Some(last) if matches!((last.text, token.text), ("(", ")") | ("[", "]") | ("{", "}")) => drop(open.pop()),
            Some(last) if last.text != "{" => return alone(last),
            _ => return alone(token),
        }
    }
    alone(open.pop()?)
}
