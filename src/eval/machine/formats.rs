//! `printf` in three languages, and Python's `format`.

use itertools::Itertools;

use super::calling::Arguments;
use super::showing::{MOST_SHOWN_BYTES, general};
use super::{Machine, Outcome, unsupported};
use crate::eval::dialect::{Library, Strings};
use crate::eval::form::Width;
use crate::eval::value::Value;
use crate::eval::{Cause, Mistake};

/// Takes the longest beginning that consists of these characters.
fn take<'a>(rest: &mut &'a str, letters: &str) -> &'a str {
    let (taken, after) = rest.split_at(rest.len() - rest.trim_start_matches(|letter| letters.contains(letter)).len());
    *rest = after;
    taken
}

fn take_number(rest: &mut &str) -> Outcome<usize> {
    let digits = take(rest, "0123456789");
    if digits.len() > 3 { unsupported() } else { Ok(digits.parse().unwrap_or(0)) }
}

fn take_precision(rest: &mut &str) -> Outcome<Option<usize>> {
    (take(rest, ".") == ".").then(|| take_number(rest)).transpose()
}

impl Machine<'_> {
    /// `align` is as in Python, where `=` fills between the sign and the digits.
    pub(super) fn padded(&self, text: &str, width: usize, fill: char, align: char) -> String {
        let length = match self.dialect.strings {
            Strings::Letters => text.chars().count(),
            Strings::Utf16 => text.encode_utf16().count(),
            Strings::Bytes => text.len(),
        };
        let (spare, fill) = (width.saturating_sub(length), |count| fill.to_string().repeat(count));
        let (sign, text) = text.split_at(usize::from(align == '=' && text.starts_with(['-', '+'])));
        let before = match align {
            '<' => 0,
            '^' => spare / 2,
            _ => spare,
        };
        [sign, &fill(before), text, &fill(spare - before)].concat()
    }

    pub(super) fn printf(&self, template: &str, values: &[Value]) -> Outcome<String> {
        let (mut text, mut rest, mut values) = (String::new(), template, values.iter());
        while let Some((before, after)) = rest.split_once('%') {
            text += before;
            rest = after;
            let flags = take(&mut rest, if self.dialect.library == Library::C { "-0I " } else { "-0" });
            let (width, precision) = (take_number(&mut rest)?, take_precision(&mut rest)?);
            // Windows writes `%I64d` for `%lld`.
            let is_of_windows = flags.contains('I') && width == 64;
            let is_long = is_of_windows || (self.dialect.library == Library::C && !take(&mut rest, "lzL").is_empty());
            let (width, letter) = (if is_of_windows { 0 } else { width }, rest.chars().next().unwrap_or('\n'));
            let has_letter = letter.is_ascii_alphabetic() || letter == '%';
            rest = &rest[usize::from(has_letter)..];
            let misfit = || Mistake::Placeholder(format!("%{}", &after[..after.len() - rest.len()]));
            if is_long && !has_letter {
                return Err(misfit().into());
            } else if !"%ndiucsfxg".contains(letter) {
                return unsupported();
            }
            let piece = match letter {
                '%' | 'n' if after.len() - rest.len() > 1 || text.len() > MOST_SHOWN_BYTES => return unsupported(),
                '%' => "%".into(),
                'n' if self.dialect.library == Library::Java => "\n".into(),
                _ if text.len() > MOST_SHOWN_BYTES || (precision.is_some() && letter != 'f') => return unsupported(),
                _ => self
                    .placeholder(letter, values.next().ok_or_else(misfit)?, is_long, precision)?
                    .ok_or_else(misfit)?,
            };
            let is_signed = flags.contains(' ') && "difg".contains(letter) && !piece.starts_with('-');
            let piece = if is_signed { format!(" {piece}") } else { piece };
            text += &match flags {
                _ if flags.contains('-') => self.padded(&piece, width, ' ', '<'),
                _ if flags.contains('0') && !"cs".contains(letter) => self.padded(&piece, width, '0', '='),
                _ => self.padded(&piece, width, ' ', '>'),
            };
        }
        match values.next() {
            Some(Value::Block(_)) if self.dialect.library == Library::Python => unsupported(),
            Some(_) if self.dialect.library == Library::Python => Err(Mistake::Placeholder("%".into()).into()),
            _ => Ok(text + rest),
        }
    }

    /// `None` if the value is of the wrong type.
    fn placeholder(
        &self,
        letter: char,
        value: &Value,
        is_long: bool,
        precision: Option<usize>,
    ) -> Outcome<Option<String>> {
        use Library::{C, Java, Python};
        let places = precision.unwrap_or(6);
        Ok(Some(match (self.dialect.library, letter, value) {
            (_, _, Value::Unset(_)) => return Err(Mistake::NoResult.into()),
            (C, 'd' | 'i' | 'u' | 'x', &Value::Int(number, width)) => {
                let (signed, unsigned) = if is_long { (Width::I64, Width::U64) } else { (Width::I32, Width::U32) };
                match letter {
                    _ if is_long && width < Width::I64 && number < 0 => return unsupported(),
                    'u' => unsigned.wrap(number).to_string(),
                    'x' => format!("{:x}", unsigned.wrap(number)),
                    _ => signed.wrap(number).to_string(),
                }
            }
            (C, 'c', &Value::Int(code, _)) if !is_long => self.letter(Width::UnsignedChar.wrap(code))?,
            (C, 's', Value::Pointer(_)) if !is_long => self.string(value)?,
            (C | Python, 'g', &Value::Float(number, _)) => general(number),
            (C | Python, 'f', Value::Float(number, _)) => format!("{number:.places$}"),
            (C, 'd' | 'i' | 'u' | 'c' | 's' | 'f', _)
                if !(is_long && "cs".contains(letter)) && *value != Value::Null =>
            {
                return Ok(None);
            }
            (Java | Python, 's', _) => self.show(value)?,
            (Java | Python, 'c', &Value::Int(code, width)) if !matches!(width, Width::Bool | Width::I64) => {
                self.letter(code)?
            }
            (Python, 'c', Value::Text(text)) if text.chars().count() == 1 => text.to_string(),
            (Java, 'd', Value::Int(_, Width::Bool | Width::Utf16)) => return Ok(None),
            (Java, 'd', Value::Int(number, _)) | (Python, 'd' | 'i', Value::Int(number, _)) => number.to_string(),
            (Python, 'd' | 'i', &Value::Float(number, _)) if number.abs() < 1e30 => (number as i128).to_string(),
            (Python, 'f', &Value::Int(number, _)) => format!("{:.places$}", number as f64),
            // Java rounds halves in its own way.
            (Java, 'f', Value::Float(number, _))
                if (number.fract() == 0.0 || self.journal.has_read_clock) && number.abs() < 1e15 =>
            {
                format!("{number:.places$}")
            }
            (Java | Python, 'd' | 'c', Value::Text(_)) | (Java, 'd', Value::Float(..)) => return Ok(None),
            _ => return unsupported(),
        }))
    }

    /// Python's `format(value, layout)`.
    pub(super) fn formatted(&self, value: &Value, layout: &str) -> Outcome<String> {
        if layout.is_empty() {
            return self.show(value);
        }
        let (fill, align, mut rest) =
            match layout.char_indices().take(2).filter(|(_, letter)| "<>^".contains(*letter)).last() {
                Some((at, align)) => (layout[..at].chars().next(), Some(align), &layout[at + 1..]),
                None => (None, None, layout),
            };
        let has_zeros = rest.starts_with('0');
        let (width, precision) = (take_number(&mut rest)?, take_precision(&mut rest)?);
        let (text, usual) = match (value, rest, precision) {
            (Value::Text(text), "" | "s", None) => (text.to_string(), '<'),
            (Value::Text(_), "d", None) => return Err(Mistake::Placeholder(format!("{{:{layout}}}")).into()),
            (Value::Int(number @ 0.., _), "," | ",d", None) => {
                (number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(","), '>')
            }
            (Value::Int(number, _), "" | "d", None) => (number.to_string(), '>'),
            (Value::Int(..) | Value::Float(..), "f", _) => {
                (format!("{:.*}", precision.unwrap_or(6), self.real(value)?), '>')
            }
            _ => return unsupported(),
        };
        let align = align.unwrap_or(if has_zeros && usual == '>' { '=' } else { usual });
        Ok(self.padded(&text, width, fill.unwrap_or(if has_zeros { '0' } else { ' ' }), align))
    }

    /// Python's `template.format(...)`.
    pub(super) fn filled(&self, template: &str, arguments: &Arguments) -> Outcome<String> {
        let (mut text, mut rest, mut next, mut is_numbered) = (String::new(), template, 0, false);
        while let Some(start) = rest.find(['{', '}']) {
            let (brace, after) = rest[start..].split_at(1);
            text += &rest[..start];
            if let Some(after) = after.strip_prefix(brace) {
                text += brace;
                rest = after;
                continue;
            }
            let (field, after) = after
                .split_once('}')
                .filter(|(field, _)| brace == "{" && !field.contains(['{', '!', '[']))
                .ok_or(Cause::Unsupported)?;
            let (name, layout) = field.split_once(':').unwrap_or((field, ""));
            next += usize::from(name.is_empty());
            is_numbered |= name.parse::<usize>().is_ok();
            let value = match name.parse::<usize>() {
                _ if (is_numbered && next > 0) || name.contains('.') || text.len() > MOST_SHOWN_BYTES => {
                    return unsupported();
                }
                _ if name.is_empty() => arguments.plain.get(next - 1),
                Ok(place) => arguments.plain.get(place),
                Err(_) => arguments.named.iter().find(|(own, _)| &**own == name).map(|(_, value)| value),
            };
            text += &self.formatted(value.ok_or_else(|| Mistake::Placeholder(format!("{{{field}}}")))?, layout)?;
            rest = after;
        }
        Ok(text + rest)
    }
}
