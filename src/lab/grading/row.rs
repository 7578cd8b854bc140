//! A row of JSON whose fields keep their order and their exact text, so that long numbers pass through whole.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::words::Refusal;

/// What Python writes for numbers that JSON lacks.
const NON_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// Room for a report and a few fields.
const USUAL_LINE_BYTES: usize = 512;

/// Room for the fields of a puzzle, and a few more.
const USUAL_FIELDS: usize = 7;

pub(super) struct Row<'a>(IndexMap<Cow<'a, str>, &'a RawValue, FxBuildHasher>);

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
struct Lent<'a>(#[serde(borrow)] Cow<'a, str>);

/// Reads a row, and decodes the string in this field on the way.
struct ApartFrom<'f>(&'f str);

impl<'a> Visitor<'a> for ApartFrom<'_> {
    type Value = (Row<'a>, Option<Cow<'a, str>>);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Fields: MapAccess<'a>>(self, mut fields: Fields) -> Result<Self::Value, Fields::Error> {
        let (mut others, mut text) = (IndexMap::with_capacity_and_hasher(USUAL_FIELDS, FxBuildHasher), None);
        while let Some(field) = fields.next_key::<&str>()? {
            if field == self.0 {
                text = Some(fields.next_value::<Lent>()?.0);
            } else {
                others.insert(field.into(), fields.next_value()?);
            }
        }
        Ok((Row(others), text))
    }
}

impl<'a> Row<'a> {
    /// Lends out the row in a line, which may have Python's non-numbers.
    pub(super) fn with<T>(line: &str, work: impl FnOnce(Row) -> T) -> Result<T, Refusal> {
        let mended;
        let fields = match serde_json::from_str(line) {
            Ok(fields) => fields,
            Err(_) => {
                mended = without_non_numbers(line);
                serde_json::from_str(&mended).map_err(|error| {
                    // The library's own words would quote a string whole.
                    let why = if error.is_data() { String::new() } else { format!(": {error}") };
                    format!("the line is not a JSON object{why}")
                })?
            }
        };
        Ok(work(Row(fields)))
    }

    /// The usual row, whose long field is a string and is scanned only once: the other fields, and that string.
    pub(super) fn read_with_text(line: &'a str, field: &str) -> Option<(Self, Cow<'a, str>)> {
        let mut json = serde_json::Deserializer::from_str(line);
        let (row, text) = json.deserialize_map(ApartFrom(field)).ok()?;
        json.end().ok().and(Some((row, text?)))
    }

    pub(super) fn take(&mut self, field: &str) -> Option<&'a RawValue> {
        self.0.shift_remove(field)
    }

    pub(super) fn get(&self, field: &str) -> Option<&'a RawValue> {
        self.0.get(field).copied()
    }

    /// The field in which a path begins, the value at its end, and that field without the value.
    pub(super) fn find<'p>(&self, path: &'p str) -> Option<(&'p str, &'a RawValue, Box<RawValue>)> {
        let (field, rest) = path.split_once('.')?;
        super::path::take(self.get(field)?, rest).map(|(found, left)| (field, found, left))
    }

    /// A field that it has keeps its place.
    pub(super) fn set(&mut self, field: &'a str, value: &'a RawValue) {
        self.0.insert(field.into(), value);
    }

    /// A text that is the same for two rows only if they have the same in these fields.
    pub(super) fn digest(&self, fields: &[&str]) -> String {
        let mut digest = String::with_capacity(USUAL_LINE_BYTES / 4);
        for (field, value) in self.0.iter().filter(|(field, _)| fields.contains(&&***field)) {
            digest.extend([field, ":", value.get(), ","]);
        }
        digest
    }

    /// `None` if the field is missing or `null`.
    pub(super) fn value(&self, field: &str) -> Result<Option<Value>, Refusal> {
        let value = self.0.get(field).map_or(Ok(None), |raw| serde_json::from_str(raw.get()));
        Ok(value.map_err(|error| format!(r#"the field "{field}" cannot be read: {error}"#))?)
    }

    pub(super) fn text(&self, field: &str) -> Result<Option<String>, Refusal> {
        match self.0.get(field).map(|raw| raw.get()) {
            Some(digits) if digits.bytes().all(|byte| byte.is_ascii_digit()) => Ok(Some(digits.into())),
            _ => Ok(self.value(field)?.as_ref().map(as_typed)),
        }
    }

    /// The row as JSON, with the fields of another object after its own.
    pub(super) fn joined_with(&self, more: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Joined<Own, More> {
            #[serde(flatten)]
            own: Own,
            #[serde(flatten)]
            more: More,
        }
        let mut line = Vec::with_capacity(USUAL_LINE_BYTES);
        let _memory_cannot_fail = serde_json::to_writer(&mut line, &Joined { own: &self.0, more });
        String::from_utf8(line).unwrap_or_default()
    }
}

/// A value as it would be typed on the command line.
pub(super) fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        // pandas writes 3.0 for 3 in a column that has gaps.
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        Value::Array(items) if items.iter().all(Value::is_string) => items.iter().map(as_typed).join(","),
        other => other.to_string(),
    }
}

/// The line with `null` for each of Python's non-numbers that stands outside a string.
fn without_non_numbers(line: &str) -> String {
    let (mut mended, mut characters, mut is_in_string) = (String::with_capacity(line.len()), line.chars(), false);
    loop {
        let rest = characters.as_str();
        if !is_in_string && let Some(after) = NON_NUMBERS.iter().find_map(|word| rest.strip_prefix(word)) {
            mended.push_str("null");
            characters = after.chars();
        }
        let Some(character) = characters.next() else { return mended };
        mended.push(character);
        match character {
            '"' => is_in_string = !is_in_string,
            '\\' => mended.extend(characters.next()),
            _ => {}
        }
    }
}
