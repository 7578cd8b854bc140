//! A recursion with no base case.

use super::{Case, Rule, When, kinds, why};
use crate::eval::Cause;
use crate::eval::form::{Action, Expr, Form, Kind, Stmt, Type};
use crate::homework::repair::case::within;

pub(super) const RULE: Rule = Rule { kind: kinds::BASE_CASE, when: When::Wrong, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some((recursion, function)) =
        case.recursion.filter(|_| case.ending.is_some_and(|ending| matches!(ending.cause, Cause::Exceeded(_))))
    else {
        return;
    };
    let (name, size) = (&function.name, &function.own_parameters()[recursion.size].name);
    let is_step =
        |own: &&Stmt| !matches!(&own.action, Action::Evaluate(Expr { form: Form::Text(_), .. }) | Action::Block(_));
    let Some(first) = within(&function.body).iter().find(is_step) else { return };
    let results: &[&str] = match function.result.kind() {
        _ if function.result == Type::Void => &[""],
        Kind::Any => &["", " 0", " []"],
        _ => &[" 0"],
    };
    for result in results {
        let test = if case.is_python() {
            format!("if {size} == 0:\n{}    return{result}", case.margin(first.span))
        } else {
            format!("if ({size} == 0) return{result};")
        };
        case.add_beside(
            first,
            &test,
            true,
            why!(
                "`{name}` does not stop when there are no disks, so it calls itself for ever.",
                "没有盘时 `{name}` 没有停下来，于是无限递归。"
            ),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, CPP, "    if (n == 0) return;\n", "");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n - 1, a, c, b", "n - 1, a, b, c");
    }
}
