//! The recursion itself, for those who want to show it.

use std::ops::RangeInclusive;

use super::{Piece, Solution, Task};
use crate::count::Count;
use crate::puzzle::{Move, Peg};

/// One call of a solution's recursion: some disks to bring from here to there.
///
/// ```
/// use hanoi::{Part, Peg, Puzzle, Solver};
///
/// let solution = Solver::new().solve(&Puzzle::tower(64, 3)?)?;
/// let Part::Call(first) = &solution.root().unwrap().parts()[0] else { unreachable!() };
/// assert_eq!((first.disks(), first.source(), first.target()), (1..=63, Some(Peg::A), Some(Peg::B)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Call<'a> {
    solution: &'a Solution,
    task: Task,
    steps: RangeInclusive<Count>,
}

/// What a call does next. These are the only two things that a recursion can do.
#[derive(Clone, Debug)]
pub enum Part<'a> {
    /// It makes a smaller call.
    Call(Call<'a>),
    /// It makes the move with this step number.
    Move(Count, Move),
}

impl Solution {
    /// The outermost call; `None` if there are no moves.
    pub fn root(&self) -> Option<Call<'_>> {
        self.root.map(|task| Call { solution: self, task, steps: Count::ONE..=self.length.moves.clone() })
    }
}

impl<'a> Call<'a> {
    /// What this call has in common with every call that makes the same moves.
    pub fn task(&self) -> Task {
        self.task
    }

    /// The numbers of the disks that it handles.
    pub fn disks(&self) -> RangeInclusive<u32> {
        self.task.smaller + 1..=self.task.smaller + self.task.disks
    }

    /// The peg on which its disks begin; `None` if they lie as in the puzzle's start.
    pub fn source(&self) -> Option<Peg> {
        self.task.from
    }

    /// The peg on which its disks end; `None` if they end as in the puzzle's goal.
    pub fn target(&self) -> Option<Peg> {
        self.task.to
    }

    /// The other pegs that it may use, left to right.
    pub fn spares(&self) -> impl Iterator<Item = Peg> + use<> {
        let Task { from, to, pegs, .. } = self.task;
        pegs.iter().filter(move |&peg| Some(peg) != from && Some(peg) != to)
    }

    /// The numbers of its first and last moves.
    pub fn steps(&self) -> &RangeInclusive<Count> {
        &self.steps
    }

    /// The number of its moves.
    pub fn moves(&self) -> Count {
        Count(&self.steps.end().0 + 1u8 - &self.steps.start().0)
    }

    #[cfg(feature = "present")]
    pub(crate) fn manner(&self) -> super::Manner {
        self.task.manner
    }

    /// For each of its [parts](Self::parts), the statement of the solver's algorithm that makes it, from 0.
    #[cfg(feature = "present")]
    pub(crate) fn statements(&self) -> Vec<usize> {
        self.solution.recipe.statements(self.task)
    }

    /// The calls and moves that it makes, in order.
    pub fn parts(&self) -> Vec<Part<'a>> {
        let (pieces, lengths) = self.solution.measured(self.task, self.moves().0);
        let mut next = self.steps.start().0.clone();
        let parts = pieces.into_iter().zip(lengths).map(|(piece, length)| {
            let first = Count(next.clone());
            next += length;
            match piece {
                Piece::Move(made) => Part::Move(first, made),
                Piece::Task(task) => {
                    Part::Call(Call { solution: self.solution, task, steps: first..=Count(&next - 1u8) })
                }
            }
        });
        parts.collect()
    }
}

impl Part<'_> {
    /// The numbers of its first and last moves.
    pub fn steps(&self) -> RangeInclusive<&Count> {
        match self {
            Self::Call(call) => call.steps.start()..=call.steps.end(),
            Self::Move(step, _) => step..=step,
        }
    }
}
