//! `count++`, which Python lacks.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::syntax::lexer::{Lexeme, Token};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    let is_it = |own: &[Token]| matches!(own, [name, first, second, next] if name.kind == Lexeme::Word && [first.text, second.text] == ["+", "+"] && next.span.line > name.span.line);
    let all = case
        .tokens
        .windows(4)
        .filter(|own| case.is_python() && is_it(own))
        .map(|own| (own[0].span.up_to(own[2].span), format!("{} += 1", own[0].text)))
        .collect_vec();
    if let Some(&(first, _)) = all.first() {
        case.rewrite(first, all, why!("Python has no `++`.", "Python 没有 `++` 运算符。"));
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "count += 1", "count++");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "int n;", "int n");
    }
}
