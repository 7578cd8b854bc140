//! A number that Python is to join to a string.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::form::{Expr, Form, Operator};

pub(super) const RULE: Rule = Rule { kind: kinds::TYPES, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::TextAsNumber) = case.mistake() else { return };
    let has_text = |sum: &Expr| sum.contains(&|part| matches!(part.form, Form::Text(_)));
    let sums = case
        .expressions()
        .into_iter()
        .filter(|sum| matches!(sum.form, Form::Binary(Operator::Add, _)) && has_text(sum));
    let terms = sums
        .flat_map(Expr::parts)
        .filter(|term| !has_text(term) && term.call().is_none_or(|(name, _)| &**name != "str"))
        .collect_vec();
    // The same slip is often in each statement that prints, and with each number in it.
    let texts =
        terms.iter().filter(|term| term.span.line == case.line()).map(|term| case.text(term.span)).unique().take(4);
    for chosen in texts.powerset().skip(1).collect_vec() {
        let changes = terms
            .iter()
            .filter(|term| chosen.contains(&case.text(term.span)))
            .map(|term| (term.span, format!("str({})", case.text(term.span))))
            .collect_vec();
        case.rewrite(
            changes[0].0,
            changes.clone(),
            why!("`+` cannot join a number to a string.", "数字不能直接用 `+` 与字符串拼接。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends_to(&RULE, PYTHON, "\"Total:\", count", "\"Total:\" + count", "\"Total:\" + str(count)");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1", "n == 2");
    }
}
