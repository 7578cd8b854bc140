//! A solution, from which any stretch of moves can be taken.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use hanoi::picture;
use hanoi::picture::Scene;
use hanoi::words::named_puzzle::NamedPuzzle;
use hanoi::{Count, Move};
use pyo3::prelude::*;

use crate::budget::Budget;
use crate::convert::{Int, SAY, named_move};
use crate::work;

/// A tower of eight disks. A longer animation would swell a notebook, and nobody would watch it to the end.
const MOST_ANIMATED_MOVES: u64 = 255;

#[pyclass(frozen, module = "tower_of_hanoi._native")]
pub struct Solution {
    named: Arc<NamedPuzzle>,
    solution: Arc<hanoi::Solution>,
}

impl Solution {
    pub fn new(named: Arc<NamedPuzzle>, solution: hanoi::Solution) -> Self {
        Self { named, solution: Arc::new(solution) }
    }
}

#[pymethods]
impl Solution {
    fn length(&self) -> Int {
        Int(self.solution.length().moves.clone())
    }

    /// Up to `most` moves, from that with the index `first`, leaving out `gap` moves after each.
    fn moves<'py>(
        &self,
        move_class: &Bound<'py, PyAny>,
        first: Int,
        gap: Int,
        most: usize,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let solution = self.solution.clone();
        let moves = work::run(move_class.py(), Budget::default(), self.named.is_quick(), move |worker| {
            let is_wanted = worker.is_wanted();
            Ok(spaced(&solution, &first.0, &gap.0).take(most).take_while(|_| is_wanted()).collect::<Vec<_>>())
        })?;
        // The same few moves recur, and making an object costs far more than finding it.
        let mut objects = HashMap::<Move, Bound<'py, PyAny>>::new();
        let object = |made| match objects.entry(made) {
            Entry::Occupied(known) => Ok(known.get().clone()),
            Entry::Vacant(new) => Ok(new.insert(named_move(move_class, made, &self.named.names)?).clone()),
        };
        moves.into_iter().map(object).collect()
    }

    /// The stacks after so many moves; `None` if the solution is shorter.
    fn state(&self, py: Python<'_>, moves: Int) -> PyResult<Option<Vec<Vec<u32>>>> {
        let solution = self.solution.clone();
        work::run(py, Budget::default(), self.named.is_quick(), move |_| {
            Ok(solution.position_at(&moves.0).map(|found| found.stacks()))
        })
    }

    /// An animation; `None` if it would be too large.
    fn svg(&self) -> Option<String> {
        let NamedPuzzle { puzzle, names } = &*self.named;
        picture::admit(puzzle, SAY).ok()?;
        let moves = self.solution.length().moves.to_u64().filter(|&moves| moves <= MOST_ANIMATED_MOVES)?;
        Some(picture::svg(&Scene::new(puzzle, names, &self.solution, Count::ZERO, moves as usize, SAY)))
    }
}

fn spaced<'a>(solution: &'a hanoi::Solution, first: &Count, gap: &'a Count) -> impl Iterator<Item = Move> + use<'a> {
    let mut moves = solution.moves();
    moves.jump(first);
    let (opening, short_gap) = (moves.next(), gap.to_u64().and_then(|gap| usize::try_from(gap).ok()));
    opening.into_iter().chain(std::iter::from_fn(move || match short_gap {
        Some(gap) => moves.nth(gap),
        None => {
            moves.jump(gap);
            moves.next()
        }
    }))
}
