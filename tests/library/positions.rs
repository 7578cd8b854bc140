//! Three pegs and fewer, against Dijkstra's algorithm over all positions.

use hanoi::{Goal, Peg, Position, Proof, Puzzle, Rules, SolveError, Solver, Start};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::oracle::{assert_consistent, dijkstra, number, position, rules_from_bits, seeded, stated};

fn all_positions(pegs: usize, disks: usize) -> Vec<Position> {
    (0..disks)
        .map(|_| Peg::all(pegs))
        .multi_cartesian_product()
        .map(|places| Position::new(pegs, places).unwrap())
        .collect()
}

fn puzzle(rules: &Rules, start: &Position, goal: Goal) -> Puzzle {
    Puzzle::new(Start::Position(start.clone()), goal, rules.clone()).unwrap()
}

fn price(puzzle: &Puzzle) -> Option<(u64, u64)> {
    match Solver::new().count(puzzle) {
        Ok(length) => Some((length.cost.as_ref().map_or(0, number), number(&length.moves))),
        Err(error) => {
            assert_eq!(error, SolveError::NoSolution(Proof::Theorem));
            None
        }
    }
}

#[test]
fn every_pair_under_every_set_of_allowed_moves() {
    for (pegs, sets) in [(1, 1), (2, 4), (3, 64)] {
        let positions = all_positions(pegs, 3);
        for (rules, start) in iproduct!((0..sets).map(|bits| rules_from_bits(pegs, bits)), &positions) {
            let least = dijkstra(&rules, start);
            for goal in &positions {
                assert_eq!(
                    price(&puzzle(&rules, start, Goal::Position(goal.clone()))),
                    least.get(goal.places()).copied()
                );
            }
        }
    }
}

#[test]
fn the_matrix_power_agrees_with_the_table() {
    for (bits, from, to) in iproduct!(0..64, Peg::all(3), Peg::all(3)) {
        let puzzle = Puzzle::new(Start::Tower(150, from), Goal::Peg(to), rules_from_bits(3, bits)).unwrap();
        let by_table = Solver::new().solve(&puzzle).map(|solution| solution.length().moves.clone());
        assert_eq!(Solver::new().count(&puzzle).map(|length| length.moves), by_table);
        let remainder = Solver::new().count_modulo(&puzzle, &1000.into()).map(|length| length.moves);
        assert_eq!(remainder, by_table.map(|moves| &moves % &1000.into()));
    }
}

#[test]
fn in_a_tie_the_largest_disk_moves_once() {
    let (rules, positions) = (Rules::classic(3).unwrap(), all_positions(3, 4));
    let solve = |(start, goal): (_, &Position)| {
        Solver::new().solve(&puzzle(&rules, start, Goal::Position(goal.clone()))).unwrap()
    };
    let solutions =
        iproduct!(&positions, &positions).filter(|(start, goal)| start.places()[3] != goal.places()[3]).map(solve);
    let ties = solutions
        .filter(|solution| solution.routes().is_some_and(|routes| routes.direct == routes.detour))
        .collect_vec();
    assert!(!ties.is_empty());
    assert!(ties.iter().all(|solution| solution.moves_by_disk().last() == Some(1.into())));
}

#[test]
fn lengths_beyond_the_checkpoints() {
    let (puzzle, _) = stated("1000", 3, "adjacent", None);
    let solution = Solver::new().solve(&puzzle).unwrap();
    assert_eq!(solution.length().moves, "3^1000-1".parse().unwrap());
    for (disk, moves) in (1..).zip(solution.moves_by_disk()) {
        // In a row of pegs each disk first moves at a power of three, and makes two moves for each of the next larger.
        let first = format!("3^{}", disk - 1).parse().unwrap();
        assert!(disk % 37 != 0 || solution.move_at(&first).unwrap().disk == disk);
        assert_eq!(moves, &format!("3^{}", 1000 - disk).parse::<hanoi::Count>().unwrap() * &2.into());
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let costs = prop::option::of(prop::array::uniform3(prop::array::uniform3(prop_oneof![0..3u64, 0..100u64])));
    (prop_oneof![Just(63), 0..64u64], costs).prop_map(|(bits, costs)| {
        costs.into_iter().fold(rules_from_bits(3, bits), |rules, costs| rules.with_costs(costs).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_rules_and_costs(rules in any_rules(), (start, goal) in (0..=6usize).prop_flat_map(|n| (position(3, n), position(3, n)))) {
        let least = dijkstra(&rules, &start);
        let to_goal = puzzle(&rules, &start, Goal::Position(goal.clone()));
        prop_assert_eq!(price(&to_goal), least.get(goal.places()).copied());
        if let Ok(solution) = Solver::new().solve(&to_goal) {
            prop_assert_eq!((solution.start(), solution.end()), (&start, &goal));
            assert_consistent(&rules, &solution);
        }

        let towers = Peg::all(3).map(|peg| vec![peg; start.places().len()]);
        let cheapest = towers.filter_map(|tower| Some((*least.get(&tower)?, tower))).min();
        let gathered = Solver::new().solve(&puzzle(&rules, &start, Goal::Any)).ok();
        prop_assert_eq!(gathered.map(|solution| solution.end().places().to_vec()), cheapest.map(|(_, tower)| tower));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn only_positions_on_the_path_are_located(rules in any_rules(), start in position(3, 4), goal in position(3, 4)) {
        if let Ok(solution) = Solver::new().solve(&puzzle(&rules, &start, Goal::Position(goal))) {
            let found = all_positions(3, 4).iter().filter_map(|position| solution.locate(position)).count();
            prop_assert_eq!(found as u64, number(&solution.length().moves) + 1);
        }
    }
}

#[test]
fn only_positions_on_a_frame_stewart_path_are_located() {
    for (pegs, disks) in [(4, 7), (5, 6)] {
        let solution = crate::oracle::tower(disks as u64, pegs);
        let found = all_positions(pegs, disks).iter().filter_map(|position| solution.locate(position)).count();
        assert_eq!(found as u64, number(&solution.length().moves) + 1);
    }
}
