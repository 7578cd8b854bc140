//! A class: its files, its students, the mark of each, and the table with what the teacher has set by hand.

use std::io::Cursor;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::check::{Checked, MOST_BYTES};
use super::topic::Topic;
use super::{Result, assignment};
use crate::homework::class::{
    self, ByHand, Column, HandedIn, Roster, Row, Student, Table, is_generated, is_zip, spreadsheet,
};
use crate::homework::comment::Teller;
use crate::homework::{Assignment, Homework};
use crate::words::Lang;

/// A file as text, or why it has none. The path of a folder ends with `/`.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Member {
    Read { file: String, text: String },
    Unread { file: String, why: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Enrolled {
    student: Student,
    /// The name of the file for the feedback.
    page: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Graded {
    row: Row,
    /// In the order of the student's programs, and the place of the one that counts.
    programs: Vec<Checked>,
    best: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Class {
    columns: Vec<(Column, String)>,
    /// Each with its cells.
    rows: Vec<(Row, Vec<String>)>,
    tally: Vec<String>,
    /// CSV for a spreadsheet.
    sheet: String,
}

/// The file itself, or the files of a zip.
pub(super) fn members(file: String, bytes: &[u8], say: Lang) -> Vec<Member> {
    let own = file
        .split('/')
        .enumerate()
        .take_while(|&(depth, part)| depth == 0 || !is_generated(part))
        .map(|(_, part)| part)
        .join("/");
    let found = match () {
        () if own != file => vec![HandedIn::folder(&own)],
        () if is_zip(&file) => HandedIn::unzip(file, Cursor::new(bytes), MOST_BYTES, say),
        () => vec![HandedIn::read(file, bytes, MOST_BYTES, say)],
    };
    let member = |HandedIn { file, text }| match text {
        Ok(text) if text.contains('\0') => Member::Unread { file, why: say.is_no_program() },
        Ok(text) => Member::Read { file, text },
        Err(why) => Member::Unread { file, why },
    };
    found.into_iter().map(member).collect()
}

/// The first part of each path is what the teacher chose or dropped.
pub(super) fn students(members: Vec<Member>, say: Lang) -> Vec<Enrolled> {
    let files = members.into_iter().map(|member| match member {
        Member::Read { file, text } => HandedIn { file, text: Ok(text) },
        Member::Unread { file, why } => HandedIn { file, text: Err(why) },
    });
    let given = files.into_group_map_by(|own| own.file.split('/').next().unwrap_or_default().to_owned());
    let students = class::students(given.into_iter().collect(), say);
    class::feedback_names(&students)
        .into_iter()
        .zip(students)
        .map(|(page, student)| Enrolled { student, page })
        .collect()
}

fn assignment(topic: &Topic) -> Result<Assignment> {
    Assignment::new(&assignment::demands(topic)?, topic.say)
}

pub(super) fn demanded(topic: &Topic) -> Result<String> {
    Ok(topic.say.demands(&assignment(topic)?))
}

pub(super) fn grade(topic: &Topic, student: &Student) -> Result<Graded> {
    let (assignment, say) = (&assignment(topic)?, topic.say);
    let teller = Teller { assignment, say, gives_fix: true };
    let programs = student.programs.iter().map(|source| Homework::new(source.clone(), assignment, say)).collect_vec();
    let checked = programs.iter().map(|homework| Checked::of_program(homework, teller)).collect();
    Ok(Graded { row: Row::new(student, &programs, teller), programs: checked, best: class::best(&programs) })
}

/// For the student's program at the place `best`, unless a `list` of moves was handed in.
pub(super) fn feedback(
    topic: &Topic,
    student: &Student,
    best: usize,
    list: Option<Row>,
    by_hand: &ByHand,
    gives_fix: bool,
) -> Result<String> {
    let (assignment, say) = (&assignment(topic)?, topic.say);
    let source = match list {
        Some(Row { file, result, comment, .. }) => {
            return Ok(class::feedback_on_list(student, &[file, result, comment], by_hand, say));
        }
        None => student.programs.get(best).ok_or_else(|| say.handed_in_nothing())?,
    };
    Ok(class::feedback(
        student,
        &Homework::new(source.clone(), assignment, say),
        by_hand,
        Teller { assignment, say, gives_fix },
    ))
}

impl Class {
    pub(super) fn new(rows: Vec<(Row, ByHand)>, roster: Option<String>, say: Lang) -> Result<Self> {
        use Column::{Comment, File, Id, LegalMoves, Result, Score, Student};
        let rows = rows.into_iter().map(|(row, by_hand)| row.amended(&by_hand, say)).collect_vec();
        let table = Table { rows: &rows, say };
        let (mut tally, mut sheet) = (table.tally(), table.sheet());
        match roster.map(|text| Roster::new(&HandedIn { file: String::new(), text: Ok(text) }, say)) {
            Some(Ok(roster)) => match roster.sheet(&rows, say) {
                Ok(matched) => {
                    sheet = matched;
                    tally.extend(roster.differences(&rows, say));
                }
                Err(why) => tally.push(why),
            },
            Some(Err(why)) => tally.push(why),
            None => {}
        }
        let columns = table.columns(&[Student, Id, Score, Result, LegalMoves, Comment, File]);
        Ok(Self {
            columns: columns.iter().map(|&column| (column, table.heading(column))).collect(),
            rows: rows
                .iter()
                .map(|row| (row.clone(), columns.iter().map(|&column| row.cell(column)).collect()))
                .collect(),
            tally,
            sheet: String::from_utf8_lossy(&spreadsheet(&sheet).map_err(|error| error.to_string())?).into(),
        })
    }
}
