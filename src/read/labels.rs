//! What a token's neighbours say about it: which letters are words, and which number is which.

use itertools::Itertools;

use super::token::{Around, Kind, Label, Token};
use super::vocabulary::Sense;

/// Turns into words the letters that are not pegs: the article in `a disk`, the Spanish `de A a C`, the `n` of `n=3`.
pub(super) fn demote_letters(tokens: &mut [Token], is_peg: impl Fn(u8) -> bool) {
    let letter = |token: &Token| if let Kind::Letter(letter) = token.kind { Some(letter) } else { None };
    let mut letters = tokens.iter().filter_map(letter).count();
    let capitals = tokens.iter().filter_map(letter).filter(u8::is_ascii_uppercase).count();
    let has_words = tokens.has(|kind| kind.sense().is_some());
    let leads_to_peg =
        |kind: Kind| kind == Kind::Arrow || matches!(kind.sense(), Some(Sense::From | Sense::To | Sense::Peg));
    for index in 0..tokens.len() {
        let Some(letter) = letter(&tokens[index]) else { continue };
        let (before, after) = (tokens.before(index), tokens.kind(index + 1));
        let is_linked = leads_to_peg(before) || after == Kind::Arrow || after.means(Sense::To);
        let is_before_word = !is_linked && after.sense().is_some() && !tokens.touches(index + 1);
        let is_after_source = before.class().is_some() && leads_to_peg(tokens.before(index.wrapping_sub(1)));
        let is_odd_case = letter.is_ascii_lowercase() && capitals >= 2 && before != Kind::Arrow && after != Kind::Arrow;
        let is_stranger = is_odd_case || (!is_peg(letter) && has_words && (!is_linked || after.means(Sense::Peg)));
        let sense = if !is_peg(letter) && after.number().is_some() && tokens.touches(index + 1) {
            match letter.to_ascii_lowercase() {
                b'd' => Sense::Disk,
                b'p' | b't' => Sense::Peg,
                _ => Sense::Filler,
            }
        } else if after == Kind::Mark('=') && !matches!(tokens.kind(index + 2), Kind::Letter(_)) {
            Sense::Filler
        } else if letter == b'a' && before.class().is_some() && (after.class().is_some() || after.sense().is_some()) {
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

pub(super) fn label_numbers(tokens: &mut [Token]) {
    let numbers = tokens.iter().positions(|token| token.kind.number().is_some()).collect_vec();
    for &index in &numbers {
        // In `disk: 1 -> 3`, nothing else could be the pegs.
        let is_source = tokens.kind(index + 1) == Kind::Arrow && numbers.last() == Some(&(index + 2));
        // In `[2/7]` the second number is how many moves there are.
        let is_total =
            tokens.before(index) == Kind::Mark('/') && tokens.kind(index + 1).closes() && index + 2 < tokens.len();
        let label = match by_word_before(tokens, index).or_else(|| by_word_after(tokens, index)) {
            Some(label) if label == Label::Peg || !is_source => label,
            _ if is_total => Label::Total,
            _ => Label::None,
        };
        if let Kind::Number(value, _) = tokens[index].kind {
            tokens[index].kind = Kind::Number(value, label);
        }
    }
}

fn by_word_before(tokens: &[Token], index: usize) -> Option<Label> {
    let after = tokens.kind(index + 1);
    let is_glue = |kind: Kind| {
        matches!(kind, Kind::Mark('#' | ':' | '=' | '-' | '№') | Kind::Word(Sense::Sign, _))
            || (kind.opens() && after.closes())
    };
    let glue = (0..index).rev().take(4).take_while(|&at| {
        is_glue(tokens.kind(at)) || (tokens.kind(at) == Kind::Mark('.') && tokens.before(at).means(Sense::Sign))
    });
    let word = glue.last().unwrap_or(index).checked_sub(1)?;
    // In `1号盘 1->3` the word belongs to the number before it.
    let is_taken = (word.saturating_sub(2)..word).any(|at| suffix(tokens, at) == Some(word) && tokens.touches(word));
    let stands_alone = after.number().is_none() && after != Kind::Arrow && tokens.kind(index + 2).number().is_none();
    let has_colon = tokens[word..index].has(|kind| kind == Kind::Mark(':'));
    match tokens.kind(word).sense().filter(|_| !is_taken)? {
        Sense::Disk => Some(Label::Disk),
        Sense::Step if !has_colon || after.number().is_none() => Some(Label::Step),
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
