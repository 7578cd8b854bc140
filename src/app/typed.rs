//! Numbers as pupils type them. The command takes fewer forms, since there `1,000` may be a list or a position.

use crate::count::Count;
use crate::notation::ParseError;
use crate::notation::text::{excerpt, fold};

const UNITS: [&str; 11] = ["个盘", "个", "盘", "层", "步", "次", "disks", "disk", "moves", "move", "steps"];

pub(super) fn number(text: &str) -> Result<Count, ParseError> {
    plain(text).parse().map_err(|error| match error {
        ParseError::Number { .. } => ParseError::Number { text: excerpt(text, 40) },
        error => error,
    })
}

/// The number as the command takes it. Any other text is left as it is.
pub(super) fn plain(text: &str) -> String {
    let folded = fold(text).replace("**", "^");
    let bare = folded.strip_prefix('第').unwrap_or(&folded);
    let bare = UNITS.iter().find_map(|unit| bare.strip_suffix(unit)).unwrap_or(bare).trim();
    let number = ungrouped(bare).or_else(|| chinese(bare)).unwrap_or_else(|| bare.into());
    if number.starts_with(|first: char| first.is_ascii_digit()) { number } else { text.into() }
}

/// `1,000` or `1 000`.
fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<_> = text.split([',', ' ']).collect();
    let fits = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    Some(groups.concat()).filter(|digits| fits && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// From 一 to 九十九.
fn chinese(text: &str) -> Option<String> {
    let digit = |word: &str| (1..).zip("一二三四五六七八九".chars()).find(|(_, digit)| word.chars().eq([*digit]));
    let digit_or = |word: &str, absent| if word.is_empty() { absent } else { Some(digit(word)?.0) };
    let number = match text.split_once('十') {
        Some((tens, units)) => 10 * digit_or(tens, Some(1))? + digit_or(units, Some(0))?,
        None if text == "两" => 2,
        None => digit_or(text, None)?,
    };
    Some(number.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_pupils_type() {
        let forms =
            [("1,000", 1000), ("１，０００", 1000), ("2**63", 1 << 63), ("255步", 255), ("第 8 步", 8), ("3 Disks", 3)];
        let chinese = [("八", 8), ("十", 10), ("六十四个盘", 64), ("两个", 2), ("十二", 12), ("1 048 575", 1_048_575)];
        for (text, value) in forms.into_iter().chain(chinese) {
            assert_eq!(number(text), Ok(Count::from(value)), "{text}");
        }
    }

    #[test]
    fn refuses_the_rest_in_their_words() {
        for text in ["1,00", "3,2,1", "1 2", "ABC", "八八", "十十", "步", "2.5步", ""] {
            assert_eq!(number(text), Err(ParseError::Number { text: text.into() }));
        }
    }
}
