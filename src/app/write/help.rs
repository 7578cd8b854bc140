//! Help with a student's own program, in three steps: where, why, and the fix.

use itertools::Itertools;
use serde::Serialize;

use super::own::Submission;
use crate::app::Result;
use crate::app::memory::Memory;
use crate::app::topic::Topic;
use crate::eval::Cause;
use crate::homework::{Edit, Marked, Reason, admit_source, changed_lines, comment};
use crate::words::Lang;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Help {
    /// From 0.
    lines: Vec<u32>,
    place: String,
    reasons: Vec<String>,
    /// The sign of each line, its number in the old text, and its text.
    diff: Vec<(char, Option<usize>, String)>,
    /// The whole program, if a fix was found.
    mended: Option<String>,
    /// How far that can be trusted.
    assurance: String,
}

pub(crate) fn help(topic: &Topic, memory: &mut Memory) -> Result<Help> {
    let (submission, say) = (Submission::new(topic)?, topic.say);
    admit_source(&submission.text, say)?;
    let study = memory.study(&submission)?;
    let marked = Marked::new(&submission.text, submission.language, &study.assignment);
    let from_zero = |lines: &[u32]| lines.iter().filter_map(|line| line.checked_sub(1)).collect();
    let Some(fix) = &marked.fix else {
        // Where it shows need not be where the mistake is, and the words say so.
        let wrong_move = study.playback().filter(|playback| playback.ends_in_wrong_move);
        let failure = marked.ending().filter(|ending| ending.cause != Cause::Finished).map(|ending| ending.line);
        let line = wrong_move.and_then(|playback| Some(playback.trace.steps.last()?.line)).or(failure);
        return Ok(Help {
            lines: from_zero(line.as_slice()),
            place: line.map_or_else(|| say.help_has_no_line(), |line| say.help_shows_on(line)),
            reasons: vec![comment::comment(&marked, &study.assignment, say).words],
            diff: Vec::new(),
            mended: None,
            assurance: say.no_fix_found(),
        });
    };
    let lines = fix.edits.iter().map(|edit| edit.line).sorted().dedup().collect_vec();
    Ok(Help {
        lines: from_zero(&lines),
        place: say.help_look_at(lines.iter().map(|line| say.line_number(line)).join(&say.comma())),
        reasons: fix.edits.iter().map(|edit| why(edit, say)).collect(),
        diff: changed_lines(&marked.subject.as_written(), &fix.source),
        mended: Some(fix.source.clone()),
        assurance: say.fix_was_run(comment::sizes(1, study.assignment.sizes.end() + 1, say)),
    })
}

/// What a parameter must get is the fix itself, and so is kept for the last step.
fn why(edit: &Edit, say: Lang) -> String {
    let Reason::Arguments(needs) = &edit.reason else { return comment::reason(edit, say) };
    let parameters = needs.iter().map(|(parameter, _)| format!("`{parameter}`")).join(&say.comma());
    say.on_line(edit.line, say.help_arguments(parameters))
}
