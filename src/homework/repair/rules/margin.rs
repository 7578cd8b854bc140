//! A line of Python that does not line up with any block.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::form::Span;

pub(super) const RULE: Rule = Rule { kind: kinds::BLOCKS, when: When::Unparsed, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(mistake @ (Mistake::Indentation | Mistake::NoBody)) = case.mistake() else { return };
    let why = || {
        why!(
            "the indentation is wrong, and it decides which statements belong together.",
            "缩进不对；缩进决定了哪些语句属于同一块。"
        )
    };
    let firsts = case
        .tokens
        .iter()
        .dedup_by(|first, second| first.span.line == second.span.line)
        .map(|token| token.span)
        .filter(|&first| case.begins_line(first))
        .collect_vec();
    let span_of_margin = |case: &Case, first: Span| first.start - case.margin(first).len()..first.start;
    for tab in ["    ", "        "] {
        case.offer(
            None,
            firsts.iter().map(|&first| (span_of_margin(case, first), case.margin(first).replace('\t', tab))).collect(),
            why(),
        );
    }
    let margins = firsts
        .iter()
        .flat_map(|&first| [case.margin(first).to_owned(), format!("{}    ", case.margin(first))])
        .unique()
        .take(8)
        .collect_vec();
    let place = firsts.iter().position(|first| first.line >= case.line()).unwrap_or(0)
        + usize::from(*mistake == Mistake::NoBody);
    // The line before may be the one that is out of place, unless a body is missing.
    let lines = firsts
        .iter()
        .skip(place.saturating_sub(usize::from(*mistake == Mistake::Indentation)))
        .take(if *mistake == Mistake::NoBody { 1 } else { 2 });
    let is_meant_for_body = |first: &&Span| {
        *mistake == Mistake::Indentation
            || !case.margin(**first).is_empty()
            || !matches!(case.text(**first), "def" | "class")
    };
    for (&first, margin) in lines.filter(is_meant_for_body).collect_vec().into_iter().cartesian_product(&margins) {
        // What was never meant for a function's body uses none of its parameters.
        let heading = case.source.lines().nth(case.line() as usize - 1).unwrap_or_default();
        if *mistake == Mistake::Indentation
            || !heading.trim_start().starts_with("def")
            || matches!(case.text(first), "if" | "global" | "return")
        {
            case.offer(None, vec![(span_of_margin(case, first), margin.clone())], why());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "    hanoi(n - 1, b", "     hanoi(n - 1, b");
        assert_mends(&RULE, PYTHON, "    hanoi(n - 1, b", "	hanoi(n - 1, b");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1:", "n == 1");
    }
}
