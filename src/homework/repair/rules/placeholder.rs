//! A placeholder that does not suit its value, or an f-string without its `f`.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::syntax::lexer::{Lexeme, Token};

pub(super) const RULE: Rule = Rule { kind: kinds::PRINTED, when: When::Unread, cost: 0, propose };

fn propose(case: &mut Case) {
    let strings = case
        .tokens
        .iter()
        .filter(|token| token.kind == Lexeme::Quoted && !case.margin(token.span).contains("scanf"))
        .copied()
        .collect_vec();
    for (wrong, right) in [
        ("%d", "%c"),
        ("%s", "%c"),
        ("%c", "%d"),
        ("%c", "%s"),
        ("%d", "%s"),
        ("%s", "%d"),
        ("%f", "%d"),
        ("%d", "%.0f"),
        ("%l", "%ld"),
    ] {
        let is_suspect = |string: &&Token| {
            if case.mistake().is_some() {
                string.span.line == case.line() || case.is_in_recursion(string.span)
            } else {
                case.run.is_some_and(|run| !run.solves())
            }
        };
        for string in strings.iter().filter(is_suspect).unique_by(|string| string.text).collect_vec() {
            let places = string
                .text
                .match_indices(wrong)
                .map(|(at, _)| at)
                .filter(|at| wrong != "%l" || !string.text[at + 2..].starts_with(char::is_lowercase));
            for chosen in places.take(3).powerset().skip(1).collect_vec().into_iter().rev() {
                let mut text = string.text.to_owned();
                chosen.into_iter().rev().for_each(|at| text.replace_range(at..at + wrong.len(), right));
                let twins = strings.iter().filter(|other| other.text == string.text).map(|twin| (twin.span, &*text));
                case.rewrite(
                    string.span,
                    twins,
                    why!("`{wrong}` does not suit the value that it prints.", "`{wrong}` 与要输出的值不匹配。"),
                );
            }
        }
    }
    let lacks_prefix = |string: &&Token| {
        let rest = case.source[string.span.end..].trim_start();
        case.is_python()
            && string.text.contains('{')
            && !case.source[..string.span.start].ends_with(['f', 'F'])
            && !rest.starts_with('.')
    };
    let plain =
        strings.iter().filter(lacks_prefix).map(|string| (string.span, format!("f{}", string.text))).collect_vec();
    if let Some(&(first, _)) = plain.first() {
        case.rewrite(
            first,
            plain,
            why!(
                "the braces are printed as they stand, since this is no f-string.",
                "这不是 f-string，花括号会原样输出。"
            ),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, C, "%c -> %c", "%d -> %d");
        assert_mends(&RULE, C, "%c -> %c", "%s -> %s");
        assert_mends_to(&RULE, C, "Total: %d", "Total: %l", "Total: %ld");
        assert_mends(&RULE, ELSE, "print(f\"", "print(\"");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1", "n == 2");
    }
}
