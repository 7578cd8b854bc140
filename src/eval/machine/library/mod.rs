//! The parts of each language's library that homework uses. Any other is refused.

mod c;
mod cpp;
mod java;
mod python;

use super::calling::Arguments;
use super::heap::{Block, LOCALS, Shape};
use super::{Machine, Outcome, unsupported};
use crate::eval::Mistake;
use crate::eval::dialect::Library;
use crate::eval::form::{Operator, Width};
use crate::eval::value::{Stream, Value};

impl Machine<'_> {
    pub(super) fn library(&mut self, name: &str, arguments: &Arguments) -> Outcome {
        self.charge_for(&arguments.plain);
        match (name, &arguments.plain[..]) {
            ("print", _) if self.dialect.library == Library::Python => self.print(arguments),
            _ if !arguments.named.is_empty() => unsupported(),
            ("<list>", items) => self.list(items.into()),
            ("<tuple>", items) => self.allocate(Block::of(Shape::Tuple, items.into())),
            ("<collection>", [element]) => self.collection(element.kind()),
            ("<iterate>", &[Value::Block(block)])
                if matches!(self.heap[block].shape, Shape::List | Shape::Array | Shape::Range { .. })
                    && self.heap[block].rows.is_none() =>
            {
                Ok(Value::Block(block))
            }
            ("<iterate>", [Value::Stream(Stream::In)]) => {
                let text = self.take(self.streams.unread());
                self.list(text.split_inclusive('\n').map(|line| Value::Text(line.into())).collect())
            }
            ("<iterate>", [whole]) => self.items(whole).and_then(|items| self.list(items)),
            (_, given) => match self.dialect.library {
                Library::Python => self.python_function(name, given),
                Library::Java => self.java_function(name, given),
                Library::C => self.c_function(name, given),
            },
        }
    }

    pub(super) fn method(&mut self, object: &Value, name: &str, arguments: &Arguments) -> Outcome {
        self.charge_for(&arguments.plain);
        self.charge_for(std::slice::from_ref(object));
        match (self.dialect.library, object) {
            (Library::Python, Value::Text(template)) if name == "format" => {
                self.filled(template, arguments).and_then(|text| self.text(text))
            }
            _ if !arguments.named.is_empty() => unsupported(),
            (Library::Python, _) => self.python_method(object, name, &arguments.plain),
            (Library::Java, _) => self.java_method(object, name, &arguments.plain),
            (Library::C, _) => self.cpp_method(object, name, &arguments.plain),
        }
    }

    /// A long string takes time, even where nothing is made of it.
    fn charge_for(&mut self, values: &[Value]) {
        let length = |value: &Value| match value {
            Value::Text(text) => text.len() as u64,
            Value::Pointer(place) if place.block > LOCALS => 4 * self.heap[place.block].items.len() as u64,
            _ => 0,
        };
        self.steps += values.iter().map(length).sum::<u64>() / 32;
    }

    fn insert_item(&mut self, list: usize, index: usize, item: &Value) -> Outcome {
        self.take_items(1)?;
        self.steps += self.heap[list].items.len().saturating_sub(index) as u64 / 16;
        self.note_kept(list, item);
        let item = if self.dialect.copies_objects { self.copy(item, 0)? } else { item.clone() };
        let item = self.convert(item, self.heap[list].fill.kind())?;
        let items = &mut self.heap[list].items;
        items.insert(index.min(items.len()), item);
        Ok(Value::Null)
    }

    fn push_item(&mut self, list: usize, item: &Value) -> Outcome {
        self.insert_item(list, usize::MAX, item)
    }

    fn remove_item(&mut self, list: usize, index: &Value) -> Outcome {
        let index = self.position(index, self.heap[list].items.len())?;
        self.steps += (self.heap[list].items.len() - index) as u64 / 16;
        Ok(self.heap[list].items.remove(index))
    }

    fn pop_item(&mut self, list: usize) -> Outcome {
        self.heap[list].items.pop().ok_or(Mistake::Index.into())
    }

    fn last_item(&self, list: usize) -> Outcome {
        self.heap[list].items.last().cloned().ok_or(Mistake::Index.into())
    }

    /// The first of the greatest or of the least.
    fn extreme(&mut self, is_greatest: bool, values: &[Value]) -> Outcome {
        let Some((first, rest)) = values.split_first() else { return unsupported() };
        let beats = if is_greatest { Operator::Greater } else { Operator::Less };
        rest.iter().try_fold(first.clone(), |best, value| {
            let is_better = self.binary(beats, value, &best)? == Value::truth(true);
            if self.dialect.has_static_types && value.kind() != best.kind() {
                unsupported()
            } else {
                Ok(if is_better { value.clone() } else { best })
            }
        })
    }

    /// Microseconds. It advances with each reading, so that a loop that waits for it ends.
    fn clock(&mut self) -> i128 {
        self.journal.has_read_clock = true;
        self.time += 1_237_000;
        self.time
    }

    fn real_function(&self, name: &str, argument: &Value) -> Outcome {
        let number = self.real(argument)?;
        let result = match name {
            "sqrt" => number.sqrt(),
            "floor" => number.floor(),
            "ceil" => number.ceil(),
            "exp" => number.exp(),
            "log" => number.ln(),
            "log2" => number.log2(),
            _ => return unsupported(),
        };
        if result.is_finite() { Ok(Value::double(result)) } else { unsupported() }
    }

    fn magnitude(&mut self, value: &Value) -> Outcome {
        let sign = if self.real(value)?.is_sign_negative() { -1 } else { 1 };
        self.binary(Operator::Multiply, &Value::Int(sign, Width::I32), value)
    }
}
