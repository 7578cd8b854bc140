//! Statements in the wrong order.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Name, Span};
use crate::eval::walk;

pub(super) const RULE: Rule = Rule { kind: kinds::STEPS, when: When::Wrong, cost: 1, propose };

fn propose(case: &mut Case) {
    for block in case.blocks() {
        let steps = block
            .iter()
            .take_while(|own| !own.always_jumps())
            .filter(|own| {
                matches!(own.action, Action::Evaluate(_) | Action::If(..) | Action::Loop { .. } | Action::Block(_))
            })
            .map(|own| own.span)
            .take(6)
            .collect_vec();
        let may_matter =
            |span: &Span| case.is_in_recursion(*span) || case.mistake().is_some() || case.has_wrong_numbers();
        let parts = |span: Span| walk::expressions(block).into_iter().filter(move |part| span.holds(part.span));
        let feeds = |first: Span, second: Span| {
            let is_read = |name: &Name| parts(second).any(|part| part.name() == Some(name));
            parts(first).filter_map(|part| part.target()?.name()).any(is_read)
        };
        // A value that is shown must not be shown before it is worked out.
        let keeps_values = |spans: &[Span], order: &[Span]| {
            let whole =
                steps.iter().map(|step| spans.iter().position(|span| span == step).map_or(step, |at| &order[at]));
            whole.tuple_combinations().all(|(&now, &later)| now.start < later.start || !feeds(later, now))
        };
        let swaps =
            steps.iter().tuple_combinations().map(|(&first, &second)| (vec![first, second], vec![second, first]));
        let turns = (3..=steps.len())
            .flat_map(|length| steps.windows(length))
            .flat_map(|own| [1, own.len() - 1].map(|by| (own.to_vec(), [&own[by..], &own[..by]].concat())));
        for (spans, order) in swaps
            .chain(turns)
            .filter(|(spans, order)| spans.iter().all(may_matter) && keeps_values(spans, order))
            .collect_vec()
        {
            case.offer(
                None,
                spans.into_iter().zip(order).map(|(span, new)| (span.start..span.end, case.text(new).into())).collect(),
                why!("the statements from here on are in the wrong order.", "从这里开始的几条语句顺序不对。"),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(
            &RULE,
            C,
            "move(n, a, c);\n    hanoi(n - 1, b, a, c);",
            "hanoi(n - 1, b, a, c);\n    move(n, a, c);",
        );
    }

    #[test]
    fn does_not_apply() {
        assert_silent(
            &RULE,
            COUNT,
            "scanf(\"%d\", &n);\n    printf(\"%d\\n\", total(n));",
            "n = 3;\n    printf(\"%d\\n\", 1 + total(n));",
        );
    }
}
