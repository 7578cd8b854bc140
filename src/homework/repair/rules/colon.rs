//! A heading of Python's without its colon.

use super::{Case, Rule, When, kinds, why};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    for line in case.nearby_lines() {
        let is_heading = case.is_python()
            && matches!(line[0].text, "def" | "if" | "elif" | "else" | "for" | "while" | "class" | "try" | "except");
        let Some(last) = line.last().filter(|_| is_heading && line.iter().all(|token| token.text != ":")) else {
            continue;
        };
        let start = if last.text == ";" { last.span.start } else { last.span.end };
        case.offer(
            None,
            vec![(start..last.span.end, ":".into())],
            why!("the line needs a `:` at its end.", "这一行的末尾少了 `:`。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "n == 1:", "n == 1");
        assert_mends(&RULE, PYTHON, "b, c):", "b, c);");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "int n;", "int n");
    }
}
