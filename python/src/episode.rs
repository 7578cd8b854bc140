//! An episode, which a model plays one move a turn.

use std::sync::{Arc, Mutex};

use hanoi::Peg;
use hanoi::lab::training::episode;
use hanoi::lab::training::episode::{Allowance, Reply};
use hanoi::words::json_report::JsonReport;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::budget::Budget;
use crate::convert::{Int, OrRaise, language, named_move};
use crate::puzzle::Puzzle;
use crate::work::{self, lock};

/// Whether it was legal, the distance, whether the episode is done, and the message.
type Step = (bool, Option<Int>, bool, String);

/// The indices of the pegs of each move, and the number of refused replies.
type History = (Vec<(usize, usize)>, u64);

#[pyclass(frozen, module = "tower_of_hanoi._native")]
pub struct Episode {
    episode: Arc<Mutex<episode::Episode>>,
    budget: Budget,
    is_quick: bool,
}

#[pymethods]
impl Episode {
    #[new]
    fn new(puzzle: &Puzzle, retries: u64, max_moves: Option<u64>, lang: &str, budget: Budget) -> PyResult<Self> {
        let episode = episode::Episode::new((*puzzle.0).clone(), Allowance { retries, max_moves }, language(lang)?);
        Ok(Self { episode: Arc::new(Mutex::new(episode.or_raise()?)), budget, is_quick: puzzle.0.is_quick() })
    }

    fn prompt(&self) -> String {
        lock(&self.episode).prompt()
    }

    fn tools(&self) -> String {
        lock(&self.episode).tools().to_string()
    }

    fn is_done(&self) -> bool {
        lock(&self.episode).is_done()
    }

    fn stacks(&self) -> Vec<Vec<u32>> {
        lock(&self.episode).position().stacks()
    }

    fn moves<'py>(&self, move_class: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (moves, names) = {
            let episode = lock(&self.episode);
            (episode.moves().to_vec(), episode.named().names.clone())
        };
        moves.into_iter().map(|made| named_move(move_class, made, &names)).collect()
    }

    fn history(&self) -> History {
        let episode = lock(&self.episode);
        (episode.moves().iter().map(|made| (made.from.index(), made.to.index())).collect(), episode.refusals())
    }

    fn resume(&self, history: History) -> PyResult<()> {
        let (pegs, refusals) = history;
        lock(&self.episode)
            .resume(pegs.into_iter().map(|(from, to)| (Peg::new(from), Peg::new(to))), refusals)
            .or_raise()
    }

    fn step_text(&self, text: &Bound<'_, PyString>) -> PyResult<Step> {
        self.step(text.py(), Reply::Text(text.to_string_lossy().into_owned()))
    }

    fn step_json(&self, py: Python<'_>, json: String) -> PyResult<Step> {
        self.step(py, Reply::Json(json))
    }

    fn step_pegs(&self, py: Python<'_>, disk: Option<u64>, source: String, target: String) -> PyResult<Step> {
        self.step(py, Reply::Pegs { from: source, to: target, disk })
    }

    fn report(&self, py: Python<'_>) -> PyResult<String> {
        let episode = self.episode.clone();
        work::run(py, self.budget, self.is_quick, move |worker| {
            Ok(JsonReport::new(&lock(&episode).report(&worker.solver)?).to_json())
        })
    }
}

impl Episode {
    fn step(&self, py: Python<'_>, reply: Reply) -> PyResult<Step> {
        let episode = self.episode.clone();
        let step =
            work::run(py, self.budget, self.is_quick, move |worker| lock(&episode).step(&reply, &worker.solver))?;
        Ok((step.is_legal, step.distance.map(Int), step.is_done, step.message))
    }
}
