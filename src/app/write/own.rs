//! A student's own program: its run to step through, and the verdict at the end of that.

use serde::Serialize;

use super::study::Submission;
use crate::app::link::Keys;
use crate::app::memory::Memory;
use crate::app::offers::Offer;
use crate::app::remarks::{Mood, Remark};
use crate::app::run::{Frame, Grain, Motion, TracedRun, TrustedRun, travel};
use crate::app::topic::Topic;
use crate::app::{Options, Result, assignment};
use crate::eval::Language;
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::homework::class::HandedIn;
use crate::homework::{Grade, Status, source};
use crate::picture::views::BoardLayout;
use crate::program::Program;
use crate::teach::source::Code;
use crate::words::{Lang, Remedy};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct OwnProgram {
    layout: BoardLayout,
    frame: Frame,
    grain: Grain,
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
    /// Whether its body can be stepped with the inner calls taken on trust, and whether it is.
    can_trust: bool,
    is_trusting: bool,
    /// The assignment in words, if the link states one.
    demands: Option<String>,
    needs_help: bool,
    /// To be shown with the ending.
    offers: Vec<Offer>,
}

fn textbook(Submission { language, exercise, .. }: &Submission, say: Lang) -> String {
    let code = match language {
        Language::C | Language::Cpp => Code::C,
        Language::Java => Code::Java,
        Language::Python => Code::Python,
    };
    code.with_comments_above(&Program::textbook(exercise.main), &exercise.names, say) + "\n"
}

/// The keys that open a program at its start. Its language is set only if it would be taken for another.
pub(crate) fn opening(text: &str, language: Language) -> Keys {
    let language = if Language::likeliest(text) == language { "" } else { language.code() };
    let text = text.replace("\r\n", "\n");
    [
        ("mode", "own"),
        ("program", &text),
        ("language", language),
        ("size", ""),
        ("calls", ""),
        ("step", ""),
        ("event", ""),
    ]
    .into()
}

/// The same for a file in any encoding.
pub(crate) fn from_file(file: String, bytes: &[u8], say: Lang) -> Result<Keys> {
    let HandedIn { file, text } = HandedIn::read(file, bytes, MOST_SOURCE_BYTES, say);
    let text = text?;
    Ok(opening(&text, source::language_of(&file, &text, say)?))
}

pub(crate) fn own_program(topic: &Topic, motion: Option<Motion>, memory: &mut Memory) -> Result<OwnProgram> {
    let (submission, Topic { link, say, .. }) = (Submission::new(topic)?, topic);
    let (exercise, say) = (&submission.exercise, *say);
    let recognised = match link.get("program") {
        Some(text) => say.recognised_as(Language::likeliest(text).name()),
        None => say.to_be_recognised(),
    };
    let languages = Language::ALL.map(|language| [language.code().into(), language.name().into()]);
    let waiting = OwnProgram {
        layout: exercise.layout(),
        frame: Frame::waiting(&exercise.puzzle.start_position()?, say.program_is_awaited(), None, say),
        grain: Grain::of(link)?.unwrap_or(Grain::Move),
        languages: [[String::new(), recognised]].into_iter().chain(languages).collect(),
        textbook: textbook(&submission, say),
        notes: Vec::from_iter(exercise.note(topic).filter(|_| !assignment::is_stated(link))),
        taken_disks: None,
        failing_line: None,
        has_tree: false,
        can_trust: false,
        is_trusting: false,
        demands: assignment::is_stated(link)
            .then(|| submission.assignment().map(|assignment| say.demands(&assignment)))
            .transpose()?,
        needs_help: false,
        offers: Vec::new(),
    };
    let stopped = |start, ending| Frame::waiting(&start, String::new(), Some(ending), say);
    let other = source::other_language("", &submission.text, say).filter(|_| link.get("language").is_none());
    match source::admit(&submission.text, say).and(other.map_or(Ok(()), Err)) {
        Ok(()) => {}
        Err(_) if link.get("program").is_none() => return Ok(waiting),
        Err(why) => {
            return Ok(OwnProgram {
                frame: stopped(exercise.puzzle.start_position()?, Remark::new(Mood::Bad, why.words)),
                ..waiting
            });
        }
    }
    let study = memory.study(&submission)?;
    let (puzzle, names, trusted, (mood, verdict)) =
        (&study.tower(), study.names(), study.trusted(say), study.verdict(say));
    let (can_trust, ending) = (trusted.is_some(), Remark::new(mood, verdict.words.clone()));
    let trusted = if TrustedRun::is_asked_for(link)? { trusted } else { None };
    let frame = match (&trusted, &study.traced) {
        (Some(trusted), _) => travel(trusted, link, motion)?,
        (_, Ok(program)) => travel(&TracedRun { program, puzzle, names: &names, ending, say }, link, motion)?,
        (_, Err(_)) => stopped(puzzle.start_position()?, ending),
    };
    let is_beyond_us = study.marked.status() == Status::NotRun;
    let failing = study
        .marked
        .judgement
        .telling_run()
        .filter(|_| study.playback().is_some_and(|playback| playback.run.grade == Grade::Right));
    let other_size = failing.filter(|run| run.disks <= super::MOST_DISKS).map(|run| Remedy::Disks(run.disks));
    let naming = verdict.remedies.iter().filter(|remedy| matches!(remedy, Remedy::Names(_)));
    Ok(OwnProgram {
        layout: trusted.as_ref().map_or_else(|| Ok(BoardLayout::new(puzzle, &names)), TrustedRun::layout)?,
        frame,
        notes: waiting.notes.iter().cloned().chain(study.notes(say)).collect(),
        taken_disks: (study.disks != exercise.main.disks).then_some(study.disks),
        failing_line: study.failing_line().and_then(|line| line.checked_sub(1)),
        has_tree: trusted.is_none() && study.traced.as_ref().is_ok_and(|program| program.recursive.is_some()),
        grain: if trusted.is_some() { Grain::Move } else { waiting.grain },
        can_trust,
        is_trusting: trusted.is_some(),
        needs_help: study.marked.status() == Status::Wrong,
        offers: other_size
            .iter()
            .chain(naming)
            .map(|remedy| Offer::new(remedy, say))
            .chain(is_beyond_us.then(|| Offer::lead_to_check(say)))
            .collect(),
        ..waiting
    })
}
