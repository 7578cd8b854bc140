//! Each stage of the reader, by what it shows of its work: regions, the roles of lines, lists, and the choice of one.

use hanoi::{Annotation, CheckError, Checker, Foreign, Names, Note, Puzzle, Report, Skip, Solver, Verdict};

const RIGHT: &str = "A->B\nA->C\nB->C";

fn with_checker<T>(disks: u64, judge: impl FnOnce(Checker) -> T) -> T {
    judge(Checker::new(&Solver::new(), &Puzzle::tower(disks, 3).unwrap(), &Names::standard(3)).unwrap())
}

fn check(text: &str) -> Result<Report, CheckError> {
    with_checker(2, |checker| checker.with_annotations(true).check(text.as_bytes()))
}

fn extract(prose: &str) -> Report {
    with_checker(2, |checker| checker.with_all_lists(true).check_answer(prose).unwrap())
}

#[test]
fn thinking_is_set_apart_in_every_template() {
    for (opening, closing) in [
        ("<think>", "</think>"),
        ("", "</think>"),
        ("<mm:think>", "</mm:think>"),
        ("<seed:think>", "</seed:think>"),
        ("[THINK]", "[/THINK]"),
        ("◁think▷", "◁/think▷"),
        ("<|content_thinking|>", "<|end_message|><|message_model|><|content_text|>"),
        (" to=self<|message|>", "<|eom|><|start|>assistant to=user<|message|>"),
        ("<|start|>assistant to=self<|message|>", "to=user<|message|>"),
        (" to=self", "assistant to=user"),
        ("<ifm|think>", "</ifm|think>"),
        ("<ifm|think_fast>", "</ifm|think_fast>"),
        ("<ifm|think_faster>", "</ifm|think_faster>"),
        ("<|open|>think<|sep|>", "<|close|>think<|sep|><|open|>response<|sep|>"),
        ("<|channel>thought\n", "<channel|>"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
        ("analysis", "assistantfinal"),
        ("Thinking...\n", "\n...done thinking.\n"),
    ] {
        let report = extract(&format!("{opening}Try this:\n[[1,0,2],[2,0,2]]\n{closing}{RIGHT}"));
        let lists: Vec<_> = report.lists.unwrap().iter().map(|list| (list.is_in_thinking, list.verdict)).collect();
        assert_eq!(lists, [(true, Verdict::Illegal), (false, Verdict::Optimal)], "{opening}");
        assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![]), "{opening}");
    }
}

#[test]
fn each_line_has_its_role() {
    for (line, why) in [
        ("Number of disks?", Skip::NoMove),
        ("Move the top two disks from A to B", Skip::Title),
        ("A: [2] B: [1] C: []", Skip::Board),
        ("Total: 3", Skip::Count),
    ] {
        let report = check(&format!("A->B\n{line}\nA->C\nB->C\n")).unwrap();
        let moves = report.annotations.iter().filter(|(_, it)| matches!(it, Annotation::Move { .. }));
        assert_eq!(moves.map(|&(line, _)| line).collect::<Vec<_>>(), [1, 3, 4], "{line}");
        assert!(report.annotations.contains(&(2, Annotation::Skipped(why))), "{line}: {:?}", report.annotations);
    }
}

#[test]
fn what_stands_between_moves_joins_or_parts_them() {
    for (between, lists) in
        [("", 1), ("Good.", 1), ("Then:", 1), ("Part 2", 1), ("No, that is wrong.", 2), ("Final answer:", 2)]
    {
        let report = extract(&format!("A->B\nA->C\n{between}\nB->C\nC->A\n"));
        assert_eq!(report.lists.unwrap().len(), lists, "{between}");
    }
}

#[test]
fn lists_are_placed_by_lines_and_by_characters() {
    let report = extract("汉诺塔\nA->C\nA->C\nThat is wrong. Again:\nA->B\nA->C\nB->C\nDone.");
    let places: Vec<_> =
        report.lists.unwrap().into_iter().map(|list| (list.offset, list.lines, list.legal_moves)).collect();
    assert_eq!(places, [(4, 2..=3, 1), (36, 5..=7, 3)]);
    assert_eq!(report.reading.lines, Some(5..=7));
    assert_eq!(extract("No idea.").reading.lines, None);
}

#[test]
fn a_higher_rank_beats_a_later_place() {
    for (prose, lines) in [
        (format!("<answer>{RIGHT}</answer>\nFinal answer: [[1,0,2],[2,0,2]]"), 1..=3),
        (format!("Final answer:\n{RIGHT}\nIt begins with [[1,0,1],[2,0,2]]."), 2..=4),
        ("[[1,0,1],[2,0,2],[1,1,2]]\nIn words:\nA->C\nA->B".into(), 1..=1),
        (format!("{RIGHT}\n\nLet me verify the end:\nA->C\nB->C"), 1..=3),
    ] {
        assert_eq!(extract(&prose).reading.lines, Some(lines), "{prose}");
    }
}

#[test]
fn a_sentence_above_or_below_a_list_is_no_part_of_it() {
    let list = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C";
    for sentence in [
        "Disk 2 must go from A to C, so disk 1 goes elsewhere first.",
        "The largest disk moves exactly once, from A to C.",
        "Step 2 is the key: disk 2 goes from A to C.",
    ] {
        for prose in [format!("{sentence}\n\n{list}"), format!("{list}\n\n{sentence}")] {
            assert_eq!(extract(&prose).verdict, Verdict::Optimal, "{prose}");
        }
    }
    let report = extract(&format!("```python\n    print(f'Move disk 1 from {{a}} to {{c}}')\n```\nOutput:\n{list}"));
    assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![]));
}

#[test]
fn a_block_is_one_list_whatever_is_said_in_it() {
    let judge = |block: &str| {
        let report =
            with_checker(2, |it| it.with_answer_only(true).check_answer(&format!("<answer>{block}</answer>")).unwrap());
        (report.verdict, report.legal_moves, report.fault.map(|fault| fault.code()))
    };
    assert_eq!(
        judge(&format!("A->C\nA->C\nSorry. Final answer:\n{RIGHT}")),
        (Verdict::Illegal, 1, Some("larger-on-smaller"))
    );
    assert_eq!(judge("A->B\nAttempt 2:\nA->C\nB->C"), (Verdict::Optimal, 3, None));
    assert_eq!(judge("A->B\nA->\nA->C\nB->C"), (Verdict::Illegal, 1, Some("unreadable")));
}

#[test]
fn one_move_is_the_last_that_is_made() {
    for prose in
        ["A->B", "A->C would do, or A->C. I play:\nA->B", "1. A->C\n2. A->B\n\nSo I play:\n\n1B", "A->B, not A->C"]
    {
        let report = with_checker(2, |checker| checker.with_one_move(true).check_answer(prose).unwrap());
        assert_eq!((report.legal_moves, report.position.stacks()), (1, vec![vec![2], vec![1], vec![]]), "{prose}");
    }
}

#[test]
fn disks_may_be_said_to_count_from_zero() {
    let legal = |from_zero| {
        with_checker(3, |it| it.with_disks_from_zero(from_zero).check(&b"disk 1: A->C"[..]).unwrap().legal_moves)
    };
    assert_eq!([legal(false), legal(true)], [1, 0]);
}

#[test]
fn the_first_wrong_board_is_placed() {
    let report = check("A->B\n[2] [1] []\nA->C\n[] [2] [1]\nB->C\n[] [] []\n").unwrap();
    assert_eq!((report.wrong_state_at, report.notes), (Some(2), vec![Note::WrongState]));
}

#[test]
fn a_malformed_row_is_the_fault_at_its_own_step() {
    let table = "| Step | From | To |\n|---|---|---|\n| 1 | A | B |\n| 2 | A | C |\n| 3 | B |\n";
    for report in [check(table).unwrap(), extract(table)] {
        assert_eq!(
            (report.legal_moves, report.fault.map(|fault| (fault.line, fault.code()))),
            (2, Some((5, "unreadable")))
        );
    }
}

#[test]
fn what_is_no_output_gets_no_verdict() {
    let files: [(&[u8], _); 5] = [
        (b"#include <stdio.h>\nint main() { printf(\"A->C\"); }\n", Foreign::Source),
        (b"def hanoi(n, a, b, c):\n    print(a, '->', c)\n", Foreign::Source),
        (b"a.c:3:1: error: expected ';' before '}' token\n", Foreign::CompilerErrors),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Foreign::Picture),
        (b"PK\x03\x04\x14\0\0\0A->B\nA->C\nB->C\n", Foreign::Archive),
    ];
    for (bytes, what) in files {
        let error = with_checker(2, |checker| checker.check(bytes).unwrap_err());
        assert!(matches!(error, CheckError::NotOutput(found) if found == what), "{what}: {error}");
    }
    assert_eq!(check(&format!("a.c:1:1: warning: unused variable\n{RIGHT}")).unwrap().verdict, Verdict::Optimal);
    assert_eq!(extract(&format!("```c\nint main() {{ }}\n```\n{RIGHT}")).verdict, Verdict::Optimal);
}

#[test]
fn what_consoles_add_changes_nothing() {
    for text in [
        "[\n  [ 'A', 'B' ], [ 'A', 'C' ],\n  [ 'B', 'C' ]\n]\n",
        "A->B\nA->C\nB->C\n\nC:\\work\\a.exe (process 1234) exited with code 0 (0x0).\nPress any key to close this window . . .\n",
        "1. diski A'dan B'ye taşı\n2. diski A'dan C'ye taşı\n1. diski B'den C'ye taşı\n",
    ] {
        assert_eq!(check(text).unwrap().verdict, Verdict::Optimal, "{text}");
    }
}

#[test]
fn the_names_that_are_suggested_work() {
    for text in
        ["oak -> elm\noak -> ash\nelm -> ash", "red pole -> blue pole\nred pole -> green pole\nblue pole -> green pole"]
    {
        let error = with_checker(2, |checker| checker.with_suggested_names(true).check(text.as_bytes()).unwrap_err());
        let CheckError::NamesNeeded { names, are_complete: true, .. } = error else { panic!("{error}") };
        let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(2, 3).unwrap(), Names::new(names).unwrap());
        let report = Checker::new(&solver, &puzzle, &names).unwrap().check(text.as_bytes()).unwrap();
        assert_eq!(report.verdict, Verdict::Optimal, "{text}");
    }
}
