//! A check's report as JSON, for `check --json` and `grade`.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::check::{FoundList, Report};
use crate::count::Count;
use crate::read::DiskSource;

#[derive(Serialize)]
pub struct JsonReport<'a> {
    pub verdict: &'static str,
    pub legal_moves: u64,
    pub optimal_moves: Option<u64>,
    pub shortest: Option<String>,
    pub proof: Option<&'static str>,
    pub distance_left: Option<String>,
    pub cost: Option<String>,
    pub least_cost: Option<String>,
    pub error: Option<JsonError<'a>>,
    pub position: Vec<Vec<u32>>,
    pub notes: Vec<&'static str>,
    pub reading: JsonReading<'a>,
    pub score: f64,
    pub goal_reached_at: Option<u64>,
    pub causes: Vec<&'static str>,
    pub wrong_state_at: Option<u64>,
    pub stop_reason: Option<&'a str>,
    pub output_tokens: Option<u64>,
    pub refused: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lists: Option<Vec<JsonList>>,
}

#[derive(Serialize)]
pub struct JsonList {
    pub offset: usize,
    pub lines: [u64; 2],
    pub in_thinking: bool,
    pub verdict: &'static str,
    pub legal_moves: u64,
}

#[derive(Serialize)]
pub struct JsonError<'a> {
    pub r#move: u64,
    pub line: u64,
    pub text: &'a str,
    pub kind: &'static str,
}

#[derive(Serialize)]
pub struct JsonReading<'a> {
    pub pegs: &'a [String],
    pub disk: Option<String>,
    pub skipped_lines: u64,
    pub lines: Option<[u64; 2]>,
}

impl<'a> JsonReport<'a> {
    pub fn new(report: &'a Report) -> Self {
        let digits = |count: Option<&Count>| count.map(Count::to_string);
        let ends = |lines: &RangeInclusive<u64>| [*lines.start(), *lines.end()];
        let list = |&FoundList { offset, ref lines, is_in_thinking, verdict, legal_moves }: &FoundList| JsonList {
            offset,
            lines: ends(lines),
            in_thinking: is_in_thinking,
            verdict: verdict.code(),
            legal_moves,
        };
        let shortest = report.shortest.as_ref();
        let disk = report.reading.disk.map(|source| match source {
            DiskSource::Unlabelled(place) => format!("number {place}"),
            DiskSource::Labelled => "labelled".into(),
        });
        Self {
            verdict: report.verdict.code(),
            legal_moves: report.legal_moves,
            optimal_moves: report.optimal_moves,
            shortest: digits(shortest.map(|shortest| &shortest.moves)),
            proof: report.proof.map(crate::solution::Proof::code),
            distance_left: digits(report.distance_left.as_ref()),
            cost: digits(report.cost.as_ref()),
            least_cost: digits(shortest.and_then(|shortest| shortest.cost.as_ref())),
            error: (report.fault.as_ref()).map(|fault| JsonError {
                r#move: report.legal_moves + 1,
                line: fault.line,
                text: &fault.text,
                kind: fault.code(),
            }),
            position: report.position.stacks(),
            notes: report.notes.iter().map(|note| note.code()).collect(),
            reading: JsonReading {
                pegs: &report.reading.pegs,
                disk,
                skipped_lines: report.reading.skipped_lines,
                lines: report.reading.lines.as_ref().map(ends),
            },
            score: report.score(),
            goal_reached_at: report.goal_reached_at,
            causes: report.causes().collect(),
            wrong_state_at: report.wrong_state_at,
            stop_reason: report.stop_reason.as_deref(),
            output_tokens: report.output_tokens,
            refused: report.refused_turns,
            lists: report.lists.as_ref().map(|lists| lists.iter().map(list).collect()),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report is plain data")
    }
}
