//! Students' programs as `mark` shows them: a line, an object or a row for each, and the whole story of one.

use itertools::Itertools;

use super::outputs::{as_text, tally};
use super::{Assignment, HandedIn, Marked, Status, comment};
use crate::eval::Language;
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::notation::Names;
use crate::words::document::{Align, Block, Document, Table};
use crate::words::{Lang, Text, Tone, printable};

/// One file that was handed in.
pub struct Homework {
    pub file: String,
    pub language: Option<Language>,
    /// Or why it was not even tried.
    pub marked: Result<Marked, String>,
    pub is_run_by_system: bool,
}

/// What is kept of it for the class's table.
pub struct Row {
    file: String,
    pub status: Status,
    score: Option<f64>,
    pub(crate) comment: Text,
    /// The kinds of its mistakes.
    pub(crate) mistakes: Vec<String>,
}

impl Homework {
    /// Marked by the built-in evaluator.
    pub fn new(HandedIn { file, text }: &HandedIn, assignment: &Assignment, say: Lang) -> Self {
        let language = Language::of(file, text.as_deref().unwrap_or_default());
        let marked = text.as_ref().map_err(String::clone).and_then(|text| {
            let language = language_of(file, text, say)?;
            admit_source(text, say).map(|()| Marked::new(text, language, assignment))
        });
        Self { file: file.clone(), language, marked, is_run_by_system: false }
    }

    pub fn status(&self) -> Status {
        self.marked.as_ref().map_or(Status::NotRun, Marked::status)
    }

    pub(super) fn score(&self) -> Option<f64> {
        self.marked.as_ref().ok()?.score()
    }

    /// One line for the student.
    pub fn comment(&self, assignment: &Assignment, say: Lang) -> Text {
        let comment = match &self.marked {
            Ok(marked) => comment::comment(marked, assignment, say),
            Err(why) => why.as_str().into(),
        };
        Text { words: printable(&comment.words.lines().join(" ")), ..comment }
    }

    pub fn row(&self, assignment: &Assignment, say: Lang) -> Row {
        let wrong = self.marked.iter().filter(|marked| marked.status() == Status::Wrong);
        let mistakes = wrong.flat_map(|marked| comment::mistakes(marked, say)).unique().collect();
        Row {
            file: self.file.clone(),
            status: self.status(),
            score: self.score(),
            comment: self.comment(assignment, say),
            mistakes,
        }
    }
}

pub(crate) fn language_of(file: &str, text: &str, say: Lang) -> Result<Language, String> {
    Language::of(file, text).filter(|_| !text.contains('\0')).ok_or_else(|| say.is_no_program())
}

/// Refuses a text that is not worth parsing.
pub(crate) fn admit_source(text: &str, say: Lang) -> Result<(), String> {
    match text.len() {
        length if length > MOST_SOURCE_BYTES => Err(say.program_too_long(MOST_SOURCE_BYTES >> 10)),
        _ if text.trim().is_empty() => Err(say.is_empty_program()),
        _ => Ok(()),
    }
}

pub(crate) fn status_name(status: Status, say: Lang) -> String {
    match status {
        Status::Right => say.program_right(),
        Status::Wrong => say.program_wrong(),
        Status::NotRun => say.program_not_run(),
    }
}

pub(super) fn toned(status: Status, words: String) -> Text {
    Text::toned(if status == Status::Right { Tone::Good } else { Tone::Bad }, words)
}

pub(super) fn percent(score: f64) -> String {
    format!("{:.0}", 100.0 * score)
}

pub fn heading(say: Lang) -> [String; 4] {
    [say.column_file(), say.column_score(), say.column_status(), say.column_comment()]
}

impl Row {
    /// The cells under [`heading`]. A comment begins with our own words, so it is no formula.
    pub fn cells(&self, say: Lang) -> [String; 4] {
        [
            as_text(&self.file),
            self.score.map(percent).unwrap_or_default(),
            status_name(self.status, say),
            self.comment.to_string(),
        ]
    }
}

pub fn describe(class: &[Row], names: &Names, say: Lang) -> Document<'static> {
    let cells = |row: &Row| {
        let score = row.score.map_or("-".into(), percent);
        [
            printable(&row.file).into(),
            score.into(),
            toned(row.status, status_name(row.status, say)),
            row.comment.to_string().into(),
        ]
    };
    let rows = [heading(say).map(|column| Text::toned(Tone::Faint, column))].into_iter().chain(class.iter().map(cells));
    let results = class.iter().map(|row| (row.status as u8, status_name(row.status, say)));
    let table = Block::Table(Table::new([Align::Left, Align::Right, Align::Left, Align::Left], rows));
    let lines = tally(results, class.iter().flat_map(|row| &row.mistakes), say).map(|line| Block::Line(line.into()));
    Document { names: names.clone(), blocks: [table].into_iter().chain(lines).collect() }
}
