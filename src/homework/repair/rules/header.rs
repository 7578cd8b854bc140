//! An `#include` whose header is misspelled, or was lost as a tag when the code was copied from a web page.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::Span;
use crate::eval::likeness::is_slip_of;
use crate::eval::syntax::lexer::Lexeme;
use crate::eval::{Mistake, names};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Refused, cost: 0, propose };

fn propose(case: &mut Case) {
    let has = |words: &[&str]| case.tokens.iter().any(|token| words.contains(&token.text));
    let needs: [(&[&str], &str); 4] = [
        (&["cout", "cin"], "iostream"),
        (&["printf", "scanf", "puts"], "stdio.h"),
        (&["system", "malloc", "exit"], "stdlib.h"),
        (&["pow"], "math.h"),
    ];
    let mut needed = needs
        .into_iter()
        .filter(|(words, header)| has(words) && !case.source.contains(header))
        .map(|(_, header)| header)
        .collect_vec()
        .into_iter();
    let mut changes = Vec::new();
    for line in case.tokens.iter().filter(|token| token.kind == Lexeme::Directive) {
        let (start, after_mark) = (line.span.start, line.text[1..].trim_start());
        let word = after_mark.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let rest = after_mark[word.len()..].trim_start();
        let end = line.span.end - rest.len();
        match case.mistake() {
            Some(Mistake::NoHeader)
                if word == "include" && !rest.starts_with(['<', '"']) && !rest.contains(".h") && rest.is_ascii() =>
            {
                let gap = if rest.is_empty() { "" } else { "\n" };
                changes.push((start..end, format!("#include <{}>{gap}", needed.next().unwrap_or("stdlib.h"))));
            }
            Some(Mistake::UnknownHeader(header))
                if let (Some(at), Some(meant)) = (line.text.find(&**header), names::meant_header(header)) =>
            {
                changes.push((start + at..start + at + header.len(), meant));
            }
            Some(Mistake::Syntax) if is_slip_of(word, "include") => changes.push((start..end, "#include ".into())),
            _ => {}
        }
    }
    let why = match case.mistake() {
        Some(Mistake::NoHeader) => why!(
            "`#include` has lost the name of its header, as it does when it is copied from a web page.",
            "`#include` 后面的头文件名丢了；从网页上复制代码时常会这样。"
        ),
        _ => why!("this `#include` is misspelled.", "这条 `#include` 拼写有误。"),
    };
    let is_changed = |line: &Span| changes.iter().all(|(span, _)| line.start <= span.start && span.end <= line.end);
    let line = case.tokens.iter().map(|token| token.span).find(is_changed);
    case.offer(line, changes, why);
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, C, "<stdio.h>", "<studio.h>");
        assert_mends(&RULE, C, "#include <stdio.h>\n", "#include ");
        assert_mends(&RULE, C, "#include", "#inclued");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "int n;", "int n");
    }
}
