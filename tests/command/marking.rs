//! `mark` on students' programs. `tests/marking.py` holds the same programs against the real compilers.

use std::fs;

use hanoi::eval::Language;
use hanoi::homework::{Assignment, Demands, Marked, Status};
use hanoi::words::Lang;
use serde_json::Value;

use crate::shell::{Shell, assert_prints};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/programs");

pub(crate) fn program(file: &str) -> String {
    fs::read_to_string(format!("{PROGRAMS}/{file}")).unwrap()
}

fn mark(file: &str, source: &str) -> Marked {
    Marked::new(
        source,
        Language::of_file(file, source).unwrap(),
        &Assignment::new(&Demands::default(), Lang::En).unwrap(),
    )
}

pub(crate) fn objects(shell: &Shell, line: &str) -> Vec<Value> {
    shell
        .run(line)
        .text
        .lines()
        .filter(|line| !line.ends_with("could not be judged."))
        .map(|line| serde_json::from_str(line).expect(line))
        .collect()
}

pub(crate) fn comment(file: &str, source: impl AsRef<[u8]>, options: &str) -> String {
    let shell = Shell::new();
    fs::write(shell.folder().join(file), source).unwrap();
    let marked = &objects(&shell, &format!("hanoi mark {file} --json {options}"))[0];
    format!("{}: {}", marked["status"].as_str().unwrap(), marked["comment"].as_str().unwrap())
}

#[test]
fn right_programs_are_right() {
    let marked = objects(&Shell::new(), &format!("hanoi mark '{PROGRAMS}' --json"));
    assert_eq!(marked.len(), fs::read_dir(PROGRAMS).unwrap().count());
    for each in marked {
        assert_eq!(each["status"], "right", "{}: {}", each["file"], each["comment"]);
        assert_eq!(each["runs"][4]["report"]["legal_moves"], 31);
    }
}

#[test]
fn each_mistake_gets_a_fix_after_which_the_program_prints_what_it_did() {
    for row in include_str!("mistakes.txt").lines().skip(1).map(|row| row.replace("\\n", "\n")) {
        let [file, right, wrong] = row.split('|').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let fix = mark(file, &program(file).replacen(right, wrong, 1)).repair.source.expect(&row);
        let [before, after] =
            [program(file), fix].map(|source| mark(file, &source).judgement.runs()[4].execution.output.clone());
        assert_eq!(before, after, "{row}");
    }
}

#[test]
fn the_story_of_one_program() {
    let shell = Shell::new();
    fs::write(shell.folder().join("a.c"), program("textbook.c").replace("two, one, three", "one, two, three")).unwrap();
    insta::assert_snapshot!(shell.transcript(&[
        "hanoi mark a.c",
        "hanoi mark a.c --lang zh",
        "hanoi mark a.c gone.py",
        "hanoi mark a.c --disks 0..3"
    ]));
}

#[test]
fn encodings_and_pasting_change_nothing() {
    let source = program("textbook.py");
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::GBK.encode(&source).0.into(), utf16, source.replace('\n', "\r\n").into()] {
        assert_eq!(comment("a.py", bytes, ""), "right: Right for 1 to 5 disks.");
    }
    for file in ["textbook.py", "textbook.c", "Textbook.java"] {
        let prefixed = |prefix: fn(usize) -> String| {
            program(file).lines().enumerate().map(|(row, line)| prefix(row + 1) + line + "\n").collect()
        };
        let pasted: [(String, _); 3] = [
            (prefixed(|number| format!("{number:>2}. ")), "line numbers"),
            (prefixed(|_| "- ".into()), "a mark before each line"),
            (program(file).replace("    ", "\u{a0} \u{a0} "), "no-break spaces"),
        ];
        for (text, cause) in pasted {
            let comment = comment(file, text, "");
            assert!(comment.starts_with("right") && comment.contains(cause), "{file}: {comment}");
        }
    }
}

#[test]
fn what_cannot_be_judged_is_named() {
    for (file, source, expected) in [
        ("a.py", "n = input()\nopen('made', 'w')", "not-run: Line 2: the built-in evaluator cannot run"),
        (
            "a.c",
            "int main() {\nint i = 0;\nprintf(\"%d%d\", i++, i); }",
            "not-run: Line 3: the built-in evaluator cannot run",
        ),
        ("a.py", "n = input()\npegs = input()", "not-run: It waits for more input"),
        ("a.py", "s = 'ab'\nwhile True: s += s", "wrong: With 1 disk: It takes ever more memory"),
        (
            "a.py",
            &program("fixed.py").replace("move(64", "for n in 1, 2, 3: move(n"),
            "right: Right for 1 to 5 disks. Its function was called",
        ),
        ("a.cpp", "int main() {\nlater(); }\nvoid later() {}", "wrong: Line 1: `later` is called above its definition"),
        ("a.py", "while True: pass", "wrong: With 1 disk: It never ends"),
        ("a.py", &format!("print({}1{})", "(".repeat(5000), ")".repeat(5000)), "not-run: Line 1"),
        ("a.c", "#define A A A A A A A A A A\nint main() { return A; }", "not-run: Line"),
        ("a.py", &"#".repeat(200_000), "not-run: The program is longer than 64 KiB"),
        ("a.docx", "PK", "not-run: This is no program"),
        ("a.zip", "PK", "not-run: The zip was not read: it is damaged"),
    ] {
        let comment = comment(file, source, "");
        assert!(comment.starts_with(expected), "{expected}: {comment}");
    }
}

#[test]
fn no_fix_hides_a_total_that_an_earlier_edit_brought_to_light() {
    let source = r#"#include <stdio.h>
void h(int n, char a, char b, char c) { if (n) { h(n - 1, a, c, b); printf("%c->%c\n", a, c); h(n - 1, b, a, c); } }
int main() {
    int n, power = 1;
    for (int i = 1; i < n; i++) { power *= 2; }
    scanf("%d", &n);
    printf("It takes %d\n", power);
    h(n, 'A', 'B', 'C');
}"#;
    let marked = mark("a.c", source);
    assert_eq!(marked.judgement.status(), Status::Wrong);
    let output = marked.repair.source.map(|fix| mark("a.c", &fix).judgement.runs()[2].execution.output.clone());
    assert!(output.as_ref().is_none_or(|output| output.starts_with("It takes 7")), "{output:?}");
}

#[test]
fn a_missing_compiler_is_named() {
    let line = "echo 'import re' > a.py; PATH=$(dirname $(command -v hanoi)) hanoi mark a.py --compile";
    assert_prints(
        line,
        "a.py: not run\nIt needs python3, which was not found. Install it, or add it to PATH.\nerror: 1 of 1 could not be judged.\n",
        2,
    );
}

/// `tests/marking.py` has the real compilers judge such fixes.
#[test]
fn garbled_programs_end_without_a_panic_and_many_are_mended() {
    let (mut dice, mut wrong, mut mended) = (fastrand::Rng::with_seed(1), 0, 0);
    for file in ["textbook.c", "textbook.py", "class.cpp", "Textbook.java", "lists.py"].repeat(8) {
        let mut words: Vec<_> = program(file).split_inclusive([' ', '(', ',']).map(String::from).collect();
        let (from, to) = (dice.usize(..words.len()), dice.usize(..words.len()));
        words[to] = words[from].clone();
        let marked = mark(file, &words.concat());
        wrong += usize::from(marked.status() == Status::Wrong);
        if let Some(fix) = marked.repair.source {
            assert_eq!(mark(file, &fix).status(), Status::Right, "{fix}");
            mended += 1;
        }
    }
    assert!(mended >= 3, "{mended} of {wrong}");
}
