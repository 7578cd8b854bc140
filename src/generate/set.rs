//! A request for puzzles, and what it gives.

use std::fmt;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::drawing::{ANY_DISTANCE, Drawing, Ground};
use super::identity::{Identity, Registry};
use super::reach;
use super::split::{Split, SplitBy};
use super::terrain::Terrain;
use crate::limit::Limit;
use crate::puzzle::{Goal, Peg, Puzzle, Rules, Start};
use crate::search::SearchError;
use crate::solution::{Solution, SolveError, Solver};

/// On four or more pegs, a tower that must go to any other peg is drawn only among so many positions.
const MOST_TOWER_POSITIONS: u64 = 1 << 24;

/// Why there are no puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Fewer different puzzles fit the request than it asks for.
    #[error("only {found} such puzzles {}", if *is_all { "exist" } else { "were found" })]
    #[non_exhaustive]
    TooFew {
        /// The greatest count that succeeds.
        found: u64,
        /// Whether it is proved that there are no more.
        is_all: bool,
    },
    /// No distance was given, and most puzzles of so many disks are beyond [`Limit::AnswerMoves`].
    #[error("most puzzles of this many disks take more than {} moves", Limit::AnswerMoves.most())]
    NeedsDistance,
    /// [`SplitBy::Solution`] was asked for on other than three pegs.
    #[error("a split by solution takes three pegs")]
    SplitNeedsThreePegs,
    /// The request is too large or has costs, or a search did not finish.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// A request for random puzzles. The same request gives the same puzzles on every machine and in every later version.
///
/// No two are the same, even after a renaming of pegs that keeps the rules.
///
/// ```
/// use hanoi::{PuzzleSet, Rules, Solver};
///
/// let mut set = PuzzleSet::new(64, Rules::classic(3)?);
/// (set.count, set.distance) = (100, Some(15..=15));
/// for sample in set.generate(&Solver::new())? {
///     assert_eq!(sample?.solution.moves().count(), 15);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleSet {
    /// The number of disks.
    pub disks: u64,
    /// The pegs and the moves between them, without costs.
    pub rules: Rules,
    /// By default each puzzle has a random one. [`Goal::AnyBut`] bars the peg of each start that is a tower, and no
    /// other, whichever peg it names.
    pub goal: Option<Goal>,
    /// How many puzzles; by default 10. A larger count only adds puzzles at the end.
    pub count: u64,
    /// By default 0.
    pub seed: u64,
    /// The least number of moves. The distances take turns, each for as long as it has puzzles. By default any.
    pub distance: Option<RangeInclusive<u64>>,
    /// By default both.
    pub split: Option<Split>,
    /// By default [`SplitBy::Puzzle`].
    pub split_by: SplitBy,
    /// Whether a start on many pegs may take more than [`Limit::ClimbWork`] to find; by default it may.
    pub(crate) is_patient: bool,
}

/// One puzzle of a [`PuzzleSet`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Sample {
    /// 32 hexadecimal digits, the same for a puzzle and its renamings whatever the seed.
    pub id: String,
    /// The puzzle, which is not solved as it stands.
    pub puzzle: Puzzle,
    /// A solution whose length is proved the least. Which of several may change between versions.
    pub solution: Solution,
}

/// The puzzles of a [`PuzzleSet`], each solved as it is taken. That fails only if a search does.
pub struct Samples<'a> {
    ground: Ground<'a>,
    drawing: Drawing,
    left: u64,
}

impl PuzzleSet {
    /// Ten puzzles at any distance.
    pub fn new(disks: u64, rules: Rules) -> Self {
        let (split, split_by) = Default::default();
        Self { disks, rules, goal: None, count: 10, seed: 0, distance: None, split, split_by, is_patient: true }
    }

    /// The puzzles. They are drawn twice, first to see that there are enough, so that only their ids take memory.
    pub fn generate<'a>(&self, solver: &'a Solver) -> Result<Samples<'a>, GenerateError> {
        let model = self.model()?;
        if self.split_by == SplitBy::Solution && self.rules.pegs() != 3 {
            return Err(GenerateError::SplitNeedsThreePegs);
        }
        let disks = self.disks as usize;
        let takes_all = self.goal.is_none() && self.distance.is_none() && self.split.is_none();
        if let Some(found) = reach::all_puzzles(&self.rules, disks).filter(|&all| takes_all && all < self.count) {
            return Err(GenerateError::TooFew { found, is_all: true });
        }
        let ceiling = reach::ceiling(&self.rules, disks, solver)?;
        let distances = match &self.distance {
            Some(range) => (*range.start()).clamp(1, ceiling + 1)..=ceiling.min(*range.end()),
            // Random positions would hardly ever have a way between them.
            None if ceiling == 0 || !reach::is_connected(&self.rules) => 1..=ceiling,
            None if reach::is_mostly_too_far(&self.rules, disks, solver)? => return Err(GenerateError::NeedsDistance),
            None => ANY_DISTANCE..=ANY_DISTANCE,
        };
        let moves_towers = matches!(self.goal, Some(Goal::AnyBut(_)));
        let towers = if moves_towers { self.towers(&distances, solver)? } else { Some(FxHashMap::default()) };
        let terrain = Terrain::new(solver, &model, self.goal.is_none(), !distances.contains(&ANY_DISTANCE))?;
        let lists_all = distances.is_empty() || (terrain.lists_all() && towers.is_some());
        let registry = Registry::new(&self.rules, self.disks).map_err(SolveError::from)?;
        let towers = towers.unwrap_or_default();
        let most_work = if self.is_patient { u64::MAX } else { Limit::ClimbWork.most() };
        let split = self.split.map(|split| (split, self.split_by));
        let mut ground = Ground { terrain, registry, split, moves_towers, towers, most_work };

        let begin = || Drawing::new(self.seed, distances.clone(), ceiling);
        let mut rehearsal = begin();
        for found in 0..self.count {
            if rehearsal.next(&mut ground)?.is_none() {
                return Err(GenerateError::TooFew { found, is_all: lists_all && rehearsal.is_complete });
            }
        }
        Ok(Samples { ground, drawing: begin(), left: self.count })
    }

    /// A puzzle with the disks, the rules and the goal, if the request is within the limits.
    fn model(&self) -> Result<Puzzle, SolveError> {
        Limit::SolutionDisks.admit(self.disks)?;
        Limit::SetPuzzles.admit(self.count)?;
        self.distance.iter().try_for_each(|range| Limit::AnswerMoves.admit(*range.end()))?;
        if self.rules.costs().is_some() {
            return Err(SearchError::Costs.into());
        }
        Ok(Puzzle::new(Start::Tower(self.disks, Peg::A), self.goal.clone().unwrap_or(Goal::Any), self.rules.clone())?)
    }

    /// The pegs whose towers are at each distance from a tower on another peg; `None` if that is too large a search.
    fn towers(
        &self,
        distances: &RangeInclusive<u64>,
        solver: &Solver,
    ) -> Result<Option<FxHashMap<u64, Vec<Peg>>>, SolveError> {
        let (pegs, mut towers) = (self.rules.pegs(), FxHashMap::<u64, Vec<Peg>>::default());
        // Every disk but the largest moves at least twice.
        if distances.is_empty() || distances.end() + 1 < 2 * self.disks {
            return Ok(Some(towers));
        }
        let has_formula = pegs <= 3 || (pegs == 4 && self.rules.is_classic());
        if !has_formula && reach::positions(pegs, self.disks as usize) > MOST_TOWER_POSITIONS {
            return Ok(None);
        }
        let registry = Registry::new(&self.rules, self.disks)?;
        for peg in Peg::all(pegs).filter(|&peg| registry.renamings.least(&[peg]) == [peg]) {
            match solver.prove(&Puzzle::new(Start::Tower(self.disks, peg), Goal::AnyBut(peg), self.rules.clone())?) {
                Ok(length) => {
                    length.moves.to_u64().into_iter().for_each(|moves| towers.entry(moves).or_default().push(peg))
                }
                Err(SolveError::NoSolution(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Some(towers))
    }
}

impl Sample {
    fn new(identity: Identity, puzzle: Puzzle, solution: Solution) -> Self {
        Self { id: format!("{:032x}", identity.0), puzzle, solution }
    }

    /// A puzzle that was not drawn, with the id that it would have. A tower's solution may be only the best known.
    #[cfg(feature = "present")]
    pub(crate) fn of(puzzle: Puzzle, solver: &Solver) -> Result<Self, SolveError> {
        let solution = solver.solve(&puzzle)?;
        Limit::AnswerMoves.admit(solution.length().moves.to_u64().unwrap_or(u64::MAX))?;
        let goal = match puzzle.goal() {
            Goal::Any | Goal::AnyBut(_) => &[],
            Goal::Peg(_) | Goal::Position(_) => solution.end().places(),
        };
        let identity = Registry::new(puzzle.rules(), puzzle.disks())?.identity(puzzle.start_position()?.places(), goal);
        Ok(Self::new(identity, puzzle, solution))
    }
}

impl Samples<'_> {
    fn draw(&mut self) -> Result<Option<Sample>, SolveError> {
        let Some((identity, puzzle)) = self.drawing.next(&mut self.ground)? else { return Ok(None) };
        let solution = self.ground.terrain.solver.solve_with_proof(&puzzle)?;
        Ok(Some(Sample::new(identity, puzzle, solution)))
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Sample, SolveError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        // What followed a failure would not be the seed's sequence.
        self.draw().inspect_err(|_| self.left = 0).transpose()
    }
}

impl fmt::Debug for Samples<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Samples").field("left", &self.left).finish_non_exhaustive()
    }
}
