//! The text of the reasoning that an API keeps apart from its answer.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::json::{self, Object};

/// The fields of a message that hold its reasoning. Some servers fill several with the same, so only the first counts.
pub(super) const FIELDS: &[&str] = &["reasoning_content", "reasoning", "thinking", "reasoning_details"];

/// The other fields on the way to its text. The whole comes before its summary.
const INNER_FIELDS: &[&str] = &["reasoning_text", "content", "text", "summary"];

/// More levels than any vendor has.
const DEEPEST: usize = 4;

/// The texts in a block of reasoning, or in one of a message's [`FIELDS`].
pub(super) fn texts(value: &RawValue) -> Vec<Cow<'_, str>> {
    json::items(value).flat_map(|item| within(item, DEEPEST)).collect()
}

fn within(value: &RawValue, depth: usize) -> Vec<Cow<'_, str>> {
    let Some(object) = Object::of(value).filter(|_| depth > 0) else {
        return json::text(value).filter(|text| !text.is_empty()).into_iter().collect();
    };
    let fields = FIELDS.iter().chain(INNER_FIELDS).filter_map(|key| object.get(key));
    let mut texts = fields.map(|field| json::items(field).flat_map(|item| within(item, depth - 1)).collect::<Vec<_>>());
    texts.find(|texts| !texts.is_empty()).unwrap_or_default()
}
