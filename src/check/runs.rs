//! Runs of lines of moves in prose.
//!
//! A sentence ends a run, and so do a code fence, a horizontal rule, and numbering that stops or starts again; blank
//! lines, boards and comments do not. Numbering that goes on carries a run across anything.

use std::mem::take;

use itertools::Itertools;

use super::answer::{Answer, lines_with_text};
use crate::read::{Classifier, LineKind};

#[derive(Default)]
struct Run<'a> {
    /// Each line with its index.
    lines: Vec<(u64, &'a str)>,
    moves: usize,
    is_wordy: bool,
    /// The last line's number, while the lines have counted 1, 2, 3.
    step: Option<u64>,
    ends_incomplete: bool,
}

impl Run<'_> {
    /// This run if it counts as a list, else the earlier one.
    fn or(self, earlier: Self) -> Self {
        let is_list = self.moves > 1 || (self.moves == 1 && !self.is_wordy && earlier.moves < 2);
        if is_list { self } else { earlier }
    }

    fn goes_on_with(&self, number: Option<u64>) -> bool {
        self.step.is_some_and(|step| number == Some(step + 1))
    }
}

/// The last run in the text. One move alone is taken for a quotation if a longer run exists.
///
/// `is_block` says that the text is an answer block, and `is_open_ended` that nothing follows it.
pub(super) fn last_run(text: &str, classifier: &Classifier, is_block: bool, is_open_ended: bool) -> Option<Answer> {
    // A numbered run that has ended waits, because its numbering may yet go on.
    let (mut best, mut waiting, mut run) = (Run::default(), Run::default(), Run::default());
    let (mut is_fenced, mut is_interrupted, mut follows_ellipsis, mut heading) = (false, false, false, None);
    let mut last_first = None;
    for (index, line) in (0..).zip(text.split('\n')) {
        let trimmed = line.trim();
        let is_fence = trimmed.starts_with("```") && !trimmed[3..].contains([' ', '>']);
        if is_fence || (!is_fenced && matches!(trimmed, "---" | "***" | "___")) {
            (is_fenced, is_interrupted) = (is_fenced != is_fence, true);
            continue;
        }
        let is_comment = (is_fenced || is_block) && (trimmed.starts_with("# ") || trimmed.starts_with("//"));
        match classifier.kind(line) {
            LineKind::Ellipsis if run.moves > 0 && !is_interrupted => {
                run.lines.push((index, line));
                follows_ellipsis = true;
            }
            _ if is_comment => {}
            LineKind::Step(step) => heading = Some(step),
            LineKind::Moves { count, number, is_step, is_wordy } => {
                let (number, is_step) = heading.take().map_or((number, is_step), |step| (Some(step), true));
                // Markdown lets every item of a list be numbered 1.
                let is_first = is_step && number == Some(1);
                let starts_again = is_first && last_first.replace(index).is_none_or(|last| last + 1 < index);
                let is_renumbered = starts_again || (run.step.is_some() && number.is_none());
                if is_step && !run.goes_on_with(number) && waiting.goes_on_with(number) {
                    run = take(&mut waiting);
                } else if !run.goes_on_with(number) && (is_interrupted || is_renumbered) {
                    match take(&mut run) {
                        ended if ended.step.is_some() => best = std::mem::replace(&mut waiting, ended).or(best),
                        ended if ended.moves > 1 => (best, waiting) = (ended, Run::default()),
                        ended if waiting.moves == 0 => best = ended.or(best),
                        _ => {}
                    }
                }
                run.step = number.filter(|&first| run.goes_on_with(number) || (run.moves == 0 && first == 1));
                run.lines.push((index, line));
                run.moves += count;
                (run.is_wordy, run.ends_incomplete, is_interrupted, follows_ellipsis) = (is_wordy, false, false, false);
            }
            LineKind::Broken { is_incomplete } if run.moves > 0 && !is_interrupted => {
                run.lines.push((index, line));
                run.ends_incomplete = is_incomplete;
            }
            LineKind::Prose | LineKind::Foreign | LineKind::Broken { is_incomplete: true } => {
                let is_remark = trimmed.starts_with('(') && trimmed.ends_with(')');
                is_interrupted |= !is_remark && (!follows_ellipsis || trimmed.trim_end_matches('*').ends_with(':'));
            }
            LineKind::Aside | LineKind::Ellipsis | LineKind::Broken { .. } => {}
        }
    }
    let mut run = run.or(waiting.or(best));
    let &(last, _) = run.lines.last()?;
    let is_cut_off = is_open_ended && run.ends_incomplete && text.trim_end().split('\n').count() as u64 <= last + 1;
    run.lines.truncate(run.lines.len() - usize::from(is_cut_off));

    let mut answer = Answer {
        lines_before: run.lines[0].0,
        skipped_lines: (lines_with_text(text) - run.lines.len()) as u64,
        is_truncated: is_cut_off || (is_open_ended && is_block),
        ..Answer::default()
    };
    let mut previous = answer.lines_before;
    for (index, line) in run.lines {
        answer.moves.extend((previous..index).map(|_| '\n'));
        answer.moves.push_str(line);
        previous = index;
    }
    Some(answer)
}

/// Whether the text lists moves between pegs with unknown names: three lines in a row, which no outline has.
pub(super) fn has_foreign_run(text: &str, classifier: &Classifier) -> bool {
    let kinds = text.lines().map(|line| classifier.kind(line)).filter(|&kind| kind != LineKind::Aside);
    kinds.dedup_with_count().any(|(lines, kind)| kind == LineKind::Foreign && lines >= 3)
}
