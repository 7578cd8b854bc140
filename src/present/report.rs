//! A check's report as JSON, for `check --json` and `grade`.

use serde::Serialize;

use crate::{Count, DiskSource, Report};

#[derive(Serialize)]
pub struct JsonReport<'a> {
    verdict: &'static str,
    legal_moves: u64,
    optimal_moves: Option<u64>,
    shortest: Option<String>,
    proof: Option<&'static str>,
    distance_left: Option<String>,
    cost: Option<String>,
    least_cost: Option<String>,
    error: Option<Error<'a>>,
    position: Vec<Vec<u32>>,
    notes: Vec<&'static str>,
    reading: Reading<'a>,
    score: f64,
    goal_reached_at: Option<u64>,
    causes: Vec<&'static str>,
}

#[derive(Serialize)]
struct Error<'a> {
    r#move: u64,
    line: u64,
    text: &'a str,
    kind: &'static str,
}

#[derive(Serialize)]
struct Reading<'a> {
    pegs: &'a [String],
    disk: Option<String>,
    skipped_lines: u64,
}

impl<'a> JsonReport<'a> {
    pub fn new(report: &'a Report) -> Self {
        let digits = |count: Option<&Count>| count.map(Count::to_string);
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
            proof: report.proof.map(crate::Proof::code),
            distance_left: digits(report.distance_left.as_ref()),
            cost: digits(report.cost.as_ref()),
            least_cost: digits(shortest.and_then(|shortest| shortest.cost.as_ref())),
            error: (report.fault.as_ref()).map(|fault| Error {
                r#move: report.legal_moves + 1,
                line: fault.line,
                text: &fault.text,
                kind: fault.code(),
            }),
            position: report.position.stacks(),
            notes: report.notes.iter().map(|note| note.code()).collect(),
            reading: Reading { pegs: &report.reading.pegs, disk, skipped_lines: report.reading.skipped_lines },
            score: report.score(),
            goal_reached_at: report.goal_reached_at,
            causes: report.causes().collect(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report is plain data")
    }
}
