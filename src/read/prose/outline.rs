//! Lines that sketch a solution: what they move is several disks, or takes several moves.

use itertools::Itertools;

use crate::read::dialect::Syntax;
use crate::read::lex::{Around, Cue, Gloss, Kind, Label, Sense, Token};
use crate::read::line::Form;

/// The most tokens in the label of a part. More would cost time on every line.
const LONGEST_LABEL: usize = 12;

/// Whether most of a line's moves are like those in `2 disks from A to B` or `Phase 1 (moves 1-3): A->B`.
pub(super) fn is_outline(form: &Form) -> bool {
    let (tokens, phrase) = (&form.tokens[..], &form.phrase);
    if phrase.is_bracketed || phrase.syntax != Syntax::Directed || !tokens.has(may_count_several) {
        return false;
    }
    if phrase.drafts.first().is_some_and(|first| counts_moves_of_disk(&tokens[..first.first_peg()])) {
        return true;
    }
    let (mut several, mut announced, mut start) = (0, 0_u64, 0);
    for draft in &phrase.drafts {
        let lead = &tokens[start.min(draft.first_peg())..draft.first_peg()];
        several += usize::from(lists_disks(lead) || ends_in_plural(lead));
        announced = announced.saturating_add(moves_in_range(lead));
        start = draft.likely_pegs().max().unwrap_or(start);
    }
    2 * several > phrase.drafts.len() || announced > phrase.drafts.len() as u64
}

fn may_count_several(kind: Kind) -> bool {
    matches!(kind.sense(), Some(Sense::Many | Sense::Moves)) || kind.label() == Some(Label::Quantity)
}

/// As in `Disk 1 moves 4 times`.
fn counts_moves_of_disk(lead: &[Token]) -> bool {
    let is_verb = |kind: Kind| matches!(kind.sense(), Some(Sense::Move | Sense::Moves));
    let after_disk = &lead[lead.skip(0, |kind| !kind.is_disk() && !is_verb(kind))..];
    after_disk.kind(0).is_disk()
        && after_disk.has(is_verb)
        && after_disk.has(|kind| matches!(kind, Kind::Number(2.., Label::Total)))
}

/// As in `disks 1 and 2`.
fn lists_disks(lead: &[Token]) -> bool {
    lead.iter().map(|token| token.kind).tuple_windows().any(|(disks, first, link, last)| {
        let is_link = matches!(link, Kind::Mark('-' | '&' | '+') | Kind::Word(Sense::Filler, _));
        disks.means(Sense::Many) && first.is_number() && is_link && last.is_number()
    })
}

/// Whether the move's own clause speaks of several disks, and of no single one.
fn ends_in_plural(lead: &[Token]) -> bool {
    let start = lead.iter().rposition(|token| matches!(token.kind, Kind::Mark(',' | ';' | '.' | ':'))).unwrap_or(0);
    let is_plural = |at: usize| match lead.kind(at) {
        // `Move 2 disk` is a slip for disk 2.
        Kind::Number(2.., Label::Quantity) => !lead.kind(at + 1).means(Sense::Disk),
        kind => kind.means(Sense::Many),
    };
    (start..lead.len()).any(is_plural) && !lead[start..].has(Kind::is_disk)
}

/// How many moves `steps 5-7` stands for. With no other word, it only labels a list that may go on below.
fn moves_in_range(lead: &[Token]) -> u64 {
    let has_other_words = lead.has(|kind| kind.is_word() && !counts_moves(kind));
    step_range(lead).filter(|_| has_other_words).unwrap_or(0)
}

/// The length of the first range such as `moves 5-7`.
pub(super) fn step_range(tokens: &[Token]) -> Option<u64> {
    tokens.iter().map(|token| token.kind).tuple_windows().find_map(|(moves, first, dash, last)| {
        let is_range = counts_moves(moves) && dash == Kind::Mark('-');
        last.number().filter(|_| is_range)?.checked_sub(first.number()?)?.checked_add(1)
    })
}

fn counts_moves(kind: Kind) -> bool {
    matches!(kind.sense(), Some(Sense::Moves | Sense::Ordinal))
}

/// Gives its colon to a label that only emphasis sets apart from the moves after it: `**Rebuild** B->A, B->C`.
pub(super) fn close_bold_label(tokens: &mut Vec<Token>, text: &str) {
    let Some((label, _)) = text.strip_prefix("**").and_then(|rest| rest.split_once("** ")) else { return };
    let end = "**".len() + label.len();
    let at = tokens.partition_point(|token| token.span.start < end);
    let leads_to_moves = tokens.kind(at) == Kind::Mark('[') || tokens.kind(at + 1) == Kind::Arrow;
    let is_open = !tokens[..at].has(|kind| matches!(kind, Kind::Arrow | Kind::Mark(':')));
    if leads_to_moves && is_open && at > 0 {
        let span = end..end + "**".len();
        tokens.insert(at, Token { kind: Kind::Mark(':'), span, follows_space: false, gloss: Gloss::default() });
    }
}

/// Where the sketch ends in a line that goes on to spell it out: `Move two disks from A to B: A->C, A->B, C->B`.
pub(super) fn end_of_sketch(tokens: &[Token]) -> Option<usize> {
    let leads_to_target = |kind: Kind| kind == Kind::Arrow || matches!(kind.sense(), Some(Sense::To | Sense::On));
    let link = tokens.iter().position(|token| leads_to_target(token.kind))?;
    let target = tokens.skip(link + 1, |kind| matches!(kind.sense(), Some(Sense::Peg | Sense::Disk | Sense::Filler)));
    let mark = tokens.skip(target + 1, |kind| kind.means(Sense::Peg));
    let is_of_several = tokens[..link].has(|kind| matches!(kind.sense(), Some(Sense::Many | Sense::Measure)));
    let is_arrow_move = |(from, arrow, to): (&Token, &Token, &Token)| {
        from.kind.is_name() && arrow.kind == Kind::Arrow && to.kind.is_name()
    };
    let end = match tokens.kind(mark) {
        Kind::Mark(':') if is_of_several || tokens.kind(link) != Kind::Arrow => mark + 1,
        Kind::Mark('(') if is_of_several => mark,
        _ => return None,
    };
    let has_target = tokens.kind(target).is_name() || (is_of_several && tokens.before(target).means(Sense::Disk));
    (has_target && tokens[end..].iter().tuple_windows().any(is_arrow_move)).then_some(end)
}

/// Where a label such as `Phase 2:` ends, if it says no more than which part follows.
pub(super) fn end_of_part_label(tokens: &[Token]) -> Option<usize> {
    let colon = tokens.iter().take(LONGEST_LABEL).position(|token| token.kind == Kind::Mark(':'))?;
    let label = &tokens[..colon];
    (label.has_cue(Cue::Part) && !label.has(|kind| kind.is_name() || may_count_several(kind))).then_some(colon + 1)
}

/// Where the bracket stands in `then [3, 0, 2]`, `第二步：[3, 0, 2]` or `The largest disk: [3, 0, 2]`.
pub(super) fn end_of_link(tokens: &[Token]) -> Option<usize> {
    let bracket = tokens.iter().take(LONGEST_LABEL).position(|token| token.kind == Kind::Mark('['))?;
    let words = tokens[..bracket].iter().filter(|token| !token.kind.is_mark()).collect_vec();
    let is_link = match words[..] {
        [word] if word.gloss.cue == Some(Cue::Then) => true,
        [ordinal, _, moves] if ordinal.kind.means(Sense::Ordinal) => moves.kind.means(Sense::Moves),
        _ => words
            .iter()
            .any(|word| word.kind.means(Sense::Disk) || (word.gloss.size.is_some() && word.gloss.place.is_none())),
    };
    is_link.then_some(bracket)
}
