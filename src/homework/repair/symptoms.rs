//! Edits that the way in which a program fails calls for.

use itertools::Itertools;

use super::Reason;
use super::outline::{Outline, QUOTED, call, identifiers, rewritten};
use crate::eval::likeness::alike;
use crate::eval::syntax::Node;
use crate::eval::{Cause, Ending, Language, Mistake};

pub(super) fn propose(outline: &mut Outline, ending: &Ending) {
    match &ending.cause {
        Cause::Mistake(Mistake::Unset(name)) => unset(outline, name),
        Cause::Mistake(Mistake::Undeclared(name)) => undeclared(outline, name),
        Cause::Mistake(Mistake::TextAsNumber | Mistake::Types | Mistake::Placeholder(_)) => types(outline, ending.line),
        Cause::Mistake(Mistake::Arguments(_)) => argument_count(outline),
        Cause::Mistake(Mistake::NotStatic(_)) => not_static(outline),
        _ => {}
    }
}

fn unset(outline: &mut Outline, name: &str) {
    for node in outline.all(&["declaration", "local_variable_declaration"]) {
        for bare in node
            .fields("declarator")
            .into_iter()
            .filter(|declarator| declarator.field("value").is_none() && declarator.field("parameters").is_none())
        {
            // It may have been reached through a pointer of another name.
            let Some(name) = identifiers(bare).first().map(|name| name.text()) else { continue };
            for start in if bare.text().contains('[') { &["{0}"][..] } else { &["0", "1"] } {
                outline.replace_in(
                    node,
                    bare,
                    &format!("{} = {start}", bare.text()),
                    Reason::Uninitialised(name.into()),
                );
            }
        }
    }
    for function in outline.functions.clone().into_iter().filter(|function| function.body.text().contains(name)) {
        for first in function
            .body
            .first()
            .filter(|_| outline.is_python())
            .into_iter()
            .flat_map(|first| [(first, "global"), (first, "nonlocal")])
        {
            outline.add_beside(first.0, &format!("{} {name}", first.1), true, Reason::NotGlobal(name.into()));
        }
    }
    if let Some(first) = outline.root.first().filter(|_| outline.is_python()) {
        outline.add_beside(first, &format!("{name} = 0"), true, Reason::Uninitialised(name.into()));
    }
}

/// A prototype, a `using` or an `import`.
fn declarations(outline: &mut Outline, name: &str) {
    let own = outline.functions.iter().find(|function| function.name == name);
    let head = own.map(|function| outline.root.source[function.node.span().start..function.body.span().start].trim());
    let line = match (head, outline.root.language) {
        (Some(head), Language::Cpp) => format!("{head};"),
        (None, Language::Cpp) => "using namespace std;".into(),
        (None, Language::Java) => format!("import java.util.{name};"),
        _ => return,
    };
    if let Some(first) =
        outline.root.parts().into_iter().find(|item| item.is(&["function_definition", "class_declaration"]))
    {
        outline.add_beside(first, &line, true, Reason::MissingDeclaration(line.clone()));
    }
}

fn undeclared(outline: &mut Outline, name: &str) {
    declarations(outline, name);
    let known = identifiers(outline.root)
        .into_iter()
        .map(Node::text)
        .chain(["printf", "scanf", "print", "input"])
        .filter(|&other| other != name && other.len() < 40)
        .unique()
        .take(300)
        .collect_vec();
    let uses = identifiers(outline.root).into_iter().filter(|node| node.text() == name).collect_vec();
    let Some(&first) = uses.first() else { return };
    let same = known.iter().copied().filter(|other| other.eq_ignore_ascii_case(name));
    for other in same.chain(alike(name, &known, 0.6).take(3)).chain(outline.parameters_at(first)) {
        outline.replace(first, other, Reason::Spelling);
        outline.replace(
            outline.root,
            rewritten(outline.root, uses.iter().map(|&node| (node, other))),
            Reason::Spelling,
        );
    }
    if let Some(function) = outline.functions.iter().map(|function| function.node).min_by_key(|node| node.span().start)
    {
        let counter = match outline.root.language {
            Language::Python => format!("{name} = 0"),
            Language::Java => format!("static int {name} = 0;"),
            _ => format!("int {name} = 0;"),
        };
        outline.add_beside(function, &counter, true, Reason::MissingDeclaration(counter.clone()));
    }
    // Pegs that are meant as letters.
    for (node, _, arguments) in outline.own_calls() {
        let letters = arguments
            .into_iter()
            .filter(|argument| {
                argument.kind() == "identifier" && argument.text().chars().all(|letter| letter.is_ascii_uppercase())
            })
            .collect_vec();
        for quote in ['\'', '"'] {
            let quoted = letters.iter().map(|letter| format!("{quote}{}{quote}", letter.text())).collect_vec();
            outline.replace(
                node,
                rewritten(node, letters.iter().copied().zip(quoted.iter().map(String::as_str))),
                Reason::Quotes,
            );
        }
    }
}

fn types(outline: &mut Outline, line: u32) {
    for node in outline.all(&["call"]).into_iter().filter(|&node| matches!(call(node), Some(("input", _)))) {
        outline.replace(node, format!("int({})", node.text()), Reason::InputIsText);
    }
    for sum in outline.all(&["binary_operator"]).into_iter().filter(|sum| sum.line() == line) {
        for term in sum.parts().into_iter().filter(|term| !term.is(&QUOTED)) {
            outline.replace(term, format!("str({})", term.text()), Reason::NumberInText);
        }
    }
    // The same slip is often in each statement that prints.
    let terms = outline
        .all(&["binary_operator"])
        .into_iter()
        .filter(|sum| sum.text().contains(['"', '\'']))
        .flat_map(Node::parts);
    for (name, terms) in terms
        .filter(|term| term.kind() == "identifier")
        .into_group_map_by(|term| term.text())
        .into_iter()
        .sorted_by_key(|&(name, _)| name)
    {
        let text = format!("str({name})");
        outline.replace(
            outline.root,
            rewritten(outline.root, terms.into_iter().map(|term| (term, &*text))),
            Reason::NumberInText,
        );
    }
    for (node, _, arguments) in outline.own_calls() {
        let quoted = arguments.into_iter().filter(|argument| argument.is(&QUOTED)).collect_vec();
        let others = quoted
            .iter()
            .map(|old| {
                if old.text().starts_with('"') { old.text().replace('"', "'") } else { old.text().replace('\'', "\"") }
            })
            .collect_vec();
        outline.replace(
            node,
            rewritten(node, quoted.iter().copied().zip(others.iter().map(String::as_str))),
            Reason::Quotes,
        );
    }
    for value in outline
        .all(&["variable_declarator"])
        .into_iter()
        .filter_map(|declarator| declarator.field("value"))
        .filter(|value| value.line() == line)
    {
        outline.replace(value, format!("(int) ({})", value.text()), Reason::Fraction);
    }
    for node in outline.all(&["call_expression", "method_invocation"]).into_iter().filter(|node| node.line() == line) {
        for argument in call(node)
            .into_iter()
            .flat_map(|(_, arguments)| arguments)
            .filter(|argument| argument.text().contains("pow"))
        {
            outline.replace_in(node, argument, &format!("(int) ({})", argument.text()), Reason::Fraction);
        }
    }
}

fn argument_count(outline: &mut Outline) {
    for (node, function, arguments) in outline.own_calls() {
        let (given, Some(list)) =
            (arguments.iter().map(|argument| argument.text()).collect_vec(), node.field("arguments"))
        else {
            continue;
        };
        for place in 0..function.parameters.len().max(given.len()) {
            let mut propose = |new: Vec<&str>| {
                let needs = function
                    .parameters
                    .iter()
                    .zip(&new)
                    .skip(place)
                    .take(1)
                    .map(|(&parameter, &value)| (parameter.into(), value.into()))
                    .collect();
                outline.replace_in(node, list, &format!("({})", new.join(", ")), Reason::Arguments(needs));
            };
            if given.len() > function.parameters.len() {
                propose([&given[..place], &given[place + 1..]].concat());
            } else if given.len() + 1 == function.parameters.len() {
                for &missing in function.parameters.iter().chain(&["'A'", "'B'", "'C'"]) {
                    propose([&given[..place], &[missing], &given[place..]].concat());
                }
            }
        }
    }
}

fn not_static(outline: &mut Outline) {
    for member in outline.all(&["method_declaration", "field_declaration"]) {
        if let Some(of) = member.field("type").filter(|of| !of.margin().contains("static")) {
            outline.replace(of, format!("static {}", of.text()), Reason::NotStatic);
        }
    }
}
