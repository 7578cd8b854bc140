//! The whole story of one program: what it printed, the wrong move and where it came from, why, and the fix.

use itertools::Itertools;
use similar::{ChangeTag, group_diff_ops};

use super::comment::Teller;
use super::grade::{Grade, Run};
use super::judgement::{Judgement, Status};
use super::marking::Marked;
use super::playback::Playback;
use super::subject::{Driver, Subject};
use super::submission::Homework;
use super::trust::Body;
use crate::eval::likeness::differences;
use crate::eval::{Call, Cause};
use crate::teach::diagnosis;
use crate::words::document::{Block, Document, Figure};
use crate::words::{Text, Tone, printable};

const MOST_SHOWN_LINES: usize = 16;
const MOST_SHOWN_COLUMNS: usize = 200;

type Blocks = Vec<Block<'static>>;

pub(super) fn percent(score: f64) -> String {
    format!("{:.0}", 100.0 * score)
}

fn paragraph(words: &str) -> Block<'static> {
    Block::Paragraph(printable(words).into())
}

impl Teller<'_> {
    pub(crate) fn story(self, homework: &Homework) -> Document<'static> {
        let (say, status) = (self.say, homework.status());
        let mut title =
            format!("{}{}{}", printable(&homework.source.file), say.homework_colon(), say.status_name(status));
        title.extend(homework.score().map(|score| say.with_score(percent(score))));
        let title = Block::Title(Text::toned(if status == Status::Right { Tone::Good } else { Tone::Bad }, title));
        let mut document = Document { names: self.assignment.names.clone(), blocks: vec![title] };
        match &homework.marked {
            Ok(marked) if status == Status::Wrong => {
                let Judgement { subject, debris, .. } = &marked.judgement;
                let driven = match &subject.driver {
                    Driver::Resized { disks, line, .. } => Some(say.size_was_replaced(disks, subject.locate(*line).1)),
                    _ => marked
                        .judgement
                        .telling_run()
                        .and_then(|run| subject.call(run.disks))
                        .map(|call| say.was_called_as(call)),
                };
                document.blocks.extend(
                    say.pasting_note(debris).into_iter().chain(driven).map(|note| Block::Line(printable(&note).into())),
                );
                self.tell_run(&marked.judgement, &mut document);
                document.blocks.extend(self.why(marked).into_iter().chain(self.fix(marked)));
            }
            marked => {
                document.blocks.push(Block::Line(homework.comment(self)));
                document.blocks.extend(
                    marked.iter().filter_map(|marked| marked.judgement.telling_run()).flat_map(|run| self.output(run)),
                );
            }
        }
        document
    }

    fn output(self, Run { disks, execution, .. }: &Run) -> Blocks {
        let lines = Block::Code(shortened(execution.output.lines().map(String::from)));
        let blocks = [paragraph(&self.say.it_prints(self.say.disks((*disks).into()))), lines];
        blocks.into_iter().filter(|_| !execution.output.trim().is_empty()).collect()
    }

    /// The witness. What the output only suggests of a cause is left out, since the source is at hand.
    fn tell_run(self, judgement: &Judgement, Document { names, blocks }: &mut Document) {
        let (say, subject) = (self.say, &judgement.subject);
        let Some((run, manner)) = judgement.telling_run().zip(judgement.manner()) else { return };
        blocks.extend(self.output(run));
        let is_read =
            |run: &&Run| run.grade == Grade::Wrong && !matches!(run.execution.ending.cause, Cause::Mistake(_));
        let Some((report, fault)) =
            Some(run).filter(is_read).and_then(Run::report).and_then(|report| Some((report, report.fault.as_ref()?)))
        else {
            return;
        };
        *names = diagnosis::names_as_written(report, manner.names());
        let remark = printable(&diagnosis::why(fault, names, false, say).words).into();
        blocks.push(Block::Title(Text::toned(Tone::Bad, diagnosis::headline(report, say))));
        blocks.push(Block::Quote { source: say.quoted_line(fault.line, printable(&fault.text)), remark });
        blocks.push(Block::Board(Figure { caption: say.board_before_fault(), position: report.position.clone() }));
        let playback = run
            .execution
            .journal
            .as_ref()
            .and_then(|_| Playback::new(subject, manner, run.disks, self.assignment).ok());
        let Some(playback) = playback.filter(|playback| playback.refusing().is_some()) else { return };
        let Some((deed, journal)) = playback.wrong_move.as_ref().zip(playback.run.execution.journal.as_ref()) else {
            return;
        };
        blocks.extend([
            paragraph(&say.move_was_printed_by(subject.locate(deed.line).1)),
            quoted_line(subject, deed.line),
        ]);
        let calls = journal.outwards(deed.call).map(|call| &journal.calls[call]).collect_vec();
        let called = |call: &&Call| {
            if subject.has_line(call.line) {
                say.called_from(described(call), subject.locate(call.line).1)
            } else {
                described(call)
            }
        };
        if !calls.is_empty() {
            blocks.extend([paragraph(&say.in_these_calls()), Block::Code(shortened(calls.iter().rev().map(called)))]);
        }
    }

    fn why(self, marked: &Marked) -> Blocks {
        let Marked { judgement, repair } = marked;
        let (subject, mut blocks) = (&judgement.subject, vec![Block::Heading(self.say.heading_why())]);
        let stop = judgement
            .ending()
            .filter(|ending| matches!(ending.cause, Cause::Mistake(_)) && subject.has_line(ending.line));
        let blame = judgement.blame.as_ref().filter(|_| stop.is_none());
        blocks.extend(blame.into_iter().flat_map(|body| self.trusted_steps(body, subject)));
        // What is seen comes before its cause, unless the wrong move has been shown.
        let is_told = |run: &&Run| {
            run.execution.ending.cause == Cause::Finished && run.report().is_some_and(|report| report.fault.is_some())
        };
        let has_cause = !repair.edits.is_empty()
            || (blame.is_some() && judgement.ending().is_some_and(|ending| ending.cause == Cause::Finished));
        let untold = judgement.telling_run().filter(|run| has_cause && judgement.neglect.is_none() && !is_told(run));
        blocks.splice(
            1..1,
            untold.map(|run| paragraph(&self.symptom_of(&run.execution.ending, Some(run), subject).words)),
        );
        blocks.extend(self.findings(marked).iter().map(|finding| paragraph(&finding.words)));
        let line = stop.map(|ending| ending.line).or(blame.and_then(|body| Some(body.slip?.1)));
        blocks
            .extend(line.filter(|_| repair.source.is_none() || !self.gives_fix).map(|line| quoted_line(subject, line)));
        blocks
    }

    /// What the body does right before the line that is blamed.
    fn trusted_steps(self, body: &Body, subject: &Subject) -> Blocks {
        let say = self.say;
        let step =
            |&(act, line): &(_, u32)| printable(&say.line_is_right(subject.locate(line).1, say.act(act, &body.names)));
        let blocks = [
            paragraph(&say.trust_the_calls(described(&body.call), say.jump(body.task, &body.names))),
            Block::Numbered(body.acts.iter().map(step).collect()),
        ];
        blocks.into_iter().filter(|_| !body.acts.is_empty()).collect()
    }

    fn fix(self, Marked { judgement, repair }: &Marked) -> Blocks {
        let say = self.say;
        let Some(mended) = repair.source.as_ref().filter(|_| self.gives_fix) else { return Vec::new() };
        let line = |(sign, number, text): (char, Option<usize>, String)| {
            let number = number.map(|number| judgement.subject.locate(number as u32).1);
            format!("{sign} {:>3} | {text}", number.iter().join(""))
        };
        let lines = changed_lines(&judgement.subject.as_written(), mended).into_iter().map(line).join("\n");
        vec![Block::Heading(say.heading_fix()), Block::Code(lines), paragraph(&self.assurance())]
    }

    /// How far a fix can be trusted.
    pub(crate) fn assurance(self) -> String {
        self.say.fix_was_run(self.say.sizes(*self.assignment.sizes.start(), *self.assignment.sizes.end()))
    }
}

fn shortened(mut lines: impl Iterator<Item = String>) -> String {
    let cut = |line: String| match line.char_indices().nth(MOST_SHOWN_COLUMNS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(&line),
    };
    let shown = lines.by_ref().take(MOST_SHOWN_LINES).map(cut).join("\n");
    if lines.next().is_some() { shown + "\n…" } else { shown }
}

fn quoted_line(subject: &Subject, line: u32) -> Block<'static> {
    Block::Code(shortened(
        subject.as_written().lines().skip((line as usize).saturating_sub(1)).take(1).map(|text| text.trim().into()),
    ))
}

/// With the names of its parameters.
pub(crate) fn described(call: &Call) -> String {
    format!("{}({})", call.function, call.arguments.iter().map(|(name, value)| format!("{name}={value}")).join(", "))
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
