//! A name that differs from one of the program's or the library's in its case, or by a letter.

use itertools::Itertools;

use super::{Case, Rule, When, kinds, why};
use crate::eval::dialect::Library;
use crate::eval::likeness::is_slip_of;
use crate::eval::syntax::lexer::Lexeme;
use crate::eval::{Mistake, names};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Refused, cost: 0, propose };

fn propose(case: &mut Case) {
    let main =
        case.unit.functions.iter().find(|function| is_slip_of(&function.name, "main")).map(|function| &*function.name);
    let Some(name) = case.unknown().or(main.filter(|_| case.mistake() == Some(&Mistake::NoMain))) else { return };
    let library: &[&str] = match case.dialect.library {
        Library::C => &["main", "printf", "scanf", "cout", "cin", "endl", "string"],
        Library::Java => &["main", "String", "System", "Scanner", "Math", "Integer"],
        Library::Python => &["print", "input", "int", "str", "range", "len", "__name__"],
    };
    let own = case.tokens.iter().filter(|token| token.kind == Lexeme::Word).map(|token| token.text).unique().take(300);
    let usual = [("print", "printf"), ("printf", "print"), ("string", "str"), ("void", "None")]
        .into_iter()
        .filter(|(wrong, _)| *wrong == name)
        .map(|(_, right)| right);
    let is_like = |other: &&str| is_slip_of(name, other) && (name.len() > 2 || name.eq_ignore_ascii_case(other));
    let meant = own
        .chain(library.iter().copied())
        .filter(is_like)
        .chain(names::meant_member(name))
        .chain(usual)
        .unique()
        .take(5)
        .collect_vec();
    let uses = case.tokens.iter().map(|token| token.span).filter(|&span| case.text(span) == name).collect_vec();
    let here = uses.iter().copied().filter(|span| span.line == case.line()).collect_vec();
    for (other, uses) in meant.into_iter().cartesian_product([&uses, &here]).filter(|(_, uses)| !uses.is_empty()) {
        let why = match name.eq_ignore_ascii_case(other) {
            true => why!(
                "`{name}` is in the wrong case, and capitals make another name.",
                "`{name}` 的大小写不对；大小写不同就是不同的名字。"
            ),
            false => why!("`{name}` is misspelled.", "`{name}` 拼写有误。"),
        };
        case.rewrite(uses[0], uses.iter().map(|&span| (span, other)), why);
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, PYTHON, "print(a", "Print(a");
        assert_mends(&RULE, C, "main", "mian");
        assert_mends(&RULE, C, "hanoi(n - 1, a", "hanio(n - 1, a");
        assert_mends(&RULE, JAVA, "System.out", "system.out");
        assert_mends(&RULE, JAVA, "String[]", "string[]");
        assert_mends(&RULE, JAVA, "println", "printLn");
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, C, "hanoi(n, ", "banner(); hanoi(n, ");
    }
}
