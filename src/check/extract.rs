//! Finds the answer in prose, by one rule that never asks whether the answer is right.

use std::ops::Range;

use itertools::Itertools;
use memchr::memmem;

use super::answer::{Answer, lines_with_text};
use super::{bracketed, runs};
use crate::read::{Classifier, count_breaks};
use crate::{Ambiguity, Names};

const THINKING_TAGS: [&str; 2] = ["think", "thinking"];

pub(super) fn extract(prose: &str, names: &Names, is_answer_only: bool) -> Result<Answer, Ambiguity> {
    let text = without_thinking(prose);
    let classifier = Classifier::new(names);
    let find = |(span, is_block): (Range<usize>, bool)| {
        let part = &text[span.clone()];
        let is_open_ended = span.end == text.len();
        let mut answer = bracketed::last_list(part, &classifier, names.iter().len())
            .or_else(|| runs::last_run(part, &classifier, is_block, is_open_ended))?;
        answer.lines_before += count_breaks(&text.as_bytes()[..span.start]);
        Some(answer)
    };
    let most = if is_answer_only { 1 } else { usize::MAX };
    let blocks = answer_blocks(&text).into_iter().rev().map(|block| (block, true));
    match blocks
        .chain([(0..text.len(), false)])
        .take(most)
        .filter(|(_, is_block)| *is_block || !is_answer_only)
        .find_map(find)
    {
        Some(answer) => Ok(answer),
        None if runs::has_foreign_run(&text, &classifier) => Err(Ambiguity::PegNames),
        None => Ok(Answer { skipped_lines: lines_with_text(&text) as u64, ..Answer::default() }),
    }
}

/// Every opening and closing tag with one of these names, in either case and in order, and whether it opens.
fn tags(text: &str, names: &[&str]) -> Vec<(Range<usize>, bool)> {
    let lower = text.to_ascii_lowercase();
    let spellings = names.iter().flat_map(|name| [(format!("<{name}>"), true), (format!("</{name}>"), false)]);
    let found = spellings.flat_map(|(tag, opens)| {
        memmem::find_iter(lower.as_bytes(), &tag).map(|at| (at..at + tag.len(), opens)).collect_vec()
    });
    found.sorted_by_key(|(span, _)| span.start).collect()
}

/// The text with only the line breaks of its thinking. Thinking that is never closed runs to the end; thinking that
/// is never opened began at the start.
fn without_thinking(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut kept = String::with_capacity(text.len());
    let (mut at, mut is_thinking) = (0, false);
    for (tag, opens) in tags(&text, &THINKING_TAGS) {
        if is_thinking || (at == 0 && !opens) {
            kept.extend(text[at..tag.start].matches('\n'));
        } else {
            kept.push_str(&text[at..tag.start]);
        }
        (at, is_thinking) = (tag.end, opens);
    }
    if !is_thinking {
        kept.push_str(&text[at..]);
    }
    kept
}

/// What follows each `<answer>`, up to the next tag or the end.
fn answer_blocks(text: &str) -> Vec<Range<usize>> {
    let tags = tags(text, &["answer"]);
    let ends = tags.iter().skip(1).map(|(tag, _)| tag.start).chain([text.len()]);
    tags.iter().zip(ends).filter(|((_, opens), _)| *opens).map(|((tag, _), end)| tag.end..end).collect()
}
