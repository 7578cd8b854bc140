//! The parts of a model's text: its thinking, its `<answer>` blocks, and the rest.

use std::ops::Range;

use crate::read::lex::is_unspaced;

/// Names of thinking that stand in tags, as in `<think>` and `</think>`, perhaps after a prefix such as `mm:`.
const THINKING_TAGS: [&str; 9] =
    ["think", "thinking", "thought", "thoughts", "reasoning", "reflection", "scratchpad", "analysis", "思考"];

/// What opens thinking in other spellings, and what closes it.
const THINKING: [(&str, &str); 16] = [
    ("[think]", "[/think]"),                           // Magistral
    ("◁think▷", "◁/think▷"),                           // Kimi-VL
    ("<|open|>think<|sep|>", "<|close|>think<|sep|>"), // Kimi K3
    ("<|channel>thought", "<channel|>"),               // Gemma 4
    ("<|channel|>analysis", "<|channel|>final"),       // gpt-oss
    ("<|start_thinking|>", "<|end_thinking|>"),        // Command A
    ("<|begin_of_thought|>", "<|end_of_thought|>"),    // OpenThinker
    ("<|content_thinking|>", "<|content_text|>"),      // Inkling
    ("<ifm|think>", "</ifm|think>"),                   // K2 Horizon, at each of its three efforts
    ("<ifm|think_fast>", "</ifm|think_fast>"),
    ("<ifm|think_faster>", "</ifm|think_faster>"),
    ("<|think|>", "<|/think|>"),
    // These could be ordinary words, and count only at the start of the text.
    ("Thinking...", "...done thinking."), // Ollama
    ("analysis", "assistantfinal"),       // gpt-oss, with its special tokens stripped
    ("assistantanalysis", "assistantfinal"),
    ("to=self", "assistant to=user"), // Muse, likewise
];

/// What a chat template puts around the reply, and is no word of it.
const FRAMES: [&str; 6] = [
    "<|open|>response<|sep|>",
    "<|close|>response<|sep|>",
    "<|close|>message<|sep|>",
    "<|message_model|>",
    "<|content_model_end_sampling|>",
    "<|start|>assistant",
];

/// Inkling and Muse think in a message of its own, which ends as any other does.
const MESSAGE_ENDS: [&str; 3] = ["<|end_message|>", "<|eom|>", "<|eot|>"];

/// Muse names the reader of each message before this.
const MESSAGE_START: &str = "<|message|>";
const RECIPIENTS: [(&str, Marker); 3] =
    [("to=self", Marker::OpensThinking), ("to=user", Marker::EndsMessage), ("to=commentary", Marker::EndsMessage)];

/// The thinking, the answer, and what stands around them.
const USUAL_REGIONS: usize = 5;

/// In a shorter text, no search for a marker is worth preparing.
const LONG_TEXT_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Open,
    Thinking,
    /// The `<answer>` block of this number.
    Block(u32),
}

/// A stretch of the text with no marker in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub(super) bytes: Range<usize>,
    pub(super) zone: Zone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Marker {
    OpensThinking,
    ClosesThinking,
    OpensAnswer,
    ClosesAnswer,
    EndsMessage,
    Frame,
}

/// A text with its regions.
pub(crate) struct SplitText<'t> {
    pub(super) text: &'t str,
    pub(super) regions: Vec<Region>,
}

impl<'t> SplitText<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self { text, regions: split(text) }
    }

    /// What the last `<answer>` block outside the thinking holds, if it is closed and its tags are spelt just so.
    pub(crate) fn closed_block(&self) -> Option<&'t str> {
        let (text, last) = (self.text, self.regions.iter().rfind(|region| matches!(region.zone, Zone::Block(_)))?);
        let is_closed =
            text[..last.bytes.start].ends_with("<answer>") && text[last.bytes.end..].starts_with("</answer>");
        is_closed.then(|| &text[last.bytes.clone()])
    }
}

fn split(text: &str) -> Vec<Region> {
    let mut regions = Vec::with_capacity(USUAL_REGIONS);
    let (mut start, mut blocks, mut is_in_block, mut is_thinking, mut has_thought) = (0, 0, false, false, false);
    let end = (text.len()..text.len(), Marker::Frame);
    for (span, marker) in opening_thought(text).into_iter().chain(markers(text, bracket_in(text))).chain([end]) {
        if span.start < start || (marker == Marker::OpensAnswer && blocks > 0 && is_only_mentioned(text, &span)) {
            continue;
        }
        let zone = if is_in_block { Zone::Block(blocks) } else { Zone::Open };
        regions.push(Region { bytes: start..span.start, zone: if is_thinking { Zone::Thinking } else { zone } });
        start = span.end;
        match marker {
            Marker::OpensThinking => (is_thinking, has_thought) = (true, true),
            // Thinking that is never opened began at the start.
            Marker::ClosesThinking if !has_thought => {
                regions = vec![Region { bytes: 0..span.start, zone: Zone::Thinking }];
                (blocks, is_in_block, has_thought) = (0, false, true);
            }
            Marker::ClosesThinking | Marker::EndsMessage => is_thinking = false,
            Marker::OpensAnswer if !is_thinking => (blocks, is_in_block) = (blocks + 1, true),
            Marker::ClosesAnswer if !is_thinking => is_in_block = false,
            _ => {}
        }
    }
    regions
}

/// The closed block, if nothing of the reply follows it. A reply that was cut off in its thinking may hold any block.
#[cfg(feature = "present")]
pub(crate) fn closing_block(text: &str) -> Option<&str> {
    let block = SplitText::new(text).closed_block()?;
    let end = block.as_ptr().addr() - text.as_ptr().addr() + block.len();
    let mut rest = text[end + "</answer>".len()..].trim_start();
    while let Some(after) = FRAMES.iter().chain(&MESSAGE_ENDS).find_map(|frame| rest.strip_prefix(frame)) {
        rest = after.trim_start();
    }
    rest.is_empty().then_some(block)
}

/// Whether an opening tag is a word of a sentence: `in the <answer> tags`, `between <answer> and </answer>`.
fn is_only_mentioned(text: &str, tag: &Range<usize>) -> bool {
    let (before, after) = (text[..tag.start].trim_end_matches([' ', '`', '"']), &text[tag.end..]);
    let word = after.trim_start_matches([' ', '`', '"']);
    let is_word = |c: char| c.is_lowercase() || is_unspaced(c) || ".,".contains(c);
    let rest = &word[word.find(|c| !is_word(c) && c != ' ').unwrap_or(word.len())..];
    let is_closed_at_once = marker(rest.as_bytes()).is_some_and(|(_, marker)| marker == Marker::ClosesAnswer);
    let is_closed_later = || markers(after, b'[').next().is_some_and(|(_, marker)| marker == Marker::ClosesAnswer);
    before.ends_with(char::is_alphabetic) && (is_closed_at_once || (word.starts_with(is_word) && !is_closed_later()))
}

/// The marker of thinking that is spelt in ordinary words.
fn opening_thought(text: &str) -> Option<(Range<usize>, Marker)> {
    let words = Some(text.strip_prefix(' ').unwrap_or(text))
        .filter(|words| words.starts_with(|c: char| c.is_ascii_alphabetic()))?;
    let (opening, closing) = THINKING.iter().find(|(opening, _)| words.starts_with(opening))?;
    let after = &words[opening.len()..];
    match text.find(closing) {
        Some(at) => Some((at..at + closing.len(), Marker::ClosesThinking)),
        // No writer runs a word into the next sentence, or begins with an assignment.
        None => (after.starts_with(char::is_uppercase) || opening.contains('='))
            .then_some((0..text.len() - after.len(), Marker::OpensThinking)),
    }
}

/// The byte by which markers in square brackets are looked for. A list has one for each move, so in a long text it is
/// left out where nothing ends as they do.
fn bracket_in(text: &str) -> u8 {
    let may_have_any =
        || memchr::memchr(b'[', text.as_bytes()).is_some() && (text.contains("k]") || text.contains("K]"));
    if text.len() < LONG_TEXT_BYTES || may_have_any() { b'[' } else { b'<' }
}

fn markers(text: &str, bracket: u8) -> impl Iterator<Item = (Range<usize>, Marker)> {
    let first_bytes = memchr::memchr3_iter(b'<', bracket, "◁".as_bytes()[0], text.as_bytes());
    let at_marker = |at: usize| {
        let whole = marker(&text.as_bytes()[at..]).map(|(length, marker)| (at..at + length, marker));
        whole.or_else(|| addressed_message(text, at))
    };
    first_bytes.filter(|&at| !text.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit)).filter_map(at_marker)
}

/// The header of a message of Muse's, if its last token begins here.
fn addressed_message(text: &str, at: usize) -> Option<(Range<usize>, Marker)> {
    text[at..].strip_prefix(MESSAGE_START)?;
    let (recipient, marker) = RECIPIENTS.into_iter().find(|(recipient, _)| text[..at].ends_with(recipient))?;
    Some((at - recipient.len()..at + MESSAGE_START.len(), marker))
}

/// The length of the marker that begins the text, in either case.
fn marker(text: &[u8]) -> Option<(usize, Marker)> {
    let begins = |text: &[u8], word: &str| {
        text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    };
    if let Some(tag) = text.strip_prefix(b"<") {
        let (name, closes) = tag.strip_prefix(b"/").map_or((tag, false), |name| (name, true));
        let name =
            name[name.iter().take_while(|byte| byte.is_ascii_lowercase()).count()..].strip_prefix(b":").unwrap_or(name);
        let length_of = |word: &str| {
            (begins(name, word) && name.get(word.len()) == Some(&b'>'))
                .then(|| text.len() - name.len() + word.len() + 1)
        };
        if let Some(length) = length_of("answer") {
            return Some((length, if closes { Marker::ClosesAnswer } else { Marker::OpensAnswer }));
        } else if let Some(length) = THINKING_TAGS.into_iter().find_map(length_of) {
            return Some((length, if closes { Marker::ClosesThinking } else { Marker::OpensThinking }));
        }
    }
    let thinking = THINKING
        .iter()
        .flat_map(|&(opening, closing)| [(opening, Marker::OpensThinking), (closing, Marker::ClosesThinking)]);
    let ends = MESSAGE_ENDS.map(|end| (end, Marker::EndsMessage));
    let mut spellings = thinking.chain(ends).chain(FRAMES.map(|frame| (frame, Marker::Frame)));
    spellings.find(|(spelling, _)| begins(text, spelling)).map(|(spelling, marker)| (spelling.len(), marker))
}
