//! Finding words in the vocabulary, also in scripts that have no spaces.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::vocabulary::{CUES, Gloss, PLACES, SENSES, SIZES, STANCES, Sense};
use crate::read::thresholds::{LONGEST_NUMERAL, LONGEST_UNSPACED};

#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub(crate) sense: Sense,
    pub(crate) gloss: Gloss,
}

/// By the hash of a word, which its token needs anyway.
static ENTRIES: LazyLock<FxHashMap<u64, Entry>> = LazyLock::new(|| {
    fn rows<T: Copy>(table: &'static [(T, &str)]) -> impl Iterator<Item = (u64, T)> {
        table
            .iter()
            .flat_map(|&(meaning, words)| words.split(' ').map(move |word| (FxBuildHasher.hash_one(word), meaning)))
    }
    let mut entries = FxHashMap::<u64, Entry>::default();
    rows(SENSES).for_each(|(word, sense)| entries.entry(word).or_default().sense = sense);
    rows(PLACES).for_each(|(word, place)| entries.entry(word).or_default().gloss.place = Some(place));
    rows(SIZES).for_each(|(word, size)| entries.entry(word).or_default().gloss.size = Some(size));
    rows(CUES).for_each(|(word, cue)| entries.entry(word).or_default().gloss.cue = Some(cue));
    rows(STANCES).for_each(|(word, stance)| entries.entry(word).or_default().gloss.stance = Some(stance));
    entries
});

/// What a lower-case word means.
pub(crate) fn look_up(word: &str) -> Entry {
    look_up_with_hash(word).0
}

#[inline]
pub(super) fn look_up_with_hash(word: &str) -> (Entry, u64) {
    let hash = FxBuildHasher.hash_one(word);
    (ENTRIES.get(&hash).copied().unwrap_or_default(), hash)
}

/// The longest known word that begins a text of a script without spaces.
pub(super) fn known_prefix(text: &str) -> Option<&str> {
    let letters = text.char_indices().take(LONGEST_UNSPACED).take_while(|&(_, c)| is_unspaced(c));
    letters
        .map(|(at, c)| &text[..at + c.len_utf8()])
        .filter(|word| ENTRIES.contains_key(&FxBuildHasher.hash_one(word)))
        .last()
}

/// Whether a letter belongs to a script in which words touch their neighbours.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..) && c.is_alphabetic()
}

/// The value and length of the Chinese numeral that begins the text, if it numbers a step, a stage, a heading or a peg.
///
/// Elsewhere a numeral is only a word: `第一个盘子` is as often the top disk as disk 1.
pub(super) fn ordinal(before: &str, text: &str) -> Option<(u64, usize)> {
    const BEFORE_NUMERAL: [&str; 3] = ["步骤", "阶段", "階段"];
    const AFTER_NUMERAL: [&str; 8] = ["步", "次", "阶段", "階段", "部分", "根", "个柱", "柱"];
    let is_prefixed = before.ends_with('第');
    // From the end, so that a long indent is not gone through again at every word.
    let begins_line = before.chars().rev().all(|c| matches!(c, ' ' | '#' | '*'));
    let begins_heading = begins_line && text.chars().nth(1) == Some('、');
    if !is_prefixed && !begins_heading && !BEFORE_NUMERAL.iter().any(|word| before.ends_with(word)) {
        return None;
    }
    let (mut value, mut digit, mut length) = (0, 0, 0);
    for c in text.chars().take(LONGEST_NUMERAL) {
        if let Some(found) = "零一二三四五六七八九".chars().position(|digit| digit == c) {
            digit = found as u64;
        } else if let Some(power) = "十百千".chars().position(|unit| unit == c) {
            value += std::mem::take(&mut digit).max(1) * 10u64.pow(power as u32 + 1);
        } else {
            break;
        }
        length += c.len_utf8();
    }
    let is_ordinal = !is_prefixed || AFTER_NUMERAL.iter().any(|word| text[length..].starts_with(word));
    (length > 0 && is_ordinal).then_some((value + digit, length))
}
