//! Java's library.

use crate::eval::form::{Kind, Width};
use crate::eval::machine::arithmetic::power;
use crate::eval::machine::heap::{Block, Shape};
use crate::eval::machine::{Machine, Outcome, unsupported};
use crate::eval::value::{Stream, Value};
use crate::eval::{Cause, Mistake};

fn parsed(text: &str, width: Width) -> Outcome {
    let number = text.parse().ok().filter(|&number| width.wrap(number) == number);
    number.map(|number| Value::Int(number, width)).ok_or(Mistake::NotANumber.into())
}

impl Machine<'_> {
    pub(super) fn java_function(&mut self, name: &str, given: &[Value]) -> Outcome {
        match (name, given) {
            (
                "new Scanner" | "new InputStreamReader" | "new BufferedReader" | "new BufferedInputStream",
                [input @ Value::Stream(Stream::In), ..],
            ) => Ok(input.clone()),
            ("new PrintWriter", [Value::Stream(Stream::Out), Value::Int(1, Width::Bool)]) => unsupported(),
            (
                "new PrintWriter" | "new OutputStreamWriter" | "new BufferedWriter" | "new BufferedOutputStream",
                [Value::Stream(Stream::Out | Stream::Buffered)],
            ) => Ok(Value::Stream(Stream::Buffered)),
            ("new StringBuilder" | "new StringBuffer", [] | [Value::Int(..)]) => {
                self.allocate(Block::of(Shape::Builder, Vec::new()))
            }
            ("new StringBuilder" | "new StringBuffer", [Value::Text(_)]) => {
                self.allocate(Block::of(Shape::Builder, given.into()))
            }
            // Their number is known, but a program that takes one needs more than its input.
            ("<no arguments>", []) => self.allocate(Block::of(Shape::Iterator, Vec::new())),
            ("new ArrayList" | "new Stack", []) => self.list(Vec::new()),
            ("Integer.parseInt" | "Integer.valueOf", [Value::Text(text)]) => parsed(text, Width::I32),
            ("Long.parseLong", [Value::Text(text)]) => parsed(text, Width::I64),
            ("String.valueOf" | "Integer.toString" | "Character.toString", [value])
                if name.starts_with("Integer") == (value.kind() == Kind::Int(Width::I32))
                    || name.starts_with("String") =>
            {
                self.text(self.show(value)?)
            }
            ("String.format", [Value::Text(template), values @ ..]) => self.text(self.printf(template, values)?),
            ("Math.pow", [base, exponent]) => power(self.real(base)?, self.real(exponent)?).map(Value::double),
            ("Math.abs", [number]) => self.magnitude(number),
            ("Math.max" | "Math.min", [first, _]) if first.kind() >= Kind::Int(Width::I32) => {
                self.extreme(name == "Math.max", given)
            }
            ("System.lineSeparator", []) => self.text("\n"),
            ("Thread.sleep", [_]) => Ok(Value::Null),
            ("System.exit", [Value::Int(0, _)]) => Err(Cause::Finished),
            _ => unsupported(),
        }
    }

    pub(super) fn java_method(&mut self, object: &Value, name: &str, given: &[Value]) -> Outcome {
        match (object, name, given) {
            (Value::Stream(Stream::In), _, []) => self.scanner(name),
            (&Value::Stream(stream), ..) => self.writer(stream, name, given),
            (Value::Text(_), "toString", []) => Ok(object.clone()),
            (Value::Text(text), "trim", []) => self.text(text.trim_matches(|letter| letter <= ' ')),
            (Value::Text(text), "length", []) => Ok(self.int(text.encode_utf16().count())),
            (Value::Text(_), "repeat", [times @ Value::Int(0.., _)]) => {
                self.repeated(&self.string(object)?, self.whole(times)?)
            }
            (Value::Text(text), "isEmpty", []) => Ok(Value::truth(text.is_empty())),
            (Value::Text(_), "charAt", [index]) => self.element(object, index, false),
            (Value::Text(_), "equals", [other]) => Ok(Value::truth(object == other)),
            (&Value::Block(block), ..) => match (&self.heap[block].shape, name, given) {
                (Shape::Builder, "append", [value]) => {
                    let piece = self.text(self.show(value)?)?;
                    self.push_item(block, &piece).and(Ok(object.clone()))
                }
                (Shape::Builder, "toString", []) => self.text(self.show(object)?),
                (Shape::List, "add", [item]) => self.push_item(block, item).and(Ok(Value::truth(true))),
                (Shape::List, "push", [item]) => self.push_item(block, item).and(Ok(item.clone())),
                (Shape::List, "get", [index]) => self.element(object, index, false),
                (Shape::List, "remove", [index @ Value::Int(_, Width::I32)]) => self.remove_item(block, index),
                (Shape::List, "pop", []) => self.pop_item(block),
                (Shape::List, "peek", []) => self.last_item(block),
                (Shape::List, "size", []) => Ok(self.int(self.heap[block].len())),
                (Shape::List, "isEmpty" | "empty", []) => Ok(Value::truth(self.heap[block].items.is_empty())),
                _ => unsupported(),
            },
            _ => unsupported(),
        }
    }

    fn scanner(&mut self, name: &str) -> Outcome {
        match name {
            "nextInt" => parsed(&self.read_word()?.ok_or(Cause::Waiting)?, Width::I32),
            "nextLong" => parsed(&self.read_word()?.ok_or(Cause::Waiting)?, Width::I64),
            "next" => self.read_word()?.ok_or(Cause::Waiting).and_then(|word| self.text(word)),
            "nextLine" => self.read_line()?.ok_or(Cause::Waiting).and_then(|line| self.text(line)),
            "readLine" => self.read_line()?.map_or(Ok(Value::Null), |line| self.text(line)),
            "hasNext" | "hasNextInt" => Ok(Value::truth(self.streams.has_word())),
            "hasNextLine" => Ok(Value::truth(self.streams.has_line())),
            "close" => Ok(Value::Null),
            _ => unsupported(),
        }
    }

    fn writer(&mut self, stream: Stream, name: &str, given: &[Value]) -> Outcome {
        let text = match (name, given) {
            ("println" | "newLine", []) => "\n".into(),
            ("println", [value]) => self.show(value)? + "\n",
            ("print", [value]) | ("write" | "append", [value @ (Value::Text(_) | Value::Int(_, Width::Utf16))]) => {
                self.show(value)?
            }
            ("print" | "println", _) => return Err(Mistake::Arguments(name.into()).into()),
            ("printf" | "format", [Value::Text(template), values @ ..]) => self.printf(template, values)?,
            ("flush", []) if stream != Stream::Buffered => String::new(),
            ("flush" | "close", []) if stream == Stream::Buffered => {
                self.streams.flush();
                String::new()
            }
            _ => return unsupported(),
        };
        self.write(stream, &text).and(Ok(Value::Stream(stream)))
    }
}
