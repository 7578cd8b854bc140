//! What is known of a puzzle's distances before any is drawn, so that a hopeless request ends at once.

use itertools::iproduct;

use crate::count::Count;
use crate::limit::Limit;
use crate::puzzle::{Goal, Peg, Puzzle, Rules, Start};
use crate::search::Compass;
use crate::solution::{SolveError, Solver};

/// The number of positions, or the most that fits.
pub(super) fn positions(pegs: usize, disks: usize) -> u64 {
    (pegs as u64).saturating_pow(disks as u32)
}

/// How many different puzzles there are in all, where a formula tells: on three classic pegs, if every answer fits.
/// Two different positions use at least two pegs, so each of the six renamings gives another pair.
pub(super) fn all_puzzles(rules: &Rules, disks: usize) -> Option<u64> {
    let applies = rules.pegs() == 3 && rules.is_classic() && disks <= Limit::AnswerMoves.most().ilog2() as usize;
    applies.then(|| positions(3, disks) * (positions(3, disks) - 1) / 6)
}

/// Whether every position can be reached from every other.
pub(super) fn is_connected(rules: &Rules) -> bool {
    rules.pegs() >= 3 && [rules, &rules.reversed()].iter().all(|rules| !rules.reach(Peg::A).contains(&false))
}

/// A distance that no puzzle with an answer that fits exceeds.
pub(super) fn ceiling(rules: &Rules, disks: usize, solver: &Solver) -> Result<u64, SolveError> {
    let most = Limit::AnswerMoves.most().min(positions(rules.pegs(), disks) - 1);
    if rules.pegs() < 3 {
        return Ok(most.min(1));
    }
    if !rules.is_classic() {
        return Ok(most);
    }
    // The smaller disks are gathered on a spare peg, the next one moves, and they follow it as a tower.
    let (mut gathering, mut any_puzzle) = (0, 0);
    for smaller in 0..disks {
        any_puzzle = if rules.pegs() == 3 { 2 * any_puzzle + 1 } else { 2 * gathering + 1 };
        if any_puzzle >= most {
            return Ok(most);
        }
        gathering += 1 + tower_moves(smaller, rules.pegs(), solver)?;
    }
    Ok(any_puzzle)
}

/// Refuses a distance on four or more classic pegs whose ring plainly cannot fit the budget.
pub(super) fn admit_ring(rules: &Rules, disks: usize, distance: u64, solver: &Solver) -> Result<(), SolveError> {
    if rules.pegs() < 4 || !rules.is_classic() {
        return Ok(());
    }
    let is_near = |disks: &usize| tower_moves(*disks, rules.pegs(), solver).is_ok_and(|moves| moves <= distance);
    Ok(Compass::admit((1..=disks).take_while(is_near).count(), solver.resources())?)
}

/// Whether most random puzzles on three pegs take more moves than an answer may have: they do if even a tower of one
/// disk fewer does.
pub(super) fn is_mostly_too_far(rules: &Rules, disks: usize, solver: &Solver) -> Result<bool, SolveError> {
    if rules.pegs() != 3 {
        return Ok(false);
    }
    for (from, to) in iproduct!(Peg::all(3), Peg::all(3)) {
        let tower = Puzzle::new(Start::Tower(disks as u64 - 1, from), Goal::Peg(to), rules.clone())?;
        if solver.count(&tower)?.moves > Count::from(Limit::AnswerMoves.most()) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn tower_moves(disks: usize, pegs: usize, solver: &Solver) -> Result<u64, SolveError> {
    Ok(solver.count(&Puzzle::tower(disks as u64, pegs)?)?.moves.to_u64().unwrap_or(u64::MAX))
}
