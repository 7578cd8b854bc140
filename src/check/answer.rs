//! What the search for an answer in prose comes back with.

use crate::read::Stop;

/// A list of moves, cleared of all else.
#[derive(Debug, Default)]
pub(super) struct Answer {
    /// The moves, on lines as far apart as in the prose.
    pub(super) moves: String,
    /// The lines of the prose above the first line of `moves`.
    pub(super) lines_before: u64,
    /// The other lines with text, where the list was looked for.
    pub(super) skipped_lines: u64,
    /// What stands in the list after these moves, and is no move. Its line is one of `moves`.
    pub(super) unreadable: Option<Stop>,
    pub(super) is_elided: bool,
    pub(super) is_truncated: bool,
}

pub(super) fn lines_with_text(text: &str) -> usize {
    text.lines().filter(|line| !line.trim().is_empty()).count()
}
