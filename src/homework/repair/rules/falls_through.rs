//! A base case after which the function goes on into the recursion.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Type};
use crate::homework::repair::case::within;

pub(super) const RULE: Rule = Rule { kind: kinds::BASE_CASE, when: When::Wrong, cost: 0, propose };

fn propose(case: &mut Case) {
    let why = || {
        why!("after the base case the function goes on into the recursion.", "处理完递归出口后，函数还会继续往下递归。")
    };
    for statement in case
        .statements()
        .into_iter()
        .filter(|own| case.is_in_recursion(own.span) && case.has_wrong_moves())
        .collect_vec()
    {
        let Action::If(_, yes, no) = &statement.action else { continue };
        let Some((last, function)) =
            within(yes).last().filter(|last| no.is_empty() && !last.always_jumps()).zip(case.around(statement.span))
        else {
            continue;
        };
        let results: &[&str] =
            if function.result == Type::Void { &["return"] } else { &["return", "return 0", "return 1"] };
        results.iter().for_each(|result| case.add_beside(last, &case.ended(result), false, why()));
        // The recursion stands in the branch of the base case.
        for step in within(yes).iter().skip(1).take(4).filter(|step| case.begins_line(step.span)).collect_vec() {
            let line =
                format!("{}{}\n", case.margin(statement.span), if case.is_python() { "else:" } else { "} else {" });
            case.insert(step.span.start - case.margin(step.span).len(), line, why());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "        return\n", "");
        assert_mends(&RULE, C, "        return;\n", "");
        assert_mends(&RULE, ELSE, "    else:\n", "");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, CPP, "n == 0", "n == 1");
    }
}
