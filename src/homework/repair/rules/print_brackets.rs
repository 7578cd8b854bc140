//! Python 2's `print`.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    let mut changes = Vec::new();
    for line in case.tokens.chunk_by(|first, second| first.span.line == second.span.line).filter(|_| case.is_python()) {
        if let (Some((word, next)), Some(last)) =
            (line.iter().tuple_windows().find(|(word, next)| word.text == "print" && next.text != "("), line.last())
        {
            changes.extend([(word.span.end..next.span.start, "(".into()), (last.span.end..last.span.end, ")".into())]);
        }
    }
    case.offer(None, changes, why!("in Python 3, `print` needs brackets.", "Python 3 的 `print` 要加括号。"));
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "print(\"Total:\", count)", "print \"Total:\", count");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1:", "n == 1");
    }
}
