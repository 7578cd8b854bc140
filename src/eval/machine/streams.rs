//! Standard input, which holds a line with the number of disks, and standard output.

use super::{Machine, Outcome, unsupported};
use crate::eval::form::{Kind, Width};
use crate::eval::limits::{MOST_FAILED_READS, MOST_PAUSES};
use crate::eval::value::{Place, Stream, Value};
use crate::eval::{Cause, Resource};

/// The size at which Java's writers flush by themselves.
const BUFFER_BYTES: usize = 8192;

#[derive(Default)]
pub(super) struct Streams {
    /// What is left of it.
    input: String,
    pub(super) has_read: bool,
    pub(super) starved: Option<(usize, u32)>,
    failed_reads: u32,
    pauses: u32,
    pub(super) output: String,
    buffered: String,
    /// After `sync_with_stdio(false)`, `cout` and `printf` have a buffer each, so only one of them may be used.
    pub(super) is_unsynchronised: bool,
    uses_cout: Option<bool>,
    padding: u8,
}

impl Streams {
    pub(super) fn new(disks: u32) -> Self {
        Self { input: format!("{disks}\n"), ..Self::default() }
    }

    pub(super) fn may_read_again(&self) -> bool {
        self.failed_reads < MOST_FAILED_READS
    }

    /// Whether a part of what is still to be flushed would be out already.
    pub(super) fn has_spilled(&self) -> bool {
        self.buffered.len() >= BUFFER_BYTES
    }

    pub(super) fn flush(&mut self) {
        self.output += &std::mem::take(&mut self.buffered);
    }

    pub(super) fn has_word(&self) -> bool {
        !self.input.trim().is_empty()
    }

    pub(super) fn has_line(&self) -> bool {
        !self.input.is_empty()
    }

    pub(super) fn take(&mut self, bytes: usize) -> String {
        self.has_read |= self.has_word();
        self.input.drain(..bytes.min(self.input.len())).collect()
    }
}

impl Machine<'_> {
    pub(super) fn write(&mut self, stream: Stream, text: &str) -> Outcome {
        let streams = &mut self.streams;
        self.steps += text.len() as u64 / 16;
        match stream {
            Stream::Errors => {}
            _ if streams.output.len() + streams.buffered.len() + text.len() > self.allowance.output_bytes => {
                return Err(Cause::Exceeded(Resource::Output));
            }
            Stream::Out if !streams.has_spilled() => streams.output += text,
            Stream::Buffered => streams.buffered += text,
            _ => return unsupported(),
        }
        Ok(Value::Null)
    }

    /// Refuses output of C and of C++ whose order depends on their buffers.
    pub(super) fn write_as(&mut self, is_cout: bool, stream: Stream, text: &str) -> Outcome {
        if self.streams.is_unsynchronised && *self.streams.uses_cout.get_or_insert(is_cout) != is_cout {
            return unsupported();
        }
        self.write(stream, text)
    }

    /// `cout << value`.
    pub(super) fn insert(&mut self, stream: Stream, value: &Value) -> Outcome<()> {
        if let &Value::Stream(Stream::Padding(width)) = value {
            self.streams.padding = width;
            return Ok(());
        }
        let (text, width) = (self.show(value)?, std::mem::take(&mut self.streams.padding));
        // `endl` is not padded, as a string would be.
        if width > 0 && text == "\n" {
            return unsupported();
        }
        self.write_as(true, stream, &self.padded(&text, width.into(), ' ', '>')).map(drop)
    }

    /// Notes a read past the end, which C and C++ survive.
    pub(super) fn starve(&mut self) -> Outcome<()> {
        self.streams.starved.get_or_insert((self.streams.output.len(), self.line));
        self.streams.failed_reads += 1;
        if self.streams.may_read_again() { Ok(()) } else { Err(Cause::Waiting) }
    }

    /// `getchar` at the end of the input is mostly a pause, unless it is tried again and again.
    pub(super) fn pause(&mut self) -> Outcome<()> {
        self.streams.pauses += 1;
        if self.streams.pauses > MOST_PAUSES { self.starve() } else { Ok(()) }
    }

    pub(super) fn read_word(&mut self) -> Outcome<Option<String>> {
        if self.streams.has_word() {
            return Ok(Some(self.streams.take(self.streams.input.trim_end().len())));
        }
        self.streams.input.clear();
        self.starve().map(|()| None)
    }

    pub(super) fn read_line(&mut self) -> Outcome<Option<String>> {
        if self.streams.has_line() {
            return Ok(Some(self.streams.take(usize::MAX).trim_end().into()));
        }
        self.starve().map(|()| None)
    }

    /// `cin >> place`.
    pub(super) fn extract(&mut self, place: Place) -> Outcome<()> {
        let Some(word) = self.read_word()? else { return Ok(()) };
        let value = match self.peek(place)?.kind() {
            Kind::Text => Value::Text(word.into()),
            Kind::Int(Width::Bool | Width::Char | Width::UnsignedChar) | Kind::Reference => return unsupported(),
            _ => Value::Int(word.parse().or_else(|_| unsupported())?, Width::I32),
        };
        self.store(place, value).map(drop)
    }
}
