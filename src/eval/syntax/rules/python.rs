//! What Python refuses before it runs a line.

use itertools::Itertools;

use super::Found;
use crate::eval::Mistake;
use crate::eval::syntax::Node;
use crate::eval::syntax::lexer::Token;

const OPENERS: [&str; 9] = ["def", "class", "if", "elif", "else", "for", "while", "try", "except"];

/// A margin's width with tabs of 8 and of 1. Python refuses a program in which the choice matters.
fn widths(margin: &str) -> [usize; 2] {
    [margin.bytes().fold(0, |width, byte| if byte == b'\t' { (width / 8 + 1) * 8 } else { width + 1 }), margin.len()]
}

/// The tokens of each statement's line, with the lines that brackets or a backslash add to it.
fn lines<'t, 'a>(source: &'a str, tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0;
    tokens.chunk_by(move |first, second| {
        depth += first.nesting();
        depth > 0 || first.text == "\\" || !source[first.span.end..second.span.start].contains('\n')
    })
}

pub(super) fn layout(source: &str, tokens: &[Token]) -> Found {
    let (mut levels, mut opener) = (vec![[0, 0]], None);
    for line in lines(source, tokens) {
        let (first, before) = (line[0], &source[..line[0].span.start]);
        let margin = widths(&before[before.rfind(['\n', '\u{c}']).map_or(0, |end| end + 1)..]);
        let is_deeper = levels.last().is_some_and(|level| margin[0] > level[0] && margin[1] > level[1]);
        match opener {
            Some(_) if is_deeper => levels.push(margin),
            Some(heading) => return Some((Mistake::NoBody, heading)),
            None => match levels.iter().position(|&level| level == margin) {
                Some(level) => levels.truncate(level + 1),
                None => return Some((Mistake::Indentation, first.span.line)),
            },
        }
        // The parser would read on into the next line.
        let is_left_open = match line[line.len() - 1].text {
            ":" => {
                !OPENERS.contains(&first.text) && !["with", "finally", "async", "match", "case"].contains(&first.text)
            }
            "*" => first.text != "from",
            last => ["+", "-", "/", "%", "=", "<", ">", "&", "|", "^"].contains(&last),
        };
        if is_left_open || (OPENERS.contains(&first.text) && line.iter().all(|token| token.text != ":")) {
            return Some((Mistake::Syntax, first.span.line));
        }
        opener = line.last().filter(|last| last.text == ":").map(|_| first.span.line);
    }
    opener.map(|heading| (Mistake::NoBody, heading))
}

pub(super) fn check(root: Node) -> Found {
    root.descendants().into_iter().find_map(|node| match node.kind() {
        "function_definition" => late_global(node),
        _ => is_refused(node).then(|| (Mistake::Syntax, node.span().line)),
    })
}

/// The grammar also takes Python 2, and leaves some rules to the compiler.
fn is_refused(node: Node) -> bool {
    let lies_in = |kinds: &[&str]| node.ancestors().any(|outer| outer.is(kinds));
    match node.kind() {
        "print_statement" => {
            !node.first().is_some_and(|value| value.is(&["parenthesized_expression", "tuple", "chevron"]))
        }
        "exec_statement" | "<>" => true,
        "string_start" => node.text() == "`",
        "integer" => {
            let digits = node.text().bytes().all(|byte| byte.is_ascii_digit());
            node.text().ends_with(['l', 'L'])
                || (digits && node.text().starts_with('0') && !node.text().trim_matches('0').is_empty())
        }
        "return_statement" => !lies_in(&["function_definition"]),
        "break_statement" | "continue_statement" => !lies_in(&["for_statement", "while_statement"]),
        "parameters" => {
            let parts = node.parts();
            let before_star = parts.iter().take_while(|part| !part.text().starts_with('*'));
            let is_optional = |part: &&Node| part.kind().ends_with("default_parameter");
            let names =
                parts.iter().map(|part| part.first().unwrap_or(*part)).filter(|name| name.kind() == "identifier");
            parts.iter().any(|part| part.kind() == "tuple_pattern")
                || before_star
                    .skip_while(|part| !is_optional(part))
                    .any(|part| part.is(&["identifier", "typed_parameter"]))
                || !names.map(Node::text).all_unique()
        }
        "argument_list" => {
            let mut later = node.parts().into_iter().skip_while(|part| part.kind() != "keyword_argument");
            later.any(|part| !part.is(&["keyword_argument", "list_splat", "dictionary_splat"]))
        }
        _ => false,
    }
}

/// A name that a function uses before it declares it `global`.
fn late_global(function: Node) -> Found {
    function.source().contains("global").then_some(())?;
    let is_own = |node: &Node| {
        node.ancestors()
            .find(|outer| outer.is(&["function_definition", "lambda"]) || outer.kind().ends_with("comprehension"))
            .is_some_and(|outer| outer.span() == function.span())
    };
    let nodes = function.descendants();
    let declarations =
        nodes.iter().filter(|node| node.kind() == "global_statement").filter(|node| is_own(node)).take(20);
    declarations.flat_map(|declaration| declaration.parts()).find_map(|name| {
        let is_use = |node: &&Node| {
            node.text() == name.text()
                && node.kind() == "identifier"
                && node.parent().is_some_and(|parent| match parent.kind() {
                    "global_statement" | "function_definition" => false,
                    "attribute" => parent.span().start == node.span().start,
                    "keyword_argument" => parent.span().start != node.span().start,
                    _ => true,
                })
        };
        let mut earlier = nodes.iter().take_while(|node| node.span().start < name.span().start).filter(is_use);
        earlier.any(is_own).then(|| (Mistake::LateGlobal(name.text().into()), name.span().line))
    })
}
