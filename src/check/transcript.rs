//! The first moves of a list as they were written, legal or not, from which its program's mistake can be told.

use crate::puzzle::{Peg, Puzzle};
use crate::read::{Outcome, Steps, Written};

/// The most moves that are kept. More would show the mistake in a program of more disks, and keep an endless list
/// waiting for longer.
pub(crate) const MOST_TRANSCRIBED_MOVES: usize = 1 << 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    /// Disks count from 1 for the smallest. A peg that the puzzle does not have has an index beyond its last.
    pub(crate) moves: Vec<Written>,
    pub(crate) ending: TranscriptEnd,
    /// The source and the target of the tower, unless they are one peg.
    pub(crate) ends: Option<(Peg, Peg)>,
    /// The numbers of moves that the text states.
    pub(crate) count_above: Option<u64>,
    pub(crate) count_below: Option<u64>,
    /// Whether two moves or more have step numbers, and all the same one.
    pub(crate) steps_stand_still: bool,
    /// Whether the text calls the smallest disk 0.
    pub(crate) has_disks_from_zero: bool,
    /// Whether it ends in a crash, and that in one of a recursion without end.
    pub(crate) has_crashed: bool,
    pub(crate) has_overflowed: bool,
}

/// Why a transcript has no more moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TranscriptEnd {
    /// The text has no more moves.
    Text,
    /// It has more than are kept.
    Limit,
    /// Reading broke off: at an ellipsis, a line that cannot be read, or the first fault of boards or a plan.
    BrokenOff,
}

impl Transcript {
    /// `moves` are the first of the `moves_read`.
    pub(super) fn new(moves: Vec<Written>, moves_read: u64, outcome: &Outcome, puzzle: &Puzzle) -> Self {
        let ending = match outcome.has_ended {
            _ if moves_read > moves.len() as u64 => TranscriptEnd::Limit,
            true => TranscriptEnd::Text,
            false => TranscriptEnd::BrokenOff,
        };
        Self {
            moves,
            ending,
            ends: puzzle.tower_ends().filter(|(source, target)| source != target),
            count_above: outcome.count_above,
            count_below: outcome.count_below,
            steps_stand_still: outcome.steps == Steps::StandingStill,
            has_disks_from_zero: outcome.has_disks_from_zero,
            has_crashed: outcome.has_crashed,
            has_overflowed: outcome.has_crashed && outcome.has_overflowed,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;
    use crate::check::Checker;
    use crate::notation::{Format, Names};
    use crate::solution::Solver;

    fn transcript(mut text: impl Read, format: Option<&Format>) -> Transcript {
        let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(3, 3).unwrap(), Names::standard(3));
        Checker::new(&solver, &puzzle, &names).unwrap().check_list(&mut text, format).unwrap().transcript.unwrap()
    }

    #[test]
    fn it_goes_on_past_an_illegal_move() {
        let found = transcript(
            "Step 1: disk 1 A->C\nStep 1: disk 2 A->C\nStep 1: disk 0 B->B\nTotal: 5\nStep 1: disk 3 C->A\n4 moves"
                .as_bytes(),
            None,
        );
        assert_eq!(found.moves[2], Written { from: Some(Peg::B), to: Peg::B, disk: Some(0) });
        assert_eq!(
            (found.moves.len(), found.ending, found.count_below, found.steps_stand_still),
            (4, TranscriptEnd::Text, Some(4), true)
        );
        assert_eq!(transcript("A->A\nA->\nA->C".as_bytes(), None).ending, TranscriptEnd::BrokenOff);
    }

    #[test]
    fn it_ends_at_its_limit() {
        for format in [None, Some(&Format::default())] {
            for (moves, ending) in
                [(MOST_TRANSCRIBED_MOVES, TranscriptEnd::Text), (MOST_TRANSCRIBED_MOVES + 1, TranscriptEnd::Limit)]
            {
                let found = transcript("A->C\n".repeat(moves).as_bytes(), format);
                assert_eq!((found.moves.len(), found.ending), (MOST_TRANSCRIBED_MOVES, ending));
            }
            assert_eq!(
                transcript("A->A\n".as_bytes().chain(std::io::repeat(b'\n')), format).ending,
                TranscriptEnd::BrokenOff
            );
        }
    }
}
