//! A move that is not counted.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Expr, Form, Kind};

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Wrong, cost: 2, propose };

fn propose(case: &mut Case) {
    let globals = case.unit.top.iter().filter_map(|own| match &own.action {
        Action::Declare(variable) if matches!(variable.of.kind(), Kind::Int(_)) && !variable.is_constant => {
            variable.name.rsplit('.').next()
        }
        Action::Evaluate(Expr { form: Form::Assign(None, sides), .. })
            if matches!(sides[1].form, Form::Int(0 | 1, _)) =>
        {
            sides[0].name().map(|name| &**name)
        }
        _ => None,
    });
    let moves = case
        .own_calls()
        .into_iter()
        .filter(|(call, callee, _)| case.is_in_recursion(call.span) && !case.is_in_recursion(callee.span))
        .map(|(call, ..)| call.span.start)
        .collect_vec();
    let steps = case
        .outputs()
        .into_iter()
        .chain(case.statements().into_iter().filter(|own| moves.contains(&own.span.start)))
        .collect_vec();
    for name in globals.filter(|_| case.has_wrong_numbers()).unique().take(3).collect_vec() {
        let count = if case.is_python() { format!("{name} += 1") } else { format!("{name}++;") };
        let why = || why!("this move is not counted in `{name}`.", "这一步没有计入 `{name}`。");
        steps.iter().for_each(|step| case.add_beside(step, &count, true, why()));
        case.offer(None, case.outputs().into_iter().flat_map(|step| case.beside(step, &count, true)).collect(), why());
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "b)\n    count += 1\n", "b)\n");
        assert_mends(&RULE, C, "    count++;\n", "");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1", "n == 0");
    }
}
