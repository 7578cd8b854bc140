//! `#include`, `#define` and `#if`, carried out on tokens, each of which keeps its place in the source.

use rustc_hash::FxHashMap;

use super::lexer::{Lexeme, Token, lex_code};
use crate::eval::dialect::Dialect;
use crate::eval::files::Part;
use crate::eval::form::{Import, Span};
use crate::eval::limits::{MOST_EXPANSIONS, MOST_SOURCE_BYTES};
use crate::eval::{Cause, Ending, Mistake};

struct Macro<'a> {
    parameters: Option<Vec<&'a str>>,
    body: Vec<Piece<'a>>,
}

/// A token, and whether it touches the one before it, as the second half of `==` does.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) token: Token<'a>,
    pub(super) is_attached: bool,
}

/// Where the lines of an `#if` stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    Awaited,
    Past,
}

struct Preprocessor<'a> {
    dialect: &'static Dialect,
    macros: FxHashMap<&'a str, Macro<'a>>,
    branches: Vec<Branch>,
    /// The tokens that macros may still give.
    room: usize,
}

fn pieces<'a>(tokens: &[Token<'a>]) -> Vec<Piece<'a>> {
    let touches = |place: usize| place > 0 && tokens[place - 1].span.end == tokens[place].span.start;
    tokens.iter().enumerate().map(|(place, &token)| Piece { token, is_attached: touches(place) }).collect()
}

pub(super) fn run<'a>(
    tokens: &[Token<'a>],
    dialect: &'static Dialect,
    files: &[Part],
) -> Result<(Vec<Piece<'a>>, Vec<Import>), Ending> {
    let mut preprocessor =
        Preprocessor { dialect, macros: FxHashMap::default(), branches: Vec::new(), room: MOST_SOURCE_BYTES };
    let (mut code, mut includes) = (Vec::new(), Vec::new());
    let is_code = |piece: &Piece| piece.token.kind != Lexeme::Directive;
    for stretch in pieces(tokens).chunk_by(|first, second| is_code(first) && is_code(second)) {
        let span = stretch[0].token.span;
        if !is_code(&stretch[0]) {
            let header = preprocessor.directive(&stretch[0].token.text[1..]).map_err(|cause| cause.at(span.line))?;
            let path = header.map(|header| if files.iter().any(|file| file.is_called(header)) { "" } else { header });
            includes.extend(path.map(|path| Import { span, path: path.into(), name: None }));
        } else if preprocessor.is_active() {
            preprocessor
                .expand(stretch, &mut Vec::new(), &mut code)
                .map_err(|span| Cause::Unsupported.at(span.line))?;
        }
    }
    Ok((code, includes))
}

impl<'a> Preprocessor<'a> {
    fn is_active(&self) -> bool {
        self.branches.iter().all(|&branch| branch == Branch::Taken)
    }

    /// Gives the header that it includes.
    fn directive(&mut self, text: &'a str) -> Result<Option<&'a str>, Cause> {
        let mut words = lex_code(text, self.dialect);
        words.retain(|word| word.text != "\\");
        let Some((first, rest)) = words.split_first() else { return Ok(None) };
        let branch = |holds| if holds { Branch::Taken } else { Branch::Awaited };
        match first.text {
            "if" | "ifdef" | "ifndef" if !self.is_active() => self.branches.push(Branch::Past),
            "if" => self.branches.push(branch(self.holds(rest)?)),
            "ifdef" | "ifndef" => {
                let is_defined = self.is_defined(rest.first().ok_or(Mistake::Syntax)?.text);
                self.branches.push(branch(is_defined == (first.text == "ifdef")));
            }
            "elif" | "else" | "endif" => match self.branches.pop().ok_or(Mistake::Syntax)? {
                _ if first.text == "endif" => {}
                Branch::Awaited => self.branches.push(branch(first.text == "else" || self.holds(rest)?)),
                _ => self.branches.push(Branch::Past),
            },
            _ if !self.is_active() => {}
            "include" | "import" => return header(text[first.span.end..].trim_start()).map(Some),
            "define" => self.define(&pieces(rest))?,
            "undef" => drop(rest.first().and_then(|name| self.macros.remove(name.text))),
            "pragma" | "line" | "warning" => {}
            _ => return Err(Mistake::Syntax.into()),
        }
        Ok(None)
    }

    fn is_defined(&self, name: &str) -> bool {
        self.macros.contains_key(name)
            || matches!(name, "__GNUC__" | "__linux__")
            || (name == "__cplusplus" && !self.dialect.has_implicit_declarations)
    }

    /// Only numbers, names and `defined`, with `!`, `&&` and `||` between them.
    fn holds(&self, test: &[Token]) -> Result<bool, Cause> {
        let words: Vec<_> = test.iter().map(|word| word.text).collect();
        let term = |words: &[&str]| {
            let is_negated = words.first() == Some(&"!");
            let holds = match words[is_negated.into()..] {
                ["defined", name] | ["defined", "(", name, ")"] => self.is_defined(name),
                [word] => match self.macros.get(word).map(|found| &found.body[..]) {
                    Some([value]) => value.token.text != "0",
                    Some(_) => return Err(Cause::Unsupported),
                    None => word.parse::<u64>().map_or(self.is_defined(word), |number| number > 0),
                },
                _ => return Err(Cause::Unsupported),
            };
            Ok(holds != is_negated)
        };
        let all = |words: &[&str]| {
            words
                .split(|&word| word == "&")
                .filter(|words| !words.is_empty())
                .try_fold(true, |so_far, words| Ok::<_, Cause>(term(words)? && so_far))
        };
        words
            .split(|&word| word == "|")
            .filter(|words| !words.is_empty())
            .try_fold(false, |so_far, words| Ok(all(words)? || so_far))
    }

    fn define(&mut self, definition: &[Piece<'a>]) -> Result<(), Cause> {
        let (name, mut body) = definition.split_first().ok_or(Mistake::Syntax)?;
        let mut parameters = None;
        if body.first().is_some_and(|open| open.token.text == "(" && open.is_attached) {
            let end = body.iter().position(|piece| piece.token.text == ")").ok_or(Mistake::Syntax)?;
            parameters = Some(body[1..end].iter().map(|piece| piece.token.text).filter(|&word| word != ",").collect());
            body = &body[end + 1..];
        }
        self.macros.insert(name.token.text, Macro { parameters, body: body.into() });
        Ok(())
    }

    /// `within` are the macros that are being expanded. The error is where one cannot be.
    fn expand(
        &mut self,
        mut rest: &[Piece<'a>],
        within: &mut Vec<&'a str>,
        code: &mut Vec<Piece<'a>>,
    ) -> Result<(), Span> {
        let mut follows_macro = true;
        while let Some((&piece, after)) = rest.split_first() {
            let (name, mut span) = (piece.token.text, piece.token.span);
            rest = after;
            let is_meant =
                |found: &&Macro| found.parameters.is_none() || after.first().is_some_and(|open| open.token.text == "(");
            let Some(found) = self.macros.get(name).filter(is_meant).filter(|_| !within.contains(&name)) else {
                code.push(Piece { is_attached: piece.is_attached && !std::mem::take(&mut follows_macro), ..piece });
                follows_macro = false;
                continue;
            };
            let mut given = Vec::new();
            if found.parameters.is_some() {
                let length;
                (given, length) = arguments(after).ok_or(span)?;
                (span, rest) = (span.up_to(after[length - 1].token.span), &after[length..]);
            }
            let (parameters, mut body) = (found.parameters.as_deref().unwrap_or_default(), Vec::new());
            let mut follows_argument = false;
            for &Piece { token, is_attached } in &found.body {
                let argument = parameters.iter().position(|&parameter| parameter == token.text);
                let own = [Piece { token, is_attached: is_attached && !follows_argument }];
                let put = argument
                    .map_or(Some(&own[..]), |place| given.get(place).copied())
                    .filter(|_| token.text != "#")
                    .ok_or(span)?;
                self.room = self.room.checked_sub(put.len()).filter(|_| within.len() < MOST_EXPANSIONS).ok_or(span)?;
                for (place, piece) in put.iter().enumerate() {
                    let is_attached = piece.is_attached && (place > 0 || argument.is_none());
                    body.push(Piece { token: Token { span, ..piece.token }, is_attached });
                }
                follows_argument = argument.is_some();
            }
            within.push(name);
            self.expand(&body, within, code)?;
            within.pop();
            follows_macro = true;
        }
        Ok(())
    }
}

/// The arguments within the brackets with which the pieces begin, and how many pieces those take.
fn arguments<'p, 'a>(pieces: &'p [Piece<'a>]) -> Option<(Vec<&'p [Piece<'a>]>, usize)> {
    let (mut found, mut start, mut depth) = (Vec::new(), 1, 0);
    for (place, piece) in pieces.iter().enumerate() {
        depth += piece.token.nesting();
        if depth == 0 || (depth == 1 && piece.token.text == ",") {
            found.push(&pieces[start..place]);
            start = place + 1;
        }
        if depth == 0 {
            return Some((found, start));
        }
    }
    None
}

fn header(text: &str) -> Result<&str, Cause> {
    let within = |open, close| text.strip_prefix(open)?.split_once(close).map(|(name, _)| name);
    within('<', '>')
        .or_else(|| within('"', '"'))
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .ok_or(Mistake::NoHeader.into())
}
