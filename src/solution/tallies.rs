//! How many of a solution's moves each disk makes, and how many join each pair of pegs, without making any.

use std::collections::BTreeMap;

use dashu_int::UBig;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::recipe::Recipe;
use super::{Piece, Solution, Task};
use crate::count::Count;
use crate::puzzle::Peg;

impl Solution {
    /// How often each disk moves, smallest first; equal disks count together. The counts are made as they are asked for.
    pub fn moves_by_disk(&self) -> impl Iterator<Item = Count> {
        by_disk(&*self.recipe, self.root, self.start.largest())
    }

    /// How many moves go from each peg to each other one, by their source and then their target.
    ///
    /// ```
    /// use hanoi::{Peg, Puzzle, Solver};
    ///
    /// let solution = Solver::new().solve(&Puzzle::tower(3, 3)?)?;
    /// assert_eq!(solution.moves_by_pair().nth(1), Some((Peg::A, Peg::C, 3.into())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_by_pair(&self) -> impl Iterator<Item = (Peg, Peg, Count)> {
        by_pair(&*self.recipe, self.root, self.start.pegs())
    }
}

/// As much of a solution as its tallies need. It has no positions, and so may have more equal disks than those hold.
#[cfg(feature = "cli")]
pub(crate) struct Tallies {
    pub(crate) length: super::Length,
    recipe: Box<dyn Recipe>,
    root: Option<Task>,
    largest: u32,
    pegs: usize,
}

#[cfg(feature = "cli")]
impl Tallies {
    pub(crate) fn of(puzzle: &crate::puzzle::Puzzle, solver: &super::Solver) -> Result<Self, super::SolveError> {
        let (length, root, recipe): (_, _, Box<dyn Recipe>) = match super::equal_disks::EqualDisks::of(puzzle) {
            Some(recipe) => (recipe.count(None), recipe.root(), Box::new(recipe)),
            None => solver.solve(puzzle).map(|solution| (solution.length, solution.root, solution.recipe))?,
        };
        Ok(Self { length, recipe, root, largest: puzzle.largest() as u32, pegs: puzzle.pegs() })
    }

    pub(crate) fn by_disk(&self) -> impl Iterator<Item = Count> {
        by_disk(&*self.recipe, self.root, self.largest)
    }

    pub(crate) fn by_pair(&self) -> impl Iterator<Item = (Peg, Peg, Count)> {
        by_pair(&*self.recipe, self.root, self.pegs)
    }
}

fn by_disk(recipe: &dyn Recipe, root: Option<Task>, largest: u32) -> impl Iterator<Item = Count> {
    let moving = root.into_iter().flat_map(|root| recipe.disk_moves(root));
    moving.map(Count).chain(std::iter::repeat(Count::ZERO)).take(largest as usize)
}

/// Splits each kind of task once, when all that call it have told how often they do.
fn by_pair(recipe: &dyn Recipe, root: Option<Task>, pegs: usize) -> impl Iterator<Item = (Peg, Peg, Count)> + use<> {
    let mut moves: FxHashMap<(Peg, Peg), UBig> = FxHashMap::default();
    // A task has more disks than any that it calls.
    let mut waiting: BTreeMap<u32, FxHashMap<Task, UBig>> = BTreeMap::new();
    waiting.extend(root.map(|root| (root.disks, FxHashMap::from_iter([(root, UBig::ONE)]))));
    let mut pieces = Vec::new();
    while let Some((_, tasks)) = waiting.pop_last() {
        for (task, times) in tasks {
            recipe.split(task, &mut pieces);
            let are_alike =
                |one: &Piece, next: &Piece| matches!((one, next), (Piece::Move(a), Piece::Move(b)) if a == b);
            for (repeats, piece) in pieces.drain(..).dedup_by_with_count(are_alike) {
                match piece {
                    Piece::Move(made) => *moves.entry((made.from, made.to)).or_default() += &times * repeats,
                    Piece::Task(inner) if let Some((pair, length)) = on_two_pegs(recipe, inner) => {
                        *moves.entry(pair).or_default() += &times * length;
                    }
                    Piece::Task(inner) => {
                        *waiting.entry(inner.disks).or_default().entry(inner.on_smallest_disks()).or_default() +=
                            &times;
                    }
                }
            }
        }
    }
    let pairs = iproduct!(Peg::all(pegs), Peg::all(pegs)).filter(|(from, to)| from != to);
    pairs.map(move |(from, to)| (from, to, Count(moves.remove(&(from, to)).unwrap_or_default())))
}

/// The ends and the length of a task that has no spare peg, and so only moves between those two.
fn on_two_pegs(recipe: &dyn Recipe, task: Task) -> Option<((Peg, Peg), UBig)> {
    Some((task.from.zip(task.to).filter(|_| task.pegs.count() == 2)?, recipe.length(task)?))
}
