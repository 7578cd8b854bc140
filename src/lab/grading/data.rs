//! Moves as data, in a row or in the arguments of tool calls, written out for the reader.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;
use serde_json::value::RawValue;

use super::json::{self, Object};
use crate::read::are_keys_of_move;

/// How the name of a field or a tool begins that holds reasoning.
const REASONING_NAMES: [&str; 3] = ["reason", "think", "thought"];

/// Each level costs one more pass over the text, and no list of moves is nested so deep.
const DEEPEST: usize = 16;

/// The longest name of a peg, such as `Destination peg`, by which an object is known for a move.
const LONGEST_NAME: usize = 24;

pub(super) fn is_reasoning(name: &str) -> bool {
    REASONING_NAMES.iter().any(|stem| name.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
}

/// Whether an object is a move or a board. Its keys decide: the reader would take any two numbers for pegs.
pub(super) fn is_move(object: &Object) -> bool {
    let is_numbers = |value: &RawValue| json::is_array(value) && !value.get().contains(['"', '{']);
    let is_name = |text: &str| text.len() <= LONGEST_NAME && words(text) <= 2 && !text.contains(['>', '→']);
    let is_plain = |value: &RawValue| match json::text(value) {
        Some(text) => is_name(&text),
        None => !json::is_array(value) && !json::is_object(value),
    };
    let plain = || object.fields().filter(|(_, value)| value.get().len() <= 6 * LONGEST_NAME && is_plain(value));
    let stacks = object.fields().filter(|(_, value)| is_numbers(value)).count();
    object.get("move").is_some()
        || (stacks >= 2 && stacks + plain().count() == object.fields().count())
        || are_keys_of_move(plain().map(|(key, _)| key).chain(object.null_keys()))
}

/// Whether an item of a list is a move, in whatever words it goes on. A step with nothing but numbers is a log's.
pub(super) fn is_item(object: &Object) -> bool {
    let says_more = |value: &RawValue| value.get().contains(|c: char| c.is_alphabetic() || "[>→".contains(c));
    let has_words = || object.fields().any(|(_, value)| says_more(value) && !matches!(value.get(), "true" | "false"));
    object.get("disk").is_some() || (object.any(&["action", "step"]).is_some() && has_words())
}

/// The list in an object such as a structured output, beside which there may be anything.
pub(super) fn whole_list<'a>(object: &Object<'a>) -> Option<&'a RawValue> {
    let moves = object.get("moves").filter(|moves| json::is_array(moves) || json::is_string(moves));
    moves.or(object.get("solution").filter(|moves| json::is_array(moves)))
}

pub(super) fn words(text: &str) -> usize {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).count()
}

/// The value on one line, without needless escapes and without reasoning. `None` if it is nested too deep.
pub(super) fn written(value: &RawValue) -> Option<String> {
    let mut out = String::with_capacity(value.get().len());
    write(value, DEEPEST, &mut out)?;
    Some(out)
}

/// The arguments of calls as one list. A lone argument that is a text stays a text.
pub(super) fn written_calls(calls: &[&RawValue]) -> Option<String> {
    let mut out = String::from("[");
    for &call in calls {
        // OpenAI's arguments are JSON within a string, unless the model was cut off.
        let unpacked = json::text(call);
        let arguments = match unpacked.as_deref().map(serde_json::from_str::<&RawValue>) {
            None => call,
            Some(Ok(arguments)) => arguments,
            Some(Err(_)) if calls.len() == 1 => return unpacked.map(String::from),
            Some(Err(_)) => {
                out.extend(unpacked);
                out.push(',');
                continue;
            }
        };
        let object = Object::of(arguments);
        let lone = object.as_ref().and_then(|object| {
            let lone = || object.fields().filter(|(key, _)| !is_reasoning(key)).exactly_one().ok();
            whole_list(object).or_else(|| lone().map(|(_, value)| value))
        });
        match lone {
            Some(text) if calls.len() == 1 && json::is_string(text) => return json::text(text).map(String::from),
            Some(list) if json::is_array(list) && is_list(list) => write_items(list, DEEPEST, &mut out)?,
            _ => write(arguments, DEEPEST, &mut out)?,
        }
        out.push(',');
    }
    out.pop();
    Some(out + "]")
}

/// Whether an array holds moves, and is not itself one such as `["A", "C"]`.
fn is_list(array: &RawValue) -> bool {
    let is_move = |item| json::text(item).map_or(json::is_array(item) || json::is_object(item), |it| words(&it) > 1);
    json::items(array).next().is_some_and(is_move)
}

fn write(value: &RawValue, depth: usize, out: &mut String) -> Option<()> {
    if json::is_array(value) {
        out.push('[');
        write_items(value, depth, out)?;
        out.push(']');
    } else if json::is_object(value) {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(value.get()).ok()?;
        out.push('{');
        for (index, (key, value)) in fields.into_iter().filter(|(key, _)| !is_reasoning(key)).enumerate() {
            out.extend([if index > 0 { "," } else { "" }, &Value::from(key).to_string(), ":"]);
            write(value, depth.checked_sub(1)?, out)?;
        }
        out.push('}');
    } else if value.get().contains('\\') {
        out.push_str(&serde_json::to_string(&json::text(value)?).ok()?);
    } else {
        out.push_str(value.get());
    }
    Some(())
}

fn write_items(array: &RawValue, depth: usize, out: &mut String) -> Option<()> {
    json::items(array).enumerate().try_for_each(|(index, item)| {
        out.extend((index > 0).then_some(','));
        write(item, depth.checked_sub(1)?, out)
    })
}
