//! `cin` or `cout` with the arrows of the other.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::Action;

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unread, cost: 0, propose };

fn propose(case: &mut Case) {
    for statement in case.statements().into_iter().filter(|own| matches!(own.action, Action::Evaluate(_))) {
        let Some((stream, wrong, right)) = [("cin", "<", ">"), ("cout", ">", "<")]
            .into_iter()
            .find(|(stream, ..)| case.text(statement.span).trim_start_matches("std::").starts_with(stream))
        else {
            continue;
        };
        let marks = case
            .tokens
            .iter()
            .filter(|token| statement.span.holds(token.span) && token.text == wrong)
            .map(|token| token.span)
            .collect_vec();
        let new = right.repeat(if marks.len() == 1 { 2 } else { 1 });
        case.rewrite(
            statement.span,
            marks.into_iter().map(|mark| (mark, &*new)),
            why!("the arrows after `{stream}` are not its own.", "`{stream}` 后面的箭头写得不对。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, CPP, "cin >> n", "cin << n");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, CPP, "n == 0", "n == 2");
    }
}
