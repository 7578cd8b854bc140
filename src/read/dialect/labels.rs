//! What a token's neighbours say about it: which words are pegs or disks, which letters are words, and which number
//! is which.

use itertools::Itertools;

use super::Context;
use crate::read::Terms;
use crate::read::lex::{Around, EDGE, Kind, Label, Place, Sense, Size, Stance, Token};
use crate::read::thresholds::LONGEST_GLUE;

pub(super) fn apply(tokens: &mut [Token], Context { lexer, terms, .. }: Context) {
    silence_bounds(tokens, terms);
    silence_prompt(tokens);
    if tokens.iter().any(|token| token.gloss.size.is_some()) {
        name_sizes(tokens);
    }
    count_variables(tokens);
    name_places(tokens);
    demote_letters(tokens, |letter| lexer.lettered(letter).is_some());
    label_numbers(tokens);
    silence_spares(tokens);
}

/// Whether a letter is one that stands for the number of disks.
fn is_variable(kind: Kind) -> bool {
    matches!(kind, Kind::Letter(b'n' | b'N' | b'k'))
}

/// Two numbers at the end of a line's first words, as in `disks (1-10):`, bound what a prompt asks for.
fn silence_bounds(tokens: &mut [Token], terms: Terms) {
    let start = tokens.skip(0, |kind| kind.is_word() || is_variable(kind));
    if start == 0 {
        return;
    }
    let is_enclosed = tokens.kind(start).opens();
    let end =
        tokens.skip(start, |kind| !if is_enclosed { kind.closes() } else { matches!(kind, Kind::Mark(':' | '?')) });
    let (words, inside) = (&tokens[..start], &tokens[start..end]);
    let Some([least, most]) = inside.iter().filter_map(|token| token.kind.number()).collect_array() else { return };
    let is_of_steps = |kind: Kind| matches!(kind.sense(), Some(Sense::Move | Sense::Moves | Sense::Step));
    let has_sign = is_enclosed && matches!(tokens.kind(end + 1), Kind::Mark(':' | '?' | '=') | Kind::Arrow);
    let is_range = has_sign && !inside.has(|kind| matches!(kind, Kind::Mark(',' | '/') | Kind::Arrow));
    // With numbers that the puzzle has, `Disks 1-2:` begins an outline.
    let is_beyond_puzzle = least < most && most > terms.disks().max(terms.pegs() as u64);
    let are_bounds = match words.has_sense(Sense::Many) {
        true => is_range || is_beyond_puzzle,
        false => is_range && !words.has(is_of_steps),
    };
    if are_bounds && end < tokens.len() && !inside.has(is_of_steps) {
        let prompt = &mut tokens[..=end + usize::from(has_sign)];
        prompt.iter_mut().for_each(|token| token.kind = Kind::Word(Sense::Prompt, 0));
    }
}

/// A prompt may share its line with the first move, and holds nothing of it.
fn silence_prompt(tokens: &mut [Token]) {
    let is_asked = |kind: Kind| is_variable(kind) || kind.means(Sense::Many);
    let by_colon = || tokens.iter().position(|token| matches!(token.kind, Kind::Mark(':' | '?')));
    let by_sign = || {
        (1..tokens.len())
            .find(|&at| matches!(tokens.kind(at), Kind::Mark('=') | Kind::Arrow) && is_asked(tokens.before(at)))
    };
    let first_value =
        tokens.skip(0, |kind| !kind.is_number() && (is_variable(kind) || !kind.is_name()) && !kind.means(Sense::Move));
    let by_last_word = || {
        tokens[..first_value]
            .iter()
            .rposition(|token| token.kind.means(Sense::Many))
            .filter(|_| tokens.has_sense(Sense::Prompt))
    };
    // In `n=1 src=A` the number is the variable's.
    let is_assigned = |sign: usize| {
        tokens.kind(sign + 1).is_number() && (tokens.kind(sign + 2).is_word() || tokens.kind(sign + 2).is_name())
    };
    let sign = by_sign().filter(|&sign| sign <= first_value && !is_assigned(sign));
    let Some(end) = by_colon().or_else(|| Some(sign.or_else(by_last_word)? + 1)) else { return };

    let prompt = &tokens[..end];
    if prompt.has_mark('{') {
        return;
    }
    let names_size = prompt.has(is_asked) || (prompt.has_sense(Sense::Extent) && !prompt.has_sense(Sense::Disk));
    let asks_for_size = names_size
        && end <= first_value
        && !prompt.has_sense(Sense::Moves)
        && end + 2 <= tokens.len() - usize::from(tokens.kind(end).is_mark());
    let start = prompt.iter().position(|token| token.kind.means(Sense::Prompt)).filter(|&start| start <= first_value);
    if let Some(start) = start.or(asks_for_size.then_some(0)) {
        let start = if end <= first_value { 0 } else { start };
        tokens[start..end].iter_mut().for_each(|token| token.kind = Kind::Word(Sense::Prompt, 0));
    }
}

/// Turns into disks the words in `the smallest disk`, `second largest`, `small: A->C` and `中盘`.
fn name_sizes(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        let Some(size) = tokens[at].gloss.size else { continue };
        let is_between =
            |kind: Kind| matches!(kind, Kind::Mark('-') | Kind::Word(Sense::Filler | Sense::Extent | Sense::Sign, _));
        let next = tokens.kind((at + 1..).take(LONGEST_GLUE).find(|&at| !is_between(tokens.kind(at))).unwrap_or(at));
        let is_disk = next.means(Sense::Disk)
            || tokens.before(at).means(Sense::Disk) && !next.means(Sense::Peg) && next != Kind::Arrow;
        let is_moved = tokens.before(at).means(Sense::Move)
            && next.means(Sense::To)
            && !tokens[at + 1..].iter().take(LONGEST_GLUE).any(|token| token.gloss.place.is_some());
        let rank = at.wrapping_sub(1 + usize::from(tokens.before(at) == Kind::Mark('-')));
        let is_next = tokens.get(rank).is_some_and(|token| {
            token.gloss.cue.is_some()
                && token.kind.means(Sense::Filler)
                && !tokens.touches(at)
                && rank > 0
                && tokens.before(rank).means(Sense::Filler)
        });
        let size = match (size, tokens.kind(rank).sense()) {
            _ if next.means(Sense::Many) || (tokens[at].gloss.place.is_some() && !is_disk && !is_moved) => continue,
            // "The next smallest" depends on what was said before.
            _ if is_next => continue,
            (Size::AboveSmallest(0), Some(Sense::Nth(nth))) => Size::AboveSmallest(nth),
            (Size::BelowLargest(0), Some(Sense::Nth(nth))) => Size::BelowLargest(nth),
            _ => size,
        };
        (tokens[at].kind, tokens[at].gloss.place) = (Kind::Size(size), None);
    }
}

/// Turns into a number of several disks the variable in `n-1 disks`, `(n-1)个盘子` and `n个盘子`.
fn count_variables(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if !is_variable(tokens[at].kind) || tokens.before(at).means(Sense::Ordinal) {
            continue;
        }
        let is_difference = tokens.kind(at + 1) == Kind::Mark('-') && tokens.kind(at + 2).is_number();
        let mut count = at..at + if is_difference { 3 } else { 1 };
        if tokens.before(at).opens() && tokens.kind(count.end).closes() {
            count = count.start - 1..count.end + 1;
        }
        let word = tokens.kind(count.end);
        if word.means(Sense::Measure) || (is_difference && word.means(Sense::Many)) {
            tokens[count.clone()].iter_mut().for_each(|token| token.kind = Kind::Word(Sense::Filler, 0));
            tokens[count.end - 1].kind = Kind::Number(2, Label::Quantity);
        }
    }
}

/// The peg between source and target in `from A via B to C` and `从A借助B移到C` is neither.
fn silence_spares(tokens: &mut [Token]) {
    let is_dress = |kind: Kind| matches!(kind.sense(), Some(Sense::Peg | Sense::Filler | Sense::Move));
    for at in 0..tokens.len() {
        if !tokens[at].kind.means(Sense::Title) {
            continue;
        }
        let source = (0..at).rev().take(LONGEST_GLUE).map(|at| tokens.kind(at)).find(|&kind| !is_dress(kind));
        let spare = tokens.skip(at + 1, is_dress);
        let is_alike = source.and_then(Kind::class).is_some_and(|class| tokens.kind(spare).class() == Some(class));
        if is_alike && tokens.kind(tokens.skip(spare + 1, is_dress)).means(Sense::To) {
            tokens[spare].kind = Kind::Word(Sense::Filler, 0);
        }
    }
}

/// Turns into pegs the words in `source -> spare` and `the first peg`, but not those in `source A` or `target=2`.
fn name_places(tokens: &mut [Token]) {
    let is_dress =
        |kind: Kind| matches!(kind, Kind::Word(Sense::Filler | Sense::Peg, _) | Kind::Mark(':' | '=' | '{' | '}'));
    let has_only_places =
        tokens.iter().all(|token| token.gloss.place.is_some() || !token.kind.is_word() || token.kind.means(Sense::Peg));
    for at in 0..tokens.len() {
        if tokens[at].gloss.place.is_none() && !matches!(tokens[at].kind.sense(), Some(Sense::Nth(_) | Sense::Last)) {
            continue;
        }
        let is_before_peg = tokens.kind(at + 1).means(Sense::Peg);
        let is_end_of_link =
            matches!(tokens.kind(at + 1), Kind::Arrow | Kind::Word(Sense::To, _) | EDGE | Kind::Mark('.'));
        let place = match (tokens[at].kind.sense(), tokens[at].gloss.place) {
            // In `A (source)` the word only explains.
            (Some(_), Some(_))
                if tokens.before(at) == Kind::Mark('(')
                    && tokens.kind(at + 1 + usize::from(is_before_peg)).closes() =>
            {
                tokens[at].kind = Kind::Word(Sense::Filler, 0);
                continue;
            }
            (Some(_), Some(role)) => role,
            (Some(Sense::Nth(nth)), _) if is_before_peg || is_end_of_link => Place::Nth(nth),
            (Some(Sense::Last), _) if is_before_peg => Place::Rightmost,
            _ => continue,
        };
        let next =
            tokens.kind((at + 1..).take(LONGEST_GLUE).find(|&at| !is_dress(tokens.kind(at))).unwrap_or(tokens.len()));
        let previous =
            (0..at).rev().take(LONGEST_GLUE).map(|at| tokens.kind(at)).find(|&kind| !is_dress(kind)).unwrap_or(EDGE);
        let is_arrow = |kind: Kind| matches!(kind, Kind::Arrow | Kind::BackArrow);
        let is_key =
            matches!(tokens.kind(at + 1), Kind::Mark('=' | ':')) && !is_arrow(previous) && !previous.means(Sense::To);
        let labels_peg = matches!(next, Kind::Letter(_) | Kind::Named(_))
            || (next.is_number() && !is_arrow(previous) && !has_only_places);
        let is_linked = is_arrow(previous)
            || is_arrow(next)
            || matches!(previous.sense(), Some(Sense::From | Sense::To | Sense::On))
            || matches!(next.sense(), Some(Sense::To | Sense::Move));
        if (is_linked || has_only_places) && !is_key && !labels_peg {
            tokens[at].kind = Kind::Place(place);
        }
    }
}

/// Turns into words the letters that are not pegs: the article in `a disk`, the Spanish `de A a C`, the `n` of `n=3`.
fn demote_letters(tokens: &mut [Token], is_peg: impl Fn(u8) -> bool) {
    let letter = |token: &Token| if let Kind::Letter(letter) = token.kind { Some(letter) } else { None };
    let mut letters = tokens.iter().filter_map(letter).count();
    let capitals = tokens.iter().filter_map(letter).filter(u8::is_ascii_uppercase).count();
    if letters == 0 {
        return;
    }
    let has_words = tokens.has(|kind| kind.is_word());
    let leads_to_peg =
        |kind: Kind| kind == Kind::Arrow || matches!(kind.sense(), Some(Sense::From | Sense::To | Sense::Peg));
    for index in 0..tokens.len() {
        let Some(letter) = letter(&tokens[index]) else { continue };
        let (before, after) = (tokens.before(index), tokens.kind(index + 1));
        let is_value = matches!(before, Kind::Mark('=' | ':')) && leads_to_peg(tokens.before(index.wrapping_sub(1)));
        let is_linked = is_value || leads_to_peg(before) || after == Kind::Arrow || after.means(Sense::To);
        let is_before_word = !is_linked && after.is_word() && !tokens.touches(index + 1);
        let is_after_source = before.class().is_some() && leads_to_peg(tokens.before(index.wrapping_sub(1)));
        let is_odd_case = letter.is_ascii_lowercase() && capitals >= 2 && before != Kind::Arrow && after != Kind::Arrow;
        let is_stranger = is_odd_case || (!is_peg(letter) && has_words && (!is_linked || after.means(Sense::Peg)));
        let is_prefix = !is_peg(letter) || (letter == b'd' && capitals > 0);
        let sense = if is_prefix && after.is_number() && tokens.touches(index + 1) {
            match letter.to_ascii_lowercase() {
                b'd' => Sense::Disk,
                b'p' | b't' => Sense::Peg,
                _ => Sense::Filler,
            }
        } else if before == Kind::Mark('(') && after.closes() && tokens.before(index.wrapping_sub(1)).means(Sense::Disk)
        {
            // In `the smallest disk (C)` the letter is the disk's.
            Sense::Filler
        } else if after == Kind::Mark('=') && !matches!(tokens.kind(index + 2), Kind::Letter(_)) {
            Sense::Filler
        } else if letter == b'a' && before.class().is_some() && (after.class().is_some() || after.is_word()) {
            let is_between_others = !matches!(before, Kind::Letter(b'a'..=b'z')) && (letters == 1 || capitals >= 2);
            if is_between_others || (is_after_source && letters > 2) { Sense::To } else { continue }
        } else if letter.eq_ignore_ascii_case(&b'a') && is_before_word {
            let is_article =
                after.means(Sense::Disk) || letters > 2 || (letter == b'a' && (capitals > 0 || letters == 1));
            if is_article && !after.means(Sense::Peg) { Sense::Filler } else { continue }
        } else if letters > 2 && is_stranger {
            Sense::Unknown
        } else {
            continue;
        };
        tokens[index].kind = Kind::Word(sense, letter.into());
        letters -= 1;
    }
}

fn label_numbers(tokens: &mut [Token]) {
    let numbers = tokens.iter().positions(|token| token.kind.label() == Some(Label::None)).collect_vec();
    for &index in &numbers {
        // In `disk: 1 -> 3`, nothing else could be the pegs.
        let is_source = tokens.kind(index + 1) == Kind::Arrow && numbers.last() == Some(&(index + 2));
        // In `1(2) -> 3` the disk stands beside its source.
        let is_beside_source = tokens.before(index).opens()
            && tokens.touches(index - 1)
            && tokens.before(index - 1).is_number()
            && tokens.kind(index + 1).closes();
        let label = match by_word_before(tokens, index).or_else(|| by_word_after(tokens, index)) {
            Some(label) if label == Label::Peg || !is_source => label,
            _ if is_beside_source && tokens.kind(index + 2) == Kind::Arrow => Label::Disk,
            _ if is_out_of(tokens, index) => Label::Total,
            _ => Label::None,
        };
        if let Kind::Number(value, _) = tokens[index].kind {
            tokens[index].kind = Kind::Number(value, label);
        }
    }
}

/// Whether a number is how many moves there are, as in `[2/7]`, `Step 2/7` and `Move 2 of 7:`.
fn is_out_of(tokens: &[Token], index: usize) -> bool {
    let [.., step, link] = &tokens[..index] else { return false };
    let is_linked = link.kind == Kind::Mark('/') || link.gloss.stance == Some(Stance::Than);
    let ends_label = tokens.kind(index + 1).closes() || tokens.kind(index + 1) == Kind::Mark(':');
    let is_counted = step.kind.label() == Some(Label::Step) || (step.kind.is_number() && ends_label);
    is_linked && is_counted && tokens.kind(index + 1) != Kind::Mark('/') && index + 2 < tokens.len()
}

fn by_word_before(tokens: &[Token], index: usize) -> Option<Label> {
    let after = tokens.kind(index + 1);
    let is_glue = |kind: Kind| {
        matches!(kind, Kind::Mark('#' | ':' | '=' | '-' | '№') | Kind::Word(Sense::Sign, _))
            || (kind.opens() && after.closes())
    };
    let glue = (0..index).rev().take(LONGEST_GLUE).take_while(|&at| {
        is_glue(tokens.kind(at)) || (tokens.kind(at) == Kind::Mark('.') && tokens.before(at).means(Sense::Sign))
    });
    let word = glue.last().unwrap_or(index).checked_sub(1)?;
    // In `1号盘 1->3` the word belongs to the number before it.
    let is_taken = (word.saturating_sub(2)..word).any(|at| suffix(tokens, at) == Some(word) && tokens.touches(word));
    let stands_alone = after.number().is_none() && after != Kind::Arrow && tokens.kind(index + 2).number().is_none();
    let has_colon = tokens[word..index].has(|kind| kind == Kind::Mark(':'));
    match tokens.kind(word).sense().filter(|_| !is_taken)? {
        Sense::Disk => Some(Label::Disk),
        Sense::Extent if tokens[..word].iter().rev().take(2).any(|token| token.kind.means(Sense::Disk)) => {
            Some(Label::Disk)
        }
        Sense::Step if !has_colon || after.number().is_none() => Some(Label::Step),
        Sense::Depth if after != Kind::Arrow => Some(Label::Depth),
        Sense::Peg | Sense::From | Sense::To => Some(Label::Peg),
        Sense::Many if stands_alone || !has_colon => Some(Label::Quantity),
        Sense::Total | Sense::Moves if stands_alone => by_word_after(tokens, index).or(Some(Label::Total)),
        _ => None,
    }
}

/// The word after the number at `index`, past a measure word or an ordinal's ending.
fn suffix(tokens: &[Token], index: usize) -> Option<usize> {
    tokens.kind(index).number()?;
    let is_glued = matches!(tokens.kind(index + 1).sense(), Some(Sense::Sign | Sense::Measure));
    Some(index + 1 + usize::from(is_glued))
}

fn by_word_after(tokens: &[Token], index: usize) -> Option<Label> {
    let word = suffix(tokens, index)?;
    let is_ordinal = tokens.before(index).means(Sense::Ordinal) || tokens.kind(index + 1).means(Sense::Sign);
    match tokens.kind(word).sense()? {
        Sense::Disk | Sense::Many if is_ordinal => Some(Label::Disk),
        Sense::Disk if tokens.kind(index + 1).means(Sense::Measure) => Some(Label::Quantity),
        Sense::Disk if tokens.touches(word) => Some(Label::Disk),
        Sense::Disk if tokens.kind(word + 1).means(Sense::From) => Some(Label::Quantity),
        Sense::Many => Some(Label::Quantity),
        Sense::Peg if is_ordinal || tokens.touches(word) => Some(Label::Peg),
        Sense::Moves | Sense::Step if is_ordinal => Some(Label::Step),
        Sense::Moves => Some(Label::Total),
        _ => None,
    }
}
