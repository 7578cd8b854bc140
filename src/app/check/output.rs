//! What a program printed: `check`'s diagnosis, and a replay up to the bad move.

use serde::{Deserialize, Serialize};

use super::Checked;
use super::size::{self, Size};
use crate::app::Result;
use crate::app::link::letter;
use crate::app::remarks::{Arrow, Mood, Remark};
use crate::app::run::{Frame, Motion, Replay, Tape, travel};
use crate::app::topic::Topic;
use crate::check::not_output::peek_at_text;
use crate::check::{CheckError, Report, Verdict};
use crate::homework::class::Row;
use crate::notation::{Format, Names, TextReader};
use crate::picture::views::BoardLayout;
use crate::solution::Solver;
use crate::teach::diagnosis;
use crate::teach::expected::Expectation;
use crate::words::document::{Block, Document};
use crate::words::reading_options::ReadingOptions;
use crate::words::{Lang, Remedy, Text};

/// Of a longer list, the replay holds the end. It holds all of 16 disks.
const MOST_REPLAYED_MOVES: usize = 1 << 16;

/// How a text is to be read.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    is_prose: bool,
    is_answer_only: bool,
    is_largest_first: bool,
    /// As `--format` takes it; empty if the layout is to be inferred.
    format: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Replayed {
    layout: BoardLayout,
    /// The last.
    frame: Frame,
    tape: Tape,
}

pub(super) fn check(topic: &Topic, file: &str, text: &[u8], reading: &Reading, solver: &Solver) -> Result<Checked> {
    let (say, is_prose) = (topic.say, reading.is_prose || reading.is_answer_only);
    let format = Some(&reading.format).filter(|format| !is_prose && !format.trim().is_empty());
    let format = format.map(|format| format.parse::<Format>()).transpose()?;
    peek_at_text(&mut &*text)?;
    let prose = is_prose.then(|| std::io::read_to_string(TextReader::new(text))).transpose().map_err(CheckError::Io)?;
    let options = ReadingOptions {
        is_largest_first: reading.is_largest_first,
        is_answer_only: reading.is_answer_only,
        ..ReadingOptions::default()
    };
    let judge = |topic: &Topic, seeks_causes: bool| -> Result<Report> {
        let checker = options.checker(solver, &topic.puzzle, &topic.names)?;
        let checker = checker.with_causes(seeks_causes).with_trail(MOST_REPLAYED_MOVES);
        Ok(match &prose {
            Some(prose) => checker.check_answer(prose),
            None => checker.check_list(&mut &*text, format.as_ref()),
        }?)
    };
    let taken_disks = match size::taken(topic, text, judge) {
        Some(Size::Known(disks)) => Some(disks),
        Some(Size::InDoubt(sizes)) => {
            let question = sizes
                .into_iter()
                .fold(Text::from(say.how_many_disks()), |text, disks| text.offering(Remedy::Disks(disks as u32)));
            let row = Some(Row::of_unjudged_output(file, &question.words, say));
            let document = Document { names: topic.names.clone(), blocks: vec![Block::Title(question)] };
            return Ok(Checked { row, ..Checked::new(file.into(), say.mark_name(None), document, say) });
        }
        None => None,
    };
    let link = taken_disks.map_or_else(|| topic.link.clone(), |disks| topic.link.with([("start", disks)]));
    let topic = &Topic::new(&link)?;
    let (Topic { puzzle, names, .. }, report) = (topic, judge(topic, true)?);

    let mut document = diagnosis::describe(&report, puzzle, names, format.is_some(), say);
    if let Some(format) = &format {
        Expectation { solver, puzzle, names, format }.show_in(&mut document, &report, say);
    }
    let passes = report.verdict.is_solved() && !diagnosis::has_wrong_count(&report, format.is_some());
    let mut replay = None;
    if topic.fits_board() && report.verdict != Verdict::NoMoves {
        let tape = tape(&report, &document.names, say);
        let frame = travel(&Replay::new(&tape, say)?, &link.without(&["step", "event"]), Some(Motion::Last))?;
        replay = Some(Replayed { layout: BoardLayout::new(puzzle, &document.names), frame, tape });
        // The replay opens on that very board.
        document.blocks.retain(|block| !matches!(block, Block::Board(_)));
    }
    let row = Row::of_output(file, &report, passes, say);
    let checked = Checked::new(file.into(), row.result.clone(), document, say);
    // A note or a report is no list, but a program may well print nothing into its text file.
    let is_list =
        report.verdict != Verdict::NoMoves || [".txt", ".out"].iter().any(|end| file.to_lowercase().ends_with(end));
    Ok(Checked { row: is_list.then_some(row), taken_disks, replay, ..checked })
}

fn tape(report: &Report, names: &Names, say: Lang) -> Tape {
    let mood = if report.verdict.is_solved() { Mood::Good } else { Mood::Bad };
    Tape {
        names: names.iter().map(String::from).collect(),
        before: report.legal_moves - report.trail.len() as u64,
        moves: report.trail.iter().flat_map(|made| [made.from, made.to]).map(letter).collect(),
        end: report.position.stacks(),
        fault: report.fault.as_ref().map(|fault| diagnosis::why(fault, names, false, say).words),
        refused: Arrow::refused_in(report),
        ending: Remark::new(mood, diagnosis::headline(report, say)),
    }
}
