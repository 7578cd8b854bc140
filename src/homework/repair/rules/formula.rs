//! Any other try at the number of moves, such as `2 * n - 1` or `pow(2, n - 1)`.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::dialect::Grammar;
use crate::eval::form::{Expr, Form, Operator};

pub(super) const RULE: Rule = Rule { kind: kinds::COUNT, when: When::Wrong, cost: 3, propose };

fn propose(case: &mut Case) {
    let grows = |part: &Expr| {
        matches!(part.form, Form::Binary(Operator::Multiply | Operator::Power | Operator::ShiftLeft, _))
            || part.call().is_some_and(|(name, _)| matches!(&**name, "pow" | "exp"))
    };
    let is_arithmetic = |part: &Expr| {
        matches!(part.form, Form::Binary(..) | Form::Call(..) | Form::Cast(..))
            && !part.contains(&|own| {
                matches!(own.form, Form::Text(_))
                    || case.is_own_call(own)
                    || own
                        .name()
                        .is_some_and(|name| name.ends_with("cout") || name.starts_with("print") || &**name == "System")
            })
    };
    let formulas = case
        .expressions()
        .into_iter()
        .filter(|part| {
            case.has_wrong_numbers() && !case.is_in_recursion(part.span) && is_arithmetic(part) && part.contains(&grows)
        })
        .collect_vec();
    for formula in formulas.iter().filter(|own| formulas.iter().filter(|other| other.span.holds(own.span)).count() == 1)
    {
        let Some(size) = formula
            .all()
            .into_iter()
            .filter_map(Expr::name)
            .find(|name| !["pow", "exp", "log", "Math", "math", "int", "str"].contains(&&***name))
        else {
            continue;
        };
        let one = match case.dialect.grammar {
            Grammar::Cpp if case.source.contains("long long") => "1LL",
            Grammar::Java if case.source.contains("long") => "1L",
            _ => "1",
        };
        let right = if case.is_python() { format!("2 ** {size} - 1") } else { format!("({one} << {size}) - 1") };
        for new in [right.clone(), format!("({right})")] {
            case.replace(formula.span, new, why!("this does not come to the number of moves.", "这样算出的不是步数。"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends_to(&RULE, PYTHON, "\"Total:\", count", "\"Total:\", 2 * n - 1", "\"Total:\", 2 ** n - 1");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "count = 0", "count = 1");
    }
}
