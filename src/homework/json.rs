//! A marked program as a line of JSON.

use serde::Serialize;
use similar::DiffTag;

use super::{Assignment, Homework, Marked, Run, Status};
use crate::eval::likeness::differences;
use crate::words::Lang;
use crate::words::json_report::JsonReport;

const MOST_OUTPUT_BYTES: usize = 64 << 10;

#[derive(Serialize)]
pub struct JsonHomework<'a> {
    file: &'a str,
    language: Option<&'static str>,
    status: &'static str,
    ran_with: Option<&'static str>,
    score: Option<f64>,
    runs: Vec<JsonRun<'a>>,
    fix: Option<JsonFix<'a>>,
    comment: String,
}

#[derive(Serialize)]
struct JsonRun<'a> {
    disks: u32,
    output: &'a str,
    report: Option<JsonReport<'a>>,
}

#[derive(Serialize)]
struct JsonFix<'a> {
    lines: Vec<usize>,
    source: &'a str,
}

impl<'a> JsonHomework<'a> {
    pub fn new(homework: &'a Homework, assignment: &Assignment, say: Lang) -> Self {
        let marked = homework.marked.as_ref().ok().filter(|marked| marked.status() != Status::NotRun);
        let run = |run: &'a Run| {
            let output = &run.execution.output;
            JsonRun {
                disks: run.disks,
                output: &output[..output.floor_char_boundary(MOST_OUTPUT_BYTES)],
                report: run.report.as_ref().ok().map(JsonReport::new),
            }
        };
        Self {
            file: &homework.file,
            language: homework.language.map(|language| language.code()),
            status: match homework.status() {
                Status::Right => "right",
                Status::Wrong => "wrong",
                Status::NotRun => "not-run",
            },
            ran_with: marked.map(|_| if homework.is_run_by_system { "system" } else { "built-in" }),
            score: homework.score(),
            runs: marked
                .into_iter()
                .flat_map(Marked::runs)
                .filter(|run| !run.execution.is_undefined)
                .map(run)
                .collect(),
            fix: marked.and_then(fix),
            comment: homework.comment(assignment, say).to_string(),
        }
    }
}

/// The lines are those of the student's text. New ones count for the line before which they go.
fn fix(marked: &Marked) -> Option<JsonFix<'_>> {
    let (old, source) = (marked.subject.as_written(), marked.fix.as_ref()?.source.as_str());
    let diff = differences(&Vec::from_iter(old.lines()), &Vec::from_iter(source.lines()));
    let changed = diff.iter().filter(|op| op.tag() != DiffTag::Equal).map(|op| op.old_range());
    let mut lines: Vec<_> = changed.flat_map(|lines| lines.start + 1..=lines.end.max(lines.start + 1)).collect();
    lines.dedup();
    Some(JsonFix { lines, source })
}
