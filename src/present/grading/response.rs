//! The answer in a row: a text, nothing, moves as data, or a chat.

use std::fmt;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::{Deserializer, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

/// What chat interfaces call the one who answers.
const ANSWERING_ROLES: [&str; 2] = ["assistant", "model"];

#[derive(Default)]
pub(super) struct Response {
    pub(super) text: String,
    pub(super) is_prose: bool,
}

#[derive(Deserialize)]
struct Message<'a> {
    role: String,
    #[serde(borrow)]
    content: Option<&'a RawValue>,
    tool_calls: Option<Vec<Value>>,
}

/// One part of a message. Thinking and images are of other kinds than `text`.
#[derive(Deserialize)]
struct Part<'a> {
    r#type: String,
    #[serde(borrow)]
    text: Option<&'a RawValue>,
}

impl Response {
    /// `None` for a number or a truth value, which cannot be an answer.
    pub(super) fn read(raw: &RawValue) -> Option<Self> {
        match raw.get().as_bytes().first()? {
            b'"' => Some(Self { text: lossy_text(raw)?, is_prose: true }),
            b'n' => Some(Self::default()),
            b'[' | b'{' => Self::from_chat(raw).or_else(|| Some(Self::data(&serde_json::from_str(raw.get()).ok()?))),
            _ => None,
        }
    }

    fn data(value: &Value) -> Self {
        Self { text: value.to_string(), is_prose: false }
    }

    /// The last message of the assistant; `None` if this is no chat.
    fn from_chat(raw: &RawValue) -> Option<Self> {
        let messages: Vec<&RawValue> = serde_json::from_str(raw.get()).unwrap_or_else(|_| vec![raw]);
        // A derived reader would also take a move such as `["A", "C", null]` for a message.
        if !messages.iter().all(|message| message.get().starts_with('{')) {
            return None;
        }
        let messages: Vec<Message> = messages.iter().map(|raw| serde_json::from_str(raw.get())).try_collect().ok()?;
        let is_answer = |message: &Message| ANSWERING_ROLES.iter().any(|role| message.role.eq_ignore_ascii_case(role));
        let Some(Message { content, tool_calls, .. }) = messages.into_iter().rfind(is_answer) else {
            return Some(Self::default());
        };
        Some(match tool_calls.filter(|calls| !calls.is_empty()) {
            Some(calls) => Self::data(&calls.into()),
            None => Self { text: content.and_then(content_text).unwrap_or_default(), is_prose: true },
        })
    }
}

fn content_text(content: &RawValue) -> Option<String> {
    let Ok(parts) = serde_json::from_str::<Vec<Part>>(content.get()) else { return lossy_text(content) };
    let texts = parts.iter().filter(|part| matches!(&*part.r#type, "text" | "output_text"));
    Some(texts.filter_map(|part| lossy_text(part.text?)).join("\n"))
}

/// Reads a string even if it ends in half a surrogate pair, as an answer that was cut off may.
fn lossy_text(raw: &RawValue) -> Option<String> {
    struct LossyText;

    impl Visitor<'_> for LossyText {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
            Ok(encoding_rs::UTF_8.decode_without_bom_handling(bytes).0.into_owned())
        }
    }

    raw.deserialize_bytes(LossyText).ok()
}
