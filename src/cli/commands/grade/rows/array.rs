//! A JSON array of rows, or indented rows one after another.
//!
//! Rows are only told apart here, by their brackets and quotes, and each is parsed later by itself. A parser of the
//! whole would stop at Python's `NaN` or at any slip, and lose every later row.

use std::io::BufRead;
use std::mem;

use super::{Bytes, Row, Rows};
use crate::cli::failure::Result;
use crate::cli::input::{Input, unreadable};
use crate::limit::Limit;
use crate::notation::TextReader;
use crate::words::Lang;

pub(super) struct Array {
    text: TextReader<Bytes>,
    name: String,
    say: Lang,
    cutter: Cutter,
}

#[derive(Default)]
struct Cutter {
    line_breaks: u64,
    is_in_array: bool,
    place: Place,
    /// The brackets that are open within the row.
    depth: u64,
    /// The row so far without white space, up to a byte beyond the limit.
    row: Vec<u8>,
    first_line: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Outside,
    AfterSpace,
    InString,
    AfterBackslash,
}

impl Array {
    pub(super) fn new(input: Input, say: Lang) -> Self {
        Self { text: TextReader::new(input.bytes), name: input.name, say, cutter: Cutter::default() }
    }
}

impl Rows for Array {
    fn next_row(&mut self) -> Result<Option<Row>> {
        loop {
            let bytes = self.text.fill_buf().map_err(|error| unreadable(&self.name, &error, self.say))?;
            if bytes.is_empty() {
                return Ok(self.cutter.remainder());
            }
            let last = bytes.iter().position(|&byte| self.cutter.ends_row(byte));
            let taken = last.map_or(bytes.len(), |last| last + 1);
            self.text.consume(taken);
            if last.is_some() {
                return Ok(Some(self.cutter.take_row()));
            }
        }
    }
}

impl Cutter {
    fn ends_row(&mut self, byte: u8) -> bool {
        if self.row.is_empty() {
            self.first_line = self.line_breaks + 1;
        }
        self.line_breaks += u64::from(byte == b'\n');
        let before = self.place;
        self.place = match (before, byte) {
            (Place::InString, b'\\') => Place::AfterBackslash,
            (Place::InString, b'"') => Place::Outside,
            (Place::InString | Place::AfterBackslash, _) | (_, b'"') => Place::InString,
            _ if byte.is_ascii_whitespace() => Place::AfterSpace,
            _ => Place::Outside,
        };
        if matches!(before, Place::InString | Place::AfterBackslash) {
            self.keep(byte);
            return false;
        }
        match (byte, self.depth) {
            (b'[', 0) if !self.is_in_array => self.is_in_array = true,
            (b',' | b']', 0) => {
                self.is_in_array &= byte == b',';
                return !self.row.is_empty();
            }
            (b'[' | b'{', _) => {
                self.depth += 1;
                self.keep(byte);
            }
            (b']' | b'}', _) => {
                self.depth = self.depth.saturating_sub(1);
                self.keep(byte);
                return self.depth == 0;
            }
            (b'\n', 0) => return !self.row.is_empty(),
            _ if self.place == Place::AfterSpace => {}
            _ => {
                // `1 2` must not become 12.
                if before == Place::AfterSpace && self.row.last().is_some_and(u8::is_ascii_alphanumeric) && byte != b','
                {
                    self.keep(b' ');
                }
                self.keep(byte);
            }
        }
        false
    }

    fn keep(&mut self, byte: u8) {
        if Limit::TextBytes.admit(self.row.len()).is_ok() {
            self.row.push(byte);
        }
    }

    fn take_row(&mut self) -> Row {
        let row = mem::take(&mut self.row);
        let json = Limit::TextBytes.admit(row.len()).map(|()| String::from_utf8(row).unwrap_or_default());
        Row { line: self.first_line, json: json.map_err(Into::into) }
    }

    /// What is left at the end of the file.
    fn remainder(&mut self) -> Option<Row> {
        if mem::take(&mut self.is_in_array) {
            self.row.clear();
            let why = "the array is not closed: the file is cut off, or from here on a quote or a bracket is missing";
            return Some(Row { line: self.first_line, json: Err(why.to_owned().into()) });
        }
        (!self.row.is_empty()).then(|| self.take_row())
    }
}
