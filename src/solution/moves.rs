//! The moves in order, by walking the recipe with an explicit stack.

use dashu_int::UBig;

use super::{Piece, Solution, Task};
use crate::count::Count;
use crate::puzzle::Move;

/// [`Iterator::nth`] walks over fewer moves than this, and jumps over more.
const WORTH_A_JUMP: usize = 1024;

/// What is left of a solution, as pieces that the caller may take whole or open.
#[derive(Clone, Debug)]
pub(crate) struct Walk<'a> {
    solution: &'a Solution,
    /// The next piece is the last.
    pending: Vec<Piece>,
}

impl<'a> Walk<'a> {
    /// The solution without its first `skipped` moves.
    pub(crate) fn after(solution: &'a Solution, skipped: &UBig) -> Self {
        let mut pending = Vec::new();
        if skipped.is_zero() {
            pending.extend(solution.root.map(Piece::Task));
        } else {
            let first = solution.descend(skipped.clone(), |_, pieces, index| {
                pending.extend(pieces[index + 1..].iter().rev());
            });
            pending.extend(first.map(Piece::Move));
        }
        Self { solution, pending }
    }

    /// One task alone.
    pub(crate) fn through(solution: &'a Solution, task: Task) -> Self {
        Self { solution, pending: vec![Piece::Task(task)] }
    }

    #[inline]
    pub(crate) fn next_piece(&mut self) -> Option<Piece> {
        self.pending.pop()
    }

    /// Puts back a task that was taken, whole.
    pub(crate) fn put_back(&mut self, task: Task) {
        self.pending.push(Piece::Task(task));
    }

    /// Puts back a task that was taken, as its pieces.
    #[inline]
    pub(crate) fn open(&mut self, task: Task) {
        let first = self.pending.len();
        self.solution.recipe.split(task, &mut self.pending);
        self.pending[first..].reverse();
    }

    #[inline]
    pub(crate) fn next_move(&mut self) -> Option<Move> {
        loop {
            match self.next_piece()? {
                Piece::Move(next) => return Some(next),
                Piece::Task(task) => self.open(task),
            }
        }
    }
}

/// The moves of a [`Solution`], in constant time each on average. It can jump ahead by any distance.
///
/// ```
/// use hanoi::{Move, Peg, Puzzle, Solver};
///
/// let solution = Solver::new().solve(&Puzzle::tower(64, 3)?)?;
/// let mut moves = solution.moves();
/// assert_eq!(moves.next(), Some(Move::new(1, Peg::A, Peg::B)));
/// moves.jump(&"2^63-2".parse()?);
/// assert_eq!(moves.next(), Some(Move::new(64, Peg::A, Peg::C)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    walk: Walk<'a>,
    /// The moves before the last jump landed, and those taken since.
    landed: UBig,
    taken: u64,
}

impl Solution {
    /// The moves, in order.
    pub fn moves(&self) -> Moves<'_> {
        Moves { walk: Walk::after(self, &UBig::ZERO), landed: UBig::ZERO, taken: 0 }
    }
}

impl Moves<'_> {
    /// Skips this many moves without making them.
    pub fn jump(&mut self, moves: &Count) {
        self.landed += &moves.0 + std::mem::take(&mut self.taken);
        self.walk = Walk::after(self.walk.solution, &self.landed);
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.taken += 1;
        self.walk.next_move()
    }

    fn nth(&mut self, n: usize) -> Option<Move> {
        if n < WORTH_A_JUMP {
            (0..n).try_for_each(|_| self.next().map(drop))?;
        } else {
            self.jump(&Count(n.into()));
        }
        self.next()
    }
}

impl std::iter::FusedIterator for Moves<'_> {}
