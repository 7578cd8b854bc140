//! The libraries of C and C++. What only Windows has does what it does there.

use crate::eval::form::{Kind, Width};
use crate::eval::machine::arithmetic::power;
use crate::eval::machine::heap::Shape;
use crate::eval::machine::{Machine, Outcome, unsupported};
use crate::eval::value::{Stream, Value};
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
            ("getchar" | "cin.get" | "cin.ignore", []) => match self.streams.take(1).bytes().next() {
                Some(byte) => Ok(self.int(byte.into())),
                None => self.pause().and(Ok(END_OF_FILE)),
            },
            ("cin.ignore", [_, Value::Int(10, _)]) => {
                self.streams.take(usize::MAX);
                ignored
            }
            ("cin.fail", []) => Ok(Value::truth(self.streams.starved.is_some())),
            ("cin.clear", []) if self.streams.starved.is_none() => ignored,
            ("getch" | "_getch" | "getche" | "clrscr" | "cout.flush", [])
            | ("fflush" | "Sleep" | "sleep" | "usleep" | "cin.tie" | "cout.tie", [_]) => ignored,
            ("setbuf" | "setvbuf" | "setlocale" | "SetConsoleOutputCP", _) => ignored,
            (
                "ios::sync_with_stdio" | "ios_base::sync_with_stdio" | "cin.sync_with_stdio" | "cout.sync_with_stdio",
                [keeps],
            ) => {
                self.streams.is_unsynchronised = !self.is_true(keeps)?;
                ignored
            }
            ("system", [command]) => {
                let command = self.string(command)?.to_lowercase();
                let is_quiet = ["pause", "cls", "color", "chcp", "title"]
                    .contains(&command.split([' ', '>']).next().unwrap_or(""));
                if is_quiet { ignored } else { unsupported() }
            }
            ("exit", [_]) => Err(Cause::Finished),
            ("pow", [base, exponent]) => power(self.real(base)?, self.real(exponent)?).map(Value::double),
            ("abs", [number @ Value::Int(_, Width::I32)]) | ("fabs", [number @ Value::Float(..)]) => {
                self.magnitude(number)
            }
            ("max" | "min", [_, _]) => self.extreme(name == "max", given),
            ("strlen", [text]) => Ok(Value::Int(self.string(text)?.len() as i128, Width::U64)),
            ("atoi" | "stoi", [text]) => {
                Ok(Value::Int(self.string(text)?.parse::<i32>().or_else(|_| unsupported())?.into(), Width::I32))
            }
            ("to_string", [Value::Int(number, _)]) => self.text(number.to_string()),
            ("string", [text]) => self.cast(text.clone(), Kind::Text),
            ("setw", &[Value::Int(width @ 0..=255, _)]) => Ok(Value::Stream(Stream::Padding(width as u8))),
            ("swap", &[Value::Pointer(first), Value::Pointer(second)]) => {
                let (former, latter) = (self.peek(first)?, self.peek(second)?);
                self.set(first, latter).and(self.set(second, former)).and(ignored)
            }
            _ => unsupported(),
        }
    }

    fn put(&mut self, stream: Stream, text: &str) -> Outcome {
        self.write_as(false, stream, text).and(Ok(self.int(text.len())))
    }

    fn print_formatted(&mut self, stream: Stream, template: &Value, values: &[Value]) -> Outcome {
        self.put(stream, &self.printf(&self.string(template)?, values)?)
    }

    /// Only the first placeholder can find anything to read.
    fn scan(&mut self, template: &str, places: &[Value]) -> Outcome {
        let Some(rest) = template.trim_start().strip_prefix('%').filter(|_| self.streams.has_word()) else {
            return match (template, places) {
                _ if self.streams.has_word() => self.starve().and(Ok(self.int(0))),
                ("%c", &[Value::Pointer(place), ..]) if self.streams.has_line() => {
                    self.streams.take(1);
                    self.store(place, Value::Int(b'\n'.into(), Width::Char)).and(Ok(self.int(1)))
                }
                _ if self.streams.has_line() && template.starts_with('%') && template.contains(['c', '[', '*']) => {
                    unsupported()
                }
                _ => self.read_word().and(Ok(END_OF_FILE)),
            };
        };
        let (placeholder, rest) = rest.split_at(rest.find(['d', 'i', 'u', 'f']).ok_or(Cause::Unsupported)? + 1);
        let place = match places.first() {
            Some(&Value::Pointer(place)) => place,
            _ => return Err(Mistake::NoAddress.into()),
        };
        let fits = match (placeholder, self.peek(place)?.kind()) {
            ("d" | "i" | "u", Kind::Int(width)) => {
                width.bits() == 32 || (width.bits() == 64 && matches!(self.peek(place)?, Value::Int(0, _)))
            }
            ("ld" | "lld" | "lu" | "llu", Kind::Int(width)) => width.bits() == 64,
            ("f", Kind::Single) | ("lf", Kind::Double) => true,
            _ => false,
        };
        if !fits {
            return unsupported();
        }
        self.extract(place)?;
        match rest {
            _ if rest.starts_with("%c") || rest.starts_with("%*") => return unsupported(),
            _ if rest.contains('%') => self.starve()?,
            _ if rest.starts_with(char::is_whitespace) => drop(self.streams.take(1)),
            _ => {}
        }
        Ok(self.int(1))
    }

    pub(super) fn cpp_method(&mut self, object: &Value, name: &str, given: &[Value]) -> Outcome {
        let size = |length: usize| Ok(Value::Int(length as i128, Width::U64));
        match (object, name, given) {
            (Value::Text(text), "size" | "length", []) => size(text.len()),
            (Value::Text(text), "c_str", []) => self.characters(text),
            (&Value::Block(list), ..) if self.heap[list].shape == Shape::List => match (name, given) {
                ("push" | "push_back", [item]) => self.push_item(list, item),
                ("pop" | "pop_back", []) => self.pop_item(list),
                ("top" | "back", []) => self.last_item(list),
                ("size", []) => size(self.heap[list].len()),
                ("empty", []) => Ok(Value::truth(self.heap[list].items.is_empty())),
                _ => unsupported(),
            },
            _ => unsupported(),
        }
    }
}
