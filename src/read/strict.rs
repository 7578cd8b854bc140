//! Reads a list in a stated format, as a judge would: every line must match.
//!
//! Only what no judge counts is forgiven: the encoding, the kind of line break, blank lines, space at the end of a
//! line, and the case of peg names. In `json`, space is free.

use std::io::{self, Read};

use itertools::Itertools;

use super::layout::NO_PEG;
use super::lines::Window;
use super::{DiskSource, Outcome, ReadError, Stop, Written};
use crate::notation::format::{CSV_HEADING, Family};
use crate::notation::names::is_name_char;
use crate::notation::template::{Field, Segment, Template};
use crate::{Format, Names, Peg};

/// How much more than its fixed text one move or line may take.
const SLACK: usize = 1 << 12;

/// Hands each move to `take`, until that refuses one or the text ends.
pub(crate) fn read_strictly(
    source: impl Read,
    format: &Format,
    names: &Names,
    mut take: impl FnMut(Written) -> bool,
) -> Result<Outcome, ReadError> {
    let has = |field| format.item.uses(field) > 0;
    if !has(Field::To) || !(has(Field::From) || has(Field::Disk)) {
        return Err(ReadError::IncompleteFormat);
    }
    let names = format.peg_names(names);
    let mut outcome = Outcome::default();
    outcome.reading.pegs = names.iter().map_into().collect();
    outcome.reading.disk = has(Field::Disk).then_some(DiskSource::Labelled);

    let text = |text: &str| Template(vec![Segment::Text(text.to_owned())]);
    let followed = |template: &Template, by: &str| {
        let mut template = template.clone();
        template.push_text(by);
        template
    };
    let is_json = format.family == Family::Json;
    let mut opening = format.header.iter().map(|header| followed(header, "\n")).collect_vec();
    let mut closing = format.footer.iter().map(|footer| followed(footer, "\n")).collect_vec();
    if is_json {
        opening.push(text("["));
        closing.insert(0, text(&["]", &format.end].concat()));
    } else if format.family == Family::Csv {
        opening.push(text(&[CSV_HEADING, &format.end].concat()));
    }
    let first_item = followed(&format.item, if is_json { "" } else { &format.end });
    let later_item = if is_json { Template([text(",").0, first_item.0.clone()].concat()) } else { first_item.clone() };

    let longest_name = names.iter().map(str::len).max().unwrap_or(0);
    let sizes = opening.iter().chain(&closing).chain([&later_item]).flat_map(|template| &template.0);
    let reach = sizes
        .map(|segment| if let Segment::Text(text) = segment { text.len() } else { longest_name + 20 })
        .sum::<usize>()
        + SLACK;
    let mut judge = Judge { window: Window::new(source), names: &names, is_json, reach, step: 1 };

    outcome.stop = judge.expect(&opening, &mut outcome.counts[0])?;
    while outcome.stop.is_none() {
        let Some((fields, end)) = judge.find(if judge.step == 1 { &first_item } else { &later_item })? else {
            outcome.stop = judge.expect(&closing, &mut outcome.counts[1])?;
            while judge.skip_blank_line()? {}
            if outcome.stop.is_none() && !judge.rest().is_empty() {
                outcome.stop = Some(judge.stop());
            }
            break;
        };
        // A footer such as `{count}` may look like a move; it is the one that nothing follows.
        if judge.ends_with(&closing, end) {
            outcome.stop = judge.expect(&closing, &mut outcome.counts[1])?;
            break;
        }
        if take(Written { from: fields.from, to: fields.to.unwrap_or(NO_PEG), disk: fields.disk }) {
            judge.window.advance_to(end);
            judge.step += 1;
        } else {
            outcome.stop = Some(judge.stop());
        }
    }
    Ok(outcome)
}

#[derive(Clone, Copy, Default)]
struct Fields {
    from: Option<Peg>,
    to: Option<Peg>,
    disk: Option<u64>,
    count: Option<u64>,
}

struct Judge<'a, R> {
    window: Window<R>,
    names: &'a Names,
    is_json: bool,
    /// How far ahead a match may have to look.
    reach: usize,
    step: u64,
}

impl<R: Read> Judge<'_, R> {
    fn rest(&self) -> &str {
        &self.window.text[self.window.at..]
    }

    /// Matches the templates in turn; the result is where one did not match.
    fn expect(&mut self, templates: &[Template], count: &mut Option<u64>) -> io::Result<Option<Stop>> {
        for template in templates {
            let Some((fields, end)) = self.find(template)? else { return Ok(Some(self.stop())) };
            *count = fields.count.or(*count);
            self.window.advance_to(end);
        }
        Ok(None)
    }

    /// Whether the footer fits here, and the text ends where a move that fits too would end.
    fn ends_with(&self, closing: &[Template], end: usize) -> bool {
        let is_last = self.window.text.len() - end < SLACK && self.window.text[end..].trim_start().is_empty();
        is_last && matches!(closing, [footer] if self.matches(&footer.0, self.rest(), Fields::default()).is_some())
    }

    /// Matches a template at the reading place, or after blank lines. Returns its fields and its end.
    fn find(&mut self, template: &Template) -> io::Result<Option<(Fields, usize)>> {
        loop {
            self.look_ahead()?;
            if let Some((fields, left)) = self.matches(&template.0, self.rest(), Fields::default()) {
                return Ok(Some((fields, self.window.text.len() - left)));
            }
            if !self.skip_blank_line()? {
                return Ok(None);
            }
        }
    }

    fn look_ahead(&mut self) -> io::Result<()> {
        self.window.slide();
        while self.rest().len() < self.reach && self.window.extend()? {}
        Ok(())
    }

    /// Skips a blank line, and says whether there was one.
    fn skip_blank_line(&mut self) -> io::Result<bool> {
        self.look_ahead()?;
        let end = line_break(self.rest()).map(|after| self.window.text.len() - after.len());
        Ok(end.filter(|&end| end > self.window.at).inspect(|&end| self.window.advance_to(end)).is_some())
    }

    fn stop(&self) -> Stop {
        Stop::new(self.window.line, self.rest().split(['\n', '\r']).next().unwrap_or_default())
    }

    /// The fields, and the length of the text left over. Where fields touch, each way to part them is tried.
    fn matches(&self, segments: &[Segment], text: &str, fields: Fields) -> Option<(Fields, usize)> {
        let Some((segment, later)) = segments.split_first() else { return Some((fields, text.len())) };
        let text = if self.is_json { text.trim_ascii_start() } else { text };
        let number = |known: Option<u64>, set: fn(Fields, u64) -> Fields| {
            let most_digits = if text.starts_with('0') { 1 } else { 19 };
            let digits = text.bytes().take(most_digits).take_while(u8::is_ascii_digit).count();
            let mut readings = (1..=digits).rev().filter_map(|end| Some((text[..end].parse().ok()?, &text[end..])));
            readings.find_map(|(value, rest)| {
                known.is_none_or(|known| known == value).then(|| self.matches(later, rest, set(fields, value)))?
            })
        };
        let peg = |known: Option<Peg>, set: fn(Fields, Peg) -> Fields| {
            let word = text.char_indices().take(SLACK / 4).take_while(|&(_, c)| is_name_char(c));
            let ends = word.map(|(at, c)| at + c.len_utf8());
            let attempt = |peg: Peg, end: usize| {
                known.is_none_or(|known| known == peg).then(|| self.matches(later, &text[end..], set(fields, peg)))?
            };
            let named = ends.clone().find_map(|end| attempt(self.find_peg(&text[..end])?, end));
            named.or_else(|| attempt(NO_PEG, ends.last().filter(|&end| self.find_peg(&text[..end]).is_none())?))
        };
        match segment {
            Segment::Text(fixed) => self.matches(later, self.strip(fixed, text, later.is_empty())?, fields),
            Segment::Field(Field::Step) => {
                self.matches(later, text.strip_prefix(itoa::Buffer::new().format(self.step))?, fields)
            }
            Segment::Field(Field::Disk) => number(fields.disk, |fields, disk| Fields { disk: Some(disk), ..fields }),
            Segment::Field(Field::Count) => {
                number(fields.count, |fields, count| Fields { count: Some(count), ..fields })
            }
            Segment::Field(Field::From) => peg(fields.from, |fields, from| Fields { from: Some(from), ..fields }),
            Segment::Field(Field::To) => peg(fields.to, |fields, to| Fields { to: Some(to), ..fields }),
        }
    }

    fn find_peg(&self, name: &str) -> Option<Peg> {
        self.names.find_folded(&crate::notation::text::fold(name))
    }

    /// The text after the fixed part of a template.
    fn strip<'t>(&self, fixed: &str, text: &'t str, is_last: bool) -> Option<&'t str> {
        if let Some(rest) = text.strip_prefix(fixed) {
            return Some(rest);
        }
        if self.is_json && !fixed.contains(char::is_alphanumeric) {
            return fixed
                .split_ascii_whitespace()
                .flat_map(str::chars)
                .try_fold(text, |rest, c| rest.trim_ascii_start().strip_prefix(c));
        }
        let (lines, last) = fixed.rsplit_once('\n').map_or((None, fixed), |(lines, last)| (Some(lines), last));
        let mut lines = lines.into_iter().flat_map(|lines| lines.split('\n'));
        let rest = lines.try_fold(text, |rest, line| line_break(rest.strip_prefix(line.trim_ascii_end())?))?;
        // A separator that is not a line break may be missing, or be one, after the last move of a line.
        rest.strip_prefix(last).or_else(|| line_break(rest.strip_prefix(last.trim_ascii_end()).filter(|_| is_last)?))
    }
}

/// The text after the end of the line, if only space comes first.
fn line_break(text: &str) -> Option<&str> {
    let end = text.trim_start_matches([' ', '\t']);
    end.strip_prefix("\r\n").or(end.strip_prefix(['\n', '\r'])).or(end.is_empty().then_some(end))
}
