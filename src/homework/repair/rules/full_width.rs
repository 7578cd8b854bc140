//! Punctuation that was typed with a Chinese input method. All of it goes at once, since one habit causes all.

use super::{Case, Rule, When, kinds, why};
use crate::eval::syntax::lexer::Lexeme;

pub(super) const RULE: Rule = Rule { kind: kinds::FULL_WIDTH, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    let (mut changes, mut quoted_until) = (Vec::new(), 0);
    for token in &case.tokens {
        let start = token.span.start;
        if token.span.end <= quoted_until {
            continue;
        } else if token.kind == Lexeme::Directive {
            changes.extend(
                token
                    .text
                    .char_indices()
                    .filter_map(|(at, letter)| change(start + at, letter))
                    .take_while(|(span, _)| !case.source[start..span.start].contains("//")),
            );
            continue;
        }
        let line = case.source[token.span.start..].lines().next().unwrap_or_default();
        let Some(first) =
            line.chars().next().filter(|_| matches!(token.kind, Lexeme::Mark | Lexeme::Unclosed | Lexeme::Word))
        else {
            continue;
        };
        changes.extend(change(start, first));
        // What lies between quotes is text, and stays as it is.
        let quote = half_width(first).or(Some(first)).filter(|quote| matches!(quote, '"' | '\''));
        let closes = |&(_, letter): &(usize, char)| quote.is_some() && half_width(letter).or(Some(letter)) == quote;
        if let Some((at, last)) = line.char_indices().skip(1).find(closes) {
            changes.extend(change(start + at, last));
            quoted_until = start + at + last.len_utf8();
        }
    }
    case.offer(
        None,
        changes,
        why!(
            "the code has full-width punctuation. Outside strings, type it as in English.",
            "代码里混入了中文（全角）标点。字符串以外的标点都要用英文输入。"
        ),
    );
}

fn change(at: usize, letter: char) -> Option<(std::ops::Range<usize>, String)> {
    Some((at..at + letter.len_utf8(), half_width(letter)?.into()))
}

fn half_width(letter: char) -> Option<char> {
    Some(match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0)?,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{3000}' => ' ',
        '。' => '.',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "n == 1:", "n == 1：");
        assert_mends(&RULE, C, "'A', 'B', 'C');", "‘A’，‘B’，‘C’）；");
        assert_mends(&RULE, PYTHON, "\"Total:\", count)", "“Total:”，count）");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "\"Total:\", count", "\"共：\" count");
    }
}
