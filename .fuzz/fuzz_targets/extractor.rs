//! Any prose gets a report or an error, thinking before it changes nothing, and a bare list is read alike in both
//! modes.
#![no_main]

use hanoi::{Checker, Names, Note, Puzzle, Report, Solver};

const TEMPLATES: [&str; 8] = [
    "$from->$to",
    "$step. Move disk $disk from $from to $to",
    "第$step步：把$disk号盘从$from移到$to",
    "Put disk $disk on peg $to",
    "($disk, '$from', '$to'),",
    r#"{"to": "$to", "disk": $disk, "from": "$from"}"#,
    "- to: $to\n  from: $from",
    "$from $to",
];

/// Any moves at all, legal or not, in one notation.
fn list(bytes: &[u8]) -> Option<String> {
    let (&choice, moves) = bytes.split_first()?;
    let line = |(step, &byte): (usize, &u8)| {
        let [from, to] = [byte % 3, byte / 3 % 3].map(|peg| ["A", "B", "C"][usize::from(peg)]);
        let line = TEMPLATES[usize::from(choice) % TEMPLATES.len()].replace("$step", &step.to_string());
        line.replace("$disk", &(byte / 9 % 3 + 1).to_string()).replace("$from", from).replace("$to", to) + "\n"
    };
    Some((1..).zip(moves).map(line).collect())
}

libfuzzer_sys::fuzz_target!(|prose: &str| {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(3, 3).unwrap(), Names::standard(3));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    let report = checker.check_answer(prose).ok();
    // Thinking that is never opened would end at another place.
    if !["/", "_", "final", "done"].iter().any(|closing| prose.to_lowercase().contains(closing)) {
        assert_eq!(checker.check_answer(&format!("<think>[[1,0,2]]</think>{prose}")).ok(), report);
    }
    if let Some(list) = list(&prose.as_bytes()[..prose.len().min(12)]) {
        let judgement = |report: Report| (report.verdict, report.legal_moves, report.fault, report.notes);
        let [in_prose, mut alone] = [checker.check_answer(&list), checker.check(list.as_bytes())].map(Result::unwrap);
        // Only a bare list is read past its fault, and so may show odd step numbers after it.
        if alone.fault.is_some() && !in_prose.notes.contains(&Note::StepNumbers) {
            alone.notes.retain(|&note| note != Note::StepNumbers);
        }
        assert_eq!(judgement(in_prose), judgement(alone), "{list}");
    }
});
