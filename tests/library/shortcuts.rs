//! The reader's short cuts for the commonest texts change no report.

use hanoi::{Checker, Format, Move, Names, Peg, Puzzle, Setup, Solver, Verdict};
use itertools::{Itertools, iproduct};

use crate::oracle::{Trickle, number, written};

#[test]
fn a_long_list_is_judged_to_the_move_wherever_it_leaves_the_solvers() {
    let (mut random, solver) = (fastrand::Rng::with_seed(1), Solver::new());
    let formats = [("arrow", "\n"), ("arrow", " "), ("sentence", "\r\n"), ("zh", "\n"), ("csv", "\n"), ("pairs", "\n")];
    for ((disks, pegs), (format, end)) in iproduct!([(18, 3), (112, 4)], formats) {
        let (puzzle, names) = (Puzzle::tower(disks, pegs).unwrap(), Names::standard(pegs));
        let (solution, checker) = (solver.solve(&puzzle).unwrap(), Checker::new(&solver, &puzzle, &names).unwrap());
        let format = format.parse::<Format>().unwrap().with_end(end);
        let whole = written(&solution, &format, &names);
        let total = number(&solution.length().moves);
        assert!(total > 200_000);
        let mut check = |text: &str| checker.check(Trickle(text.as_bytes(), random.usize(3000..80_000))).unwrap();
        let heading = u64::from(whole.starts_with("step"));
        let line_of = |step: u64| if end == " " { 1 } else { step + heading };

        let right = check(&whole);
        assert_eq!((right.verdict, right.legal_moves, right.optimal_moves), (Verdict::Optimal, total, Some(total)));
        assert_eq!(right.reading.lines, Some(line_of(1)..=line_of(total)));

        let made = fastrand::Rng::with_seed(total + end.len() as u64).u64(total * 3 / 4..total);
        let cut = whole.match_indices(end).nth((made + heading - 1) as usize).unwrap().0 + end.len();
        let (before, position) = (&whole[..cut], solution.position_at(&made.into()).unwrap());
        let unfinished = check(before);
        assert_eq!((unfinished.verdict, unfinished.legal_moves), (Verdict::Unfinished, made));
        assert_eq!(unfinished.position, position);

        let last = solution.move_at(&made.into()).unwrap();
        let then = |moves: &[Move]| {
            let lines = moves.iter().zip(made + 1..).map(|(&next, step)| format.write_move(&step.into(), next, &names));
            before.to_owned() + &lines.collect::<String>() + &whole[cut..]
        };
        let illegal = check(&then(&[Move::new(last.disk, last.to, last.to)]));
        assert_eq!((illegal.verdict, illegal.legal_moves), (Verdict::Illegal, made));
        assert_eq!((illegal.position, illegal.fault.unwrap().line), (position, line_of(made + 1)));

        let longer = check(&then(&[Move::new(last.disk, last.to, last.from), last]));
        assert_eq!((longer.verdict, longer.legal_moves), (Verdict::Solved, total + 2));
        assert_eq!(longer.optimal_moves, (pegs == 3).then_some(made));
    }
}

#[test]
fn an_answer_in_the_form_that_was_asked_for_gets_the_report_of_any_other() {
    let (mut random, solver) = (fastrand::Rng::with_seed(2), Solver::new());
    for _ in 0..4000 {
        let (mut setup, pegs) = (Setup::default(), random.choice([3, 3, 3, 4, 4, 5, 9]).unwrap());
        (setup.pegs, setup.from) = (Some(pegs), Some(random.usize(1..=pegs).to_string()));
        setup.copies = (pegs == 3 && random.u8(..10) == 0).then(|| "2".into());
        let disks = if pegs > 4 { random.choice([2, 4, 12]).unwrap() } else { random.u64(1..6) };
        let (puzzle, names) = setup.read(&disks.to_string()).unwrap();
        let mut moves = solver.solve(&puzzle).unwrap().moves().collect_vec();
        for _ in 0..random.usize(..3) {
            let (at, mut peg) = (random.usize(..=moves.len()), || Peg::new(random.usize(..pegs)));
            let (from, to) = (peg(), peg());
            match random.u8(..4) {
                0 => moves.truncate(at),
                1 => moves.extend_from_within(..at),
                2 => drop(moves.drain(..at)),
                _ => moves.insert(at, Move::new(random.u32(1..14), from, to)),
            }
        }
        let is_sentence = random.bool();
        let line = |Move { disk, from, to, .. }: &Move| match is_sentence {
            true => format!("Move disk {disk} from Peg {} to Peg {}", from.index() + 1, to.index() + 1),
            false => format!("{}->{}", &names[*from], &names[*to]),
        };
        let frames = [
            ("", ""),
            ("\n ", "\n\n"),
            ("<answer>", "</answer>"),
            ("<think>A->B\nB->C</think>\nSo:\n<answer>\n", "\n</answer>\nOr else:\nA->C\nA->B\nC->B"),
            ("<answer>\n", ""),
        ];
        let (above, below) = random.choice(frames).unwrap();
        let text = format!("{above}{}{below}", moves.iter().map(line).join("\n"));
        let [is_answer_only, is_largest_first, are_from_zero] = [2, 8, 8].map(|odds| random.u8(..odds) == 0);
        // Asking for all lists takes the long way.
        let [short, long] = [false, true].map(|lists_all| {
            let checker = Checker::new(&solver, &puzzle, &names).unwrap().with_all_lists(lists_all);
            let checker = checker.with_answer_only(is_answer_only).with_largest_first(is_largest_first);
            let checker = if are_from_zero { checker.with_disks_from_zero(true) } else { checker };
            let mut report = checker.check_answer(&text).unwrap();
            report.lists = None;
            format!("{report:?}")
        });
        assert_eq!(short, long, "{text}");
    }
}

#[test]
fn a_text_gets_the_report_that_it_would_get_alone_whatever_was_read_before() {
    // The same lines are moves, boards, comments or talk, by the puzzle, the names and the lines above.
    let lines = [
        "[3, 2], [1], [4]",
        "[2, 1], [3, 4], [5, 6]",
        "[1, 0, 2], [2, 0, 1], [1, 2, 1],",
        "[1, 1], [2, 2], [3, 3]",
        "1 4",
        "13",
        "1->3",
        "A->C",
        "ad",
        "X Y",
        "x->2, then A->B",
        "not A->B",
        "Right: A->C",
        "# A->B",
        "---",
        "```",
        "moves = [",
        "]",
        "Disks 1-4: A->B",
        "from,to",
        "Segmentation fault",
        "  A->B",
        "Peg 1: [3, 2]",
        "Wait, that was wrong.",
    ];
    let settings = [
        ("3", 3, None, None),
        ("4", 3, None, None),
        ("6", 3, None, None),
        ("3", 4, None, None),
        ("3", 3, Some(["0", "1", "2"]), None),
        ("3", 3, Some(["X", "Y", "Z"]), None),
        ("3", 3, Some(["A", "B", "C"]), None),
        ("3", 3, None, Some("2")),
    ];
    let (mut random, solver) = (fastrand::Rng::with_seed(3), Solver::new());
    for _ in 0..3000 {
        let (mut setup, (disks, pegs, names, copies)) = (Setup::default(), random.choice(settings).unwrap());
        (setup.pegs, setup.copies) = (Some(pegs), copies.map(String::from));
        setup.names = names.map(|names| Names::new(names).unwrap());
        let (puzzle, names) = setup.read(disks).unwrap();
        let text = (0..random.usize(1..5)).map(|_| random.choice(lines).unwrap()).join("\n");
        let judge = || {
            let checker = Checker::new(&solver, &puzzle, &names).unwrap().with_annotations(true);
            format!("{:?}", (checker.check_answer(&text), checker.check(text.as_bytes())))
        };
        // A new thread has read nothing.
        assert_eq!(judge(), std::thread::scope(|scope| scope.spawn(judge).join().unwrap()), "{text}");
    }
}

#[test]
fn thinking_in_square_brackets_is_left_out_of_a_text_of_any_length() {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(2, 3).unwrap(), Names::standard(3));
    for (name, length) in iproduct!(["think", "THINK"], [1, 2000]) {
        let text = format!("A->B\nA->C\nB->C\n[{name}]{}A->C\nA->B\nC->A[/{name}]", "Hmm.\n".repeat(length));
        let report = Checker::new(&solver, &puzzle, &names).unwrap().check_answer(&text).unwrap();
        assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![]));
    }
}
