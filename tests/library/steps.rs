//! The legal and the best moves of a position, against a plain search from each.

use hanoi::{Goal, Move, Peg, Position, Puzzle, Solver, Start};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::oracle::{cost, dijkstra, legal, position, rules_from_bits, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn best_moves_are_all_that_lose_nothing(
        (start, goal) in (3..6usize).prop_flat_map(|pegs| (position(pegs, 3), position(pegs, 3))),
        bits in prop_oneof![Just(u64::MAX), any::<(u64, u64)>().prop_map(|(some, more)| some | more)],
        costs in prop::option::of(prop::array::uniform3(prop::array::uniform3(0..4u64))),
    ) {
        let plain = rules_from_bits(start.pegs(), bits);
        let rules = costs.and_then(|costs| plain.clone().with_costs(costs).ok()).unwrap_or(plain);
        let puzzle = Puzzle::new(Start::Position(start.clone()), Goal::Position(goal.clone()), rules.clone()).unwrap();
        let pegs = Peg::all(start.pegs());
        let moves = iproduct!(pegs.clone(), pegs).filter_map(|(from, to)| legal(&rules, start.places(), from, to)).collect_vec();
        prop_assert_eq!(&puzzle.legal_moves(&start).unwrap(), &moves);

        let left = |position: &Position| dijkstra(&rules, position).get(goal.places()).copied();
        let loses_nothing = |made: &Move, (least, fewest): (u64, u64)| {
            let (mut places, price) = (start.places().to_vec(), cost(&rules, *made));
            places[made.disk as usize - 1] = made.to;
            let rest = left(&Position::new(start.pegs(), places).unwrap());
            rest.is_some_and(|(spent, moves)| spent + price == least && (price > 0 || moves < fewest))
        };
        let best = left(&start).map(|whole| moves.iter().copied().filter(|made| loses_nothing(made, whole)).collect_vec());
        prop_assert_eq!(Solver::new().best_moves(&puzzle, &start).ok(), best);
    }
}

#[test]
fn a_position_of_another_puzzle_is_refused() {
    let (puzzle, foreign) = (Puzzle::tower(3, 3).unwrap(), Position::new(4, vec![Peg::new(3); 3]).unwrap());
    assert!(puzzle.legal_moves(&foreign).is_err());
    assert!(Solver::new().best_moves(&puzzle, &foreign).is_err());
}
