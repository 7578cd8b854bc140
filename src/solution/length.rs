//! How long a solution is, and how that is known.

use crate::count::Count;
use crate::puzzle::Rules;

/// How a length is known to be the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Proof {
    /// By a theorem: three pegs or fewer, a tower on four classic pegs, or a tower that need not move.
    Theorem,
    /// By exhaustive search.
    Search,
    /// It is not: Frame–Stewart on five or more pegs is only the best known.
    None,
}

impl Proof {
    /// The name in reports: `theorem`, `search` or `none`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Theorem => "theorem",
            Self::Search => "search",
            Self::None => "none",
        }
    }
}

/// The size of a best solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Length {
    /// The number of moves; with costs, the fewest among the cheapest solutions.
    pub moves: Count,
    /// The least cost, if the rules have costs.
    pub cost: Option<Count>,
    /// How it is known.
    pub proof: Proof,
}

impl Length {
    pub(crate) fn of(moves: Count, proof: Proof) -> Self {
        Self { moves, cost: None, proof }
    }

    /// The length of a puzzle that is solved at its start.
    pub(super) fn zero(rules: &Rules) -> Self {
        Self { moves: Count::ZERO, cost: rules.costs().map(|_| Count::ZERO), proof: Proof::Theorem }
    }

    /// What the solution minimises: the cost if there are costs, else the moves.
    pub fn least(&self) -> &Count {
        self.cost.as_ref().unwrap_or(&self.moves)
    }
}

/// The best solution by each of the two routes that the largest misplaced disk has on three pegs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Routes {
    /// Straight to its goal; `None` if that is impossible.
    pub direct: Option<Length>,
    /// By way of the third peg; `None` if that is impossible.
    pub detour: Option<Length>,
}
