//! A counter that is declared constant.

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::syntax::lexer::Token;

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Refused, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::Constant(name)) = case.mistake() else { return };
    let declares =
        |own: &&[Token]| matches!(own[0].text, "final" | "const") && own[1..].iter().any(|token| token.text == name);
    if let Some((start, next)) = case.tokens.windows(3).find(declares).map(|own| (own[0].span, own[1].span)) {
        case.offer(
            None,
            vec![(start.start..next.start, String::new())],
            why!("`{name}` is declared constant, and yet it changes.", "`{name}` 声明为常量，却被修改了。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, JAVA, "static int count", "static final int count");
        assert_mends(&RULE, C, "int count", "const int count");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "n == 1", "n == 2");
    }
}
