//! Any bytes get a report or an error, and the same one however they arrive.
#![no_main]

use std::io::Read;

use hanoi::{Checker, Names, Puzzle, Solver};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let names = match choice % 4 {
        0 => Names::new(["甲", "mid", "p_3"]).unwrap(),
        1 => Names::new(["0", "1", "2", "3"]).unwrap(),
        _ => Names::standard(3),
    };
    // Repeating the text reaches the code for long lines and long lists.
    let text = text.repeat(if choice >= 252 { 9000 / text.len().max(1) + 1 } else { 1 });
    let (solver, puzzle) = (Solver::new(), Puzzle::tower(3, names.iter().len()).unwrap());
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    let whole = checker.check(&*text).ok();
    if text.is_ascii() && !text.contains(&0) && text.len() < 200 {
        let (first, second) = text.split_at(text.len() / 2);
        assert_eq!(
            checker.check(first.chain(second)).ok().map(|report| report.legal_moves),
            whole.map(|report| report.legal_moves)
        );
    }
});
