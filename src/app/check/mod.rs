//! Check: the verdict on one file, be it a program or its output.

mod oddity;
mod output;
mod size;

pub(super) use oddity::Oddity;
pub(super) use output::Reading;
use serde::Serialize;

use super::documents::{self, Block};
use super::link::Keys;
use super::memory::Memory;
use super::offers::Offer;
use super::topic::Topic;
use super::write::opening;
use super::{Result, assignment};
use crate::check::{CheckError, Foreign};
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::homework::class::{HandedIn, Row};
use crate::homework::comment::Teller;
use crate::homework::source::{Source, has_source_name};
use crate::homework::{Assignment, Homework};
use crate::notation::Names;
use crate::words::document::{self, Document};
use crate::words::{Lang, Refusal, Text, Tone};

/// One file. The page holds it whole, twice.
pub(super) const MOST_BYTES: usize = 32 << 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Checked {
    file: String,
    /// Its verdict in a word or two.
    result: String,
    /// Only of a list of moves.
    row: Option<Row>,
    document: Vec<Block>,
    offers: Vec<Offer>,
    /// The size of the puzzle, if it was taken from the text.
    taken_disks: Option<u64>,
    replay: Option<output::Replayed>,
    /// For a program, what opens it in Write at its first wrong move.
    opening: Option<Keys>,
}

pub(super) fn check(topic: &Topic, file: String, bytes: &[u8], reading: &Reading, memory: &Memory) -> Result<Checked> {
    let say = topic.say;
    if !has_source_name(&file) {
        match output::check(topic, &file, bytes, reading, &memory.solver) {
            Err(Refusal::Check(CheckError::NotOutput(Foreign::Source))) => {}
            Err(refusal) => {
                let why = Text { words: say.refusal_in_app(&refusal), ..refusal.describe(say) };
                let is_list = !matches!(refusal, Refusal::Check(CheckError::NotOutput(_)));
                return Ok(Checked {
                    row: is_list.then(|| Row::of_unjudged_output(&file, &why.words, say)),
                    ..Checked::refused(file, why, say)
                });
            }
            checked => return checked,
        }
    }
    let assignment = &Assignment::new(&assignment::demands(topic)?, say)?;
    let HandedIn { file, text } = HandedIn::read(file, bytes, MOST_SOURCE_BYTES, say);
    let homework = Homework::new(Source { files: vec![file.clone()], file, text }, assignment, say);
    Ok(Checked::of_program(&homework, Teller { assignment, say, gives_fix: true }))
}

impl Checked {
    fn new(file: String, result: String, document: Document, say: Lang) -> Self {
        let offers = Offer::all_in(&document, say);
        Self {
            file,
            result,
            row: None,
            document: documents::blocks(document),
            offers,
            taken_disks: None,
            replay: None,
            opening: None,
        }
    }

    pub(super) fn refused(file: String, why: Text, say: Lang) -> Self {
        let blocks = vec![document::Block::Title(Text::toned(Tone::Bad, why))];
        Self::new(file, say.mark_name(None), Document { names: Names::standard(3), blocks }, say)
    }

    pub(super) fn of_program(homework: &Homework, teller: Teller) -> Self {
        let opening = homework.marked.as_ref().ok().zip(homework.source.text.as_ref().ok()).map(|(marked, text)| {
            let disks =
                marked.judgement.telling_run().map(|run| run.disks).filter(|&disks| disks <= super::write::MOST_DISKS);
            let place = [
                ("size", disks.map(|disks| disks.to_string()).unwrap_or_default()),
                ("step", "last".into()),
                ("event", u32::MAX.to_string()),
            ];
            opening(text, marked.judgement.subject.language).with(place)
        });
        let result = teller.say.status_name(homework.status());
        Self { opening, ..Self::new(homework.source.file.clone(), result, teller.story(homework), teller.say) }
    }
}
