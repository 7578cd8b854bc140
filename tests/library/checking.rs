//! Verdicts, against a plain replay and Dijkstra's distances.

use hanoi::{Checker, Format, Goal, Move, Names, Note, Peg, Position, Puzzle, Report, Solver, Start, Verdict};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::oracle::{cost, dijkstra, legal, number, position, rules_from_bits, seeded, stated, tower, written};

pub(crate) fn check(puzzle: &Puzzle, names: &Names, text: &str) -> Report {
    Checker::new(&Solver::new(), puzzle, names).unwrap().check(text.as_bytes()).unwrap()
}

fn check_strictly(disks: u64, format: &Format, text: &str) -> Report {
    let (puzzle, names) = (Puzzle::tower(disks, 3).unwrap(), Names::standard(3));
    Checker::new(&Solver::new(), &puzzle, &names).unwrap().check_strictly(text.as_bytes(), format).unwrap()
}

fn any_names(pegs: usize) -> impl Strategy<Value = Names> {
    let families = [
        ["x", "y", "z", "w"],
        ["left", "mid", "right", "far"],
        ["甲", "乙", "丙", "丁"],
        ["P_1", "P_2", "P_3", "P_4"],
        ["0", "1", "2", "3"],
    ];
    let given = families.iter().filter(|_| pegs <= 4).map(|family| Names::new(family[..pegs].to_vec()).unwrap());
    prop::sample::select(given.chain([Names::standard(pegs), Names::standard(pegs)]).collect_vec())
}

fn any_tower() -> impl Strategy<Value = (u64, usize, Names)> {
    prop::sample::select(vec![(0, 3), (1, 3), (2, 3), (4, 3), (11, 3), (3, 4), (30, 4), (40, 12), (35, 30)])
        .prop_flat_map(|(disks, pegs)| (Just(disks), Just(pegs), any_names(pegs)))
}

const LINES: [&str; 8] =
    ["{count}", "1 {count}", "Done in {count} moves", "  # {count} ", "", "[", "]", "a\\nb {count}"];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_solve_writes_is_read_back_in_its_format(
        (disks, pegs, names) in any_tower(),
        format in prop::sample::select(Format::names().chain(["{step}{disk}:{to}", "{from} {from}\\n{to}", "{{{disk}}} {from}-{to} "]).collect_vec()),
        end in prop::sample::select(vec!["\\n", " ", ";", "\\n\\n", "\\r\\n"]),
        header in prop::option::of(prop::sample::select(LINES.to_vec())),
        footer in prop::option::of(prop::sample::select(LINES.to_vec())),
    ) {
        let mut format = format.parse::<Format>().unwrap().with_end(end);
        if let Some(header) = header {
            format = format.with_header(header).unwrap();
        }
        if let Some(footer) = footer {
            format = format.with_footer(footer).unwrap();
        }
        let (puzzle, solver) = (Puzzle::tower(disks, pegs).unwrap(), Solver::new());
        let text = written(&tower(disks, pegs), &format, &names);
        let report = Checker::new(&solver, &puzzle, &names).unwrap().check_strictly(text.as_bytes(), &format).unwrap();
        prop_assert!(matches!(report.verdict, Verdict::Optimal | Verdict::BestKnown) && report.notes.is_empty(), "{:?}", report);
    }

    #[test]
    fn named_formats_are_read_back_without_being_named(
        (disks, pegs, names) in any_tower(),
        name in prop::sample::select(Format::names().collect_vec()),
        end in prop::sample::select(vec!["\\n", " ", "; ", "\\r\\n", "\\r"]),
    ) {
        prop_assume!(name != "csv" || end.starts_with('\\'));
        let text = written(&tower(disks, pegs), &name.parse::<Format>().unwrap().with_end(end), &names);
        let report = check(&Puzzle::tower(disks, pegs).unwrap(), &names, &text);
        prop_assert!(matches!(report.verdict, Verdict::Optimal | Verdict::BestKnown) && report.notes.is_empty(), "{:?}", report);
    }

    #[test]
    fn a_corrupted_list_gets_the_verdict_of_a_plain_replay(
        (start, goal) in prop::sample::select(vec![(3, 4), (4, 3)]).prop_flat_map(|(pegs, disks)| (position(pegs, disks), position(pegs, disks))),
        bits in prop_oneof![Just(u64::MAX), any::<(u64, u64)>().prop_map(|(a, b)| a | b)],
        costs in prop::option::of(prop::array::uniform3(prop::array::uniform3(0..3u64))),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, 0..3usize, any::<bool>()), 0..3),
        name in prop::sample::select(vec!["arrow", "numbered", "zh", "pairs"]),
    ) {
        let (pegs, names) = (start.pegs(), Names::standard(start.pegs()));
        let rules = rules_from_bits(pegs, bits);
        let rules = costs.and_then(|costs| rules.clone().with_costs(costs).ok()).unwrap_or(rules);
        let puzzle = Puzzle::new(Start::Position(start.clone()), Goal::Position(goal.clone()), rules.clone()).unwrap();
        let Ok(solution) = Solver::new().solve(&puzzle) else { return Ok(()) };
        let mut moves = solution.moves().collect_vec();
        for (at, from, to, cuts) in edits {
            let at = at.index(moves.len() + 1);
            if cuts { moves.truncate(at) } else { moves.insert(at, Move::new(1, Peg::new(from), Peg::new(to))) }
        }
        let format: Format = name.parse().unwrap();
        let text: String = moves.iter().zip(1u64..).map(|(&made, step)| format.write_move(&step.into(), made, &names)).collect();

        let weight = |(cost, moves): (u64, u64)| if rules.costs().is_some() { cost } else { moves };
        let left = |places: &[Peg]| dijkstra(&rules, &Position::new(pegs, places.to_vec()).unwrap()).get(goal.places()).copied();
        let (mut places, mut spent, mut optimal) = (start.places().to_vec(), (0, 0), 0);
        let least = weight(left(&places).unwrap());
        while let Some(made) = moves.get(spent.1 as usize).and_then(|next| legal(&rules, &places, next.from, next.to)) {
            places[made.disk as usize - 1] = made.to;
            spent = (spent.0 + cost(&rules, made), spent.1 + 1);
            optimal += u64::from(left(&places).is_some_and(|left| weight(spent) + weight(left) == least));
        }
        let verdict = match (places == goal.places(), weight(spent) == least) {
            _ if spent.1 < moves.len() as u64 => Verdict::Illegal,
            (true, true) => Verdict::Optimal,
            (true, false) => Verdict::Solved,
            (false, _) => if moves.is_empty() { Verdict::NoMoves } else { Verdict::Unfinished },
        };
        let report = check(&puzzle, &names, &text);
        prop_assert_eq!((report.verdict, report.legal_moves, report.optimal_moves), (verdict, spent.1, Some(optimal)));
        prop_assert_eq!(report.distance_left.as_ref().map(number), left(&places).map(|(_, moves)| moves));
        prop_assert_eq!(report.fault.map(|fault| fault.line), (verdict == Verdict::Illegal).then_some(spent.1 + 1));
    }
}

#[test]
fn long_lists_are_judged_at_the_right_move_and_line() {
    let (puzzle, names) = stated("19", 3, "classic", None);
    for (name, end) in iproduct!(["arrow", "zh-table", "pairs"], ["\n", " "]) {
        let format = name.parse::<Format>().unwrap().with_end(end);
        let mut moves = tower(19, 3).moves().take(300_001).collect_vec();
        let last = moves[300_000];
        moves.extend([Move::new(last.disk, last.to, last.from), Move::new(1, Peg::A, Peg::A)]);
        let text: String =
            moves.iter().zip(1u64..).map(|(&made, step)| format.write_move(&step.into(), made, &names)).collect();
        let report = check(&puzzle, &names, &text);
        assert_eq!((report.legal_moves, report.optimal_moves), (300_002, Some(300_001)));
        let fault = report.fault.unwrap();
        assert_eq!((fault.code(), fault.line), ("same-peg", if end == "\n" { 300_003 } else { 1 }));
    }
}

#[test]
fn notes_name_the_likely_cause() {
    let (puzzle, names) = stated("2", 3, "classic", None);
    let cases: [(&str, &[Note]); 7] = [
        ("A->C A->B C->B", &[Note::WrongPeg, Note::WrongFirstMove]),
        ("A->B A->C B->C C->A A->C", &[Note::PassedGoal]),
        ("A->B\nA->C\nB->C\nTotal moves: 4", &[Note::CountMismatch]),
        ("2\nA->B\nA->C\nB->C\n3", &[]),
        ("A->B\n...\nB->C", &[Note::Elided]),
        ("A->B, …, B->C", &[Note::Elided]),
        ("Solving...\nMoving from A to B...\nMoving from A to C...\nMoving from B to C...\nDone...", &[]),
    ];
    for (text, notes) in cases {
        assert_eq!(check(&puzzle, &names, text).notes, notes, "{text:?}");
    }
}

#[test]
fn beyond_the_tables_distances_are_unknown() {
    let (puzzle, names) = stated("13", 4, "classic", None);
    let report = check(&puzzle, &names, "A->B");
    assert_eq!((report.optimal_moves, report.distance_left, report.shortest.unwrap().moves), (None, None, 97.into()));
}

#[test]
fn a_stated_format_forgives_only_space() {
    let format = "numbered".parse::<Format>().unwrap().with_header("{count}").unwrap();
    assert_eq!(check_strictly(2, &format, "\u{feff}3\r\n1: A->B \r\n\r\n2: a->c\r\n3: B->C").verdict, Verdict::Optimal);
    for (text, line, code) in [
        ("1: A->B\n", 1, "unreadable"),
        ("3\n1: A->B\n3: A->C\n", 3, "unreadable"),
        ("3\n1: A -> B\n", 2, "unreadable"),
        ("3\n1: A->B\n2: A->C\n3: B->C\nbye\n", 5, "unreadable"),
        ("3\n1: A->D\n", 2, "no-such-peg"),
    ] {
        let fault = check_strictly(2, &format, text).fault.unwrap();
        assert_eq!((fault.line, fault.code()), (line, code), "{text:?}");
    }
    let spaced = "[\n  [1, 0, 1],\n  [2, 0, 2],\n  [1, 1, 2]\n]\n";
    assert_eq!(check_strictly(2, &"json".parse().unwrap(), spaced).verdict, Verdict::Optimal);
}

#[test]
fn the_score_rewards_progress() {
    let (puzzle, names) = stated("2", 3, "classic", None);
    for (text, score, goal_reached_at) in [
        ("A->B A->C B->C", 1.0, Some(3)),
        ("A->B A->C B->C C->A A->C", 0.5 + 0.5 * 3.0 / 5.0, Some(3)),
        ("A->B A->C", 0.5 * 2.0 / 3.0, None),
        ("A->B A->C A->C", 0.25 * 2.0 / 3.0, None),
        ("A->B, A->C, B->C, ...", 0.25, Some(3)),
        ("A->C A->B", 0.0, None),
        ("", 0.0, None),
    ] {
        let report = check(&puzzle, &names, text);
        assert!((report.score() - score).abs() < 1e-12, "{text}: {}", report.score());
        assert_eq!(report.goal_reached_at, goal_reached_at, "{text}");
    }
    let (huge, names) = stated("2000", 3, "classic", None);
    assert!((0.0..1e-9).contains(&check(&huge, &names, "A->B").score()));
}
