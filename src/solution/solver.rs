//! Picks the method that fits a puzzle.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use dashu_int::UBig;

use super::equal_disks::EqualDisks;
use super::frame_stewart::{self, ClosedForm};
use super::{Approach, Effort, Length, Proof, Solution, list, recurrence, three_pegs};
use crate::count::Count;
use crate::limit::Limit;
use crate::puzzle::{Goal, Move, Peg, Position, Puzzle, PuzzleError, Rules, Start};
use crate::search::{self, Atlas, Engine, Progress, Resources, SearchError, Way};

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proved, in this way, that the goal cannot be reached.
    #[error("the puzzle has no solution")]
    NoSolution(Proof),
    /// The modulus is zero.
    #[error("the modulus must be at least 1")]
    ZeroModulus,
    /// The request is too large.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// A position or peg does not belong to the puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A search did not finish.
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// Counts and solves puzzles. It owns what outlives one puzzle: a budget for search, and what it has found.
///
/// Towers under classic rules and all puzzles on three pegs have formulas. Anything else is searched, in time and
/// memory that grow exponentially with the disks. Threads may share a solver.
///
/// ```
/// use hanoi::{Proof, Puzzle, Solver};
///
/// let length = Solver::new().count(&Puzzle::tower(64, 4)?)?;
/// assert_eq!((length.moves, length.proof), (18433.into(), Proof::Theorem));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    resources: Resources,
    atlas: Atlas,
}

impl Solver {
    /// A solver whose searches use every core and at most 1 GiB.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the bytes that one search may use.
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.resources.memory = bytes;
        self
    }

    /// Sets the threads of a search; zero is one for each core.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.resources.threads = threads;
        self
    }

    /// Makes searches stop soon after this flag is set.
    pub fn with_cancel(mut self, flag: Arc<AtomicBool>) -> Self {
        self.resources.cancel = flag;
        self
    }

    /// Makes searches report after each layer, and when they end.
    pub fn with_progress(mut self, observer: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.resources.observer = Box::new(observer);
        self
    }

    pub(crate) fn resources(&self) -> &Resources {
        &self.resources
    }

    /// The length of a best solution.
    pub fn count(&self, puzzle: &Puzzle) -> Result<Length, SolveError> {
        if let Some(length) = tower_formula(puzzle, None)? {
            Ok(length)
        } else if puzzle.pegs() <= 3 {
            Ok(solve_on_few_pegs(puzzle)?.length)
        } else {
            self.count_by_search(puzzle)
        }
    }

    /// [`count`](Self::count), with a search where the formula is only the best known.
    pub(crate) fn prove(&self, puzzle: &Puzzle) -> Result<Length, SolveError> {
        let length = self.count(puzzle)?;
        if length.proof == Proof::None { self.count_by_search(puzzle) } else { Ok(length) }
    }

    /// [`count`](Self::count), for a caller who will go on to ask for distances: what is found is kept.
    pub(crate) fn count_among_many(&self, puzzle: &Puzzle) -> Result<Length, SolveError> {
        match tower_formula(puzzle, None)? {
            Some(length) => Ok(length),
            None => self.distance(puzzle, &puzzle.start_position()?),
        }
    }

    /// [`count`](Self::count), with the moves and the cost reduced. Towers may then have up to 10^18 disks, under
    /// classic rules or on three connected pegs without costs.
    ///
    /// ```
    /// use hanoi::{Puzzle, Solver};
    ///
    /// let length = Solver::new().count_modulo(&Puzzle::tower(10u64.pow(18), 3)?, &"1e9+7".parse()?)?;
    /// assert_eq!(length.moves, 719476259.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_modulo(&self, puzzle: &Puzzle, modulus: &Count) -> Result<Length, SolveError> {
        if *modulus == Count::ZERO {
            return Err(SolveError::ZeroModulus);
        }
        let Length { moves, cost, proof } =
            tower_formula(puzzle, Some(&modulus.0))?.map_or_else(|| self.count(puzzle), Ok)?;
        Ok(Length { moves: &moves % modulus, cost: cost.map(|cost| &cost % modulus), proof })
    }

    /// [`count`](Self::count) by search, even where there is a formula.
    pub fn count_by_search(&self, puzzle: &Puzzle) -> Result<Length, SolveError> {
        let (rules, using) = (puzzle.rules(), &self.resources);
        admit_search(puzzle)?;
        let moves = match puzzle.tower_ends() {
            Some((from, to)) if from == to || puzzle.disks() == 0 => Some(0),
            // With about a peg for each disk, the general search goes straight to the goal.
            Some(_) if rules.is_classic() && puzzle.disks() > puzzle.pegs() as u64 + 1 => {
                // If the formula's count is not to be had, the search is refused too.
                let guess = self.count(puzzle).ok().and_then(|length| length.moves.to_u64());
                search::tower_distance(rules, puzzle.disks() as usize, guess.unwrap_or(0), using)?
            }
            _ => search::distance(rules, puzzle.start_position()?.places(), &likely_goals(puzzle)?, using)?,
        };
        Ok(Length::of(moves.ok_or(SolveError::NoSolution(Proof::Search))?.into(), Proof::Search))
    }

    /// A best solution. Where several are equally good, the choice is the same on every run and machine.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution, SolveError> {
        Limit::SolutionDisks.admit(puzzle.disks())?;
        if let Some(recipe) = EqualDisks::of(puzzle) {
            return Ok(recipe.into_solution(puzzle)?);
        } else if puzzle.pegs() <= 3 {
            return solve_on_few_pegs(puzzle);
        }
        let (rules, start) = (puzzle.rules(), puzzle.start_position()?);
        match puzzle.tower_ends() {
            Some((from, to)) if from == to || puzzle.disks() == 0 => {
                Ok(list::solution(rules, start, Vec::new(), Approach::SmallestAlone))
            }
            Some((from, to)) if rules.is_classic() => {
                Ok(frame_stewart::solution(start.disks(), rules.pegs(), from, to))
            }
            _ => self.solve_by_search(puzzle),
        }
    }

    /// [`solve`](Self::solve), with a search where the formula is only the best known.
    pub(crate) fn solve_with_proof(&self, puzzle: &Puzzle) -> Result<Solution, SolveError> {
        let solution = self.solve(puzzle)?;
        if solution.length.proof == Proof::None { self.solve_by_search(puzzle) } else { Ok(solution) }
    }

    fn solve_by_search(&self, puzzle: &Puzzle) -> Result<Solution, SolveError> {
        let (moves, engine) = self.search_path(puzzle)?.ok_or(SolveError::NoSolution(Proof::Search))?;
        Ok(list::solution(puzzle.rules(), puzzle.start_position()?, moves, Approach::Search(engine)))
    }

    /// A shortest solution by search, if there is any, and the search that found it.
    fn search_path(&self, puzzle: &Puzzle) -> Result<Option<(Vec<Move>, Engine)>, SolveError> {
        let (start, goals) = (puzzle.start_position()?, likely_goals(puzzle)?);
        Ok(search::shortest_path(puzzle.rules(), start.places(), &goals, &self.resources)?)
    }

    /// How far the puzzle's goal is from any position.
    ///
    /// On four or more pegs with at most 2^24 positions, what is found is kept. A goal that is asked about often
    /// gets a table of four bytes a position, if that fits the budget.
    ///
    /// ```
    /// use hanoi::{Move, Peg, Position, Puzzle, Solver};
    ///
    /// let (solver, puzzle) = (Solver::new(), Puzzle::tower(3, 3)?);
    /// let position = Position::from_stacks(&[vec![3], vec![2, 1], vec![]])?;
    /// assert_eq!(solver.distance(&puzzle, &position)?.moves, 4.into());
    /// assert_eq!(solver.best_move(&puzzle, &position)?, Some(Move::new(3, Peg::A, Peg::C)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distance(&self, puzzle: &Puzzle, position: &Position) -> Result<Length, SolveError> {
        match Self::effort(puzzle) {
            Effort::BriefSearch => Ok(Length::of(u64::from(self.way(puzzle, position)?.moves).into(), Proof::Search)),
            _ => self.count(&puzzle.starting_at(position)?),
        }
    }

    /// The first move of a best solution from any position; `None` at the goal.
    pub fn best_move(&self, puzzle: &Puzzle, position: &Position) -> Result<Option<Move>, SolveError> {
        match Self::effort(puzzle) {
            Effort::BriefSearch => Ok(self.way(puzzle, position)?.next),
            _ => Ok(self.solve(&puzzle.starting_at(position)?)?.moves().next()),
        }
    }

    /// Searches even from a tower, which would otherwise get the count that is only best known.
    fn way(&self, puzzle: &Puzzle, position: &Position) -> Result<Way, SolveError> {
        puzzle.admit(position)?;
        let search = || Ok(self.search_path(&puzzle.starting_at(position)?)?.map(|(moves, _)| moves));
        let way = self.atlas.way::<SolveError>(puzzle, position, &self.resources, search)?;
        way.ok_or(SolveError::NoSolution(Proof::Search))
    }

    /// How many positions lie at each distance from a tower on `peg`. It takes up to a few bits a position.
    ///
    /// ```
    /// use hanoi::{Count, Peg, Rules, Solver};
    ///
    /// assert_eq!(Solver::new().explore(&Rules::classic(3)?, 2, Peg::A)?, [1, 2, 2, 4].map(Count::from));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explore(&self, rules: &Rules, disks: u64, peg: Peg) -> Result<Vec<Count>, SolveError> {
        admit_search(&Puzzle::new(Start::Tower(disks, peg), Goal::Any, rules.clone())?)?;
        Ok(search::explore(rules, disks as usize, peg, &self.resources)?)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Resources { memory, threads, .. } = &self.resources;
        f.debug_struct("Solver").field("memory", memory).field("threads", threads).finish_non_exhaustive()
    }
}

fn admit_search(puzzle: &Puzzle) -> Result<(), SolveError> {
    puzzle.require_different_disks()?;
    if puzzle.rules().costs().is_some() {
        return Err(SearchError::Costs.into());
    }
    Ok(Limit::SolutionDisks.admit(puzzle.disks())?)
}

/// The length of a tower's solution, where that needs no recipe.
fn tower_formula(puzzle: &Puzzle, modulus: Option<&UBig>) -> Result<Option<Length>, SolveError> {
    let (rules, disks) = (puzzle.rules(), puzzle.disks());
    let (from, to) = match (puzzle.tower_ends(), puzzle.start()) {
        (Some(ends), _) => ends,
        (None, &Start::Tower(_, from)) if *puzzle.goal() == Goal::AnyBut(from) && recurrence::applies(rules) => {
            (from, recurrence::nearer_peg(rules, disks, from))
        }
        _ => return Ok(None),
    };
    Ok(Some(if from == to || disks == 0 {
        Length::zero(rules)
    } else if let Some(recipe) = EqualDisks::of(puzzle) {
        recipe.count(modulus)
    } else if rules.pegs() == 2 && disks > 1 {
        return Err(SolveError::NoSolution(Proof::Theorem));
    } else if rules.is_classic() && rules.pegs() >= 3 {
        let form = ClosedForm::new(disks, rules.pegs());
        let moves = modulus.map_or_else(|| form.exact(), |modulus| Ok(form.modulo(modulus)))?;
        Length::of(Count(moves), frame_stewart::proof(rules.pegs()))
    } else if recurrence::applies(rules) {
        modulus.map_or_else(|| Limit::RestrictedDisks.admit(disks), |_| Ok(()))?;
        Length::of(Count(recurrence::tower_moves(rules, disks, from, to, modulus)), Proof::Theorem)
    } else {
        return Ok(None);
    }))
}

fn solve_on_few_pegs(puzzle: &Puzzle) -> Result<Solution, SolveError> {
    let rules = puzzle.rules();
    if !rules.is_classic() {
        Limit::RestrictedDisks.admit(puzzle.disks())?;
    }
    let start = puzzle.start_position()?;
    let solve = |goal| match rules.pegs() {
        3 => three_pegs::solution(rules, start.clone(), goal),
        _ => without_spare_peg(rules, &start, &goal),
    };
    let rank = |solution: &Solution| (solution.length.cost.clone(), solution.length.moves.clone());
    likely_goals(puzzle)?.into_iter().filter_map(solve).min_by_key(rank).ok_or(SolveError::NoSolution(Proof::Theorem))
}

/// On two pegs, only the smallest disk can ever move.
fn without_spare_peg(rules: &Rules, start: &Position, goal: &Position) -> Option<Solution> {
    let journeys = (1..).zip(start.places().iter().zip(goal.places()));
    let moves: Vec<Move> =
        journeys.filter(|(_, (a, b))| a != b).map(|(disk, (&a, &b))| Move::new(disk, a, b)).collect();
    let is_possible = moves.iter().all(|made| made.disk == 1 && rules.allows(made.from, made.to));
    is_possible.then(|| list::solution(rules, start.clone(), moves, Approach::SmallestAlone))
}

/// The puzzle's goals that may be the best, from left to right.
pub(crate) fn likely_goals(puzzle: &Puzzle) -> Result<Vec<Position>, Limit> {
    // Mirroring what follows the largest disk's last move saves that move, so it is best left where it is.
    let resting_place = match puzzle.start() {
        Start::Tower(_, peg) => Some(*peg),
        Start::Position(start) => start.places().last().copied().filter(|_| puzzle.rules().is_classic()),
    };
    Ok(match (puzzle.goal(), resting_place) {
        (Goal::Any, Some(peg)) => vec![puzzle.tower_on(peg)?],
        (Goal::AnyBut(barred), Some(peg)) if peg != *barred => vec![puzzle.tower_on(peg)?],
        _ => puzzle.goal_positions()?,
    })
}
