//! One row in, one row out. Its messages are machine output, so they are in English whatever the language.

mod data;
mod json;
mod puzzle_cache;
mod reply;
mod row;
pub(super) mod transcript;

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use itertools::Itertools;
use puzzle_cache::PuzzleCache;
use reply::{NoReply, Reply};
use row::Row;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use transcript::{Answer, NoAnswer, Transcript};

use crate::check::{Fault, Note, Report, Verdict};
use crate::count::Count;
use crate::notation::{Names, Setup};
use crate::puzzle::{IllegalMove, Puzzle};
use crate::solution::Solver;
use crate::words::json_report::JsonReport;
use crate::words::named_puzzle::NamedPuzzle;
use crate::words::reading_options::ReadingOptions;
use crate::words::{Lang, Refusal, values};

/// The fields with which a row may state its puzzle. Any other is the user's own, so none can be added.
pub const PUZZLE_FIELDS: &[&str] = &["disks", "start", "pegs", "names", "from", "to", "rules", "costs"];

/// How much of a conversation is the answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Heed {
    /// The text of the model's last turn. Tool calls and moves as data count for nothing.
    LastText,
    #[default]
    LastTurn,
    AllTurns,
}

#[derive(Default)]
pub struct Grader {
    pub solver: Solver,
    /// What a row leaves out of its puzzle.
    pub setup: Setup,
    pub disks: Option<String>,
    /// The field that holds the answer.
    pub response_field: String,
    pub heeds: Heed,
    pub reading: ReadingOptions,
    /// It holds for as long as `setup` and `disks` stay as they are.
    pub stated: PuzzleCache,
}

pub struct Graded {
    /// One JSON object, with no line break.
    pub line: String,
    /// `None` if the row has a `grade_error`.
    pub verdict: Option<Verdict>,
    /// Whether the row came with a `report` of its own, which is gone.
    pub had_report: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Finding<'a> {
    Report(&'a JsonReport<'a>),
    GradeError(String),
}

/// What a row has in the field for its answer.
enum Response<'a> {
    Prose(Cow<'a, str>),
    Json(&'a RawValue),
}

impl Graded {
    /// What stands for a line of the input that is no row at all.
    pub fn no_row(line_number: u64, why: &Refusal) -> Self {
        let why = Value::from(why.describe(Lang::En).to_string());
        Self { line: format!(r#"{{"line":{line_number},"grade_error":{why}}}"#), verdict: None, had_report: false }
    }
}

/// Whether a text, such as a table's cell, is an API's reply in JSON rather than a model's own words.
pub fn is_saved_reply(text: &str) -> bool {
    let is_reply = |value: &RawValue| {
        value.get().contains('{')
            && !json::is_string(value)
            && matches!(reply::read(value, &|_| false), Ok(Reply::Turn(_)) | Err(NoReply::Failure(_)))
    };
    text.trim_start().starts_with(['{', '[']) && serde_json::from_str(text).is_ok_and(is_reply)
}

/// A defect that one row finds costs only that row.
fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| String::from("an internal error"))?
}

impl Grader {
    pub fn grade(&self, line_number: u64, line: &str) -> Graded {
        // Joining files that each begin with a byte-order mark leaves marks in the middle.
        let line = line.trim_start_matches('\u{feff}');
        let graded = guarded(|| match Row::read_with_text(line, &self.response_field) {
            Some((row, text)) => Ok(self.grade_row(row, Some(Response::Prose(text)))),
            None => Row::with(line, |mut row| {
                let response = row.take(&self.response_field).map(Response::Json);
                self.grade_row(row, response)
            }),
        });
        graded.unwrap_or_else(|why| Graded::no_row(line_number, &why))
    }

    /// The report alone, for a caller that keeps the row itself. It may hand over an answer in prose apart from it.
    pub fn report(&self, line: &str, prose: Option<&str>) -> Result<Report, Refusal> {
        guarded(|| {
            Row::with(line, |mut row| {
                let in_row = row.take(&self.response_field).map(Response::Json);
                self.check(&row, prose.map(|text| Response::Prose(text.into())).or(in_row))
            })?
        })
    }

    /// What another judge makes of a row's puzzle and the text of its answer, which is empty if it has no known shape.
    pub(super) fn consult<T>(
        &self,
        line: &str,
        prose: Option<&str>,
        judge: impl FnOnce(&str, &Puzzle, &Names) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let judge = |text: &str, named: Arc<NamedPuzzle>| judge(text, &named.puzzle, &named.names);
        guarded(|| match prose {
            Some(text) => judge(text, self.stated.recall(line, || Row::with(line, |row| self.read_puzzle(&row))?)?),
            None => Row::with(line, |mut row| {
                let text = row.take(&self.response_field).map_or("".into(), Transcript::text);
                judge(&text, self.puzzle(&row)?)
            })?,
        })
    }

    fn grade_row(&self, mut row: Row, response: Option<Response>) -> Graded {
        let report = self.check(&row, response);
        let had_report = row.take("report").is_some_and(|old| !json::is_null(old));
        row.take("grade_error");
        let line = match &report {
            Ok(report) => row.joined_with(&Finding::Report(&JsonReport::new(report))),
            Err(refusal) => row.joined_with(&Finding::GradeError(refusal.describe(Lang::En).to_string())),
        };
        Graded { line, verdict: report.ok().map(|report| report.verdict), had_report }
    }

    fn check(&self, row: &Row, response: Option<Response>) -> Result<Report, Refusal> {
        let response = response.ok_or_else(|| self.no_answer("the row needs", ""))?;
        let named = self.puzzle(row)?;
        let checker = self.reading.checker(&self.solver, &named.puzzle, &named.names)?.with_answer_only(false);
        // The reader is lenient with keys, and takes `{"id": 1, "created_at": 1}` for a move that goes nowhere.
        let goes_nowhere = |fault: &Fault| matches!(fault.illegal, None | Some(IllegalMove::SamePeg { .. }));
        let is_blank = |report: Report| report.legal_moves == 0 && report.fault.as_ref().is_none_or(goes_nowhere);
        let has_move = |text: &str| !checker.check_answer(text).is_ok_and(is_blank);
        let mut transcript = match response {
            Response::Prose(text) => Transcript::prose(text),
            Response::Json(value) if self.heeds == Heed::LastText => Transcript::prose(Transcript::text(value)),
            Response::Json(value) => Transcript::read(value, &has_move).map_err(|why| self.refusal(why))?,
        };
        let needs_block = |answer: &Answer| self.reading.is_answer_only && matches!(answer, Answer::Prose(_));
        let mut has_earlier_moves = false;
        if self.heeds == Heed::AllTurns {
            let earlier: Vec<_> = transcript.take_earlier().try_collect().map_err(|why| self.refusal(why))?;
            if !earlier.is_empty() {
                let turns = earlier.iter().chain([&transcript.last]).map(|answer| (answer.text(), needs_block(answer)));
                return Ok(checker.check_turns(&turns.collect_vec())?);
            }
        } else {
            let is_idle = |answer: Answer| checker.check_turns(&[(answer.text(), false)]).is_ok_and(is_blank);
            has_earlier_moves = !transcript.take_earlier().flatten().all(is_idle);
        }
        let mut report =
            checker.with_answer_only(needs_block(&transcript.last)).check_answer(transcript.last.text())?;
        report.notes.extend(has_earlier_moves.then_some(Note::EarlierTurns));
        Ok(report)
    }

    fn refusal(&self, why: NoAnswer) -> Refusal {
        match why {
            NoAnswer::UnknownShape => self.no_answer("the field", " has no known shape. It may hold"),
            NoAnswer::Failure(error) => Lang::En.request_failed(error).into(),
        }
    }

    fn no_answer(&self, before: &str, after: &str) -> Refusal {
        let field = Value::from(&*self.response_field);
        format!(
            "{before} {field}{after}: a string, null, a list of moves or of chat messages, or an API's response. \
             --response names another field"
        )
        .into()
    }

    fn puzzle(&self, row: &Row) -> Result<Arc<NamedPuzzle>, Refusal> {
        self.stated.recall(&row.digest(PUZZLE_FIELDS), || self.read_puzzle(row))
    }

    fn read_puzzle(&self, row: &Row) -> Result<NamedPuzzle, Refusal> {
        let mut setup = self.setup.clone();
        if let Some(names) = row.value("names")? {
            setup.pegs = None;
            setup.names = Some(match names.as_array() {
                Some(listed) => Names::new(listed.iter().map(row::as_typed))?,
                None => values::names(&row::as_typed(&names))?,
            });
        }
        setup.pegs = row.text("pegs")?.as_deref().map(values::pegs).transpose()?.or(setup.pegs);
        let Setup { from, to, rules, costs, .. } = &mut setup;
        for (field, option) in [("from", from), ("to", to), ("rules", rules), ("costs", costs)] {
            *option = row.text(field)?.or(option.take());
        }
        let (start, disks) = (row.text("start")?, row.text("disks")?);
        let stated = start.as_ref().or(disks.as_ref()).or(self.disks.as_ref());
        let (puzzle, names) =
            setup.read(stated.ok_or_else(|| r#"the row needs "disks" or "start"; or pass --disks"#.to_owned())?)?;
        match start.and(disks).map(|disks| disks.parse::<Count>()).transpose()? {
            Some(disks) if disks != puzzle.largest().into() => Err(format!(
                r#""disks" is {disks}, but "start" has {}. Make them agree, or leave one out"#,
                puzzle.largest()
            )
            .into()),
            _ => Ok(NamedPuzzle { puzzle, names }),
        }
    }
}
