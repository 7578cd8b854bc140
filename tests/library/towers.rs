//! Towers: closed forms, the choice among equally short solutions, and seeking at any size.

use hanoi::{Count, Limit, Move, Part, Peg, Proof, Puzzle, Rules, SolveError, Solver};
use itertools::iproduct;

use crate::oracle::{assert_consistent, number, rows, stated, tower};

/// For each number of pegs and of disks: the Frame–Stewart count, and the fewest disks parked that reach it.
fn recurrence(most_pegs: usize, most_disks: usize) -> Vec<Vec<(u128, usize)>> {
    let mut table = vec![vec![(u128::MAX / 4, 0); most_disks + 1]; most_pegs + 1];
    for (pegs, disks) in iproduct!(2..=most_pegs, 1..=most_disks) {
        let split = |parked: usize| (2 * table[pegs][parked].0 + table[pegs - 1][disks - parked].0, parked);
        match (pegs, disks) {
            (_, 1) => table[pegs][1] = (1, 0),
            (2, _) => {}
            _ => table[pegs][disks] = (1..disks).map(split).min().unwrap(),
        }
    }
    table
}

#[test]
fn counts_and_splits_follow_the_recurrence() {
    let table = recurrence(20, 120);
    for (pegs, disks) in iproduct!(3..=20, 2..=120) {
        let (moves, parked) = table[pegs][disks];
        let puzzle = Puzzle::tower(disks as u64, pegs).unwrap();
        assert_eq!(Solver::new().count(&puzzle).unwrap().moves.to_string(), moves.to_string());
        for modulus in [1, 2, 1000, 9973, u64::MAX] {
            let remainder = Solver::new().count_modulo(&puzzle, &modulus.into()).unwrap().moves;
            assert_eq!(u128::from(number(&remainder)), moves % u128::from(modulus));
        }
        let solution = tower(disks as u64, pegs);
        let Part::Call(parking) = &solution.root().unwrap().parts()[0] else { panic!("it must begin with a call") };
        assert_eq!(*parking.disks().end() as usize, parked, "{disks} disks, {pegs} pegs");
    }
}

#[test]
fn disks_are_parked_on_the_rightmost_free_peg() {
    fn textbook(
        disks: std::ops::Range<u32>,
        [from, to]: [Peg; 2],
        pegs: &[Peg],
        table: &[Vec<(u128, usize)>],
    ) -> Vec<Move> {
        if disks.len() == 1 {
            return vec![Move::new(disks.start, from, to)];
        }
        let middle = disks.start + table[pegs.len()][disks.len()].1 as u32;
        let lot = *pegs.iter().rfind(|peg| ![from, to].contains(peg)).unwrap();
        let fewer: Vec<Peg> = pegs.iter().copied().filter(|&peg| peg != lot).collect();
        let parked = |ends| textbook(disks.start..middle, ends, pegs, table);
        [parked([from, lot]), textbook(middle..disks.end, [from, to], &fewer, table), parked([lot, to])].concat()
    }
    let table = recurrence(7, 24);
    for (pegs, disks) in [(3, 7), (4, 13), (5, 17), (6, 24), (7, 23), (7, 3)] {
        let all: Vec<Peg> = Peg::all(pegs).collect();
        for (&from, &to) in iproduct!(&all, &all).filter(|(from, to)| from != to) {
            let rules = Rules::classic(pegs).unwrap();
            let puzzle =
                Puzzle::new(hanoi::Start::Tower(disks.into(), from), hanoi::Goal::Peg(to), rules.clone()).unwrap();
            let solution = Solver::new().solve(&puzzle).unwrap();
            assert!(solution.moves().eq(textbook(1..disks + 1, [from, to], &all, &table)));
            assert_consistent(&rules, &solution);
        }
    }
}

#[test]
fn published_sequences() {
    for row in rows(include_str!("known/towers.txt")) {
        for (disks, expected) in (row[4].parse::<u64>().unwrap()..).zip(&row[5..]) {
            let (puzzle, _) = stated(&disks.to_string(), row[1].parse().unwrap(), row[2], Some(row[3]));
            assert_eq!(Solver::new().count(&puzzle).unwrap().moves.to_string(), *expected, "{} at {disks}", row[0]);
            assert_eq!(Solver::new().solve(&puzzle).unwrap().length().moves.to_string(), *expected);
        }
    }
}

#[test]
fn only_five_or_more_pegs_are_unproved() {
    let proofs = [3, 4, 5, 1000].map(|pegs| tower(10, pegs).length().proof);
    assert_eq!(proofs, [Proof::Theorem, Proof::Theorem, Proof::None, Proof::None]);
}

#[test]
fn the_largest_solutions_seek_and_locate() {
    for pegs in [3, 4, 1000] {
        let solution = tower(100_000, pegs);
        let middle = &(&solution.length().moves + &Count::ONE) / &2.into();
        assert_eq!(solution.move_at(&middle), Some(Move::new(100_000, Peg::A, Peg::new(pegs - 1))));
        let step = &middle / &3.into();
        assert_eq!(solution.locate(&solution.position_at(&step).unwrap()), Some(step));
    }
}

#[test]
fn the_iterator_jumps_as_if_it_had_walked() {
    let solution = tower(14, 3);
    assert!(solution.moves().step_by(1500).eq(solution.moves().collect::<Vec<_>>().into_iter().step_by(1500)));
    assert_eq!(solution.moves().nth(usize::MAX), None);
}

#[test]
fn limits_are_refused_by_name() {
    let count = |disks, pegs| Solver::new().count(&Puzzle::tower(disks, pegs).unwrap());
    assert!(count(100_000_000, 3).is_ok());
    assert_eq!(count(100_000_001, 3), Err(SolveError::Limit(Limit::CountBits)));
    assert_eq!(count(10u64.pow(18), 4), Err(SolveError::Limit(Limit::CountBits)));
    assert!(count(10u64.pow(18), 1000).is_ok());
    assert_eq!(Solver::new().solve(&Puzzle::tower(100_001, 3).unwrap()).err(), Some(Limit::SolutionDisks.into()));
    assert_eq!(Puzzle::tower(3, 1001), Err(Limit::Pegs.into()));
}
