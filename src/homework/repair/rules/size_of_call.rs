//! A call that passes on the wrong number of disks.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::form::{Expr, Form};
use crate::homework::anatomy::{self};
use crate::homework::trust::{Act, Slip};

pub(super) const RULE: Rule = Rule { kind: kinds::SIZE, when: When::Wrong, cost: 0, propose };

fn propose(case: &mut Case) {
    let Some((recursion, function)) = case.recursion else { return };
    let own = &*function.own_parameters()[recursion.size].name;
    let calls = case.own_calls().into_iter().filter(|(_, callee, _)| callee.span == function.span);
    let sizes = calls
        .filter_map(|(call, ..)| Some((call, anatomy::given(function, call.call()?.1, recursion.size)?)))
        .collect_vec();
    let (inner, outer): (Vec<_>, Vec<_>) = sizes.into_iter().partition(|(call, _)| case.is_in_recursion(call.span));
    let changing = inner
        .iter()
        .filter(|(_, size)| size.target().is_some())
        .map(|(_, size)| (size.span, format!("{own} - 1")))
        .collect_vec();
    if let Some(&(first, _)) = changing.first() {
        case.rewrite(
            first,
            changing,
            why!("`--` changes `{own}` itself, which is still needed.", "`--` 会改变 `{own}` 本身，而后面还要用到它。"),
        );
    }
    let smaller = || why!("a call must move a tower of just one disk fewer.", "递归调用的盘数应为当前盘数减 1。");
    let wrong = inner
        .iter()
        .filter(|(_, size)| size.target().is_none() && case.text(size.span).replace(' ', "") != format!("{own}-1"))
        .collect_vec();
    for (call, size) in &wrong {
        case.rewrite(call.span, [(size.span, format!("{own} - 1"))], smaller());
    }
    if let Some((Slip::Does(Act::Call(..), Some(Act::Move { .. })), line)) = case.slip() {
        for (call, size) in inner.iter().filter(|(call, _)| call.span.line == line && inner.len() > 2) {
            case.rewrite(
                call.span,
                [(size.span, "1")],
                why!("this call stands for the move of one disk.", "这次调用只应移动一个盘。"),
            );
        }
    }
    for (call, size) in outer.into_iter().filter(|(_, size)| !matches!(size.form, Form::Name(_))) {
        let read = case
            .expressions()
            .into_iter()
            .filter(|own| !case.is_in_recursion(own.span))
            .filter_map(|own| if let Form::Address(target) = &own.form { Some(&**target) } else { own.target() });
        for name in size.all().into_iter().chain(read).filter_map(Expr::name).unique().take(3).collect_vec() {
            case.rewrite(
                call.span,
                [(size.span, &**name)],
                why!("the first call is not given the number of disks.", "最外层调用传入的不是盘数。"),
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
        assert_mends(&RULE, PYTHON, "n - 1, b", "n, b");
        assert_mends(&RULE, C, "n - 1, a", "--n, a");
        assert_mends(&RULE, C, "n - 1, a", "n - 2, a");
        assert_mends(&RULE, PYTHON, "hanoi(n, \"A\"", "hanoi(n - 1, \"A\"");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "n == 1", "n == 2");
    }
}
