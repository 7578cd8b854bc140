//! The call that starts the recursion is indented into the function.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::Stmt;
use crate::eval::walk;
use crate::homework::anatomy::Neglect;

pub(super) const RULE: Rule = Rule { kind: kinds::START, when: When::Refused, cost: 0, propose };

fn propose(case: &mut Case) {
    let (Some(Neglect::CalledWithin(name, line)), Some((recursion, function))) = (case.neglect, case.recursion) else {
        return;
    };
    let statements =
        walk::statements(&function.body).into_iter().filter(|own| case.begins_line(own.span)).collect_vec();
    let uses_pegs = |own: &&Stmt| {
        recursion
            .pegs
            .iter()
            .any(|&peg| own.values().iter().any(|value| value.mentions(&function.own_parameters()[peg].name)))
    };
    let last_of_body = statements
        .iter()
        .filter(|own| own.span.line < *line && uses_pegs(own))
        .map(|own| own.span.line)
        .max()
        .unwrap_or(0);
    let outside = statements.iter().filter(|own| own.span.line > last_of_body && case.is_python()).collect_vec();
    let Some(margin) = outside.first().map(|first| case.margin(first.span)) else { return };
    let changes = outside
        .iter()
        .map(|own| own.span.start - case.margin(own.span).len())
        .map(|start| (start..start + margin.len(), String::new()))
        .collect();
    case.offer(
        None,
        changes,
        why!(
            "this is indented into `{name}`, so nothing outside calls the function.",
            "这里被缩进到了 `{name}` 里面，函数外面没有任何地方调用它。"
        ),
    );
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, ELSE, "\nhanoi(int", "\n    hanoi(int");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, GUARDED, "\"__main__\"", "\"main\"");
    }
}
