//! Right programs, and the assertions with which each rule is tested on a slip in one of them.

use super::rules::Rule;
use super::{Search, Trial};
use crate::eval::Language;
use crate::eval::form::Unit;
use crate::homework::examination::Examiner;
use crate::homework::{Assignment, Demands, Evaluator, Marked};
use crate::words::Lang;

type Program = (Language, &'static str);

pub(super) const PYTHON: Program = (
    Language::Python,
    r#"count = 0
def hanoi(n, a, b, c):
    global count
    if n == 1:
        count += 1
        print(a, "->", c)
        return
    hanoi(n - 1, a, c, b)
    count += 1
    print(a, "->", c)
    hanoi(n - 1, b, a, c)
n = int(input())
hanoi(n, "A", "B", "C")
print("Total:", count)
"#,
);

pub(super) const ELSE: Program = (
    Language::Python,
    r#"def hanoi(n, a, b, c):
    if n == 1:
        print(f"{a} -> {c}")
    else:
        hanoi(n - 1, a, c, b)
        print(f"{a} -> {c}")
        hanoi(n - 1, b, a, c)
hanoi(int(input()), "A", "B", "C")
"#,
);

pub(super) const GUARDED: Program = (
    Language::Python,
    r#"def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)
def main():
    hanoi(int(input()), "A", "B", "C")
if __name__ == "__main__":
    main()
"#,
);

pub(super) const C: Program = (
    Language::C,
    r#"#include <stdio.h>
int count = 0;
void move(int n, char from, char to) {
    count++;
    printf("disk %d: %c -> %c\n", n, from, to);
}
void hanoi(int n, char a, char b, char c) {
    if (n == 1) {
        move(n, a, c);
        return;
    }
    hanoi(n - 1, a, c, b);
    move(n, a, c);
    hanoi(n - 1, b, a, c);
}
int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    printf("Total: %d\n", count);
}
"#,
);

pub(super) const COUNT: Program = (
    Language::C,
    r#"#include <stdio.h>
int total(int n) {
    if (n == 1) return 1;
    return 2 * total(n - 1) + 1;
}
int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\n", total(n));
}
"#,
);

pub(super) const CPP: Program = (
    Language::Cpp,
    r#"#include <iostream>
using namespace std;
void hanoi(int n, char a, char b, char c, int &steps) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b, steps);
    cout << "step " << ++steps << ": " << a << " -> " << c << endl;
    hanoi(n - 1, b, a, c, steps);
}
int main() {
    int n, steps = 0;
    cin >> n;
    hanoi(n, 'A', 'B', 'C', steps);
}
"#,
);

pub(super) const JAVA: Program = (
    Language::Java,
    r#"import java.util.Scanner;
public class Hanoi {
    static int count = 0;
    static void hanoi(int n, char a, char b, char c) {
        if (n == 1) {
            System.out.println(++count + ": " + a + " -> " + c);
            return;
        }
        hanoi(n - 1, a, c, b);
        System.out.println(++count + ": " + a + " -> " + c);
        hanoi(n - 1, b, a, c);
    }
    public static void main(String[] args) {
        hanoi(new Scanner(System.in).nextInt(), 'A', 'B', 'C');
    }
}
"#,
);

fn with((_, source): Program, right: &str, wrong: &str) -> String {
    assert!(source.contains(right), "{right}");
    source.replacen(right, wrong, 1)
}

fn assignment() -> Assignment {
    Assignment::new(&Demands::default(), Lang::En).unwrap()
}

/// The sentence of each edit that a rule proposes.
fn proposed(rule: &'static Rule, language: Language, source: &str) -> Vec<super::edit::Sentence> {
    let (assignment, runner) = (&assignment(), &mut Evaluator::new(language));
    let mut search = Search { examiner: Examiner { assignment, runner, usual_steps: None }, tried: Default::default() };
    let driven = search.examiner.drive(source.into(), language);
    let (trial, empty): (Trial, _) = (search.trial(driven, Vec::new(), None), Unit::default());
    let mut case = trial.case(&empty);
    case.apply(rule);
    case.into_edits().into_iter().map(|edit| edit.why).collect()
}

/// With `wrong` in the place of `right`, the whole search settles on this rule, which puts `mended` there.
#[track_caller]
pub(super) fn assert_mends_to(rule: &'static Rule, program: Program, right: &str, wrong: &str, mended: &str) {
    let (before, after) = (with(program, right, wrong), with(program, right, mended));
    let repair = Marked::new(&before, program.0, &assignment()).repair;
    let words = |source: &str| source.split_whitespace().collect::<String>();
    assert_eq!(repair.source.as_deref().map(words), Some(words(&after)), "{wrong}: {:?}", repair.source);
    let [edit] = &repair.edits[..] else { panic!("{wrong}: {} edits", repair.edits.len()) };
    assert!(proposed(rule, program.0, &before).contains(&edit.why), "{wrong}: {:?}", edit.why);
    assert!(edit.why.0.is_ascii() && !edit.why.1.is_ascii(), "{:?}", edit.why);
}

#[track_caller]
pub(super) fn assert_mends(rule: &'static Rule, program: Program, right: &str, wrong: &str) {
    assert_mends_to(rule, program, right, wrong, right);
}

#[track_caller]
pub(super) fn assert_silent(rule: &'static Rule, program: Program, right: &str, wrong: &str) {
    assert_eq!(proposed(rule, program.0, &with(program, right, wrong)), [], "{wrong}");
}
