//! A puzzle with the names of its pegs, for a front end that holds it as one value.

use super::reading_options::ReadingOptions;
use super::{Lang, Refusal, puzzle_text};
use crate::check::Report;
use crate::notation::Names;
use crate::puzzle::{Board, Goal, IllegalMove, Move, Position, Puzzle, Start};
use crate::solution::{Length, SolveError, Solver};

type Result<T> = std::result::Result<T, Refusal>;

/// Beyond these, arithmetic on long numbers or a distance for each legal move can make a wait of a cheap distance.
const MOST_QUICK_DISKS: u64 = 256;
const MOST_QUICK_PEGS: usize = 8;

#[derive(Clone, PartialEq, Eq)]
pub struct NamedPuzzle {
    pub puzzle: Puzzle,
    pub names: Names,
}

impl NamedPuzzle {
    /// Whether every question about it is answered without a wait.
    pub fn is_quick(&self) -> bool {
        let puzzle = &self.puzzle;
        Solver::knows_all_distances(puzzle) && puzzle.disks() <= MOST_QUICK_DISKS && puzzle.pegs() <= MOST_QUICK_PEGS
    }

    /// The number of the largest disk, which is less than the number of disks if some are equal.
    pub fn largest(&self) -> u64 {
        self.puzzle.largest()
    }

    pub fn start(&self) -> Result<Position> {
        Ok(self.puzzle.start_position()?)
    }

    pub fn is_solved(&self) -> Result<bool> {
        Ok(self.puzzle.is_goal(&self.start()?))
    }

    pub fn starting_at(&self, position: &Position) -> Result<Self> {
        Ok(Self { puzzle: self.puzzle.starting_at(position)?, names: self.names.clone() })
    }

    /// The length of a best solution. The solver keeps what it finds, since the next question is often a move away.
    pub fn count(&self, solver: &Solver) -> std::result::Result<Length, SolveError> {
        solver.count_among_many(&self.puzzle)
    }

    /// What is left after a move between the pegs of these names, which must be of this disk if one is named.
    pub fn after(&self, disk: Option<u64>, from: &str, to: &str, say: Lang) -> Result<Self> {
        let judge = |board: &Board| -> std::result::Result<Move, IllegalMove> {
            let (from, to) = self.names.find(from).zip(self.names.find(to)).ok_or(IllegalMove::NoSuchPeg)?;
            board.judge(from, to, disk)
        };
        let mut board = Board::new(&self.puzzle)?;
        board.apply(judge(&board).map_err(|illegal| say.illegal(illegal, &self.names))?);
        self.starting_at(&board.position())
    }

    /// The report on a list, or on the answer in prose.
    pub fn check(
        &self,
        solver: &Solver,
        text: &str,
        is_prose: bool,
        options: ReadingOptions,
        annotates: bool,
    ) -> Result<Report> {
        let checker = options.checker(solver, &self.puzzle, &self.names)?.with_annotations(annotates);
        Ok(if is_prose { checker.check_answer(text) } else { checker.check(text.as_bytes()) }?)
    }

    /// The goal as `--to` takes it. Nothing states a barred peg once the tower has left it, so that is only described.
    pub fn goal_text(&self) -> String {
        match (self.puzzle.goal(), self.puzzle.start()) {
            (Goal::Peg(peg), _) => self.names[*peg].to_owned(),
            (Goal::Position(goal), _) => puzzle_text::slashed(goal),
            (Goal::Any, _) => "any".into(),
            (Goal::AnyBut(barred), Start::Tower(_, peg)) if peg == barred => "other".into(),
            (Goal::AnyBut(barred), _) => format!("any peg but {}", &self.names[*barred]),
        }
    }
}
