//! A student's own program: its run to step through, and the verdict at the end of that.

use serde::Serialize;

use super::{Exercise, MOST_DISKS};
use crate::app::link::Keys;
use crate::app::memory::Memory;
use crate::app::offers::{Offer, remedies_in};
use crate::app::remarks::{Mood, Remark};
use crate::app::run::{Frame, Grain, Motion, TracedProgram, TracedRun, travel};
use crate::app::topic::Topic;
use crate::app::{Options, Result, learn};
use crate::check::Report;
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::eval::{Cause, Debris, Ending, Language};
use crate::homework::{
    Assignment, Evaluator, Grade, HandedIn, Marked, Playback, Size, Status, Subject, admit_source, comment, described,
    language_of,
};
use crate::notation::Names;
use crate::picture::views::BoardLayout;
use crate::program::Program;
use crate::teach::diagnosis;
use crate::teach::source::Code;
use crate::words::{Lang, Remedy, Text};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct OwnProgram {
    layout: BoardLayout,
    frame: Frame,
    grain: Grain,
    language: &'static str,
    /// The first leaves it to be recognised.
    languages: Options,
    /// A right program to start from.
    textbook: String,
    notes: Vec<String>,
    /// The size of the puzzle, if it is not the link's.
    taken_disks: Option<u32>,
    /// The line, from 0, at which it cannot be built or fails.
    failing_line: Option<u32>,
    has_tree: bool,
    needs_help: bool,
    /// To be shown with the ending.
    offers: Vec<Offer>,
}

/// All on which a study depends.
#[derive(Clone, PartialEq)]
pub(crate) struct Submission {
    pub(super) text: String,
    pub(super) language: Language,
    exercise: Exercise,
    /// That at which it is run, unless it is left to the program.
    disks: Option<u32>,
}

pub(crate) struct Study {
    pub(super) assignment: Assignment,
    disks: u32,
    subject: Subject,
    debris: Vec<Debris>,
    traced: std::result::Result<TracedProgram, Ending>,
    /// How it fares at all sizes, if it is right at this one.
    marked: Option<Marked>,
}

impl Submission {
    pub(super) fn new(topic: &Topic) -> Result<Self> {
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
        let disks = link.get("size").or(link.get("start")).map(|_| disks as u32);
        Ok(Self { text: text.into(), language: set.unwrap_or(language), exercise, disks })
    }

    pub(crate) fn study(&self) -> Result<Study> {
        let Self { text, language, exercise, disks } = self;
        let evaluator = &mut Evaluator::new(*language);
        let (subject, debris) = Subject::of_text(text, *language, &exercise.assignment(1)?, evaluator);
        let disks = disks.unwrap_or(match subject.size {
            Size::Fixed { disks: disks @ 1..=MOST_DISKS, .. } => disks,
            _ => exercise.main.disks,
        });
        let assignment = exercise.assignment(disks)?;
        let playback = Playback::new(&subject, *language, disks, &assignment);
        let is_right = playback.as_ref().is_ok_and(|playback| playback.run.grade == Grade::Right);
        let marked = is_right.then(|| Marked::with_runner(text, *language, &assignment, evaluator));
        Ok(Study { assignment, disks, subject, debris, traced: playback.map(TracedProgram::new), marked })
    }

    fn textbook(&self, say: Lang) -> String {
        let code = match self.language {
            Language::C | Language::Cpp => Code::C,
            Language::Java => Code::Java,
            Language::Python => Code::Python,
        };
        code.commented(&Program::textbook(self.exercise.main), &self.exercise.names, say) + "\n"
    }
}

/// The keys that open a program at its start. Its language is set only if it would be taken for another.
pub(crate) fn opening(text: &str, language: Language) -> Keys {
    let language = if Language::likeliest(text) == language { "" } else { language.code() };
    let text = text.replace("\r\n", "\n");
    [("mode", "own"), ("program", &text), ("language", language), ("size", ""), ("step", ""), ("event", "")].into()
}

/// The same for a file in any encoding.
pub(crate) fn from_file(file: String, bytes: &[u8], say: Lang) -> Result<Keys> {
    let HandedIn { file, text } = HandedIn::read(file, bytes, MOST_SOURCE_BYTES, say);
    let text = text?;
    let language = language_of(&file, &text, say)?;
    admit_source(&text, say)?;
    Ok(opening(&text, language))
}

pub(crate) fn own_program(topic: &Topic, motion: Option<Motion>, memory: &mut Memory) -> Result<OwnProgram> {
    let (submission, Topic { link, say, .. }) = (Submission::new(topic)?, topic);
    let (exercise, language, say) = (&submission.exercise, submission.language, *say);
    let recognised = match link.get("program") {
        Some(text) => say.recognised_as(Language::likeliest(text).name()),
        None => say.to_be_recognised(),
    };
    let languages = Language::ALL.map(|language| [language.code().into(), language.name().into()]);
    let waiting = OwnProgram {
        layout: exercise.layout(),
        frame: Frame::waiting(&exercise.puzzle.start_position()?, say.program_is_awaited(), None, say),
        grain: Grain::of(link)?.unwrap_or(Grain::Move),
        language: language.code(),
        languages: [[String::new(), recognised]].into_iter().chain(languages).collect(),
        textbook: submission.textbook(say),
        notes: Vec::from_iter(exercise.note(topic)),
        taken_disks: None,
        failing_line: None,
        has_tree: false,
        needs_help: false,
        offers: Vec::new(),
    };
    let stopped = |start, ending| Frame::waiting(&start, String::new(), Some(ending), say);
    match admit_source(&submission.text, say) {
        Ok(()) => {}
        Err(_) if link.get("program").is_none() => return Ok(waiting),
        Err(why) => {
            return Ok(OwnProgram {
                frame: stopped(exercise.puzzle.start_position()?, Remark::new(Mood::Bad, why)),
                ..waiting
            });
        }
    }
    let study = memory.study(&submission)?;
    let (puzzle, names) = (study.assignment.tower(study.disks), study.names());
    let (mood, verdict) = study.verdict(say);
    let ending = Remark::new(mood, verdict.words.clone());
    let frame = match &study.traced {
        Ok(program) => travel(&TracedRun { program, puzzle, names: &names, ending, say }, link, motion)?,
        Err(_) => stopped(puzzle.start_position()?, ending),
    };
    let failure = study.failure();
    let is_beyond_us = failure.is_some_and(|failure| matches!(failure.cause, Cause::Unsupported | Cause::Waiting));
    Ok(OwnProgram {
        layout: BoardLayout::new(puzzle, &names),
        frame,
        notes: waiting.notes.iter().cloned().chain(study.notes(say)).collect(),
        taken_disks: (study.disks != exercise.main.disks).then_some(study.disks),
        failing_line: failure.and_then(|failure| failure.line.checked_sub(1)),
        has_tree: study.traced.as_ref().is_ok_and(|program| program.recursive.is_some()),
        needs_help: mood != Mood::Good && !is_beyond_us,
        offers: if is_beyond_us { vec![Offer::lead_to_check(say)] } else { study.offers(&verdict, say) },
        ..waiting
    })
}

impl Study {
    pub(super) fn playback(&self) -> Option<&Playback> {
        self.traced.as_ref().ok().map(|program| &program.playback)
    }

    fn report(&self) -> Option<&Report> {
        self.playback()?.run.report.as_ref().ok()
    }

    /// What the program calls the pegs.
    fn names(&self) -> Names {
        let own = &self.assignment.names;
        self.report().map_or_else(|| own.clone(), |report| diagnosis::names_as_written(report, own))
    }

    /// Where the run that is shown is stopped by something other than a wrong move or a limit.
    fn failure(&self) -> Option<&Ending> {
        let ending = match &self.traced {
            Ok(TracedProgram { playback, .. }) if playback.ends_in_wrong_move || playback.run.grade == Grade::Right => {
                None
            }
            Ok(program) => Some(&program.playback.run.execution.ending),
            Err(ending) => Some(ending),
        };
        ending.filter(|ending| !matches!(ending.cause, Cause::Finished | Cause::Exceeded(_)))
    }

    fn notes(&self, say: Lang) -> impl Iterator<Item = String> {
        let size = match self.subject.size {
            Size::Fixed { disks, line, .. } if disks != self.disks => {
                Some(say.size_is_replaced(disks, line, self.disks))
            }
            Size::Read => Some(say.size_is_typed(self.disks)),
            _ => None,
        };
        size.into_iter().chain(comment::pasting_note(&self.debris, say))
    }

    fn verdict(&self, say: Lang) -> (Mood, Text) {
        let source = self.subject.as_written();
        let mood_of = |is_open| if is_open { Mood::Plain } else { Mood::Bad };
        let playback = match &self.traced {
            Ok(program) => &program.playback,
            Err(ending) => {
                return (mood_of(ending.cause == Cause::Unsupported), comment::symptom_of(ending, None, &source, say));
            }
        };
        if let Some(marked) = &self.marked {
            let all = comment::comment(marked, &self.assignment, say);
            let here = Text::from(say.right_only_here(say.disks(self.disks.into())));
            return match marked.status() {
                Status::Right => (Mood::Good, all),
                status => (mood_of(status == Status::NotRun), here.followed_by(all, say)),
            };
        }
        let symptom = comment::symptom_of(&playback.run.execution.ending, Some(&playback.run), &source, say);
        let verdict = match self.report().filter(|_| playback.ends_in_wrong_move) {
            Some(report) => self.wrong_move(playback, report, symptom, say),
            None if playback.trace.is_cut => symptom.followed_by(say.run_is_cut().into(), say),
            None => symptom,
        };
        (mood_of(playback.run.grade == Grade::Open), verdict)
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

    fn offers(&self, verdict: &Text, say: Lang) -> Vec<Offer> {
        let (puzzle, names) = (self.assignment.tower(self.disks), &self.assignment.names);
        let diagnosis = self.report().map(|report| diagnosis::describe(report, puzzle, names, false, say));
        let remedies = verdict.remedies.iter().chain(diagnosis.iter().flat_map(remedies_in));
        let other_size = self.marked.as_ref().and_then(Marked::telling_run).map(|run| Remedy::Disks(run.disks));
        other_size.map(|remedy| Offer::new(&remedy, say)).into_iter().chain(Offer::for_program(remedies, say)).collect()
    }
}
