//! Two arguments without a comma between them.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::syntax::lexer::{Lexeme, Token};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 2, propose };

fn propose(case: &mut Case) {
    for line in case.nearby_lines() {
        let mut depth = 0;
        for (own, next) in line.iter().tuple_windows() {
            depth += own.nesting();
            let is_value = |token: &Token| matches!(token.kind, Lexeme::Word | Lexeme::Number | Lexeme::Quoted);
            let is_type = matches!(
                own.text,
                "int" | "char" | "long" | "unsigned" | "const" | "String" | "string" | "new" | "struct"
            );
            if depth > 0
                && is_value(own)
                && is_value(next)
                && !is_type
                && (own.span.end < next.span.start || own.kind == Lexeme::Quoted)
            {
                case.insert(own.span.end, ",", why!("a `,` is missing.", "少了一个 `,`。"));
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
        assert_mends(&RULE, PYTHON, "\"Total:\", count", "\"Total:\" count");
        assert_mends(&RULE, C, "n - 1, a, c, b", "n - 1, a c, b");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1:", "n == 1");
    }
}
