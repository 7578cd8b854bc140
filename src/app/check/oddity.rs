//! What Check judges by, where that is not the usual tower. A shuffle or one offer may have changed it unnoticed.

use serde::Serialize;

use crate::app::link::Keys;
use crate::app::topic::Topic;
use crate::puzzle::{Peg, Start};
use crate::words::puzzle_text;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Oddity {
    sentences: Vec<String>,
    /// Set if programs are marked for another puzzle.
    for_programs: Option<String>,
    /// The change back to the usual tower.
    undoing: Keys,
}

impl Oddity {
    pub(crate) fn of(topic: &Topic) -> Option<Self> {
        let Topic { puzzle, names, say, .. } = topic;
        if topic.is_textbook() && puzzle.tower_ends() == Some((Peg::A, Peg::C)) {
            return None;
        }
        let task = match (puzzle.start(), puzzle.tower_ends()) {
            (_, Some((from, to))) => say.judged_as_tower(&names[from], &names[to], puzzle.pegs()),
            (Start::Position(position), _) => say.judged_from(puzzle_text::shortened(position, names).join("  ")),
            _ => say.title(puzzle, names),
        };
        let terms = if topic.fits_board() { say.terms(puzzle, names) } else { Vec::new() };
        let (undoing, for_programs) =
            (topic.usual_tower(""), (!topic.is_textbook()).then(|| say.programs_are_classic()));
        Some(Self { sentences: [task].into_iter().chain(terms).collect(), for_programs, undoing })
    }
}
