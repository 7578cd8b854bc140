//! The shapes in which a model's reply is saved, and the way from each to its final text or its tool calls.
//!
//! A reply is envelopes around a chat, whose last turn by the model is made of blocks. Each has a table here.

use std::borrow::Cow;

use itertools::Itertools;
use serde_json::value::RawValue;

use super::api_stop::ApiStop;
use super::json::{self, Object};
use super::speaker::{Speaker, unpacked};
use super::{data, thinking};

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

/// The `status` of an interaction of Gemini's that has no answer.
const FAILED_STATUSES: [&str; 4] = ["failed", "cancelled", "queued", "in_progress"];

/// The fields of a message that hold its blocks.
const BLOCK_LISTS: [&str; 2] = ["content", "parts"];

/// What else a message may have, besides reasoning, when it says nothing.
const BESIDE_BLOCKS: &[&str] =
    &["role", "id", "type", "name", "status", "refusal", "annotations", "audio", "tool_calls", "function_call"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Text,
    Call,
    /// It has blocks of its own.
    Nest,
    Thought,
    /// A refusal, a picture, or the work of the vendor's own tools.
    Aside,
}

/// The blocks that have a `type`. One of another type is an aside, unless it has a `text`.
const TYPED_BLOCKS: &[(&str, Block)] = &[
    ("text", Block::Text),
    ("output_text", Block::Text),
    ("input_text", Block::Text),
    ("tool_use", Block::Call),
    ("function", Block::Call),
    ("function_call", Block::Call),
    ("custom", Block::Call),
    ("custom_tool_call", Block::Call),
    ("tool_call", Block::Call),
    ("model_output", Block::Nest),
    ("thinking", Block::Thought),
    ("redacted_thinking", Block::Thought),
    ("reasoning", Block::Thought),
    ("reasoning_text", Block::Thought),
    ("summary_text", Block::Thought),
    ("thought", Block::Thought),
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
    ("reasoning_content", Block::Thought),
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
    /// The blocks or the field in which it reasoned.
    pub(super) thoughts: Vec<&'a RawValue>,
    pub(super) api_stop: ApiStop,
    /// The model's turns before this one, in order.
    pub(super) earlier: Vec<RawTurn<'a>>,
}

/// A turn that has not been looked into, so that its shape does not matter unless it is wanted.
#[derive(Default)]
pub(super) struct RawTurn<'a> {
    /// OpenAI's Responses has the reasoning before its message.
    thoughts: Vec<&'a RawValue>,
    message: Option<Object<'a>>,
    blocks: Vec<&'a RawValue>,
}

pub(super) enum NoReply<'a> {
    UnknownShape,
    /// The request failed, with this account of it.
    Failure(&'a RawValue),
}

type Result<'a, T> = std::result::Result<T, NoReply<'a>>;

pub(super) fn read(value: &RawValue) -> Result<'_, Reply<'_>> {
    let Some(first) = json::items(value).next().filter(|_| !json::is_null(value)) else {
        return Ok(Reply::Turn(Turn::default()));
    };
    let Some(first) = Object::of(first).map(unpacked) else { return without_objects(value) };
    let moves = || as_moves(value, &first).map(Reply::Moves);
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
    let object = Object::of(first).map(unpacked).filter(|_| depth < MOST_ENVELOPES).ok_or(NoReply::UnknownShape)?;
    let has_failed = object.word("type").is_some_and(|kind| FAILURES.contains(&&*kind));
    let is_nested = |inner: &&RawValue| json::is_object(inner) || json::is_array(inner);
    if is_message_or_block(&object) {
        return last_turn(value);
    }
    let mut turn =
        if let Some(error) = object.get("error").filter(|error| !is_empty(error)).or(has_failed.then_some(first)) {
            return Err(NoReply::Failure(error));
        } else if let Some(inner) = ENVELOPES.iter().find_map(|key| object.get(key).filter(is_nested)) {
            unwrapped(inner, depth + 1)?
        } else if let Some(turn) = interaction(&object).or_else(|| generation(&object)) {
            turn?
        } else if depth > 0 || object.any(ENDINGS).is_some() {
            innermost(&object)?
        } else {
            return Err(NoReply::UnknownShape);
        };
    turn.api_stop.learn_from(&object);
    Ok(turn)
}

/// The reply of Gemini's Interactions. A model's own list of moves may be called `steps` too, but those have no type.
fn interaction<'a>(object: &Object<'a>) -> Option<Result<'a, Turn<'a>>> {
    let (status, steps) = (object.word("status")?, object.get("steps"));
    let is_typed = |step| Object::of(step).is_some_and(|step| step.get("type").is_some());
    let is_interaction = match steps.and_then(|steps| json::items(steps).next()) {
        Some(first) => is_typed(first),
        None => object.get("id").is_some() && object.any(&["steps", "errors", "usage", "output_text"]).is_some(),
    };
    is_interaction.then(|| match object.any(&["errors", "status"]) {
        Some(error) if FAILED_STATUSES.contains(&&*status) => Err(NoReply::Failure(error)),
        _ => steps.map_or(Ok(Turn::default()), last_turn),
    })
}

/// The reply of Ollama's `generate`, unless it is only a piece of a stream.
fn generation<'a>(object: &Object<'a>) -> Option<Result<'a, Turn<'a>>> {
    let (text, thought) = (object.get("response").filter(|text| json::is_string(text)), object.get("thinking"));
    let is_done = object.get("done").map_or(object.get("done_reason").is_some(), |done| done.get() == "true");
    let (texts, thoughts) = (Vec::from_iter(text), Vec::from_iter(thought));
    (is_done && text.or(thought).is_some()).then(|| Ok(Turn { texts, thoughts, ..Turn::default() }))
}

fn is_message_or_block(object: &Object) -> bool {
    let is_block = |kind: String| typed_block(&kind).is_some() || kind.ends_with("_call");
    object.get("role").is_some() || Speaker::of(object).is_some() || object.word("type").is_some_and(is_block)
}

/// The moves in an object, or in a list that begins with it.
fn as_moves<'a>(value: &'a RawValue, first: &Object<'a>) -> Option<&'a RawValue> {
    match data::whole_list(first) {
        Some(list) if json::items(value).nth(1).is_none() => Some(list),
        Some(_) => Some(value),
        None if json::is_array(value) && data::is_item(first) => Some(value),
        None => data::is_move(first).then_some(value),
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
    json::items(list)
        .filter(|item| json::is_object(item))
        .filter_map(Object::of)
        .any(|item| Speaker::of(&unpacked(item)).is_some())
}

/// The model's last turn among messages. Blocks may stand between them, as in OpenAI's Responses.
fn last_turn(chat: &RawValue) -> Result<'_, Turn<'_>> {
    let (mut turns, mut is_over) = (Vec::<RawTurn>::new(), false);
    for (item, object) in json::items(chat).filter_map(|item| Some((item, unpacked(Object::of(item)?)))) {
        let speaker = Speaker::of(&object);
        let is_output = |kind: String| kind.ends_with("_output") && typed_block(&kind).is_none();
        if speaker == Some(Speaker::Model) {
            let thoughts = if is_over { Vec::new() } else { take_thoughts(&mut turns) };
            turns.push(RawTurn { thoughts, message: Some(object), blocks: Vec::new() });
            is_over = false;
        } else if speaker.is_some() || object.word("type").is_some_and(is_output) {
            is_over = true;
        } else {
            match turns.last_mut() {
                Some(turn) if !is_over => turn.blocks.push(item),
                _ => turns.push(RawTurn { blocks: vec![item], ..RawTurn::default() }),
            }
            is_over = false;
        }
    }
    let last = turns.pop().unwrap_or_default().read()?;
    Ok(Turn { earlier: turns, ..last })
}

/// Takes the reasoning that led up to a message from the turn before it, and that turn too if it has nothing else.
fn take_thoughts<'a>(turns: &mut Vec<RawTurn<'a>>) -> Vec<&'a RawValue> {
    let Some(before) = turns.last_mut() else { return Vec::new() };
    let kind = |block: &RawValue| Some(typed_block(&Object::of(block)?.word("type")?).unwrap_or(Block::Aside));
    let mut thoughts = std::mem::take(&mut before.thoughts);
    thoughts.extend(before.blocks.extract_if(.., |block| kind(block) == Some(Block::Thought)));
    turns.pop_if(|turn| turn.message.is_none() && turn.blocks.iter().all(|block| kind(block) == Some(Block::Aside)));
    thoughts
}

impl<'a> RawTurn<'a> {
    pub(super) fn read(self) -> Result<'a, Turn<'a>> {
        let mut turn = Turn { thoughts: self.thoughts, ..Turn::default() };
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
        self.is_seamless = message.get("parts").is_some();
        match message.any(&BLOCK_LISTS) {
            Some(blocks) => json::items(blocks).try_for_each(|block| self.add_block(block, true))?,
            None if calls.is_some() || message.fields().all(|(key, value)| is_usual(key) || is_empty(value)) => {}
            None => return Err(NoReply::UnknownShape),
        }
        // LangChain lists the calls of the blocks once more, and those that it could not parse apart.
        let listed = calls.into_iter().chain(message.get("invalid_tool_calls")).flat_map(json::items).collect_vec();
        if !listed.is_empty() {
            self.calls.clear();
        }
        listed.into_iter().for_each(|call| self.add_call(call));
        if self.thoughts.is_empty() {
            let has_text = |field: &&RawValue| !is_empty(field);
            let own = thinking::FIELDS.iter().find_map(|key| message.get(key).filter(has_text));
            let in_extras = || Object::of(message.get("additional_kwargs")?)?.any(thinking::FIELDS);
            self.thoughts.extend(own.or_else(in_extras));
        }
        self.api_stop.learn_from(message);
        message.get("response_metadata").and_then(Object::of).inspect(|more| self.api_stop.learn_from(more));
        Ok(())
    }

    fn add_block(&mut self, block: &'a RawValue, may_nest: bool) -> Result<'a, ()> {
        if json::is_string(block) {
            self.texts.push(block);
            return Ok(());
        }
        let object = Object::of(block).ok_or(NoReply::UnknownShape)?;
        let (kind, inner) = match object.word("type") {
            _ if object.get("thought").is_some_and(|flag| flag.get() == "true") => (Block::Thought, block),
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
            Block::Thought => self.thoughts.push(block),
            Block::Nest if may_nest => {
                self.is_seamless |= object.get("type").is_some();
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
    pub(super) fn text(&self) -> Cow<'a, str> {
        match self.texts.iter().copied().filter_map(json::text).exactly_one() {
            Ok(text) => text,
            Err(mut texts) => texts.join(if self.is_seamless { "" } else { "\n" }).into(),
        }
    }
}

fn is_empty(value: &RawValue) -> bool {
    matches!(value.get(), "false" | "[]" | "{}" | "\"\"")
}
