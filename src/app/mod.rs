//! All that the app in the browser knows and says. Its script sends a request and shows the answer, both in JSON.
//!
//! A request carries the page's whole link, so nothing is lost when a long one is stopped by ending its worker.
//!
//! This module serves the project's own front ends, and may change in any version.

#![allow(missing_docs, reason = "no part of the public interface")]

mod assignment;
mod calculate;
mod change;
mod check;
mod class;
#[cfg(test)]
mod declarations;
mod documents;
mod learn;
mod link;
mod memory;
mod messages;
mod offers;
mod opening;
mod play;
mod quiz;
mod remarks;
mod run;
mod topic;
mod typed;
mod write;

use serde::{Deserialize, Serialize};

use crate::homework::class::{ByHand, Row, Student};
use crate::notation::Names;
use crate::picture::svg_position;
use crate::puzzle::Position;
use crate::words::{Lang, Refusal};
use link::{Keys, Link};
use memory::Memory;
use run::Motion;
use topic::Topic;

type Result<T> = std::result::Result<T, Refusal>;

/// The value and the label of each choice in a list.
type Options = Vec<[String; 2]>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Request {
    link: Keys,
    /// The browser's language, for a link that names none.
    locale: String,
    ask: Ask,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "for", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Ask {
    /// A link from outside may hold anything.
    Page {
        is_foreign: bool,
    },
    Change {
        change: change::Change,
    },
    Game {
        action: Option<play::Action>,
    },
    Learning {
        motion: Option<Motion>,
    },
    Lesson,
    Blanks {
        motion: Option<Motion>,
    },
    OwnProgram {
        motion: Option<Motion>,
    },
    /// That of the program, which is not run for it.
    Language,
    Help,
    /// The attachment is the file.
    Program {
        file: String,
    },
    /// The attachment is the file, which may be a zip.
    Members {
        file: String,
    },
    Demands,
    Students {
        members: Vec<class::Member>,
    },
    Graded {
        student: Student,
    },
    Feedback {
        student: Student,
        best: usize,
        list: Option<Box<Row>>,
        by_hand: ByHand,
        gives_fix: bool,
    },
    /// The attachment is the file, unless `unread` says why there is none.
    Checked {
        file: String,
        unread: Option<String>,
        reading: check::Reading,
    },
    Class {
        rows: Vec<(Row, ByHand)>,
        roster: Option<String>,
    },
    Replay {
        tape: run::Tape,
        motion: Motion,
    },
    Count,
    Formats,
    Remainder,
    Seek,
    List {
        is_whole: bool,
    },
    Quiz,
    Mark {
        question: usize,
        answer: String,
    },
    Picture {
        names: Vec<String>,
        stacks: Vec<Vec<u32>>,
        caption: String,
    },
}

/// Each has the name of what asks for it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "for", content = "answer", rename_all = "camelCase")]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
enum Answer {
    Page(opening::Page),
    Change(opening::Page),
    Game(play::Table),
    Learning(learn::Learning),
    Lesson(Vec<documents::Block>),
    Blanks(write::Blanks),
    OwnProgram(write::OwnProgram),
    Language(&'static str),
    Help(write::Help),
    Program(Keys),
    Members(Vec<class::Member>),
    Demands(String),
    Students(Vec<class::Enrolled>),
    Graded(class::Graded),
    Feedback(String),
    Checked(check::Checked),
    Class(class::Class),
    Replay(run::Frame),
    Count(calculate::Numeral),
    Formats(Options),
    Remainder(Option<calculate::Numeral>),
    Seek(calculate::Sought),
    List(calculate::List),
    Quiz(quiz::Sheet),
    Mark(bool),
    Picture(String),
    /// To any of them.
    Refusal(String),
}

/// Answers requests, and keeps what took work to find.
#[derive(Default)]
pub struct App {
    memory: Memory,
}

impl App {
    /// From a `Request` to an `Answer`, as picture/page/views/types.d.ts declares them.
    pub fn answer(&mut self, request: &str, attachment: &[u8]) -> String {
        let answer = match serde_json::from_str(request) {
            Ok(Request { link, locale, ask }) => {
                let link = Link::new(link, &locale);
                let refusal = |refusal| Answer::Refusal(link.say.refusal_in_app(&refusal));
                self.dispatch(&link, ask, attachment).unwrap_or_else(refusal)
            }
            Err(error) => Answer::Refusal(error.to_string()),
        };
        serde_json::to_string(&answer).expect("an answer has only text for keys")
    }

    fn dispatch(&mut self, link: &Link, ask: Ask, attachment: &[u8]) -> Result<Answer> {
        let (memory, say) = (&mut self.memory, link.say);
        let topic = || Topic::new(link);
        Ok(match ask {
            Ask::Page { is_foreign: true } => Answer::Page(opening::salvage(link, memory)?),
            Ask::Page { is_foreign: false } => Answer::Page(opening::Page::new(&topic()?)?),
            Ask::Change { change } => Answer::Change(change.apply(&topic()?, memory)?),
            Ask::Game { action } => Answer::Game(play::play(&topic()?, action, memory)?),
            Ask::Learning { motion } => Answer::Learning(learn::learning(&topic()?, motion, memory)?),
            Ask::Lesson => Answer::Lesson(learn::lesson(&topic()?, memory)?),
            Ask::Blanks { motion } => Answer::Blanks(write::blanks(&topic()?, motion)?),
            Ask::OwnProgram { motion } => Answer::OwnProgram(write::own_program(&topic()?, motion, memory)?),
            Ask::Language => Answer::Language(write::Submission::new(&topic()?)?.language.code()),
            Ask::Help => Answer::Help(write::help(&topic()?, memory)?),
            Ask::Program { file } => Answer::Program(write::from_file(file, attachment, say)?),
            Ask::Members { file } => Answer::Members(class::members(file, attachment, say)),
            Ask::Demands => Answer::Demands(class::demanded(&topic()?)?),
            Ask::Students { members } => Answer::Students(class::students(members, say)),
            Ask::Graded { student } => Answer::Graded(class::grade(&topic()?, &student)?),
            Ask::Feedback { student, best, list, by_hand, gives_fix } => {
                Answer::Feedback(class::feedback(&topic()?, &student, best, list.map(|row| *row), &by_hand, gives_fix)?)
            }
            Ask::Checked { file, unread: Some(why), .. } => {
                Answer::Checked(check::Checked::refused(file, why.into(), say))
            }
            Ask::Checked { file, reading, .. } => {
                Answer::Checked(check::check(&topic()?, file, attachment, &reading, memory)?)
            }
            Ask::Class { rows, roster } => Answer::Class(class::Class::new(rows, roster, say)?),
            Ask::Replay { tape, motion } => {
                Answer::Replay(run::travel(&run::Replay::new(&tape, say)?, link, Some(motion))?)
            }
            Ask::Count => Answer::Count(calculate::count(&topic()?, memory)?),
            Ask::Formats => Answer::Formats(calculate::formats(&topic()?)),
            Ask::Remainder => Answer::Remainder(calculate::remainder(&topic()?, memory)?),
            Ask::Seek => Answer::Seek(calculate::seek(&topic()?, memory)?),
            Ask::List { is_whole } => Answer::List(calculate::list(&topic()?, is_whole, memory)?),
            Ask::Quiz => Answer::Quiz(quiz::sheet(&topic()?, memory)?),
            Ask::Mark { question, answer } => Answer::Mark(quiz::is_right(&topic()?, question, &answer, memory)?),
            Ask::Picture { names, stacks, caption } => Answer::Picture(picture(names, &stacks, &caption, say)?),
        })
    }
}

fn picture(names: Vec<String>, stacks: &[Vec<u32>], caption: &str, say: Lang) -> Result<String> {
    Ok(svg_position(&Position::from_stacks(stacks)?, &Names::new(names)?, caption, say))
}
