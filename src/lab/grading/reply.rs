//! The shapes in which a model's reply is saved, and the way from each to its final text or its tool calls.
//!
//! A reply is envelopes around a chat, whose last turn by the model is made of blocks. Each has a table here.

use itertools::Itertools;
use serde_json::value::RawValue;

use super::data;
use super::json::{self, Object};

/// The fields that hold the rest of a reply.
const ENVELOPES: &[&str] = &[
    "choices",      // OpenAI's chat and completions
    "candidates",   // Gemini
    "output",       // OpenAI's Responses; Bedrock's Converse
    "message",      // a choice; Anthropic's batches; Bedrock's output
    "body",         // the response in OpenAI's Batch
    "response",     // a line of OpenAI's or Gemini's batches
    "result",       // a line of Anthropic's batches
    "model_output", // a line of Bedrock's batches
];

/// More than any vendor has around a message.
const MOST_ENVELOPES: usize = 8;

/// What a choice or a candidate has even if it has no words, and a response to a prompt that was blocked.
const ENDINGS: &[&str] = &["finish_reason", "prompt_feedback"];

/// The `type` of a batch's result that has no message.
const FAILURES: [&str; 4] = ["error", "errored", "canceled", "expired"];

/// What chat interfaces call the one who answers.
const ANSWERING_ROLES: [&str; 2] = ["assistant", "model"];

/// The fields of a message that hold its blocks.
const BLOCK_LISTS: [&str; 2] = ["content", "parts"];

/// What else a message may have, besides reasoning, when it says nothing.
const BESIDE_BLOCKS: &[&str] =
    &["role", "id", "type", "name", "status", "refusal", "annotations", "audio", "tool_calls", "function_call"];

#[derive(Clone, Copy)]
enum Block {
    Text,
    Call,
    /// It has blocks of its own.
    Nest,
    /// Reasoning, a refusal, a picture, or the work of the vendor's own tools.
    Aside,
}

/// OpenAI's and Anthropic's blocks, by their `type`. One of another type is an aside, unless it has a `text`.
const TYPED_BLOCKS: &[(&str, Block)] = &[
    ("text", Block::Text),
    ("output_text", Block::Text),
    ("input_text", Block::Text),
    ("tool_use", Block::Call),
    ("function", Block::Call),
    ("function_call", Block::Call),
    ("custom", Block::Call),
    ("custom_tool_call", Block::Call),
    ("thinking", Block::Aside),
    ("redacted_thinking", Block::Aside),
    ("reasoning", Block::Aside),
    ("reasoning_text", Block::Aside),
    ("summary_text", Block::Aside),
    ("thought", Block::Aside),
    ("server_tool_use", Block::Aside),
    ("refusal", Block::Aside),
];

/// Gemini's and Bedrock's blocks, by the first of these fields that they have.
const KEYED_BLOCKS: &[(&str, Block)] = &[
    ("function_call", Block::Call),
    ("tool_use", Block::Call),
    ("arguments", Block::Call),
    ("args", Block::Call),
    ("text", Block::Text),
    ("citations_content", Block::Nest),
    ("reasoning_content", Block::Aside),
    ("thought", Block::Aside),
    ("thought_signature", Block::Aside),
    ("executable_code", Block::Aside),
    ("code_execution_result", Block::Aside),
    ("tool_call", Block::Aside),
    ("tool_response", Block::Aside),
    ("tool_result", Block::Aside),
    ("inline_data", Block::Aside),
    ("file_data", Block::Aside),
    ("image", Block::Aside),
    ("guard_content", Block::Aside),
    ("cache_point", Block::Aside),
];

/// The fields within which a call has its name and arguments, and those that are the arguments.
const CALL_BODIES: &[&str] = &["function", "custom", "function_call", "tool_use"];
const ARGUMENTS: &[&str] = &["arguments", "input", "args"];

/// A move as a string, such as `1 A->C`, has at most so many words.
const MOST_BARE_WORDS: usize = 3;

pub(super) enum Reply<'a> {
    Turn(Turn<'a>),
    Moves(&'a RawValue),
}

/// What the model said last. Nothing is decoded yet.
#[derive(Default)]
pub(super) struct Turn<'a> {
    pub(super) texts: Vec<&'a RawValue>,
    /// Gemini parts its text anywhere, even within a word.
    pub(super) is_seamless: bool,
    /// The arguments of each tool call.
    pub(super) calls: Vec<&'a RawValue>,
    /// The model's turns before this one, in order.
    pub(super) earlier: Vec<RawTurn<'a>>,
}

/// A turn that has not been looked into, so that its shape does not matter unless it is wanted.
#[derive(Default)]
pub(super) struct RawTurn<'a> {
    message: Option<Object<'a>>,
    blocks: Vec<&'a RawValue>,
}

pub(super) enum NoReply<'a> {
    UnknownShape,
    /// The request failed, with this account of it.
    Failure(&'a RawValue),
}

type Result<'a, T> = std::result::Result<T, NoReply<'a>>;

/// `has_move` is the reader's word on a text, by which a list of moves is told from a list of other objects.
pub(super) fn read<'a>(value: &'a RawValue, has_move: &dyn Fn(&str) -> bool) -> Result<'a, Reply<'a>> {
    let Some(first) = json::items(value).next().filter(|_| !json::is_null(value)) else {
        return Ok(Reply::Turn(Turn::default()));
    };
    let Some(first) = Object::of(first) else { return without_objects(value) };
    let moves = || as_moves(value, &first, has_move).map(Reply::Moves);
    match unwrapped(value, 0) {
        Err(NoReply::UnknownShape) if !is_message_or_block(&first) => moves().map_or_else(
            || match json::is_array(value) && (keyed_block(&first).is_some() || is_chat(value)) {
                true => last_turn(value).map(Reply::Turn),
                false => Err(NoReply::UnknownShape),
            },
            Ok,
        ),
        // A list of moves may tell of each move's error.
        Err(failure @ NoReply::Failure(_)) if json::is_array(value) => moves().ok_or(failure),
        turn => turn.map(Reply::Turn),
    }
}

/// The turn within envelopes, of which `depth` are open. Of a list of them, the first counts.
fn unwrapped(value: &RawValue, depth: usize) -> Result<'_, Turn<'_>> {
    let Some(first) = json::items(value).next() else { return Ok(Turn::default()) };
    let object = Object::of(first).filter(|_| depth < MOST_ENVELOPES).ok_or(NoReply::UnknownShape)?;
    let has_failed = object.word("type").is_some_and(|kind| FAILURES.contains(&&*kind));
    let is_nested = |inner: &&RawValue| json::is_object(inner) || json::is_array(inner);
    if is_message_or_block(&object) {
        last_turn(value)
    } else if let Some(error) = object.get("error").filter(|error| !is_empty(error)).or(has_failed.then_some(first)) {
        Err(NoReply::Failure(error))
    } else if let Some(inner) = ENVELOPES.iter().find_map(|key| object.get(key).filter(is_nested)) {
        unwrapped(inner, depth + 1)
    } else if depth > 0 || object.any(ENDINGS).is_some() {
        innermost(&object)
    } else {
        Err(NoReply::UnknownShape)
    }
}

fn is_message_or_block(object: &Object) -> bool {
    let is_block = |kind: String| typed_block(&kind).is_some() || kind.ends_with("_call");
    object.any(&["role", "parts"]).is_some() || object.word("type").is_some_and(is_block)
}

/// The moves in an object, or in a list that begins with it.
fn as_moves<'a>(value: &'a RawValue, first: &Object<'a>, has_move: &dyn Fn(&str) -> bool) -> Option<&'a RawValue> {
    match data::whole_list(first) {
        Some(list) if json::items(value).nth(1).is_none() => Some(list),
        Some(_) => Some(value),
        None if json::is_array(value) && first.any(data::ITEM_KEYS).is_some() => Some(value),
        None => data::is_move(first, has_move).then_some(value),
    }
}

/// A candidate, the choice of a plain completion, or a message that does not give its role.
fn innermost<'a>(object: &Object<'a>) -> Result<'a, Turn<'a>> {
    let mut turn = Turn::default();
    match (object.get("content").and_then(Object::of), object.get("text")) {
        (Some(message), _) => turn.add_message(&message)?,
        (None, Some(text)) => turn.add_block(text, false)?,
        // A piece of a stream is no reply.
        _ if object.any(ENDINGS).is_some() && object.any(&["content", "delta"]).is_none() => {}
        _ => turn.add_message(object)?,
    }
    Ok(turn)
}

/// A string, moves as strings or tuples, or lm-evaluation-harness's lists of replies, of which the first counts.
fn without_objects(value: &RawValue) -> Result<'_, Reply<'_>> {
    let one_text = |text| Ok(Reply::Turn(Turn { texts: vec![text], ..Turn::default() }));
    if json::is_string(value) {
        return one_text(value);
    } else if !json::is_array(value) {
        return Err(NoReply::UnknownShape);
    }
    let nested = json::sole_item(value).filter(|item| json::is_array(item));
    let strings = json::items(nested.unwrap_or(value));
    let Some(first) = strings.clone().next().filter(|first| json::is_string(first)) else {
        return if is_chat(nested.unwrap_or(value)) {
            last_turn(nested.unwrap_or(value)).map(Reply::Turn)
        } else {
            Ok(Reply::Moves(value))
        };
    };
    let is_alone = strings.clone().nth(1).is_none();
    let is_reply = |text: &str| {
        let is_wordy = (is_alone || nested.is_some()) && data::words(text) > MOST_BARE_WORDS;
        is_wordy || text.trim().contains('\n') || ["</", "<answer", "<think"].iter().any(|tag| text.contains(tag))
    };
    if (is_alone && nested.is_some()) || strings.filter_map(json::text).any(|text| is_reply(&text)) {
        one_text(first)
    } else {
        Ok(Reply::Moves(value))
    }
}

fn is_chat(list: &RawValue) -> bool {
    json::items(list).filter(|item| json::is_object(item)).filter_map(Object::of).any(|item| item.get("role").is_some())
}

/// The model's last turn among messages. Blocks may stand between them, as in OpenAI's Responses.
fn last_turn(chat: &RawValue) -> Result<'_, Turn<'_>> {
    let (mut turns, mut is_over) = (Vec::<RawTurn>::new(), false);
    for (item, object) in json::items(chat).filter_map(|item| Some((item, Object::of(item)?))) {
        let role = object.word("role").or_else(|| object.get("parts").map(|_| "model".into()));
        if role.as_deref().is_some_and(|role| ANSWERING_ROLES.contains(&role)) {
            turns.push(RawTurn { message: Some(object), blocks: Vec::new() });
            is_over = false;
        } else if role.is_some() || object.word("type").is_some_and(|kind| kind.ends_with("_output")) {
            is_over = true;
        } else {
            match turns.last_mut() {
                Some(turn) if !is_over => turn.blocks.push(item),
                _ => turns.push(RawTurn { message: None, blocks: vec![item] }),
            }
            is_over = false;
        }
    }
    let last = turns.pop().unwrap_or_default().read()?;
    Ok(Turn { earlier: turns, ..last })
}

impl<'a> RawTurn<'a> {
    pub(super) fn read(self) -> Result<'a, Turn<'a>> {
        let mut turn = Turn::default();
        self.message.iter().try_for_each(|message| turn.add_message(message))?;
        self.blocks.into_iter().try_for_each(|block| turn.add_block(block, true))?;
        Ok(turn)
    }
}

fn typed_block(kind: &str) -> Option<Block> {
    TYPED_BLOCKS.iter().find(|(name, _)| *name == kind).map(|&(_, block)| block)
}

fn keyed_block<'a>(object: &Object<'a>) -> Option<(Block, &'a RawValue)> {
    KEYED_BLOCKS.iter().find_map(|&(key, block)| Some((block, object.get(key)?)))
}

impl<'a> Turn<'a> {
    fn add_message(&mut self, message: &Object<'a>) -> Result<'a, ()> {
        let is_usual = |key| data::is_reasoning(key) || BESIDE_BLOCKS.iter().any(|known| json::is_same_key(key, known));
        let calls = message.any(&["tool_calls", "function_call"]);
        calls.into_iter().flat_map(json::items).for_each(|call| self.add_call(call));
        self.is_seamless = message.get("parts").is_some();
        match message.any(&BLOCK_LISTS) {
            Some(blocks) => json::items(blocks).try_for_each(|block| self.add_block(block, true)),
            None if calls.is_some() || message.fields().all(|(key, value)| is_usual(key) || is_empty(value)) => Ok(()),
            None => Err(NoReply::UnknownShape),
        }
    }

    fn add_block(&mut self, block: &'a RawValue, may_nest: bool) -> Result<'a, ()> {
        if json::is_string(block) {
            self.texts.push(block);
            return Ok(());
        }
        let object = Object::of(block).ok_or(NoReply::UnknownShape)?;
        let (kind, inner) = match object.word("type") {
            _ if object.get("thought").is_some_and(|flag| flag.get() == "true") => return Ok(()),
            _ if object.fields().next().is_none() => return Ok(()),
            Some(kind) => {
                let aside = object.get("text").is_none().then_some(Block::Aside);
                (typed_block(&kind).or(aside).ok_or(NoReply::UnknownShape)?, block)
            }
            None => keyed_block(&object).ok_or(NoReply::UnknownShape)?,
        };
        match kind {
            Block::Text if object.get("text").is_some_and(|text| !json::is_string(text)) => {
                return Err(NoReply::UnknownShape);
            }
            Block::Text => self.texts.extend(object.get("text")),
            Block::Call => self.add_call(block),
            Block::Nest if may_nest => {
                let blocks = Object::of(inner).and_then(|nest| nest.get("content"));
                blocks.into_iter().flat_map(json::items).try_for_each(|block| self.add_block(block, false))?;
            }
            Block::Nest | Block::Aside => {}
        }
        Ok(())
    }

    fn add_call(&mut self, call: &'a RawValue) {
        let outer = Object::of(call);
        let body = outer.as_ref().and_then(|outer| Object::of(outer.any(CALL_BODIES)?)).or(outer);
        if !body.as_ref().and_then(|body| body.word("name")).is_some_and(|tool| data::is_reasoning(&tool)) {
            self.calls.push(body.and_then(|body| body.any(ARGUMENTS)).unwrap_or(call));
        }
    }

    /// Its text, which is not copied if it can be helped.
    pub(super) fn text(&self) -> std::borrow::Cow<'a, str> {
        match self.texts.iter().copied().filter_map(json::text).exactly_one() {
            Ok(text) => text,
            Err(mut texts) => texts.join(if self.is_seamless { "" } else { "\n" }).into(),
        }
    }
}

fn is_empty(value: &RawValue) -> bool {
    matches!(value.get(), "false" | "[]" | "{}" | "\"\"")
}
