//! Python's built-in functions and methods.

use crate::eval::form::{Kind, Operator, Width};
use crate::eval::machine::arithmetic::power;
use crate::eval::machine::calling::Arguments;
use crate::eval::machine::heap::{Block, Shape};
use crate::eval::machine::showing::MOST_SHOWN_BYTES;
use crate::eval::machine::{Machine, Outcome, unsupported};
use crate::eval::value::{Stream, Value};
use crate::eval::{Cause, Mistake, Resource};

fn int(number: i128) -> Value {
    Value::Int(number, Width::Unbounded)
}

impl Machine<'_> {
    pub(super) fn print(&mut self, arguments: &Arguments) -> Outcome {
        let (mut separator, mut end, mut stream) = (" ", "\n", Stream::Out);
        for (name, value) in &arguments.named {
            match (&**name, value) {
                ("sep", Value::Text(text)) => separator = text,
                ("end", Value::Text(text)) => end = text,
                ("file", Value::Stream(file)) => stream = *file,
                ("flush", _) => {}
                _ => return unsupported(),
            }
        }
        let text = self.join(&arguments.plain, separator)? + end;
        self.write(stream, &text)
    }

    fn join(&self, values: &[Value], separator: &str) -> Outcome<String> {
        let mut text = String::new();
        for (place, value) in values.iter().enumerate() {
            text.extend([if place == 0 { "" } else { separator }, &self.show(value)?]);
            if text.len() > MOST_SHOWN_BYTES {
                return Err(Cause::Exceeded(Resource::Memory));
            }
        }
        Ok(text)
    }

    pub(super) fn python_function(&mut self, name: &str, given: &[Value]) -> Outcome {
        match (name, given) {
            ("input", [] | [_]) => {
                self.write(Stream::Out, &self.join(given, "")?)?;
                self.ask()
            }
            ("int", [Value::Text(text)]) if text.contains(char::is_alphabetic) || text.is_empty() => {
                Err(Mistake::NotANumber.into())
            }
            ("int" | "eval", [Value::Text(text)]) => text.trim().parse().map(int).or_else(|_| unsupported()),
            ("int", []) => Ok(int(0)),
            ("int", [number]) => self.cast(number.clone(), Kind::Int(Width::Unbounded)),
            ("float", [Value::Text(text)]) => {
                text.trim().parse::<i32>().map(|number| Value::double(number.into())).or_else(|_| unsupported())
            }
            ("float", [number]) => self.real(number).map(Value::double),
            ("str", [_]) | ("<join>", _) => self.text(self.join(given, "")?),
            ("format", [value, Value::Text(layout)]) => self.text(self.formatted(value, layout)?),
            ("chr", [code]) => self.text(self.letter(self.whole(code)?)?),
            ("ord", [Value::Text(text)]) => {
                text.parse::<char>().map(|letter| int(u32::from(letter).into())).or_else(|_| unsupported())
            }
            ("len", [Value::Text(text)]) => Ok(self.int(text.chars().count())),
            ("len", &[Value::Block(block)])
                if !matches!(self.heap[block].shape, Shape::Object(_) | Shape::Iterator) =>
            {
                Ok(self.int(self.heap[block].len()))
            }
            ("abs", [number]) => self.magnitude(number),
            ("pow", [base, exponent]) => self.binary(Operator::Power, base, exponent),
            ("math.pow", [base, exponent]) => power(self.real(base)?, self.real(exponent)?).map(Value::double),
            ("max" | "min", [whole]) => self.items(whole).and_then(|items| self.extreme(name == "max", &items)),
            ("max" | "min", _) => self.extreme(name == "max", given),
            ("sum", [whole]) => self.items(whole)?.iter().try_fold(int(0), |sum, item| {
                self.binary(Operator::Add, &sum, &int(self.whole(item).or_else(|_| unsupported())?))
            }),
            ("range", [stop]) => self.range(&int(0), stop, &int(1)),
            ("range", [start, stop]) => self.range(start, stop, &int(1)),
            ("range", [start, stop, step]) => self.range(start, stop, step),
            ("sys.stdin.readline" | "sys.stdin.read", []) => {
                self.python_method(&Value::Stream(Stream::In), &name["sys.stdin.".len()..], given)
            }
            ("sys.stdout.write", [_]) => self.python_method(&Value::Stream(Stream::Out), "write", given),
            ("time.time" | "time.perf_counter" | "time.process_time" | "time.monotonic", []) => {
                Ok(Value::double(self.clock() as f64 / 1e6))
            }
            ("round", [number @ Value::Float(..), _]) if self.journal.has_read_clock => Ok(number.clone()),
            ("round", [number]) => {
                self.cast(Value::double(self.real(number)?.round_ties_even()), Kind::Int(Width::Unbounded))
            }
            ("math.sqrt", [number]) => self.real_function("sqrt", number),
            ("<generator>", [list]) => {
                self.items(list).and_then(|items| self.allocate(Block::of(Shape::Iterator, items)))
            }
            ("tuple", [whole]) => self.items(whole).and_then(|items| self.allocate(Block::of(Shape::Tuple, items))),
            ("dict", []) => self.python_function("<dict>", given),
            ("list", []) => self.list(Vec::new()),
            ("list", [whole]) => self.items(whole).and_then(|items| self.list(items)),
            ("reversed", [whole]) => self
                .items(whole)
                .and_then(|items| self.allocate(Block::of(Shape::Iterator, items.into_iter().rev().collect()))),
            ("enumerate", [whole, start @ ..]) if start.len() < 2 => {
                let first = i128::from(
                    i32::try_from(self.whole(start.first().unwrap_or(&int(0)))?).or_else(|_| unsupported())?,
                );
                let pairs = (first..)
                    .zip(self.items(whole)?)
                    .map(|(place, item)| self.allocate(Block::of(Shape::Tuple, vec![int(place), item])));
                pairs.collect::<Outcome<_>>().and_then(|pairs| self.allocate(Block::of(Shape::Iterator, pairs)))
            }
            ("<map>", [Value::Text(function), whole]) => {
                let items = self
                    .items(whole)?
                    .into_iter()
                    .map(|item| self.python_function(function, &[item]))
                    .collect::<Outcome<_>>()?;
                self.allocate(Block::of(Shape::Iterator, items))
            }
            ("<is int>", [value]) => Ok(Value::truth(matches!(value, Value::Int(..)))),
            ("bin", [Value::Int(number @ 0.., _)]) => self.text(format!("{number:#b}")),
            ("<dict>", _) => {
                let dictionary = self.allocate(Block::of(Shape::Dictionary, Vec::new()))?;
                let block = self.heap.len() - 1;
                for [key, value] in given.as_chunks().0 {
                    self.entry(block, key, true).and_then(|place| self.set(place, value.clone()))?;
                }
                Ok(dictionary)
            }
            ("<in>", [Value::Text(part), Value::Text(whole)]) => Ok(Value::truth(whole.contains(&**part))),
            ("<in>", [sought, whole @ Value::Block(_)]) => self
                .items(whole)?
                .iter()
                .try_fold(false, |is_found, item| Ok(is_found || self.are_equal(item, sought, 0)?))
                .map(Value::truth),
            ("<slice>", [whole, start, stop, step @ ..]) => {
                self.slice(whole, [start, stop], step.first().unwrap_or(&Value::Null))
            }
            ("time.sleep" | "sys.setrecursionlimit", [Value::Int(..) | Value::Float(..)]) => Ok(Value::Null),
            ("os.system", [Value::Text(command)]) if matches!(&**command, "pause" | "cls" | "clear") => Ok(int(0)),
            ("exit" | "quit" | "sys.exit", [] | [_]) => Err(Cause::Finished),
            _ => unsupported(),
        }
    }

    fn range(&mut self, start: &Value, stop: &Value, step: &Value) -> Outcome {
        let small = |bound| i64::try_from(self.whole(bound)?).map(i128::from).or_else(|_| unsupported());
        let (start, stop, step) = (small(start)?, small(stop)?, small(step)?);
        let length = (stop - start + step - step.signum()).checked_div(step).ok_or(Cause::Unsupported)?;
        let untouched = i32::try_from(length.max(0)).or_else(|_| unsupported())? as usize;
        self.allocate(Block { untouched, ..Block::of(Shape::Range { start, step }, Vec::new()) })
    }

    fn slice(&mut self, whole: &Value, bounds: [&Value; 2], step: &Value) -> Outcome {
        let mut items = self.items(whole)?;
        let length = items.len() as i128;
        let bound = |bound: &Value, open: i128| match bound {
            Value::Null => Ok(open as usize),
            _ => {
                self.whole(bound).map(|bound| if bound < 0 { bound + length } else { bound }.clamp(0, length) as usize)
            }
        };
        match (bounds, step) {
            ([Value::Null, Value::Null], Value::Int(-1, _)) => items.reverse(),
            ([start, stop], Value::Null) => {
                items = items.get(bound(start, 0)?..bound(stop, length)?).unwrap_or_default().into()
            }
            _ => return unsupported(),
        }
        match *whole {
            Value::Block(block) if matches!(self.heap[block].shape, Shape::List | Shape::Tuple) => {
                self.allocate(Block::of(self.heap[block].shape.clone(), items))
            }
            Value::Text(_) => self.text(self.join(&items, "")?),
            _ => unsupported(),
        }
    }

    pub(super) fn python_method(&mut self, object: &Value, name: &str, given: &[Value]) -> Outcome {
        match (object, name, given) {
            (Value::Stream(Stream::In), "read", []) => {
                let text = self.take(self.streams.unread());
                self.text(text)
            }
            (Value::Text(text), "center", &[Value::Int(width @ 0..1000, _)]) => {
                let spare = (width as usize).saturating_sub(text.chars().count());
                let before = spare / 2 + (spare & width as usize & 1);
                self.text([&" ".repeat(before), &**text, &" ".repeat(spare - before)].concat())
            }
            (&Value::Block(dictionary), "get", [key, default @ ..])
                if self.heap[dictionary].shape == Shape::Dictionary =>
            {
                let found = self.key_place(dictionary, key)?.map(|index| &self.heap[dictionary].items[index]);
                Ok(found.or(default.first()).cloned().unwrap_or(Value::Null))
            }
            (Value::Stream(Stream::In), "readline", []) => {
                self.read_line()?.map_or(Ok(Value::Text("".into())), |line| self.text(line + "\n"))
            }
            (&Value::Stream(stream), "write", [Value::Text(text)]) => {
                self.write(stream, text).and(Ok(self.int(text.chars().count())))
            }
            (Value::Stream(_), "flush", []) => Ok(Value::Null),
            (Value::Int(number, _), "bit_length", []) => Ok(int((128 - number.unsigned_abs().leading_zeros()).into())),
            (Value::Text(text), "ljust" | "rjust", &[Value::Int(width @ 0..1000, _)]) => {
                self.text(self.padded(text, width as usize, ' ', if name == "ljust" { '<' } else { '>' }))
            }
            (Value::Text(text), "strip", []) => self.text(text.trim()),
            (Value::Text(text), "rstrip", []) => self.text(text.trim_end()),
            (Value::Text(text), "upper", []) if text.is_ascii() => self.text(text.to_uppercase()),
            (Value::Text(text), "lower", []) if text.is_ascii() => self.text(text.to_lowercase()),
            (Value::Text(text), "isdigit" | "isnumeric" | "isdecimal", []) if text.is_ascii() => {
                Ok(Value::truth(!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())))
            }
            (Value::Text(text), "split", []) => self.pieces(text.split_whitespace()),
            (Value::Text(text), "split", [Value::Text(separator)]) if !separator.is_empty() => {
                self.pieces(text.split(&**separator))
            }
            (Value::Text(separator), "join", [whole]) => {
                let items = Some(self.items(whole)?).filter(|items| items.iter().all(|item| item.kind() == Kind::Text));
                self.text(self.join(&items.ok_or(Mistake::Types)?, separator)?)
            }
            (&Value::Block(list), ..) if self.heap[list].shape == Shape::List => match (name, given) {
                ("append", [item]) => self.push_item(list, item),
                ("extend", [more]) => self.updated(Operator::Add, object, more).and(Ok(Value::Null)),
                ("insert", &[Value::Int(index @ 0..1_000_000, _), ref item]) => {
                    self.insert_item(list, index as usize, item)
                }
                ("index" | "remove", [sought]) => {
                    let mut found = self.items(object)?.into_iter().map(|item| self.are_equal(&item, sought, 0));
                    let index = int(found.position(|is_equal| is_equal == Ok(true)).ok_or(Cause::Unsupported)? as i128);
                    if name == "index" { Ok(index) } else { self.remove_item(list, &index).and(Ok(Value::Null)) }
                }
                ("reverse", []) => {
                    self.heap[list].items.reverse();
                    Ok(Value::Null)
                }
                ("pop", []) => self.pop_item(list),
                ("pop", [index]) => self.remove_item(list, index),
                ("copy", []) => self.python_function("list", std::slice::from_ref(object)),
                _ => unsupported(),
            },
            _ => unsupported(),
        }
    }

    fn pieces<'t>(&mut self, pieces: impl Iterator<Item = &'t str>) -> Outcome {
        let pieces = pieces.map(|piece| self.take_items(1).and(self.text(piece))).collect::<Outcome<_>>()?;
        self.list(pieces)
    }
}
