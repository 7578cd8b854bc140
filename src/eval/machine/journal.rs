//! What a run did, beside its output: its calls, which statement printed each byte, and when it read.

use std::fmt;
use std::ops::Range;

use super::Machine;
use super::heap::Shape;
use crate::eval::form::{Kind, Name, Span, Width};
use crate::eval::limits::{MOST_NOTED_CALLS, MOST_NOTED_DEEDS};
use crate::eval::value::Value;

/// The calls so near the top are noted however many there are.
const ALWAYS_NOTED_DEPTH: usize = 3;
const LONGEST_SHOWN_TEXT: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// In the order in which they began, without `main`.
    pub calls: Vec<Call>,
    pub deeds: Vec<Deed>,
    /// The length of the output at each read that found something.
    pub reads: Vec<usize>,
    /// The same, and the line, at the first that wanted a value and found none.
    pub starved: Option<(usize, u32)>,
    pub has_read_clock: bool,
    /// The statements that never ran.
    pub(crate) idle: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub function: Name,
    /// Each parameter's name, and the value that it was given.
    pub arguments: Vec<(Name, Datum)>,
    /// The line that made the call.
    pub line: u32,
    /// By its place in the journal, as is the call of a deed.
    pub caller: Option<usize>,
    /// The output and the deeds from its beginning to its end, or to that of the run.
    pub printed: Range<usize>,
    pub deeds: Range<usize>,
    pub has_returned: bool,
}

/// A value as a person sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Datum {
    Number(i128),
    /// A string or a character.
    Text(String),
    /// Which one it is, and its length.
    List(usize, usize),
    /// An object or a pointer, by what tells it from others.
    Other(usize, usize),
}

#[derive(Clone, Debug)]
pub struct Deed {
    pub line: u32,
    pub call: Option<usize>,
    pub effect: Effect,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Print(Range<usize>),
    /// An item is added to this list, or to a string builder.
    Keep(usize, Datum),
}

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(..) | Self::Other(..) => "…".fmt(f),
        }
    }
}

impl Journal {
    /// A call and those around it, the innermost first.
    pub fn outwards(&self, innermost: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(innermost, |&call| self.calls[call].caller)
    }
}

impl Machine<'_> {
    fn datum(&self, value: &Value) -> Datum {
        let text = || self.show(value).ok().filter(|text| text.len() <= LONGEST_SHOWN_TEXT).map(Datum::Text);
        match *value {
            Value::Int(_, Width::Char | Width::UnsignedChar | Width::Utf16) if let Some(letter) = text() => letter,
            Value::Int(number, _) => Datum::Number(number),
            Value::Block(block) if self.heap[block].shape == Shape::List => Datum::List(block, self.heap[block].len()),
            Value::Block(block) => Datum::Other(block, 0),
            Value::Pointer(place) => match self.heap[place.block].get(place.index) {
                Some(Value::Block(block)) => self.datum(&Value::Block(block)),
                Some(first)
                    if first.kind() == Kind::Int(Width::Char)
                        && let Some(text) = text() =>
                {
                    text
                }
                _ => Datum::Other(place.block, place.index),
            },
            _ => text().unwrap_or(Datum::Other(0, 0)),
        }
    }

    /// Gives the call's place, unless it is left out.
    pub(super) fn note_call(&mut self, routine: usize, given: &[Value]) -> Option<usize> {
        let routine = &self.code.routines[routine];
        let is_main = self.dialect.starts_at_main && self.frames.len() == 1 && routine.name.ends_with("main");
        let most = if self.frames.len() <= ALWAYS_NOTED_DEPTH { 2 * MOST_NOTED_CALLS } else { MOST_NOTED_CALLS };
        (!is_main && !routine.name.is_empty() && self.journal.calls.len() < most).then_some(())?;
        let given = routine.parameters.iter().zip(given).skip(routine.is_method.into());
        let (printed, deeds) = (self.streams.output.len(), self.journal.deeds.len());
        let call = Call {
            function: routine.name.clone(),
            arguments: given.map(|(parameter, value)| (parameter.name.clone(), self.datum(value))).collect(),
            line: self.line,
            caller: self.noted_call(),
            printed: printed..printed,
            deeds: deeds..deeds,
            has_returned: false,
        };
        self.journal.calls.push(call);
        Some(self.journal.calls.len() - 1)
    }

    /// A parameter gets its default only once the call has begun.
    pub(super) fn note_default(&mut self, local: usize, value: &Value) {
        let (datum, Some(frame)) = (self.datum(value), self.frames.last()) else { return };
        let place = local - usize::from(self.code.routines[frame.routine].is_method);
        frame.noted.into_iter().for_each(|call| self.journal.calls[call].arguments[place].1 = datum.clone());
    }

    /// The innermost that is running.
    pub(super) fn noted_call(&self) -> Option<usize> {
        self.frames.iter().rev().find_map(|frame| frame.noted)
    }

    pub(super) fn note_end(&mut self, call: Option<usize>, has_returned: bool) {
        let (printed, deeds) = (self.streams.output.len(), self.journal.deeds.len());
        if let Some(call) = call.map(|call| &mut self.journal.calls[call]) {
            (call.printed.end, call.deeds.end, call.has_returned) = (printed, deeds, has_returned);
        }
    }

    pub(super) fn note(&mut self, effect: Effect) {
        if self.journal.deeds.len() < MOST_NOTED_DEEDS {
            self.journal.deeds.push(Deed { line: self.line, call: self.noted_call(), effect });
        }
    }

    pub(super) fn note_kept(&mut self, list: usize, item: &Value) {
        self.note(Effect::Keep(list, self.datum(item)));
    }
}
