//! `scanf` without `&`.

use super::{Case, Rule, When, kinds, why};

pub(super) const RULE: Rule = Rule { kind: kinds::INPUT, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    for call in case.expressions() {
        if let Some((name, [_, target])) = call.call()
            && name.starts_with("scanf")
            && let Some(variable) = target.value.name()
        {
            case.rewrite(
                call.span,
                [(target.value.span, format!("&{variable}"))],
                why!(
                    "`scanf` needs the variable's address, and is given its value.",
                    "`scanf` 需要变量的地址，这里传的却是它的值。"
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
        assert_mends(&RULE, C, "&n", "n");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "int count = 0;", "");
    }
}
