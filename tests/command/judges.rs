//! `--tokens`, and the wrappers in the recipes, called as each judge calls them.

use crate::docs::read;
use crate::shell::Shell;

#[test]
fn tokens_forgive_any_space_and_nothing_else() {
    let pairs = "--format pairs --header 'n = {count}' --footer ' all done '";
    let onto = "--format '{disk} {from} {to} {onto}'";
    for (format, text, status) in [
        (pairs, r"n = 3\n1 2\n1 3\n2 3\n all done \n", 0),
        (pairs, r"\n\t n\n=\t3 1\r\n2  1 3\n\n2\n3 all\tdone", 0),
        (pairs, r"n = 3 1%9000s2 1 3 2 3 all done%20000s", 0),
        (pairs, "n=3 1 2 1 3 2 3 all done", 1),
        (pairs, "n = 4 1 2 1 3 2 3 all done", 1),
        (pairs, "n = 3 12 1 3 2 3 all done", 1),
        (pairs, "n = 3 1 2 1 3 2 3all done", 1),
        (pairs, "n = 3 1 2 1 3 2 3", 1),
        (pairs, "n = 3 1 2 1 3 2 3 all done 1", 1),
        ("--format pairs --footer {count}", "1 2 1 3 2 3 3", 0),
        ("--format arrow", " A->B  A->C\tB->C", 0),
        ("--format arrow", "A -> B A->C B->C", 1),
        ("--end ';'", r"A->B;\n  A->C;B->C; ", 0),
        ("--format json --header {count}", "3 [[1,0,1], [2,0,2],[1,1,2]]", 0),
        ("--format pddl", r"(move  d1\td2 peg2) (move d2\npeg1 peg3) (move d1 peg2 d2)", 0),
        ("--format states", r" [[2],[1],[]] [[],[1],[2]]\t[[],[],[2,1]]", 0),
        (onto, "1 A B 2 A C 1 B C 2", 0),
        (onto, "1 A B 2 A C 1 B C", 1),
    ] {
        let outcome = Shell::new().run(&format!("printf '{text}' > out; hanoi check 2 out --tokens {format}"));
        assert_eq!(outcome.status, status, "{format}: {text}\n{}", outcome.text);
    }
    assert_eq!(Shell::new().run("echo '1  3' | hanoi check 1 --format pairs").status, 1);
}

/// The statuses of a call, whose `$in`, `$out` and `$ans` are: right; right but for its space; wrong; empty; a picture;
/// then right again, with a bad input, with a wrong answer of the jury's, and with no `hanoi`.
fn statuses(usage: &str, build: &str, call: &str) -> String {
    let (recipes, shell) = (read("docs/recipes.md"), Shell::new());
    let block = recipes.split("```").find(|block| block.contains(usage)).unwrap();
    std::fs::write(shell.folder().join("source"), block.split_once('\n').unwrap().1).unwrap();
    let script = format!(
        r#"{build}; mkdir feedback; echo 3 > in; echo 3 4 > many; : > empty; hanoi draw 1 -o picture.png
        hanoi solve 3 --format pairs --header {{count}} > right; tr '\n' '\t' < right > spaced; sed '$d' right > wrong
        try() {{ in=$1 out=$2 ans=$3; {call} 2> /dev/null; printf '%s ' $?; }}
        for out in right spaced wrong empty picture.png; do try in $out right; done
        try many right right; try in right wrong; PATH=$PWD try in right right"#
    );
    shell.run(&script).text
}

#[test]
fn the_validator_for_kattis_and_domjudge() {
    let found = statuses("# run INPUT", "install source run", "./run $in $ans feedback/ < $out");
    assert_eq!(found, "42 42 43 43 43 1 1 1 ");
}

#[test]
fn the_checker_for_testlib() {
    for call in ["./checker $in $out $ans", "./checker $in $out $ans report"] {
        assert_eq!(statuses("# checker INPUT", "install source checker", call), "0 0 1 1 2 3 3 3 ");
    }
}

#[test]
fn the_checker_for_testlib_begins_standard_error_with_testlibs_words() {
    let words = "$(./checker $in $out $ans 2>&1 > /dev/null)";
    let call = format!(
        "[[ {words} =~ ^(ok|wrong\\ answer|wrong\\ output\\ format|FAIL)\\  ]]; printf %s: \"${{BASH_REMATCH[1]}}\""
    );
    assert_eq!(
        statuses("# checker INPUT", "install source checker", &call).replace(":0 ", ", "),
        "ok, ok, wrong answer, wrong answer, wrong output format, FAIL, FAIL, FAIL, "
    );
}

#[test]
fn the_special_judge_for_hustoj() {
    let found = statuses("// spj INPUT", "cc -x c -Wall -Werror -o spj source", "./spj $in $ans $out");
    assert_eq!(found, "0 0 1 1 2 2 0 2 ");
}
