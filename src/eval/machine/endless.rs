//! The proof that a program never ends.

use super::Machine;
use crate::eval::value::Value;

const MOST_COMPARED_VALUES: usize = 2_000;
/// A longer round is not found.
const MOST_STEPS: u64 = 20_000;

/// All on which the rest of a run depends.
#[derive(PartialEq)]
struct State {
    places: Vec<(usize, usize)>,
    values: Vec<Value>,
    unread: usize,
}

impl Machine<'_> {
    fn state(&self) -> Option<State> {
        let values = self.heap.iter().flat_map(|block| &block.items).chain(&self.stack);
        let values: Vec<_> = values.take(MOST_COMPARED_VALUES).cloned().collect();
        let places = self.frames.iter().map(|frame| (frame.routine, frame.next)).collect();
        let is_whole = values.len() < MOST_COMPARED_VALUES
            && self.heap.len() < MOST_COMPARED_VALUES
            && !self.journal.has_read_clock;
        is_whole.then_some(State { places, values, unread: self.streams.unread() })
    }

    /// Runs on for a while, to see whether it comes back to where it is.
    pub(super) fn comes_round(&mut self) -> bool {
        let printed = self.streams.output.len();
        self.allowance.steps = self.steps + MOST_STEPS;
        (self.allowance.output_bytes, self.has_printed_too_much) = (printed + (1 << 20), false);
        let (mut first, mut is_back) = (None::<State>, false);
        while !is_back && self.step().is_ok() {
            let place = self.frames.last().map(|frame| (frame.routine, frame.next));
            match &first {
                None => first = self.is_at_loop().then(|| self.state()).flatten(),
                Some(first) if first.places.last() == place.as_ref() => is_back = self.state().as_ref() == Some(first),
                Some(_) => {}
            }
        }
        self.streams.output.truncate(printed);
        is_back
    }

    fn is_at_loop(&self) -> bool {
        let next = self
            .frames
            .last()
            .and_then(|frame| Some((frame.next, &self.code.routines[frame.routine].ops.get(frame.next)?.0)));
        matches!(next, Some((at, crate::eval::code::Op::Jump(to))) if *to <= at)
    }
}
