//! Edits to which statements there are, and to when they run.

use itertools::Itertools;

use super::Reason;
use super::expressions::peg_orders;
use super::outline::{BINARY, BLOCKS, Outline, call, identifiers, rewritten};
use crate::eval::syntax::Node;

pub(super) fn propose(outline: &mut Outline) {
    for jump in outline.all(&["return_statement"]) {
        if let Some(value) = jump.first().filter(|&value| call(value).is_some()) {
            outline.propose(jump.span().start..value.span().end, value.text(), Reason::EarlyReturn);
        }
    }
    let blocks =
        outline.all(&BLOCKS).into_iter().map(Node::parts).filter(|statements| statements.len() <= 12).collect_vec();
    for statements in &blocks {
        for (place, &statement) in statements.iter().enumerate() {
            missing_else(outline, statement);
            if statement.is(&["if_statement", "for_statement", "while_statement"]) {
                extent(outline, statement, &statements[place + 1..]);
            }
        }
    }
    for statements in &blocks {
        order(outline, statements);
    }
    base_case(outline);
    missing_counts(outline);
    missing_steps(outline);
}

/// The last branch of an `if`, or the body of a loop.
fn last_body(statement: Node) -> Option<Node> {
    match statement.fields("alternative").pop() {
        Some(clause) if clause.is(&["else_clause", "elif_clause"]) => clause.parts().pop(),
        Some(body) => Some(body),
        None => statement.field("consequence").or(statement.field("body")),
    }
}

/// Text whose lines after the first are moved from one margin to another.
fn shifted(text: &str, from: &str, to: &str) -> String {
    text.replace(&format!("\n{from}"), &format!("\n{to}"))
}

/// Which of the statements after a branch or a loop belong to it.
fn extent(outline: &mut Outline, statement: Node, later: &[Node]) {
    let (Some(body), source) = (last_body(statement), statement.source) else { return };
    let is_block = body.is(&BLOCKS);
    let inner = if is_block { body.parts() } else { vec![body] };
    let (Some(&last), Some(&next)) = (inner.last(), later.first()) else { return release(outline, statement, &inner) };
    if last.text() == ";" {
        outline.replace_in(statement, last, "", Reason::EmptyBody);
    }
    let has_no_else = statement.kind() == "if_statement" && statement.field("alternative").is_none();
    if has_no_else && outline.is_in_recursion(statement) {
        let is_void = outline
            .around(statement)
            .and_then(|function| function.node.field("type"))
            .is_some_and(|of| of.text() == "void");
        let returns: &[&str] = match () {
            () if outline.is_python() => &["return", "return 1"],
            () if is_void => &["return;"],
            () => &["return 0;", "return 1;"],
        };
        returns.iter().for_each(|jump| outline.add_beside(last, jump, false, Reason::FallsThrough));
    }
    for end in later.iter().rev().map(|statement| statement.span().end) {
        let (margin, rest) = (statement.margin(), &source[next.span().start..end]);
        if outline.is_python() {
            let moved = shifted(&source[statement.span().end..end], margin, last.margin());
            outline.propose(
                statement.span().end..end,
                if last.begins_line() { moved } else { continue },
                Reason::Indentation,
            );
        } else if is_block {
            let Some(gap) = source.get(body.span().end..next.span().start) else { continue };
            outline.propose(body.span().end - 1..end, format!("{gap}{rest} }}"), Reason::Braces);
        } else {
            outline.propose(
                body.span().start..end,
                format!("{{ {} }}", &source[body.span().start..end]),
                Reason::Braces,
            );
        }
        if has_no_else && !outline.is_python() {
            outline.propose(next.span().start..end, format!("else {{ {rest} }}"), Reason::FallsThrough);
        }
    }
    release(outline, statement, &inner);
}

/// The recursion stands in the branch of the base case.
fn missing_else(outline: &mut Outline, statement: Node) {
    let Some(body) =
        statement.field("consequence").filter(|body| body.is(&BLOCKS) && statement.field("alternative").is_none())
    else {
        return;
    };
    for step in body.parts().into_iter().skip(1).take(6).filter(|step| step.begins_line()) {
        let start = step.span().start - step.margin().len();
        let line = format!("{}{}\n", statement.margin(), if outline.is_python() { "else:" } else { "} else {" });
        outline.propose(start..start, line, Reason::FallsThrough);
    }
}

/// Takes the last statement out of a body.
fn release(outline: &mut Outline, statement: Node, inner: &[Node]) {
    let [_, .., last] = inner else { return };
    if outline.is_python() && last.begins_line() {
        outline.propose(
            last.span().start - last.margin().len()..last.span().start,
            statement.margin(),
            Reason::Indentation,
        );
    } else if !outline.is_python() {
        outline.propose(last.span().start..statement.span().end, format!("}} {}", last.text()), Reason::Braces);
    }
}

fn order(outline: &mut Outline, statements: &[Node]) {
    let source = outline.root.source;
    let is_step = |statement: &&Node| statement.is(&["expression_statement", "return_statement"]);
    let movable = statements
        .iter()
        .filter(|statement| is_step(statement) || statement.is(&["if_statement", "function_definition"]));
    for (first, second) in movable.tuple_combinations() {
        let between = &source[first.span().end..second.span().start];
        outline.propose(
            first.span().start..second.span().end,
            [second.text(), between, first.text()].concat(),
            Reason::Order,
        );
    }
    for (first, second, third) in statements.iter().filter(is_step).tuple_windows() {
        let gaps = [&source[first.span().end..second.span().start], &source[second.span().end..third.span().start]];
        for turned in [[second, third, first], [third, first, second]] {
            outline.propose(
                first.span().start..third.span().end,
                turned.into_iter().map(|step| step.text()).interleave(gaps).join(""),
                Reason::Order,
            );
        }
    }
    for (place, step) in statements.iter().enumerate().filter(|(_, step)| is_step(step) && statements.len() > 1) {
        if outline.is_in_recursion(*step) {
            let start = if step.begins_line() && statements.get(place + 1).is_none_or(|next| next.begins_line()) {
                step.span().start.saturating_sub(step.margin().len() + 1)
            } else {
                step.span().start
            };
            outline.propose(
                start..step.span().end,
                "",
                if step.kind() == "return_statement" { Reason::EarlyReturn } else { Reason::ExtraStep },
            );
        }
    }
}

fn base_case(outline: &mut Outline) {
    for (node, function, arguments) in outline.own_calls() {
        let size = arguments.into_iter().find(|argument| argument.is(&BINARY)).and_then(Node::first);
        let (Some(size), Some(first), true) = (size, function.body.first(), function.node.holds(node)) else {
            continue;
        };
        let test = match function.node.field("type").map(Node::text) {
            _ if outline.is_python() => format!("if {} == 0: return", size.text()),
            Some("void") => format!("if ({} == 0) return;", size.text()),
            _ => format!("if ({} == 0) return 0;", size.text()),
        };
        outline.add_beside(first, &test, true, Reason::NoBaseCase(function.name.into()));
    }
}

/// The statements of recursive functions, and of those that print.
fn steps<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let printing = outline.printing().into_iter().filter(|&step| !outline.parameters_at(step).is_empty());
    let recursing = outline.all(&["expression_statement"]).into_iter().filter(|&step| outline.is_in_recursion(step));
    printing.chain(recursing).unique_by(|step| step.span()).take(12).collect()
}

fn missing_counts(outline: &mut Outline) {
    let starts_at_nothing =
        |node: &Node| node.field("value").or(node.field("right")).is_none_or(|value| matches!(value.text(), "0" | "1"));
    let declared = outline
        .all(&["declaration", "init_declarator", "variable_declarator", "assignment"])
        .into_iter()
        .filter(starts_at_nothing);
    let is_global = |node: &Node| outline.around(*node).is_none() && !node.text().contains('(');
    let counters = declared
        .filter(is_global)
        .filter_map(|node| identifiers(node).first().map(|name| name.text()))
        .unique()
        .take(4)
        .collect_vec();
    for (name, step) in counters.into_iter().cartesian_product(steps(outline)) {
        let count = if outline.is_python() { format!("{name} += 1") } else { format!("{name}++;") };
        for is_before in [true, false] {
            outline.add_beside(step, &count, is_before, Reason::MissingCount(name.into()));
        }
    }
}

/// A step that is like another: the move of the base case, or the other recursive call.
fn missing_steps(outline: &mut Outline) {
    let steps = steps(outline).into_iter().filter(|&step| outline.is_in_recursion(step)).collect_vec();
    let jumps = outline.all(&["return_statement"]).into_iter().filter(|&jump| outline.is_in_recursion(jump));
    let places = steps.iter().copied().chain(jumps).collect_vec();
    for &step in &steps {
        let Some(function) = outline.around(step) else { continue };
        let mut copies = vec![step.text().to_owned()];
        match step.first().and_then(call) {
            Some((name, arguments)) if name == function.name && arguments.len() <= 5 => {
                copies.extend(peg_orders(&arguments).into_iter().map(|order| rewritten(step, order)));
            }
            _ => {
                let ones = step.descendants().into_iter().filter(|part| part.text() == "1").take(1);
                copies.extend(
                    ones.cartesian_product(&function.parameters).map(|(one, &size)| rewritten(step, [(one, size)])),
                );
            }
        }
        for (copy, &place) in copies.iter().cartesian_product(&places) {
            for is_before in [true, false] {
                outline.add_beside(place, copy, is_before, Reason::MissingStep(copy.clone()));
            }
        }
    }
}
