//! `input()` that is used as a number.

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;

pub(super) const RULE: Rule = Rule { kind: kinds::INPUT, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::TextAsNumber | Mistake::Types) = case.mistake().filter(|_| case.is_python()) else { return };
    for call in case.expressions().into_iter().filter(|call| call.call().is_some_and(|(name, _)| &**name == "input")) {
        if !case.source[..call.span.start].trim_end().ends_with("int(") {
            case.replace(
                call.span,
                format!("int({})", case.text(call.span)),
                why!("`input()` gives a string, and a number is needed.", "`input()` 得到的是字符串，要先转成整数。"),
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
        assert_mends(&RULE, PYTHON, "int(input())", "input()");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "\"Total:\", count", "\"Total:\" + count");
    }
}
