//! Entering and leaving routines.

use itertools::Itertools;

use super::heap::{LOCALS, Shape};
use super::{Machine, Outcome, unsupported};
use crate::eval::code::{Callee, Op, Routine};
use crate::eval::form::{Kind, Name, Passing, Width};
use crate::eval::value::Value;
use crate::eval::{Cause, Mistake, Resource};

pub(super) struct Frame {
    pub(super) routine: usize,
    pub(super) next: usize,
    /// Where its locals and its operands begin.
    pub(super) locals: usize,
    operands: usize,
    /// The line that called it.
    line: u32,
    /// Its place in the journal.
    pub(super) noted: Option<usize>,
}

#[derive(Default)]
pub(super) struct Arguments {
    pub(super) plain: Vec<Value>,
    pub(super) named: Vec<(Name, Value)>,
}

impl Frame {
    pub(super) fn first(routine: usize) -> Self {
        Self { routine, next: 0, locals: 0, operands: 0, line: 0, noted: None }
    }
}

impl Machine<'_> {
    /// The number of calls that are running, without `main`.
    pub(super) fn depth(&self) -> usize {
        self.frames.len().saturating_sub(1 + usize::from(self.dialect.starts_at_main))
    }

    fn pop_arguments(&mut self, passings: &[Passing]) -> Outcome<Arguments> {
        let mut values = self.pop_many(passings.len())?;
        if self.dialect.leaves_order_open {
            values.reverse();
        }
        if !self.dialect.has_named_arguments {
            return Ok(Arguments { plain: values, named: Vec::new() });
        }
        let mut arguments = Arguments::default();
        for (passing, value) in passings.iter().zip(values) {
            match passing {
                Passing::Plain => arguments.plain.push(value),
                Passing::Spread => arguments.plain.extend(self.items(&value)?),
                Passing::Named(name) => arguments.named.push((name.clone(), value)),
            }
        }
        Ok(arguments)
    }

    pub(super) fn call(&mut self, callee: &Callee, passings: &[Passing]) -> Outcome<()> {
        let mut arguments = self.pop_arguments(passings)?;
        let routine = match callee {
            Callee::Routine(routine) => *routine,
            Callee::Own(routine) => {
                arguments.plain.insert(0, self.pop()?);
                *routine
            }
            Callee::Variable(name) => {
                let place = self.pop_place()?;
                let Value::Routine(routine) = self.peek(place)? else {
                    return self.load(place, name).and(unsupported());
                };
                routine
            }
            Callee::Library(name) => return self.library(name, &arguments).map(|result| self.stack.push(result)),
            Callee::Method(name) => {
                let object = self.pop()?;
                let Some(routine) = self.own_method(&object, name, arguments.plain.len())? else {
                    return self.method(&object, name, &arguments).map(|result| self.stack.push(result));
                };
                if self.code.routines[routine].is_method {
                    arguments.plain.insert(0, object);
                }
                routine
            }
        };
        self.enter(routine, arguments)
    }

    /// `None` for an object of the library.
    fn own_method(&mut self, object: &Value, name: &Name, arguments: usize) -> Outcome<Option<usize>> {
        let &Value::Block(block) = object else { return Ok(None) };
        let Shape::Object(class) = &self.heap[block].shape else { return Ok(None) };
        self.steps += self.code.routines.len() as u64 / 8;
        let takes = |own: &Routine| {
            !self.dialect.has_static_types || own.parameters.len() == arguments + usize::from(own.is_method)
        };
        let is_meant = |own: &Routine| own.name == *name && own.class.as_ref() == Some(class) && takes(own);
        self.code.routines.iter().positions(is_meant).exactly_one().map(Some).or_else(|_| unsupported())
    }

    fn enter(&mut self, index: usize, Arguments { plain: mut given, named }: Arguments) -> Outcome<()> {
        let routine = &self.code.routines[index];
        let misfit = || Err(Mistake::Arguments(routine.name.to_string()).into());
        if self.frames.len() > self.allowance.depth {
            return Err(Cause::Exceeded(Resource::Depth));
        } else if given.len() > routine.parameters.len() {
            return misfit();
        }
        given.resize(routine.parameters.len(), Value::Unset(Kind::Any));
        for (name, value) in named {
            match routine.parameters.iter().position(|parameter| parameter.name == name) {
                Some(place) if matches!(given[place], Value::Unset(_)) => given[place] = value,
                _ => return misfit(),
            }
        }
        for (value, parameter) in given.iter_mut().zip(&routine.parameters) {
            *value = match std::mem::replace(value, Value::Null) {
                Value::Unset(_) if !parameter.is_optional && !self.dialect.has_static_types => return misfit(),
                object @ Value::Block(_) if parameter.is_copy => self.copy(&object, 0)?,
                Value::Int(_, width)
                    if !self.dialect.narrows_silently
                        && parameter.kind == Kind::Int(Width::Utf16)
                        && width != Width::Utf16 =>
                {
                    return Err(Mistake::Types.into());
                }
                value => self.convert(value, parameter.kind)?,
            };
        }
        let noted = self.note_call(index, &given);
        self.take_items(routine.locals)?;
        let locals = self.heap[LOCALS].items.len();
        self.heap[LOCALS].items.extend(given);
        self.heap[LOCALS].items.resize(locals + routine.locals, Value::Unset(Kind::Any));
        self.frames.push(Frame { routine: index, next: 0, locals, operands: self.stack.len(), line: self.line, noted });
        Ok(())
    }

    pub(super) fn leave(&mut self) -> Outcome {
        let (value, frame) = (self.pop()?, self.frames.last().ok_or(Cause::Unsupported)?);
        let (locals, line, noted) = (frame.locals, frame.line, frame.noted);
        let result = match (self.code.routines[frame.routine].result, value) {
            (Some(_), Value::Unset(_)) if self.dialect.checks_flow => return Err(Mistake::NoResult.into()),
            (Some(kind), value) => self.convert(value, kind)?,
            (None, _) => Value::Unset(Kind::Any),
        };
        self.heap[LOCALS].items.truncate(locals);
        self.frames.pop();
        self.note_end(noted, true);
        self.line = line;
        Ok(result)
    }

    /// Whether the running call's result is thrown away, as that of a wait for Enter is.
    pub(super) fn is_result_unused(&self) -> bool {
        let next = self.frames.last().and_then(|frame| self.code.routines[frame.routine].ops.get(frame.next));
        matches!(next, Some((Op::Pop, _)))
    }

    pub(super) fn handles_end_of_input(&self) -> bool {
        let handles = |frame: &Frame| {
            let mut attempts = self.code.routines[frame.routine].attempts.iter();
            attempts.any(|(ops, handler)| handler.is_some() && ops.contains(&(frame.next - 1)))
        };
        self.frames.iter().any(handles)
    }

    /// Goes on in a handler for the end of the input. What a handler would do with any other error is not followed.
    pub(super) fn recover(&mut self, cause: Cause) -> Outcome<()> {
        let attempts = |(depth, frame): (usize, &Frame)| {
            let around =
                self.code.routines[frame.routine].attempts.iter().filter(|(ops, _)| ops.contains(&(frame.next - 1)));
            around.map(|&(_, handler)| (depth, handler)).collect_vec()
        };
        let around = self.frames.iter().enumerate().rev().flat_map(attempts).collect_vec();
        match (
            &cause,
            around.into_iter().max_by_key(|&(depth, handler)| (handler.is_some(), depth, std::cmp::Reverse(handler))),
        ) {
            (Cause::Waiting, Some((depth, Some(handler)))) if self.streams.may_read_again() => {
                (depth + 1..self.frames.len()).for_each(|left| self.note_end(self.frames[left].noted, false));
                let frame = &mut self.frames[depth];
                frame.next = handler;
                self.stack.truncate(frame.operands);
                self.heap[LOCALS].items.truncate(frame.locals + self.code.routines[frame.routine].locals);
                self.frames.truncate(depth + 1);
                Ok(())
            }
            (Cause::Mistake(_), Some(_)) => unsupported(),
            (Cause::Finished, _) if self.streams.has_spilled() => unsupported(),
            _ => Err(cause),
        }
    }
}
