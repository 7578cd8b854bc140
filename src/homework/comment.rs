//! What a student is told about their program.

use itertools::Itertools;

use super::anatomy::Neglect;
use super::assignment::{Assignment, Task};
use super::grade::{Doubt, Grade, Run, Shortfall};
use super::judgement::{Judgement, Status};
use super::marking::Marked;
use super::repair::Edit;
use super::subject::{Driver, Subject};
use super::trust::Body;
use crate::check::{CheckError, Note, Verdict};
use crate::eval::{Cause, Debris, Ending, Mistake};
use crate::puzzle::{Goal, Peg};
use crate::teach::diagnosis;
use crate::words::{Lang, Refusal, Text};

/// Longer code is not quoted within a sentence.
const MOST_QUOTED_BYTES: usize = 90;

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub assignment: &'a Assignment,
    pub say: Lang,
    /// If not, it says where and why, and no more.
    pub gives_fix: bool,
}

impl Teller<'_> {
    fn joined(self, sentences: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        sentences
            .into_iter()
            .map_into()
            .reduce(|first: Text, second| first.followed_by(second, self.say))
            .unwrap_or_default()
    }

    pub(crate) fn comment(self, marked: &Marked) -> Text {
        let pasting = self.say.pasting_note(&marked.judgement.debris).map(Text::from);
        self.joined(self.findings(marked).into_iter().chain(pasting))
    }

    /// Each mistake that is known, or else what is seen to go wrong.
    pub(crate) fn findings(self, marked: &Marked) -> Vec<Text> {
        let Marked { judgement, repair } = marked;
        let named = repair.edits.iter().map(|edit| self.edit(edit, &judgement.subject).into());
        match marked.status() {
            Status::Right => self.remarks(judgement).into_iter().map_into().collect(),
            _ if repair.edits.is_empty() => vec![self.symptom(judgement)],
            _ => {
                let rest = repair.rest.iter().filter(|rest| {
                    rest.status() == Status::Wrong
                        || rest.ending().is_some_and(|ending| ending.cause == Cause::Unparsed)
                });
                named.chain(rest.map(|rest| self.say.once_mended(self.symptom(rest).words).into())).collect()
            }
        }
    }

    /// What a right program does that nobody asked for.
    fn remarks(self, judgement: &Judgement) -> Vec<String> {
        let say = self.say;
        let (refused, taken): (Vec<_>, Vec<_>) = judgement.runs().iter().partition(|run| run.grade == Grade::Refused);
        let (first, last) = taken.iter().map(|run| run.disks).minmax().into_option().unwrap_or_default();
        let counts = judgement.manner().filter(|manner| manner.task == Task::Count);
        let remarks = [
            Some(say.right_at(say.sizes(first, last))),
            counts.map(|manner| say.gives_count_for(manner.pegs)),
            self.other_goal(judgement).map(|peg| say.tower_ends_on(peg)),
            judgement.subject.call(last).map(|call| say.was_called_as(call)),
            (!refused.is_empty())
                .then(|| say.declines(refused.iter().map(|run| say.disks(run.disks.into())).join(&say.comma()))),
            judgement.overflows_at.map(|disks| say.overflows_from(disks)),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// What the program calls the peg on which its tower ends, if that is not the usual one.
    pub(super) fn other_goal(self, judgement: &Judgement) -> Option<String> {
        let peg = judgement.goal().filter(|&peg| matches!(self.assignment.goal, Goal::Peg(usual) if usual != peg))?;
        Some(self.peg(peg, judgement.runs().last()?))
    }

    fn peg(self, peg: Peg, run: &Run) -> String {
        let names = &self.assignment.names;
        run.report()
            .map_or_else(|| names[peg].to_owned(), |report| diagnosis::names_as_written(report, names)[peg].to_owned())
    }

    pub(crate) fn on_line(self, subject: &Subject, line: u32, what: String) -> String {
        match subject.locate(line) {
            (Some(file), line) => self.say.on_line_of(file, line, what),
            (None, line) => self.say.on_line(line, what),
        }
    }

    /// The line of an edit, why it is needed, and the change itself.
    pub(crate) fn edit(self, edit: &Edit, subject: &Subject) -> String {
        let (say, old, new) = (self.say, edit.old.trim(), edit.new.trim());
        let blamed = edit.blame.as_ref().and_then(|body| say.blame(body));
        let why = self.on_line(subject, edit.line, blamed.unwrap_or_else(|| edit.why.in_lang(say).into()));
        let is_short = |code: &str| !code.is_empty() && code.len() <= MOST_QUOTED_BYTES && !code.contains(['\n', '`']);
        let change = match (is_short(old), is_short(new)) {
            (true, true) => Some(say.change_to(old, new)),
            (true, _) if new.is_empty() => Some(say.take_out(old)),
            (_, true) if old.is_empty() => Some(say.put_in(new)),
            _ => None,
        };
        change.filter(|_| self.gives_fix).into_iter().fold(why, |why, change| say.two_sentences(why, change))
    }

    pub(crate) fn blame(self, body: &Body, subject: &Subject) -> Option<String> {
        Some(self.on_line(subject, body.slip?.1, self.say.blame(body)?))
    }

    /// Why a program is not right, as far as that is known without a fix.
    pub(crate) fn symptom(self, judgement: &Judgement) -> Text {
        let (say, subject) = (self.say, &judgement.subject);
        let (line, what) = match &judgement.neglect {
            Some(Neglect::NeverCalled(name, line)) => (line, say.is_never_called(name)),
            Some(Neglect::CalledWithin(name, line)) => (line, say.is_called_within(name)),
            Some(Neglect::NotReached(name, line)) => (line, say.call_is_not_reached(name)),
            None => {
                let Some(ending) = judgement.ending() else { return Text::default() };
                let seen = self.symptom_of(ending, judgement.telling_run(), subject);
                let blame = judgement.blame.as_ref().and_then(|body| self.blame(body, subject));
                return match (blame, &ending.cause) {
                    (Some(blame), Cause::Finished | Cause::Waiting) => blame.into(),
                    (Some(blame), Cause::Exceeded(_) | Cause::Endless) => self.joined([seen, blame.into()]),
                    _ => seen,
                };
            }
        };
        self.on_line(subject, *line, what).into()
    }

    /// What is seen of one run, or of a program that cannot be built.
    pub(crate) fn symptom_of(self, ending: &Ending, run: Option<&Run>, subject: &Subject) -> Text {
        let (say, is_cut_off) = (self.say, run.is_some_and(|run| run.grade == Grade::Open(Doubt::Ending)));
        let on_line = |what: String| if ending.line == 0 { what } else { self.on_line(subject, ending.line, what) };
        let code = || {
            let source = subject.as_written();
            let code = source.lines().nth((ending.line as usize).saturating_sub(1)).unwrap_or_default().trim();
            code[..code.floor_char_boundary(MOST_QUOTED_BYTES)].to_owned()
        };
        let for_compiler = |what: String| Text::from(what).advising(&say.advise_compile());
        let what: Text = match (&ending.cause, run) {
            (Cause::Unsupported, _) if ending.line == 0 => return say.needs_missing_library().into(),
            (Cause::Unsupported, _) => return for_compiler(on_line(say.cannot_run(code()))),
            (Cause::Unparsed, _) => return for_compiler(on_line(say.cannot_parse(code()))),
            (_, Some(run)) if run.grade == Grade::Open(Doubt::Tables) => return say.tied_to_its_size().into(),
            (Cause::Waiting | Cause::Finished, _) if is_cut_off => return say.wants_more_input(),
            (Cause::Mistake(Mistake::NoMain), _) => return say.has_no_main().into(),
            (Cause::Mistake(Mistake::Reported(words)), _) => say.system_reports(words).into(),
            (Cause::Mistake(_), _) if is_cut_off => return for_compiler(on_line(say.may_overrun())),
            (Cause::Mistake(mistake), _) => on_line(say.mistake(mistake)).into(),
            (Cause::Exceeded(_), _) if is_cut_off => for_compiler(say.may_be_slow()),
            (Cause::Exceeded(resource), _) => say.exceeded(*resource).into(),
            (Cause::Endless, _) => say.never_ends_at(subject.locate(ending.line).1).into(),
            (_, Some(Run { grade: Grade::Half(Shortfall::Lacks(requirement)), .. })) => {
                return say.lacks(*requirement).into();
            }
            (_, Some(run)) => self.of_output(run, subject),
            (_, None) => Text::default(),
        };
        match run {
            Some(run) => Text { words: say.with_disks(say.disks(run.disks.into()), what.words), ..what },
            None => what,
        }
    }

    fn of_output(self, run: &Run, subject: &Subject) -> Text {
        let (say, fewest) = (self.say, run.fewest.unwrap_or_default());
        let printed_on = |line: Option<u32>| {
            line.filter(|_| !matches!(subject.driver, Driver::Called(_))).map(|line| subject.locate(line).1)
        };
        let false_total = |text: &str, line| match printed_on(line) {
            Some(line) => say.line_prints_false_total(line, text, fewest),
            None => say.gives_false_total(text, fewest),
        };
        Text::from(match (&run.grade, &run.report) {
            (Grade::Refused, _) => say.declines_all(),
            (Grade::Open(Doubt::SeveralTowers), _) => say.solves_several_towers(),
            (Grade::Open(Doubt::TwoReadings), _) => say.unsure(),
            (_, Some(Err(CheckError::NamesNeeded { ambiguity, names, are_complete }))) if run.grade != Grade::Wrong => {
                let error = CheckError::NamesNeeded {
                    ambiguity: *ambiguity,
                    names: names.clone(),
                    are_complete: *are_complete,
                };
                return Refusal::from(error).describe(say);
            }
            (Grade::Open(_), _) => say.output_is_unread(),
            (Grade::Half(Shortfall::Total(Some((text, line)))), _) => false_total(text, *line),
            (Grade::Half(Shortfall::Total(None)), _) => say.prints_wrong_count(fewest),
            (Grade::Half(Shortfall::StepNumbers), _) => say.cause_step_numbers(),
            (Grade::Half(Shortfall::Board), _) => {
                say.cause_wrong_state(run.report().and_then(|report| report.wrong_state_at).unwrap_or(0))
            }
            (Grade::Half(Shortfall::Goal(peg)), _) => say.misses_goal(self.peg(*peg, run)),
            (Grade::Half(Shortfall::Format(line)), _) => say.misses_format(line),
            (_, None) => run
                .answer
                .as_ref()
                .map_or_else(|| say.prints_no_count(), |answer| false_total(&answer.text, answer.line)),
            (_, Some(Ok(report))) => match &report.fault {
                Some(fault) => {
                    let names = diagnosis::names_as_written(report, &self.assignment.names);
                    say.two_sentences(diagnosis::headline(report, say), diagnosis::why(fault, &names, false, say).words)
                }
                None if report.verdict == Verdict::NoMoves => say.prints_no_list(),
                None if report.notes.contains(&Note::WrongPeg)
                    && let Some(peg) = run.goal() =>
                {
                    say.goal_varies(self.peg(peg, run))
                }
                None => diagnosis::headline(report, say),
            },
            (_, Some(Err(_))) => say.prints_no_list(),
        })
    }

    /// The kinds of its mistakes, for a tally.
    pub(super) fn kinds(self, Marked { judgement, repair }: &Marked) -> Vec<String> {
        let say = self.say;
        let kind = match (judgement.ending().map(|ending| &ending.cause), judgement.telling_run().map(|run| &run.grade))
        {
            _ if !repair.edits.is_empty() => {
                return repair.edits.iter().map(|edit| edit.kind.in_lang(say).into()).unique().collect();
            }
            _ if judgement.neglect.is_some() => say.kind_never_started(),
            (_, None) => say.kind_not_compiled(),
            (Some(Cause::Mistake(_)), _) => say.kind_crash(),
            (Some(Cause::Exceeded(_) | Cause::Endless), _) => say.kind_endless(),
            (_, Some(Grade::Half(Shortfall::Goal(_) | Shortfall::Format(_) | Shortfall::Lacks(_)))) => {
                say.kind_demand()
            }
            (_, Some(Grade::Half(_))) => say.kind_numbers(),
            _ if judgement.blame.is_some() => say.kind_recursion(),
            _ => say.kind_unknown(),
        };
        vec![kind]
    }

    /// What a teacher can do about a program that was not judged.
    pub(super) fn next_step(self, judgement: &Judgement) -> String {
        match (judgement.ending().map(|ending| &ending.cause), judgement.telling_run().map(|run| &run.grade)) {
            (Some(Cause::Waiting | Cause::Finished), Some(Grade::Open(Doubt::Ending))) => self.say.step_state_input(),
            (Some(Cause::Finished), Some(grade)) if *grade != Grade::Open(Doubt::Tables) => self.say.step_read_output(),
            _ => self.say.step_run_it(),
        }
    }
}

impl Lang {
    pub(crate) fn sizes(self, first: u32, last: u32) -> String {
        if first == last { self.disks(first.into()) } else { self.disks_from_to(first, last) }
    }

    pub(crate) fn pasting_note(self, debris: &[Debris]) -> Option<String> {
        let name = |debris: &Debris| match debris {
            Debris::NoBreakSpaces => self.debris_spaces(),
            Debris::Fences => self.debris_fences(),
            Debris::Bullets => self.debris_bullets(),
            Debris::LineNumbers => self.debris_numbers(),
        };
        (!debris.is_empty()).then(|| self.was_pasted(debris.iter().map(name).join(&self.comma())))
    }
}
