//! What programs printed, as rows of a class's table and as lines of JSON.

use itertools::Itertools;
use serde::Serialize;

use super::row::{Row, Standing};
use crate::check::{Note, Report};
use crate::teach::causes;
use crate::words::Lang;
use crate::words::json_report::JsonReport;

impl Row {
    pub fn of_output(file: &str, report: &Report, passes: bool, say: Lang) -> Self {
        let weighty = [Note::Unsure, Note::Crashed, Note::CountMismatch].into_iter();
        let noted =
            weighty.filter(|note| report.notes.contains(note)).map(|note| say.note_name(note)).join(&say.comma());
        let blamed = report.explanations.iter().map(|explanation| causes::blamed(explanation, say)).join(&say.either());
        let other_size = causes::other_size(report).map(|disks| say.mark_other_size(disks));
        let mistake = other_size.into_iter().chain([blamed, noted]).find(|words| !words.is_empty());
        Self {
            file: file.into(),
            standing: if passes { Standing::Good } else { Standing::Bad },
            result: say.mark_name(Some(report.verdict)),
            legal_moves: Some(if report.legal_moves > 0 { report.legal_moves.to_string() } else { String::new() }),
            comment: mistake.clone().unwrap_or_default(),
            mistakes: Vec::from_iter(mistake),
            ..Self::default()
        }
    }

    pub fn of_unjudged_output(file: &str, why: &str, say: Lang) -> Self {
        Self {
            file: file.into(),
            result: say.mark_name(None),
            legal_moves: Some(String::new()),
            comment: why.lines().join(" "),
            ..Self::default()
        }
    }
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
