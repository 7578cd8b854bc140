//! A count that starts, goes on or ends one off.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Expr, Form, Operator, Width};
use crate::homework::repair::case::between;

pub(super) const RULE: Rule = Rule { kind: kinds::NUMBER, when: When::Wrong, cost: 2, propose };

fn propose(case: &mut Case) {
    let is_loop = case.recursion.is_none();
    // A loop's bound is likelier to be off than what it starts from.
    let statements = case.statements().into_iter().sorted_by_key(|own| !matches!(own.action, Action::Loop { .. }));
    for statement in statements.filter(|_| case.has_wrong_numbers() || is_loop).collect_vec() {
        let why = || why!("a number, a sign or a bound is one off.", "有个数、符号或边界差了一点。");
        let is_counting = !case.is_in_recursion(statement.span) || !matches!(statement.action, Action::If(..));
        let calls = case.own_calls();
        for (whole, part) in statement
            .values()
            .into_iter()
            .filter(|_| is_counting)
            .flat_map(|whole| whole.all().into_iter().map(move |part| (whole, part)))
        {
            let shown = if matches!(statement.action, Action::Declare(_) | Action::Return(_)) {
                statement.span
            } else {
                whole.span
            };
            match &part.form {
                _ if calls.iter().any(|(call, ..)| call.span.holds(part.span) && call.span != part.span) => {}
                Form::Int(number @ 0..=3, Width::I32 | Width::Unbounded) if case.text(part.span).len() == 1 => {
                    [number - 1, number + 1]
                        .into_iter()
                        .filter(|other| *other >= 0)
                        .for_each(|other| case.rewrite(shown, [(part.span, other.to_string())], why()));
                }
                Form::Binary(operator, sides) if !part.contains(&|own| matches!(own.form, Form::Text(_))) => {
                    let other = [
                        (Operator::Add, "-"),
                        (Operator::Subtract, "+"),
                        (Operator::Less, "<="),
                        (Operator::AtMost, "<"),
                    ]
                    .into_iter()
                    .find(|(own, _)| own == operator);
                    other.into_iter().for_each(|(_, other)| {
                        case.rewrite(shown, [(between(sides[0].span, sides[1].span), format!(" {other} "))], why())
                    });
                }
                _ => {}
            }
        }
        if let Action::Return(Some(total @ Expr { form: Form::Binary(..) | Form::Name(_), .. })) = &statement.action {
            case.rewrite(statement.span, [(total.span, format!("{} + 1", case.text(total.span)))], why());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "count = 0", "count = 1");
        assert_mends(&RULE, COUNT, " + 1;", ";");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n - 1, a, c, b", "n - 1, a, b, c");
    }
}
