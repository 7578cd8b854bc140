//! Lines that are not what they seem by themselves: a move that only heads others, stands in an outline or is
//! remarked on, and a sentence that is one of a list.

use itertools::Itertools;

use super::kind::{LineKind, Moves};
use super::lines::Entry;
use super::outline::is_outline;
use crate::read::dialect::Syntax;
use crate::read::lex::{Around, Cue};

/// So many sentences in a row that each make a move are a list. Fewer may be talk about one.
const FEWEST_SENTENCES_IN_LIST: usize = 3;

/// The most blank lines, fences and boards between two lines that stand in a row.
const MOST_LINES_BETWEEN: usize = 8;

pub(super) fn revise(entries: &mut [Entry]) {
    let may_be_talk = |entry: &Entry| match entry.kind {
        LineKind::Moves(moves) => moves.is_remark || moves.is_sentence,
        kind => kind == LineKind::Prose,
    };
    if entries.iter().any(may_be_talk) {
        demote_remarks(entries);
        demote_sentences(entries);
        set_aside_refrains(entries);
    }
    let mut start = 0;
    while start < entries.len() {
        start = match entries[start].kind {
            LineKind::Mention { .. } => promote_sentences(entries, start),
            LineKind::Moves(_) if heads_moves(entries, start) || is_in_outline(entries, start) => {
                entries[start].kind = LineKind::Prose;
                start
            }
            _ => start,
        } + 1;
    }
}

fn is_between(entry: &Entry) -> bool {
    matches!(entry.kind, LineKind::Blank | LineKind::Fence | LineKind::Aside)
}

fn next(entries: &[Entry], after: usize) -> Option<usize> {
    (after + 1..entries.len()).take(MOST_LINES_BETWEEN + 1).find(|&at| !is_between(&entries[at]))
}

fn previous(entries: &[Entry], before: usize) -> Option<usize> {
    (0..before).rev().take(MOST_LINES_BETWEEN + 1).find(|&at| !is_between(&entries[at]))
}

/// The lines of moves, parted into those that may only be talk and the others, which are listed.
struct Division {
    suspects: Vec<usize>,
    listed: Vec<usize>,
}

impl Division {
    fn of(entries: &[Entry], is_suspect: fn(Moves) -> bool) -> Self {
        let with_moves = entries.iter().positions(|entry| entry.kind.has_moves());
        let (suspects, listed) =
            with_moves.partition(|&at| matches!(entries[at].kind, LineKind::Moves(moves) if is_suspect(moves)));
        Self { suspects, listed }
    }

    fn is_amid_listed(&self, at: usize) -> bool {
        self.listed.first().zip(self.listed.last()).is_some_and(|(&first, &last)| (first..last).contains(&at))
    }
}

fn count_moves(entries: &[Entry], lines: &[usize]) -> usize {
    lines.iter().map(|&at| entries[at].line.form.phrase.drafts.len()).sum()
}

/// Takes remarks for talk if the other lines hold more moves. One move amid others is made, whatever is said of it.
fn demote_remarks(entries: &mut [Entry]) {
    let lines = Division::of(entries, |moves| moves.is_remark);
    if count_moves(entries, &lines.suspects) < count_moves(entries, &lines.listed) {
        for &at in &lines.suspects {
            if count_moves(entries, &[at]) > 1 || !lines.is_amid_listed(at) {
                entries[at].kind = LineKind::Prose;
            }
        }
    }
}

/// Takes a few sentences for talk if they stand before or after moves that have no words at all, as
/// `Disk 3 must go from A to C.` does above `A->C`.
fn demote_sentences(entries: &mut [Entry]) {
    let lines = Division::of(entries, |moves| moves.is_sentence);
    let are_few = 2 * count_moves(entries, &lines.suspects) <= count_moves(entries, &lines.listed);
    if are_few && lines.listed.iter().all(|&at| entries[at].line.form.wording.is_empty()) {
        for &at in lines.suspects.iter().filter(|&&at| !lines.is_amid_listed(at)) {
            entries[at].kind = LineKind::Prose;
        }
    }
}

/// Lets a line such as `OK` stand within a list, if it follows one move after another.
fn set_aside_refrains(entries: &mut [Entry]) {
    for at in 1..entries.len().saturating_sub(2) {
        let [made, said, next_made, said_again] = &entries[at - 1..at + 3] else { return };
        let is_refrain = said_again.kind == LineKind::Prose
            && said.line.text == said_again.line.text
            && [made, next_made].iter().all(|entry| entry.kind.has_moves() && entry.line.form.only_draft().is_some())
            && !said.line.form.tokens.has_cue(Cue::Retraction);
        if is_refrain {
            (entries[at].kind, entries[at + 2].kind) = (LineKind::Aside, LineKind::Aside);
        }
    }
}

/// Whether a line is the middle one of an outline of three, which does not stand amid moves.
#[inline]
fn is_in_outline(entries: &[Entry], at: usize) -> bool {
    let sketches = |&at: &usize| entries[at].kind == LineKind::Prose && is_outline(&entries[at].line.form);
    let Some(above) = previous(entries, at).filter(sketches) else { return false };
    let Some(below) = next(entries, at).filter(sketches) else { return false };
    let has_moves = |at: Option<usize>| at.is_some_and(|at| entries[at].kind.has_moves());
    let is_amid_moves = has_moves(previous(entries, above)) && has_moves(next(entries, below));
    entries[at].line.form.phrase.drafts.len() == 1 && !is_amid_moves
}

/// Whether the first moves of two lines have the same target, and the same disk if both number it.
fn is_same_move(one: &Entry, other: &Entry) -> bool {
    let parts = |Entry { line, .. }: &Entry| {
        let draft = line.form.phrase.drafts.first()?;
        Some((line.kind(draft.likely_pegs().last()?), draft.disk.and_then(|at| line.kind(at).number())))
    };
    parts(one).zip(parts(other)).is_some_and(|((target, disk), (other_target, other_disk))| {
        target == other_target && disk.zip(other_disk).is_none_or(|(disk, other_disk)| disk == other_disk)
    })
}

/// Whether a line says what the lines below it will do, as `### Move disk 3 to C` does.
#[inline(always)]
fn heads_moves(entries: &[Entry], at: usize) -> bool {
    let form = &entries[at].line.form;
    let is_targeted = form.phrase.syntax == Syntax::Targeted;
    if !(form.is_set_off || is_targeted) || form.phrase.drafts.len() > 1 {
        return false;
    }
    next(entries, at).map(|below| &entries[below]).is_some_and(|below| {
        let is_plain =
            below.kind.has_moves() && !below.line.form.is_set_off && below.line.form.phrase.syntax != Syntax::Targeted;
        let is_numbered = |entry: &Entry| matches!(entry.kind, LineKind::Moves(moves) if moves.is_step);
        let is_sibling = !form.is_set_off && is_numbered(&entries[at]) && is_numbered(below) && step(below) > Some(1);
        is_plain && !is_sibling && ((form.is_set_off && is_targeted) || is_same_move(below, &entries[at]))
    })
}

fn step(entry: &Entry) -> Option<u64> {
    let (LineKind::Moves(moves) | LineKind::Mention { moves, .. }) = entry.kind else { return None };
    entry.line.kind(moves.number.filter(|_| moves.is_step)? as usize).number()
}

/// Takes the sentences from `first` on for moves if they are many, or are numbered along with the moves beside
/// them. Returns the last of them.
fn promote_sentences(entries: &mut [Entry], first: usize) -> usize {
    let makes_move = |&at: &usize| {
        let phrase = &entries[at].line.form.phrase;
        matches!(entries[at].kind, LineKind::Mention { .. }) && phrase.syntax > Syntax::Ordered
    };
    let row: Vec<_> = std::iter::successors(Some(first), |&at| next(entries, at)).take_while(makes_move).collect();
    let Some(&last) = row.last() else { return first };
    let counts_on = |upper: Option<usize>, lower: Option<usize>| {
        let steps = upper.zip(lower).and_then(|(upper, lower)| step(&entries[upper]).zip(step(&entries[lower])));
        steps.is_some_and(|(upper, lower)| lower.checked_sub(1) == Some(upper))
    };
    let names_disks = row.iter().all(|&at| entries[at].line.form.phrase.drafts[0].disk.is_some());
    if (row.len() >= FEWEST_SENTENCES_IN_LIST && names_disks)
        || counts_on(previous(entries, first), Some(first))
        || counts_on(Some(last), next(entries, last))
    {
        for at in row {
            if let LineKind::Mention { moves, .. } = entries[at].kind {
                entries[at].kind = LineKind::Moves(moves);
            }
        }
    }
    last
}
