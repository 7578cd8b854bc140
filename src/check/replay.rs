//! Plays a list of moves, and finds where it leaves the best solutions.
//!
//! A prefix lies on a best solution exactly if what it spent and what is left add up to the least; once that fails
//! it fails for good. So the distance is asked for only once per batch of moves, and by bisection in the batch where
//! it first fails. This works for every variant, and accepts every one of many best solutions.

use dashu_int::UBig;

use super::Departure;
use crate::puzzle::Board;
use crate::read::Written;
use crate::{Count, IllegalMove, Length, Limit, Move, Position, Puzzle, SearchError, SolveError, Solver};

/// Larger batches take more memory; smaller ones ask for more distances.
const BATCH: usize = 1 << 18;

pub(super) struct Replay<'a> {
    solver: &'a Solver,
    puzzle: &'a Puzzle,
    pub(super) board: Board,
    pub(super) is_largest_first: bool,
    pub(super) moves: u64,
    pub(super) cost: u128,
    /// The move after which the goal first stood, if more moves followed.
    pub(super) passed_goal_at: Option<u64>,
    pub(super) refusal: Option<IllegalMove>,
    pub(super) course: Course,
    /// The moves since the course was last checked.
    batch: Vec<Move>,
}

/// How the moves relate to the best solutions.
pub(super) enum Course {
    /// They follow one as far as this position, from which this much is left.
    Best(Position, Count),
    /// They did for this many moves.
    Left(u64, Departure),
    Unknown,
    Cancelled(SearchError),
}

impl<'a> Replay<'a> {
    pub(super) fn new(solver: &'a Solver, puzzle: &'a Puzzle, shortest: Option<&Length>) -> Result<Self, Limit> {
        let (board, start) = (Board::new(puzzle)?, puzzle.start_position()?);
        let mut replay = Self {
            solver,
            puzzle,
            board,
            is_largest_first: false,
            moves: 0,
            cost: 0,
            passed_goal_at: None,
            refusal: None,
            course: Course::Unknown,
            batch: Vec::new(),
        };
        if let Some(shortest) = shortest.filter(|_| Solver::knows_all_distances(puzzle)) {
            replay.course = Course::Best(start, shortest.least().clone());
        }
        Ok(replay)
    }

    /// Makes the move if it is legal.
    #[inline(always)]
    pub(super) fn take(&mut self, Written { from, to, disk }: Written) -> bool {
        let reversed = |disk: u64| (self.puzzle.disks() + 1).saturating_sub(disk);
        let disk = if self.is_largest_first { disk.map(reversed) } else { disk };
        let from = from.or_else(|| self.board.find(disk?));
        let made = match from.map_or(Err(IllegalMove::NoSuchPeg), |from| self.board.judge(from, to, disk)) {
            Ok(made) => made,
            Err(refusal) => {
                self.refusal = Some(refusal);
                return false;
            }
        };
        if self.board.is_solved() {
            self.passed_goal_at.get_or_insert(self.moves);
        }
        self.board.apply(made);
        self.moves += 1;
        self.cost += u128::from(self.puzzle.rules().cost(made.from, made.to));
        if matches!(self.course, Course::Best(..)) {
            self.batch.push(made);
            if self.batch.len() == BATCH {
                self.check_course();
            }
        }
        true
    }

    /// Brings the course up to date with the moves.
    #[cold]
    pub(super) fn check_course(&mut self) {
        if let Course::Best(anchor, left) = &self.course {
            self.course = match self.follow_batch(anchor, left) {
                Ok(course) => course,
                Err(SolveError::Search(cancelled @ SearchError::Cancelled { .. })) => Course::Cancelled(cancelled),
                Err(_) => Course::Unknown,
            };
        }
        self.batch.clear();
    }

    fn follow_batch(&self, anchor: &Position, left: &Count) -> Result<Course, SolveError> {
        let (mut good, mut position, mut left) = (0, anchor.clone(), left.clone());
        let (mut bad, mut tried) = (self.batch.len() + 1, self.batch.len());
        while good + 1 < bad {
            match self.stays_best(&position, &left, &self.batch[good..tried])? {
                Some(further) => (good, (position, left)) = (tried, further),
                None => bad = tried,
            }
            tried = good.midpoint(bad);
        }
        let Some(&made) = self.batch.get(good) else { return Ok(Course::Best(position, left)) };
        let departure = Departure { made, better: self.solver.best_move(self.puzzle, &position)? };
        Ok(Course::Left(self.moves - (self.batch.len() - good) as u64, departure))
    }

    /// The position after the moves and what is left from there, if they waste nothing.
    fn stays_best(
        &self,
        from: &Position,
        left: &Count,
        moves: &[Move],
    ) -> Result<Option<(Position, Count)>, SolveError> {
        let (rules, mut position) = (self.puzzle.rules(), from.clone());
        moves.iter().for_each(|&made| position.apply(made));
        let costs = || moves.iter().map(|made| u128::from(rules.cost(made.from, made.to))).sum();
        let spent = UBig::from(if rules.costs().is_some() { costs() } else { moves.len() as u128 });
        match self.solver.distance(self.puzzle, &position) {
            Ok(rest) => Ok((spent + &rest.least().0 == left.0).then(|| (position, rest.least().clone()))),
            Err(SolveError::NoSolution(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
