//! Standard input and standard output.

use super::{Effect, Machine, Outcome, unsupported};
use crate::eval::Cause;
use crate::eval::form::{Kind, Width};
use crate::eval::limits::{MOST_FAILED_READS, MOST_PAUSES};
use crate::eval::value::{Place, Stream, Value};

/// The size at which Java's writers flush by themselves.
const BUFFER_BYTES: usize = 8192;

#[derive(Default)]
pub(super) struct Streams {
    /// What is left of it.
    input: String,
    /// Whether a read has found no value.
    pub(super) has_failed: bool,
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
    pub(super) fn new(input: &str) -> Self {
        Self { input: input.into(), ..Self::default() }
    }

    pub(super) fn may_read_again(&self) -> bool {
        self.failed_reads < MOST_FAILED_READS
    }

    /// Whether a part of what is still to be flushed would be out already.
    pub(super) fn has_spilled(&self) -> bool {
        self.buffered.len() >= BUFFER_BYTES
    }

    pub(super) fn unread(&self) -> usize {
        self.input.len()
    }

    pub(super) fn ahead(&self) -> &str {
        &self.input
    }

    pub(super) fn has_word(&self) -> bool {
        !self.input.trim().is_empty()
    }

    pub(super) fn has_line(&self) -> bool {
        !self.input.is_empty()
    }
}

impl Machine<'_> {
    pub(super) fn take(&mut self, bytes: usize) -> String {
        let input = &mut self.streams.input;
        let taken: String = input.drain(..input.ceil_char_boundary(bytes)).collect();
        self.journal.reads.extend((!taken.trim().is_empty()).then_some(self.streams.output.len()));
        taken
    }

    pub(super) fn skip_spaces(&mut self) {
        self.take(self.streams.input.len() - self.streams.input.trim_start().len());
    }

    pub(super) fn flush(&mut self) -> Outcome {
        let text = std::mem::take(&mut self.streams.buffered);
        self.write(Stream::Out, &text)
    }

    pub(super) fn write(&mut self, stream: Stream, text: &str) -> Outcome {
        let streams = &mut self.streams;
        self.steps += text.len() as u64 / 16;
        match stream {
            Stream::Errors => {}
            Stream::Out if text.is_empty() => {}
            Stream::Out if !streams.has_spilled() => {
                let start = streams.output.len();
                streams.output += text;
                self.note(Effect::Print(start..start + text.len()));
            }
            Stream::Buffered => {
                streams.buffered += text;
                self.note_kept(0, &Value::Null);
            }
            _ => return unsupported(),
        }
        // The print itself is done, so that the run could go on.
        if self.streams.output.len() + self.streams.buffered.len() > self.allowance.output_bytes {
            self.has_printed_too_much = true;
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
        self.journal.starved.get_or_insert((self.streams.output.len(), self.line));
        self.streams.has_failed = true;
        self.streams.failed_reads += 1;
        if self.streams.may_read_again() { Ok(()) } else { Err(Cause::Waiting) }
    }

    /// `getchar` at the end of the input is mostly a pause, unless it is tried again and again.
    pub(super) fn pause(&mut self) -> Outcome<()> {
        self.streams.pauses += 1;
        if self.streams.pauses > MOST_PAUSES { self.starve() } else { Ok(()) }
    }

    pub(super) fn read_word(&mut self) -> Outcome<Option<String>> {
        self.skip_spaces();
        match self.streams.input.split_whitespace().next() {
            Some(word) => Ok(Some(self.take(word.len()))),
            None => self.starve().map(|()| None),
        }
    }

    pub(super) fn read_line(&mut self) -> Outcome<Option<String>> {
        match self.streams.input.split_inclusive('\n').next() {
            Some(line) => Ok(Some(self.take(line.len()).trim_end_matches('\n').into())),
            None => self.starve().map(|()| None),
        }
    }

    /// A line from a person, who presses Enter once there is nothing left to type.
    pub(super) fn ask(&mut self) -> Outcome {
        match () {
            () if self.streams.has_line() => self.read_line().and_then(|line| self.text(line.unwrap_or_default())),
            () if self.handles_end_of_input() => self.starve().and(Err(Cause::Waiting)),
            () if self.is_result_unused() => self.pause().and_then(|()| self.text("")),
            () => self.starve().and_then(|()| self.text("")),
        }
    }

    /// `cin >> place`, or a placeholder of `scanf`. Gives whether it found a value.
    pub(super) fn extract(&mut self, place: Place) -> Outcome<bool> {
        self.skip_spaces();
        let held = self.peek(place)?;
        if let (Kind::Int(Width::Char | Width::UnsignedChar), true) = (held.kind(), self.streams.has_word()) {
            let letter = self.take(1).bytes().next().unwrap_or_default();
            return self.store(place, Value::Int(letter.into(), Width::I32)).and(Ok(true));
        }
        let Some(word) = self.read_word()? else { return Ok(false) };
        let value = match held {
            Value::Pointer(array) => return self.write_string(array, &word).and(Ok(true)),
            _ if held.kind() == Kind::Text => Value::Text(word.into()),
            _ if matches!(held.kind(), Kind::Int(Width::Bool) | Kind::Reference) => return unsupported(),
            _ => Value::Int(word.parse().or_else(|_| unsupported())?, Width::I32),
        };
        self.store(place, value).and(Ok(true))
    }

    /// Stores it as C's characters.
    pub(super) fn write_string(&mut self, start: Place, text: &str) -> Outcome<()> {
        (0..).zip(text.bytes().chain([0])).try_for_each(|(by, byte)| {
            self.offset(start, by).and_then(|place| self.set(place, Value::Int((byte as i8).into(), Width::Char)))
        })
    }
}
