//! A position as text. Only ASCII is used: block and line characters are double width in Chinese terminals.

use anstyle::Ansi256Color;
use hanoi::{Names, Position};
use itertools::Itertools;

use super::{Align, DIM, PAGE_WIDTH, pad, styled, width};
use crate::palette::Colour;

/// How many runs of disks are listed from the top of a stack that is too tall to draw.
const MOST_RUNS: usize = 12;

/// A picture of a position; `None` if it would be taller than `most_disks` or wider than the page.
///
/// The disks grow with their numbers if that fits `columns`, and else are all of one width.
pub(crate) fn draw_board(position: &Position, names: &Names, most_disks: u32, columns: usize) -> Option<Vec<String>> {
    let disks = position.disks();
    let has_room = (2 * disks as usize + 2) * position.pegs() <= columns;
    let disk_width = |disk: u32| if has_room { 2 * disk as usize + 1 } else { disks.to_string().len() + 2 };
    let column = names.iter().map(width).fold(disk_width(disks), usize::max);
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

/// A line per peg, as `state` prints it and every command reads it.
pub(crate) fn stack_lines(position: &Position, names: &Names) -> Vec<String> {
    let line = |(name, stack): (&str, Vec<u32>)| {
        format!("{name}:{}", stack.iter().format_with("", |disk, f| f(&format_args!(" {disk}"))))
    };
    names.iter().zip(position.stacks()).map(line).collect()
}

/// All stacks in one line, each padded so that lines of the same puzzle align: `A[3 2] B[]    C[1]`.
pub(crate) fn stacks_in_a_line(position: &Position, names: &Names) -> String {
    let column = 2 * position.disks() as usize + 1;
    let stack = |(name, stack): (&str, Vec<u32>)| {
        format!("{name}{}", pad(&format!("[{}]", stack.iter().join(" ")), column, Align::Left))
    };
    names.iter().zip(position.stacks()).map(stack).join(" ")
}

/// A picture if one fits, else a line per peg with runs of disks shortened and long stacks cut from below.
pub(crate) fn describe_board(position: &Position, names: &Names, most_disks: u32, columns: usize) -> Vec<String> {
    draw_board(position, names, most_disks, columns).unwrap_or_else(|| {
        let line = |(name, stack): (&str, Vec<u32>)| {
            let run = |run: &[u32]| {
                if run.len() > 3 { format!("{}..{}", run[0], run[run.len() - 1]) } else { run.iter().join(" ") }
            };
            let runs = stack.chunk_by(|lower, upper| *lower == upper + 1).collect_vec();
            let hidden = runs.len().saturating_sub(MOST_RUNS);
            format!(
                "{name}: {}{}",
                if hidden > 0 { "... " } else { "" },
                runs[hidden..].iter().copied().map(run).join(" ")
            )
        };
        names.iter().zip(position.stacks()).map(line).collect()
    })
}
