//! A call with an argument too few or too many.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::Mistake;

pub(super) const RULE: Rule = Rule { kind: kinds::ARGUMENTS, when: When::Stopped, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some(Mistake::Arguments(_)) = case.mistake() else { return };
    for (call, function, arguments) in
        case.own_calls().into_iter().filter(|(call, ..)| call.span.line == case.line()).collect_vec()
    {
        let (name, wanted) = (&function.name, function.own_parameters().len());
        let (Some(first), Some(last), given) =
            (arguments.first(), arguments.last(), arguments.iter().map(|own| case.text(own.span)).collect_vec())
        else {
            continue;
        };
        let quote = if case.is_python() { '"' } else { '\'' };
        let letters = ['A', 'B', 'C'].map(|letter| format!("{quote}{letter}{quote}"));
        let mut lists = Vec::from_iter(
            (given.len() == 1 && wanted == 4).then(|| [given[0], &letters[0], &letters[1], &letters[2]].join(", ")),
        );
        for place in 0..wanted.max(given.len()) {
            if given.len() > wanted {
                lists.push([&given[..place], &given[place + 1..]].concat().join(", "));
            } else if given.len() + 1 == wanted {
                let missing = case
                    .parameters_at(call.span)
                    .into_iter()
                    .chain(letters.iter().map(String::as_str))
                    .filter(|own| !given.contains(own));
                lists.extend(missing.map(|missing| [&given[..place], &[missing], &given[place..]].concat().join(", ")));
            }
        }
        for list in lists {
            let count = given.len();
            case.rewrite(
                call.span,
                [(first.span.up_to(last.span), list)],
                why!(
                    "`{name}` takes {wanted} arguments, and is given {count}.",
                    "`{name}` 需要 {wanted} 个实参，这里给了 {count} 个。"
                ),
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
        assert_mends(&RULE, PYTHON, "n - 1, b, a, c", "n - 1, b, c");
        assert_mends(&RULE, C, "n - 1, b, a, c", "n - 1, b, a, a, c");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1", "n == 2");
    }
}
