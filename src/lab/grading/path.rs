//! A value deep in a row, such as `out.choices.0.text`.

use indexmap::IndexMap;
use serde_json::value::{RawValue, to_raw_value};

use super::json;

/// The value at a path of keys and indices, and the whole without it. In an array, `null` takes its place.
pub(super) fn take<'a>(whole: &'a RawValue, path: &str) -> Option<(&'a RawValue, Box<RawValue>)> {
    let (step, rest) = path.split_once('.').map_or((path, None), |(step, rest)| (step, Some(rest)));
    let within = |inner: &'a RawValue| match rest {
        Some(rest) => take(inner, rest).map(|(found, left)| (found, Some(left))),
        None => Some((inner, None)),
    };
    if json::is_array(whole) {
        let index = step.parse().ok()?;
        let (found, left) = within(json::items(whole).nth(index)?)?;
        let mut items: Vec<&RawValue> = json::items(whole).collect();
        items[index] = left.as_deref().unwrap_or(RawValue::NULL);
        return Some((found, to_raw_value(&items).ok()?));
    }
    let fields: IndexMap<String, &RawValue> = serde_json::from_str(whole.get()).ok()?;
    let (found, left) = within(fields.get(step)?)?;
    let mut fields: IndexMap<String, &RawValue> = fields;
    match &left {
        Some(left) => fields.insert(step.into(), left),
        None => fields.shift_remove(step),
    };
    Some((found, to_raw_value(&fields).ok()?))
}
