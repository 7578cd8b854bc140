//! Java's library.

use crate::eval::form::{Kind, Operator, Width};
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
            ("new ArrayList" | "new Stack" | "new Vector", [] | [Value::Int(..)]) => self.list(Vec::new()),
            ("Arrays.asList" | "List.of", [Value::Int(..) | Value::Text(_), ..]) => self.list(given.into()),
            ("new ArrayList", [whole]) => self.items(whole).and_then(|items| self.list(items)),
            ("Arrays.toString", [array]) => {
                self.items(array).and_then(|items| self.list(items)).and_then(|list| self.text(self.show(&list)?))
            }
            ("new StringTokenizer", [Value::Text(text)] | [Value::Text(text), _]) => self.allocate(Block::of(
                Shape::List,
                text.split_whitespace().map(|word| Value::Text(word.into())).collect(),
            )),
            ("new BigInteger", [Value::Text(text)]) => parsed(text, Width::Unbounded),
            ("BigInteger.valueOf", [number]) => Ok(Value::Int(self.whole(number)?, Width::Unbounded)),
            ("System.currentTimeMillis", []) => Ok(Value::Int(self.clock() / 1_000, Width::I64)),
            ("System.nanoTime", []) => Ok(Value::Int(self.clock() * 1_000, Width::I64)),
            ("Math.sqrt" | "Math.floor" | "Math.ceil", [number]) => self.real_function(&name["Math.".len()..], number),
            ("Math.round", &[Value::Float(number, Kind::Double)]) => {
                Ok(Value::Int(((number + 0.5).floor() as i64).into(), Width::I64))
            }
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
            ("System.exit", [_]) => Err(Cause::Finished),
            _ => unsupported(),
        }
    }

    pub(super) fn java_method(&mut self, object: &Value, name: &str, given: &[Value]) -> Outcome {
        match (object, name, given) {
            (Value::Stream(Stream::In), _, []) => self.scanner(name),
            (&Value::Stream(stream), ..) => self.writer(stream, name, given),
            (&Value::Int(number, Width::Unbounded), ..) => self.big_integer(number, name, given),
            (Value::Text(text), "split", [Value::Text(separator)])
                if matches!(&**separator, " " | "\\s+") && !text.starts_with(' ') && !text.contains("  ") =>
            {
                self.allocate(Block::of(Shape::Array, text.split(' ').map(|word| Value::Text(word.into())).collect()))
            }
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
                (Shape::Builder, "setLength", [Value::Int(0, _)]) | (Shape::List, "clear", []) => {
                    self.heap[block].items.clear();
                    Ok(Value::Null)
                }
                (Shape::Builder, "insert", [Value::Int(0, _), value]) => {
                    let piece = self.text(self.show(value)?)?;
                    self.insert_item(block, 0, &piece).and(Ok(object.clone()))
                }
                (Shape::List, "nextToken", []) => self.remove_item(block, &self.int(0)),
                (Shape::Builder | Shape::List, "toString", []) => self.text(self.show(object)?),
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

    fn big_integer(&mut self, number: i128, name: &str, given: &[Value]) -> Outcome {
        let operator = match (name, given) {
            ("toString", []) => return self.text(number.to_string()),
            ("add", [_]) => Operator::Add,
            ("subtract", [_]) => Operator::Subtract,
            ("multiply", [_]) => Operator::Multiply,
            ("pow", [Value::Int(0.., _)]) => Operator::Power,
            ("shiftLeft", [Value::Int(0.., _)]) => Operator::ShiftLeft,
            _ => return unsupported(),
        };
        self.of_integers(operator, (number, Width::Unbounded), (self.whole(&given[0])?, Width::Unbounded))
    }

    fn scanner(&mut self, name: &str) -> Outcome {
        match name {
            "nextInt" => parsed(&self.read_word()?.ok_or(Cause::Waiting)?, Width::I32),
            "nextLong" => parsed(&self.read_word()?.ok_or(Cause::Waiting)?, Width::I64),
            "next" => self.read_word()?.ok_or(Cause::Waiting).and_then(|word| self.text(word)),
            "nextLine" => self.ask(),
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
            ("flush" | "close", []) if stream != Stream::Buffered => String::new(),
            ("flush" | "close", []) if stream == Stream::Buffered => {
                self.flush()?;
                String::new()
            }
            _ => return unsupported(),
        };
        self.write(stream, &text).and(Ok(Value::Stream(stream)))
    }
}
