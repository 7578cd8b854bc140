//! A variable that is used before it has a value.

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::form::{Action, Expr, Kind, Stmt, Variable};

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::Unset(unset)) = case.mistake() else { return };
    // What the user types needs no first value: it is used too early.
    let reads = |part: &&Expr| part.mentions("cin") || part.call().is_some_and(|(name, _)| name.starts_with("scanf"));
    let inputs: Vec<_> = case.unit.expressions().filter(reads).collect();
    for statement in case.statements() {
        // It may have been reached through a pointer of another name.
        if let Action::Declare(Variable { span, name, value: None, of, .. }) = &statement.action
            && matches!(of.kind(), Kind::Int(_))
            && !inputs.iter().any(|input| input.mentions(name))
        {
            for start in [0, 1] {
                case.rewrite(
                    statement.span,
                    [(*span, format!("{name} = {start}"))],
                    why!("`{name}` is used before it has a value.", "`{name}` 还没有赋初值就被使用了。"),
                );
            }
        }
    }
    if case.is_python()
        && case.unit.top.iter().flat_map(Stmt::values).filter_map(Expr::target).all(|target| !target.mentions(unset))
    {
        case.insert(
            0,
            format!("{unset} = 0\n"),
            why!("`{unset}` is used before it has a value.", "`{unset}` 还没有赋初值就被使用了。"),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, CPP, "n, steps = 0", "n, steps");
        assert_mends(&RULE, PYTHON, "count = 0\n", "");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "n == 1", "n == 2");
        assert_silent(&RULE, C, "int n;", "int n;\n    count = n * count;");
    }
}
