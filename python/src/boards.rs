//! Boards that step at once. Arrays cross as their bytes, so that NumPy is no dependency.

use std::sync::{Arc, Mutex};

use hanoi::lab::training::boards;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::budget::Budget;
use crate::convert::OrRaise;
use crate::puzzle::Puzzle;
use crate::work::{self, lock};

type Array<'py> = Bound<'py, PyByteArray>;

#[pyclass(frozen, module = "tower_of_hanoi._native")]
pub struct Boards {
    boards: Arc<Mutex<boards::Boards>>,
    budget: Budget,
    is_quick: bool,
}

#[pymethods]
impl Boards {
    #[new]
    fn new(puzzle: &Puzzle, count: usize, budget: Budget) -> PyResult<Self> {
        let boards = boards::Boards::new(&puzzle.0.puzzle, count).or_raise()?;
        Ok(Self { boards: Arc::new(Mutex::new(boards)), budget, is_quick: puzzle.0.is_quick() })
    }

    fn place(&self, index: usize, puzzle: &Puzzle) -> PyResult<()> {
        lock(&self.boards).place(index, &puzzle.0.puzzle).or_raise()
    }

    /// It takes a `bool` for each board.
    fn restart(&self, are_chosen: &[u8]) {
        lock(&self.boards).restart(are_chosen.iter().map(|&flag| flag != 0));
    }

    /// It takes an `int64` for each board, of which a negative one leaves it alone.
    fn step(&self, actions: &[u8]) {
        let actions = actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes));
        lock(&self.boards).step(actions.map(|action| action.try_into().unwrap_or(usize::MAX)));
    }

    fn stacks(&self, index: usize) -> Vec<Vec<u32>> {
        lock(&self.boards).position(index).stacks()
    }

    /// An `int64` for each board and disk.
    fn places<'py>(&self, py: Python<'py>) -> Array<'py> {
        let mut all = Vec::new();
        for places in lock(&self.boards).places() {
            all.extend(places.iter().map(|peg| (peg.index() as i64).to_ne_bytes()));
        }
        PyByteArray::new(py, all.as_flattened())
    }

    /// A byte for each board and action.
    fn masks<'py>(&self, py: Python<'py>) -> Array<'py> {
        let masks = lock(&self.boards).masks();
        PyByteArray::new(py, &masks)
    }

    /// A `bool` for each board.
    fn are_solved<'py>(&self, py: Python<'py>) -> Array<'py> {
        let flags: Vec<u8> = lock(&self.boards).are_solved().map(u8::from).collect();
        PyByteArray::new(py, &flags)
    }

    /// An `int64` for each board.
    fn distances<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let (known, boards) = (lock(&self.boards).known_distances(), self.boards.clone());
        let find =
            || work::run(py, self.budget, self.is_quick, move |worker| Ok(lock(&boards).distances(&worker.solver)?));
        let distances: Vec<_> = known.map_or_else(find, Ok)?.into_iter().map(i64::to_ne_bytes).collect();
        Ok(PyByteArray::new(py, distances.as_flattened()))
    }
}
