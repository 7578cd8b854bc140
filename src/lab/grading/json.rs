//! JSON that is looked into a level at a time, so that a long reply is never copied into a tree.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use serde::de::{Deserializer, Visitor};
use serde_json::value::RawValue;

/// An object's fields in order of key. One that is `null` is as good as missing: the SDKs write every field that they know.
pub(super) struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    pub(super) fn of(value: &'a RawValue) -> Option<Self> {
        let fields: std::collections::BTreeMap<String, &RawValue> = serde_json::from_str(value.get()).ok()?;
        Some(Self(fields.into_iter().collect()))
    }

    /// The field `tool_use`, which may also be spelled `toolUse` or `ToolUse`.
    pub(super) fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.fields().find(|(spelled, _)| is_same_key(spelled, key)).map(|(_, value)| value)
    }

    /// The first of these fields that it has.
    pub(super) fn any(&self, keys: &[&str]) -> Option<&'a RawValue> {
        keys.iter().find_map(|key| self.get(key))
    }

    pub(super) fn word(&self, key: &str) -> Option<String> {
        Some(text(self.get(key)?)?.to_ascii_lowercase())
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = (&str, &'a RawValue)> {
        self.0.iter().filter(|(_, value)| !is_null(value)).map(|(key, value)| (key.as_str(), *value))
    }

    pub(super) fn null_keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(_, value)| is_null(value)).map(|(key, _)| key.as_str())
    }
}

pub(super) fn is_same_key(spelled: &str, key: &str) -> bool {
    let letter = |byte: u8| (byte != b'_').then(|| byte.to_ascii_lowercase());
    spelled.bytes().filter_map(letter).eq(key.bytes().filter_map(letter))
}

pub(super) fn is_null(value: &RawValue) -> bool {
    value.get() == "null"
}

pub(super) fn is_string(value: &RawValue) -> bool {
    value.get().starts_with('"')
}

pub(super) fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

pub(super) fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

/// The items of an array. Any other value is its own one item.
pub(super) fn items(value: &RawValue) -> impl Iterator<Item = &RawValue> + Clone {
    let mut rest = value.get().strip_prefix('[').unwrap_or(value.get());
    std::iter::from_fn(move || {
        if rest.starts_with(']') {
            return None;
        }
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter();
        let item = stream.next()?.ok()?;
        rest = rest[stream.byte_offset()..].trim_ascii_start().trim_start_matches(',');
        Some(item)
    })
}

/// The item of an array that has just one.
pub(super) fn sole_item(value: &RawValue) -> Option<&RawValue> {
    items(value).exactly_one().ok().filter(|_| is_array(value))
}

/// Reads a string even if it ends in half a surrogate pair, as an answer that was cut off may.
pub(super) fn text(value: &RawValue) -> Option<Cow<'_, str>> {
    struct LossyText;

    impl<'a> Visitor<'a> for LossyText {
        type Value = Cow<'a, str>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_borrowed_bytes<E>(self, bytes: &'a [u8]) -> Result<Self::Value, E> {
            Ok(encoding_rs::UTF_8.decode_without_bom_handling(bytes).0)
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self::Value, E> {
            Ok(encoding_rs::UTF_8.decode_without_bom_handling(bytes).0.into_owned().into())
        }
    }

    is_string(value).then(|| value.deserialize_bytes(LossyText).ok())?
}
