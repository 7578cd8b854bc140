//! `=` where `==` is meant.

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Expr, Form};
use crate::homework::repair::case::between;

pub(super) const RULE: Rule = Rule { kind: kinds::ASSIGNMENT, when: When::Unread, cost: 0, propose };

fn propose(case: &mut Case) {
    let why = || why!("`=` assigns, and `==` compares.", "`=` 是赋值，比较要用 `==`。");
    for statement in case.statements() {
        if let Action::If(test @ Expr { form: Form::Assign(None, sides), .. }, ..) = &statement.action {
            case.rewrite(test.span, [(between(sides[0].span, sides[1].span), " == ")], why());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, C, "n == 1", "n = 1");
        assert_mends(&RULE, JAVA, "n == 1", "n = 1");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "n == 1", "n == 2");
    }
}
