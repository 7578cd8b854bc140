//! One row in, one row out. Its messages are machine output, so they are in English whatever the language.

mod response;
mod row;

use response::Response;
use row::Row;
use serde::Serialize;
use serde_json::Value;

use super::report::JsonReport;
use super::{Lang, Refusal, diagnosis, values};
use crate::{Checker, Count, Names, Puzzle, Report, Setup, Solver, Verdict};

/// The fields with which a row may state its puzzle. Any other is the user's own, so none can be added.
pub const PUZZLE_FIELDS: &[&str] = &["disks", "start", "pegs", "names", "from", "to", "rules", "costs"];

pub struct Grader {
    pub solver: Solver,
    /// What a row leaves out of its puzzle.
    pub setup: Setup,
    pub disks: Option<String>,
    /// The field that holds the answer.
    pub response_field: String,
    pub is_largest_first: bool,
    pub is_answer_only: bool,
}

pub struct Graded {
    /// One JSON object, with no line break.
    pub line: String,
    /// `None` if the row has a `grade_error`.
    pub verdict: Option<Verdict>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Finding<'a> {
    Report(&'a JsonReport<'a>),
    GradeError(String),
}

impl Graded {
    /// What stands for a line of the input that is no row at all.
    pub fn no_row(line_number: u64, why: &Refusal) -> Self {
        let why = Value::from(why.describe(Lang::En).to_string());
        Self { line: format!(r#"{{"line":{line_number},"grade_error":{why}}}"#), verdict: None }
    }
}

impl Grader {
    pub fn grade(&self, line_number: u64, line: &str) -> Graded {
        // Joining files that each begin with a byte-order mark leaves marks in the middle.
        let line = line.trim_start_matches('\u{feff}');
        if let Some((row, text)) = Row::read_with_text(line, &self.response_field) {
            return self.grade_row(row, Some(Response { text, is_prose: true }));
        }
        let graded = self.grade_any_row(line).or_else(|_| self.grade_any_row(&row::without_non_numbers(line)));
        graded.unwrap_or_else(|error| {
            Graded::no_row(line_number, &format!("the line is not a JSON object: {error}").into())
        })
    }

    /// The report alone, for a caller that keeps the row itself. It may hand over an answer in prose apart from it.
    pub fn report(&self, line: &str, prose: Option<String>) -> Result<Report, Refusal> {
        let without_non_numbers;
        let mut row = match Row::read(line) {
            Ok(row) => row,
            Err(_) => {
                without_non_numbers = row::without_non_numbers(line);
                Row::read(&without_non_numbers).map_err(|error| format!("the row cannot be read: {error}"))?
            }
        };
        let response = match prose {
            Some(text) => Some(Response { text, is_prose: true }),
            None => row.take(&self.response_field).and_then(Response::read),
        };
        self.check(&row, response)
    }

    fn grade_any_row(&self, line: &str) -> serde_json::Result<Graded> {
        let mut row = Row::read(line)?;
        let response = row.take(&self.response_field).and_then(Response::read);
        Ok(self.grade_row(row, response))
    }

    fn grade_row(&self, mut row: Row, response: Option<Response>) -> Graded {
        let report = self.check(&row, response);
        row.take("report");
        row.take("grade_error");
        let line = match &report {
            Ok(report) => row.joined_with(&Finding::Report(&JsonReport::new(report))),
            Err(refusal) => row.joined_with(&Finding::GradeError(refusal.describe(Lang::En).to_string())),
        };
        Graded { line, verdict: report.ok().map(|report| report.verdict) }
    }

    fn check(&self, row: &Row, response: Option<Response>) -> Result<Report, Refusal> {
        let response = response.ok_or_else(|| {
            let field = Value::from(&*self.response_field);
            format!("the row needs {field}: a string, null, or a list of moves or of chat messages. --response names another field")
        })?;
        let (puzzle, names) = self.puzzle(row)?;
        let checker = Checker::new(&self.solver, &puzzle, &names)?.with_largest_first(self.is_largest_first);
        // Data is the answer itself, and has no block to look for.
        let checker = checker.with_answer_only(self.is_answer_only && response.is_prose);
        checker.judge_answer(&response.text).map_err(|unjudged| diagnosis::refusal(unjudged, Lang::En))
    }

    fn puzzle(&self, row: &Row) -> Result<(Puzzle, Names), Refusal> {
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
            _ => Ok((puzzle, names)),
        }
    }
}
