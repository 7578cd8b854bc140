//! Edits within one statement.

use itertools::Itertools;

use super::Reason;
use super::outline::{BINARY, Function, NUMBERS, Outline, QUOTED, identifiers, rewritten};
use crate::eval::syntax::Node;

pub(super) fn propose(outline: &mut Outline) {
    assignments_in_tests(outline);
    sizes(outline);
    for (node, function, arguments) in outline
        .own_calls()
        .into_iter()
        .filter(|(node, ..)| outline.around(*node).is_some_and(|own| own.name != "main"))
        .collect_vec()
    {
        reorder(outline, node, &function, &arguments);
    }
    quoted_letters(outline);
    printed(outline);
    tests(outline);
    for (node, function, arguments) in outline.own_calls() {
        reorder(outline, node, &function, &arguments);
        substitute(outline, node, &function, &arguments);
    }
    parameters(outline);
    numbers(outline);
}

fn assignments_in_tests(outline: &mut Outline) {
    for test in outline.all(&["if_statement"]).into_iter().filter_map(|node| node.field("condition")?.first()) {
        if let Some(operator) = test.field("operator").filter(|operator| operator.text() == "=") {
            outline.replace_in(test, operator, "==", Reason::Assignment);
        }
    }
}

/// The number of disks that a call passes on.
fn sizes(outline: &mut Outline) {
    let mut decrements = Vec::new();
    for (node, function, arguments) in outline.own_calls() {
        for (&argument, &parameter) in arguments.iter().zip(&function.parameters) {
            let Some(name) = identifiers(argument).first().map(|name| name.text()) else { continue };
            let smaller = format!("{name} - 1");
            if argument.text().contains("--") {
                outline.replace_in(node, argument, &smaller, Reason::ChangesVariable(name.into()));
                decrements.push((argument, smaller));
            } else if argument.is(&BINARY)
                || function.body.text().replace(' ', "").contains(&format!("{parameter}-1"))
                || function.body.text().contains(&format!("{parameter} =="))
                || function.body.text().contains(&format!("{parameter}=="))
            {
                let is_descent = function.node.holds(node);
                let gets = |value: &str| Reason::Arguments(vec![(parameter.into(), value.into())]);
                if argument.text().replace(' ', "") != format!("{name}-1") {
                    outline.replace_in(
                        node,
                        argument,
                        &smaller,
                        if is_descent { Reason::NotSmaller } else { gets(&smaller) },
                    );
                }
                outline.replace_in(node, argument, name, gets(name));
                outline.replace_in(node, argument, "1", gets("1"));
            }
        }
    }
    if let [(first, _), _, ..] = decrements[..]
        && decrements.iter().tuple_combinations().all(|(one, other)| !one.0.holds(other.0) && !other.0.holds(one.0))
    {
        let text = rewritten(outline.root, decrements.iter().map(|(argument, smaller)| (*argument, smaller.as_str())));
        outline.replace(outline.root, text, Reason::ChangesVariable(first.text().replace("--", "")));
    }
}

fn passes(function: &Function, old: &[Node], new: &[&str]) -> Reason {
    let changed = function.parameters.iter().zip(old).zip(new).filter(|((_, old), new)| old.text() != **new);
    Reason::Arguments(changed.map(|((&parameter, _), &new)| (parameter.into(), new.into())).collect())
}

/// The orders that differ by a swap, or by a turn of three.
fn orders<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let swapped = |swaps: &[(usize, usize)]| {
        let mut order = items.to_vec();
        swaps.iter().for_each(|&(first, second)| order.swap(first, second));
        order
    };
    let turns = (0..items.len())
        .tuple_combinations()
        .flat_map(|(a, b, c)| [swapped(&[(a, b), (b, c)]), swapped(&[(b, c), (a, b)])]);
    (0..items.len()).tuple_combinations().map(|pair| swapped(&[pair])).chain(turns).collect()
}

/// The arguments that may be pegs, in every order.
pub(super) fn peg_orders<'a>(arguments: &[Node<'a>]) -> Vec<Vec<(Node<'a>, &'a str)>> {
    let pegs = arguments.iter().copied().filter(|argument| !argument.is(&BINARY)).collect_vec();
    orders(&pegs)
        .into_iter()
        .map(|order| pegs.iter().copied().zip(order.into_iter().map(Node::text)).collect())
        .collect()
}

fn reorder(outline: &mut Outline, node: Node, function: &Function, arguments: &[Node]) {
    // A size such as `n - 1` stays where it is, unless it stands in another place than in the definition.
    let size = arguments.iter().position(|argument| argument.is(&BINARY) && function.node.holds(node));
    let is_in_place =
        |place: usize| function.parameters.get(place).is_some_and(|name| arguments[place].text().starts_with(name));
    for order in orders(&arguments.iter().map(|argument| argument.text()).collect_vec()) {
        if size.is_none_or(|place| !is_in_place(place) || order[place] == arguments[place].text()) {
            outline.replace(
                node,
                rewritten(node, arguments.iter().copied().zip(order.iter().copied())),
                passes(function, arguments, &order),
            );
        }
    }
}

fn parameters(outline: &mut Outline) {
    for function in outline.functions.iter().take(4).cloned().collect_vec() {
        let Some(list) = function.node.field("declarator").unwrap_or(function.node).field("parameters") else {
            continue;
        };
        let parts = list.parts();
        for order in if parts.len() <= 5 { peg_orders(&parts) } else { Vec::new() } {
            outline.replace(list, rewritten(list, order), Reason::Parameters(function.name.into()));
        }
    }
}

fn substitute(outline: &mut Outline, node: Node, function: &Function, arguments: &[Node]) {
    for (&argument, &parameter) in
        arguments.iter().zip(&function.parameters).filter(|(argument, _)| !argument.is(&BINARY))
    {
        let letters = ["A", "B", "C"].map(|letter| argument.text().replace(char::is_alphabetic, letter));
        let letters = letters.iter().map(String::as_str).filter(|_| argument.is(&QUOTED) && argument.text().len() == 3);
        for other in outline.parameters_at(node).into_iter().chain(letters) {
            outline.replace_in(node, argument, other, Reason::Arguments(vec![(parameter.into(), other.into())]));
        }
    }
}

fn printed(outline: &mut Outline) {
    // A wrong disk is not mended by printing a peg in its place.
    let sizes = outline.all(&BINARY).into_iter().filter(|node| node.parts().last().is_some_and(|one| one.is(&NUMBERS)));
    let sizes = sizes.filter_map(Node::first).map(Node::text).collect_vec();
    for statement in outline.printing() {
        let parameters = outline.parameters_at(statement);
        let shown =
            identifiers(statement).into_iter().filter(|name| parameters.contains(&name.text())).take(5).collect_vec();
        let ones = statement.descendants().into_iter().filter(|part| part.is(&NUMBERS) && part.text() == "1").take(3);
        for (&first, &second) in shown.iter().tuple_combinations() {
            outline.replace(
                statement,
                rewritten(statement, [(first, second.text()), (second, first.text())]),
                Reason::Printed,
            );
        }
        for (part, other) in shown.iter().copied().chain(ones).collect_vec().into_iter().cartesian_product(&parameters)
        {
            if sizes.contains(other) || !(part.is(&NUMBERS) || sizes.contains(&part.text())) {
                outline.replace_in(statement, part, other, Reason::Printed);
            }
        }
        for difference in statement
            .descendants()
            .into_iter()
            .filter(|part| part.is(&BINARY) && part.parts().last().is_some_and(|one| one.text() == "1"))
        {
            difference
                .first()
                .into_iter()
                .for_each(|whole| outline.replace_in(statement, difference, whole.text(), Reason::Printed));
        }
        if let [.., from, to] = shown[..]
            && !sizes.contains(&from.text())
            && !sizes.contains(&to.text())
        {
            for (&first, &second) in parameters.iter().tuple_combinations().flat_map(|(a, b)| [(a, b), (b, a)]) {
                outline.replace(statement, rewritten(statement, [(from, first), (to, second)]), Reason::Printed);
            }
        }
    }
}

fn tests(outline: &mut Outline) {
    const COMPARISONS: [&str; 6] = ["==", "<=", ">", "<", ">=", "!="];
    for test in outline.all(&BINARY) {
        let [_, operator, limit] = test.tokens()[..] else { continue };
        if !COMPARISONS.contains(&operator.text()) {
            continue;
        }
        let reason = if outline.is_in_recursion(test) { Reason::BaseTest } else { Reason::Number };
        for number in test.parts().into_iter().filter(|part| part.is(&NUMBERS) && part.text().len() == 1) {
            ["1", "0", "2"].into_iter().for_each(|other| outline.replace_in(test, number, other, reason.clone()));
        }
        COMPARISONS.into_iter().for_each(|other| outline.replace_in(test, operator, other, reason.clone()));
        for (comparison, number) in [("==", "1"), ("==", "0"), (">", "0")]
            .into_iter()
            .filter(|_| limit.is(&NUMBERS) && reason == Reason::BaseTest)
        {
            outline.replace(test, rewritten(test, [(operator, comparison), (limit, number)]), reason.clone());
        }
    }
}

/// `'A'` where the parameter is meant, in one statement or in a whole function.
fn quoted_letters(outline: &mut Outline) {
    let statements = outline.all(&["expression_statement"]);
    for whole in
        statements.into_iter().chain(outline.functions.iter().take(4).map(|function| function.body)).collect_vec()
    {
        let parameters = outline.parameters_at(whole);
        let word = |node: &Node| node.text().trim_matches(['"', '\'']).to_owned();
        let is_letter = |node: &Node| {
            node.is(&QUOTED)
                && (parameters.contains(&&*word(node))
                    || (word(node).len() == 1 && word(node).contains(char::is_alphabetic)))
        };
        let letters = whole.descendants().into_iter().filter(is_letter).collect_vec();
        let words = letters.iter().map(word).unique().collect_vec();
        for meant in
            parameters.iter().copied().permutations(words.len()).filter(|_| (1..=3).contains(&words.len())).take(60)
        {
            let changes = letters
                .iter()
                .filter_map(|letter| Some((*letter, meant[words.iter().position(|own| *own == word(letter))?])));
            outline.replace(whole, rewritten(whole, changes), Reason::QuotedLetters);
        }
    }
}

/// Off by one, in a count or in where it starts.
fn numbers(outline: &mut Outline) {
    for number in outline.all(&NUMBERS) {
        let (Ok(value), Some(whole)) = (number.text().parse::<u8>(), number.parent()) else { continue };
        if value <= 3 && !whole.is(&["return_statement"])
            || whole.is(&["return_statement"]) && outline.is_in_recursion(whole)
        {
            for other in [value.saturating_sub(1), value.saturating_add(1)] {
                outline.replace_in(whole, number, &other.to_string(), Reason::Number);
            }
        }
    }
    for sum in outline.all(&BINARY) {
        match sum.tokens()[..] {
            [_, operator, _] if operator.text() == "+" && !sum.text().contains(['"', '\'']) => {
                outline.replace_in(sum, operator, "-", Reason::Number)
            }
            [_, operator, _] if operator.text() == "-" => outline.replace_in(sum, operator, "+", Reason::Number),
            _ => {}
        }
    }
    for total in outline
        .all(&["return_statement"])
        .into_iter()
        .filter_map(Node::first)
        .filter(|total| total.is(&BINARY) || total.kind() == "identifier")
    {
        outline.replace(total, format!("{} + 1", total.text()), Reason::Number);
    }
}
