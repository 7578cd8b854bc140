//! One row in, one row out. Its messages are machine output, so they are in English whatever the language.

mod api_stop;
mod data;
mod json;
mod path;
mod puzzle_cache;
mod reply;
mod row;
mod speaker;
mod thinking;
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
use serde_json::value::{RawValue, to_raw_value};
use transcript::{Answer, NoAnswer, Transcript};

use crate::check::{Checker, Fault, Note, Report, Turn, Verdict};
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
    /// With `retries`, a turn with an illegal move is refused whole, and so many are forgiven.
    AllTurns { retries: Option<u64> },
}

#[derive(Default)]
pub struct Grader {
    pub solver: Solver,
    /// What a row leaves out of its puzzle.
    pub setup: Setup,
    pub disks: Option<String>,
    /// The field that holds the answer or, if a row has none of that name, a path such as `out.body.text`.
    pub response_field: String,
    /// Whether a graded row still has its answer.
    pub keeps_answers: bool,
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
    pub fn no_row(file: Option<&str>, line_number: u64, why: &Refusal) -> Self {
        let why = Value::from(why.describe(Lang::En).to_string());
        let file = file.map(|file| format!(r#""file":{},"#, Value::from(file))).unwrap_or_default();
        Self {
            line: format!(r#"{{{file}"line":{line_number},"grade_error":{why}}}"#),
            verdict: None,
            had_report: false,
        }
    }
}

/// Whether a text, such as a table's cell, is an API's reply in JSON rather than a model's own words.
pub fn is_saved_reply(text: &str) -> bool {
    let is_reply = |value: &RawValue| {
        value.get().contains('{')
            && !json::is_string(value)
            && matches!(reply::read(value), Ok(Reply::Turn(_)) | Err(NoReply::Failure(_)))
    };
    text.trim_start().starts_with(['{', '[']) && serde_json::from_str(text).is_ok_and(is_reply)
}

/// Whether a row has a value in this field, or at this path.
pub fn has_answer(line: &str, field: &str) -> bool {
    Row::with(line, |row| row.get(field).is_some() || row.find(field).is_some()).unwrap_or(false)
}

/// A defect that one row finds costs only that row.
fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| String::from("an internal error"))?
}

impl Grader {
    /// The row gains `file`, unless it has one.
    pub fn grade(&self, file: Option<&str>, line_number: u64, line: &str) -> Graded {
        // Joining files that each begin with a byte-order mark leaves marks in the middle.
        let line = line.trim_start_matches('\u{feff}');
        let with_text = || Row::read_with_text(line, &self.response_field);
        let graded = guarded(|| match (!self.keeps_answers).then(with_text).flatten() {
            Some((row, text)) => Ok(self.grade_row(row, Some(Response::Prose(text)), file)),
            None => Row::with(line, |row| self.find_and_grade(row, file)),
        });
        graded.unwrap_or_else(|why| Graded::no_row(file, line_number, &why))
    }

    fn find_and_grade(&self, row: Row, file: Option<&str>) -> Graded {
        let own = row.get(&self.response_field);
        let nested = own.is_none().then(|| row.find(&self.response_field)).flatten();
        let response = own.or(nested.as_ref().map(|&(_, found, _)| found));
        let mut row = row;
        match &nested {
            _ if self.keeps_answers => {}
            Some((field, _, left)) => row.set(field, left),
            None => drop(row.take(&self.response_field)),
        }
        self.grade_row(row, response.map(Response::Json), file)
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

    /// What another judge makes of a row's puzzle and the text of its answer, which must have a known shape.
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
                let text = row.take(&self.response_field).map_or(Some("".into()), Transcript::text);
                judge(&text.ok_or_else(|| Lang::En.unknown_completion())?, self.puzzle(&row)?)
            })?,
        })
    }

    fn grade_row(&self, row: Row, response: Option<Response>, file: Option<&str>) -> Graded {
        let report = self.check(&row, response);
        let file = file.filter(|_| row.get("file").is_none_or(json::is_null)).and_then(|file| to_raw_value(file).ok());
        let mut row = row;
        file.iter().for_each(|file| row.set("file", file));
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
        let checker = self.reading.checker(&self.solver, &named.puzzle, &named.names)?;
        let mut transcript = match response {
            Response::Prose(text) => Transcript::of(Answer::Prose(text)),
            Response::Json(value) if self.heeds == Heed::LastText => {
                Transcript::of(Answer::Prose(Transcript::text(value).ok_or_else(|| Lang::En.unknown_completion())?))
            }
            Response::Json(value) => Transcript::read(value).map_err(|why| self.refusal(why))?,
        };
        let (earlier, retries) = match self.heeds {
            Heed::AllTurns { retries } => (transcript.read_earlier().map_err(|why| self.refusal(why))?, retries),
            Heed::LastText | Heed::LastTurn => (Vec::new(), None),
        };
        let thought_lists = self.reading.wants_all_lists.then(|| checker.lists_in_thinking(&transcript.thinking()));
        let mut report = if earlier.is_empty() && retries.is_none() {
            self.check_last_turn(checker, &mut transcript)?
        } else {
            checker.check_turns(&earlier.iter().chain([&transcript.last]).map(Answer::turn).collect_vec(), retries)?
        };
        report.lists = thought_lists.zip(report.lists).map(|(in_thinking, in_text)| [in_thinking, in_text].concat());
        if transcript.api_stop.has_hit_limit() && !report.notes.contains(&Note::Truncated) {
            report.notes.push(Note::Truncated);
        }
        (report.stop_reason, report.output_tokens) =
            (transcript.api_stop.stop_reason, transcript.api_stop.output_tokens);
        Ok(report)
    }

    fn check_last_turn(&self, checker: Checker, transcript: &mut Transcript) -> Result<Report, Refusal> {
        let checker = checker.with_answer_only(false);
        // The reader takes the arguments of any tool for a move, which then most often goes nowhere.
        let goes_nowhere = |fault: &Fault| matches!(fault.illegal, None | Some(IllegalMove::SamePeg { .. }));
        let is_blank = |report: Report| report.legal_moves == 0 && report.fault.as_ref().is_none_or(goes_nowhere);
        let is_idle = |answer: Answer| checker.check_turns(&[answer.turn()], None).is_ok_and(is_blank);
        let has_earlier_moves = !transcript.skim_earlier().all(is_idle);
        let Turn { text, is_prose } = transcript.last.turn();
        let mut report = checker.with_answer_only(self.reading.is_answer_only && is_prose).check_answer(text)?;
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
