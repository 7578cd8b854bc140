//! A counter that is never declared.

use super::{Case, Rule, When, kinds, why};
use crate::eval::dialect::Grammar;
use crate::homework::anatomy::{self};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Stopped, cost: 3, propose };

fn propose(case: &mut Case) {
    let Some(name) = case.unknown().filter(|name| {
        case.expressions().into_iter().any(|own| anatomy::counter(own).is_some_and(|own| &**own == *name))
    }) else {
        return;
    };
    let Some(first) = case.unit.all_functions().first().map(|function| function.span) else { return };
    let declaration = match case.dialect.grammar {
        Grammar::Python => format!("{name} = 0"),
        Grammar::Java => format!("static int {name} = 0;"),
        Grammar::Cpp => format!("int {name} = 0;"),
    };
    case.insert(
        first.start,
        format!("{declaration}\n{}", case.margin(first)),
        why!("`{name}` is never declared.", "`{name}` 没有声明。"),
    );
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, C, "int count = 0;\n", "");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "print(a", "Print(a");
    }
}
