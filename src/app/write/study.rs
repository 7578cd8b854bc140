//! A student's own program, judged, and run at one size.

use super::{Exercise, MOST_DISKS};
use crate::app::remarks::Mood;
use crate::app::run::{TracedProgram, TrustedRun};
use crate::app::topic::{Topic, fingerprint};
use crate::app::{Result, assignment, learn};
use crate::check::Report;
use crate::eval::{Cause, Ending, Language};
use crate::homework::comment::Teller;
use crate::homework::story::described;
use crate::homework::{Assignment, Demands, Driver, Evaluator, Grade, Judgement, Marked, Playback, Run, Status};
use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::teach::diagnosis;
use crate::teach::source::Code;
use crate::words::{Lang, Text};

/// All on which a study depends.
pub(crate) struct Submission {
    pub(super) text: String,
    pub(crate) language: Language,
    pub(super) exercise: Exercise,
    demands: Demands,
    /// That at which it is run, unless it is left to the program.
    disks: Option<u32>,
    say: Lang,
}

pub(crate) struct Study {
    pub(super) assignment: Assignment,
    pub(super) disks: u32,
    /// Its fix is sought only if nothing else can tell whether it has a mistake.
    pub(super) marked: Marked,
    pub(super) traced: std::result::Result<TracedProgram, Ending>,
}

impl Submission {
    pub(crate) fn new(topic: &Topic) -> Result<Self> {
        let (link, text) = (topic.link, topic.link.verbatim("program"));
        let set = link.choice("language", Language::ALL.map(|language| (language.code(), language)))?;
        let language = match learn::code(topic)? {
            _ if !text.trim().is_empty() => Language::likeliest(text),
            Code::C => Language::C,
            Code::Java => Language::Java,
            Code::Python => Language::Python,
        };
        let exercise = Exercise::new(topic)?;
        let disks = link.number_or("size", exercise.main.disks.into())?;
        Exercise::admit_disks(disks, topic.say)?;
        let (demands, disks) =
            (assignment::demands(topic)?, link.get("size").or(link.get("start")).map(|_| disks as u32));
        Ok(Self { text: text.into(), language: set.unwrap_or(language), exercise, demands, disks, say: topic.say })
    }

    /// The same for two that have one study.
    pub(crate) fn identity(&self) -> String {
        fingerprint(&(&self.text, self.language, &self.demands, self.disks, self.exercise.main.disks))
    }

    pub(super) fn assignment(&self) -> Result<Assignment> {
        Assignment::new(&self.demands, self.say)
    }

    pub(crate) fn study(&self) -> Result<Study> {
        let assignment = self.assignment()?;
        let judgement = Judgement::new(&self.text, self.language, &assignment, &mut Evaluator::new(self.language));
        let disks = self.disks.unwrap_or(match judgement.subject.driver {
            Driver::Resized { disks: disks @ 1..=MOST_DISKS, .. } => disks,
            _ => self.exercise.main.disks,
        });
        let manner = judgement.examination.as_ref().map(|found| &found.manner).map_err(Ending::clone);
        let traced = manner
            .and_then(|manner| Playback::new(&judgement.subject, manner, disks, &assignment))
            .map(TracedProgram::new);
        let marked = match judgement.status() {
            Status::NotRun => Marked::mending(judgement, &assignment),
            _ => Marked { judgement, repair: Default::default() },
        };
        Ok(Study { assignment, disks, marked, traced })
    }
}

impl Study {
    pub(super) fn teller(&self, say: Lang) -> Teller<'_> {
        Teller { assignment: &self.assignment, say, gives_fix: false }
    }

    pub(super) fn playback(&self) -> Option<&Playback> {
        self.traced.as_ref().ok().map(|program| &program.playback)
    }

    pub(super) fn tower(&self) -> Puzzle {
        let manner = self.marked.judgement.manner();
        manner.map_or_else(
            || self.assignment.usual_tower(self.disks),
            |manner| manner.tower(self.disks, &self.assignment),
        )
    }

    /// What the program calls the pegs.
    pub(super) fn names(&self) -> Names {
        let (own, pegs) = (
            self.marked.judgement.manner().map_or(&self.assignment.names, |manner| manner.names()),
            self.tower().pegs(),
        );
        let names = self
            .playback()
            .and_then(|playback| playback.run.report())
            .map_or_else(|| own.clone(), |report| diagnosis::names_as_written(report, own));
        if names.iter().len() == pegs { names } else { Names::standard(pegs) }
    }

    /// The body that fails, at any size, or else that of the outermost call.
    pub(super) fn trusted(&self, say: Lang) -> Option<TrustedRun> {
        let Judgement { blame, subject, .. } = &self.marked.judgement;
        let here = self.playback()?.body.as_ref();
        let solves_all = self
            .marked
            .judgement
            .runs()
            .iter()
            .all(|run| matches!(run.grade, Grade::Right | Grade::Half(_) | Grade::Refused));
        let body = blame.as_ref().or(here.filter(|body| body.slip.is_none() == solves_all))?;
        TrustedRun::of_body(body, self.teller(say).blame(body, subject), say)
    }

    /// The line at which it cannot be built, or at which something other than a wrong move or a limit stops the run.
    pub(super) fn failing_line(&self) -> Option<u32> {
        let ending = match &self.traced {
            Ok(TracedProgram { playback, .. })
                if playback.wrong_move.is_some() || playback.run.grade == Grade::Right =>
            {
                return None;
            }
            Ok(program) => &program.playback.run.execution.ending,
            Err(ending) => ending,
        };
        let line =
            self.marked.repair.edits.first().filter(|_| self.traced.is_err()).map_or(ending.line, |edit| edit.line);
        (!matches!(ending.cause, Cause::Finished | Cause::Exceeded(_))).then_some(line)
    }

    pub(super) fn notes(&self, say: Lang) -> impl Iterator<Item = String> {
        let Judgement { subject, debris, .. } = &self.marked.judgement;
        let size = match subject.driver {
            Driver::Resized { disks, line, .. } => {
                (disks != self.disks).then(|| say.size_is_replaced(disks, line, self.disks))
            }
            Driver::Input(_) => Some(say.size_is_typed(self.disks)),
            _ => subject
                .call(self.disks)
                .filter(|_| self.marked.status() != Status::Right)
                .map(|call| say.was_called_as(call)),
        };
        size.into_iter().chain(say.pasting_note(debris))
    }

    pub(super) fn verdict(&self, say: Lang) -> (Mood, Text) {
        let (teller, marked @ Marked { judgement, .. }) = (self.teller(say), &self.marked);
        let mood = if marked.status() == Status::NotRun { Mood::Plain } else { Mood::Bad };
        let overall = || {
            teller
                .findings(marked)
                .into_iter()
                .reduce(|first, second| first.followed_by(second, say))
                .unwrap_or_default()
        };
        let Some(playback) = self.playback().filter(|_| judgement.neglect.is_none()) else { return (mood, overall()) };
        let symptom = |run: &Run| teller.symptom_of(&run.execution.ending, Some(run), &judgement.subject);
        match (&playback.run.grade, judgement.telling_run()) {
            (Grade::Right | Grade::Refused, None) => (Mood::Good, overall()),
            (Grade::Right, Some(run)) => {
                (mood, Text::from(say.right_only_here(say.disks(self.disks.into()))).followed_by(symptom(run), say))
            }
            (grade, _) => {
                let verdict = match playback.run.report().filter(|_| playback.wrong_move.is_some()) {
                    Some(report) => self.wrong_move(playback, report, symptom(&playback.run), say),
                    None if playback.trace.is_cut => symptom(&playback.run).followed_by(say.run_is_cut().into(), say),
                    None => symptom(&playback.run),
                };
                (if matches!(grade, Grade::Open(_)) { mood } else { Mood::Bad }, verdict)
            }
        }
    }

    /// What is wrong with it, and the call that made it.
    fn wrong_move(&self, playback: &Playback, report: &Report, symptom: Text, say: Lang) -> Text {
        let last = playback.trace.steps[playback.trace.steps.len() - 1];
        let origin = match last.call.map(|call| &playback.trace.calls[call].call) {
            Some(call) => say.printed_in_call(last.line, described(call), call.line),
            None => say.printed_on_line(last.line),
        };
        match (playback.refusing().and(report.fault.as_ref()), report.departure) {
            (Some(fault), _) => {
                let why = diagnosis::why(fault, &self.names(), false, say).words;
                say.two_sentences(say.two_sentences(diagnosis::headline(report, say), why), origin).into()
            }
            (None, Some(departure)) => {
                let astray = diagnosis::astray(departure, report, &self.names(), say);
                Text::from(say.two_sentences(astray, origin)).followed_by(symptom, say)
            }
            (None, None) => symptom,
        }
    }
}
