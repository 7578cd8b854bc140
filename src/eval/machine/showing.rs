//! A value as text, where no format is stated.

use super::heap::Shape;
use super::{Machine, Outcome, unsupported};
use crate::eval::dialect::{Library, Strings};
use crate::eval::form::{Kind, Width};
use crate::eval::value::{Place, Value};
use crate::eval::{Cause, Mistake};

/// Lists may hold themselves, or the same long list many times.
const MOST_NESTED_LISTS: usize = 6;
pub(super) const MOST_SHOWN_BYTES: usize = 8 << 20;

/// `1.5e3` as `1.5e+03`.
fn with_signed_exponent(mantissa: &str, exponent: i32) -> String {
    format!("{mantissa}e{exponent:+03}")
}

fn split_exponent(scientific: &str) -> (&str, i32) {
    scientific.split_once('e').map_or((scientific, 0), |(mantissa, exponent)| (mantissa, exponent.parse().unwrap_or(0)))
}

/// C's `%g`, which `cout` uses.
pub(super) fn general(number: f64) -> String {
    let trimmed = |digits: &str| {
        if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }.to_owned()
    };
    match split_exponent(&format!("{number:.5e}")) {
        (_, exponent @ -4..6) => trimmed(&format!("{number:.*}", (5 - exponent) as usize)),
        (mantissa, exponent) => with_signed_exponent(&trimmed(mantissa), exponent),
    }
}

fn shortest(number: f64, kind: Kind, library: Library) -> Outcome<String> {
    let (scientific, plain) = match kind {
        Kind::Single => (format!("{:e}", number as f32), format!("{:?}", number as f32)),
        _ => (format!("{number:e}"), format!("{number:?}")),
    };
    match (library, split_exponent(&scientific)) {
        (Library::Python, (_, -4..16)) | (Library::Java, (_, -3..7)) => Ok(plain),
        (Library::Python, (mantissa, exponent)) => Ok(with_signed_exponent(mantissa, exponent)),
        // Beyond these, versions of Java differ in their last digit.
        (_, (mantissa, exponent @ 7..15)) if kind == Kind::Double && number.fract() == 0.0 => {
            Ok(format!("{mantissa}{}E{exponent}", if mantissa.contains('.') { "" } else { ".0" }))
        }
        _ => unsupported(),
    }
}

impl Machine<'_> {
    /// The text of a string, or of the characters at a pointer.
    pub(super) fn string(&self, value: &Value) -> Outcome<String> {
        match *value {
            Value::Text(ref text) => Ok(text.to_string()),
            Value::Pointer(Place { block, index }) if block > super::LOCALS => {
                let mut bytes = Vec::new();
                loop {
                    match self.heap[block].get(index + bytes.len()) {
                        Some(Value::Int(0, Width::Char)) => return String::from_utf8(bytes).or_else(|_| unsupported()),
                        Some(Value::Int(byte, Width::Char)) => bytes.push(byte as u8),
                        _ => return unsupported(),
                    }
                }
            }
            _ => unsupported(),
        }
    }

    pub(super) fn letter(&self, code: i128) -> Outcome<String> {
        let letter = u32::try_from(code).ok().and_then(char::from_u32);
        letter
            .filter(|letter| letter.is_ascii() || self.dialect.strings != Strings::Bytes)
            .map(String::from)
            .ok_or(Cause::Unsupported)
    }

    /// As `cout`, `System.out.print` or Python's `print` writes it.
    pub(super) fn show(&self, value: &Value) -> Outcome<String> {
        self.shown(value, 0, &mut 0)
    }

    fn shown(&self, value: &Value, depth: usize, bytes: &mut usize) -> Outcome<String> {
        let text = match (value, self.dialect.library) {
            _ if depth > MOST_NESTED_LISTS || *bytes > MOST_SHOWN_BYTES => return unsupported(),
            (Value::Unset(_), _) => return Err(Mistake::NoResult.into()),
            (&Value::Int(truth, Width::Bool), Library::Python) => if truth == 0 { "False" } else { "True" }.into(),
            (&Value::Int(truth, Width::Bool), Library::Java) => (truth != 0).to_string(),
            (&Value::Int(code, Width::Char | Width::UnsignedChar | Width::Utf16), _) => self.letter(code)?,
            (Value::Int(number, _), _) => number.to_string(),
            (&Value::Float(number, _), Library::C) => general(number),
            (&Value::Float(number, kind), library) => shortest(number, kind, library)?,
            (Value::Null, Library::Python) => "None".into(),
            (Value::Null, Library::Java) => "null".into(),
            (Value::Text(text), Library::Python) if depth > 0 => {
                let is_plain = |letter: char| {
                    (letter.is_alphanumeric() || matches!(letter, ' '..='~')) && !matches!(letter, '\'' | '\\')
                };
                if text.chars().all(is_plain) { format!("'{text}'") } else { return unsupported() }
            }
            (&Value::Block(block), Library::Python | Library::Java) => {
                let block = &self.heap[block];
                let mut each = |values: &[Value]| {
                    values.iter().map(|item| self.shown(item, depth + 1, bytes)).collect::<Outcome<Vec<_>>>()
                };
                let (keys, items) = (each(&block.keys)?, each(&block.items)?);
                match block.shape {
                    Shape::List => format!("[{}]", items.join(", ")),
                    Shape::Tuple => format!("({}{})", items.join(", "), if items.len() == 1 { "," } else { "" }),
                    Shape::Builder => items.concat(),
                    Shape::Dictionary => {
                        let entries: Vec<_> =
                            keys.iter().zip(&items).map(|(key, item)| format!("{key}: {item}")).collect();
                        format!("{{{}}}", entries.join(", "))
                    }
                    _ => return unsupported(),
                }
            }
            _ => self.string(value)?,
        };
        *bytes += text.len() + 8;
        Ok(text)
    }
}
