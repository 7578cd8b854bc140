//! Lists as people print them, read with no flag.

use hanoi::{Ambiguity, CheckError, Checker, DiskSource, Format, Move, Names, Note, Puzzle, Report, Solver, Verdict};
use itertools::Itertools;

use crate::oracle::tower;

fn try_check(disks: u64, text: &str) -> Result<Report, CheckError> {
    Checker::new(&Solver::new(), &Puzzle::tower(disks, 3).unwrap(), &Names::standard(3))?.check(text.as_bytes())
}

fn check(disks: u64, text: &str) -> Report {
    try_check(disks, text).unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn render(row: &str, disks: u64, moves: &[Move]) -> String {
    let cells = row.split('\t').collect_vec();
    let (format, names) =
        (cells[0].replace("\\e", "\x1b").parse::<Format>().unwrap(), Names::new(cells[1].split(',')).unwrap());
    let line = |cell: usize| {
        cells
            .get(cell)
            .map(|line| line.replace("{disks}", &disks.to_string()).replace("{count}", &moves.len().to_string()) + "\n")
    };
    let body = moves.iter().zip(1u64..).map(|(&made, step)| format.write_move(&step.into(), made, &names));
    line(2).into_iter().chain(body).chain(line(3)).collect()
}

#[test]
fn every_notation_is_read_and_a_missing_move_is_found() {
    let mut misread = Vec::new();
    for (row, disks) in include_str!("notations.txt").lines().skip(1).cartesian_product([3, 4, 10]) {
        let mut moves = tower(disks, 3).moves().collect_vec();
        let right =
            try_check(disks, &render(row, disks, &moves)).map(|report| (report.verdict, report.notes, report.fault));
        moves.remove(5);
        let wrong = try_check(disks, &render(row, disks, &moves))
            .map(|report| (report.verdict.is_solved(), report.optimal_moves));
        // The boards in these rows never change.
        if !matches!((&right, &wrong), (Ok((Verdict::Optimal, notes, _)), Ok((false, Some(5)))) if notes.iter().all(|&note| note == Note::WrongState))
        {
            misread.push(format!("{row} with {disks} disks: {right:?} {wrong:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn whatever_stands_around_the_moves() {
    for text in [
        "Enter the number of disks: A->B\nA->C\nB->C\n",
        "请输入盘子的个数：1 2\n1 3\n2 3\n",
        "How many disks? Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C",
        "Move disk 1 from rod A to rod B\nMoving disk 2 from A to C\nMove disk 1 from rod B to rod C",
        "Height of the Hanoi tower: A->B\nA->C\nB->C",
        "n = 1 2\n1 3\n2 3",
        "Input n>A->B\nA->C\nB->C",
        "请输入盘子数1 2\n1 3\n2 3",
        "\x1b7A->B\n\x1b]0;1 3\x07A->C\nB->C",
        "Goal: A -> C\nA->B\nA->C\nB->C",
        "A->B->C\nA->B\nA->C\nB->C",
        "1 2\n2. 1 3\n2 3    sum = 3",
        "1 2 1 3 2 3",
        "// exported 2017-07-09\n[[1,0,1],[2,0,2],[1,1,2]]",
        "A->B\nA->C\nB->C\nTower moved from A to C",
        "A -> B  A: 2 B: 1 C:\nA -> C  A: B: 1 C: 2\nB -> C  A: B: C: 2 1",
        "[1/3] A -> B\n[2/3] A -> C\n[3/3] B -> C",
        "Enter n (1-10): 1 2\n1 3\n2 3",
        "1 2\n1 3\n2 3\n2^2 - 1 = 3\nTook 0.002 s",
        "Move disk 1 from A to BMove disk 2 from A to CMove disk 1 from B to CTotal moves: 3",
        "move a to bmove a to cmove b to c",
        "A->B/nA->C/nB->C/n",
        r"a->b\na->c\nb->c\n",
        "第一步：A->B\n第二步：A->C\n第三步：B->C",
        "把第一个盘子从A移到B\n把第一个盘子从A移到C\n把第一个盘子从B移到C",
        "1,2 1,3 2,3",
        "1 1 2 2 1 3 1 2 3",
        "[(1, 2), (1, 3), (2, 3)]",
        "[['A', 'B'], ['A', 'C'], ['B', 'C']]",
        "[[[1,0,1],[2,0,2]],\n[[1,1,2]]]",
        "AB AC BC",
        "1: A->B, 2: A->C, 3: B->C (3 moves)",
        "A->B (1); A->C (2); B->C (1)",
        "| step | from | to |\n|---|---|---|\n| 1 | 1 | 2 |\n| 2 | 1 | 3 |\n| 3 | 2 | 3 |",
        "hanoi(2, A, B, C)\n  hanoi(1, A, C, B)\n  A -> B\nA -> C\n  hanoi(1, B, A, C)\n  B -> C",
        "[1, 0, 1], # 0 to 1\n[2, 0, 2], // then 0 to 2\n[1, 1, 2]",
        "A->B\nA->C\nB->C\nTime: 0.002 s\nProcess exited after 1.5 seconds with return value 0\nPress any key to continue . . .",
    ] {
        let report = check(2, text);
        assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![]), "{text:?}");
    }
}

#[test]
fn a_broken_move_is_never_skipped() {
    for (text, step, line) in [
        ("A->", 1, 1),
        ("A->B\n->C\nB->C", 2, 2),
        ("A->B\nA C\nB->C", 2, 2),
        ("A->B\n1->3\nB->C", 2, 2),
        ("A->B\nA->?\nB->C", 2, 2),
        ("A->B A->C B->", 3, 1),
        ("A->B B C A->C", 2, 1),
        ("A->B\n?->?\nA->C\nB->C", 2, 2),
        ("1 2\nA C\n1 3\n2 3", 2, 2),
        ("Move disk 1 from A to B\nMove disk 2 from ? to ?\nMove disk 1 from B to C", 2, 2),
        ("1 2\n1\n2 3", 2, 2),
        ("1 2\n1 3 3\n2 3", 2, 2),
        ("A B\nA\nB C", 2, 2),
        ("[[1,0,1],[2,0],[1,1,2]]", 2, 1),
        ("[[null,0,1],[2,0,2],[1,1,2]]", 1, 1),
        ("Move disk 1 from A to B\nMove disk 2 from A to\nMove disk 1 from B to C", 2, 2),
        ("Move disk 1 from A to B\nMove disk 2 from A to None\nMove disk 1 from B to C", 2, 2),
        ("第1次移动：A->B\n第2次移动：A\n第3次移动：B->C", 2, 2),
    ] {
        let report = check(2, text);
        let fault = report.fault.unwrap_or_else(|| panic!("{text:?}"));
        assert_eq!((fault.code(), report.legal_moves + 1, fault.line), ("unreadable", step, line), "{text:?}");
    }
}

#[test]
fn the_reading_never_depends_on_what_would_pass() {
    // From 0 these would be right; but nothing says that they count from 0.
    assert_eq!(check(1, "1 2").reading.pegs, ["1", "2", "3"]);
    assert_eq!(check(1, "[[1, 1, 2]]").reading.pegs, ["0", "1", "2"]);
    assert_eq!(check(1, "[[1, 1, 3]]").reading.pegs, ["1", "2", "3"]);
    let report = check(2, "title\n\n1 A B\n2 A C\n2 B C\n");
    assert_eq!((report.reading.disk, report.reading.skipped_lines), (Some(DiskSource::Unlabelled(1)), 1));
    assert_eq!(report.fault.unwrap().code(), "wrong-disk");
    assert_eq!(check(2, "[[1, 0, 1], [2, -1, 2]]").fault.unwrap().code(), "no-such-peg");
}

#[test]
fn the_rarer_of_pegs_0_and_3_is_the_slip() {
    for (text, legal_moves) in [("[[1,0,1],[2,0,3],[1,1,2]]", 1), ("[[1,0,3]]", 0), ("1 2\n1 3\n0 3", 2)] {
        let report = check(2, text);
        assert_eq!((report.legal_moves, report.fault.unwrap().code()), (legal_moves, "no-such-peg"), "{text:?}");
    }
}

#[test]
fn a_trace_of_the_calls_is_not_played() {
    let traced = |made: Move| {
        let [from, to] = [made.from, made.to].map(|peg| ["A", "B", "C"][peg.index()]);
        format!("DEBUG n={0} src={from} dst={to}\nMove disk {0} from {from} to {to}\n", made.disk)
    };
    let report = check(3, &tower(3, 3).moves().map(traced).join(""));
    assert_eq!((report.verdict, report.reading.skipped_lines), (Verdict::Optimal, 7));
}

#[test]
fn an_ambiguous_text_is_not_guessed_at() {
    for (text, expected) in [
        ("0 1\n1 3\n", Ambiguity::PegNumbers),
        ("oak -> elm\noak -> ash\nelm -> ash", Ambiguity::PegNames),
        ("Move disk 1 from P to Q\nMove disk 2 from P to R\nMove disk 1 from Q to R", Ambiguity::PegNames),
        ("将1号盘从红移到绿\n将2号盘从红移到蓝", Ambiguity::PegNames),
        ("将1号盘从金柱移到银柱\n将2号盘从金柱移到铜柱", Ambiguity::PegNames),
        ("5 1 A->B\n7 2 A->C\n4 1 B->C", Ambiguity::Numbers),
    ] {
        assert!(matches!(try_check(2, text), Err(CheckError::Ambiguous(found)) if found == expected), "{text:?}");
    }
}

#[test]
fn moves_may_follow_any_amount_of_other_text() {
    for filler in ["some log line\n".repeat(20_000), "word ".repeat(20_000), "[".repeat(100_000) + "\n"] {
        assert_eq!(check(2, &(filler + "A->B A->C B->C")).verdict, Verdict::Optimal);
    }
}

#[test]
fn names_with_combining_marks_are_read_whole() {
    let (solver, puzzle) = (Solver::new(), Puzzle::tower(2, 3).unwrap());
    let names = Names::new(["मध्य", "cafe\u{301}", "ซ้าย"]).unwrap();
    let text = "मध्य->cafe\u{301}\nमध्य->ซ้าย\ncafe\u{301}->ซ้าย";
    assert_eq!(
        Checker::new(&solver, &puzzle, &names).unwrap().check(text.as_bytes()).unwrap().verdict,
        Verdict::Optimal
    );
}
