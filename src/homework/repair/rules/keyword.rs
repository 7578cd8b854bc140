//! A keyword that is misspelled, or is that of another language.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::dialect::Grammar;
use crate::eval::likeness::is_slip_of;
use crate::eval::syntax::lexer::Lexeme;

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Refused, cost: 0, propose };

fn propose(case: &mut Case) {
    let keywords: &[&str] = match case.dialect.grammar {
        Grammar::Python => {
            &["def", "if", "elif", "else", "return", "global", "while", "for", "import", "True", "False", "None"]
        }
        Grammar::Java => &[
            "if", "else", "return", "void", "int", "char", "while", "for", "public", "static", "class", "new",
            "import", "true",
        ],
        Grammar::Cpp => {
            &["if", "else", "return", "void", "int", "char", "while", "for", "long", "using", "namespace", "true"]
        }
    };
    let foreign = if case.is_python() { ["elseif", "elif"] } else { ["elif", "else if"] };
    let is_declared = |case: &Case, word: &str| case.tokens.iter().filter(|token| token.text == word).count() > 3;
    for line in case.nearby_lines() {
        for (place, word) in
            line.iter().enumerate().filter(|(_, word)| word.kind == Lexeme::Word && !keywords.contains(&word.text))
        {
            let is_like = |keyword: &&str| {
                keyword.eq_ignore_ascii_case(word.text)
                    || (word.text.len() > 2
                        && keyword.len() > 2
                        && is_slip_of(word.text, keyword)
                        && !is_declared(case, word.text))
            };
            let meant = keywords
                .iter()
                .copied()
                .find(is_like)
                .or([foreign[0], "elseif"].contains(&word.text).then_some(foreign[1]));
            let is_at_fault = case.unknown().is_none_or(|name| name == word.text)
                && (case.unknown().is_some() || case.unit.top.len() + case.unit.functions.len() == 0);
            if let Some(meant) =
                meant.filter(|_| is_at_fault && (place == 0 || !case.is_python() || case.unknown().is_some()))
            {
                let all = case
                    .tokens
                    .iter()
                    .filter(|token| token.text == word.text)
                    .map(|token| (token.span, meant))
                    .collect_vec();
                let word = word.text;
                case.rewrite(
                    all[0].0,
                    all.clone(),
                    why!("`{word}` is no keyword of this language.", "`{word}` 不是这门语言的关键字。"),
                );
            }
        }
        if let [first, second, ..] = line[..]
            && case.is_python()
            && [first.text, second.text] == ["else", "if"]
        {
            case.replace(
                first.span.up_to(second.span),
                "elif",
                why!("Python has no `else if`.", "Python 里没有 `else if` 这种写法。"),
            );
        }
        for (first, second) in
            line.iter().tuple_windows().filter(|(first, second)| first.text == "=" && matches!(second.text, "<" | ">"))
        {
            case.replace(
                first.span.up_to(second.span),
                format!("{}=", second.text),
                why!("the `=` of a comparison comes last.", "比较运算符里的 `=` 要写在后面。"),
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
        assert_mends(&RULE, PYTHON, "def ", "Def ");
        assert_mends(&RULE, PYTHON, "return", "retrun");
        assert_mends(&RULE, C, "return;", "retrun;");
        assert_mends(&RULE, C, "int n;", "Int n;");
        assert_mends(&RULE, ELSE, "else", "esle");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1:", "n == 1");
    }
}
