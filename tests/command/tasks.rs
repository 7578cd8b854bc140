//! The exercises that `mark` knows, what it presumes of none, and what it refuses as compilers do.

use crate::marking::{comment, objects};
use crate::shell::Shell;

const RECURSION: &str =
    "def f(n, a, b, c):\n    if n:\n        f(n - 1, a, c, b)\n        print(a, '->', c)\n        f(n - 1, b, a, c)\n";
const IN_C: &str = "void f(int n, char a, char b, char c) {\n    if (!n) return;\n    f(n - 1, a, c, b);\n    printf(\"%c -> %c\\n\", a, c);\n    f(n - 1, b, a, c);\n}\n";
const C_MAIN: &str = "int main() { int n; scanf(\"%d\", &n); f(n, 'A', 'B', 'C'); }\n";
const IN_JAVA: &str = "static void f(int n, char a, char b, char c) {\n if (n == 0) return;\n f(n - 1, a, c, b);\n System.out.println(a + \" -> \" + c);\n f(n - 1, b, a, c);\n}\n";

fn python(rest: &str) -> String {
    [RECURSION, rest].concat()
}

fn c(head: &str) -> String {
    [head, IN_C, C_MAIN].concat()
}

fn java(main: &str) -> String {
    format!("public class Main {{\n{IN_JAVA}public static void main({main} }}\n}}\n")
}

#[track_caller]
fn assert_comments(cases: &[(&str, String, &str, &str)]) {
    let differs = |(file, source, options, expected): &(&str, String, &str, &str)| {
        let comment = comment(file, source, options);
        let (status, words) = expected.split_once(": ").unwrap();
        (!comment.starts_with(status) || !comment.contains(words))
            .then(|| format!("{source}\nwanted {expected}\ngot {comment}\n"))
    };
    let faults: Vec<_> = cases.iter().filter_map(differs).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_was_not_asked_for_is_not_presumed() {
    let count = "#include <stdio.h>\nint main() { int n; while (scanf(\"%d\", &n) == 1) { int s = 0; while (n--) s = 2 * s + 1; printf(\"%d\\n\", s); } }";
    let four = "n = int(input())\nf = [0] * 70\nfor i in range(1, 70):\n    f[i] = min(2 * f[k] + 2 ** (i - k) - 1 for k in range(i))\nprint(f[n])\n";
    let big = "import java.math.BigInteger;\nclass A { public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt();\nSystem.out.println(BigInteger.valueOf(2).pow(n).subtract(BigInteger.ONE)); } }";
    assert_comments(&[
        ("a.py", python("f(int(input()), 'A', 'C', 'B')"), "", "right: Its tower ends on B."),
        ("a.py", python("f(int(input('Disks (1-10)? ')), 's', 'v', 'd')"), "", "right: Right for 1 to 5"),
        (
            "a.py",
            python("print('From A to C')\nf(3, 'A', 'B', 'C')\nprint('64 disks take 584 billion years')"),
            "",
            "right: Right",
        ),
        (
            "a.py",
            python("n = int(input())\nif n < 2: print('Too few disks')\nelse: f(n, 1, 2, 3)"),
            "",
            "right: It declines 1 disk.",
        ),
        ("a.py", python("f(3, '1', '2', '3')").replace("a, '->', c", "a + c"), "", "right: Right"),
        ("a.c", count.into(), "", "right: With 32 disks the count is too large"),
        ("a.py", four.into(), "", "right: on 4 pegs"),
        ("a.java", big.into(), "--task count --disks 64", "right: Right for 64 disks"),
        ("a.c", c("#include <stdio.h> \t\nint unused[10000000];\n"), "", "right: Right"),
        (
            "a.c",
            c("#include <stdio.h>\ntypedef struct { int top; } Peg;\nvoid print(Peg *p) { p->top = sizeof(Peg); }\n"),
            "",
            "right: Right",
        ),
    ]);
}

#[test]
fn what_was_asked_for_is_held_to() {
    let (whole, looping) = (
        python("f(int(input()), 'A', 'B', 'C')"),
        "n = int(input())\np = 'ABC' if n % 2 else 'ACB'\nfor m in range(1, 2 ** n):\n    print(p[(m & m - 1) % 3], '->', p[((m | m - 1) + 1) % 3])\n",
    );
    assert_comments(&[
        ("a.py", whole.clone(), "--to B", "wrong: the task is to move 3 disks from A to B"),
        ("a.py", whole.clone(), "--task count", "wrong: With"),
        ("a.py", whole.clone(), "--require total", "wrong: does not print their total"),
        ("a.py", whole.clone(), "--require recursion,input --format '{from} -> {to}'", "right: Right"),
        ("a.py", whole, "--format '{from}=>{to}'", "wrong: not in the demanded format"),
        ("a.py", looping.into(), "--require recursion", "wrong: demands recursion"),
        ("a.py", python("f(3, 'A', 'B', 'C')"), "--require input", "wrong: does not read the number of disks"),
        (
            "a.py",
            python("n, *pegs = input().split()\nf(int(n), *pegs)")
                .replace("n, *pegs", "n, a, b, c")
                .replace("*pegs", "a, b, c"),
            "--input '{disks} A B C'",
            "right: Right",
        ),
    ]);
    let line = format!("cat > a.py <<'E'\n{}\nE\nhanoi mark a.py --to B --json", python("f(3, 'A', 'B', 'C')"));
    let marked = &objects(&Shell::new(), &line)[0];
    assert_eq!(
        (marked["score"].as_f64(), marked["goal"].as_str(), marked["task"].as_str()),
        (Some(0.5), Some("C"), Some("moves"))
    );
}

#[test]
fn a_function_without_a_caller_is_called() {
    let listing = "def f(n, a, b, c):\n    return f(n - 1, a, c, b) + [[a, c]] + f(n - 1, b, a, c) if n else []\ndef solution(n):\n    return f(n, 1, 2, 3)\n";
    let moving = "class Solution:\n    def hanota(self, A, B, C):\n        self.go(len(A), A, B, C)\n    def go(self, n, A, B, C):\n        if n:\n            self.go(n - 1, A, C, B)\n            C.append(A.pop())\n            self.go(n - 1, B, A, C)\n";
    let counting = "class Solution {\npublic:\n  long long toh(int n) { return n ? 2 * toh(n - 1) + 1 : 0; }\n};\n";
    assert_comments(&[
        ("a.py", python(""), "", "right: `f(5, \"A\", \"B\", \"C\")`"),
        ("a.py", listing.into(), "", "right: `solution(5)`"),
        ("a.py", moving.into(), "", "right: `hanota([5, 4, 3, 2, 1], [], [])`"),
        ("a.cpp", counting.into(), "", "right: number of moves on 3 pegs"),
        ("a.java", IN_JAVA.into(), "", "right: `f(5, 'A', 'B', 'C')`"),
        ("a.py", python("").replace("b, a, c", "b, c, a"), "", "wrong: Line 5: when the function must move"),
        ("a.py", python("def main():\n    f(3, 'A', 'B', 'C')\n"), "", "wrong: `main`"),
    ]);
}

#[test]
fn what_compilers_refuse_is_wrong() {
    let table = "print(['A->C', 'A->B A->C B->C', 'A->C A->B C->B A->C B->A B->C A->C'][int(input()) - 1])";
    assert_comments(&[
        ("a.c", c("#include <studio.h>\n"), "", "wrong: stdio.h"),
        ("a.c", c("#include <stdio.h>\nvoid f(int, int);\n"), "", "wrong: `f`"),
        ("a.c", c("#include <stdio.h>\n").replace("int n;", "int n; banner();"), "", "wrong: `banner` is not defined"),
        ("a.c", c("#include <stdio.h>\n").replace("int n;", "int n; if (0) m = 1;"), "", "wrong: `m`"),
        ("a.java", java("string[] args) { f(3, 'A', 'B', 'C');"), "", "wrong: `string`"),
        ("a.py", python("f(int(sys.stdin.readline()), 'A', 'B', 'C')"), "", "wrong: Add `import sys`."),
        ("a.py", table.into(), "", "wrong: With 4 disks"),
        ("a.py", python("print('Moves:', f(3, 'A', 'B', 'C'))"), "", "wrong: None"),
        ("a.py", python("n = int(input())\nf(n, 'A', 'B', 'C')\nprint('That was', 2 * n + 1)"), "", "wrong: "),
        ("a.py", python("f(int(input()), 'A', 'B', 'C')\nprint(1 // 0)"), "", "wrong: divides by zero"),
    ]);
}

#[test]
fn a_gap_of_ours_is_not_the_students() {
    let drawing = "n = int(input())\np = [list(range(n, 0, -1)), [], []]\no = [0, 1, 2] if n % 2 else [0, 2, 1]\nfor m in range(1, 2 ** n):\n    p[o[((m | m - 1) + 1) % 3]].append(p[o[(m & m - 1) % 3]].pop())\n    for r in range(n - 1, -1, -1):\n        print('|', ' | '.join(str(s[r]) if r < len(s) else ' ' for s in p), '|')\n    print('+---+---+---+')\n";
    assert!(!comment("a.py", drawing, "").starts_with("wrong"));
    assert_comments(&[
        (
            "a.py",
            python("import turtle\nturtle.home()\nf(3, 'A', 'B', 'C')"),
            "",
            "not-run: Line 6: the built-in evaluator cannot run",
        ),
        ("a.js", "console.log(1)".into(), "", "not-run: echo 3 | node FILE | hanoi check 3"),
        ("a.txt", "func main() { fmt.Println(1) }".into(), "", "not-run: This is Go"),
    ]);
}

#[test]
fn a_wrong_recursion_is_told_in_disks_and_pegs_even_without_a_fix() {
    let program = |right: &str, wrong: &str| python("f(int(input()), 'A', 'B', 'C')").replace(right, wrong);
    assert_comments(&[
        (
            "a.py",
            program("a, c, b", "a, b, c"),
            "--hints",
            "wrong: Line 3: when the function must move 3 disks from A to C, this call moves 2 disks from A to C; the target should be B.",
        ),
        (
            "a.py",
            program("b, a, c", "a, b, c"),
            "--hints",
            "wrong: this call moves 2 disks from A to C; it should move 2 disks from B to C.",
        ),
        (
            "a.py",
            program("b, a, c", "a, b, c"),
            "--lang zh",
            "wrong: 这次调用是把 2 个盘从 A 移到 C，应该把 2 个盘从 B 移到 C。",
        ),
    ]);
    assert!(!comment("a.py", program("a, c, b", "a, b, c"), "--hints").contains("a, c, b"));
}

#[test]
fn a_half_written_program_has_its_first_mistakes_named() {
    assert_comments(&[
        ("a.py", "def f(n, a, b, c):\n".into(), "", "wrong: Line 1: this needs a body"),
        ("a.py", "Def f(n):\n    if n == 1：\n        retrun 1\n".into(), "", "wrong: full-width"),
        ("a.py", python("    f(3, 'A', 'B', 'C')\n"), "", "wrong: Line 6"),
        ("a.c", c("#include\n"), "", "wrong: stdio.h"),
        ("a.c", c("#include <stdio.h>\n").replace("main", "mian"), "", "wrong: `mian` is misspelled"),
    ]);
}
