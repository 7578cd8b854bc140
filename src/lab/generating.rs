//! Puzzles as rows of JSON, each of which grading takes as it is.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::answer::Answerer;
use super::prompt::{Prompter, admit_prompt, goal_position, start_position};
use crate::count::Count;
use crate::generate::{PuzzleSet, Sample, Split, SplitBy};
use crate::limit::Limit;
use crate::notation::{Names, Setup};
use crate::puzzle::{Goal, Rules, Start};
use crate::solution::{SolveError, Solver};
use crate::words::named_puzzle::NamedPuzzle;
use crate::words::{Lang, Refusal, puzzle_text, quoted};

type Result<T> = std::result::Result<T, Refusal>;

/// The fields in the order in which they are written.
#[derive(Serialize)]
pub struct Row {
    pub id: String,
    pub disks: u64,
    pub pegs: usize,
    pub names: Vec<String>,
    pub rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costs: Option<String>,
    pub start: String,
    pub to: String,
    pub shortest: String,
    pub prompt: String,
    pub answer: String,
}

impl Row {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a row is plain data")
    }
}

/// The set with this number of disks, and the pegs, names, rules and goal of a setup. Without a goal, each is random.
///
/// Whoever states a budget of memory has the patience for any search within it.
pub fn read_set(disks: &str, setup: &Setup, is_patient: bool) -> Result<(PuzzleSet, Names)> {
    disks.parse::<Count>()?;
    let (model, names) = setup.read(disks)?;
    let goal = setup.to.as_ref().map(|_| model.goal().clone());
    Ok((PuzzleSet { goal, is_patient, ..PuzzleSet::new(model.disks(), model.rules().clone()) }, names))
}

pub fn read_count(text: &str) -> Result<u64> {
    Ok(text.parse::<Count>()?.to_u64().ok_or(Limit::SetPuzzles)?)
}

/// `D` or `A..B`.
pub fn read_distance(text: &str, say: Lang) -> Result<RangeInclusive<u64>> {
    let (least, most) = ends(text).ok_or_else(|| say.bad_distance(quoted(text)))?;
    Ok(least.to_u64().ok_or(Limit::AnswerMoves)?..=most.to_u64().ok_or(Limit::AnswerMoves)?)
}

/// The ends of `A..B`, or twice a single number.
fn ends(text: &str) -> Option<(Count, Count)> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    least.parse().ok().zip(most.parse().ok()).filter(|(least, most)| least <= most)
}

pub fn read_split(text: &str, say: Lang) -> Result<Split> {
    match text.trim().to_ascii_lowercase().as_str() {
        "train" => Ok(Split::Train),
        "test" => Ok(Split::Test),
        _ => Err(say.bad_split(quoted(text)).into()),
    }
}

pub fn read_split_by(text: &str, say: Lang) -> Result<SplitBy> {
    match text.trim().to_ascii_lowercase().as_str() {
        "puzzle" => Ok(SplitBy::Puzzle),
        "solution" => Ok(SplitBy::Solution),
        _ => Err(say.bad_split_by(quoted(text)).into()),
    }
}

/// The rows of a set, with prompts in this language. If there are too few, it says so before the first.
pub fn rows<'a>(
    solver: &'a Solver,
    set: &PuzzleSet,
    names: &'a Names,
    language: Lang,
) -> Result<impl Iterator<Item = Result<Row>> + use<'a>> {
    let samples = set.generate(solver)?;
    let mut writer = RowWriter::new(set.disks, &set.rules, names, language);
    Ok(samples.map(move |sample| Ok(writer.row(sample?))))
}

/// The row of any puzzle that a row can state. Refusals are in `say`.
pub fn row(solver: &Solver, NamedPuzzle { puzzle, names }: &NamedPuzzle, language: Lang, say: Lang) -> Result<Row> {
    admit_prompt(puzzle, say)?;
    if let Goal::AnyBut(barred) = puzzle.goal()
        && *puzzle.start() != Start::Tower(puzzle.disks(), *barred)
    {
        return Err(say.barred_peg_in_a_row(&names[*barred]).into());
    }
    let sample = Sample::of(puzzle.clone(), solver).map_err(|error| match error {
        SolveError::Limit(limit @ Limit::AnswerMoves) => say.solution_too_long(limit.most()).into(),
        error => Refusal::from(error),
    })?;
    Ok(RowWriter::new(puzzle.disks(), puzzle.rules(), names, language).row(sample))
}

/// The rows of the towers of `N` or `A..B` disks. The largest is made first, so that any refusal comes before a row.
pub fn towers<'a>(
    solver: &'a Solver,
    sizes: &str,
    setup: &'a Setup,
    language: Lang,
    say: Lang,
) -> Result<impl Iterator<Item = Result<Row>> + use<'a>> {
    let (least, most) = ends(sizes).ok_or_else(|| say.bad_tower_sizes(quoted(sizes)))?;
    let [least, most] = [least, most].map(|disks| disks.to_u64().ok_or(Limit::TowerDisks));
    let tower = move |disks: u64| {
        let (puzzle, names) = setup.read(&disks.to_string())?;
        row(solver, &NamedPuzzle { puzzle, names }, language, say)
    };
    let (least, most) = (least?, most?);
    let largest = tower(most)?;
    Ok((least..most).map(tower).chain([Ok(largest)]))
}

/// Writes the rows of puzzles that have the same disks, pegs and rules.
struct RowWriter<'a> {
    names: &'a Names,
    rules: String,
    prompter: Prompter<'a>,
    answerer: Answerer<'a>,
}

impl<'a> RowWriter<'a> {
    fn new(disks: u64, rules: &Rules, names: &'a Names, language: Lang) -> Self {
        let prompter = Prompter::new(disks, rules, names, language);
        Self { names, rules: puzzle_text::rules(rules, names), prompter, answerer: Answerer::new(names) }
    }

    fn row(&mut self, Sample { id, puzzle, solution }: Sample) -> Row {
        let choice = || if *puzzle.goal() == Goal::Any { "any" } else { "other" }.to_owned();
        Row {
            id,
            disks: puzzle.disks(),
            pegs: puzzle.pegs(),
            names: self.names.iter().map(String::from).collect(),
            rules: self.rules.clone(),
            costs: puzzle_text::costs(puzzle.rules()),
            start: puzzle_text::slashed(&start_position(&puzzle)),
            to: goal_position(&puzzle).as_ref().map_or_else(choice, puzzle_text::slashed),
            shortest: solution.length().moves.to_string(),
            prompt: self.prompter.prompt(&puzzle),
            answer: self.answerer.answer(&solution),
        }
    }
}
