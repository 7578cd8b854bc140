//! Edits for the slips that show in the text alone.

use itertools::Itertools;

use super::Reason;
use super::outline::{BINARY, Outline, UPDATES, call, identifiers, rewritten};
use crate::eval::Language;
use crate::eval::syntax::Node;

pub(super) fn propose(outline: &mut Outline) {
    addresses(outline);
    streams(outline);
    power(outline);
    formula(outline);
    placeholders(outline);
    counters(outline);
}

fn addresses(outline: &mut Outline) {
    for node in outline.all(&["call_expression"]) {
        if let Some(("scanf" | "scanf_s", arguments)) = call(node)
            && let [_, target] = arguments[..]
            && target.kind() == "identifier"
        {
            outline.replace_in(node, target, &format!("&{}", target.text()), Reason::Address);
        }
    }
}

fn streams(outline: &mut Outline) {
    for statement in outline.all(&["expression_statement"]) {
        let text = statement.text();
        match text.trim_start_matches("std::") {
            own if own.starts_with("cin") => outline.replace(statement, text.replace("<<", ">>"), Reason::Spelling),
            own if own.starts_with("cout") => outline.replace(statement, text.replace(">>", "<<"), Reason::Spelling),
            _ => {}
        }
    }
}

/// `^` binds loosely, so `2^n-1` is mended in its text and not in its tree.
fn power(outline: &mut Outline) {
    for node in outline
        .all(&BINARY)
        .into_iter()
        .filter(|node| node.field("operator").is_some_and(|operator| operator.text() == "^"))
    {
        let Some((base, rest)) = node.text().split_once('^').filter(|(base, _)| base.trim() == "2") else { continue };
        let exponent = rest.trim_start();
        let (name, after) = exponent.split_at(
            exponent.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(exponent.len()),
        );
        let new = if outline.is_python() { format!("{base}**{rest}") } else { format!("(1 << {name}){after}") };
        if !outline.is_python() && !after.is_empty() {
            outline.replace(node, format!("({new})"), Reason::Power);
        }
        outline.replace(node, new, Reason::Power);
    }
}

/// Any other try at the number of moves, such as `2 * n - 1` or `pow(2, n - 1)`.
fn formula(outline: &mut Outline) {
    let is_formula = |node: &Node| {
        let is_power = call(*node).is_some_and(|(name, _)| name == "pow");
        (is_power || node.is(&["binary_expression", "binary_operator"]))
            && !node.text().contains(['"', '\'', '='])
            && ["*", "<<", "pow"].iter().any(|mark| node.text().contains(mark))
    };
    let formulas = outline
        .all(&["binary_expression", "binary_operator", "call", "call_expression", "method_invocation"])
        .into_iter()
        .filter(is_formula)
        .collect_vec();
    for &node in formulas.iter().filter(|&&node| formulas.iter().filter(|other| other.holds(node)).count() == 1) {
        let Some(size) = identifiers(node)
            .into_iter()
            .map(Node::text)
            .find(|name| !["pow", "Math", "math", "int", "cout"].contains(name))
        else {
            continue;
        };
        let formula = if outline.is_python() { format!("2 ** {size} - 1") } else { format!("(1 << {size}) - 1") };
        outline.replace(node, formula.as_str(), Reason::Formula);
        outline.replace(node, format!("({formula})"), Reason::Formula);
    }
}

fn placeholders(outline: &mut Outline) {
    let strings = outline.all(&["string_literal", "string"]);
    for (wrong, right) in
        [("%d", "%c"), ("%s", "%c"), ("%c", "%d"), ("%c", "%s"), ("%d", "%s"), ("%s", "%d"), ("%f", "%d")]
    {
        let holding = strings
            .iter()
            .copied()
            .filter(|string| string.text().contains(wrong) && !string.margin().contains("scanf"))
            .collect_vec();
        for &string in &holding {
            let places = string.text().match_indices(wrong).map(|(at, _)| at).take(4).collect_vec();
            for chosen in places.into_iter().powerset().filter(|chosen| !chosen.is_empty()) {
                let mut text = string.text().to_owned();
                chosen.into_iter().for_each(|at| text.replace_range(at..at + wrong.len(), right));
                outline.replace(string, text.as_str(), Reason::Placeholder);
                let twins = holding
                    .iter()
                    .filter(|other| other.text() == string.text())
                    .map(|&twin| (twin, &*text))
                    .collect_vec();
                if twins.len() > 1 {
                    outline.replace(outline.root, rewritten(outline.root, twins), Reason::Placeholder);
                }
            }
        }
    }
    for string in strings.into_iter().filter(|string| {
        string.language == Language::Python && string.text().contains('{') && string.text().starts_with(['"', '\''])
    }) {
        outline.replace(string, format!("f{}", string.text()), Reason::MissingMark("f"));
    }
}

fn counters(outline: &mut Outline) {
    for update in outline.all(&UPDATES) {
        if let Some(name) = update
            .text()
            .strip_suffix("++")
            .filter(|_| update.parent().is_some_and(|parent| !parent.is(&["expression_statement", "for_statement"])))
        {
            outline.replace(update, format!("++{name}"), Reason::LateCount(name.into()));
        }
    }
    for parameter in outline.all(&["parameter_declaration"]).into_iter().filter(|node| node.language == Language::Cpp) {
        if let Some(name) = parameter.field("declarator").filter(|name| {
            outline.root.source.contains(&format!("++{}", name.text()))
                || outline.root.source.contains(&format!("{}++", name.text()))
        }) && !outline.root.source.contains(&format!("{});", parameter.text()))
        {
            outline.replace_in(parameter, name, &format!("&{}", name.text()), Reason::LocalCount(name.text().into()));
        }
    }
    for declaration in outline.all(&["declaration"]).into_iter().filter(|&node| node.text().contains('=')) {
        if let Some(name) = identifiers(declaration)
            .first()
            .filter(|_| outline.around(declaration).is_some_and(|own| own.name != "main"))
        {
            outline.replace(
                declaration,
                format!("static {}", declaration.text()),
                Reason::LocalCount(name.text().into()),
            );
        }
    }
}
