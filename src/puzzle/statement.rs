//! A puzzle: a start, a goal and rules that fit together.

use super::position::admit_peg;
use super::{Peg, Position, PuzzleError, Rules, Sizes};
use crate::limit::Limit;

/// Where the disks begin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Start {
    /// This many disks, all on one peg. It may be far too many for a [`Position`].
    Tower(u64, Peg),
    /// Any position.
    Position(Position),
}

/// Where the disks must end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// All on this peg.
    Peg(Peg),
    /// All on one peg, whichever is cheapest.
    Any,
    /// Any position.
    Position(Position),
    /// All on one peg, whichever is cheapest, but not on this one.
    AnyBut(Peg),
}

/// A start, a goal and rules. A position that is a tower is kept as a tower, so that spelling never matters.
///
/// ```
/// use hanoi::{Goal, Peg, Position, Puzzle, Rules, Start};
///
/// let spelled_out = Start::Position(Position::new(3, vec![Peg::A; 4])?);
/// assert_eq!(Puzzle::new(spelled_out, Goal::Peg(Peg::C), Rules::classic(3)?)?, Puzzle::tower(4, 3)?);
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Start,
    goal: Goal,
    rules: Rules,
    /// `None` if no two disks are equal.
    sizes: Option<Sizes>,
    keeps_order: bool,
}

impl Puzzle {
    /// The classic puzzle: a tower goes from the first peg to the last.
    pub fn tower(disks: u64, pegs: usize) -> Result<Self, PuzzleError> {
        let rules = Rules::classic(pegs)?;
        Self::new(Start::Tower(disks, Peg::A), Goal::Peg(Peg::new(pegs - 1)), rules)
    }

    /// Any puzzle. It need not have a solution.
    pub fn new(start: Start, goal: Goal, rules: Rules) -> Result<Self, PuzzleError> {
        let mut puzzle = Self { start, goal, rules, sizes: None, keeps_order: false };
        match &puzzle.start {
            Start::Tower(disks, peg) => {
                Limit::TowerDisks.admit(*disks)?;
                admit_peg(*peg, puzzle.pegs())?;
            }
            Start::Position(position) => {
                puzzle.admit(position)?;
                if let Some(peg) = only_peg(position) {
                    puzzle.start = Start::Tower(puzzle.disks(), peg);
                }
            }
        }
        match &puzzle.goal {
            Goal::Peg(peg) | Goal::AnyBut(peg) => admit_peg(*peg, puzzle.pegs())?,
            Goal::Any => {}
            Goal::Position(position) => {
                puzzle.admit(position)?;
                if let Some(peg) = only_peg(position) {
                    puzzle.goal = Goal::Peg(peg);
                }
            }
        }
        Ok(puzzle)
    }

    /// The same classic tower on three pegs, with so many equal disks in place of each, smallest first. A single number
    /// serves for all. With `keep_order`, equal disks must end in the order in which they began.
    ///
    /// Equal disks may lie on each other, and are all called by their size. Such a puzzle is counted, solved and
    /// checked like any other, but it cannot be searched, or begun from another position.
    ///
    /// ```
    /// use hanoi::{Puzzle, Solver};
    ///
    /// let double = Puzzle::tower(2, 3)?.with_copies(&[2], false)?;
    /// let solution = Solver::new().solve(&double)?;
    /// assert_eq!((double.disks(), &solution.length().moves), (4, &6.into()));
    /// assert_eq!(solution.end().stacks()[2], [2, 2, 1, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_copies(self, copies: &[u64], keep_order: bool) -> Result<Self, PuzzleError> {
        let sizes = self.largest();
        if self.pegs() != 3 {
            return Err(PuzzleError::CopiesNeedThreePegs { pegs: self.pegs() });
        } else if !self.rules.is_classic() {
            return Err(PuzzleError::CopiesNeedClassicRules);
        }
        let (from, _) = self.tower_ends().ok_or(PuzzleError::CopiesNeedTowers)?;
        Limit::Sizes.admit(sizes)?;
        copies.iter().try_for_each(|&copies| Limit::Copies.admit(copies))?;
        if copies.len() != 1 && copies.len() as u64 != sizes {
            return Err(PuzzleError::CopyCount { found: copies.len(), sizes });
        } else if copies.contains(&0) {
            return Err(PuzzleError::NoCopies);
        }
        let sizes = Sizes::new(copies.iter().copied().cycle().take(sizes as usize));
        let (start, has_equals) = (Start::Tower(sizes.disks(), from), sizes.disks() > sizes.largest().into());
        Ok(Self { start, sizes: has_equals.then_some(sizes), keeps_order: keep_order && has_equals, ..self })
    }

    /// The same goal and rules, from another position of the same disks, of which no two may be equal.
    pub fn starting_at(&self, position: &Position) -> Result<Self, PuzzleError> {
        self.admit(position)?;
        Self::new(Start::Position(position.clone()), self.goal.clone(), self.rules.clone())
    }

    /// Checks that a position has this puzzle's pegs and disks.
    pub(crate) fn admit(&self, position: &Position) -> Result<(), PuzzleError> {
        if position.pegs() != self.pegs() {
            Err(PuzzleError::PegCount { found: position.pegs(), expected: self.pegs() })
        } else if u64::from(position.disks()) != self.disks() {
            Err(PuzzleError::DiskCount { found: position.disks().into(), expected: self.disks() })
        } else if position.sizes != self.sizes {
            Err(PuzzleError::CopiesNeedTowers)
        } else {
            Ok(())
        }
    }

    /// Where the disks begin.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.rules.pegs()
    }

    /// The number of disks, with all their copies.
    pub fn disks(&self) -> u64 {
        match &self.start {
            Start::Tower(disks, _) => *disks,
            Start::Position(position) => position.disks().into(),
        }
    }

    /// The number of the largest disk.
    pub(crate) fn largest(&self) -> u64 {
        self.sizes.as_ref().map_or(self.disks(), |sizes| sizes.largest().into())
    }

    /// The number of each disk, smallest first.
    pub(crate) fn disk_numbers(&self) -> impl Iterator<Item = u32> {
        let copies = |size: u32| self.sizes.as_ref().map_or(1, |sizes| sizes.copies(size) as usize);
        (1..=self.largest() as u32).flat_map(move |size| std::iter::repeat_n(size, copies(size)))
    }

    /// The sizes of the disks, if some are equal.
    pub(crate) fn sizes(&self) -> Option<&Sizes> {
        self.sizes.as_ref()
    }

    /// Whether some disks are equal, and must end in the order in which they began.
    pub(crate) fn keeps_order(&self) -> bool {
        self.keeps_order
    }

    /// Refuses equal disks, for work that only different ones allow.
    pub(crate) fn require_different_disks(&self) -> Result<(), PuzzleError> {
        self.sizes.as_ref().map_or(Ok(()), |_| Err(PuzzleError::CopiesNeedFormula))
    }

    /// The source and the target, if the puzzle takes a whole tower from peg to peg.
    pub fn tower_ends(&self) -> Option<(Peg, Peg)> {
        match (&self.start, &self.goal) {
            (Start::Tower(_, from), Goal::Peg(to)) => Some((*from, *to)),
            (Start::Tower(_, from), Goal::Any) => Some((*from, *from)),
            (Start::Tower(disks, from), Goal::AnyBut(barred)) if from != barred || *disks == 0 => Some((*from, *from)),
            // Under classic rules all other pegs are equally cheap.
            (Start::Tower(_, from), Goal::AnyBut(_)) if self.rules.is_classic() => {
                Some((*from, Peg::all(self.pegs()).find(|peg| peg != from)?))
            }
            _ => None,
        }
    }

    /// Whether it takes a tower of different disks from peg to peg under classic rules, which needs no search on any
    /// number of pegs.
    pub fn is_classic_tower(&self) -> bool {
        self.rules.is_classic() && self.sizes.is_none() && self.tower_ends().is_some()
    }

    /// Whether a position of this puzzle counts as its goal.
    pub(crate) fn is_goal(&self, position: &Position) -> bool {
        match &self.goal {
            Goal::Peg(peg) => position.places().iter().all(|place| place == peg),
            Goal::Any => only_peg(position).is_some(),
            Goal::AnyBut(barred) => only_peg(position).is_some() && !position.places().contains(barred),
            Goal::Position(goal) => goal == position,
        }
    }

    /// The start, disk by disk.
    pub(crate) fn start_position(&self) -> Result<Position, Limit> {
        match &self.start {
            Start::Tower(_, peg) => self.tower_on(*peg),
            Start::Position(position) => Ok(position.clone()),
        }
    }

    /// Every position that counts as the goal, leftmost first.
    pub(crate) fn goal_positions(&self) -> Result<Vec<Position>, Limit> {
        match &self.goal {
            Goal::Peg(peg) => Ok(vec![self.tower_on(*peg)?]),
            Goal::Any => Peg::all(self.pegs()).map(|peg| self.tower_on(peg)).collect(),
            Goal::AnyBut(barred) => {
                let is_open = |peg: &Peg| peg != barred || self.disks() == 0;
                Peg::all(self.pegs()).filter(is_open).map(|peg| self.tower_on(peg)).collect()
            }
            Goal::Position(position) => Ok(vec![position.clone()]),
        }
    }

    pub(crate) fn tower_on(&self, peg: Peg) -> Result<Position, Limit> {
        Limit::PositionDisks.admit(self.disks())?;
        let mut tower = Position::trusted(self.pegs(), vec![peg; self.disks() as usize]);
        tower.sizes.clone_from(&self.sizes);
        Ok(tower)
    }
}

fn only_peg(position: &Position) -> Option<Peg> {
    if position.disks() == 0 { Some(Peg::A) } else { position.tower_peg() }
}
