//! `^` for a power.

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Form, Operator};

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Unread, cost: 0, propose };

fn propose(case: &mut Case) {
    for power in case.expressions() {
        let Form::Binary(Operator::BitXor, sides) = &power.form else { continue };
        // `^` binds loosely, so the exponent of `2^n-1` is only the first term on its right.
        let first = std::iter::successors(Some(&sides[1]), |own| {
            if let Form::Binary(_, terms) = &own.form {
                Some(&terms[0]).filter(|first| first.span.start == own.span.start)
            } else {
                None
            }
        })
        .last();
        let (Some(exponent), Form::Int(2, _)) = (first, &sides[0].form) else { continue };
        let new = if case.is_python() {
            format!("2 ** {}", case.text(exponent.span))
        } else {
            format!("(1 << {})", case.text(exponent.span))
        };
        case.rewrite(
            power.span,
            [(sides[0].span.up_to(exponent.span), new)],
            why!("`^` is exclusive or, and no power.", "`^` 是按位异或，不是乘方。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends_to(&RULE, PYTHON, "\"Total:\", count", "\"Total:\", 2 ^ n - 1", "\"Total:\", 2 ** n - 1");
        assert_mends_to(&RULE, C, "n\", count)", "n\", 2^n-1)", "n\", (1 << n)-1)");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "count = 0", "count = 1");
    }
}
