//! Bracketed lists of moves in prose: `[[1, 0, 2], …]`, and the same with tuples, objects or strings.

use itertools::Itertools;

use super::answer::{Answer, lines_with_text};
use crate::read::{Classifier, LineKind, Stop, count_breaks};

/// The most bytes in one move of a list.
const LONGEST_ITEM: usize = 160;

const ELLIPSES: [&str; 5] = ["...", "…", "⋮", "\\dots", "\\ldots"];

/// The last list of moves in the text. One move alone is taken for a quotation if a longer list exists.
pub(super) fn last_list(text: &str, classifier: &Classifier, pegs: usize) -> Option<Answer> {
    let text = without_markup(text);
    let (mut rest, mut last) = (text.as_str(), None::<(List, usize)>);
    while let Some(open) = rest.find('[') {
        let inside = &rest[open + 1..];
        let (list, after) = scan(inside, classifier);
        let is_quoted = list.items.len() == 1
            && list.is_closed
            && list.ending.is_none()
            && last.as_ref().is_some_and(|(last, _)| last.items.len() > 1);
        if !list.items.is_empty() && !is_quoted && !is_board(&list.items, pegs) {
            last = Some((list, text.len() - inside.len()));
        }
        rest = after;
    }
    let (list, start) = last?;
    let inside = &text[start..];
    let mut answer = Answer { lines_before: count_breaks(&text.as_bytes()[..start]), ..Answer::default() };
    let (mut at, mut line) = (0, 1);
    let mut line_of = |part: &str, moves: &mut String| {
        let offset = part.as_ptr().addr() - inside.as_ptr().addr();
        moves.extend(inside[at..offset].matches('\n').inspect(|_| line += 1));
        at = offset;
        line
    };
    for item in &list.items[..list.ending.map_or(list.items.len(), |(count, _)| count)] {
        line_of(item, &mut answer.moves);
        answer.moves.extend(item.split('\n').flat_map(|part| [uncommented(part), " "]));
        answer.moves.push(',');
    }
    match list.ending {
        Some((_, Ending::Ellipsis)) => answer.is_elided = true,
        Some((_, Ending::Stray(stray))) => {
            answer.unreadable = Some(Stop::new(line_of(stray, &mut String::new()), stray))
        }
        None => {}
    }

    answer.skipped_lines = lines_with_text(&text).saturating_sub(lines_with_text(&answer.moves)) as u64;
    answer.is_truncated = !list.is_closed && !answer.is_elided;
    Some(answer)
}

/// The text without the commands and escapes by which LaTeX and Markdown dress a list.
fn without_markup(text: &str) -> String {
    const DRESS: [&str; 11] = ["", "n", "left", "right", "big", "bigl", "bigr", "Bigl", "Bigr", "quad", "qquad"];
    let mut pieces = text.split('\\');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (command, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(piece.len()));
        plain.extend(if DRESS.contains(&command) { ["", rest] } else { ["\\", piece] });
    }
    plain
}

#[derive(Clone, Copy)]
enum Ending<'a> {
    Ellipsis,
    Stray(&'a str),
}

#[derive(Default)]
struct List<'a> {
    items: Vec<&'a str>,
    /// What first interrupts the moves, and after how many.
    ending: Option<(usize, Ending<'a>)>,
    is_closed: bool,
}

/// Reads the inside of a list as far as it goes. Returns it, and the text that is left to search.
fn scan<'a>(inside: &'a str, classifier: &Classifier) -> (List<'a>, &'a str) {
    let (mut list, mut rest) = (List::default(), inside);
    // Text that is no move ends the list, unless a move follows it.
    let mut stray: Option<&str> = None;
    loop {
        rest = skip_filler(rest);
        let near = &rest[..rest.floor_char_boundary(LONGEST_ITEM)];
        let mut interrupt = |ending| list.ending = list.ending.or(Some((list.items.len(), ending)));
        let taken = if let Some(ellipsis) = ELLIPSES.iter().find(|&ellipsis| rest.starts_with(ellipsis)) {
            interrupt(Ending::Ellipsis);
            ellipsis.len()
        } else if let Some(length) = comment_length(rest, near) {
            let remark = rest[..length].trim_start_matches(['#', '/', '*', ' ', '(']);
            if ELLIPSES.iter().any(|ellipsis| remark.starts_with(ellipsis)) {
                interrupt(Ending::Ellipsis);
            }
            length
        } else if let Some(length) =
            seam_length(rest).filter(|_| list.items.last().is_some_and(|last| fields(last).count() == 3))
        {
            length
        } else if let Some(item) = item(rest).filter(|item| is_move(item, list.items.is_empty(), classifier)) {
            stray.take().map(Ending::Stray).inspect(|&ending| interrupt(ending));
            list.items.push(item);
            item.len()
        } else if list.items.is_empty()
            || rest.starts_with(']')
            || rest.is_empty()
            || rest.starts_with("```")
            || stray.is_some()
        {
            list.is_closed = rest.starts_with(']');
            if let Some(stray) = stray.filter(|_| list.is_closed) {
                interrupt(Ending::Stray(stray));
            }
            return (list, rest);
        } else {
            // A remark may end with the list: `(and so on)]`.

            let remark = item(rest).unwrap_or_else(|| &near[..near.find(['\n', ']']).unwrap_or(near.len())]);
            if ELLIPSES.iter().any(|ellipsis| remark.contains(ellipsis)) {
                interrupt(Ending::Ellipsis);
            } else {
                stray = Some(remark);
            }
            remark.len()
        };
        rest = &rest[taken..];
    }
}

/// The length of the comment that begins the text. One in `/* */` must end within `near`, the text's beginning.
fn comment_length(text: &str, near: &str) -> Option<usize> {
    if text.starts_with('#') || text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    Some(near.strip_prefix("/*")?.find("*/")? + "/**/".len())
}

/// Skips space, commas, and the marks of Markdown and LaTeX.
fn skip_filler(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || ",，;*&$-".contains(c))
}

/// The length of `], [` or `] + [` at the start of the text, if another group of moves follows it.
fn seam_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(']')?.trim_start().strip_prefix([',', '+'])?.trim_start().strip_prefix('[')?;
    item(inside.trim_start()).filter(|item| fields(item).count() == 3).map(|_| text.len() - inside.len())
}

/// The short bracketed or quoted piece that begins the text.
fn item(text: &str) -> Option<&str> {
    let closers: &[u8] = match text.as_bytes().first()? {
        b'[' | b'(' => b"])",
        b'{' => b"}",
        b'"' => b"\"",
        b'\'' => b"'",
        _ => return None,
    };
    let mut inside = text.bytes().enumerate().take(LONGEST_ITEM).skip(1);
    let (end, byte) = inside.find(|(_, byte)| closers.contains(byte) || *byte == b'[')?;
    (byte != b'[').then(|| &text[..=end])
}

fn uncommented(line: &str) -> &str {
    line.split(" # ").next().unwrap_or(line)
}

fn fields(item: &str) -> impl Iterator<Item = &str> {
    item[1..item.len() - 1].split([',', '，', ' ', '\n', '\t']).filter(|field| !field.is_empty())
}

/// Whether an item is a move. After the first, one with too few or too many numbers is a move that will be refused.
fn is_move(item: &str, is_first: bool, classifier: &Classifier) -> bool {
    let is_number = |field: &str| field.trim_start_matches('-').parse::<u64>().is_ok();
    let is_bracketed = item.starts_with(['[', '(']);
    if is_bracketed && fields(item).all(is_number) {
        return (2..=4).contains(&fields(item).count()) || !is_first;
    }
    // In code, `(a, c)` holds variables.
    let has_variables = is_bracketed
        && fields(item).all(|field| field.starts_with(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit()));
    !has_variables && matches!(classifier.kind(item), LineKind::Moves { count: 1, .. })
}

/// Whether the items are the stacks of a position: a few lists of disks, of which one is too short for a move or none
/// repeats a disk.
fn is_board(items: &[&str], pegs: usize) -> bool {
    let stack = |item: &&str| {
        fields(item).map(|field| field.parse::<u64>().ok().filter(|&disk| disk > 0)).collect::<Option<Vec<_>>>()
    };
    let Some(stacks) =
        (items.len() <= pegs.max(4)).then(|| items.iter().map(stack).collect::<Option<Vec<_>>>()).flatten()
    else {
        return false;
    };
    let is_ordered = |stack: &Vec<u64>| stack.is_sorted_by(|a, b| a > b) || stack.is_sorted();
    let is_position = items.len() == pegs && stacks.iter().all(is_ordered) && stacks.iter().flatten().all_unique();
    is_position || stacks.iter().any(|stack| stack.len() < 2)
}
