//! Many files judged together: a line for each, and a tally.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use crate::check::{Note, Report, Verdict};
use crate::notation::Names;
use crate::teach::causes;
use crate::words::document::{Align, Block, Document, Table};
use crate::words::json_report::JsonReport;
use crate::words::{Lang, Text, Tone, printable};

/// What is kept of one file's report.
pub struct Mark {
    file: String,
    /// `None` if it could not be judged.
    verdict: Option<Verdict>,
    passes: bool,
    legal_moves: Option<u64>,
    causes: Vec<&'static str>,
    /// The mistakes in words, or why it could not be judged.
    remark: String,
}

impl Mark {
    pub fn new(file: &str, report: &Report, passes: bool, say: Lang) -> Self {
        let weighty = [Note::Unsure, Note::Crashed, Note::CountMismatch].into_iter();
        let noted =
            || weighty.filter(|note| report.notes.contains(note)).map(|note| say.note_name(note)).join(&say.comma());
        Self {
            file: file.into(),
            verdict: Some(report.verdict),
            passes,
            legal_moves: Some(report.legal_moves),
            causes: report.causes().collect(),
            remark: mistake(report, say).unwrap_or_else(noted),
        }
    }

    pub fn not_judged(file: &str, why: &str) -> Self {
        let remark = why.lines().join(" ");
        Self { file: file.into(), verdict: None, passes: false, legal_moves: None, causes: Vec::new(), remark }
    }

    /// The cells under [`SPREADSHEET_HEADING`].
    pub fn cells(&self) -> [String; 4] {
        let verdict = self.verdict.map_or("check_error", Verdict::code);
        [as_text(&self.file), verdict.into(), self.legal_moves.iter().join(""), self.causes.join(" ")]
    }
}

/// What is wrong with the program that printed a list, in a few words, if that is known.
pub(crate) fn mistake(report: &Report, say: Lang) -> Option<String> {
    let blamed = report.explanations.iter().map(|explanation| causes::blamed(explanation, say)).join(&say.either());
    causes::other_size(report).map(|disks| say.mark_other_size(disks)).or((!blamed.is_empty()).then_some(blamed))
}

pub const SPREADSHEET_HEADING: [&str; 4] = ["file", "verdict", "legal_moves", "causes"];

/// The same path, in a form that a spreadsheet takes for neither a formula nor a number or date.
pub(crate) fn as_text(path: &str) -> String {
    let is_formula = path.starts_with(|first: char| "=+-@＝＋－＠".contains(first) || first.is_whitespace());
    let is_number = path.starts_with(|first: char| first.is_ascii_digit()) && !path.ends_with(char::is_alphabetic);
    if is_formula || is_number { format!("./{path}") } else { path.into() }
}

/// One file as a line of JSON.
#[derive(Serialize)]
#[serde(untagged)]
pub enum JsonMark<'a> {
    Judged {
        file: &'a str,
        #[serde(flatten)]
        report: &'a JsonReport<'a>,
    },
    NotJudged {
        file: &'a str,
        check_error: &'a str,
    },
}

pub fn describe(marks: &[Mark], names: &Names, say: Lang) -> Document<'static> {
    let heading = [say.column_file(), say.column_verdict(), say.column_legal_moves(), say.column_remark()];
    let row = |mark: &Mark| {
        [
            printable(&mark.file).into(),
            Text::toned(if mark.passes { Tone::Good } else { Tone::Bad }, say.mark_name(mark.verdict)),
            mark.legal_moves.filter(|&moves| moves > 0).map_or_else(|| "-".into(), |moves| moves.to_string().into()),
            mark.remark.as_str().into(),
        ]
    };
    let rows = [heading.map(|column| Text::toned(Tone::Faint, column))].into_iter().chain(marks.iter().map(row));
    let mistakes = marks.iter().filter(|mark| mark.verdict.is_some() && !mark.remark.is_empty());
    let results = marks.iter().map(|mark| (rank(mark.verdict), say.mark_name(mark.verdict)));
    let table = Block::Table(Table::new([Align::Left, Align::Left, Align::Right, Align::Left], rows));
    let lines = tally(results, mistakes.map(|mark| &mark.remark), say).map(|line| Block::Line(line.into()));
    Document { names: names.clone(), blocks: [table].into_iter().chain(lines).collect() }
}

/// The place of a verdict in a tally. A file that could not be judged has none, and comes last.
pub(crate) fn rank(verdict: Option<Verdict>) -> u8 {
    verdict.map_or(u8::MAX, |verdict| verdict as u8)
}

/// A line on how many files got each result, in the order of their ranks, and one on the commonest mistakes.
pub(crate) fn tally<'a>(
    results: impl ExactSizeIterator<Item = (u8, String)>,
    mistakes: impl Iterator<Item = &'a String>,
    say: Lang,
) -> impl Iterator<Item = String> {
    let files = results.len();
    let results = results.counts().into_iter().sorted().map(|((_, result), files)| say.so_many(result, files));
    let commonest = mistakes.counts().into_iter().sorted_by_key(|&(mistake, files)| (Reverse(files), mistake));
    let mistakes = commonest.map(|(mistake, files)| say.so_many(mistake, files)).join(&say.semicolon());
    let mistakes = (!mistakes.is_empty()).then(|| say.class_mistakes(mistakes));
    [say.class_tally(files, results.format(&say.comma()))].into_iter().chain(mistakes)
}

/// Excel takes a CSV file for UTF-8 only if it has a byte-order mark.
#[cfg(feature = "student")]
pub fn spreadsheet<Row: IntoIterator<Item = String>>(
    heading: Row,
    rows: impl Iterator<Item = Row>,
) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    [heading].into_iter().chain(rows).try_for_each(|row| writer.write_record(row))?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}
