//! A member that a static method uses.

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::syntax::lexer::Lexeme;

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Refused, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::NotStatic(name)) = case.mistake() else { return };
    let methods = case.unit.functions.iter().map(|own| (&own.name, own.name_span));
    let fields = case.unit.classes.iter().flat_map(|class| &class.fields).map(|own| (&own.name, own.span));
    for (_, span) in methods.chain(fields).filter(|(own, _)| &***own == name) {
        if let Some(of) = case
            .tokens
            .iter()
            .rfind(|token| token.span.start < span.start && token.kind == Lexeme::Word)
            .map(|token| token.span)
        {
            case.rewrite(
                of.up_to(span),
                [(of, format!("static {}", case.text(of)))],
                why!(
                    "`{name}` is not static, so a static method cannot use it.",
                    "`{name}` 不是 static 的，静态方法不能直接使用它。"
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
        assert_mends(&RULE, JAVA, "static void hanoi", "void hanoi");
        assert_mends(&RULE, JAVA, "static int count", "int count");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, JAVA, "n == 1", "n == 2");
    }
}
