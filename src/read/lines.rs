//! A window on a text of any length, handed out a line at a time. A very long line comes in parts.

use std::io::{self, Read};
use std::ops::Range;

use memchr::memchr2;

use crate::TextReader;

/// The most bytes of a line that are looked at together.
const LONGEST_PART: usize = 1 << 13;

/// The most bytes of one move that is spread over lines, as pretty-printed JSON has it.
const LONGEST_SPREAD: usize = 256;

pub(super) struct Line {
    /// Its place in the window, without the line break.
    pub(super) span: Range<usize>,
    /// Where the next line begins.
    pub(super) next: usize,
    /// Whether more of it follows.
    pub(super) is_partial: bool,
}

pub(super) struct Window<R> {
    source: TextReader<R>,
    pub(super) text: String,
    /// Where reading has got to, and the number of the line there.
    pub(super) at: usize,
    pub(super) line: u64,
}

impl<R: Read> Window<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source: TextReader::new(source), text: String::new(), at: 0, line: 1 }
    }

    /// Reads more text; false at the end.
    pub(super) fn extend(&mut self) -> io::Result<bool> {
        self.source.append_to(&mut self.text)
    }

    /// Lets go of what was read, once that is most of the window. Earlier offsets then mean nothing.
    pub(super) fn slide(&mut self) {
        if self.at > self.text.len() / 2 && self.at > LONGEST_PART {
            self.text.drain(..std::mem::take(&mut self.at));
        }
    }

    /// Whether the line at the reading place goes on past what is in the window, and little of it is there.
    pub(super) fn is_low(&self) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        rest.len() < LONGEST_SPREAD && memchr2(b'\n', b'\r', rest).is_none()
    }

    pub(super) fn advance_to(&mut self, end: usize) {
        self.line = self.line_of(end);
        self.at = end;
    }

    /// The number of the line that holds an offset at or after the reading place.
    pub(super) fn line_of(&self, offset: usize) -> u64 {
        self.line + count_breaks(&self.text.as_bytes()[self.at..offset])
    }

    /// The line that begins at an offset; `None` at the end of the text.
    pub(super) fn line_at(&mut self, start: usize) -> io::Result<Option<Line>> {
        let Some(line) = self.single_line(start)? else { return Ok(None) };
        if line.is_partial || !self.text[line.span.clone()].trim_end().ends_with(['[', '{']) {
            return Ok(Some(line));
        }
        let mut next = line.next;
        for _ in 0..6 {
            let Some(more) = self.single_line(next)?.filter(|more| more.next - start <= LONGEST_SPREAD) else { break };
            match self.text[more.span.clone()].matches(['[', '{', ']', '}']).next() {
                Some("]" | "}") => return Ok(Some(Line { span: start..more.span.end, ..more })),
                Some(_) => break,
                None => next = more.next,
            }
        }
        Ok(Some(line))
    }

    fn single_line(&mut self, start: usize) -> io::Result<Option<Line>> {
        let mut has_more = true;
        loop {
            let rest = &self.text.as_bytes()[start..];
            let whole =
                |end: usize, next: usize| Line { span: start..start + end, next: start + next, is_partial: false };
            match memchr2(b'\n', b'\r', &rest[..rest.len().min(LONGEST_PART)]) {
                Some(end) if rest[end..] == *b"\r" && has_more => {}
                Some(end) => return Ok(Some(whole(end, end + 1 + usize::from(rest[end..].starts_with(b"\r\n"))))),
                None if rest.len() > LONGEST_PART => {
                    let end = self.text.floor_char_boundary(start + LONGEST_PART);
                    return Ok(Some(Line { span: start..end, next: end, is_partial: true }));
                }
                None if has_more => {}
                None => return Ok((!rest.is_empty()).then(|| whole(rest.len(), rest.len()))),
            }
            has_more = self.extend()?;
        }
    }
}

/// The line breaks in a text, of any of the three kinds.
pub(crate) fn count_breaks(text: &[u8]) -> u64 {
    let is_break = |&at: &usize| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\n', b'\r', text).filter(is_break).count() as u64
}
