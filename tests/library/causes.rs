//! Every program with one mistake has that part named. The programs are run here, by an interpreter of the test's own.

use hanoi::{Checker, Names, Puzzle, Solver, Verdict};
use itertools::{Itertools, iproduct};

/// A recursion that gets this deep has overflowed.
const DEEPEST: usize = 40;
const MOST_MOVES: usize = 500;

/// Pegs are indices into the three parameters: source, spare, target.
#[derive(Clone, Copy, Debug)]
struct Student {
    stops_at: Option<i32>,
    returns: bool,
    base_move: Option<[usize; 2]>,
    /// How many disks fewer, and the pegs.
    calls: [Option<(i32, [usize; 3])>; 2],
    middle_move: Option<[usize; 2]>,
    /// The calls are 0 and 1, and the move is 2.
    order: [usize; 3],
    main: (i32, [char; 3]),
    print: fn(char, char) -> (char, char),
}

impl Student {
    fn right(disks: i32) -> Self {
        Self {
            stops_at: Some(1),
            returns: true,
            base_move: Some([0, 2]),
            calls: [Some((1, [0, 2, 1])), Some((1, [1, 0, 2]))],
            middle_move: Some([0, 2]),
            order: [0, 2, 1],
            main: (disks, ['A', 'B', 'C']),
            print: |from, to| (from, to),
        }
    }

    /// `None` if the stack overflows.
    fn hanoi(&self, n: i32, pegs: [char; 3], depth: usize, lines: &mut Vec<String>) -> Option<()> {
        let print = |pegs_moved: Option<[usize; 2]>, lines: &mut Vec<String>| {
            lines.extend(
                pegs_moved.map(|[from, to]| (self.print)(pegs[from], pegs[to])).map(|(a, b)| format!("{a}->{b}")),
            );
        };
        (depth < DEEPEST && lines.len() < MOST_MOVES).then_some(())?;
        if self.stops_at == Some(n) {
            print(self.base_move, lines);
            if self.returns {
                return Some(());
            }
        }
        for statement in self.order {
            match self.calls.get(statement) {
                Some(Some((fewer, roles))) => self.hanoi(n - fewer, roles.map(|role| pegs[role]), depth + 1, lines)?,
                Some(None) => {}
                None => print(self.middle_move, lines),
            }
        }
        Some(())
    }

    fn output(&self) -> String {
        let mut lines = Vec::new();
        if self.hanoi(self.main.0, self.main.1, 0, &mut lines).is_none() {
            lines.push("RecursionError: maximum recursion depth exceeded".into());
        }
        lines.join("\n")
    }
}

fn with_one_mistake(disks: i32) -> Vec<(&'static str, Student)> {
    let right = Student::right(disks);
    let triples = || iproduct!(0..3, 0..3, 0..3).map(<[usize; 3]>::from);
    let prints = || iproduct!(0..3, 0..3).map(|(from, to)| Some([from, to])).chain([None]);
    let calls = || iproduct!(0..3, triples()).map(Some).chain([None]);
    let mut all = vec![
        ("base-case", Student { returns: false, ..right }),
        ("printing", Student { print: |from, to| (to, from), ..right }),
        ("printing", Student { print: |_, _| ('A', 'C'), ..right }),
    ];
    all.extend([None, Some(0), Some(2)].map(|stops_at| ("base-case", Student { stops_at, ..right })));
    all.extend(prints().map(|base_move| ("base-move", Student { base_move, ..right })));
    all.extend(prints().map(|middle_move| ("move", Student { middle_move, ..right })));
    all.extend(calls().map(|call| ("first-call", Student { calls: [call, right.calls[1]], ..right })));
    all.extend(calls().map(|call| ("second-call", Student { calls: [right.calls[0], call], ..right })));
    all.extend(triples().filter(|order| order.iter().all_unique()).map(|order| ("order", Student { order, ..right })));
    let mains = iproduct!([disks - 1, disks, disks + 1], triples().map(|pegs| pegs.map(|peg| ['A', 'B', 'C'][peg])));
    all.extend(mains.map(|main| ("main-call", Student { main, ..right })));
    all
}

fn causes(disks: i32, text: &str) -> (Verdict, Vec<&'static str>) {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(disks as u64, 3).unwrap(), Names::standard(3));
    let report = Checker::new(&solver, &puzzle, &names).unwrap().check(text.as_bytes()).unwrap();
    (report.verdict, report.causes().collect())
}

#[test]
fn every_program_with_one_mistake_has_its_part_named() {
    for disks in 3..=5 {
        let (programs, right) = (with_one_mistake(disks), Student::right(disks).output());
        let outputs = programs.iter().map(|(_, program)| program.output()).collect_vec();
        for ((part, program), output) in programs.iter().zip(&outputs) {
            let (verdict, named) = causes(disks, output);
            assert_eq!(
                verdict == Verdict::Optimal,
                output.starts_with(&right) && output.matches("->").count() == (1 << disks) - 1
            );
            assert_eq!(named.contains(part), verdict != Verdict::Optimal, "{program:?}: {named:?}\n{output}");
        }
    }
}

#[test]
fn no_cause_is_named_without_a_program_that_prints_the_list() {
    let right = Student::right(4).output();
    for dropped in 0..15 {
        let lines = right.lines().enumerate().filter(|&(index, _)| index != dropped).map(|(_, line)| line);
        assert_eq!(causes(4, &lines.collect_vec().join("\n")).1, [""; 0], "{dropped}");
    }
    assert_eq!(causes(3, "A->C\nA->B\nA->B").1, [""; 0], "an endless program prints more than this");
    for text in ["", "A->B\nTraceback (most recent call last):\nTypeError: can only concatenate str"] {
        assert_eq!(causes(4, text).1, [""; 0], "{text}");
    }
}

#[test]
fn disk_numbers_tell_apart_programs_that_move_alike() {
    let numbered = |smallest: u32| {
        let disk = |step: u32| step.trailing_zeros() + smallest;
        Student::right(4)
            .output()
            .lines()
            .zip(1..)
            .map(|(line, step)| format!("disk {}: {line}\n", disk(step)))
            .join("")
    };
    assert_eq!(causes(3, &Student::right(4).output()).1, ["base-case", "main-call"]);
    assert_eq!((causes(3, &numbered(0)).1, causes(3, &numbered(1)).1), (vec!["base-case"], vec!["main-call"]));
}
