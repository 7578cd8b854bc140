//! A move that prints the wrong peg or disk.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Expr, Form, Operator, Width};
use crate::homework::trust::{Act, Slip};

pub(super) const RULE: Rule = Rule { kind: kinds::PRINTED, when: When::Wrong, cost: 0, propose };

fn propose(case: &mut Case) {
    let size = case.recursion.map(|(own, function)| &*function.own_parameters()[own.size].name);
    let is_move_blamed =
        case.slip().is_none_or(|(slip, _)| matches!(slip, Slip::Does(Act::Move { .. }, Some(Act::Move { .. }))));
    let calls = case.own_calls();
    let helpers = case.statements().into_iter().filter(|own| matches!(&own.action, Action::Evaluate(value) if calls.iter().any(|(call, callee, _)| call.span == value.span && case.is_in_recursion(call.span) && !case.is_in_recursion(callee.span))));
    for statement in case
        .outputs()
        .into_iter()
        .chain(helpers.collect_vec())
        .filter(|_| is_move_blamed && case.has_wrong_moves())
        .collect_vec()
    {
        let parameters = case.parameters_at(statement.span);
        let parts = statement
            .values()
            .into_iter()
            .flat_map(Expr::all)
            .filter(|part| {
                calls.iter().all(|(call, callee, _)| !call.span.holds(part.span) || !case.is_in_recursion(callee.span))
            })
            .collect_vec();
        let pegs = parts
            .iter()
            .filter(|part| part.name().is_some_and(|name| parameters.contains(&&**name) && Some(&**name) != size))
            .map(|part| part.span)
            .collect_vec();
        let others = parameters.iter().copied().filter(|&own| Some(own) != size).take(4).collect_vec();
        let wrong_peg = || why!("this move has the wrong pegs.", "这一步输出的柱子不对。");
        for ((&from, &to), pair) in
            pegs.iter().tuple_windows().take(3).cartesian_product(others.iter().copied().permutations(2))
        {
            case.rewrite(statement.span, [(from, pair[0]), (to, pair[1])], wrong_peg());
        }
        let is_disk = |part: &Expr| {
            matches!(part.form, Form::Int(0 | 1, Width::I32 | Width::Unbounded))
                || size.is_some_and(|size| {
                    matches!(part.form, Form::Binary(Operator::Add | Operator::Subtract, _))
                        && part.parts()[0].name().is_some_and(|own| &**own == size)
                })
        };
        for (part, size) in
            parts.iter().filter(|part| is_disk(part)).cartesian_product(size.filter(|size| parameters.contains(size)))
        {
            case.rewrite(
                statement.span,
                [(part.span, size)],
                why!("this move has the wrong disk.", "这一步输出的盘号不对。"),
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
        assert_mends(&RULE, PYTHON, "    print(a, \"->\", c)\n    hanoi", "    print(a, \"->\", b)\n    hanoi");
        assert_mends(&RULE, C, "n, from, to);", "n, to, from);");
        assert_mends(&RULE, C, "move(n, a, c);\n    hanoi", "move(1, a, c);\n    hanoi");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n - 1, a, c, b", "n - 1, a, b, c");
    }
}
