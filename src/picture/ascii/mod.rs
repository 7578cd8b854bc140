//! Boards in characters, for a terminal or a notebook, and the widths by which they line up.

mod board;

use std::fmt::Display;

use anstyle::Style;
pub use board::{MOST_DRAWN_DISKS, describe_board, draw_board, plain_board, stacks_in_a_line, whole_board};
use unicode_width::UnicodeWidthStr;

use crate::words::document::Align;

pub const DIM: Style = Style::new().dimmed();

/// The columns to which prose is wrapped.
pub const PAGE_WIDTH: usize = 80;

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns that a text takes on a terminal.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn pad(text: &str, columns: usize, align: Align) -> String {
    let room = columns.saturating_sub(width(text));
    let left = match align {
        Align::Left => 0,
        Align::Centre => room / 2,
        Align::Right => room,
    };
    [&" ".repeat(left), text, &" ".repeat(room - left)].concat()
}
