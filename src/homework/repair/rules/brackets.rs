//! A bracket too few, or one too many.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::syntax::lexer::{Lexeme, Token};
use crate::homework::repair::case::between;

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 1, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::Unmatched(_)) = case.mistake() else { return };
    let missing = |mark: &str| why!("a `{mark}` is missing.", "少了一个 `{mark}`。");
    let lines = case.tokens.clone();
    let lines = lines.chunk_by(|first, second| first.span.line == second.span.line).take(300).collect_vec();
    for (line, (open, close)) in lines.iter().cartesian_product([("(", ")"), ("[", "]")]) {
        let count = |mark: &str| line.iter().filter(|token| token.text == mark).count();
        if count(open) > count(close) {
            let ends = line
                .iter()
                .tuple_windows()
                .filter(|(_, next)| matches!(next.text, ";" | ":" | "{" | ")"))
                .map(|(own, _)| own);
            for own in ends.chain(line.last()).collect_vec().into_iter().rev() {
                case.insert(own.span.end, close, missing(close));
            }
        } else if count(open) < count(close) {
            for stray in line.iter().rev().filter(|token| token.text == close) {
                case.replace(stray.span, "", why!("there is a `{close}` too many.", "多了一个 `{close}`。"));
            }
            line.iter()
                .tuple_windows()
                .filter(|(own, next)| own.kind == Lexeme::Word && next.kind != Lexeme::Mark)
                .for_each(|(own, next)| {
                    case.replace(between(own.span, next.span), open, missing(open));
                });
        }
    }
    if !case.is_python() {
        braces(case, &lines);
    }
}

/// The indentation shows where a block was meant to end.
fn braces(case: &mut Case, lines: &[&[Token]]) {
    let surplus: i32 = case.tokens.iter().filter(|token| matches!(token.text, "{" | "}")).map(Token::nesting).sum();
    let depth = |case: &Case, line: &[Token]| case.margin(line[0].span).replace('\t', "    ").len();
    for (line, next) in lines.iter().zip(lines.iter().skip(1).map(Some).chain([None])) {
        let (Some(last), own) = (line.last(), depth(case, line)) else { continue };
        let next_depth = next.map_or(0, |next| depth(case, next) + usize::from(next[0].text == "}"));
        if surplus > 0 && (next_depth < own || next.is_none()) {
            let margin = case.margin(line[0].span);
            let outer = margin.strip_suffix("    ").or(margin.strip_suffix('\t')).unwrap_or_default();
            case.insert(last.span.end, format!("\n{outer}}}"), why!("a `}}` is missing.", "少了一个 `}}`。"));
        } else if surplus < 0 && next_depth > own && matches!(last.text, ")" | "else") {
            case.insert(last.span.end, " {", why!("a `{{` is missing.", "少了一个 `{{`。"));
        }
        if surplus < 0 && last.text == "}" {
            case.replace(last.span, "", why!("there is a `}}` too many.", "多了一个 `}}`。"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "b, c):", "b, c)):");
        assert_mends(&RULE, C, "(n == 1)", "(n == 1");
        assert_mends(&RULE, C, "        return;\n    }\n", "        return;\n");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "int n;", "int n");
    }
}
