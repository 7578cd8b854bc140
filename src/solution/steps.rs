//! One step at a time: the moves that may be made, and those that are best.

use itertools::Itertools;

use super::{Length, SolveError, Solver};
use crate::count::Count;
use crate::puzzle::{Move, Peg, Position, Puzzle, PuzzleError};

impl Puzzle {
    /// The moves that can be made in any position of the puzzle, by their source and then their target.
    pub fn legal_moves(&self, position: &Position) -> Result<Vec<Move>, PuzzleError> {
        self.admit(position)?;
        let tops = position.stacks().iter().map(|stack| stack.last().copied()).collect_vec();
        let legal = |(from, to): (Peg, Peg)| {
            let disk = tops[from.index()]?;
            let fits = tops[to.index()].is_none_or(|onto| onto >= disk);
            (fits && self.rules().allows(from, to)).then_some(Move::new(disk, from, to))
        };
        Ok(Peg::all(self.pegs()).cartesian_product(Peg::all(self.pegs())).filter_map(legal).collect())
    }
}

impl Solver {
    /// All the [legal moves](Puzzle::legal_moves) that are proved to begin a shortest solution; none at the goal.
    ///
    /// With costs they begin a cheapest one. A move that is free must also leave fewer to make, so that following these
    /// moves always ends. On four or more pegs each legal move may take a search.
    ///
    /// ```
    /// use hanoi::{Move, Peg, Position, Puzzle, Solver};
    ///
    /// let (puzzle, start) = (Puzzle::tower(2, 4)?, Position::new(4, vec![Peg::A; 2])?);
    /// assert_eq!(puzzle.legal_moves(&start)?.len(), 3);
    /// let best = Solver::new().best_moves(&puzzle, &start)?;
    /// assert_eq!(best, [Move::new(1, Peg::A, Peg::B), Move::new(1, Peg::A, Peg::C)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_moves(&self, puzzle: &Puzzle, position: &Position) -> Result<Vec<Move>, SolveError> {
        let left_from = |position: &Position| match Self::knows_all_distances(puzzle) {
            true => self.distance(puzzle, position),
            false => self.prove(&puzzle.starting_at(position)?),
        };
        let (whole, mut best) = (left_from(position)?, Vec::new());
        if whole.moves == Count::ZERO {
            return Ok(best);
        }
        for made in puzzle.legal_moves(position)? {
            let mut after = position.clone();
            after.apply(made);
            match left_from(&after) {
                Ok(rest) if begins(&whole, puzzle.rules().cost(made.from, made.to), &rest) => best.push(made),
                Ok(_) | Err(SolveError::NoSolution(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(best)
    }
}

/// Whether a move of this cost, and then the rest, are as good as the whole.
fn begins(whole: &Length, cost: u64, rest: &Length) -> bool {
    let is_as_cheap = rest.cost.as_ref().map(|rest| rest + &cost.into()) == whole.cost;
    is_as_cheap && (cost > 0 || rest.moves < whole.moves)
}
