//! A move or a call that the blame finds needless.

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::Action;
use crate::homework::trust::Slip;

pub(super) const RULE: Rule = Rule { kind: kinds::STEPS, when: When::Wrong, cost: 4, propose };

fn propose(case: &mut Case) {
    let Some((Slip::Does(done, due), line)) = case.slip() else { return };
    let is_needless = due.is_none_or(|due| std::mem::discriminant(&done) != std::mem::discriminant(&due));
    for block in case.blocks().into_iter().filter(|block| block.len() > 1 && is_needless) {
        for step in block.iter().filter(|own| own.span.line == line && matches!(own.action, Action::Evaluate(_))) {
            let start =
                step.span.start - if case.begins_line(step.span) { case.margin(step.span).len() + 1 } else { 0 };
            case.offer(
                None,
                vec![(start..step.span.end, String::new())],
                why!("this step is one too many.", "这条语句是多余的。"),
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
        assert_mends(&RULE, C, "    hanoi(n - 1, b, a, c);\n", "    hanoi(n - 1, b, a, c);\n    move(n, a, c);\n");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n - 1, a, c, b", "n - 1, a, b, c");
    }
}
