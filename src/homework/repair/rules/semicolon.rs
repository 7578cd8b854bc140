//! A statement without its semicolon.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::dialect::Grammar;
use crate::eval::syntax::lexer::{Lexeme, Token};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    for line in case.nearby_lines().into_iter().filter(|_| case.dialect.grammar != Grammar::Python).collect_vec() {
        let is_heading = matches!(line[0].text, "if" | "else" | "for" | "while" | "switch")
            && line.last().is_some_and(|last| matches!(last.text, ")" | "else"));
        let ends_value =
            |token: &Token| token.kind != Lexeme::Mark || matches!(token.text, ")" | "]" | "+" | "-" | "}");
        let before_brace = line
            .iter()
            .tuple_windows()
            .filter(|(own, next)| next.text == "}" || (own.text == ")" && next.kind == Lexeme::Word && !is_heading));
        let last = line.last().filter(|last| {
            !is_heading
                || line.iter().filter(|token| token.text == "(").count() > 1
                || last.text == ")" && line[0].text == "while"
        });
        for token in last.into_iter().chain(before_brace.map(|(own, _)| own)).filter(|token| ends_value(token)) {
            case.insert(token.span.end, ";", why!("a `;` is missing.", "少了一个 `;`。"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, C, "int n;", "int n");
        assert_mends(&RULE, JAVA, "hanoi(n - 1, a, c, b);", "hanoi(n - 1, a, c, b)");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1:", "n == 1");
    }
}
