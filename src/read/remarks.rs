//! The lines around the moves: titles, counts, ellipses, and moves too broken to read.

use itertools::Itertools;

use super::boards::{could_be_stacks, heads_stack, is_board, is_formula};
use super::phrase::Draft;
use super::token::{Around, Class, EDGE, Kind, Label, Token};
use super::vocabulary::Sense;

/// Where the text about a move begins: after a prompt or label that ends in a colon or a question mark.
fn body_start(tokens: &[Token], draft: &Draft) -> usize {
    let first_peg =
        draft.pegs.map_or_else(|| draft.bare[draft.bare.len().saturating_sub(2)], |[from, to]| from.min(to));
    tokens[..first_peg]
        .iter()
        .rposition(|token| matches!(token.kind, Kind::Mark(':' | '?')))
        .map_or(0, |colon| colon + 1)
}

/// The words of a line up to the end of its move, without any prompt or label. Lines of one shape share them.
pub(super) fn wording(tokens: &[Token], draft: &Draft) -> Vec<Kind> {
    words(&tokens[body_start(tokens, draft)..draft.extent.end])
}

pub(super) fn words(tokens: &[Token]) -> Vec<Kind> {
    tokens.iter().map(|token| token.kind).filter(|kind| kind.sense().is_some()).collect()
}

/// Whether a line speaks of the solution, as in `Move 3 disks from A to C:`, even if it seems to hold this move.
pub(super) fn is_title(tokens: &[Token], draft: Option<&Draft>) -> bool {
    let start = draft.map_or(0, |draft| body_start(tokens, draft));
    // What follows a move is a remark on it, unless it names a spare peg.
    let end = draft.map_or(tokens.len(), |draft| draft.extent.end + 1).min(tokens.len());
    let counts_disks = tokens[..end].iter().tuple_windows().any(|(number, word)| {
        matches!(number.kind, Kind::Number(2.., Label::Quantity))
            && matches!(word.kind.sense(), Some(Sense::Many | Sense::Measure))
    });
    let is_prompt = tokens[..end].has(|kind| kind.means(Sense::Prompt));
    let titled = tokens[start.saturating_sub(2)..end].has(|kind| kind.means(Sense::Title));
    let plural =
        (start..end).any(|at| tokens.kind(at).means(Sense::Many) && tokens.before(at).label() != Some(Label::Disk));
    // In `the tower from A to C` the word for a peg means all the disks.
    let moves_tower = (start..end).any(|at| {
        let is_named = tokens.before(at).class().is_some()
            || matches!(tokens.before(at).sense(), Some(Sense::Sign | Sense::Measure))
            || tokens[start..at].has(|kind| kind.means(Sense::From));
        tokens.kind(at).means(Sense::Peg)
            && !is_named
            && matches!(tokens.kind(at + 1).sense(), Some(Sense::From | Sense::Move))
    });
    let ends_in_colon = tokens.before(tokens.len()) == Kind::Mark(':')
        && !draft.is_some_and(|draft| is_board(&tokens[draft.extent.end..]));
    ends_in_colon || (!is_prompt && (counts_disks || titled || plural || moves_tower))
}

/// Whether a line without moves says that some are left out.
pub(super) fn is_ellipsis(tokens: &[Token]) -> bool {
    let is_drawing =
        tokens.has(|kind| matches!(kind, Kind::Mark('|' | '=' | '+'))) && !tokens.has(|kind| kind.sense().is_some());
    let is_table_row =
        tokens.iter().all(|token| matches!(token.kind, Kind::Mark('|') | Kind::Ellipsis)) && !tokens.touches(1);
    let first = tokens.iter().find(|token| !matches!(token.kind, Kind::Mark(_)));
    first.is_some_and(|token| token.kind == Kind::Ellipsis) && (!is_drawing || is_table_row)
}

/// The value of a line that is one number and nothing else.
pub(super) fn lone_number(tokens: &[Token]) -> Option<u64> {
    tokens.iter().exactly_one().ok()?.kind.number()
}

/// The number of moves that a line states in words: `7 moves`, `sum = 7`, `Number of moves required: 7`.
pub(super) fn stated_count(tokens: &[Token]) -> Option<u64> {
    let has = |sense| tokens.has(|kind| kind.means(sense));
    if !has(Sense::Moves)
        && (has(Sense::Prompt) || has(Sense::Disk) || has(Sense::Many))
        && !tokens.has(|kind| kind.class().is_some())
    {
        return None;
    }
    let labelled = |label| tokens.iter().filter(move |token| token.kind.label() == Some(label));
    let only_number = || labelled(Label::None).exactly_one().ok().filter(|_| has(Sense::Moves));
    labelled(Label::Total).next_back().or_else(only_number)?.kind.number()
}

/// Whether a line in which no move could be read has the makings of one: an arrow or a "from" with a peg beside it.
pub(super) fn is_broken_move(tokens: &[Token], class: Class) -> bool {
    let is_peg = |at: usize| tokens.kind(at).class() == Some(class) && !heads_stack(tokens, at);
    let peg_follows = |at: usize| is_peg(at + 1 + usize::from(tokens.kind(at + 1).means(Sense::Peg)));
    let names_disk = tokens.has(|kind| kind.label() == Some(Label::Disk));
    let is_about_moving = names_disk || tokens.has(|kind| kind.means(Sense::Move));
    let is_broken_at = |at: usize| match (tokens.kind(at), tokens.kind(at + 1)) {
        // `A -> [3, 2]` and `A -> 3 2` are stacks.
        (Kind::Arrow, next) if next.opens() => false,
        (Kind::Arrow, Kind::Number(..)) if class != Class::Numbers && tokens.kind(at + 2).number().is_some() => false,
        (Kind::Arrow, _) => is_peg(at.wrapping_sub(1)) || peg_follows(at),
        (Kind::Word(Sense::From, _), next) => (is_about_moving && peg_follows(at)) || (names_disk && next == EDGE),
        (Kind::Word(Sense::To, _), _) => names_disk && peg_follows(at),
        _ => false,
    };
    (0..tokens.len()).any(is_broken_at) && !is_title(tokens, None)
}

/// Whether a line is a move between pegs that are words, which only the user can put in order.
pub(super) fn has_unknown_names(tokens: &[Token]) -> bool {
    let is_word = |at: usize| tokens.kind(at).sense().is_some();
    let is_about_moving = tokens.has(|kind| kind.means(Sense::Move));
    let leads_to_word = |at: usize| tokens.kind(at).means(Sense::To) && is_word(at + 1);
    let is_move_at = |at: usize| match tokens.kind(at) {
        Kind::Arrow => is_word(at.wrapping_sub(1)) && is_word(at + 1),
        kind => {
            is_about_moving
                && kind.means(Sense::From)
                && (at + 1..at + 7).take_while(|&at| is_word(at)).skip(1).any(leads_to_word)
        }
    };
    (0..tokens.len()).any(is_move_at) && !is_title(tokens, None)
}

/// The pegs of a line that has nothing but pegs, numbers and punctuation, and is no board.
pub(super) fn pegs_without_words(tokens: &[Token], class: Class) -> usize {
    if is_board(tokens) || could_be_stacks(tokens) || is_formula(tokens) || tokens.has(|kind| kind.sense().is_some()) {
        return 0;
    }
    tokens.iter().filter(|token| token.kind.class() == Some(class)).count()
}
