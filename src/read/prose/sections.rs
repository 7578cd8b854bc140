//! The parts of a model's text in which to look for its answer: not the thinking, and first the `<answer>` blocks.

use std::ops::Range;

use super::Scope;
use crate::read::window::count_breaks;

/// Names of thinking that stand in tags, as in `<think>` and `</think>`.
const THINKING_TAGS: [&str; 10] = [
    "think",
    "thinking",
    "thought",
    "thoughts",
    "reasoning",
    "reflection",
    "scratchpad",
    "analysis",
    "seed:think",
    "思考",
];

/// What opens thinking in other spellings, and what closes it.
const THINKING_MARKERS: [(&str, &str); 6] = [
    ("[think]", "[/think]"),
    ("◁think▷", "◁/think▷"),
    ("<|think|>", "<|/think|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|start_thinking|>", "<|end_thinking|>"),
    ("<|channel|>analysis", "<|channel|>final"),
];

/// The same for thinking that opens the text, in spellings that could be ordinary words elsewhere.
const OPENING_MARKERS: [(&str, &str); 2] = [("Thinking...", "...done thinking."), ("analysis", "assistantfinal")];

/// A stretch of the text without a marker in it.
#[derive(Clone)]
pub(super) struct Stretch {
    pub(super) bytes: Range<usize>,
    /// The number of its first line.
    pub(super) line: u64,
}

pub(super) struct Section {
    pub(super) stretches: Vec<Stretch>,
    pub(super) is_block: bool,
    /// Whether nothing at all follows it, so that it may have been cut off.
    pub(super) is_open_ended: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Marker {
    OpensThinking,
    ClosesThinking,
    OpensAnswer,
    ClosesAnswer,
}

/// The sections in the order in which they are tried: the answer blocks from the last, then the whole text.
pub(super) fn by_preference(text: &str, scope: Scope) -> Vec<Section> {
    let section = |is_block| Section { stretches: Vec::new(), is_block, is_open_ended: false };
    let (mut whole, mut blocks) = (section(false), Vec::new());
    let (mut start, mut line) = (0, 1);
    let (mut is_thinking, mut has_thought, mut is_in_block) = (false, false, false);
    let markers = opening_thought(text).into_iter().chain(markers(text)).map(|(span, marker)| (span, Some(marker)));
    for (span, marker) in markers.chain([(text.len()..text.len(), None)]) {
        if span.start < start {
            continue;
        }
        let stretch = Stretch { bytes: start..span.start, line };
        if marker.is_some() {
            line += count_breaks(&text.as_bytes()[start..span.end]);
        }
        start = span.end;
        if !is_thinking {
            for section in blocks.last_mut().filter(|_| is_in_block).into_iter().chain([&mut whole]) {
                section.stretches.push(stretch.clone());
                section.is_open_ended = marker.is_none();
            }
        }
        match marker {
            Some(Marker::OpensThinking) => (is_thinking, has_thought) = (true, true),
            Some(Marker::ClosesThinking) => {
                // Thinking that is never opened began at the start.
                if !std::mem::replace(&mut has_thought, true) {
                    (whole, blocks, is_in_block) = (section(false), Vec::new(), false);
                }
                is_thinking = false;
            }
            Some(Marker::OpensAnswer) if !is_thinking => {
                blocks.push(section(true));
                is_in_block = true;
            }
            Some(Marker::ClosesAnswer) if !is_thinking => is_in_block = false,
            _ => {}
        }
    }
    blocks.reverse();
    match scope {
        Scope::Anywhere => blocks.push(whole),
        Scope::LastAnswerBlock => blocks.truncate(1),
    }
    blocks
}

/// The thinking at the start of the text, as one closing marker.
fn opening_thought(text: &str) -> Option<(Range<usize>, Marker)> {
    let (_, closing) = OPENING_MARKERS.iter().find(|(opening, _)| text.starts_with(opening))?;
    Some((0..text.find(closing)? + closing.len(), Marker::ClosesThinking))
}

fn markers(text: &str) -> impl Iterator<Item = (Range<usize>, Marker)> {
    let first_bytes = memchr::memchr3_iter(b'<', b'[', "◁".as_bytes()[0], text.as_bytes());
    first_bytes.filter_map(|at| marker(&text.as_bytes()[at..]).map(|(length, marker)| (at..at + length, marker)))
}

/// The marker that begins the text, in either case, and its length.
fn marker(text: &[u8]) -> Option<(usize, Marker)> {
    let begins = |text: &[u8], word: &str| {
        text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    };
    if let Some(tag) = text.strip_prefix(b"<") {
        let (name, closes) = tag.strip_prefix(b"/").map_or((tag, false), |name| (name, true));
        let length_of = |word: &str| {
            (begins(name, word) && name.get(word.len()) == Some(&b'>'))
                .then(|| text.len() - name.len() + word.len() + 1)
        };
        if let Some(length) = length_of("answer") {
            return Some((length, if closes { Marker::ClosesAnswer } else { Marker::OpensAnswer }));
        }
        if let Some(length) = THINKING_TAGS.into_iter().find_map(length_of) {
            return Some((length, if closes { Marker::ClosesThinking } else { Marker::OpensThinking }));
        }
    }
    let spellings = THINKING_MARKERS
        .iter()
        .flat_map(|&(opening, closing)| [(opening, Marker::OpensThinking), (closing, Marker::ClosesThinking)]);
    let is_list = text.get(1).is_some_and(u8::is_ascii_digit);
    spellings
        .take_while(|_| !is_list)
        .find(|(spelling, _)| begins(text, spelling))
        .map(|(spelling, marker)| (spelling.len(), marker))
}
