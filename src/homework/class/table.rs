//! The one table of a class: for the terminal, for the page and for a spreadsheet.

use std::cmp::Reverse;
use std::io;

use itertools::Itertools;
use serde::Serialize;

use super::row::{Row, Standing};
use crate::notation::Names;
use crate::words::document::{self, Align, Block, Document};
use crate::words::{Lang, Text, Tone, printable};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Column {
    File,
    Score,
    Result,
    LegalMoves,
    Comment,
    Student,
    Id,
    NextStep,
}

pub struct Table<'a> {
    pub rows: &'a [Row],
    pub say: Lang,
}

impl Table<'_> {
    fn has_programs(&self) -> bool {
        self.rows.iter().any(|row| row.legal_moves.is_none())
    }

    /// Those of these that some row fills. A class has its scores even if nobody got one.
    pub fn columns(&self, order: &[Column]) -> Vec<Column> {
        let is_filled = |column: &Column| match column {
            Column::Score => self.has_programs() || self.rows.iter().any(|row| !row.score.is_empty()),
            Column::LegalMoves => self.rows.iter().any(|row| row.legal_moves.is_some()),
            Column::Student | Column::Id => self.rows.iter().any(|row| !row.student.is_empty()),
            _ => true,
        };
        order.iter().copied().filter(is_filled).collect()
    }

    pub fn heading(&self, column: Column) -> String {
        let say = self.say;
        match column {
            Column::File => say.column_file(),
            Column::Score => say.column_score(),
            Column::Result if self.has_programs() => say.column_status(),
            Column::Result => say.column_verdict(),
            Column::LegalMoves => say.column_legal_moves(),
            Column::Comment if self.has_programs() => say.column_comment(),
            Column::Comment => say.column_remark(),
            Column::Student => say.column_student(),
            Column::Id => say.column_id(),
            Column::NextStep => say.column_next_step(),
        }
    }

    /// How many got each result, the commonest mistakes, and the goals that differ.
    pub fn tally(&self) -> Vec<String> {
        let (say, rows) = (self.say, self.rows.iter());
        let results = rows.clone().map(|row| (row.standing, &row.result)).counts().into_iter().sorted();
        let results = results.map(|((_, result), count)| say.so_many(result, count)).join(&say.comma());
        let commonest = |all: Vec<&String>| {
            let counted = all.into_iter().counts().into_iter().sorted_by_key(|&(what, count)| (Reverse(count), what));
            Some(counted.map(|(what, count)| say.so_many(printable(what), count)).join(&say.semicolon()))
                .filter(|words| !words.is_empty())
        };
        let lines = [
            Some(if self.has_programs() {
                say.student_tally(rows.len(), results)
            } else {
                say.class_tally(rows.len(), results)
            }),
            commonest(rows.clone().flat_map(|row| &row.mistakes).collect())
                .map(|mistakes| say.class_mistakes(mistakes)),
            commonest(rows.flat_map(|row| &row.other_goal).collect()).map(|goals| say.class_goals(goals)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// What needs the teacher's own eyes stands apart.
    pub fn describe(&self, names: &Names, demands: Option<String>) -> Document<'static> {
        use Column::{Comment, File, Id, LegalMoves, NextStep, Result, Score, Student};
        let has_ids = self.rows.iter().any(|row| row.id.is_some());
        let whose: &[Column] = if has_ids { &[Id, Student] } else { &[File] };
        let (open, settled): (Vec<_>, Vec<_>) = self.rows.iter().partition(|row| row.next_step.is_some());
        let mut blocks = Vec::from_iter(demands.map(|demands| Block::Line(demands.into())));
        blocks.extend(self.block(&[whose, &[Score, Result, LegalMoves, Comment]].concat(), &settled));
        if let Some(table) = self.block(&[whose, &[Score, NextStep, Comment]].concat(), &open) {
            blocks.extend([Block::Heading(self.say.heading_needs_eyes()), table]);
        }
        blocks.extend(self.tally().into_iter().map(|line| Block::Line(line.into())));
        Document { names: names.clone(), blocks }
    }

    fn block(&self, order: &[Column], rows: &[&Row]) -> Option<Block<'static>> {
        let columns = self.columns(order);
        let is_figure = |column: Column| matches!(column, Column::Score | Column::LegalMoves);
        let cell = |row: &Row, column: Column| match row.cell(column) {
            words if column == Column::Result => {
                Text::toned(if row.standing == Standing::Good { Tone::Good } else { Tone::Bad }, words)
            }
            words if words.is_empty() && is_figure(column) => "-".into(),
            words => words.into(),
        };
        let heading = columns.iter().map(|&column| Text::toned(Tone::Faint, self.heading(column))).collect();
        let cells = rows.iter().map(|row| columns.iter().map(|&column| cell(row, column)).collect());
        let aligns = columns.iter().map(|&column| if is_figure(column) { Align::Right } else { Align::Left }).collect();
        (!rows.is_empty())
            .then(|| Block::Table(document::Table { aligns, rows: [heading].into_iter().chain(cells).collect() }))
    }

    /// The heading, and the cells of each row.
    pub fn sheet(&self) -> Vec<Vec<String>> {
        use Column::{Comment, File, Id, LegalMoves, Result, Score, Student};
        let columns = self.columns(&[File, Score, Result, LegalMoves, Comment, Student, Id]);
        let cell = |row: &Row, column| if column == File { as_text(&row.file) } else { defused(row.cell(column)) };
        let cells = self.rows.iter().map(|row| columns.iter().map(|&column| cell(row, column)).collect());
        [columns.iter().map(|&column| self.heading(column)).collect()].into_iter().chain(cells).collect()
    }
}

impl Row {
    pub fn cell(&self, column: Column) -> String {
        printable(&match column {
            Column::File => self.file.clone(),
            Column::Score => self.score.clone(),
            Column::Result => self.result.clone(),
            Column::LegalMoves => self.legal_moves.clone().unwrap_or_default(),
            Column::Comment => [&*self.comment, &self.advice].concat(),
            Column::Student => self.student.clone(),
            Column::Id => self.id.clone().unwrap_or_default(),
            Column::NextStep => self.next_step.clone().unwrap_or_default(),
        })
    }
}

fn is_formula(cell: &str) -> bool {
    cell.starts_with(|first: char| "=+-@＝＋－＠".contains(first) || first.is_whitespace())
}

fn defused(cell: String) -> String {
    if is_formula(&cell) { format!("'{cell}") } else { cell }
}

/// The same path, in a form that a spreadsheet takes for neither a formula nor a number or date.
pub fn as_text(path: &str) -> String {
    let is_number = path.starts_with(|first: char| first.is_ascii_digit()) && !path.ends_with(char::is_alphabetic);
    printable(&if is_formula(path) || is_number { format!("./{path}") } else { path.into() })
}

/// Excel takes a CSV file for UTF-8 only if it has a byte-order mark.
pub fn spreadsheet(rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().flexible(true).terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}
