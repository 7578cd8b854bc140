//! A `double` where a whole number must stand.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::form::{Action, Expr};

pub(super) const RULE: Rule = Rule { kind: kinds::TYPES, when: When::Stopped, cost: 1, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::Types | Mistake::Placeholder(_)) = case.mistake() else { return };
    let has_power = |value: &Expr| value.contains(&|part| part.call().is_some_and(|(name, _)| &**name == "pow"));
    for statement in case.statements().into_iter().filter(|own| own.span.line == case.line()).collect_vec() {
        let values = match &statement.action {
            Action::Evaluate(value) => value.parts().into_iter().skip(1).collect(),
            _ => statement.values(),
        };
        for value in values.into_iter().filter(|value| has_power(value)) {
            case.replace(
                value.span,
                format!("(int) ({})", case.text(value.span)),
                why!("this is a `double`, and a whole number is needed.", "这是 `double` 类型的值，而这里需要整数。"),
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
        let (right, total) = ("'C');", "'C'); int all = Math.pow(2, 3) - 1;");
        assert_mends_to(&RULE, JAVA, right, total, "'C'); int all = (int) (Math.pow(2, 3) - 1);");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "&n", "n");
    }
}
