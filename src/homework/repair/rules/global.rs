//! A function of Python's that changes a variable outside it without saying so.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Expr, Form, Stmt};
use crate::eval::{Mistake, walk};

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::Unset(name)) = case.mistake().filter(|_| case.is_python()) else { return };
    let Some(function) = case.unit.all_functions().into_iter().rfind(|own| {
        own.span.line <= case.line() && walk::expressions(&own.body).iter().any(|part| part.span.line == case.line())
    }) else {
        return;
    };
    let is_docstring = |own: &&Stmt| matches!(&own.action, Action::Evaluate(Expr { form: Form::Text(_), .. }));
    for (first, word) in
        function.body.iter().find(|own| !is_docstring(own)).into_iter().cartesian_product(["global", "nonlocal"])
    {
        case.add_beside(first, &format!("{word} {name}"), true, why!(
            "the function assigns to `{name}`, which makes it a new variable of its own unless it is declared to be the one outside.",
            "函数给 `{name}` 赋值，又没有声明它是外面的那个变量，于是它成了新的局部变量。"
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "    global count\n", "");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "int count = 0;", "");
    }
}
