//! Any prose gets a report or an error, and thinking before it changes nothing.
#![no_main]

use hanoi::{Checker, Names, Puzzle, Solver};

libfuzzer_sys::fuzz_target!(|prose: &str| {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(3, 3).unwrap(), Names::standard(3));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    let report = checker.check_answer(prose).ok();
    if !prose.to_lowercase().contains("</think") {
        assert_eq!(checker.check_answer(&format!("<think>[[1,0,2]]</think>{prose}")).ok(), report);
    }
});
