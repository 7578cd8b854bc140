//! Letters in quotes where the parameters are meant.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::syntax::lexer::{Lexeme, Token};
use crate::homework::anatomy::{self};

pub(super) const RULE: Rule = Rule { kind: kinds::PRINTED, when: When::Unread, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some((_, function)) = case.recursion else { return };
    for function in anatomy::reached(case.unit, &function.body) {
        let parameters = function.own_parameters().iter().map(|own| &*own.name).take(6).collect_vec();
        let word = |token: &Token| token.text.trim_matches(['"', '\'']).to_owned();
        let is_letter = |token: &&Token| {
            token.kind == Lexeme::Quoted
                && (parameters.contains(&&*word(token))
                    || matches!(word(token).as_bytes(), [letter] if letter.is_ascii_alphabetic()))
        };
        let letters =
            case.tokens.iter().filter(|token| function.span.holds(token.span)).filter(is_letter).copied().collect_vec();
        let lines = letters.chunk_by(|first, second| first.span.line == second.span.line);
        for letters in [&letters[..]]
            .into_iter()
            .chain(lines)
            .filter(|letters| !letters.is_empty())
            .unique_by(|letters| (letters.len(), letters[0].span))
            .collect_vec()
        {
            let words = letters.iter().map(word).unique().collect_vec();
            let orders = parameters.iter().copied().permutations(words.len()).filter(|_| words.len() <= 3);
            // The parameter of the same name is the likeliest.
            let namesakes = |order: &Vec<&str>| {
                order.iter().zip(&words).filter(|(own, word)| !own.eq_ignore_ascii_case(word)).count()
            };
            for meant in orders
                .filter(|order| {
                    case.recursion
                        .is_none_or(|(own, solver)| !order.contains(&&*solver.own_parameters()[own.size].name))
                })
                .sorted_by_key(namesakes)
                .take(6)
                .collect_vec()
            {
                let changes = letters.iter().filter_map(|letter| {
                    Some((letter.span, meant[words.iter().position(|own| *own == word(letter))?]))
                });
                case.rewrite(
                    letters[0].span.up_to(letters[letters.len() - 1].span),
                    changes,
                    why!(
                        "a letter in quotes is always the same, but the pegs change from call to call.",
                        "加了引号的字母是固定的，而每次调用的柱子都不同。"
                    ),
                );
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
        assert_mends(&RULE, PYTHON, "print(a, \"->\", c)", "print(\"a\", \"->\", \"c\")");
        assert_mends(&RULE, C, "n - 1, a, c, b", "n - 1, 'A', 'C', 'B'");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1", "n == 2");
    }
}
