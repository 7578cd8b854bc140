//! What is meant as a move is never passed over, and what is not meant as one is never taken for a move or a count.

use hanoi::{Checker, Format, Names, Note, Puzzle, Report, Solver, Verdict};
use itertools::{Itertools, iproduct};

use crate::oracle::{Trickle, written};

/// The reports on a list as a program's output, as prose, and as an answer block.
fn reports(disks: u64, list: &str) -> [Report; 3] {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(disks, 3).unwrap(), Names::standard(3));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    let (output, prose) = (checker.check(Trickle(list.as_bytes(), 5000)), checker.check_answer(list));
    let block = checker.with_answer_only(true).check_answer(&format!("<answer>\n{list}\n</answer>"));
    [output, prose, block].map(Result::unwrap)
}

#[test]
fn a_garbled_line_is_the_fault_wherever_it_stands() {
    let lists: [([&str; 3], &[&str]); 7] = [
        (["1 2", "1 3", "2 3"], &["1 4", "7 1", "1 None", "null 3", "1 ?"]),
        (["A B", "A C", "B C"], &["A D", "A None", "? C"]),
        (
            ["[1,0,1]", "[2,0,2]", "[1,1,2]"],
            &["[2,0,None]", "[1, 0, null]", "[null,0,1]", "[1,0,7]", "[2,0]", "[1,0,spare]", "[1,0,?]"],
        ),
        (["[1,0,1],", "[2,0,2],", "[1,1,2],"], &["[2,0,None],", "[2,0,undefined],", "[2,0,1.5],", "[2,0,true],"]),
        (["(1, 2)", "(1, 3)", "(2, 3)"], &["(1, None)", "(nil, 2)", "(1, 9)"]),
        ([r#"["A","B"]"#, r#"["A","C"]"#, r#"["B","C"]"#], &[r#"["A",null]"#, r#"[null,"C"]"#, r#"["A","far"]"#]),
        (
            [r#"{"from":"A","to":"B"}"#, r#"{"from":"A","to":"C"}"#, r#"{"from":"B","to":"C"}"#],
            &[r#"{"from":"A","to":null}"#, r#"{"from":null,"to":"C"}"#],
        ),
    ];
    let mut missed = Vec::new();
    for (moves, slips) in lists {
        for (slip, place) in iproduct!(slips, 0..=moves.len()) {
            let lines = [&moves[..place], &[slip], &moves[place..]].concat();
            let in_brackets = slip.starts_with('[').then(|| format!("moves = [\n{}\n]", lines.join("\n")));
            let in_one_line = slip.ends_with([']', '}']).then(|| format!("[{}]", lines.join(", ")));
            for list in [Some(lines.join("\n")), in_brackets, in_one_line].into_iter().flatten() {
                let found = reports(2, &list).map(|report| (report.verdict, report.legal_moves));
                if found != [(Verdict::Illegal, place as u64); 3] {
                    missed.push(format!("{list:?}: {found:?}"));
                }
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn a_garbled_move_in_a_long_line_is_the_fault_at_its_own_step() {
    let solution = Solver::new().solve(&Puzzle::tower(12, 3).unwrap()).unwrap();
    let mut missed = Vec::new();
    for (format, names, between, slips) in [
        ("arrow", "ABC", " ", &["?->C", "A->?", "?->?", "A->", "A"][..]),
        ("arrow", "ABC", ", ", &["?->C", "A->B/C"]),
        ("arrow", "123", "; ", &["?->3", "bad->3"]),
        ("sentence", "ABC", ". ", &["Move disk 1 from ? to C", "Move disk 1 from A to ?"]),
        ("[{disk},{from},{to}]", "012", ",", &["[1,0,null]", "[1,0,x]", "[1,0]"]),
        (r#"{{"from":"{from}","to":"{to}"}}"#, "ABC", ",", &[r#"{"from":"A","to":null}"#]),
    ] {
        let names = Names::new(names.chars().map(String::from)).unwrap();
        let list = written(&solution, &format.parse::<Format>().unwrap(), &names);
        // Some stand where the first part of the line ends.
        let at_seam = (1 << 13) / (list.find('\n').unwrap() + between.len());
        for (slip, place) in iproduct!(slips, [1, 2, 40, 2000, 4093].into_iter().chain(at_seam - 3..at_seam + 3)) {
            let mut moves = list.lines().collect_vec();
            moves[place] = slip;
            let found = reports(12, &moves.into_iter().join(between)).map(|it| (it.verdict, it.legal_moves));
            if found != [(Verdict::Illegal, place as u64); 3] {
                missed.push(format!("{slip} at {place}: {found:?}"));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn only_a_false_count_is_a_mismatch() {
    let is_noted = |disks, text: String| reports(disks, &text)[0].notes.contains(&Note::CountMismatch);
    for title in [
        "Steps to move 2 disk(s) from A to C:",
        "Moves of the 2-disk tower",
        "Moves for n = 2",
        "Steps in test 1:",
        "Exercise 7: list of moves",
    ] {
        assert!(!is_noted(2, format!("{title}\nA->B\nA->C\nB->C\n")), "{title}");
    }
    for (total, is_false) in [
        ("总共移动3.0次", false),
        ("总共移动4.0次", true),
        ("It took 3.0 moves.", false),
        ("It took 2^2 - 1 moves.", false),
        ("It took 1,003 moves.", true),
        ("Number of moves required: 2", true),
    ] {
        assert_eq!(is_noted(2, format!("A->B\nA->C\nB->C\n{total}\n")), is_false, "{total}");
    }
    let solution = Solver::new().solve(&Puzzle::tower(10, 3).unwrap()).unwrap();
    assert!(!is_noted(10, written(&solution, &"arrow".parse().unwrap(), &Names::standard(3)) + "1,023 moves\n"));
}

#[test]
fn the_bounds_in_a_prompt_are_no_move() {
    let prompts = [
        "Number of disks (1-10): ",
        "Number of disks (1-10) ",
        "Disks between 1 and 10: ",
        "Disks [1,10]: ",
        "Disks to move [1..8]? ",
        "Anzahl (1 bis 9): ",
        "n (1<=n<=20) = ",
        "盘子数(1~10)：",
    ];
    for (prompt, list) in iproduct!(prompts, ["1 2\n1 3\n2 3\n", "1->2\n1->3\n2->3\n", "A B\nA C\nB C\n"]) {
        for text in [format!("{prompt}{list}"), format!("{prompt}\n{list}"), format!("{prompt}2\n{list}")] {
            let [report, ..] = reports(2, &text);
            assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![]), "{text}");
        }
    }
}

#[test]
fn an_object_whose_keys_name_no_pegs_is_no_move() {
    assert_eq!(reports(1, r#"[{"id":"1","created_at":3}]"#).map(|report| report.verdict), [Verdict::NoMoves; 3]);
}
