//! Plays a list of moves, and finds where it leaves the best solutions.
//!
//! A prefix lies on a best solution exactly if what it spent and what is left add up to the least; once that fails
//! it fails for good. So the distance is asked for only once per batch of moves, and by bisection in the batch where
//! it first fails. This works for every variant, and accepts every one of many best solutions.

use std::collections::VecDeque;

use dashu_int::UBig;

use super::Departure;
use super::transcript::MOST_TRANSCRIBED_MOVES;
use crate::count::Count;
use crate::limit::Limit;
use crate::puzzle::{Board, IllegalMove, Move, Position, Puzzle};
use crate::read::{Player, Written};
use crate::search::SearchError;
use crate::solution::{Effort, Length, Solution, SolveError, Solver};

/// Larger batches take more memory; smaller ones ask for more distances.
const BATCH: usize = 1 << 18;

/// A batch begins with room for a best solution, up to so many moves.
const FIRST_ROOM: u64 = 1 << 10;

#[derive(Clone)]
pub(super) struct Replay<'a> {
    solver: &'a Solver,
    puzzle: &'a Puzzle,
    pub(super) board: Board,
    pub(super) moves: u64,
    /// Of the moves, if the rules have costs.
    pub(super) cost: u128,
    /// The move after which the goal first stood, if more moves followed.
    pub(super) passed_goal_at: Option<u64>,
    /// The first illegal move, and why it is.
    pub(super) refusal: Option<(Written, IllegalMove)>,
    /// The first moves, legal or not, and how many of them are kept at most.
    pub(super) transcribed: Vec<Written>,
    pub(super) most_transcribed: usize,
    /// The moves that were read from the first illegal one on.
    pub(super) unplayed: u64,
    /// How many moves are still to be read before any is played.
    pub(super) to_ignore: u64,
    /// Whether a move needs more than to be played. A long right list asks only this.
    reads_past_refusal: bool,
    /// The last legal moves, and how many of them are kept at most.
    pub(super) trail: VecDeque<Move>,
    longest_trail: usize,
    /// Whether there is a trail or a cost to keep.
    keeps_accounts: bool,
    pub(super) course: Course,
    /// The moves since the course was last checked.
    batch: Vec<Move>,
}

/// How the moves relate to the best solutions.
#[derive(Clone)]
pub(super) enum Course {
    /// They follow one as far as this position, from which this much is left.
    Best(Position, Count),
    /// They did for this many moves.
    Left(u64, Departure),
    Unknown,
    Cancelled(SearchError),
}

impl<'a> Replay<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        puzzle: &'a Puzzle,
        shortest: Option<&Length>,
        longest_trail: usize,
    ) -> Result<Self, Limit> {
        let (board, start) = (Board::new(puzzle)?, puzzle.start_position()?);
        let mut replay = Self {
            solver,
            puzzle,
            board,
            moves: 0,
            cost: 0,
            passed_goal_at: None,
            refusal: None,
            transcribed: Vec::new(),
            most_transcribed: 0,
            unplayed: 0,
            to_ignore: 0,
            reads_past_refusal: false,
            trail: VecDeque::new(),
            longest_trail,
            keeps_accounts: longest_trail > 0 || puzzle.rules().costs().is_some(),
            course: Course::Unknown,
            batch: Vec::new(),
        };
        if let Some(shortest) = shortest.filter(|_| Solver::knows_all_distances(puzzle)) {
            replay.course = Course::Best(start, shortest.least().clone());
            replay.batch.reserve(shortest.moves.to_u64().unwrap_or(u64::MAX).min(FIRST_ROOM) as usize);
        }
        Ok(replay)
    }

    /// Keeps the first moves as they were written, and reads on past an illegal one until it has them.
    pub(super) fn transcribe(&mut self) {
        (self.most_transcribed, self.reads_past_refusal) = (MOST_TRANSCRIBED_MOVES, true);
    }

    /// Lets so many moves go by as if they were not there.
    pub(super) fn ignore(&mut self, moves: u64) {
        (self.to_ignore, self.reads_past_refusal) = (moves, true);
    }

    /// A copy to try moves on, which follows no course and so costs the same however many were made.
    pub(super) fn branch(&mut self) -> Self {
        let batch = std::mem::take(&mut self.batch);
        let branch = Self { course: Course::Unknown, ..self.clone() };
        self.batch = batch;
        branch
    }

    /// Takes down a move, and says whether it is to be played.
    #[cold]
    fn take_down(&mut self, written: Written) -> bool {
        let has_room = self.transcribed.len() < self.most_transcribed;
        self.transcribed.extend(has_room.then_some(written));
        self.unplayed += u64::from(self.refusal.is_some());
        self.reads_past_refusal = has_room || self.refusal.is_some();
        self.refusal.is_none()
    }

    #[inline(never)]
    fn account_for(&mut self, made: Move) {
        self.cost += u128::from(self.puzzle.rules().cost(made.from, made.to));
        self.trail.push_back(made);
        if self.trail.len() > self.longest_trail {
            self.trail.pop_front();
        }
    }

    #[inline(always)]
    fn make(&mut self, made: Move) {
        if self.board.is_solved() {
            self.passed_goal_at.get_or_insert(self.moves);
        }
        self.board.apply(made);
        self.moves += 1;
        if self.keeps_accounts {
            self.account_for(made);
        }
        if matches!(self.course, Course::Best(..)) {
            self.batch.push(made);
            if self.batch.len() == BATCH {
                self.check_course();
            }
        }
    }

    /// Whether the moves are a best solution, so that no distance needs to be asked for.
    fn has_spent_least(&self, least_left: &Count) -> bool {
        self.board.is_solved() && self.spent_on(&self.batch) == least_left.0
    }

    fn spent_on(&self, moves: &[Move]) -> UBig {
        let rules = self.puzzle.rules();
        let costs = || moves.iter().map(|made| u128::from(rules.cost(made.from, made.to))).sum();
        UBig::from(if rules.costs().is_some() { costs() } else { moves.len() as u128 })
    }

    /// Brings the course up to date with the moves.
    #[cold]
    pub(super) fn check_course(&mut self) {
        if let Course::Best(anchor, left) = &self.course {
            let is_done = self.has_spent_least(left);
            let course = if is_done {
                Ok(Course::Best(self.board.position(), Count::ZERO))
            } else {
                self.follow_batch(anchor, left)
            };
            self.course = match course {
                Ok(course) => course,
                Err(SolveError::Search(cancelled @ SearchError::Cancelled { .. })) => Course::Cancelled(cancelled),
                Err(_) => Course::Unknown,
            };
        }
        self.batch.clear();
    }

    fn follow_batch(&self, anchor: &Position, left: &Count) -> Result<Course, SolveError> {
        if let Some((position, left)) = self.stays_best(self.board.position(), left, &self.batch)? {
            return Ok(Course::Best(position, left));
        }
        let (mut good, mut bad) = (0, self.batch.len());
        let (mut position, mut left) = (anchor.clone(), left.clone());
        while good + 1 < bad {
            let tried = good.midpoint(bad);
            let (moves, mut reached) = (&self.batch[good..tried], position.clone());
            moves.iter().for_each(|&made| reached.apply(made));
            match self.stays_best(reached, &left, moves)? {
                Some(further) => (good, (position, left)) = (tried, further),
                None => bad = tried,
            }
        }
        let Some(&made) = self.batch.get(good) else { return Ok(Course::Best(position, left)) };
        let departure = Departure { made, better: self.solver.best_move(self.puzzle, &position)? };
        Ok(Course::Left(self.moves - (self.batch.len() - good) as u64, departure))
    }

    /// The position that some moves reach and what is left from there, if they waste nothing.
    fn stays_best(
        &self,
        position: Position,
        left: &Count,
        moves: &[Move],
    ) -> Result<Option<(Position, Count)>, SolveError> {
        let spent = self.spent_on(moves);
        match self.solver.distance(self.puzzle, &position) {
            Ok(rest) => Ok((spent + &rest.least().0 == left.0).then(|| (position, rest.least().clone()))),
            Err(SolveError::NoSolution(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Player for Replay<'_> {
    #[inline(always)]
    fn play(&mut self, written: Written) -> bool {
        if self.reads_past_refusal {
            if self.to_ignore > 0 {
                self.to_ignore -= 1;
                return true;
            } else if !self.take_down(written) {
                return self.wants_moves_past_refusal();
            }
        }
        match written.judged_on(&self.board) {
            Ok(made) => {
                self.make(made);
                true
            }
            Err(illegal) => {
                (self.refusal, self.unplayed, self.reads_past_refusal) = (Some((written, illegal)), 1, true);
                false
            }
        }
    }

    fn wants_moves_past_refusal(&self) -> bool {
        self.moves + self.unplayed <= self.most_transcribed as u64
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn foresee(&self, made: u64) -> Option<Solution> {
        let is_only_played = !self.reads_past_refusal && !self.keeps_accounts && self.moves == made;
        let has_recipe = Solver::effort(self.puzzle) == Effort::Formula || self.puzzle.is_classic_tower();
        let solution = (is_only_played && has_recipe).then(|| self.solver.solve(self.puzzle).ok())??;
        (solution.position_at(&made.into())? == self.board.position()).then_some(solution)
    }

    fn leap(&mut self, solution: &Solution, moves: u64) {
        self.moves += moves;
        let Some(position) = solution.position_at(&self.moves.into()) else { return };
        self.board.arrange(&position);
        // No way there is shorter than the solution's, so the moves before the leap wasted nothing either.
        if matches!(self.course, Course::Best(..)) {
            self.course = Course::Best(position, solution.length().moves.saturating_sub(&self.moves.into()));
            self.batch.clear();
        }
    }
}
