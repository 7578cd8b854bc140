//! Reads a list in a stated format, as a judge would: every line must match.
//!
//! Only what no judge counts is forgiven: the encoding, the kind of line break, blank lines, space at the end of a
//! line, and the case of peg names. Within the array of `json`, space is free. Read by tokens, any run of white
//! space matches any other.

mod matcher;
mod outline;
mod resolve;

use std::io::{self, Read};

use itertools::Itertools;

use self::matcher::{Fields, Matcher, Spacing, after_line_break};
use self::outline::{Outline, Part};
use super::thresholds::{FORMAT_SLACK, FORMAT_SLACK_OF_TOKENS, MOST_BLANKS_PAST_STOP};
use super::window::Window;
use super::{Ambiguity, Annotation, DiskSource, Flaw, Outcome, Player, ReadError, Stop, Terms};
use crate::notation::format::Family;
use crate::notation::stacks::position_bytes;
use crate::notation::template::{Field, Template};
use crate::notation::{Format, Names};

/// Hands each move to the player, until that wants no more or the text ends.
pub(crate) fn read_strictly(
    source: &mut dyn Read,
    format: &Format,
    terms: Terms,
    player: &mut impl Player,
) -> Result<Outcome, ReadError> {
    let has = |field| format.item.uses(field) > 0;
    if !has(Field::Position) && (!has(Field::To) || !(has(Field::From) || has(Field::Disk))) {
        return Err(ReadError::IncompleteFormat);
    } else if has(Field::To) && !has(Field::From) && terms.has_equal_disks() {
        return Err(ReadError::Ambiguous(Ambiguity::Source.into()));
    }
    let (names, outline) = (format.peg_names(terms.names), Outline::of(format));
    let mut outcome = Outcome::default();
    outcome.reading.pegs = names.iter().map_into().collect();
    outcome.reading.disk = has(Field::Disk).then_some(DiskSource::Labelled);

    let start = has(Field::Position).then(|| player.board().position());
    let slack = if format.is_read_by_tokens { FORMAT_SLACK_OF_TOKENS } else { FORMAT_SLACK };
    // Room for a space after each comma.
    let reach = outline.longest(&names) + start.map_or(0, |start| 2 * position_bytes(&start)[1]) + slack;
    let mut judge = Judge {
        window: Window::new(source),
        names: &names,
        format,
        reach,
        step: 1,
        follows_space: true,
        blanks_past_stop: 0,
        outcome,
    };
    match judge.read(&outline, terms, player) {
        // The verdict stands, whatever keeps the moves after it from being read.
        Err(error) if judge.outcome.stop.is_none() => Err(error.into()),
        has_ended => Ok(Outcome { has_ended: has_ended.unwrap_or(false), ..judge.outcome }),
    }
}

/// A part of the outline that was found at the reading place.
struct Found {
    fields: Fields,
    /// Where it ends in the window.
    end: usize,
}

struct Judge<'a> {
    window: Window<'a>,
    names: &'a Names,
    format: &'a Format,
    /// How far ahead a match may have to look.
    reach: usize,
    step: u64,
    /// Whether the reading place is at the start of the text, or after white space.
    follows_space: bool,
    blanks_past_stop: usize,
    outcome: Outcome,
}

impl Judge<'_> {
    /// Returns whether all of the text was read.
    fn read(&mut self, outline: &Outline, terms: Terms, player: &mut impl Player) -> io::Result<bool> {
        let Some(opening) = self.expect(&outline.opening)? else { return Ok(false) };
        self.outcome.count_above = opening.count;

        while let Some(found) = self.find(outline.item(self.step))? {
            if self.is_footer(&outline.closing) {
                break;
            }
            let part = outline.item(self.step);
            let has_onto = self.format.family == Family::Landing;
            // Only the board tells an empty `{onto}` from the number that follows it.
            let is_true = |fields| resolve::lands_as_written(fields, player.board(), terms);
            let Found { fields, end } = has_onto.then(|| self.matches(part, Some(&is_true))).flatten().unwrap_or(found);
            let item = || &self.window.text[self.window.at..end];
            let written = match self.format.family {
                Family::Pddl => resolve::action(item(), fields, player.board(), terms),
                Family::States => {
                    resolve::state(item().split_inclusive("]]").next().unwrap_or_default(), player.board(), terms)
                }
                Family::Landing => resolve::landing(fields, player.board(), terms),
                _ => Ok(resolve::plain(fields, terms)),
            };
            let (line, last) = (self.window.line, self.window.line_of(self.window.at + item().trim_end().len()));
            self.outcome.reading.add_lines(line, last);
            if let Some(written) = written.ok().filter(|_| terms.annotates) {
                self.outcome.annotations.push((line, Annotation::of(written, terms.pegs())));
            }
            if !written.is_ok_and(|written| player.play(written)) {
                self.stop(written.err().unwrap_or(Flaw::Refused));
                // The board has stopped following the text.
                if self.format.family.needs_position() || !player.wants_moves_past_refusal() {
                    return Ok(false);
                }
            }
            self.advance_to(end);
            self.step += 1;
        }

        let Some(closing) = self.expect(&outline.closing)? else { return Ok(false) };
        self.outcome.count_below = closing.count;
        while self.skip_blank_line()? {}
        let has_ended = self.window.rest().is_empty();
        if !has_ended {
            self.stop(Flaw::Unreadable);
        }
        Ok(has_ended)
    }

    /// Matches the parts in turn, and returns the count among their fields; `None` if one does not match.
    fn expect(&mut self, parts: &[Part]) -> io::Result<Option<Fields>> {
        let mut all = Fields::default();
        for part in parts {
            let Some(Found { fields, end }) = self.find(part)? else {
                self.stop(Flaw::Unreadable);
                return Ok(None);
            };
            all.count = fields.count.or(all.count);
            self.advance_to(end);
        }
        Ok(Some(all))
    }

    /// A footer such as `{count}` may look like a move; it is the one that nothing follows.
    fn is_footer(&self, closing: &[Part]) -> bool {
        let is_last = |found: Found| self.window.text[found.end..].trim_start().is_empty();
        self.window.rest().len() < self.reach
            && matches!(closing, [footer] if self.matches(footer, None).is_some_and(is_last))
    }

    /// Matches a part at the reading place, or after blank lines.
    fn find(&mut self, part: &Part) -> io::Result<Option<Found>> {
        loop {
            self.window.fill(self.reach)?;
            let found = self.matches(part, None);
            if found.is_some() || !self.skip_blank_line()? {
                return Ok(found);
            }
        }
    }

    fn matches(&self, part: &Part, wanted: Option<&dyn Fn(Fields) -> bool>) -> Option<Found> {
        let text = self.window.rest();
        let spacing = match (part.is_space_free, self.format.is_read_by_tokens) {
            (true, _) => Spacing::Free,
            (false, true) => Spacing::Tokens { after_run: self.follows_space.then_some(text.len()) },
            (false, false) => Spacing::Exact,
        };
        let matcher = Matcher { names: self.names, step: self.step, spacing, wanted };
        let read = |template: &Template| matcher.matches(&template.0, text, Fields::default());
        let (fields, rest) = read(&part.template).or_else(|| read(part.on_empty_peg.as_ref()?))?;
        Some(Found { fields, end: self.window.text.len() - rest.len() })
    }

    fn advance_to(&mut self, end: usize) {
        if let Some(last) = self.window.text.as_bytes()[self.window.at..end].last() {
            self.follows_space = last.is_ascii_whitespace();
        }
        self.window.advance_to(end);
    }

    /// Skips a blank line, or by tokens the rest of a run of space, and says whether there was any.
    fn skip_blank_line(&mut self) -> io::Result<bool> {
        self.window.fill(self.reach)?;
        let rest = self.window.rest();
        let is_in_run = self.format.is_read_by_tokens && self.follows_space;
        let after = after_line_break(rest).or_else(|| is_in_run.then(|| rest.trim_ascii_start()));
        let length = after.map_or(0, |after| rest.len() - after.len());
        self.advance_to(self.window.at + length);
        self.blanks_past_stop += if self.outcome.stop.is_some() { length } else { 0 };
        Ok(length > 0 && self.blanks_past_stop <= MOST_BLANKS_PAST_STOP)
    }

    /// Notes the line at the reading place as the fault, unless there was one before.
    fn stop(&mut self, flaw: Flaw) {
        let line = self.window.rest().split(['\n', '\r']).next().unwrap_or_default();
        self.outcome.stop.get_or_insert_with(|| Stop::new(self.window.line, line, flaw));
    }
}
