//! `=` for `==` in Python, which refuses it.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::syntax::lexer::Token;

pub(super) const RULE: Rule = Rule { kind: kinds::ASSIGNMENT, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    for line in case.nearby_lines().into_iter().filter(|line| matches!(line[0].text, "if" | "elif" | "while")) {
        let is_alone = |(before, own, after): &(&Token, &Token, &Token)| {
            own.text == "=" && !matches!(before.text, "=" | "<" | ">" | "!") && !matches!(after.text, "=" | "<" | ">")
        };
        if let Some((before, own, after)) = line
            .iter()
            .take_while(|token| token.text != ":")
            .tuple_windows()
            .find(is_alone)
            .filter(|_| case.is_python())
        {
            case.rewrite(
                before.span.up_to(after.span),
                [(own.span, "==")],
                why!("`=` assigns, and `==` compares.", "`=` 是赋值，比较要用 `==`。"),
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
        assert_mends(&RULE, PYTHON, "n == 1", "n = 1");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1:", "n == 1");
    }
}
