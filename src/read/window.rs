//! A window on a text of any length, handed out a line at a time. A very long line comes in parts.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};
use std::ops::Range;

use memchr::memchr2;

use super::spread::Spread;
use super::thresholds::{LONGEST_PART, LONGEST_VALUE};
use crate::notation::TextReader;
use crate::notation::text::count_breaks;

/// Where a line lies in the window.
pub(super) struct Extent {
    /// Without the line break.
    pub(super) span: Range<usize>,
    /// Where the next line begins.
    pub(super) next: usize,
    /// The line breaks up to there.
    pub(super) breaks: u64,
    /// Whether more of it follows.
    pub(super) is_partial: bool,
}

pub(super) struct Window<'t> {
    /// `None` if all the text is there from the start.
    source: Option<TextReader<&'t mut dyn Read>>,
    pub(super) text: Cow<'t, str>,
    /// Where reading has got to, and the number of the line there.
    pub(super) at: usize,
    pub(super) line: u64,
}

impl<'t> Window<'t> {
    pub(super) fn new(source: &'t mut dyn Read) -> Self {
        Self { source: Some(TextReader::new(source)), ..Self::over("", 1) }
    }

    pub(super) fn over(text: &'t str, line: u64) -> Self {
        Self { source: None, text: text.into(), at: 0, line }
    }

    /// Reads more text; false at the end.
    pub(super) fn extend(&mut self) -> io::Result<bool> {
        self.source.as_mut().map_or(Ok(false), |source| source.append_to(self.text.to_mut()))
    }

    /// Lets go of what was read, once that is most of the window. Earlier offsets then mean nothing.
    pub(super) fn slide(&mut self) {
        if self.source.is_some() && self.at > self.text.len() / 2 && self.at > LONGEST_PART {
            self.text.to_mut().drain(..std::mem::take(&mut self.at));
        }
    }

    /// Reads on until so many bytes lie ahead of the reading place, or the text ends.
    pub(super) fn fill(&mut self, bytes: usize) -> io::Result<()> {
        self.slide();
        while self.rest().len() < bytes && self.extend()? {}
        Ok(())
    }

    pub(super) fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    /// Moves the reading place past these bytes, if they come next and `sequel` is seen to follow. What is not yet in
    /// the window stays out of it, and no line is counted.
    pub(super) fn skip(&mut self, expected: &[u8], sequel: &[u8]) -> io::Result<bool> {
        if let Some(after) = self.rest().as_bytes().strip_prefix(expected) {
            let is_whole = after.starts_with(sequel);
            self.at += if is_whole { expected.len() } else { 0 };
            return Ok(is_whole);
        }
        let unread = expected.strip_prefix(self.rest().as_bytes());
        let Some((unread, source)) = unread.zip(self.source.as_mut()) else { return Ok(false) };
        let mut matched = 0;
        while matched < unread.len() {
            let stretch = source.fill_buf()?;
            let length = stretch.len().min(unread.len() - matched);
            if length == 0 || stretch[..length] != unread[matched..][..length] {
                break;
            }
            source.consume(length);
            matched += length;
        }
        let is_whole = matched == unread.len() && (sequel.is_empty() || source.fill_buf()?.starts_with(sequel));
        match is_whole {
            true => self.at = self.text.len(),
            false => self.text.to_mut().push_str(&String::from_utf8_lossy(&unread[..matched])),
        }
        Ok(is_whole)
    }

    pub(super) fn advance_to(&mut self, end: usize) {
        self.line = self.line_of(end);
        self.at = end;
    }

    /// The number of the line that holds an offset at or after the reading place.
    pub(super) fn line_of(&self, offset: usize) -> u64 {
        self.line + count_breaks(&self.text.as_bytes()[self.at..offset])
    }

    /// The line that begins at an offset, with any that it spreads over; `None` at the end of the text.
    pub(super) fn line_at(&mut self, start: usize) -> io::Result<Option<Extent>> {
        let Some(line) = self.single_line(start)? else { return Ok(None) };
        let Some(spread) = Spread::of(&self.text[line.span.clone()]).filter(|_| !line.is_partial) else {
            return Ok(Some(line));
        };
        while self.text.len() - line.span.end < LONGEST_VALUE && self.extend()? {}
        let Some(closer) = spread.closer(&self.text[line.span.end..]) else { return Ok(Some(line)) };
        let last = self.single_line(line.span.end + closer)?;
        Ok(last.map(|last| Extent {
            span: start..last.span.end,
            breaks: count_breaks(&self.text.as_bytes()[start..last.next]),
            ..last
        }))
    }

    fn single_line(&mut self, start: usize) -> io::Result<Option<Extent>> {
        let mut has_more = true;
        loop {
            let rest = &self.text.as_bytes()[start..];
            let whole = |end: usize, next: usize| Extent {
                span: start..start + end,
                next: start + next,
                breaks: (next > end).into(),
                is_partial: false,
            };
            match memchr2(b'\n', b'\r', &rest[..rest.len().min(LONGEST_PART)]) {
                Some(end) if rest[end..] == *b"\r" && has_more => {}
                Some(end) => return Ok(Some(whole(end, end + break_length(&rest[end..])))),
                None if rest.len() > LONGEST_PART => {
                    let end = self.text.floor_char_boundary(start + LONGEST_PART);
                    return Ok(Some(Extent { span: start..end, next: end, breaks: 0, is_partial: true }));
                }
                None if has_more => {}
                None => return Ok((!rest.is_empty()).then(|| whole(rest.len(), rest.len()))),
            }
            has_more = self.extend()?;
        }
    }
}

/// The length of the line break that begins the text, which is 0 at its end.
fn break_length(text: &[u8]) -> usize {
    if text.starts_with(b"\r\n") { 2 } else { text.len().min(1) }
}
