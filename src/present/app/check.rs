//! Check: the verdict on one text, and the tally of many.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::link::letter;
use super::memory::Memory;
use super::run::{Replay, Tape, last_frame};
use super::topic::Topic;
use super::{Answer, documents};
use crate::check::Unjudged;
use crate::present::document::{Block, Document};
use crate::present::views::{Arrow, BoardLayout, Mood, Remark};
use crate::present::{Lang, Refusal, diagnosis};
use crate::{Ambiguity, CheckError, Checker, Peg, Report, TextReader, Verdict};

/// One text. The page holds it whole, twice.
pub(super) const MOST_BYTES: usize = 32 << 20;

/// Of a longer list, the replay holds the end. It holds all of 16 disks.
const MOST_REPLAYED_MOVES: usize = 1 << 16;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Options {
    is_prose: bool,
    is_largest_first: bool,
}

pub(super) fn check(topic: &Topic, text: &[u8], options: Options, memory: &Memory) -> Answer {
    let Topic { puzzle, names, say, .. } = topic;
    let checker = Checker::new(&memory.solver, puzzle, names)?.with_largest_first(options.is_largest_first);
    let checker = checker.with_trail(MOST_REPLAYED_MOVES);
    let report = match options.is_prose {
        true => checker.judge_answer(&std::io::read_to_string(TextReader::new(text)).map_err(CheckError::Io)?),
        false => checker.judge_list(text, None),
    };
    let report = report.map_err(|unjudged| refusal(unjudged, *say))?;
    let mut document = diagnosis::describe(&report, puzzle, names, false, *say);
    let headline = headline(&report, &document);
    let mut replay = Value::Null;
    if topic.fits_board() && report.verdict != Verdict::NoMoves {
        let tape = tape(&report, &document, headline.clone());
        let layout = BoardLayout::new(puzzle, &document.names);
        replay = json!({ "layout": layout, "frame": last_frame(&Replay::new(&tape, *say)?, *say)?, "tape": tape });
        // The replay opens on that very board.
        document.blocks.retain(|block| !matches!(block, Block::Board(_)));
    }
    Ok(json!({
        "verdict": report.verdict.code(),
        "headline": headline,
        "document": documents::to_json(document),
        "replay": replay,
    }))
}

/// Where the command names the flag that settles a doubt, this says what to do here.
fn refusal(unjudged: Unjudged, say: Lang) -> Refusal {
    let fix = match &unjudged {
        Unjudged::Doubt(doubt) if doubt.ambiguity == Ambiguity::Numbers => say.app_print_arrows(),
        Unjudged::Doubt(_) => say.app_name_the_pegs(),
        Unjudged::Error(_) => return diagnosis::refusal(unjudged, say),
    };
    say.two_sentences(diagnosis::refusal(unjudged, say).describe(say).words, fix).into()
}

fn headline(report: &Report, document: &Document) -> Remark {
    let title =
        document.blocks.iter().find_map(|block| if let Block::Title(title) = block { Some(title) } else { None });
    let mood = if report.verdict.is_solved() { Mood::Good } else { Mood::Bad };
    Remark::new(mood, title.map(|title| title.words.clone()).unwrap_or_default())
}

fn tape(report: &Report, document: &Document, ending: Remark) -> Tape {
    let is_on_board = |peg: &Peg| peg.index() < report.position.pegs();
    let pegs =
        report.refused.and_then(|written| written.from.filter(is_on_board).zip(Some(written.to).filter(is_on_board)));
    let why = document
        .blocks
        .iter()
        .find_map(|block| if let Block::Quote { remark, .. } = block { Some(remark) } else { None });
    Tape {
        names: document.names.iter().map(String::from).collect(),
        before: report.legal_moves - report.trail.len() as u64,
        moves: report.trail.iter().flat_map(|made| [made.from, made.to]).map(letter).collect(),
        end: report.position.stacks(),
        fault: why.map(|why| why.words.clone()),
        refused: pegs.map(|(from, to)| Arrow::new(from, to)),
        ending,
    }
}

/// How many files got each verdict. One that could not be judged has none.
pub(super) fn tally(verdicts: &[String], say: Lang) -> Value {
    let counts = verdicts.iter().sorted().dedup_with_count().sorted_by_key(|(count, _)| std::cmp::Reverse(*count));
    let mut items = counts.map(|(count, verdict)| say.tally_item(say.verdict_in_brief(verdict), count));
    json!(say.tally_of(verdicts.len(), items.join(&say.comma())))
}
