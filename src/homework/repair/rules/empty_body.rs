//! A `;` just after the heading of a branch or a loop.

use super::{Case, Rule, When, kinds, why};

pub(super) const RULE: Rule = Rule { kind: kinds::BLOCKS, when: When::Always, cost: 0, propose };

fn propose(case: &mut Case) {
    let tokens = &case.tokens;
    let after_heading = |at: usize| {
        let mut depth = 0;
        let close = tokens[at + 1..].iter().position(|token| {
            depth += i32::from(token.text == "(") - i32::from(token.text == ")");
            depth == 0
        });
        tokens.get(if tokens[at].text == "else" { at + 1 } else { at + close? + 2 })
    };
    let headings = (0..tokens.len()).filter(|&at| matches!(tokens[at].text, "if" | "else" | "for" | "while")).take(40);
    let strays: Vec<_> =
        headings.filter_map(after_heading).filter(|token| token.text == ";").map(|token| token.span).collect();
    for stray in strays {
        let why = why!(
            "the `;` ends the statement, so what follows is not its body.",
            "多余的 `;` 提前结束了这条语句，后面的代码就不属于它了。"
        );
        case.replace(stray, "", why);
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, C, "(n == 1)", "(n == 1);");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "n == 1", "n == 2");
    }
}
