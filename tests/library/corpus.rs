//! Texts for three disks, each with the verdict that version 1.0 gave it. No later reader may differ.

use hanoi::{Checker, Names, Puzzle, Report, Solver};

fn summary(report: Report) -> String {
    let fault = report.fault.map(|fault| format!(" {} on line {}", fault.code(), fault.line));
    format!("{} {}{}", report.verdict.code(), report.legal_moves, fault.unwrap_or_default())
}

#[test]
fn released_verdicts_stand() {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(3, 3).unwrap(), Names::standard(3));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    for row in include_str!("corpus.jsonl").lines() {
        let [mode, expected, text]: [String; 3] = serde_json::from_str(row).unwrap();
        let report = if mode == "prose" { checker.check_answer(&text) } else { checker.check(text.as_bytes()) };
        assert_eq!(report.map_or("refused".into(), summary), expected, "as {mode}: {text:?}");
    }
}
