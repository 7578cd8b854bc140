//! Four rewards from 0 to 1, for an answer in just the form that the prompt asks for. Any other gets 0 from all.

use super::arrows;
use crate::check::share;
use crate::count::Count;
use crate::lab::grading::Grader;
use crate::limit::Limit;
use crate::notation::Names;
use crate::puzzle::{Board, Peg, Position, Puzzle};
use crate::read::closing_block;
use crate::solution::{SolveError, Solver};
use crate::words::{Lang, Refusal};

/// Where no table holds the distances, each takes a search, which is short only near the goal.
const MOST_SEARCHED_MOVES: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    WellFormed,
    /// The share of the moves that come before the first illegal one.
    Legal,
    /// 1 − the least distance that those reach ÷ the distance at the start.
    Progress,
    /// Least ÷ spent, if every move is legal and the last reaches the goal.
    Solved,
}

impl Reward {
    /// For a row as [`Grader::report`] takes it. It fails only for the puzzle or the shape, never for the words.
    pub fn earned_in(self, grader: &Grader, line: &str, prose: Option<&str>) -> Result<f64, Refusal> {
        grader.consult(line, prose, |text, puzzle, names| self.earned_by(text, puzzle, names, &grader.solver))
    }

    fn earned_by(self, text: &str, puzzle: &Puzzle, names: &Names, solver: &Solver) -> Result<f64, Refusal> {
        Limit::SolutionDisks.admit(puzzle.disks())?;
        if self == Self::Progress {
            admit_progress(puzzle, solver)?;
        }
        let Some(written) = closing_block(text).and_then(|block| arrows::read(block, names)) else { return Ok(0.0) };
        if written.is_empty() && !Board::new(puzzle)?.is_solved() {
            return Ok(0.0);
        } else if self == Self::WellFormed {
            return Ok(1.0);
        }
        let mut board = Board::new(puzzle)?;
        let mut has_met_goal = board.is_solved();
        let make = |&&(from, to): &&_| {
            let is_legal = board.judge(from, to, None).map(|made| board.apply(made)).is_ok();
            has_met_goal |= self == Self::Progress && board.is_solved();
            is_legal
        };
        let legal = &written[..written.iter().take_while(make).count()];
        let is_all_legal = legal.len() == written.len();
        Ok(match self {
            Self::Legal if is_all_legal => 1.0,
            Self::Legal => legal.len() as f64 / written.len() as f64,
            Self::Progress if has_met_goal => 1.0,
            Self::Progress => progress(legal, &board.position(), puzzle, solver)?,
            _ if is_all_legal && board.is_solved() => thrift(legal, puzzle, solver)?,
            _ => 0.0,
        })
    }
}

fn admit_progress(puzzle: &Puzzle, solver: &Solver) -> Result<(), Refusal> {
    if Solver::knows_all_distances(puzzle) {
        return Ok(());
    }
    match left(&puzzle.start_position()?, puzzle, solver)? {
        Some(least) if least > MOST_SEARCHED_MOVES.into() => {
            Err(Lang::En.progress_out_of_sight(MOST_SEARCHED_MOVES).into())
        }
        _ => Ok(()),
    }
}

/// What a best solution from a position spends; `None` if there is none.
fn left(position: &Position, puzzle: &Puzzle, solver: &Solver) -> Result<Option<Count>, SolveError> {
    match solver.distance(puzzle, position) {
        Err(SolveError::NoSolution(_)) => Ok(None),
        length => Ok(Some(length?.least().clone())),
    }
}

/// What a move spends: its cost, or where the rules have none, one move.
fn price((from, to): (Peg, Peg), puzzle: &Puzzle) -> u64 {
    puzzle.rules().costs().map_or(1, |_| puzzle.rules().cost(from, to))
}

/// Of legal moves that lead to `end`, and never meet the goal.
fn progress(moves: &[(Peg, Peg)], end: &Position, puzzle: &Puzzle, solver: &Solver) -> Result<f64, SolveError> {
    let mut board = Board::new(puzzle)?;
    let Some(whole) = left(&board.position(), puzzle, solver)?.filter(|whole| *whole > Count::ZERO) else {
        return Ok(0.0);
    };
    let mut nearest = left(end, puzzle, solver)?.map_or(whole.clone(), |at_end| at_end.min(whole.clone()));
    // A move gains at most what it costs, so most positions cannot be the nearest, and need no distance.
    let mut at_least = whole.clone();
    for &(from, to) in moves {
        let Ok(made) = board.judge(from, to, None) else { break };
        board.apply(made);
        at_least = at_least.saturating_sub(&price((from, to), puzzle).into());
        if at_least < nearest {
            let Some(here) = left(&board.position(), puzzle, solver)? else { break };
            (nearest, at_least) = (nearest.min(here.clone()), here);
        }
    }
    Ok(1.0 - share(&nearest, &whole))
}

/// Least ÷ spent, of a solution. One that beats the best known gets 1.
fn thrift(moves: &[(Peg, Peg)], puzzle: &Puzzle, solver: &Solver) -> Result<f64, SolveError> {
    let spent: u128 = moves.iter().map(|&made| u128::from(price(made, puzzle))).sum();
    let (spent, shortest) = (Count(spent.into()), solver.count_among_many(puzzle)?);
    Ok(if spent <= *shortest.least() { 1.0 } else { share(shortest.least(), &spent) })
}
