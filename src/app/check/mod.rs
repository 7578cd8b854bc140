//! Check: the verdict on one file, be it a program or its output, and the table of many.

mod class;
mod oddity;
mod output;
mod size;

use std::io::Cursor;

pub(super) use class::{Class, Row};
pub(super) use oddity::Oddity;
pub(super) use output::Reading;
use serde::Serialize;

use super::Result;
use super::documents::{self, Block};
use super::link::Keys;
use super::memory::Memory;
use super::offers::{Offer, remedies_in};
use super::topic::Topic;
use super::write::{Exercise, opening};
use crate::check::{CheckError, Foreign};
use crate::eval::Language;
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::homework::{HandedIn, Homework, USUAL_DISKS, story};
use crate::notation::Names;
use crate::words::document::{self, Document};
use crate::words::{Lang, Refusal, Text, Tone};

/// One file. The page holds it whole, twice.
pub(super) const MOST_BYTES: usize = 32 << 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Checked {
    row: Row,
    document: Vec<Block>,
    offers: Vec<Offer>,
    /// The size of the puzzle, if it was taken from the text.
    taken_disks: Option<u64>,
    replay: Option<output::Replayed>,
    /// For a program, what opens it in Write at its first wrong move.
    opening: Option<Keys>,
}

/// A file in a zip as text, or why it has none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Member {
    Read { file: String, text: String },
    Unread { file: String, why: String },
}

pub(super) fn members(file: String, zip: &[u8], say: Lang) -> Vec<Member> {
    let found = HandedIn::unzip(file, Cursor::new(zip), MOST_BYTES, say);
    let member = |HandedIn { file, text }| match text {
        Ok(text) if text.contains('\0') => Member::Unread { file, why: say.is_no_program() },
        Ok(text) => Member::Read { file, text },
        Err(why) => Member::Unread { file, why },
    };
    found.into_iter().map(member).collect()
}

pub(super) fn check(topic: &Topic, file: String, bytes: &[u8], reading: &Reading, memory: &Memory) -> Result<Checked> {
    let say = topic.say;
    let as_program = |file| HandedIn::read(file, bytes, MOST_SOURCE_BYTES, say);
    if Language::of(&file, "").is_some() {
        return program(topic, &as_program(file));
    }
    let refusal = match output::check(topic, &file, bytes, reading, &memory.solver) {
        Ok(checked) => return Ok(checked),
        Err(refusal) => refusal,
    };
    if matches!(refusal, Refusal::Check(CheckError::NotOutput(Foreign::Source))) {
        let handed_in = as_program(file.clone());
        if handed_in.text.as_ref().is_ok_and(|text| Language::of(&file, text).is_some()) {
            return program(topic, &handed_in);
        }
    }
    let why = Text { words: say.refusal_in_app(&refusal), ..refusal.describe(say) };
    let is_output = !matches!(refusal, Refusal::Check(CheckError::NotOutput(_)));
    Ok(Checked::refused(Row::not_judged(file, &why.words, is_output, say), why, say))
}

fn program(topic: &Topic, handed_in: &HandedIn) -> Result<Checked> {
    let (assignment, say) = (Exercise::new(topic)?.assignment(USUAL_DISKS)?, topic.say);
    let homework = Homework::new(handed_in, &assignment, say);
    let opening = homework.marked.as_ref().ok().zip(handed_in.text.as_ref().ok()).map(|(marked, text)| {
        let disks = marked.telling_run().map(|run| run.disks.to_string());
        let end = [("step", "last"), ("event", &u32::MAX.to_string())];
        opening(text, marked.language)
            .with(disks.map_or_else(Keys::default, |disks| [("size", disks)].into()))
            .with(end)
    });
    let story = story(&homework, &assignment, say);
    let offers = Offer::for_program(remedies_in(&story), say);
    Ok(Checked { opening, offers, ..Checked::new(Row::of_program(&homework, &assignment, say), story, say) })
}

impl Checked {
    fn new(row: Row, document: Document, say: Lang) -> Self {
        let offers = Offer::all_in(&document, say);
        Self { row, document: documents::blocks(document), offers, taken_disks: None, replay: None, opening: None }
    }

    fn refused(row: Row, why: Text, say: Lang) -> Self {
        let blocks = vec![document::Block::Title(Text::toned(Tone::Bad, why))];
        Self::new(row, Document { names: Names::standard(3), blocks }, say)
    }

    pub(super) fn unread(file: String, why: String, say: Lang) -> Self {
        Self::refused(Row::not_judged(file, &why, true, say), why.into(), say)
    }
}
