//! `count++` where its new value is to be printed.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Expr, Form, Operator, Stmt};
use crate::homework::anatomy::{self};

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Wrong, cost: 0, propose };

fn propose(case: &mut Case) {
    let counts = case
        .outputs()
        .into_iter()
        .flat_map(Stmt::values)
        .flat_map(Expr::all)
        .filter(|own| matches!(own.form, Form::Postfix(Operator::Add, _)));
    let changes = counts
        .filter(|_| case.has_wrong_numbers())
        .filter_map(|own| Some((own.span, format!("++{}", anatomy::counter(own)?))))
        .collect_vec();
    if let Some(&(first, _)) = changes.first() {
        let old = case.text(first);
        case.rewrite(
            first,
            changes,
            why!("`{old}` gives the value from before the counting.", "`{old}` 得到的是加一之前的值。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, CPP, "++steps", "steps++");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, CPP, "n == 0", "n == 1");
    }
}
