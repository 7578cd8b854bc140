//! `#define` and `#ifdef`, carried out on the text so that every line keeps its number.

use std::ops::Range;

use itertools::Itertools;

use super::{Node, Tree};
use crate::eval::limits::{MOST_EXPANSIONS, MOST_SOURCE_BYTES};
use crate::eval::{Cause, Ending};

type Change = (Range<usize>, String);

pub(super) fn are_in(source: &str) -> bool {
    source.contains("define") || source.contains("#if")
}

pub(super) fn expand(tree: &Tree) -> Result<String, Ending> {
    let mut text = expand_once(tree.root())?;
    for _ in 0..MOST_EXPANSIONS {
        let Some(tree) = Tree::parse(&text, tree.root().language) else { break };
        let expanded = expand_once(tree.root())?;
        if expanded == text {
            return Ok(expanded);
        }
        text = expanded;
    }
    Err(Cause::Unsupported.at(1))
}

fn expand_once(root: Node) -> Result<String, Ending> {
    let (mut text, mut copied, mut defined) = (String::new(), 0, Vec::<Node>::new());
    for node in root.descendants() {
        if node.span().start < copied || defined.last().is_some_and(|definition| definition.holds(node)) {
            continue;
        }
        let find = |name: Option<Node>| {
            let name = name?.text();
            defined
                .iter()
                .rev()
                .copied()
                .find(|definition| definition.field("name").is_some_and(|own| own.text() == name))
        };
        let change = match node.kind() {
            "preproc_def" | "preproc_function_def" if defined.len() < 200 => {
                defined.push(node);
                continue;
            }
            "preproc_ifdef" => branch(node, find(node.field("name")).is_some() != node.text().starts_with("#ifndef")),
            "preproc_if" => node.field("condition").and_then(|test| branch(node, test.text().parse::<u8>().ok()? > 0)),
            "preproc_def" | "preproc_function_def" => None,
            "call_expression" => match find(node.field("function")).filter(|found| found.kind() != "preproc_def") {
                Some(definition) => call(node, definition),
                None => continue,
            },
            "identifier" | "type_identifier" | "primitive_type" | "field_identifier" | "true" | "false" => {
                match find(Some(node)) {
                    Some(definition) if definition.kind() == "preproc_def" => {
                        body(definition).map(|body| (node.span(), body))
                    }
                    Some(_) => None,
                    None => continue,
                }
            }
            _ => continue,
        };
        let refusal = || Cause::Unsupported.at(node.line());
        let (span, new) = change.filter(|_| text.len() < 2 * MOST_SOURCE_BYTES).ok_or_else(refusal)?;
        let lost_lines = node.text().matches('\n').count().saturating_sub(new.matches('\n').count());
        text.extend([root.source.get(copied..span.start).ok_or_else(refusal)?, &new, &"\n".repeat(lost_lines)]);
        copied = span.end;
        // What the chosen branch defines counts only from the next pass on.
        if node.kind().starts_with("preproc_if") {
            break;
        }
    }
    Ok(text + root.source.get(copied..).unwrap_or_default())
}

fn branch(conditional: Node, holds: bool) -> Option<Change> {
    let other = conditional.field("alternative");
    let name = conditional.field("name").map_or("", Node::text);
    // Only the compiler knows its own macros.
    if other.is_some_and(|other| other.kind() != "preproc_else") || (name.starts_with("__") && !name.ends_with("_H__"))
    {
        return None;
    }
    let end = conditional.tokens().last()?.span().start;
    let kept = match other {
        _ if holds => conditional.first()?.span().end..other.map_or(end, |other| other.span().start),
        Some(other) => other.tokens().first()?.span().end..end,
        None => end..end,
    };
    let skipped = conditional.source.get(conditional.span().start..kept.start)?.matches('\n').count();
    Some((conditional.span(), "\n".repeat(skipped) + conditional.source.get(kept)?))
}

fn body(definition: Node) -> Option<String> {
    let text = definition.field("value").map_or("", Node::text);
    let code = text.split_once("//").map_or(text, |(code, _)| code);
    let is_whole = code.matches('"').count().is_multiple_of(2) && !code.contains("/*");
    is_whole.then(|| format!(" {} ", code.replace("\\\n", " ").trim()))
}

fn call(call: Node, definition: Node) -> Option<Change> {
    let (parameters, arguments) = (definition.field("parameters")?.parts(), call.field("arguments")?.parts());
    let body = body(definition).filter(|body| parameters.len() == arguments.len() && !body.contains('#'))?;
    if body.len().saturating_mul(call.text().len()) > MOST_SOURCE_BYTES || body.contains("\\\"") {
        return None;
    }
    let (mut text, mut quote) = (String::new(), None);
    for (_, letters) in &body.chars().chunk_by(|&letter| letter.is_alphanumeric() || letter == '_') {
        let word: String = letters.collect();
        for mark in word.chars().filter(|mark| matches!(mark, '"' | '\'')) {
            quote = if quote == Some(mark) { None } else { quote.or(Some(mark)) };
        }
        let place = parameters.iter().position(|parameter| quote.is_none() && parameter.text() == word);
        text += &place.map_or(word, |place| format!(" {} ", arguments[place].text()));
    }
    (text.matches('\n').count() <= call.text().matches('\n').count()).then(|| (call.span(), text))
}
