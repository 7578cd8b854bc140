//! A name that is used without the prototype, `#include`, `using` or `import` that makes it known.

use super::{Case, Rule, When, kinds, why};
use crate::eval::dialect::Library;
use crate::eval::names;
use crate::homework::anatomy::{self};

pub(super) const RULE: Rule = Rule { kind: kinds::SYNTAX, when: When::Refused, cost: 1, propose };

fn propose(case: &mut Case) {
    let Some(name) = case.unknown() else { return };
    let first = case
        .unit
        .bodies()
        .into_iter()
        .flatten()
        .map(|own| own.span)
        .chain(case.unit.all_functions().into_iter().map(|own| own.span))
        .chain(case.unit.classes.iter().map(|own| own.span));
    let first = first.min_by_key(|span| span.start).map_or(0, |span| span.start);
    let own = case
        .unit
        .functions
        .iter()
        .find(|function| &*function.name == name)
        .and_then(|own| Some((own.span.start, own.body.last()?.span.start)));
    let caller = case
        .unit
        .functions
        .iter()
        .find(|function| !anatomy::calls_in(&function.body, name).is_empty())
        .map_or(first, |own| own.span.start);
    let lines: Vec<(usize, String)> = match case.dialect.library {
        Library::C if let Some((start, end)) = own => {
            vec![(caller, format!("{};", case.source[start..end].split("//").next().unwrap_or_default().trim()))]
        }
        Library::C if case.dialect.has_implicit_declarations => Vec::new(),
        Library::C => {
            let header =
                if matches!(name.trim_start_matches("std::"), "cout" | "cin" | "endl") { "iostream" } else { "cstdio" };
            [(first, "using namespace std;".into()), (0, format!("#include <{header}>"))]
                .into_iter()
                .filter(|_| names::is_of_library(name))
                .collect()
        }
        Library::Java => {
            Vec::from_iter(names::java_package(name).map(|package| (first, format!("import {package}.{name};"))))
        }
        Library::Python => Vec::from_iter(names::is_python_module(name).then(|| (0, format!("import {name}")))),
    };
    for (at, line) in lines {
        let why = match own {
            Some(_) => why!(
                "`{name}` is called above its definition, and is not declared there.",
                "`{name}` 在定义之前就被调用了，前面又没有声明。"
            ),
            None => why!(
                "`{name}` is the library's, and nothing here brings it in.",
                "`{name}` 来自标准库，但程序没有引入它。"
            ),
        };
        case.insert(at, format!("{line}\n"), why);
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::homework::repair::fixtures::*;

    #[test]
    fn mends() {
        assert_mends(&RULE, CPP, "using namespace std;\n", "");
        assert_mends(&RULE, CPP, "#include <iostream>\n", "");
        assert_mends(&RULE, JAVA, "import java.util.Scanner;\n", "");
        assert_mends_to(
            &RULE,
            PYTHON,
            "count = 0",
            "count = 0\nsys.setrecursionlimit(99)",
            "import sys\ncount = 0\nsys.setrecursionlimit(99)",
        );
    }

    #[test]
    fn does_not_apply() {
        assert_silent(&RULE, PYTHON, "print(a", "Print(a");
    }
}
