//! Columns that line up, with double-width characters and colour codes.

use itertools::{EitherOrBoth, Itertools};

use super::paint;
use crate::picture::ascii::{pad, width};
use crate::words::document::{Align, Table};

/// The columns that a block of lines takes.
pub(super) fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
}

pub(super) fn table_lines(Table { aligns, rows }: &Table) -> Vec<String> {
    let rows = rows.iter().map(|row| row.iter().map(paint).collect_vec()).collect_vec();
    let widths = (0..aligns.len()).map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let columns = widths.zip(aligns).collect_vec();
    let line =
        |row: &Vec<String>| row.iter().zip(&columns).map(|(cell, &(width, &align))| pad(cell, width, align)).join("  ");
    rows.iter().map(line).collect()
}

/// Two blocks of lines next to each other, level at the top.
pub(super) fn side_by_side(left: &[String], right: &[String]) -> Vec<String> {
    let columns = widest(left) + 4;
    let join = |pair: EitherOrBoth<&String>| {
        let (left, right) = pair.map_any(String::as_str, String::as_str).or_default();
        (pad(left, columns, Align::Left) + right).trim_end().to_owned()
    };
    left.iter().zip_longest(right).map(join).collect()
}
