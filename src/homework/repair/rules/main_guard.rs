//! A test of `__name__` that never holds.

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Form, Operator};
use crate::homework::anatomy::Neglect;

pub(super) const RULE: Rule = Rule { kind: kinds::START, when: When::Refused, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Neglect::NotReached(..)) = case.neglect else { return };
    for test in case.expressions() {
        if let Form::Binary(Operator::Equal, sides) = &test.form
            && let Some(text) = sides
                .iter()
                .find(|side| matches!(&side.form, Form::Text(text) if text.contains("ai") && &**text != "__main__"))
            && test.mentions("__name__")
        {
            let quote = &case.text(text.span)[..1];
            case.rewrite(
                test.span,
                [(text.span, format!("{quote}__main__{quote}"))],
                why!(
                    "`__name__` never has this value, so what follows never runs.",
                    "`__name__` 不会等于这个值，所以下面的代码永远不会执行。"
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
        assert_mends(&RULE, GUARDED, "\"__main__\"", "\"main\"");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, GUARDED, "a, c, b)", "a, b, c)");
    }
}
