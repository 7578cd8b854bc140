//! A puzzle, and the questions that it answers.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use hanoi::lab::generating;
use hanoi::picture;
use hanoi::picture::pixels;
use hanoi::picture::pixels::Typeface;
use hanoi::teach::annotation;
use hanoi::words::json_report::JsonReport;
use hanoi::words::named_puzzle::NamedPuzzle;
use hanoi::words::{Refusal, puzzle_text};
use hanoi::{Move, Position, SolveError, Solver, Start};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::budget::Budget;
use crate::convert::{Int, Options, OrRaise, Reading, SAY, language, named_move};
use crate::solution::Solution;
use crate::work;

/// A longer text may take long enough to want Ctrl-C.
const MOST_QUICK_BYTES: usize = 1 << 16;

#[pyclass(frozen, eq, module = "tower_of_hanoi._native")]
#[derive(PartialEq)]
pub struct Puzzle(pub Arc<NamedPuzzle>);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(start: &str, options: Options) -> PyResult<Self> {
        let (puzzle, names) = options.setup()?.read(start).or_raise()?;
        Ok(Self(Arc::new(NamedPuzzle { puzzle, names })))
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.puzzle.hash(&mut hasher);
        hasher.finish()
    }

    fn disks(&self) -> u64 {
        self.0.puzzle.disks()
    }

    fn largest(&self) -> u64 {
        self.0.largest()
    }

    fn names(&self) -> Vec<&str> {
        self.0.names.iter().collect()
    }

    fn stacks(&self) -> PyResult<Vec<Vec<u32>>> {
        Ok(self.0.start().or_raise()?.stacks())
    }

    /// The name of the peg that holds every disk at the start, if one does.
    fn tower_peg(&self) -> Option<&str> {
        if let Start::Tower(_, peg) = self.0.puzzle.start() { Some(&self.0.names[*peg]) } else { None }
    }

    /// The goal, the rules and the costs, as they would be typed.
    fn terms(&self) -> (String, String, Option<String>) {
        let rules = self.0.puzzle.rules();
        (self.0.goal_text(), puzzle_text::rules(rules, &self.0.names), puzzle_text::costs(rules))
    }

    fn is_solved(&self) -> PyResult<bool> {
        self.0.is_solved().or_raise()
    }

    fn starting_at(&self, stacks: Vec<Vec<u32>>) -> PyResult<Self> {
        let position = Position::from_stacks(&stacks).or_raise()?;
        Ok(Self(Arc::new(self.0.starting_at(&position).or_raise()?)))
    }

    fn after(&self, disk: Option<u64>, source: &str, target: &str) -> PyResult<Self> {
        Ok(Self(Arc::new(self.0.after(disk, source, target, SAY).or_raise()?)))
    }

    fn count(&self, py: Python<'_>, modulus: Option<Int>, budget: Budget) -> PyResult<Option<Int>> {
        self.ask(py, budget, move |named, solver| {
            let length = match modulus {
                Some(Int(modulus)) => solver.count_modulo(&named.puzzle, &modulus),
                None => named.count(solver),
            };
            Ok(if_solvable(length)?.map(|length| Int(length.least().clone())))
        })
    }

    fn solve(&self, py: Python<'_>, budget: Budget) -> PyResult<Solution> {
        let solution = self.ask(py, budget, |named, solver| Ok(solver.solve(&named.puzzle)?))?;
        Ok(Solution::new(self.0.clone(), solution))
    }

    fn legal_moves<'py>(&self, move_class: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.named(move_class, self.0.puzzle.legal_moves(&self.0.start().or_raise()?).or_raise()?)
    }

    fn best_moves<'py>(&self, move_class: &Bound<'py, PyAny>, budget: Budget) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let best = self.ask(move_class.py(), budget, |named, solver| {
            if_solvable(solver.best_moves(&named.puzzle, &named.start()?))
        })?;
        self.named(move_class, best.unwrap_or_default())
    }

    /// The report as `check --json` has it, and the lines that `--annotate` prints if they are asked for.
    fn check(
        &self,
        text: &Bound<'_, PyString>,
        extract: bool,
        reading: Reading,
        annotate: bool,
        budget: Budget,
    ) -> PyResult<(String, Option<Vec<String>>)> {
        let (py, text, named) = (text.py(), text.to_string_lossy().into_owned(), self.0.clone());
        let options = reading.options()?;
        let is_prose = extract || options.is_answer_only || options.wants_one_move || options.wants_all_lists;
        let is_quick = named.is_quick() && text.len() <= MOST_QUICK_BYTES;
        work::run(py, budget, is_quick, move |worker| {
            let report = named.check(&worker.solver, &text, is_prose, options, annotate)?;
            let lines = annotate.then(|| annotation::lines(&text, &report, &named.names, SAY).collect());
            Ok((JsonReport::new(&report).to_json(), lines))
        })
    }

    /// The line of JSON that `generate` would print.
    fn row(&self, py: Python<'_>, lang: &str, budget: Budget) -> PyResult<String> {
        let language = language(lang)?;
        self.ask(py, budget, move |named, solver| Ok(generating::row(solver, named, language, SAY)?.to_json()))
    }

    fn board(&self) -> PyResult<String> {
        Ok(hanoi::picture::ascii::plain_board(&self.0.start().or_raise()?, &self.0.names))
    }

    /// `None` if it is too large for a picture.
    fn svg(&self) -> Option<String> {
        picture::svg_ends(&self.0.puzzle, &self.0.names, SAY).ok()
    }

    /// The picture's width, and its pixels in four bytes each.
    fn rgba(&self, py: Python<'_>) -> PyResult<(u32, Vec<u8>)> {
        py.detach(|| pixels::rgba_ends(&self.0.puzzle, &self.0.names, &mut Typeface::new(|_| None), SAY)).or_raise()
    }
}

impl Puzzle {
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        budget: Budget,
        question: impl FnOnce(&NamedPuzzle, &Solver) -> Result<T, Refusal> + Send + 'static,
    ) -> PyResult<T> {
        let named = self.0.clone();
        work::run(py, budget, named.is_quick(), move |worker| question(&named, &worker.solver))
    }

    fn named<'py>(&self, move_class: &Bound<'py, PyAny>, moves: Vec<Move>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        moves.into_iter().map(|made| named_move(move_class, made, &self.0.names)).collect()
    }
}

fn if_solvable<T>(answer: Result<T, SolveError>) -> Result<Option<T>, Refusal> {
    match answer {
        Err(SolveError::NoSolution(_)) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}
