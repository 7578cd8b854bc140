//! A position as text. Only ASCII is used: block and line characters are double width in Chinese terminals.

use anstyle::Ansi256Color;
use itertools::Itertools;

use super::{DIM, PAGE_WIDTH, pad, styled, width};
use crate::notation::Names;
use crate::picture::palette::Colour;
use crate::puzzle::Position;
use crate::words::document::Align;
use crate::words::puzzle_text;

/// A taller board is listed and not drawn.
pub const MOST_DRAWN_DISKS: u32 = 12;

/// A picture of a position; `None` if it would be taller than `most_disks` or wider than the page.
///
/// The disks grow with their numbers if that fits `columns`, and else are all of one width.
pub fn draw_board(position: &Position, names: &Names, most_disks: u32, columns: usize) -> Option<Vec<String>> {
    let (disks, largest) = (position.disks(), position.largest());
    let has_room = (2 * largest as usize + 2) * position.pegs() <= columns;
    let disk_width = |disk: u32| if has_room { 2 * disk as usize + 1 } else { largest.to_string().len() + 2 };
    let column = names.iter().map(width).fold(disk_width(largest), usize::max);
    if disks > most_disks || (column + 1) * position.pegs() > PAGE_WIDTH {
        return None;
    }
    let stacks = position.stacks();
    let cell = |disk: Option<&u32>| disk.map_or_else(|| styled(DIM, '|'), |&disk| draw_disk(disk, disk_width(disk)));
    let line = |cells: &mut dyn Iterator<Item = String>| cells.map(|cell| pad(&cell, column, Align::Centre)).join(" ");
    let rows =
        (0..disks.max(1) as usize).rev().map(|height| line(&mut stacks.iter().map(|stack| cell(stack.get(height)))));
    let base = styled(DIM, "-".repeat((column + 1) * position.pegs() - 1));
    Some(rows.chain([base, line(&mut names.iter().map_into())]).collect())
}

/// In colour the `=` signs vanish in the disk; without colour they are the disk.
fn draw_disk(disk: u32, columns: usize) -> String {
    let (colour, number) = (Colour::of(disk), disk.to_string());
    let (body, ink) = (Ansi256Color(colour.ansi), Ansi256Color(colour.ansi_ink()));
    let room = columns - number.len();
    let side = |length: usize| styled(body.on(body), "=".repeat(length));
    [side(room / 2), styled(ink.on(body), number), side(room - room / 2)].concat()
}

/// All stacks in one line, each padded so that lines of the same puzzle align: `A[3 2] B[]    C[1]`.
pub fn stacks_in_a_line(position: &Position, names: &Names) -> String {
    let tallest = 2 * position.disks() as usize + 1;
    let stacks = puzzle_text::bracketed(position, names).into_iter().zip(names.iter());
    stacks.map(|(stack, name)| pad(&stack, width(name) + tallest, Align::Left)).join(" ")
}

/// A picture if one fits, else a short line per peg.
pub fn describe_board(position: &Position, names: &Names, most_disks: u32, columns: usize) -> Vec<String> {
    draw_board(position, names, most_disks, columns).unwrap_or_else(|| puzzle_text::shortened(position, names))
}

/// A board that has the page to itself, but for an indent.
pub fn whole_board(position: &Position, names: &Names) -> Vec<String> {
    describe_board(position, names, MOST_DRAWN_DISKS, PAGE_WIDTH - 2)
}

/// The same without colours.
pub fn plain_board(position: &Position, names: &Names) -> String {
    let plain = |line: &String| anstream::adapter::strip_str(line).to_string().trim_end().to_owned();
    whole_board(position, names).iter().map(plain).join("\n")
}
