//! The lines around the moves: titles, counts, ellipses, and moves too broken to read.

use itertools::Itertools;

use super::dialect::{Draft, heads_stack, is_board, is_formula};
use super::lex::{Around, Class, Cue, EDGE, Kind, Label, Place, Sense, Token, is_unspaced};
use super::thresholds::{LONGEST_NAME, LONGEST_TUPLE};

/// Where the text about a move begins: after a prompt or label that ends in a colon or a question mark.
pub(super) fn body_start(tokens: &[Token], draft: &Draft) -> usize {
    tokens[..draft.first_peg()]
        .iter()
        .rposition(|token| matches!(token.kind, Kind::Mark(':' | '?')))
        .map_or(0, |colon| colon + 1)
}

/// The words of a line up to the end of its move, without any prompt or label. Lines of one shape share them.
pub(super) fn wording(tokens: &[Token], draft: &Draft) -> Vec<Kind> {
    words(&tokens[body_start(tokens, draft).min(draft.extent.end)..draft.extent.end])
}

pub(super) fn words(tokens: &[Token]) -> Vec<Kind> {
    let mut words: Vec<Kind> = tokens.iter().map(|token| token.kind).collect();
    words.retain(|kind| kind.is_word() && !kind.means(Sense::Prompt));
    words
}

/// Whether a line speaks of the solution, as in `Move 3 disks from A to C:`, even if it seems to hold this move.
pub(super) fn is_title(tokens: &[Token], draft: Option<&Draft>) -> bool {
    let start = draft.map_or(0, |draft| body_start(tokens, draft));
    // What follows a move is a remark on it, unless it names a spare peg.
    let end = draft.map_or(tokens.len(), |draft| draft.extent.end + 1).min(tokens.len());
    let counts_disks = tokens[..end].array_windows().any(|[number, word]| {
        matches!(number.kind, Kind::Number(2.., Label::Quantity))
            && matches!(word.kind.sense(), Some(Sense::Many | Sense::Measure))
    });
    let is_prompt = tokens[..end].has(|kind| kind.means(Sense::Prompt));
    // A numbered line that names one disk is a move, whatever else it says.
    let is_step =
        draft.is_some_and(|draft| draft.disk.is_some() && (draft.step.is_some() || draft.bare.first() == Some(&0)));
    let titled = !is_step && tokens[start.saturating_sub(2)..end].has_sense(Sense::Title);
    let plural =
        (start..end).any(|at| tokens.kind(at).means(Sense::Many) && tokens.before(at).label() != Some(Label::Disk));
    let ends_in_colon = tokens.before(tokens.len()) == Kind::Mark(':')
        && !draft.is_some_and(|draft| is_board(&tokens[draft.extent.end..]));
    ends_in_colon
        || is_recursive_call(tokens)
        || (!is_prompt && (counts_disks || titled || plural || moves_tower(&tokens[start..end])))
}

/// Whether a line gives the arguments of the recursion by name, spare and all: `hanoi(n=2, from=A, to=B, via=C)`.
/// An object with a key for the spare is still a move, and so is a call with no number of disks.
pub(super) fn is_recursive_call(tokens: &[Token]) -> bool {
    let keys = || tokens.array_windows().filter(|[_, sign]| sign.kind == Kind::Mark('=')).map(|[key, _]| key);
    let is_source = |key: &Token| key.kind.means(Sense::From) || key.gloss.place == Some(Place::Source);
    let is_count = |key: &Token| matches!(key.kind, Kind::Letter(_) | Kind::Word(Sense::Many | Sense::Sign, _));
    let has_count = || {
        let opener = tokens.iter().position(|token| token.kind.opens());
        opener.is_none_or(|opener| tokens.kind(opener + 1).is_number() || keys().any(is_count))
    };
    keys().any(|key| key.gloss.place == Some(Place::Spare))
        && keys().any(is_source)
        && has_count()
        && !tokens.has(Kind::is_disk)
}

/// Whether a line that names no disk tells of all the moves: `It takes 7 moves to get from A to C`.
pub(super) fn sums_up(tokens: &[Token]) -> bool {
    let counts = tokens.has(|kind| kind.label() == Some(Label::Total)) || tokens.has_sense(Sense::Total);
    let is_sentence = tokens.has_sense(Sense::From) || tokens.kind(0).means(Sense::Total);
    (counts || tokens.has_cue(Cue::Success)) && is_sentence && !tokens.has(Kind::is_disk)
}

/// Whether a move is followed by how often it was made: `A->C: 3 times`.
pub(super) fn is_tally(tokens: &[Token], draft: &Draft) -> bool {
    let end = draft.extent.end;
    tokens.kind(end) == Kind::Mark(':') && tokens.kind(end + 1).label() == Some(Label::Total)
}

/// The tokens of the two disks in `Move disk 1 onto disk 2`, if a line says no more than that.
pub(super) fn disk_onto_disk(tokens: &[Token]) -> Option<[usize; 2]> {
    let is_disk = |token: &Token| token.kind.label() == Some(Label::Disk);
    let [disk, support] = tokens.iter().positions(is_disk).collect_array()?;
    let is_linked = tokens[disk..support].has(|kind| matches!(kind.sense(), Some(Sense::To | Sense::On)));
    let says_more = tokens.has(|kind| kind.is_name() || kind.means(Sense::Unknown));
    (tokens[..disk].has_sense(Sense::Move) && is_linked && !says_more).then_some([disk, support])
}

/// Whether the word for a peg means all its disks, as in `the tower from A to C`.
fn moves_tower(tokens: &[Token]) -> bool {
    let before_source = (0..tokens.len()).take_while(|&at| !tokens.kind(at).means(Sense::From));
    before_source.filter(|&at| tokens.kind(at).means(Sense::Peg)).any(|at| {
        let before = tokens.before(at);
        let is_named = before.class().is_some() || matches!(before.sense(), Some(Sense::Sign | Sense::Measure));
        !is_named && matches!(tokens.kind(at + 1).sense(), Some(Sense::From | Sense::Move))
    })
}

/// Whether a line moves several disks at once, as the outline of a solution does.
pub(super) fn moves_several(tokens: &[Token]) -> bool {
    let is_several = |at: usize| match tokens.kind(at) {
        Kind::Number(2.., Label::Quantity) => true,
        kind => kind.means(Sense::Many) && tokens.before(at).label() != Some(Label::Disk),
    };
    tokens.has_sense(Sense::Move) && ((0..tokens.len()).any(is_several) || moves_tower(tokens))
}

/// Whether Markdown makes a heading of a whole line, by `#` or by emphasis from its first word to its last.
pub(super) fn is_set_off(line: &str) -> bool {
    let line = line.trim();
    let body =
        line.trim_start_matches(|c: char| c.is_ascii_digit() || ".) -".contains(c)).trim_end_matches([':', '：', '.']);
    let emphasised = body.strip_prefix("**").and_then(|body| body.strip_suffix("**"));
    line.starts_with("##") || line.starts_with("# ") || emphasised.is_some_and(|inside| !inside.contains("**"))
}

/// Whether a line without moves says that some are left out.
pub(super) fn is_ellipsis(tokens: &[Token]) -> bool {
    let is_drawing =
        || tokens.has(|kind| matches!(kind, Kind::Mark('|' | '=' | '+'))) && !tokens.has(|kind| kind.is_word());
    let is_table_row =
        tokens.iter().all(|token| matches!(token.kind, Kind::Mark('|') | Kind::Ellipsis)) && !tokens.touches(1);
    let first = tokens.iter().find(|token| !matches!(token.kind, Kind::Mark(_)));
    first.is_some_and(|token| token.kind == Kind::Ellipsis) && (!is_drawing() || is_table_row)
}

/// The value of a line that is one number and nothing else.
pub(super) fn lone_number(tokens: &[Token]) -> Option<u64> {
    tokens.iter().exactly_one().ok()?.kind.number()
}

/// The number of moves that a line states in words: `7 moves`, `sum = 7`, `Number of moves required: 7`.
pub(super) fn stated_count(tokens: &[Token]) -> Option<u64> {
    let has = |sense| tokens.has(|kind| kind.means(sense));
    if !tokens.has(|kind| kind.means(Sense::Moves) || kind.label() == Some(Label::Total)) {
        return None;
    }
    if !has(Sense::Moves)
        && (has(Sense::Prompt) || has(Sense::Disk) || has(Sense::Many))
        && !tokens.has(|kind| kind.class().is_some())
    {
        return None;
    }
    // `Disk 1 moved 4 times`, `A->C: 3 times` and `6 moves left` count only some.
    let is_left =
        |[moves, word]: &[Token; 2]| moves.kind.means(Sense::Moves) && word.kind == Kind::Place(Place::Nth(0));
    let is_of_some = tokens.has(|kind| kind.is_disk() || kind == Kind::Arrow) && !has(Sense::Total);
    if is_of_some || tokens.has_cue(Cue::Onward) || tokens.array_windows().any(is_left) {
        return None;
    }
    let labelled = |label| tokens.iter().positions(move |token| token.kind.label() == Some(label));
    // In a title, the one number is that of the disks or of a case.
    let is_of_title = |&at: &usize| {
        tokens.kind(tokens.skip(at + 1, |kind| kind == Kind::Mark('-'))).means(Sense::Disk)
            || tokens.before(tokens.len()) == Kind::Mark(':')
            || (tokens.kind(at + 1).is_mark() && !tokens[..at].has_sense(Sense::Moves))
    };
    let may_count = |at: &usize| has(Sense::Moves) && !tokens.has_mark('{') && !is_of_title(at);
    let only_number = || labelled(Label::None).exactly_one().ok().filter(may_count);
    numeral_ending_at(tokens, labelled(Label::Total).next_back().or_else(only_number)?)
}

/// The whole of a number such as `7.0` or `1,023`, which is several tokens. `None` for the last term of a formula.
fn numeral_ending_at(tokens: &[Token], last: usize) -> Option<u64> {
    let (value, earlier) = (tokens.kind(last).number()?, last.wrapping_sub(2));
    let goes_on = tokens.kind(earlier).is_number() && tokens.touches(last) && tokens.touches(last - 1);
    let follows_term = tokens.kind(earlier).class().is_some() || tokens.kind(earlier).closes();
    match tokens.before(last) {
        // Nothing with two points is a number.
        Kind::Mark('.') if goes_on && (value > 0 || tokens.before(earlier) == Kind::Mark('.')) => None,
        Kind::Mark('.') if goes_on => numeral_ending_at(tokens, earlier),
        Kind::Mark(',') if goes_on && tokens[last].span.len() == 3 => {
            let is_group = |at: usize| tokens.touches(at) && tokens.before(at) == Kind::Mark(',');
            let first =
                (0..=earlier).rev().step_by(2).find(|&at| !is_group(at) || !tokens.before(at - 1).is_number())?;
            let mut groups = (first..=last).step_by(2).filter_map(|at| tokens.kind(at).number());
            groups.try_fold(0_u64, |whole, group| whole.checked_mul(1000)?.checked_add(group))
        }
        Kind::Mark('-' | '+' | '^' | '×') if follows_term => None,
        _ => Some(value),
    }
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
        (Kind::Arrow, Kind::Number(..)) if class != Class::Numbers && tokens.kind(at + 2).is_number() => false,
        (Kind::Arrow, _) => is_peg(at.wrapping_sub(1)) || peg_follows(at),
        (Kind::Word(Sense::From, _), next) => (is_about_moving && peg_follows(at)) || (names_disk && next == EDGE),
        (Kind::Word(Sense::To, _), _) => names_disk && peg_follows(at),
        _ => false,
    };
    (0..tokens.len()).any(is_broken_at) && !is_title(tokens, None)
}

/// The tokens from bracket to bracket, if a line is a tuple such as `[2, 0, None]`, with a value in one place at least.
pub(super) fn lone_tuple(tokens: &[Token]) -> Option<&[Token]> {
    let opener = tokens.iter().rposition(|token| token.kind.opens())?;
    let closer = tokens.skip(opener, |kind| !kind.closes());
    let is_label = |kind: Kind| kind.is_number() || matches!(kind.sense(), Some(Sense::Step | Sense::Move));
    let is_alone = !tokens[..opener].has(|kind| !kind.is_mark() && !is_label(kind))
        && !tokens[..opener].has(Kind::closes)
        && closer < tokens.len()
        && !tokens[closer..].has(|kind| !kind.is_mark());
    let inside = &tokens[opener + 1..closer];
    let mut items = inside.split(|token| token.kind == Kind::Mark(','));
    let is_value = |item: &[Token]| matches!(item, [only] if only.kind.class().is_some() || only.kind.is_blank());
    let is_tuple = (2..=LONGEST_TUPLE).contains(&items.clone().count())
        && !inside.has(|kind| matches!(kind, Kind::Mark(':' | '=') | Kind::Ellipsis));
    (is_alone && is_tuple && items.any(is_value)).then(|| &tokens[opener..=closer])
}

/// Whether a line is a move without words or marks that lacks a peg, as `1 None` and `? C` do.
pub(super) fn lacks_bare_peg(tokens: &[Token], class: Class) -> bool {
    let values = || tokens.iter().map(|token| token.kind).filter(|&kind| kind != Kind::Mark(','));
    let is_peg = |kind: Kind| kind.class() == Some(class);
    values().all(|kind| kind.is_blank() || is_peg(kind) || kind.is_number())
        && (2..=LONGEST_TUPLE).contains(&values().count())
        && values().any(Kind::is_blank)
        && values().any(is_peg)
}

/// The tokens of the source and the target, if a line is a move between pegs that are words.
pub(super) fn unknown_names(tokens: &[Token]) -> Option<[usize; 2]> {
    let is_word = |at: usize| matches!(tokens.kind(at), Kind::Word(..) | Kind::Place(_) | Kind::Size(_));
    let name_after = |at: usize| {
        let name = tokens.skip(at + 1, |kind| matches!(kind.sense(), Some(Sense::Filler | Sense::Peg)));
        // Before an arrow stands the last word of a name, so that is the one to go by.
        let is_longer =
            tokens.kind(at) == Kind::Arrow && tokens.kind(name + 1).means(Sense::Unknown) && !is_word(name + 2);
        is_word(name).then_some(name + usize::from(is_longer))
    };
    let is_about_moving = tokens.has_sense(Sense::Move);
    let names_at = |at: usize| match tokens.kind(at) {
        Kind::Arrow if is_word(at.wrapping_sub(1)) => {
            Some([at - 1 - usize::from(at > 1 && tokens.before(at).means(Sense::Peg)), name_after(at)?])
        }
        Kind::Word(Sense::From, _) if is_about_moving => {
            let words = (at + 1..).take(LONGEST_NAME).take_while(|&at| is_word(at));
            let link = words.skip(1).find(|&at| tokens.kind(at).means(Sense::To))?;
            Some([name_after(at)?, name_after(link)?])
        }
        _ => None,
    };
    let is_menu_path = tokens.iter().filter(|token| token.kind == Kind::Arrow).count() > 1 && !tokens.has_mark(',');
    (0..tokens.len()).find_map(names_at).filter(|_| !is_menu_path && !is_title(tokens, None))
}

/// The pegs of a line that has nothing but pegs, numbers and punctuation, and is no board.
pub(super) fn pegs_without_words(tokens: &[Token], class: Class) -> usize {
    if is_board(tokens) || is_formula(tokens) || tokens.has(|kind| kind.is_word()) {
        return 0;
    }
    tokens.iter().filter(|token| token.kind.class() == Some(class)).count()
}

/// How many words are not in the vocabulary. In a script without spaces, two characters count as one.
pub(super) fn unknown_words(tokens: &[Token], text: &str) -> usize {
    let halves = |token: &Token| match &text[token.span.clone()] {
        word if word.starts_with(is_unspaced) => word.chars().count(),
        word => word.len().min(2),
    };
    tokens.iter().filter(|token| token.kind.means(Sense::Unknown)).map(halves).sum::<usize>().div_ceil(2)
}

pub(super) fn may_count_several(kind: Kind) -> bool {
    matches!(kind.sense(), Some(Sense::Many | Sense::Moves)) || kind.label() == Some(Label::Quantity)
}

/// The length of the first range such as `moves 5-7`.
pub(super) fn step_range(tokens: &[Token]) -> Option<u64> {
    tokens.array_windows().find_map(|[moves, first, dash, last]| {
        let is_range =
            matches!(moves.kind.sense(), Some(Sense::Moves | Sense::Ordinal)) && dash.kind == Kind::Mark('-');
        last.kind.number().filter(|_| is_range)?.checked_sub(first.kind.number()?)?.checked_add(1)
    })
}

/// Whether some words give a number of disks, as `For 3 disks`, `size 3` and `n = 3` do.
pub(super) fn states_size(tokens: &[Token], text: &str) -> bool {
    let names_size = |[name, sign]: &[Token; 2]| {
        (text[name.span.clone()].eq_ignore_ascii_case("n") && sign.kind == Kind::Mark('='))
            || name.kind.means(Sense::Extent)
    };
    !tokens.has_sense(Sense::Move)
        && (tokens.has(|kind| kind.label() == Some(Label::Quantity)) || tokens.array_windows().any(names_size))
}

/// Whether a label is the one word "Final", which alone means the answer and not the last move.
pub(super) fn says_only_final(tokens: &[Token], text: &str) -> bool {
    matches!(tokens, [word] | [word, _] if text[word.span.clone()].eq_ignore_ascii_case("final"))
}
