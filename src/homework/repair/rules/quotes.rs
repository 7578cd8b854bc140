//! The names of the pegs in the wrong quotes, or in none.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;
use crate::eval::form::{Expr, Kind, Variable};

pub(super) const RULE: Rule = Rule { kind: kinds::TYPES, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    for (call, function, arguments) in
        case.own_calls().into_iter().filter(|(call, ..)| !case.is_in_recursion(call.span)).collect_vec()
    {
        let letter = |value: &Expr| {
            Some(case.text(value.span).trim_matches(['"', '\'']))
                .filter(|text| text.len() == 1 && text.contains(char::is_uppercase))
        };
        let quoted = |(value, parameter): (&&Expr, &Variable)| {
            let quote = if matches!(parameter.of.kind(), Kind::Int(_)) { '\'' } else { '"' };
            Some((value.span, format!("{quote}{}{quote}", letter(value)?)))
        };
        let changes = arguments.iter().zip(function.own_parameters()).filter_map(quoted).collect_vec();
        if changes.len() > 1
            && (case.unknown().is_some_and(|name| call.mentions(name)) || case.mistake() == Some(&Mistake::Types))
        {
            case.rewrite(
                call.span,
                changes,
                why!("the names of the pegs need the right quotes.", "柱子的名字要用正确的引号。"),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, C, "'A', 'B', 'C'", "\"A\", \"B\", \"C\"");
        assert_mends(&RULE, PYTHON, "\"A\", \"B\", \"C\"", "A, B, C");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "n == 1", "n == 2");
    }
}
