//! The formats whose text depends on the position: `states`, and a plan read strictly.

use hanoi::{Checker, Count, Format, Listing, Solver, Verdict};
use itertools::Itertools;

use crate::oracle::{number, stated, text_of, written};

const PUZZLES: [(&str, usize, &str, Option<&str>); 8] = [
    ("0", 3, "classic", None),
    ("1", 2, "classic", None),
    ("1", 3, "classic", None),
    ("5", 3, "classic", Some("B")),
    ("12", 4, "classic", None),
    ("30", 12, "classic", None),
    ("CAB", 3, "cyclic", Some("any")),
    ("BADD", 4, "star", Some("CCAB")),
];

#[test]
fn states_are_the_positions_after_each_move() {
    let format: Format = "states".parse().unwrap();
    for (start, pegs, rules, to) in PUZZLES {
        let (puzzle, names) = stated(start, pegs, rules, to);
        let solution = Solver::new().solve(&puzzle).unwrap();
        let line =
            |step: u64| serde_json::to_string(&solution.position_at(&step.into()).unwrap().stacks()).unwrap() + "\n";
        for first in [1, 3] {
            let listing = Listing::new(&solution, &format, &names, Count::from(first)..);
            let (text, (least, most)) = (text_of(&listing), listing.size());
            assert_eq!(text, (first..=number(&solution.length().moves)).map(line).join(""));
            assert!((number(&least)..=number(&most)).contains(&(text.len() as u64)), "{start}");
        }
    }
}

#[test]
fn both_are_read_back_with_their_header_and_footer() {
    for ((start, pegs, rules, to), name) in PUZZLES.into_iter().cartesian_product(["states", "pddl"]) {
        let (solver, (puzzle, names)) = (Solver::new(), stated(start, pegs, rules, to));
        let (solution, checker) = (solver.solve(&puzzle).unwrap(), Checker::new(&solver, &puzzle, &names).unwrap());
        let bare: Format = name.parse().unwrap();
        let framed = bare.clone().with_header("{count}").unwrap().with_footer("end").unwrap();
        let [bare_text, framed_text] = [&bare, &framed].map(|format| written(&solution, format, &names));
        let strictly = |text: &str, format| checker.check_strictly(text.as_bytes(), format).unwrap().verdict;
        assert!(checker.check(bare_text.as_bytes()).unwrap().verdict.is_solved(), "{bare_text}");
        assert!(
            strictly(&bare_text, &bare).is_solved() && strictly(&framed_text, &framed).is_solved(),
            "{framed_text}"
        );
        assert_eq!([strictly(&bare_text, &framed), strictly(&framed_text, &bare)], [Verdict::Illegal; 2]);
    }
}

#[test]
fn a_stated_format_names_the_fault() {
    let (solver, (puzzle, names)) = (Solver::new(), stated("3", 3, "classic", None));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    for (format, text, kind) in [
        ("states", "[[3,2],[],[1]]\n[[3,2],[],[1]]", "not-one-move"),
        ("states", "[[3,2],[],[1]]\n[[3],[2,1],[]]", "not-one-move"),
        ("states", "[[3,2],[],[1]]\n[[3],[2],[1],[]]", "not-one-move"),
        ("states", "[[3,2],[],[1]]\n[[3],[],[1,2]]", "larger-on-smaller"),
        ("states", "[[3,2],[],[1]]\n[[2,3],[1],[]]", "unreadable"),
        ("states", "[[3,2],[],[1]]\nA->B", "unreadable"),
        ("pddl", "(move d1 d2 peg3)\n(move d2 peg1 peg2)", "wrong-support"),
        ("pddl", "(move d1 d2 peg3)\n(move d2 d3 d1)", "larger-on-smaller"),
        ("pddl", "(move d1 d2 peg3)\n(move d2 d3 peg4)", "no-such-peg"),
    ] {
        let fault = checker.check_strictly(text.as_bytes(), &format.parse().unwrap()).unwrap().fault.unwrap();
        assert_eq!((fault.line, fault.code()), (2, kind), "{text}");
    }
}
