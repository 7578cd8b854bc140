//! The whole story of one program: what it printed, the wrong move and where it came from, and the fix.

use itertools::Itertools;
use similar::{ChangeTag, group_diff_ops};

use super::submission::{percent, toned};
use super::{Assignment, Grade, Homework, Marked, Run, Size, Status, comment, status_name};
use crate::check::{Report, Verdict};
use crate::eval::likeness::differences;
use crate::eval::{Call, Cause};
use crate::teach::diagnosis;
use crate::words::document::{Block, Document};
use crate::words::{Lang, printable};

const MOST_SHOWN_LINES: usize = 16;
const MOST_SHOWN_COLUMNS: usize = 200;

pub fn story(homework: &Homework, assignment: &Assignment, say: Lang) -> Document<'static> {
    let status = homework.status();
    let mut title = format!("{}{}{}", printable(&homework.file), say.homework_colon(), status_name(status, say));
    title.extend(homework.score().map(|score| say.with_score(percent(score))));
    let mut document = Document { names: assignment.names.clone(), blocks: vec![Block::Title(toned(status, title))] };
    let Some(marked) = homework.marked.as_ref().ok().filter(|_| status == Status::Wrong) else {
        document.blocks.push(Block::Line(homework.comment(assignment, say)));
        return document;
    };
    let (source, blocks) = (marked.subject.as_written(), &mut document.blocks);
    blocks.extend(comment::pasting_note(&marked.debris, say).map(|note| Block::Line(note.into())));
    if let Size::Fixed { disks, line, .. } = marked.subject.size {
        blocks.push(Block::Line(say.size_was_replaced(disks, line).into()));
    }
    if let Some(run) = marked.telling_run().filter(|run| !run.execution.output.trim().is_empty()) {
        blocks.push(Block::Paragraph(say.it_prints(say.disks(run.disks.into())).into()));
        blocks.push(Block::Code(shortened(run.execution.output.lines().map(String::from).collect())));
        if let Ok(report) = &run.report
            && run.grade != Grade::Open
            && shows_mistake(run, report)
        {
            // The fix names the true cause, so those that the output only suggests are left out.
            let report = Report {
                explanations: if marked.fix.is_some() { Vec::new() } else { report.explanations.clone() },
                ..report.clone()
            };
            let diagnosis = diagnosis::describe(&report, assignment.tower(run.disks), &assignment.names, false, say);
            document.names = diagnosis.names;
            blocks.extend(diagnosis.blocks);
        }
        if let Some(origin) = marked.origin(run, assignment).filter(|_| !homework.is_run_by_system) {
            blocks.push(Block::Paragraph(say.move_was_printed_by(origin.line).into()));
            blocks.push(Block::Code(quoted_line(&source, origin.line)));
            if !origin.calls.is_empty() {
                blocks.push(Block::Paragraph(say.in_these_calls().into()));
                blocks.push(Block::Code(shortened(
                    origin.calls.iter().map(|call| say.called_from(described(call), call.line)).collect(),
                )));
            }
        }
    }
    if let Some(ending) =
        marked.ending().filter(|ending| matches!(ending.cause, Cause::Mistake(_) | Cause::Exceeded(_)))
    {
        blocks.push(Block::Paragraph(printable(&comment::symptom(marked, say).words).into()));
        blocks.extend((ending.line > 0).then(|| Block::Code(quoted_line(&source, ending.line))));
    }
    blocks.extend(fix(marked, &source, assignment, say).filter(|_| !homework.is_run_by_system));
    document
}

/// The output of a program that was cut short is unfinished through no fault of its own.
fn shows_mistake(run: &Run, report: &Report) -> bool {
    run.execution.ending.cause == Cause::Finished || report.verdict == Verdict::Illegal
}

fn shortened(lines: Vec<String>) -> String {
    let cut = |line: &String| match line.char_indices().nth(MOST_SHOWN_COLUMNS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    };
    lines.iter().take(MOST_SHOWN_LINES).map(cut).chain((lines.len() > MOST_SHOWN_LINES).then(|| "…".into())).join("\n")
}

fn quoted_line(source: &str, line: u32) -> String {
    shortened(source.lines().skip((line as usize).saturating_sub(1)).take(1).map(|text| text.trim().into()).collect())
}

/// With the names of its parameters.
pub(crate) fn described(call: &Call) -> String {
    format!("{}({})", call.function, call.arguments.iter().map(|(name, value)| format!("{name}={value}")).join(", "))
}

fn fix(marked: &Marked, source: &str, assignment: &Assignment, say: Lang) -> impl Iterator<Item = Block<'static>> {
    let Some(fix) = &marked.fix else { return vec![Block::Paragraph(say.no_fix_found().into())].into_iter() };
    let lines = changed_lines(source, &fix.source).into_iter().map(|(sign, number, text)| {
        format!("{sign} {:>3} | {text}", number.map(|number| number.to_string()).unwrap_or_default())
    });
    let mut blocks = vec![Block::Heading(say.heading_fix())];
    blocks.extend(fix.edits.iter().map(|edit| Block::Paragraph(printable(&comment::explained(edit, say)).into())));
    blocks.push(Block::Code(lines.collect_vec().join("\n")));
    blocks.push(Block::Paragraph(
        say.fix_was_run(comment::sizes(*assignment.sizes.start(), assignment.sizes.end() + 1, say)).into(),
    ));
    blocks.into_iter()
}

/// What differs, with a line around it: the sign of each line, its number in the old text, and its text.
pub(crate) fn changed_lines(old: &str, new: &str) -> Vec<(char, Option<usize>, String)> {
    let (old, new) = (old.lines().collect_vec(), new.lines().collect_vec());
    let ops = group_diff_ops(differences(&old, &new), 1).into_iter().flatten();
    let changes = ops.flat_map(|op| op.iter_changes(&old, &new).collect_vec());
    let lines = changes.map(|change| {
        let sign = match change.tag() {
            ChangeTag::Equal => ' ',
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
        };
        (sign, change.old_index().map(|index| index + 1), printable(&change.value().trim_end().replace('\t', "    ")))
    });
    lines.collect()
}
