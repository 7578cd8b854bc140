//! Joins segments into runs, each of which is one list, and chooses the run that is the answer.

use itertools::Itertools;

use super::gap::{Bond, Gap};
use super::kind::{LineKind, Moves, is_enclosed};
use super::lines::Entry;
use super::sections::Section;
use super::segments::{self, Segment};
use crate::Start;
use crate::read::Terms;
use crate::read::lex::{Around, Class, Cue, Kind, Lexer};
use crate::read::line::{Form, Line};
use crate::read::positions::Census;
use crate::read::remarks::{FEWEST_TITLED_MOVES, moves_several};

/// Two lists that begin with so many equal moves are two tries at the same. One equal move is often chance.
const OPENING_MOVES: usize = 2;

/// How many runs back numbering may go on. Those between quote single moves; more would cost time at each segment.
const MOST_RUNS_PASSED: usize = 4;

/// A list that goes over an earlier one has at most this share of its moves. A longer one is that list, mended.
const LONGEST_EXCERPT_PERCENT: usize = 75;

pub(super) struct Answer<'a> {
    pub(super) lines: Vec<Line<'a>>,
    pub(super) is_of_boards: bool,
    pub(super) is_elided: bool,
    pub(super) is_truncated: bool,
    /// Whether its pegs are words, of which others around it may not be known.
    pub(super) may_have_unknown_names: bool,
}

impl<'a> Answer<'a> {
    fn of(lines: Vec<Line<'a>>) -> Self {
        Self { lines, is_of_boards: false, is_elided: false, is_truncated: false, may_have_unknown_names: false }
    }
}

struct Run<'s> {
    /// Never empty.
    segments: Vec<&'s Segment>,
    moves: usize,
}

impl<'s> Run<'s> {
    fn first(&self) -> &'s Segment {
        self.segments[0]
    }

    fn last(&self) -> &'s Segment {
        self.segments[self.segments.len() - 1]
    }

    fn entries<'e, 'a>(&self, entries: &'e [Entry<'a>]) -> impl Iterator<Item = &'e Entry<'a>> {
        self.segments.iter().flat_map(|segment| &entries[segment.entries.clone()])
    }

    /// Whether a segment's numbers, or those of its heading, go on with this run's.
    fn is_counted_on_by(&self, next: &Segment) -> bool {
        let last = self.last();
        let follows = |earlier: Option<u64>, later: Option<u64>| {
            earlier.is_some() && earlier == later.and_then(|later| later.checked_sub(1))
        };
        let counts_steps =
            if last.is_numbered { next.is_numbered } else { !next.is_numbered && self.first().first_step == Some(1) };
        let by_headings =
            last.moves == 1 && next.moves == 1 && follows(last.gap.heading_number, next.gap.heading_number);
        !last.is_bracketed
            && !next.is_bracketed
            && (by_headings || (counts_steps && follows(last.last_step, next.first_step)))
    }

    fn is_continued_by(&self, next: &Segment, after_next: Option<&Segment>, entries: &[Entry]) -> bool {
        let last = self.last();
        // One move between two lines that each move several disks is a step of an outline.
        let is_outline = self.moves == 1 && last.gap.outlines && next.gap.outlines && next.moves > 1;
        if last.is_bracketed != next.is_bracketed {
            return self.is_bridged_to(next, after_next, entries);
        }
        if is_outline {
            return false;
        }
        if next.gap.is_empty() {
            return !next.is_bracketed && !last.is_numbered && next.first_step != Some(1);
        }
        match next.gap.bond(&last.gap) {
            // Calls of a tool are made one by one, whatever is said between them.
            _ if last.is_call && next.is_call => true,
            Bond::Apart => false,
            Bond::Likely if next.is_bracketed && !next.gap.is_explicit() => false,
            Bond::Likely => !begin_alike(self.entries(entries), entries[next.entries.clone()].iter()),
            Bond::Certain => true,
        }
    }

    /// One move in brackets is no list by itself. It is a part of one if it is numbered so, or leads from one
    /// bracketed part to the next, as the move of the largest disk does.
    fn is_bridged_to(&self, next: &Segment, after_next: Option<&Segment>, entries: &[Entry]) -> bool {
        let is_value = |segment: &Segment| {
            let form = &entries[segment.entries.start].line.form;
            segment.is_bracketed || (segment.moves == 1 && form.only_draft().is_some() && has_move_in_brackets(form))
        };
        let (first, last) = (self.first(), self.last());
        let bond_between = |later: &Segment, earlier: &Segment| match later.gap.is_empty() {
            true => Bond::Likely,
            false => later.gap.bond(&earlier.gap),
        };
        let goes_on = |part: &Segment| {
            first.is_bracketed
                && part.is_bracketed
                && bond_between(part, first) != Bond::Apart
                && !begin_alike(self.entries(entries), entries[part.entries.clone()].iter())
        };
        let bond = bond_between(next, last);
        let leads_on = bond == Bond::Likely && !next.is_bracketed && after_next.is_some_and(goes_on);
        is_value(last) && is_value(next) && (bond == Bond::Certain || leads_on || goes_on(next))
    }
}

fn has_move_in_brackets(form: &Form) -> bool {
    form.phrase.is_bracketed || form.phrase.drafts.iter().any(|draft| is_enclosed(&form.tokens, draft))
}

/// Whether two lists open with the same moves.
fn begin_alike<'e>(one: impl Iterator<Item = &'e Entry<'e>>, other: impl Iterator<Item = &'e Entry<'e>>) -> bool {
    fn opening<'e>(entries: impl Iterator<Item = &'e Entry<'e>>) -> Vec<Result<u64, Kind>> {
        let moves =
            entries.flat_map(|entry| entry.line.form.phrase.drafts.iter().map(move |draft| (&entry.line, draft)));
        let pegs = moves.take(OPENING_MOVES).flat_map(|(line, draft)| draft.likely_pegs().map(|at| line.kind(at)));
        pegs.map(|kind| kind.number().ok_or(kind)).collect()
    }
    let (one, other) = (opening(one), opening(other));
    one == other && one.len() > OPENING_MOVES
}

fn join<'s>(segments: &'s [Segment], entries: &[Entry]) -> Vec<Run<'s>> {
    let mut runs: Vec<Run> = Vec::new();
    for (index, segment) in segments.iter().enumerate() {
        let reach = if segment.is_numbered { MOST_RUNS_PASSED } else { 1 };
        let counted_on = runs.iter().rev().take(reach).position(|run| run.is_counted_on_by(segment));
        let passed =
            counted_on.or_else(|| runs.last()?.is_continued_by(segment, segments.get(index + 1), entries).then_some(0));
        runs.truncate(runs.len() - passed.unwrap_or(0));
        match runs.last_mut().filter(|_| passed.is_some()) {
            Some(run) => {
                run.segments.push(segment);
                run.moves += segment.moves;
            }
            None => runs.push(Run { segments: vec![segment], moves: segment.moves }),
        }
    }
    runs
}

/// The answer among the lines of a section, if they hold one.
pub(super) fn choose<'a>(entries: &[Entry<'a>], section: &Section, terms: Terms, lexer: &Lexer) -> Option<Answer<'a>> {
    let (segments, last_gap) = segments::find(entries);
    let mut runs = join(&segments, entries);
    let has_stacks = entries.iter().any(|entry| !entry.line.form.shown.is_empty());
    if has_stacks {
        if let Some(boards) = boards(entries, terms, lexer) {
            return Some(boards);
        }
        runs.retain(|run| !is_board(run, entries, terms, lexer));
    }
    match last_list(&runs, &last_gap, entries, terms) {
        Some(run) => Some(answer(run, entries, section)),
        None => titled_moves(entries).or_else(|| mention(entries, terms)),
    }
}

/// Whether the few moves of a run are really the stacks of one board, a line each.
fn is_board(run: &Run, entries: &[Entry], terms: Terms, lexer: &Lexer) -> bool {
    let loose = || run.entries(entries).filter(|entry| entry.line.form.shown.iter().all(|shown| !shown.hides_moves));
    run.moves <= terms.pegs() && Census::of(loose().map(|entry| (&entry.line, false)), terms, lexer).boards > 0
}

/// The last run, unless an earlier one is more plainly the answer.
fn last_list<'r, 's>(runs: &'r [Run<'s>], last_gap: &Gap, entries: &[Entry], terms: Terms) -> Option<&'r Run<'s>> {
    let gaps_after = runs.iter().skip(1).map(|next| &next.first().gap).chain([last_gap]);
    let is_list = |&(run, gap_after): &(&Run, &Gap)| {
        let first = run.first();
        let is_outline = first.gap.outlines && gap_after.outlines && terms.disks() > 1;
        run.moves > 1 || first.is_bracketed || !(first.is_wordy || is_outline)
    };
    let lists = runs.iter().zip(gaps_after).filter(is_list).map(|(run, _)| run);
    lists.reduce(|earlier, later| {
        let (old, new) = (earlier.first(), later.first());
        let is_quotation = later.moves == 1
            && earlier.moves > 1
            && !(new.is_bracketed && (new.is_elided || !new.is_closed || has_cut(later, entries)));
        let is_in_other_words = old.is_bracketed && !old.is_tail && !new.is_bracketed && !new.gap.announces_answer();
        let is_excerpt = later.moves * 100 <= earlier.moves * LONGEST_EXCERPT_PERCENT;
        let is_spot_check = is_excerpt && new.gap.looks_back(terms.disks(), new.is_bracketed);
        if is_quotation || is_in_other_words || is_spot_check || new.is_tail { earlier } else { later }
    })
}

fn has_cut(run: &Run, entries: &[Entry]) -> bool {
    run.entries(entries).any(|entry| entry.line.form.phrase.cut.is_some())
}

fn answer<'a>(run: &Run, entries: &[Entry<'a>], section: &Section) -> Answer<'a> {
    let last = run.last();
    let is_read = |entry: &&Entry| match entry.kind {
        LineKind::Blank | LineKind::Comment => false,
        // Between the parts of a list, a count is one part's.
        LineKind::Count => run.segments.len() == 1,
        LineKind::Prose | LineKind::Mention { .. } => {
            entry.line.form.phrase.is_bracketed || last.is_bracketed && entry.line.form.phrase.drafts.len() > 1
        }
        _ => true,
    };
    let mut lines = Vec::with_capacity(run.moves);
    let mut is_elided = false;
    for segment in &run.segments {
        if !is_elided {
            lines.extend(entries[segment.entries.clone()].iter().filter(is_read).map(|entry| entry.line.clone()));
        }
        is_elided |= segment.is_elided;
    }
    let (within, after) = entries.split_at(last.entries.end);
    let ends_text = section.is_open_ended && after.iter().all(|entry| entry.kind == LineKind::Blank);
    let is_cut_off =
        ends_text && within.last().is_some_and(|entry| entry.kind == LineKind::Broken { is_incomplete: true });
    lines.truncate(lines.len() - usize::from(is_cut_off && !is_elided));
    let is_truncated =
        if last.is_bracketed { !last.is_closed } else { is_cut_off || (section.is_open_ended && section.is_block) };
    let may_have_unknown_names = lines.first().is_some_and(|line| line.form.phrase.class == Class::Places);
    Answer { is_elided, is_truncated, may_have_unknown_names, ..Answer::of(lines) }
}

/// The boards of the last try, if they stand in place of moves.
fn boards<'a>(entries: &[Entry<'a>], terms: Terms, lexer: &Lexer) -> Option<Answer<'a>> {
    let has_stacks = |entry: &Entry| !entry.line.form.shown.is_empty();
    let census =
        |entries: &[Entry]| Census::of(entries.iter().map(|entry| (&entry.line, entry.kind.has_moves())), terms, lexer);
    if !census(entries).is_list() {
        return None;
    }
    let is_cue = |cue: Option<Cue>| matches!(cue, Some(Cue::Retraction | Cue::Answer));
    let starts_over = |entry: &Entry| entry.line.form.tokens.iter().any(|token| is_cue(token.gloss.cue));
    let end = entries.iter().rposition(has_stacks)? + 1;
    let last_try = entries[..end].iter().rposition(starts_over).filter(|&start| census(&entries[start..]).is_list());
    let ellipsis = entries.get(end).filter(|entry| entry.kind == LineKind::Ellipsis);
    let lines =
        entries[last_try.unwrap_or(0)..end].iter().chain(ellipsis).filter(|entry| entry.kind != LineKind::Blank);
    Some(Answer { is_of_boards: true, ..Answer::of(lines.map(|entry| entry.line.clone()).collect_vec()) })
}

/// The last row of lines that each move one disk, and have what elsewhere marks a title: `… from A to C using B`.
fn titled_moves<'a>(entries: &[Entry<'a>]) -> Option<Answer<'a>> {
    let is_titled_move = |line: &Line| {
        let form = &line.form;
        form.is_title && form.only_draft().is_some_and(|only| only.disk.is_some()) && !moves_several(&form.tokens)
    };
    let lines = entries.iter().filter(|entry| entry.kind != LineKind::Blank).map(|entry| &entry.line).collect_vec();
    let row = lines.split(|line| !is_titled_move(line)).rfind(|row| row.len() >= FEWEST_TITLED_MOVES)?;
    Some(Answer::of(row.iter().copied().cloned().collect()))
}

/// The move that the last sentence to end in one names, where one move may well be all that was asked for.
fn mention<'a>(entries: &[Entry<'a>], terms: Terms) -> Option<Answer<'a>> {
    let takes_many_moves = matches!(terms.puzzle.start(), Start::Tower(2.., _));
    let is_offered = |entry: &&Entry| {
        let form = &entry.line.form;
        let is_marked = has_move_in_brackets(form) || form.tokens.has_cue(Cue::Answer);
        let is_single = matches!(
            entry.kind,
            LineKind::Mention { is_offer: true, .. } | LineKind::Moves(Moves { is_wordy: true, .. })
        );
        is_single && (is_marked || !takes_many_moves)
    };
    entries.iter().rfind(is_offered).map(|entry| Answer::of(vec![entry.line.clone()]))
}
