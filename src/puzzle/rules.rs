//! Which moves are allowed, and what they cost.

use std::sync::Arc;

use itertools::iproduct;

use super::position::{admit_peg, admit_pegs};
use super::{Peg, PuzzleError};

/// The number of pegs, the moves allowed between them and, on three pegs, their costs.
///
/// Rules that allow the same moves are equal, however they were made.
///
/// ```
/// use hanoi::{Peg, Rules};
///
/// assert!(!Rules::adjacent(3)?.allows(Peg::A, Peg::C));
/// assert_eq!(Rules::adjacent(3)?, Rules::star(3)?);
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    /// A row per source peg; `None` when every move is allowed.
    allowed: Option<Arc<[bool]>>,
    costs: Option<[[u64; 3]; 3]>,
}

impl Rules {
    /// Every move is allowed.
    pub fn classic(pegs: usize) -> Result<Self, PuzzleError> {
        admit_pegs(pegs)?;
        Ok(Self { pegs, allowed: None, costs: None })
    }

    /// The pegs stand in a row, and a disk moves only to a neighbour.
    pub fn adjacent(pegs: usize) -> Result<Self, PuzzleError> {
        Ok(Self::classic(pegs)?.allowing(|from, to| from.abs_diff(to) == 1))
    }

    /// A disk moves only to the next peg, and from the last to the first.
    pub fn cyclic(pegs: usize) -> Result<Self, PuzzleError> {
        Ok(Self::classic(pegs)?.allowing(|from, to| (from + 1) % pegs == to))
    }

    /// Every move starts or ends on the second peg.
    pub fn star(pegs: usize) -> Result<Self, PuzzleError> {
        Ok(Self::classic(pegs)?.allowing(|from, to| from == 1 || to == 1))
    }

    /// Only these moves, each a source and a target, are allowed.
    pub fn only(pegs: usize, moves: impl IntoIterator<Item = (Peg, Peg)>) -> Result<Self, PuzzleError> {
        let classic = Self::classic(pegs)?;
        let mut listed = vec![false; pegs * pegs];
        for (from, to) in moves {
            admit_peg(from.max(to), pegs)?;
            listed[from.index() * pegs + to.index()] = true;
        }
        Ok(classic.allowing(|from, to| listed[from * pegs + to]))
    }

    /// The same rules with a cost for each move, a row per source peg. The diagonal is not used.
    pub fn with_costs(self, costs: [[u64; 3]; 3]) -> Result<Self, PuzzleError> {
        match self.pegs {
            3 => Ok(Self { costs: Some(costs), ..self }),
            pegs => Err(PuzzleError::CostsNeedThreePegs { pegs }),
        }
    }

    fn allowing(self, allows: impl Fn(usize, usize) -> bool) -> Self {
        let table: Arc<[bool]> = iproduct!(0..self.pegs, 0..self.pegs).map(|(a, b)| a == b || allows(a, b)).collect();
        Self { allowed: table.contains(&false).then_some(table), ..self }
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// Whether a disk may go from one peg to the other.
    #[inline]
    pub fn allows(&self, from: Peg, to: Peg) -> bool {
        from != to
            && from.max(to).index() < self.pegs
            && self.allowed.as_ref().is_none_or(|allowed| allowed[from.index() * self.pegs + to.index()])
    }

    /// The cost of each move, if costs were given.
    pub fn costs(&self) -> Option<&[[u64; 3]; 3]> {
        self.costs.as_ref()
    }

    /// Whether every move is allowed and there are no costs.
    pub fn is_classic(&self) -> bool {
        self.allowed.is_none() && self.costs.is_none()
    }

    /// The cost of a move; zero without costs.
    #[inline]
    pub(crate) fn cost(&self, from: Peg, to: Peg) -> u64 {
        self.costs.as_ref().map_or(0, |costs| costs[from.index()][to.index()])
    }

    /// The allowed moves of a film run backwards.
    pub(crate) fn reversed(&self) -> Self {
        self.clone().allowing(|from, to| self.allows(Peg::new(to), Peg::new(from)))
    }

    /// For each peg, whether a lone disk can get there from `start`.
    pub(crate) fn reach(&self, start: Peg) -> Vec<bool> {
        let mut reached = vec![false; self.pegs];
        reached[start.index()] = true;
        let mut pending = vec![start];
        while let Some(from) = pending.pop() {
            for to in Peg::all(self.pegs).filter(|&to| self.allows(from, to)) {
                if !std::mem::replace(&mut reached[to.index()], true) {
                    pending.push(to);
                }
            }
        }
        reached
    }
}
