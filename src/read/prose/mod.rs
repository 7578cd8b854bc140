//! Finds the answer in prose, by one rule that never asks whether the answer is right.
//!
//! Outside the thinking ([`sections`]), each line is scanned once ([`lines`]) and gets a [`kind`]. Lines of moves
//! form [`segments`], which the words in the [`gap`] between them join into [`runs`] or keep apart. One run is the
//! answer, and its lines are read as any list is.

mod company;
mod gap;
mod kind;
mod lines;
mod outline;
mod rejection;
mod runs;
mod sections;
mod segments;

use std::ops::ControlFlow;

use self::kind::LineKind;
use self::lines::Entry;
use self::runs::Answer;
use super::layout::{self, Layout};
use super::line::Line;
use super::list::{List, Tally};
use super::scanner::Scanner;
use super::stream::SAMPLE_LINES;
use super::{Ambiguity, Doubt, Flaw, Outcome, Player, Terms};

/// Where an answer may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Anywhere,
    LastAnswerBlock,
}

/// Hands each move of the answer to the player, until that refuses one.
pub(crate) fn read_answer(prose: &str, scope: Scope, terms: Terms, player: &mut impl Player) -> Result<Outcome, Doubt> {
    let mut nothing_found = Outcome { has_ended: true, ..Outcome::default() };
    for section in sections::by_preference(prose, scope) {
        let mut scanner = Scanner::new(terms);
        let mut entries = lines::scan(prose, &section, &mut scanner, terms);
        company::revise(&mut entries);
        let answer = runs::choose(&entries, &section, terms, &scanner.lexer);
        if answer.as_ref().is_none_or(|answer| answer.may_have_unknown_names) {
            require_known_names(&entries, terms)?;
        }
        let lines_with_text = entries
            .chunk_by(|one, next| one.line.number == next.line.number)
            .filter(|parts| parts[0].kind != LineKind::Blank)
            .count();
        let ends_in_crash =
            entries.iter().rev().take_while(|entry| !entry.kind.has_moves()).any(|entry| entry.line.form.is_crash);
        let Some(answer) = answer else {
            nothing_found.reading.skipped_lines = lines_with_text as u64;
            nothing_found.has_crashed = ends_in_crash;
            continue;
        };
        let lines_read = answer.lines.chunk_by(|one, next| one.number == next.number).count();
        let mut outcome = read(&answer, &scanner, terms, player)?;
        outcome.reading.skipped_lines += lines_with_text.saturating_sub(lines_read) as u64;
        outcome.has_crashed |= ends_in_crash;
        outcome.is_elided |= answer.is_elided && outcome.stop.is_none();
        outcome.is_truncated |= answer.is_truncated && !outcome.is_elided;
        return Ok(outcome);
    }
    Ok(nothing_found)
}

/// A list whose pegs have unknown names is no failure of the answer.
fn require_known_names(entries: &[Entry], terms: Terms) -> Result<(), Doubt> {
    let lines: Vec<_> = entries.iter().map(|entry| entry.line.clone()).collect();
    layout::unknown_names(&lines, terms).or_else(|| layout::unknown_names_in_a_row(&lines, terms)).map_or(Ok(()), Err)
}

fn read(answer: &Answer, scanner: &Scanner, terms: Terms, player: &mut impl Player) -> Result<Outcome, Doubt> {
    let (lines, lexer) = (&answer.lines, &scanner.lexer);
    let mut tally = Tally::new(player, terms);
    let layout = match answer.is_of_boards {
        true => Ok(Some(Layout::of_boards(true, terms, lexer))),
        false => infer(lines, scanner, terms),
    };
    let layout = match layout {
        Ok(Some(layout)) => layout,
        Ok(None) => return Ok(tally.finish(true)),
        // Prose has no format that could be stated, so this is the answer's fault.
        Err(Doubt { ambiguity: Ambiguity::Numbers, .. }) => {
            tally.outcome.stop = lines.first().map(|first| first.stop(Flaw::Unreadable));
            return Ok(tally.finish(false));
        }
        Err(doubt) => return Err(doubt),
    };
    let mut list = List::new(layout, tally, terms, lexer);
    let flow: ControlFlow<()> = lines
        .iter()
        .try_for_each(|line| list.read_copy(line, lexer).unwrap_or_else(|| list.read(line, lexer).map_continue(drop)));
    Ok(list.finish(flow))
}

/// The layout by as many lines as it takes for a stream.
fn infer(lines: &[Line], scanner: &Scanner, terms: Terms) -> Result<Option<Layout>, Doubt> {
    for count in SAMPLE_LINES.into_iter().take_while(|&count| count < lines.len()) {
        if let Ok(Some(layout)) = Layout::infer(&lines[..count], terms, &scanner.lexer)
            && (layout.is_certain || Some(&count) == SAMPLE_LINES.last())
        {
            return Ok(Some(layout));
        }
    }
    Layout::infer(lines, terms, &scanner.lexer)
}
