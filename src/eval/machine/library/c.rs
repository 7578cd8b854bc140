//! The library of C. What only Windows has does what it does there.

use std::rc::Rc;

use itertools::Itertools;

use crate::eval::form::{Kind, Type, Width};
use crate::eval::limits::MOST_NESTED_PARTS;
use crate::eval::machine::arithmetic::power;
use crate::eval::machine::heap::{Block, Shape};
use crate::eval::machine::{Machine, Outcome, unsupported};
use crate::eval::value::{Place, Stream, Value};
use crate::eval::{Cause, Mistake};

const END_OF_FILE: Value = Value::Int(-1, Width::I32);

impl Machine<'_> {
    pub(super) fn c_function(&mut self, name: &str, given: &[Value]) -> Outcome {
        let ignored = Ok(Value::Unset(Kind::Any));
        match (name, given) {
            ("printf" | "printf_s", [template, values @ ..]) => self.print_formatted(Stream::Out, template, values),
            ("fprintf", &[Value::Stream(stream), ref template, ref values @ ..]) => {
                self.print_formatted(stream, template, values)
            }
            ("puts", [text]) => self.put(Stream::Out, &(self.string(text)? + "\n")),
            ("putchar", [code]) => self.put(Stream::Out, &self.letter(self.whole(code)?)?).and(Ok(code.clone())),
            ("scanf" | "scanf_s", [template, places @ ..]) => self.scan(&self.string(template)?, places),
            ("getchar" | "cin.get" | "cin.ignore", []) => match self.take(1).bytes().next() {
                Some(byte) => Ok(self.int(byte.into())),
                None => self.pause().and(Ok(END_OF_FILE)),
            },
            ("gets" | "gets_s" | "fgets", &[ref array @ Value::Pointer(start), ..]) => match self.read_line()? {
                Some(line) => {
                    self.write_string(start, &(line + if name == "fgets" { "\n" } else { "" })).and(Ok(array.clone()))
                }
                None => Ok(Value::Null),
            },
            ("getch" | "_getch" | "getche" | "clrscr", []) => self.pause().and(ignored),
            ("fflush" | "Sleep" | "sleep" | "usleep" | "delay" | "free", [_])
            | ("setbuf" | "setvbuf" | "setlocale" | "SetConsoleOutputCP" | "SetConsoleCP", _) => ignored,
            ("clock", []) => Ok(Value::Int(self.clock(), Width::I64)),
            ("time", [Value::Null | Value::Int(0, _)]) => Ok(Value::Int(self.clock() / 1_000_000, Width::I64)),
            ("GetTickCount", []) => Ok(Value::Int(self.clock() / 1_000, Width::U32)),
            ("difftime", [end, start]) => Ok(Value::double(self.real(end)? - self.real(start)?)),
            ("fputs", &[ref text, Value::Stream(stream)]) => self.put(stream, &self.string(text)?),
            ("sprintf", &[Value::Pointer(start), ref template, ref values @ ..]) => {
                let text = self.printf(&self.string(template)?, values)?;
                self.write_string(start, &text).and(Ok(self.int(text.len())))
            }
            ("strcpy", &[ref array @ Value::Pointer(start), ref text]) => {
                self.write_string(start, &self.string(text)?).and(Ok(array.clone()))
            }
            ("strcmp", [left, right]) => {
                Ok(Value::Int(self.string(left)?.cmp(&self.string(right)?) as i128, Width::I32))
            }
            ("isdigit", [code]) => Ok(self.int(usize::from((48..58).contains(&self.whole(code)?)))),
            ("memset", &[Value::Pointer(Place { block, index: 0 }), Value::Int(0, _), ref bytes])
                if self.bytes(block)? == self.whole(bytes)? =>
            {
                self.zero(block, true, 0).and(ignored)
            }
            ("<sizeof>", &[Value::Pointer(Place { block, index: 0 })]) => {
                Ok(Value::Int(self.bytes(block)?, Width::U64))
            }
            ("<zero>", &[ref whole @ Value::Block(block)]) => self.zero(block, false, 0).and(Ok(whole.clone())),
            ("<embed>", &[ref array @ Value::Pointer(Place { block, .. })]) => {
                self.heap[block].is_embedded = true;
                Ok(array.clone())
            }
            ("<box>", [_]) => {
                self.allocate(Block::of(Shape::Array, given.into()))?;
                Ok(Value::Pointer(Place { block: self.heap.len() - 1, index: 0 }))
            }
            ("<places>", [array]) => self.places(array).and_then(|places| self.list(places)),
            ("system", [command]) => {
                let command = self.string(command)?.to_lowercase();
                let is_quiet = ["pause", "cls", "color", "chcp", "title"]
                    .contains(&command.split([' ', '>']).next().unwrap_or(""));
                if is_quiet { ignored } else { unsupported() }
            }
            ("exit", [_]) => Err(Cause::Finished),
            ("exp2", [exponent]) => power(2.0, self.real(exponent)?).map(Value::double),
            ("sqrt" | "floor" | "ceil" | "exp" | "log" | "log2", [number]) => self.real_function(name, number),
            ("pow" | "powl", [base, exponent]) => power(self.real(base)?, self.real(exponent)?).map(Value::double),
            ("abs", [number @ Value::Int(_, Width::I32)]) | ("fabs", [number @ Value::Float(..)]) => {
                self.magnitude(number)
            }
            ("strlen", [text]) => Ok(Value::Int(self.string(text)?.len() as i128, Width::U64)),
            ("atoi" | "stoi", [text]) => {
                Ok(Value::Int(self.string(text)?.parse::<i32>().or_else(|_| unsupported())?.into(), Width::I32))
            }
            _ => self.cpp_function(name, given),
        }
    }

    fn put(&mut self, stream: Stream, text: &str) -> Outcome {
        self.write_as(false, stream, text).and(Ok(self.int(text.len())))
    }

    fn print_formatted(&mut self, stream: Stream, template: &Value, values: &[Value]) -> Outcome {
        self.put(stream, &self.printf(&self.string(template)?, values)?)
    }

    /// Those of an array's elements, through all its rows.
    fn places(&mut self, array: &Value) -> Outcome<Vec<Value>> {
        let &Value::Pointer(Place { block, .. }) = array else { return unsupported() };
        self.take_items(self.heap[block].len())?;
        match self.heap[block].rows {
            Some(_) => self.items(array)?.iter().map(|row| self.places(row)).flatten_ok().collect(),
            None => Ok((0..self.heap[block].len()).map(|index| Value::Pointer(Place { block, index })).collect()),
        }
    }

    /// `sizeof` of an array of numbers.
    fn bytes(&self, block: usize) -> Outcome<i128> {
        let array = &self.heap[block];
        let (mut element, mut count) = (array.fill.kind(), array.len() as i128);
        if let Some((of, sizes, _)) = array.rows.as_deref() {
            let inner =
                std::iter::successors(Some(of), |of| if let Type::Array(inner) = of { Some(inner) } else { None });
            element = inner.last().map_or(element, Type::kind);
            count =
                sizes.iter().try_fold(count, |count, size| self.whole(size).map(|size| count.saturating_mul(size)))?;
        }
        Ok(count.saturating_mul(element.bytes().ok_or(Cause::Unsupported)?.into()))
    }

    /// Sets to zero what has no value yet, or all.
    fn zero(&mut self, block: usize, is_all: bool, depth: usize) -> Outcome<()> {
        self.steps += self.heap[block].items.len() as u64 / 8;
        let whole = Some(&mut self.heap[block]).filter(|_| depth < MOST_NESTED_PARTS).ok_or(Cause::Unsupported)?;
        let has_rows = whole.rows.as_mut().map(|rows| Rc::make_mut(rows).2 = true).is_some();
        let fill = (whole.shape == Shape::Array).then_some(&mut whole.fill);
        for value in
            whole.items.iter_mut().chain(fill).filter(|value| !has_rows && (is_all || matches!(value, Value::Unset(_))))
        {
            *value = Value::zero(value.kind());
        }
        let parts = self.heap[block].items.iter().filter_map(|item| self.part(item)).collect_vec();
        parts.into_iter().try_for_each(|part| self.zero(part, is_all, depth + 1))
    }

    /// Gives the number of values that it found.
    fn scan(&mut self, mut template: &str, places: &[Value]) -> Outcome {
        let (mut places, mut found) = (places.iter(), 0);
        while let Some(first) = template.chars().next() {
            template = &template[first.len_utf8()..];
            let goes_on = match first {
                '%' => {
                    let placeholder;
                    (placeholder, template) =
                        template.split_at(template.find(['d', 'i', 'u', 'f', 'c', 's']).ok_or(Cause::Unsupported)? + 1);
                    let has_value = self.scan_one(placeholder, &mut places)?;
                    found += usize::from(has_value && !placeholder.starts_with('*'));
                    has_value
                }
                _ if first.is_whitespace() => {
                    self.skip_spaces();
                    true
                }
                _ if self.streams.ahead().starts_with(first) => !self.take(1).is_empty(),
                _ => template.contains('%').then(|| self.starve()).transpose().map(|_| false)?,
            };
            if !goes_on {
                return Ok(if found == 0 && !self.streams.has_line() { END_OF_FILE } else { self.int(found) });
            }
        }
        Ok(self.int(found))
    }

    fn scan_one(&mut self, placeholder: &str, places: &mut std::slice::Iter<Value>) -> Outcome<bool> {
        if placeholder == "*c" {
            return Ok(!self.take(1).is_empty());
        }
        let Some(&Value::Pointer(place)) = places.next() else { return Err(Mistake::NoAddress.into()) };
        // `scanf_s` is also given the size of what takes characters.
        if matches!(placeholder, "c" | "s") && matches!(places.as_slice(), [Value::Int(..), ..]) {
            places.next();
        }
        let held = self.peek(place)?;
        let fits = match (placeholder, held.kind()) {
            ("c", Kind::Int(_)) => {
                let Some(byte) = self.take(1).bytes().next() else { return self.starve().and(Ok(false)) };
                return self.store(place, self.int(byte.into())).and(Ok(true));
            }
            ("s", Kind::Int(Width::Char)) => {
                return self.read_word()?.map_or(Ok(false), |word| self.write_string(place, &word).and(Ok(true)));
            }
            // `long` has 32 bits on Windows.
            ("d" | "i" | "u" | "ld" | "lu", Kind::Int(width)) => width.bits() >= 32,
            ("lld" | "llu" | "I64d" | "I64u" | "zu", Kind::Int(width)) => width.bits() == 64,
            ("hd" | "hu", Kind::Int(width)) => width.bits() == 16,
            ("f", Kind::Single) | ("lf" | "Lf", Kind::Double) => true,
            _ => false,
        };
        if fits { self.extract(place) } else { unsupported() }
    }
}
