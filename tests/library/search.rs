//! Four pegs and more, against plain search and published distances.

use std::sync::{Arc, mpsc};

use hanoi::{Count, Goal, Peg, Position, Progress, Proof, Puzzle, Rules, SearchError, SolveError, Solver, Start};
use itertools::Itertools;
use proptest::prelude::*;

use crate::oracle::{assert_consistent, dijkstra, legal, number, position, rows, rules_from_bits, seeded, stated};

pub(crate) fn any_rules(pegs: usize) -> impl Strategy<Value = Rules> {
    let named = [Rules::classic, Rules::adjacent, Rules::cyclic, Rules::star].map(|rules| rules(pegs).unwrap());
    prop_oneof![prop::sample::select(named.to_vec()), any::<u64>().prop_map(move |bits| rules_from_bits(pegs, bits))]
}

fn assert_agrees_with_plain_search(rules: &Rules, start: &Position, goal: &Position) {
    let (solver, least) = (Solver::new(), dijkstra(rules, start));
    let towers = Peg::all(rules.pegs()).map(|peg| vec![peg; start.places().len()]);
    let nearest_tower = towers.filter_map(|tower| Some((least.get(&tower)?.1, tower))).min();
    let to_goal = least.get(goal.places()).map(|&(_, moves)| (moves, goal.places().to_vec()));
    for (goal, expected) in [(Goal::Position(goal.clone()), to_goal), (Goal::Any, nearest_tower)] {
        let puzzle = Puzzle::new(Start::Position(start.clone()), goal, rules.clone()).unwrap();
        let Some((moves, end)) = expected else {
            assert_eq!(solver.count(&puzzle), Err(SolveError::NoSolution(Proof::Search)));
            assert_eq!(solver.distance(&puzzle, start), Err(SolveError::NoSolution(Proof::Search)));
            continue;
        };
        assert_eq!(number(&solver.count_by_search(&puzzle).unwrap().moves), moves);
        assert_eq!(number(&solver.distance(&puzzle, start).unwrap().moves), moves);
        let solution = solver.solve(&puzzle).unwrap();
        assert_eq!((number(&solution.length().moves), solution.end().places()), (moves, &end[..]));
        assert_consistent(rules, &solution);
        if let Some(best) = solver.best_move(&puzzle, start).unwrap() {
            assert_eq!(legal(rules, start.places(), best.from, best.to), Some(best));
            let mut places = start.places().to_vec();
            places[best.disk as usize - 1] = best.to;
            let closer = solver.distance(&puzzle, &Position::new(rules.pegs(), places).unwrap()).unwrap();
            assert_eq!(number(&closer.moves), moves - 1);
        }
    }
}

fn instances(sizes: &[(usize, usize)]) -> impl Strategy<Value = (Rules, Position, Position)> + use<> {
    prop::sample::select(sizes.to_vec())
        .prop_flat_map(|(pegs, disks)| (any_rules(pegs), position(pegs, disks), position(pegs, disks)))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_puzzles((rules, start, goal) in instances(&[(4, 1), (4, 3), (4, 5), (5, 4), (6, 3), (9, 3), (20, 2), (70, 1)])) {
        assert_agrees_with_plain_search(&rules, &start, &goal);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn puzzles_of_several_tiles((rules, start, goal) in instances(&[(4, 9), (5, 7)])) {
        assert_agrees_with_plain_search(&rules, &start, &goal);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The disks crowd on a few of the pegs, so that they are in each other's way.
    #[test]
    fn puzzles_on_many_pegs(
        is_star: bool,
        (start, goal) in (2..=4usize).prop_flat_map(|used| (position(used, 4), position(used, 4))),
    ) {
        let rules = if is_star { Rules::star(7) } else { Rules::classic(7) }.unwrap();
        let [start, goal] = [start, goal].map(|crowded| Position::new(7, crowded.places().to_vec()).unwrap());
        assert_agrees_with_plain_search(&rules, &start, &goal);
    }

    /// Forbidding a move between two empty pegs makes the solver flood, and with so many it changes no distance.
    #[test]
    fn the_guided_search_agrees_with_the_flood(start in position(4, 6), goal in position(4, 6)) {
        let pairs = Peg::all(8).cartesian_product(Peg::all(8)).filter(|&pair| pair != (Peg::new(6), Peg::new(7)));
        let [guided, flooded] = [Rules::classic(8), Rules::only(8, pairs)].map(|rules| {
            let [start, goal] = [&start, &goal].map(|few| Position::new(8, few.places().to_vec()).unwrap());
            let puzzle = Puzzle::new(Start::Position(start), Goal::Position(goal), rules.unwrap()).unwrap();
            Solver::new().count_by_search(&puzzle)
        });
        prop_assert_eq!(guided.unwrap(), flooded.unwrap());
    }
}

#[test]
fn many_pegs_take_little_memory() {
    let solver = Solver::new().with_memory(1 << 20);
    for (start, pegs, rules, moves) in
        [("ABCDEFGHIJ", 26, "classic", 10), ("4", 100, "star", 14), ("20", 1000, "star", 78)]
    {
        let (puzzle, _) = stated(start, pegs, rules, None);
        let solution = solver.solve(&puzzle).unwrap();
        assert_eq!(number(&solution.length().moves), moves);
        assert_consistent(puzzle.rules(), &solution);
    }
    let layers = solver.explore(&Rules::classic(1000).unwrap(), 7, Peg::A).unwrap();
    assert_eq!((&layers[1], total(&layers)), (&999.into(), "1e21".parse().unwrap()));
    let crowded = solver.count(&stated("33", 100, "star", None).0);
    assert_eq!(crowded, Err(SearchError::TooManyDisks { most: 32 }.into()));
    let hopeless = solver.explore(&Rules::classic(10).unwrap(), 20, Peg::A);
    assert!(matches!(hopeless, Err(SolveError::Search(SearchError::TooLarge { .. }))));
}

fn total(layers: &[Count]) -> Count {
    layers.iter().fold(Count::ZERO, |sum, layer| &sum + layer)
}

#[test]
fn layers_with_symmetry_are_those_of_plain_search() {
    for (rules, disks, peg) in [
        (Rules::classic(3), 10, Peg::A),
        (Rules::star(5), 7, Peg::A),
        (Rules::classic(5), 7, Peg::A),
        (Rules::cyclic(4), 9, Peg::A),
        (Rules::classic(8), 5, Peg::C),
        (Rules::star(9), 4, Peg::A),
        (Rules::star(9), 4, Peg::B),
        (Rules::classic(30), 2, Peg::A),
    ] {
        let rules = rules.unwrap();
        let tower = Position::new(rules.pegs(), vec![peg; disks]).unwrap();
        let layers = dijkstra(&rules, &tower)
            .into_values()
            .counts()
            .into_iter()
            .sorted()
            .map(|(_, positions)| Count::from(positions as u64));
        assert_eq!(Solver::new().explore(&rules, disks as u64, peg).unwrap(), layers.collect_vec());
    }
    for (pegs, disks) in [(6, 9), (7, 8), (8, 8)] {
        let layers = Solver::new().explore(&Rules::classic(pegs).unwrap(), disks, Peg::B).unwrap();
        assert_eq!(total(&layers), (pegs as u64).pow(disks as u32).into());
    }
}

#[test]
fn published_layers_and_korfs_anomaly() {
    let table =
        rows(include_str!("known/layers.txt")).map(|row| row.iter().map(|value| value.parse().unwrap()).collect_vec());
    let (radii, first_layers): (Vec<u64>, Vec<u64>) = table.collect_tuple().unwrap();
    for (disks, radius) in (0..).zip(radii) {
        let layers = Solver::new().explore(&Rules::classic(4).unwrap(), disks, Peg::A).unwrap();
        let layers = layers.iter().filter_map(Count::to_u64).collect_vec();
        assert_eq!((layers.len() as u64 - 1, layers.iter().sum::<u64>()), (radius, 4u64.pow(disks as u32)));
        if disks == 15 {
            // So near the tower, two more disks beneath it have not moved yet.
            assert_eq!(layers[..first_layers.len()], first_layers);
            assert_eq!(layers[130], 588);
        }
    }
}

#[test]
fn published_distances() {
    let near_pairs = rows(include_str!("known/pairs.txt")).filter(|row| row[2].parse::<u64>().unwrap() < 135);
    for row in rows(include_str!("known/distances.txt")).chain(near_pairs) {
        let (puzzle, _) = stated(row[0], 4, "classic", Some(row[1]));
        let solution = Solver::new().solve(&puzzle).unwrap();
        assert_eq!(solution.length().moves.to_string(), row[2]);
        assert_consistent(puzzle.rules(), &solution);
    }
}

#[test]
fn published_towers_under_rules() {
    for row in rows(include_str!("known/long_towers.txt")) {
        for (disks, expected) in (row[4].parse::<u64>().unwrap()..).zip(&row[5..]) {
            let (puzzle, _) = stated(&disks.to_string(), row[1].parse().unwrap(), row[2], Some(row[3]));
            let length = Solver::new().count(&puzzle).unwrap();
            assert_eq!((&length.moves.to_string()[..], length.proof), (*expected, Proof::Search), "{}", row[0]);
        }
    }
}

/// A count under rules goes from gate to gate, and a solution is found by floods.
#[test]
fn counts_under_rules_are_the_lengths_of_solutions() {
    for (start, rules, goal) in [
        ("CABBADCDDBCA", "cyclic", "DACDCCBDADBC"),
        ("CABBADCDDBCA", "cyclic", "any"),
        ("CABBADCDDBCABDC", "adjacent", "DACDCCBDADBCACB"),
    ] {
        let (puzzle, _) = stated(start, 4, rules, Some(goal));
        let solution = Solver::new().solve(&puzzle).unwrap();
        for threads in [1, 3] {
            assert_eq!(&Solver::new().with_threads(threads).count_by_search(&puzzle).unwrap(), solution.length());
        }
    }
}

#[test]
fn a_count_under_rules_reports_what_it_has_proved() {
    for (rules, goal, moves) in [("adjacent", "D", 1261), ("cyclic", "C", 14854)] {
        let ((puzzle, _), (sender, reports)) = (stated("15", 4, rules, Some(goal)), mpsc::channel());
        let observer = move |progress| {
            if let Progress::Searching { depth, .. } = progress {
                sender.send(depth).unwrap();
            }
        };
        Solver::new().with_progress(observer).count(&puzzle).unwrap();
        let depths = reports.try_iter().dedup().collect_vec();
        assert!(depths.len() > 10 && depths.is_sorted() && depths.last() <= Some(&moves), "{depths:?}");

        let Err(SolveError::Search(SearchError::OutOfMemory { at_least, .. })) =
            Solver::new().with_memory(1 << 18).count(&puzzle)
        else {
            panic!("the search under {rules} rules kept within a budget that is too small");
        };
        assert!((1..moves).contains(&at_least));
        let cancelled = Solver::new().with_cancel(Arc::new(true.into())).count(&puzzle);
        assert!(matches!(cancelled, Err(SolveError::Search(SearchError::Cancelled { .. }))));
    }
}

#[test]
fn search_confirms_the_formula() {
    for (pegs, most_disks) in [(3, 11), (4, 18), (5, 17), (6, 15), (7, 14), (8, 11), (1000, 32)] {
        for disks in 0..=most_disks {
            let puzzle = Puzzle::tower(disks, pegs).unwrap();
            let searched = Solver::new().count_by_search(&puzzle).unwrap();
            assert_eq!((searched.moves, searched.proof), (Solver::new().count(&puzzle).unwrap().moves, Proof::Search));
        }
    }
}

#[test]
fn a_tower_is_searched_with_smaller_tables_in_a_smaller_budget() {
    let searched = Solver::new().with_memory(24 << 20).count_by_search(&Puzzle::tower(19, 5).unwrap());
    assert_eq!(number(&searched.unwrap().moves), 103);
    let hopeless = Solver::new().count_by_search(&Puzzle::tower(40, 5).unwrap());
    assert!(matches!(hopeless, Err(SolveError::Search(SearchError::TooLarge { .. }))));
}

#[test]
fn the_solution_does_not_depend_on_threads() {
    let (puzzle, _) = stated("CABBACCADDBCDBBD", 4, "classic", Some("DACDCCBDADBCBBDA"));
    let [one, many] =
        [1, 3].map(|threads| Solver::new().with_threads(threads).solve(&puzzle).unwrap().moves().collect_vec());
    assert_eq!(one, many);
}

#[test]
fn large_disks_in_place_cost_nothing() {
    let (puzzle, _) = stated(&format!("ABC{}", "D".repeat(500)), 4, "classic", None);
    assert_eq!(Solver::new().solve(&puzzle).unwrap().moves().count(), 3);
}

#[test]
fn a_search_stops_with_what_it_has_proved() {
    let (puzzle, _) = stated("BBACCADDBCDBBD", 4, "classic", Some("CDCCBDADBCBBDA"));
    let stopped = Solver::new().with_memory(1 << 18).count(&puzzle);
    assert!(
        matches!(stopped, Err(SolveError::Search(SearchError::OutOfMemory { at_least: 2..=67, .. }))),
        "{stopped:?}"
    );
    let cancelled = Solver::new().with_cancel(Arc::new(true.into())).count(&puzzle);
    assert!(matches!(cancelled, Err(SolveError::Search(SearchError::Cancelled { .. }))));
    let hopeless = Solver::new().count(&stated("40", 4, "adjacent", None).0);
    assert!(matches!(hopeless, Err(SolveError::Search(SearchError::TooLarge { .. }))));
}
