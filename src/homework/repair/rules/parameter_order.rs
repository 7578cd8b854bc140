//! Parameters in another order than the calls expect.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};

pub(super) const RULE: Rule = Rule { kind: kinds::ARGUMENTS, when: When::Wrong, cost: 4, propose };

/// Where a line is blamed, the parameters have the roles that their names say.
fn propose(case: &mut Case) {
    for function in case
        .unit
        .all_functions()
        .into_iter()
        .filter(|_| case.has_wrong_moves() && case.slip().is_none())
        .take(4)
        .collect_vec()
    {
        let (name, parameters) = (&function.name, function.own_parameters());
        let (Some(first), Some(last)) = (parameters.first(), parameters.last()) else { continue };
        for (one, other) in parameters.iter().take(5).tuple_combinations().filter(|(one, other)| one.of == other.of) {
            case.rewrite(
                first.span.up_to(last.span),
                [(one.span, &*other.name), (other.span, &*one.name)],
                why!(
                    "the parameters of `{name}` are not in the order in which it is called.",
                    "`{name}` 的形参顺序与调用时不一致。"
                ),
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
        assert_mends(&RULE, ELSE, "(n, a, b, c):", "(a, n, b, c):");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "count = 0", "count = 1");
    }
}
