//! A `return` before the work is done.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Span};

pub(super) const RULE: Rule = Rule { kind: kinds::STEPS, when: When::Wrong, cost: 0, propose };

fn propose(case: &mut Case) {
    for block in case.blocks() {
        for statement in block.iter().rev().skip(1).filter(|own| case.is_in_recursion(own.span)).collect_vec() {
            if let Action::Return(Some(call)) = &statement.action
                && call.call().is_some()
            {
                case.rewrite(
                    statement.span,
                    [(Span { end: call.span.start, ..statement.span }, "")],
                    why!(
                        "`return` ends the function before its work is done.",
                        "`return` 让函数提前结束，后面的步骤没有执行。"
                    ),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "    hanoi(n - 1, a", "    return hanoi(n - 1, a");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1", "n == 2");
    }
}
