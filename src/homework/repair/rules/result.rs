//! A `return` with a value in a function that gives none, or without one in a function that does.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Type};
use crate::eval::{Mistake, walk};

pub(super) const RULE: Rule = Rule { kind: kinds::TYPES, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::Return | Mistake::NoResult | Mistake::Unset(_)) = case.mistake() else { return };
    for function in case.unit.all_functions() {
        let returns = walk::statements(&function.body)
            .into_iter()
            .filter_map(|own| if let Action::Return(value) = &own.action { Some((own.span, value)) } else { None })
            .collect_vec();
        let (name, given) = (
            &function.name,
            returns.iter().filter_map(|(_, value)| value.as_ref()?.name()).map(|name| name.to_string()).collect_vec(),
        );
        for (span, value) in returns.iter().filter(|(_, value)| value.is_some() == (function.result == Type::Void)) {
            if value.is_some() {
                case.replace(
                    *span,
                    "return;",
                    why!("`{name}` is `void`, so it returns no value.", "`{name}` 是 `void` 函数，不能返回值。"),
                );
                continue;
            }
            for value in given.iter().map(String::as_str).chain(["1", "0"]) {
                case.replace(
                    *span,
                    case.ended(&format!("return {value}")),
                    why!(
                        "this `return` gives no value, and the result of `{name}` is used.",
                        "这个 `return` 没有给出值，而 `{name}` 的返回值要被使用。"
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
        assert_mends(&RULE, CPP, "return;", "return 0;");
        assert_mends(&RULE, COUNT, "return 1;", "return;");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "n == 1", "n == 2");
    }
}
