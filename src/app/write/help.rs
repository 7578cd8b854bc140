//! Help with a student's own program, in three steps: where, why, and the fix.

use itertools::Itertools;
use serde::Serialize;

use super::MOST_DISKS;
use super::study::Submission;
use crate::app::Result;
use crate::app::memory::Memory;
use crate::app::topic::Topic;
use crate::eval::Cause;
use crate::homework::story::changed_lines;
use crate::homework::{Judgement, Marked, source};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Help {
    /// From 0.
    lines: Vec<u32>,
    place: String,
    reasons: Vec<String>,
    /// The size of which they speak, for the board to show.
    disks: Option<u32>,
    /// The sign of each line, its number in the old text, and its text.
    diff: Vec<(char, Option<usize>, String)>,
    /// The whole program, if a fix was found.
    mended: Option<String>,
    /// How far that can be trusted.
    assurance: String,
}

pub(crate) fn help(topic: &Topic, memory: &mut Memory) -> Result<Help> {
    let (submission, say) = (Submission::new(topic)?, topic.say);
    source::admit(&submission.text, say)?;
    let study = memory.study(&submission)?;
    let (marked, teller) = (Marked::new(&submission.text, submission.language, &study.assignment), study.teller(say));
    let Marked { judgement, repair } = &marked;
    let blamed = judgement
        .neglect
        .as_ref()
        .map(|neglect| neglect.line())
        .or(judgement.blame.as_ref().and_then(|body| Some(body.slip?.1)));
    let failure = judgement.ending().filter(|ending| ending.cause != Cause::Finished).map(|ending| ending.line);
    let is_stopped = judgement.ending().is_some_and(|ending| matches!(ending.cause, Cause::Mistake(_)));
    let mut lines = repair.edits.iter().map(|edit| edit.line).sorted().dedup().collect_vec();
    lines.extend(blamed.filter(|_| lines.is_empty() && !is_stopped));
    // Where it shows need not be where the mistake is, and the words say so.
    let shown = study
        .playback()
        .and_then(|playback| playback.wrong_move.as_ref())
        .map(|deed| deed.line)
        .filter(|_| !is_stopped)
        .or(failure);
    let place = match (&lines[..], shown.filter(|&line| judgement.subject.has_line(line))) {
        ([], None) => say.help_has_no_line(),
        ([], Some(line)) => {
            lines.push(line);
            say.help_shows_on(line)
        }
        _ => say.help_look_at(lines.iter().map(|line| say.line_number(line)).join(&say.comma())),
    };
    let unmended = if repair.edits.is_empty() { Some(judgement) } else { repair.rest.as_deref() };
    Ok(Help {
        disks: unmended
            .and_then(Judgement::telling_run)
            .map(|run| run.disks)
            .filter(|&disks| (1..=MOST_DISKS).contains(&disks)),
        lines: lines.iter().filter_map(|line| line.checked_sub(1)).collect(),
        place,
        reasons: teller.findings(&marked).into_iter().map(|finding| finding.words).collect(),
        diff: repair.source.iter().flat_map(|mended| changed_lines(&judgement.subject.as_written(), mended)).collect(),
        mended: repair.source.clone(),
        assurance: if repair.source.is_some() { teller.assurance() } else { say.no_fix_found() },
    })
}
