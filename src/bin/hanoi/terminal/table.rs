//! Columns that line up, with double-width characters and colour codes.

use itertools::{EitherOrBoth, Itertools};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// The columns that a text takes on a terminal.
pub(crate) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// The columns that a block of lines takes.
pub(crate) fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
}

pub(crate) fn pad(text: &str, columns: usize, align: Align) -> String {
    let room = columns.saturating_sub(width(text));
    let left = match align {
        Align::Left => 0,
        Align::Centre => room / 2,
        Align::Right => room,
    };
    [&" ".repeat(left), text, &" ".repeat(room - left)].concat()
}

/// The lines of a table, whose columns are aligned as given.
pub(crate) fn table<const N: usize>(aligns: [Align; N], rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let line = |row: &[String; N]| (0..N).map(|column| pad(&row[column], widths[column], aligns[column])).join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// Two blocks of lines next to each other, level at the top.
pub(crate) fn side_by_side(left: &[String], right: &[String]) -> Vec<String> {
    let columns = widest(left) + 4;
    let join = |pair: EitherOrBoth<&String>| {
        let (left, right) = pair.map_any(String::as_str, String::as_str).or_default();
        (pad(left, columns, Align::Left) + right).trim_end().to_owned()
    };
    left.iter().zip_longest(right).map(join).collect()
}
