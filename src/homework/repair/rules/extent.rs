//! Statements that belong to a branch or a loop and stand outside it, or the other way round.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Stmt};
use crate::homework::repair::case::within;

pub(super) const RULE: Rule = Rule { kind: kinds::BLOCKS, when: When::Wrong, cost: 2, propose };

fn propose(case: &mut Case) {
    let why = |case: &Case| match case.is_python() {
        true => why!(
            "the indentation is wrong, and it decides which statements belong together.",
            "缩进不对；缩进决定了哪些语句属于同一块。"
        ),
        false => why!(
            "the braces do not hold just the statements that belong to this branch or loop.",
            "花括号里的语句不是恰好属于这个分支或循环的那些。"
        ),
    };
    for (statement, later) in case
        .blocks()
        .into_iter()
        .flat_map(|block| block.iter().enumerate().map(|(place, own)| (own, &block[place + 1..])))
        .collect_vec()
    {
        let body = match &statement.action {
            Action::If(_, yes, no) => {
                if no.is_empty() {
                    yes
                } else {
                    no
                }
            }
            Action::Loop { body, .. } | Action::Each { body, .. } => body,
            _ => continue,
        };
        let (Some(whole), inner) = (body.last().map(|last| body[0].span.up_to(last.span)), within(body)) else {
            continue;
        };
        let (Some(last), has_braces) = (inner.last(), case.text(whole).starts_with('{')) else { continue };
        let margin = |case: &Case, own: &Stmt| own.span.start - case.margin(own.span).len()..own.span.start;
        for taken in (1..=later.len().min(4)).map(|count| &later[..count]) {
            let end = taken[taken.len() - 1].span.end;
            let changes = match () {
                () if case.is_python() && taken.iter().all(|own| own.bodies().is_empty()) => {
                    taken.iter().map(|own| (margin(case, own), case.margin(last.span).into())).collect()
                }
                () if case.is_python() => continue,
                () if has_braces => vec![(whole.end - 1..whole.end, String::new()), (end..end, " }".into())],
                () => vec![(whole.start..whole.start, "{ ".into()), (end..end, " }".into())],
            };
            case.offer(None, changes, why(case));
        }
        if inner.len() > 1 && last.bodies().is_empty() && case.begins_line(last.span) {
            let changes = match case.is_python() {
                true => vec![(margin(case, last), case.margin(statement.span).into())],
                false => {
                    vec![(last.span.start..last.span.start, "} ".into()), (whole.end - 1..whole.end, String::new())]
                }
            };
            case.offer(None, changes, why(case));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, ELSE, "        hanoi(n - 1, b", "    hanoi(n - 1, b");
        assert_mends(&RULE, PYTHON, "        return\n", "    return\n");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, COUNT, "if (n == 1) return 1;", "");
    }
}
