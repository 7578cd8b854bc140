//! Quotes with a backslash before them, as some web pages hand code over.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some((stray, _)) =
        case.tokens.iter().tuple_windows().find(|(own, next)| own.text == "\\" && next.text.starts_with(['\'', '"']))
    else {
        return;
    };
    let (start, escaped) = (stray.span.start, &case.source[stray.span.start..][..2]);
    let line = case.source[start..].lines().next().unwrap_or_default();
    let changes = line.match_indices(escaped).map(|(at, _)| (start + at..start + at + 1, String::new())).collect();
    case.offer(
        None,
        changes,
        why!("outside a string, no `\\` belongs before a quote.", "在字符串之外，引号前面不能加 `\\`。"),
    );
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, JAVA, "'A', 'B', 'C'", r"\'A\', \'B\', \'C\'");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "\\n\", count);", "\\\"\\n\", count)");
    }
}
