//! From a list as it was written to the mistakes in the program that printed it.

use super::Report;
use super::transcript::{Transcript, TranscriptEnd};
use crate::program::{self, Explanation, MainCall, Output, Seen};
use crate::puzzle::Puzzle;
use crate::read::Written;

impl Report {
    /// The parts of the textbook recursion each of which, if it alone were wrong, would print exactly this list:
    /// `base-case`, `base-move`, `first-call`, `move`, `second-call`, `order`, `main-call` or `printing`.
    ///
    /// There are none for an optimal or very short list, an unsure report, prose, and for any puzzle but a classic tower on three pegs.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        self.explanations.iter().filter_map(|explanation| match explanation.mistakes[..] {
            [only] => Some(only.code()),
            _ => None,
        })
    }
}

pub(super) fn explain(transcript: &Transcript, puzzle: &Puzzle) -> Vec<Explanation> {
    let &Transcript { has_crashed, has_overflowed, ending, .. } = transcript;
    // After any other crash, or a line that cannot be read, there is no telling what the program would have printed.
    let is_all_it_prints = has_overflowed || (ending != TranscriptEnd::BrokenOff && !has_crashed);
    let Some((source, target)) = transcript.ends.filter(|_| is_all_it_prints) else {
        return Vec::new();
    };
    let (main, is_cut) = (MainCall::new(puzzle.disks() as u32, source, target), ending == TranscriptEnd::Limit);
    let explain_lowered = |lowering: i64| {
        let seen =
            |&Written { from, to, disk }: &Written| Seen { from, to, disk: disk.map(|disk| disk as i64 - lowering) };
        let moves: Vec<Seen> = transcript.moves.iter().map(seen).collect();
        program::explain(main, &Output { moves: &moves, is_cut, has_overflowed })
    };
    // A disk 0 is what a program prints that stops too late. Only failing that is it a way to number the disks.
    let as_printed = transcript.has_disks_from_zero.then(|| explain_lowered(1));
    as_printed.filter(|found| !found.is_empty()).unwrap_or_else(|| explain_lowered(0))
}
