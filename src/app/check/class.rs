//! Many files as a table, a tally and a sheet. If any is a program, they are those of `mark`.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::app::Result;
use crate::app::remarks::Mood;
use crate::check::Report;
use crate::homework::outputs::{self, as_text, rank, spreadsheet};
use crate::homework::{self, Assignment, Homework, Status, status_name};
use crate::words::Lang;

/// What the table needs of one file. The page keeps it, and sends it back with the others.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Row {
    file: String,
    kind: Kind,
    tone: Mood,
    result: String,
    /// The place of that in the tally.
    rank: u8,
    /// A program's score, or a list's legal moves.
    figure: String,
    mistakes: Vec<String>,
    comment: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Kind {
    Program,
    Output,
    /// A picture, a report, or whatever else comes with homework.
    Other,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Class {
    heading: Vec<String>,
    /// The first cell is the file.
    rows: Vec<Vec<String>>,
    has_programs: bool,
    tally: Vec<String>,
    /// CSV for a spreadsheet.
    sheet: String,
}

impl Row {
    pub(super) fn of_program(homework: &Homework, assignment: &Assignment, say: Lang) -> Self {
        let row = homework.row(assignment, say);
        let [_, figure, result, _] = row.cells(say);
        Self {
            file: homework.file.clone(),
            kind: Kind::Program,
            tone: if row.status == Status::Right { Mood::Good } else { Mood::Bad },
            result,
            rank: row.status as u8,
            figure,
            mistakes: row.mistakes,
            comment: row.comment.words,
        }
    }

    pub(super) fn of_output(file: &str, report: &Report, passes: bool, taken_disks: Option<u64>, say: Lang) -> Self {
        let notes = report.notes.iter().map(|&note| say.note_name(note));
        Self {
            file: file.into(),
            kind: if report.legal_moves == 0 { Kind::Other } else { Kind::Output },
            tone: if passes { Mood::Good } else { Mood::Bad },
            result: say.mark_name(Some(report.verdict)),
            rank: Status::NotRun as u8 + 1 + rank(Some(report.verdict)),
            figure: report.legal_moves.to_string(),
            mistakes: Vec::from_iter(outputs::mistake(report, say)),
            comment: taken_disks
                .map(|disks| say.taken_for(say.disks(disks)))
                .into_iter()
                .chain(notes)
                .join(&say.semicolon()),
        }
    }

    /// `stands` is whether the reason would hold for a program too.
    pub(super) fn not_judged(file: String, why: &str, stands: bool, say: Lang) -> Self {
        Self {
            file,
            kind: if stands { Kind::Output } else { Kind::Other },
            tone: Mood::Bad,
            result: say.mark_name(None),
            rank: rank(None),
            figure: String::new(),
            mistakes: Vec::new(),
            comment: why.lines().join(" "),
        }
    }

    fn among_programs(&self, say: Lang) -> Self {
        let not_run = Self { result: status_name(Status::NotRun, say), rank: Status::NotRun as u8, ..self.clone() };
        match self.kind {
            Kind::Program => self.clone(),
            Kind::Other => Self { figure: String::new(), comment: say.is_no_program(), ..not_run },
            Kind::Output if self.rank == rank(None) => not_run,
            Kind::Output => {
                let in_words = self.mistakes.iter().chain([&self.comment]).filter(|words| !words.is_empty());
                Self { figure: String::new(), comment: in_words.format(&say.semicolon()).to_string(), ..self.clone() }
            }
        }
    }
}

impl Class {
    pub(crate) fn new(rows: &[Row], say: Lang) -> Result<Self> {
        let has_programs = rows.iter().any(|row| row.kind == Kind::Program);
        let rows =
            rows.iter().map(|row| if has_programs { row.among_programs(say) } else { row.clone() }).collect_vec();
        let results = rows.iter().map(|row| (row.rank, row.result.clone()));
        let tally = outputs::tally(results, rows.iter().flat_map(|row| &row.mistakes), say).collect();
        let heading = match has_programs {
            true => homework::heading(say).into(),
            false => vec![
                say.column_file(),
                say.column_verdict(),
                say.column_legal_moves(),
                say.column_remark(),
                say.column_notes(),
            ],
        };
        let cells = |Row { file, result, figure, mistakes, comment, .. }| match has_programs {
            true => vec![file, figure, result, comment],
            false => vec![file, result, figure, mistakes.concat(), comment],
        };
        let rows = rows.into_iter().map(cells).collect_vec();
        let for_sheet = rows.iter().map(|cells| [&[as_text(&cells[0])], &cells[1..]].concat());
        let sheet = spreadsheet(heading.clone(), for_sheet).map_err(|error| error.to_string())?;
        Ok(Self { heading, rows, has_programs, tally, sheet: String::from_utf8_lossy(&sheet).into() })
    }
}
