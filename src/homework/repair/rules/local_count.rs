//! A counter that each call has for itself.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Storage};
use crate::eval::walk;
use crate::homework::anatomy::{self};

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Wrong, cost: 1, propose };

fn propose(case: &mut Case) {
    for function in case
        .unit
        .all_functions()
        .into_iter()
        .filter(|function| !function.is_main() && case.has_wrong_numbers() && case.dialect.has_pointers)
        .collect_vec()
    {
        let counters = walk::expressions(&function.body).into_iter().filter_map(anatomy::counter).collect_vec();
        let why = |name: &str| {
            why!(
                "each call has a `{name}` of its own, so the count does not add up.",
                "每次调用都有自己的一份 `{name}`，所以无法累加。"
            )
        };
        for statement in walk::statements(&function.body) {
            if let Action::Declare(variable) = &statement.action
                && counters.contains(&&variable.name)
                && variable.storage == Storage::Own
            {
                case.replace(statement.span, format!("static {}", case.text(statement.span)), why(&variable.name));
            }
        }
        for parameter in function
            .own_parameters()
            .iter()
            .filter(|own| {
                counters.contains(&&own.name) && own.storage == Storage::Own && !case.dialect.has_implicit_declarations
            })
            .collect_vec()
        {
            case.replace(parameter.span, format!("&{}", parameter.name), why(&parameter.name));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, CPP, "int &steps", "int steps");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, CPP, "n == 0", "n == 1");
    }
}
