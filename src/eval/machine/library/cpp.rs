//! What C++ adds to the library of C.

use crate::eval::form::{Kind, Width};
use crate::eval::machine::heap::Shape;
use crate::eval::machine::{Machine, Outcome, unsupported};
use crate::eval::value::{Stream, Value};

impl Machine<'_> {
    pub(super) fn cpp_function(&mut self, name: &str, given: &[Value]) -> Outcome {
        let ignored = Ok(Value::Unset(Kind::Any));
        match (name, given) {
            ("cin.ignore", [_, Value::Int(10, _)]) => {
                self.streams.has_line().then(|| self.read_line()).transpose().and(ignored)
            }
            ("cin.fail", []) => Ok(Value::truth(self.streams.has_failed)),
            ("cin.clear", []) if !self.streams.has_failed => ignored,
            ("cout.flush", []) | ("cin.tie" | "cout.tie", [_]) => ignored,
            (
                "ios::sync_with_stdio" | "ios_base::sync_with_stdio" | "cin.sync_with_stdio" | "cout.sync_with_stdio",
                [keeps],
            ) => {
                self.streams.is_unsynchronised = !self.is_true(keeps)?;
                ignored
            }
            ("getline", &[ref input @ Value::Stream(Stream::In), Value::Pointer(place)]) => {
                let line = self.read_line()?.unwrap_or_default();
                self.store(place, Value::Text(line.into())).and(Ok(input.clone()))
            }
            ("max" | "min", [_, _]) => self.extreme(name == "max", given),
            ("to_string", [Value::Int(number, _)]) => self.text(number.to_string()),
            ("string", [text]) => self.cast(text.clone(), Kind::Text),
            ("string", [times, letter]) => self.repeated(&self.show(letter)?, self.whole(times)?),
            ("make_pair", [_, _]) => self.list(given.into()),
            ("setw", &[Value::Int(width @ 0..=255, _)]) => Ok(Value::Stream(Stream::Padding(width as u8))),
            ("swap", &[Value::Pointer(first), Value::Pointer(second)]) => {
                let (former, latter) = (self.peek(first)?, self.peek(second)?);
                self.set(first, latter).and(self.set(second, former)).and(ignored)
            }
            _ => unsupported(),
        }
    }

    pub(super) fn cpp_method(&mut self, object: &Value, name: &str, given: &[Value]) -> Outcome {
        let size = |length: usize| Ok(Value::Int(length as i128, Width::U64));
        match (object, name, given) {
            (Value::Text(text), "size" | "length", []) => size(text.len()),
            (Value::Text(text), "c_str", []) => self.characters(text),
            (Value::Stream(_), "sync_with_stdio", [_]) => self.cpp_function("cin.sync_with_stdio", given),
            (&Value::Block(list), ..) if self.heap[list].shape == Shape::List => match (name, given) {
                ("push" | "push_back" | "emplace_back", [item]) => self.push_item(list, item),
                ("emplace_back", [_, _]) => self.list(given.into()).and_then(|pair| self.push_item(list, &pair)),
                ("pop" | "pop_back", []) => self.pop_item(list),
                ("top" | "back", []) => self.last_item(list),
                ("front", []) => self.element(object, &self.int(0), false),
                ("at", [index]) => self.element(object, index, false),
                ("size", []) => size(self.heap[list].len()),
                ("empty", []) => Ok(Value::truth(self.heap[list].items.is_empty())),
                ("reserve", [_]) => Ok(Value::Null),
                ("clear", []) => {
                    self.heap[list].items.clear();
                    Ok(Value::Null)
                }
                ("assign", [Value::Int(count @ 0..1_000_000, _), item]) => {
                    self.heap[list].items.clear();
                    (0..*count).try_for_each(|_| self.push_item(list, item).map(drop)).and(Ok(object.clone()))
                }
                _ => unsupported(),
            },
            _ => unsupported(),
        }
    }
}
