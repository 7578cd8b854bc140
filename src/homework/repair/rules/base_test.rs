//! A test that ends the recursion at the wrong size.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Form};
use crate::eval::walk;
use crate::homework::repair::case::between;

pub(super) const RULE: Rule = Rule { kind: kinds::BASE_CASE, when: When::Wrong, cost: 1, propose };

fn propose(case: &mut Case) {
    let Some((recursion, function)) = case.recursion else { return };
    let size = &function.own_parameters()[recursion.size].name;
    let tests = walk::statements(&function.body)
        .into_iter()
        .filter_map(|own| if let Action::If(test, ..) = &own.action { Some(test) } else { None });
    for test in tests.filter(|_| case.has_wrong_moves() || case.has_wrong_numbers()).collect_vec() {
        let Form::Binary(operator, sides) = &test.form else { continue };
        let Some(number) =
            sides.iter().find(|side| matches!(side.form, Form::Int(..)) && operator.compares() && test.mentions(size))
        else {
            continue;
        };
        let why = || why!("the test ends the recursion at the wrong size.", "递归出口的条件不对。");
        for other in ["1", "0"] {
            case.rewrite(test.span, [(number.span, other)], why());
        }
        for (comparison, limit) in [("==", "1"), ("==", "0"), (">", "0"), (">", "1")] {
            case.rewrite(
                test.span,
                [(between(sides[0].span, sides[1].span), format!(" {comparison} ")), (number.span, limit.into())],
                why(),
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
        assert_mends(&RULE, PYTHON, "n == 1", "n == 0");
        assert_mends(&RULE, C, "n == 1", "n > 1");
        assert_mends(&RULE, ELSE, "n == 1", "n == 2");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, COUNT, "if (n == 1) return 1;", "");
    }
}
