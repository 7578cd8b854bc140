//! Everything that is no word or number: arrows, ellipses, punctuation, and markup that is dropped.

use super::token::Kind;
use super::vocabulary::Sense;
use super::words::look_up;
use crate::notation::text::narrow;
use crate::read::thresholds::{LONGEST_COMMENT, LONGEST_ENTITY};

/// A token's kind, or `None` for what is dropped; and its length in bytes.
pub(super) type Scanned = (Option<Kind>, usize);

/// The first character as it is meant, and its length as it is written.
fn first_char(text: &str) -> Option<(char, usize)> {
    let first = text.chars().next()?;
    let entity = || {
        let length = text.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')? + 1;
        let decoded = html_escape::decode_html_entities(&text[..length]);
        Some((decoded.parse::<char>().ok()?, length))
    };
    let (meant, length) = (first == '&').then(entity).flatten().unwrap_or((first, first.len_utf8()));
    Some((narrow(meant), length))
}

/// The length in bytes of the text's first run of characters of one kind.
pub(super) fn run(text: &str, is_part: impl Fn(char) -> bool) -> usize {
    let mut length = 0;
    while let Some((_, more)) = first_char(&text[length..]).filter(|&(c, _)| is_part(c)) {
        length += more;
    }
    length
}

fn is_arrowhead(c: char) -> bool {
    matches!(c, '>' | '→' | '⇒' | '⟶' | '⟹' | '↦' | '⇨' | '⇢' | '▶' | '►' | '➔'..='➾' | '》' | '»')
}

fn is_shaft(c: char) -> bool {
    matches!(c, '-' | '=' | '~')
}

pub(super) fn symbol(text: &str, begins_line: bool) -> Scanned {
    let Some((first, single)) = first_char(text) else { return (None, 0) };
    let after = &text[single..];
    match first {
        '\u{1b}' => (None, escape_length(text)),
        '<' if let Some((key, length)) = key_tag(text).filter(|(key, _)| key.len() > 1) => {
            (key_sense(key).map(|sense| Kind::Word(sense, 0)), length)
        }
        '<' | '←' | '⟵' => match (tag_length(text), run(after, is_shaft)) {
            (Some(length), _) => (None, length),
            (None, 0) if first == '<' => (Some(Kind::Mark('<')), single),
            (None, shaft) => (Some(Kind::BackArrow), single + shaft),
        },
        '.' | '…' | '⋮' | '⋯' => match run(text, |c| c == first) {
            dots if first == '.' && text[..dots].chars().count() < 3 => (Some(Kind::Mark('.')), dots),
            dots => (Some(Kind::Ellipsis), dots),
        },
        _ if is_arrowhead(first) || is_shaft(first) => {
            let shaft = run(text, is_shaft);
            let head = run(&text[shaft..], is_arrowhead);
            // At the start of a line it is a bullet or a prompt.
            (Some(if head > 0 && !begins_line { Kind::Arrow } else { Kind::Mark(first) }), shaft + head)
        }
        '/' if let Some((comment, length)) = block_comment(text) => {
            (comment.trim_start().starts_with("...").then_some(Kind::Ellipsis), length)
        }
        // A line break that was mistyped, or escaped once too often.
        '/' | '\\' if after.starts_with('n') && run(&after[1..], |c| c.is_ascii_lowercase()) <= 1 => (None, single + 1),
        '\\' => {
            let (kind, length) = command(after);
            (kind, single + length)
        }
        '"' | '\'' | '*' | '_' | '`' | '$' | '\u{fe0f}' => (None, single),
        _ if first.is_whitespace() || first.is_control() => (None, single),
        _ => (Some(Kind::Mark(first)), single),
    }
}

/// The length of the terminal's escape codes that begin the text.
fn escape_length(text: &str) -> usize {
    let printable = anstream::adapter::strip_str(text).next();
    printable.map_or(text.len(), |printable| printable.as_ptr().addr() - text.as_ptr().addr())
}

/// The length of a Windows shell's prompt that begins the line, such as `PS D:\code\c>`, whose letters are no pegs.
pub(super) fn shell_prompt_length(line: &str) -> usize {
    let [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\', folders @ ..] = line.strip_prefix("PS ").unwrap_or(line).as_bytes()
    else {
        return 0;
    };
    let end = folders.iter().position(|&byte| byte == b'>').filter(|&end| !folders[..end].ends_with(b"-"));
    end.map_or(0, |end| line.len() - folders.len() + end + 1)
}

fn block_comment(text: &str) -> Option<(&str, usize)> {
    let near = text[..text.floor_char_boundary(LONGEST_COMMENT)].strip_prefix("/*")?;
    let (comment, _) = near.split_once("*/")?;
    Some((comment, comment.len() + "/**/".len()))
}

/// What follows a backslash in LaTeX. Of a command that is not known, only the backslash is dropped.
fn command(text: &str) -> Scanned {
    let length = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    match &text[..length] {
        "" => (None, usize::from(text.starts_with([',', ';', ':', '!', '\\']))),
        "to" | "mapsto" | "longmapsto" => (Some(Kind::Arrow), length),
        "rightarrow" | "longrightarrow" | "xrightarrow" | "Rightarrow" | "Longrightarrow" => {
            (Some(Kind::Arrow), length)
        }
        "gets" | "leftarrow" | "longleftarrow" | "xleftarrow" => (Some(Kind::BackArrow), length),
        "dots" | "ldots" | "cdots" | "vdots" => (Some(Kind::Ellipsis), length),
        "text" | "textbf" | "texttt" | "mathrm" | "mathbf" => (Some(Kind::Word(Sense::Filler, 0)), length),
        "left" | "right" | "big" | "bigl" | "bigr" | "Bigl" | "Bigr" | "quad" | "qquad" | "hline" => (None, length),
        _ => (None, 0),
    }
}

/// The key in a tag such as `<from>` or `<parameter name="to">` that begins the text, and the tag's length.
pub(crate) fn key_tag(text: &str) -> Option<(&str, usize)> {
    let inside = text.strip_prefix('<')?;
    let name = ["parameter name=\"", "parameter=", "arg name=\""]
        .iter()
        .find_map(|lead| inside.strip_prefix(lead))
        .unwrap_or(inside);
    let (key, after) =
        name.split_at(name.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'_').count());
    let after = after.strip_prefix('"').unwrap_or(after).strip_prefix('>')?;
    Some((key, text.len() - after.len()))
}

/// The sense of a key such as `from_peg`, if it is that of a part of a move.
pub(crate) fn key_sense(key: &str) -> Option<Sense> {
    let sense = look_up(&key.split('_').next()?.to_ascii_lowercase()).sense;
    matches!(sense, Sense::From | Sense::To | Sense::Disk | Sense::Step).then_some(sense)
}

/// The length of a tag such as `<li>`, `<br/>`, `</tool_call>` or `<|im_end|>`.
fn tag_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix("</").or(text.strip_prefix('<'))?;
    let letters = name.bytes().take_while(|&byte| byte.is_ascii_lowercase() || matches!(byte, b'_' | b'|')).count();
    let is_tag = letters > 1 || text.starts_with("</") || name.starts_with("p>");
    let after = name[letters..].trim_start_matches([' ', '/']).strip_prefix('>').filter(|_| is_tag)?;
    Some(text.len() - after.len())
}
