//! A marked program as a line of JSON.

use serde::Serialize;
use similar::DiffTag;

use super::class::Student;
use super::comment::Teller;
use super::grade::Run;
use super::judgement::Status;
use super::marking::Marked;
use super::submission::Homework;
use crate::eval::likeness::differences;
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
    task: Option<&'static str>,
    pegs: Option<usize>,
    goal: Option<&'a str>,
    files: &'a [String],
    student: &'a str,
    id: Option<&'a str>,
    counts: bool,
}

#[derive(Serialize)]
struct JsonRun<'a> {
    disks: u32,
    output: &'a str,
    report: Option<JsonReport<'a>>,
    call: Option<String>,
}

#[derive(Serialize)]
struct JsonFix<'a> {
    lines: Vec<usize>,
    source: &'a str,
}

impl<'a> JsonHomework<'a> {
    /// It `counts` if it gives the student's mark.
    pub fn new(homework: &'a Homework, student: &'a Student, counts: bool, teller: Teller<'a>) -> Self {
        let marked = homework.marked.as_ref().ok().filter(|marked| marked.status() != Status::NotRun);
        let judgement = marked.map(|marked| &marked.judgement);
        let manner = judgement.and_then(|judgement| judgement.manner());
        let run = |run: &'a Run| JsonRun {
            disks: run.disks,
            output: &run.execution.output[..run.execution.output.floor_char_boundary(MOST_OUTPUT_BYTES)],
            report: run.report().map(JsonReport::new),
            call: judgement.and_then(|judgement| judgement.subject.call(run.disks)),
        };
        let runs = judgement.into_iter().flat_map(|judgement| judgement.runs());
        Self {
            file: &homework.source.file,
            language: homework.language.map(|language| language.code()),
            status: match homework.status() {
                Status::Right => "right",
                Status::Wrong => "wrong",
                Status::NotRun => "not-run",
            },
            ran_with: marked.map(|_| if homework.is_run_by_system { "system" } else { "built-in" }),
            score: homework.score(),
            runs: runs.filter(|run| !run.execution.may_differ).map(run).collect(),
            fix: marked.filter(|_| teller.gives_fix).and_then(fix),
            comment: homework.comment(teller).to_string(),
            task: manner.map(|manner| manner.task.code()),
            pegs: manner.map(|manner| manner.pegs),
            goal: judgement.and_then(|judgement| judgement.goal()).map(|peg| &teller.assignment.names[peg]),
            files: &homework.source.files,
            student: &student.name,
            id: student.id.as_deref(),
            counts,
        }
    }
}

/// The lines are those of the student's text. New ones count for the line before which they go.
fn fix(marked: &Marked) -> Option<JsonFix<'_>> {
    let (old, source) = (marked.judgement.subject.as_written(), marked.repair.source.as_deref()?);
    let diff = differences(&Vec::from_iter(old.lines()), &Vec::from_iter(source.lines()));
    let changed = diff.iter().filter(|op| op.tag() != DiffTag::Equal).map(|op| op.old_range());
    let mut lines: Vec<_> = changed.flat_map(|lines| lines.start + 1..=lines.end.max(lines.start + 1)).collect();
    lines.dedup();
    Some(JsonFix { lines, source })
}
