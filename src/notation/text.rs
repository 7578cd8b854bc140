//! Differences between texts that never matter.

/// The ASCII twin of a full-width character, a special space or a Chinese punctuation mark.
#[inline]
pub(crate) fn narrow(c: char) -> char {
    match c {
        ..='\u{7f}' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{3000}' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{feff}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '−' | '–' | '—' | '─' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => c,
    }
}

/// The text with narrow characters, and no space around it.
pub(super) fn tidy(text: &str) -> String {
    if text.is_ascii() {
        text.trim().to_owned()
    } else {
        text.chars().map(narrow).collect::<String>().trim().to_owned()
    }
}

/// What two spellings of one name have in common.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() { text.trim().to_ascii_lowercase() } else { tidy(text).to_lowercase() }
}

/// The items of a list that is separated by commas, semicolons or space.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|item| !item.is_empty())
}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    let text = text.trim();
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// [`excerpt`], for the text that an error is about.
pub(super) fn quote(text: &str) -> String {
    excerpt(text, 40)
}

/// The line breaks in a text, of any of the three kinds.
pub(crate) fn count_breaks(text: &[u8]) -> u64 {
    // Sums of one byte each are taken many at a time.
    let (mut feeds, mut has_return) = (0, false);
    for part in text.chunks(u8::MAX as usize & !31) {
        let tally = |(feeds, returns): (u8, u8), &byte: &u8| {
            (feeds + u8::from(byte == b'\n'), returns | u8::from(byte == b'\r'))
        };
        let (more, returns) = part.iter().fold((0, 0), tally);
        (feeds, has_return) = (feeds + u64::from(more), has_return || returns > 0);
    }
    let lone_returns = || memchr::memchr_iter(b'\r', text).filter(|&at| text.get(at + 1) != Some(&b'\n')).count();
    feeds + if has_return { lone_returns() as u64 } else { 0 }
}
