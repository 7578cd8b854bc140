//! A string that is not closed.

use super::{Case, Rule, When, kinds, why};
use crate::eval::syntax::lexer::Lexeme;

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 1, propose };

fn propose(case: &mut Case) {
    let Some(open) =
        case.tokens.iter().find(|token| token.kind == Lexeme::Unclosed && !token.text.contains('\n')).copied()
    else {
        return;
    };
    let (quote, start) = (&open.text[..1], open.span.start - case.margin(open.span).len());
    // An earlier string of the line may be the one that lacks it.
    let line = &case.source[start..open.span.end];
    let first = line.find(quote).unwrap_or(0);
    for (at, _) in line.match_indices([',', ')', ';']).filter(|&(at, _)| at > first) {
        case.insert(start + at, quote, why!("a string lacks its closing `{quote}`.", "字符串少了结尾的 `{quote}`。"));
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "\"Total:\",", "\"Total:,");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1:", "n == 1");
    }
}
