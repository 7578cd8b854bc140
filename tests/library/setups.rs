//! Puzzles as text.

use hanoi::{Goal, Names, ParseError, Peg, Position, Puzzle, PuzzleError, Rules, Setup, Start};

use crate::oracle::stated;

fn read(start: &str) -> Result<(Puzzle, Names), ParseError> {
    Setup::default().read(start)
}

#[test]
fn every_spelling_of_a_position_is_the_same_puzzle() {
    let position = Position::new(3, vec![Peg::B, Peg::B, Peg::A]).unwrap();
    let expected = (
        Puzzle::new(Start::Position(position), Goal::Peg(Peg::C), Rules::classic(3).unwrap()).unwrap(),
        Names::standard(3),
    );
    for text in [
        "3/2,1/",
        "3 / 2 1 /\r\n",
        "３／２，１／",
        "3/2、1/",
        "[[3],[2,1],[]]",
        "[\n  [3],\n  [2, 1],\n  []\n]\n",
        "BBA",
        "bba\n",
        "B B, A",
        "BB\nA",
        "A: 3\nB: 2 1\nC:\n",
        "\u{feff}a: 3\r\n\r\nb: 2, 1\r\nc:\r\n\r\n",
        "A：3\rB：2，1\rC：",
        "A: 3, B: 2 1, C:",
        "A: [3]\nB: [2, 1]\nC: []",
        "My position\nA: 3\nB: 2 1\nC:",
        "Start:\nA: 3\nB: 2 1\nC:",
        "初始局面：\nA: 3\nB: 2 1\nC:",
        "# saved\n3/2,1/",
        "Level two\n3/2,1/",
        "Level two\nBBA",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&expected), "{text:?}");
    }
}

#[test]
fn spelling_does_not_change_the_puzzle() {
    assert_eq!(stated("AAAA", 4, "classic", Some("///4,3,2,1")).0, Puzzle::tower(4, 4).unwrap());
    assert_eq!(stated("3", 3, "AB,BA,ac,ca,2->3, 3 -> 2", None).0, Puzzle::tower(3, 3).unwrap());
    assert_eq!(stated("3", 3, "A<->B B↔C", None).0, stated("3", 3, "Adjacent", None).0);
}

#[test]
fn several_numbers_are_no_position_even_where_pegs_have_numbers() {
    let mut setup = Setup::default();
    setup.names = Names::new(["1", "2", "3"]).ok();
    for cases in ["2\n2\n3\n", "2\n2 3", "1 3"] {
        assert!(matches!(setup.read(cases), Err(ParseError::Position { .. })), "{cases}");
    }
    assert_eq!(setup.read("2,2,1").unwrap().0, read("BBA").unwrap().0);
}

#[test]
fn a_position_supplies_pegs_and_names() {
    let (puzzle, names) = read("left: 2\nmid:\nspare: 1\nright:").unwrap();
    assert_eq!((puzzle.pegs(), &names[Peg::C], names.find("4")), (4, "spare", Some(Peg::new(3))));
    assert_eq!(Setup::default().read_with_position("2", "2//1/").unwrap().0.pegs(), 4);
}

#[test]
fn an_impossible_position_names_its_fault() {
    let cases: [(&str, ParseError); 8] = [
        ("1,2,3//", ParseError::UpsideDown { peg: "A".into(), upper: 2, lower: 1 }),
        ("3,1//", PuzzleError::MissingDisk { disk: 2 }.into()),
        ("4000000000//", PuzzleError::MissingDisk { disk: 1 }.into()),
        ("2,1/2/", PuzzleError::DoubledDisk { disk: 2 }.into()),
        ("1,0//", PuzzleError::DiskZero.into()),
        ("3/2,1", PuzzleError::PegCount { found: 2, expected: 3 }.into()),
        ("A: 1\nA:\nC:", ParseError::DoubledName { name: "A".into() }),
        ("ADA", ParseError::UnknownPeg { name: "D".into(), known: "A, B, C".into() }),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
    for text in [
        "",
        "2.5",
        "-1",
        "3 2 1",
        "[[3],[2,1]",
        "[3,2,1]",
        "xyz",
        "A 3\nB: 2 1\nC:\nD:",
        "left 3\nmid: 2 1\nright:\nfar:",
    ] {
        assert!(matches!(read(text), Err(ParseError::Position { .. })), "{text:?}");
    }
}

#[test]
fn other_is_the_cheapest_peg_that_the_tower_is_not_on() {
    for (pegs, rules) in [(3, "classic"), (3, "cyclic"), (3, "AC,CB,BA"), (4, "classic"), (4, "star"), (5, "classic")] {
        for from in ["A", "B", "C"] {
            let solve = |to: &str| {
                let mut setup = Setup::default();
                (setup.pegs, setup.rules, setup.from) = (Some(pegs), Some(rules.into()), Some(from.into()));
                setup.to = Some(to.into());
                let solution = hanoi::Solver::new().solve(&setup.read("4").unwrap().0).unwrap();
                (solution.length().moves.clone(), solution.end().tower_peg())
            };
            let others = ["A", "B", "C", "D", "E"].into_iter().take(pegs).filter(|&peg| peg != from);
            assert_eq!(Some(solve("Other")), others.map(solve).min(), "{pegs} {rules} {from}");
        }
    }
    let mut named = Setup::default();
    (named.names, named.to) = (hanoi::Names::new(["x", "y", "other"]).ok(), Some("other".into()));
    assert_eq!(named.read("2").unwrap().0, hanoi::Puzzle::tower(2, 3).unwrap());
}
