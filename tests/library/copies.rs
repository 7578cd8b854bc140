//! Towers with equal disks, against a plain search that tells every disk apart.

use std::collections::{HashSet, VecDeque};

use hanoi::{
    Ambiguity, CheckError, Checker, Count, Format, Game, Limit, Listing, Move, Names, ParseError, Pddl, Peg, Puzzle,
    PuzzleError, Report, Setup, Solver, Verdict,
};
use itertools::{Itertools, iproduct};

use crate::oracle::{assert_pairs, number, text_of, written};

/// Each disk is its size, and which of that size it is.
type Stacks = [Vec<(u32, u64)>; 3];

fn puzzle(copies: &[u64], keep_order: bool) -> Puzzle {
    Puzzle::tower(copies.len() as u64, 3).unwrap().with_copies(copies, keep_order).unwrap()
}

fn tower(copies: &[u64]) -> Stacks {
    let disks = (1..).zip(copies).flat_map(|(size, &copies)| (0..copies).map(move |copy| (size, copy)));
    [disks.sorted().rev().collect(), Vec::new(), Vec::new()]
}

fn moved(stacks: &Stacks, from: usize, to: usize) -> Option<Stacks> {
    let mut after = stacks.clone();
    let disk = after[from].pop()?;
    after[to].push(disk);
    (from != to && stacks[to].last().is_none_or(|onto| onto.0 >= disk.0)).then_some(after)
}

fn is_solved(stacks: &Stacks, keep_order: bool) -> bool {
    stacks[0].is_empty()
        && stacks[1].is_empty()
        && (!keep_order || stacks[2].is_sorted_by(|lower, upper| lower > upper))
}

fn sizes(stacks: &Stacks) -> Vec<Vec<u32>> {
    stacks.iter().map(|stack| stack.iter().map(|disk| disk.0).collect()).collect()
}

fn least_moves(copies: &[u64], keep_order: bool) -> u64 {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(tower(copies), 0)]));
    loop {
        let (stacks, moves) = queue.pop_front().unwrap();
        if is_solved(&stacks, keep_order) {
            return moves;
        }
        let next = iproduct!(0..3, 0..3).filter_map(|(from, to)| moved(&stacks, from, to));
        queue.extend(next.filter(|next| seen.insert(next.clone())).map(|next| (next, moves + 1)));
    }
}

/// Every tower of up to seven disks, with up to three of a size, in either mode.
fn small_towers() -> impl Iterator<Item = (Vec<u64>, bool)> {
    let towers = (1..=5).flat_map(|sizes| std::iter::repeat_n(1..=3, sizes).multi_cartesian_product());
    towers.filter(|copies: &Vec<u64>| copies.iter().sum::<u64>() <= 7).cartesian_product([false, true])
}

fn check(puzzle: &Puzzle, text: &str, format: Option<&Format>) -> Result<Report, CheckError> {
    let (solver, names) = (Solver::new(), Names::standard(3));
    let checker = Checker::new(&solver, puzzle, &names)?;
    format.map_or_else(|| checker.check(text.as_bytes()), |format| checker.check_strictly(text.as_bytes(), format))
}

#[test]
fn counts_agree_with_a_search() {
    for (copies, keep_order) in small_towers() {
        let (puzzle, least) = (puzzle(&copies, keep_order), least_moves(&copies, keep_order));
        assert_eq!(number(&Solver::new().count(&puzzle).unwrap().moves), least, "{copies:?} {keep_order}");
        assert_eq!(number(&Solver::new().count_modulo(&puzzle, &7.into()).unwrap().moves), least % 7);
    }
}

#[test]
fn every_way_of_asking_agrees_with_the_moves() {
    for (copies, keep_order) in small_towers().chain([(vec![4, 1, 5, 2, 6], true), (vec![9], true)]) {
        let solution = Solver::new().solve(&puzzle(&copies, keep_order)).unwrap();
        let (mut stacks, mut by_size) = (tower(&copies), vec![0; copies.len()]);
        for (done, made) in (0..).map(Count::from).zip(solution.moves()) {
            let position = solution.position_at(&done).unwrap();
            assert_eq!((position.stacks(), solution.locate(&position)), (sizes(&stacks), Some(done.clone())));
            assert_eq!(solution.move_at(&(&done + &Count::ONE)), Some(made));
            stacks = moved(&stacks, made.from.index(), made.to.index()).unwrap();
            assert_eq!(stacks[made.to.index()].last().unwrap().0, made.disk);
            by_size[made.disk as usize - 1] += 1;
        }
        assert!(is_solved(&stacks, keep_order), "{copies:?} {keep_order}");
        assert_eq!(by_size.iter().sum::<u64>(), number(&solution.length().moves));
        assert_eq!(solution.moves_by_disk().map(|moves| number(&moves)).collect_vec(), by_size);
        assert_pairs(&solution);
    }
}

#[test]
fn every_format_is_read_back() {
    let names = Names::standard(3);
    for (copies, keep_order) in small_towers().chain([(vec![40, 2], true), (vec![2; 12], true)]) {
        let puzzle = puzzle(&copies, keep_order);
        let solution = Solver::new().solve(&puzzle).unwrap();
        for name in Format::names().chain(["pddl", "states", "{disk} {from} {to}"]) {
            let format: Format = name.parse().unwrap();
            let text = written(&solution, &format, &names);
            for stated in [None, Some(&format)] {
                let report = check(&puzzle, &text, stated).unwrap();
                assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![]), "{copies:?} {name} {stated:?}");
            }
        }
    }
}

#[test]
fn blocks_of_different_sizes_are_not_mixed_up() {
    let (solution, names) =
        (Solver::new().solve(&puzzle(&[3, 900, 2, 700, 1, 5, 2], true)).unwrap(), Names::standard(3));
    for format in ["arrow", "csv"].map(|name| name.parse::<Format>().unwrap()) {
        let line = |(step, made): (u64, Move)| format.write_move(&step.into(), made, &names);
        let one_by_one: String = (1..).zip(solution.moves()).skip(9).map(line).collect();
        assert!(text_of(&Listing::new(&solution, &format, &names, Count::from(10)..)) == one_by_one);
    }
}

#[test]
fn random_play_is_judged_as_by_plain_stacks() {
    let mut random = fastrand::Rng::with_seed(1096);
    for (copies, keep_order) in [vec![3], vec![2, 2], vec![1, 2]].into_iter().cartesian_product([false, true]) {
        let (mut game, mut stacks, mut wins) = (Game::new(puzzle(&copies, keep_order)).unwrap(), tower(&copies), 0);
        for _ in 0..20_000 {
            let (from, to) = (random.usize(..3), random.usize(..3));
            let (after, was_solved) = (moved(&stacks, from, to), game.is_solved());
            assert_eq!(game.play(Peg::new(from), Peg::new(to)).is_ok(), after.is_some());
            stacks = after.unwrap_or(stacks);
            assert_eq!((game.position().stacks(), game.is_solved()), (sizes(&stacks), is_solved(&stacks, keep_order)));
            wins += usize::from(game.is_solved() && !was_solved);
        }
        assert!(wins > 1, "{copies:?} {keep_order}");
    }
}

#[test]
fn a_report_leaves_out_distances_and_guesses_no_source() {
    let double = puzzle(&[2, 2], true);
    let report = check(&double, "A->B\nA->B\nA->C\nA->C\nB->C\nB->C", None).unwrap();
    assert_eq!((report.verdict, report.distance_left, report.optimal_moves), (Verdict::Unfinished, None, None));
    for format in [None, Some(&"Move disk {disk} to {to}".parse().unwrap())] {
        let judged = check(&double, "Move disk 1 to B\nMove disk 1 to C\n", format);
        assert!(matches!(judged, Err(CheckError::Ambiguous(Ambiguity::Source))), "{judged:?}");
    }
}

#[test]
fn the_largest_tower_is_counted() {
    // With K of each size, every move of the classic solution is made K times.
    let (solver, modulus) = (Solver::new(), "1e9+7".parse().unwrap());
    let classic = Puzzle::tower(Limit::Sizes.most(), 3).unwrap();
    let (copies, moves) = (Limit::Copies.most(), solver.count(&classic).unwrap().moves);
    let (largest, expected) = (classic.with_copies(&[copies], false).unwrap(), &moves * &copies.into());
    assert!(solver.count(&largest).unwrap().moves == expected);
    assert_eq!(solver.count_modulo(&largest, &modulus).unwrap().moves, &expected % &modulus);
    assert_eq!(solver.solve(&largest).unwrap_err(), Limit::SolutionDisks.into());
}

#[test]
fn what_does_not_apply_is_refused() {
    let refusal = |start: &str, copies: &str, change: fn(&mut Setup)| {
        let mut setup = Setup::default();
        setup.copies = Some(copies.into());
        change(&mut setup);
        setup.read(start).unwrap_err()
    };
    assert_eq!(refusal("3", "2,2", |_| ()), PuzzleError::CopyCount { found: 2, sizes: 3 }.into());
    assert_eq!(refusal("2", "2,0", |_| ()), PuzzleError::NoCopies.into());
    assert_eq!(refusal("2", "1e6+1", |_| ()), Limit::Copies.into());
    assert_eq!(refusal("1e18", "2", |_| ()), Limit::Sizes.into());
    assert_eq!(refusal("AB", "2", |_| ()), PuzzleError::CopiesNeedTowers.into());
    assert_eq!(refusal("2", "2", |setup| setup.to = Some("AB".into())), PuzzleError::CopiesNeedTowers.into());
    assert_eq!(refusal("2", "2", |setup| setup.pegs = Some(4)), PuzzleError::CopiesNeedThreePegs { pegs: 4 }.into());
    assert_eq!(
        refusal("2", "2", |setup| setup.rules = Some("star".into())),
        PuzzleError::CopiesNeedClassicRules.into()
    );
    assert_eq!(
        refusal("2", "2", |setup| (setup.copies, setup.keep_order) = (None, true)),
        ParseError::OrderWithoutCopies
    );

    let (solver, double) = (Solver::new(), puzzle(&[2, 2], false));
    let midway = solver.solve(&double).unwrap().position_at(&1.into()).unwrap();
    assert_eq!(solver.distance(&double, &midway).unwrap_err(), PuzzleError::CopiesNeedTowers.into());
    assert_eq!(Puzzle::tower(4, 3).unwrap().starting_at(&midway), Err(PuzzleError::CopiesNeedTowers));
    assert_eq!(solver.count_by_search(&double).unwrap_err(), PuzzleError::CopiesNeedFormula.into());
    assert_eq!(Pddl::new(&solver, &double).unwrap_err(), PuzzleError::CopiesNeedFormula.into());
    assert_eq!(double.legal_moves(&midway).unwrap().len(), 4);
    assert_eq!(puzzle(&[1, 1], true), Puzzle::tower(2, 3).unwrap());
}
