//! A call that passes the wrong pegs.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::Expr;
use crate::homework::anatomy::{self};

pub(super) const RULE: Rule = Rule { kind: kinds::ARGUMENTS, when: When::Wrong, cost: 0, propose };

fn propose(case: &mut Case) {
    let is_blamed = |call: &Expr| case.slip().is_none_or(|(_, line)| line == call.span.line);
    // Without blame on it, the call that starts the recursion is as the student meant it.
    let may_change = |call: &Expr| {
        case.slip().is_some()
            || case.around(call.span).is_some_and(|function| !function.is_main())
            || case.mistake().is_some()
    };
    for (call, function, arguments) in case
        .own_calls()
        .into_iter()
        .filter(|(call, ..)| case.has_wrong_moves() && is_blamed(call) && may_change(call))
        .collect_vec()
    {
        let name = &function.name;
        let why = || why!("this call passes the wrong pegs to `{name}`.", "这次调用传给 `{name}` 的柱子不对。");
        let recursion = case.recursion.filter(|(own, _)| own.span == function.span).map(|(own, _)| own);
        let size = recursion.and_then(|own| anatomy::given(function, call.call()?.1, own.size)).map(|size| size.span);
        let pegs = arguments.iter().map(|own| own.span).filter(|&span| Some(span) != size).take(4).collect_vec();
        let texts = pegs.iter().map(|&span| case.text(span)).collect_vec();
        for order in texts.iter().copied().permutations(texts.len()) {
            case.rewrite(call.span, pegs.iter().copied().zip(order), why());
        }
        let own_size = case.recursion.map(|(own, solver)| &*solver.own_parameters()[own.size].name);
        let letters = ["A", "B", "C"].iter().filter_map(|letter| {
            Some(
                texts
                    .first()
                    .filter(|text| text.len() == 3 && text.starts_with(['"', '\'']))?
                    .replace(char::is_alphabetic, letter),
            )
        });
        let others = case
            .parameters_at(call.span)
            .into_iter()
            .filter(|&own| Some(own) != own_size)
            .map(String::from)
            .chain(letters.collect_vec())
            .collect_vec();
        for (&peg, other) in pegs.iter().cartesian_product(&others) {
            case.rewrite(call.span, [(peg, other)], why());
        }
        for order in others.iter().take(3).permutations(pegs.len()).filter(|_| pegs.len() > 1) {
            case.rewrite(call.span, pegs.iter().copied().zip(order), why());
        }
        // The third peg may be a sum such as `6 - a - b`.
        for ((&first, &second), other) in pegs
            .iter()
            .tuple_combinations()
            .cartesian_product(&others)
            .filter(|_| texts.iter().any(|text| text.contains('-')))
        {
            case.rewrite(call.span, [(first, case.text(second)), (second, other)], why());
            case.rewrite(call.span, [(second, case.text(first)), (first, other)], why());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "n - 1, a, c, b", "n - 1, a, b, c");
        assert_mends(&RULE, C, "n - 1, b, a, c", "n - 1, c, b, a");
        assert_mends(&RULE, JAVA, "n - 1, b, a, c", "n - 1, b, b, c");
        assert_mends(&RULE, PYTHON, "\"A\", \"B\", \"C\"", "\"A\", \"C\", \"C\"");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "count = 0", "count = 1");
    }
}
