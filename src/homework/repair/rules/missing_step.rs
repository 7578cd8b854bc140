//! A move or a call that the blame finds due, and that is not there.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Action, Expr, Span, Stmt};
use crate::eval::walk;
use crate::homework::repair::edit::applied;
use crate::homework::trust::{Act, Slip};

pub(super) const RULE: Rule = Rule { kind: kinds::STEPS, when: When::Wrong, cost: 3, propose };

fn propose(case: &mut Case) {
    let Some((recursion, function)) = case.recursion else { return };
    let due = match case.slip() {
        Some((Slip::Omits(due), _)) => due,
        Some((Slip::Does(done, Some(due)), _)) if std::mem::discriminant(&done) != std::mem::discriminant(&due) => due,
        _ => return,
    };
    let all = walk::statements(&function.body)
        .into_iter()
        .filter(|own| matches!(own.action, Action::Evaluate(_) | Action::Return(_)))
        .collect_vec();
    let is_call =
        |own: &&Stmt| own.values().iter().any(|value| value.call().is_some_and(|(name, _)| *name == recursion.name));
    let is_move = |own: &&Stmt| {
        !is_call(own)
            && matches!(&own.action, Action::Evaluate(value) if value.target().is_none() && recursion.pegs.iter().any(|&peg| value.mentions(&function.own_parameters()[peg].name)))
    };
    let size = &function.own_parameters()[recursion.size].name;
    let mut copies = Vec::new();
    for &model in
        all.iter().filter(|own| if matches!(due, Act::Call(..)) { is_call(own) } else { is_move(own) }).take(2)
    {
        let (start, parts) = (model.span.start, model.values().into_iter().flat_map(Expr::all).collect_vec());
        let with = |changes: Vec<(Span, &str)>| {
            applied(
                &changes.into_iter().map(|(span, new)| (span.start..span.end, new.into())).collect_vec(),
                case.text(model.span),
                start,
            )
        };
        let pegs = parts
            .iter()
            .filter(|part| recursion.pegs.iter().any(|&peg| part.name() == Some(&function.own_parameters()[peg].name)))
            .map(|part| part.span)
            .filter(|&span| model.span.holds(span))
            .unique()
            .take(3)
            .collect_vec();
        match due {
            Act::Call(..) => copies.extend(
                pegs.iter()
                    .map(|&peg| case.text(peg))
                    .permutations(pegs.len())
                    .map(|order| with(pegs.iter().copied().zip(order).collect())),
            ),
            Act::Move { .. } => {
                copies.push(with(Vec::new()));
                copies.extend(
                    parts
                        .iter()
                        .find(|part| case.text(part.span) == "1" && model.span.holds(part.span))
                        .map(|one| with(vec![(one.span, size)])),
                );
            }
        }
    }
    for (copy, &place) in copies.iter().cartesian_product(all.iter().rev().take(4)) {
        for is_before in [true, false] {
            case.add_beside(
                place,
                copy,
                is_before,
                match due {
                    Act::Call(..) => {
                        why!("a call that moves the smaller disks is missing here.", "这里少了一次移动小盘的递归调用。")
                    }
                    Act::Move { .. } => why!("the move of a disk is missing here.", "这里少了一步移动。"),
                },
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
        assert_mends(&RULE, C, "    move(n, a, c);\n    hanoi", "    hanoi");
        assert_mends(&RULE, C, "    hanoi(n - 1, b, a, c);\n", "");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "    print(a, \"->\", c)\n    hanoi", "    print(a, \"->\", b)\n    hanoi");
    }
}
