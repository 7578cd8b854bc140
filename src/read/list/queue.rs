//! The moves of later columns, where a numbered list is set in columns side by side. They wait for their turn.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::tally::Tally;
use crate::read::thresholds::MOST_WAITING;
use crate::read::{Flaw, Player, Stop, Written};

/// Whether the steps of one line's moves leap, as they do from column to column.
pub(super) fn is_row(steps: impl ExactSizeIterator<Item = Option<u64>>) -> bool {
    let leaps = |(left, right): (u64, u64)| right.saturating_sub(left) > 1;
    steps.len() > 1 && steps.tuple_windows().all(|(left, right)| left.zip(right).is_some_and(leaps))
}

#[derive(Default)]
pub(super) struct Queue {
    /// By step, and then by arrival, since two moves may have one number. `None` is a broken move.
    waiting: BTreeMap<(u64, u64), (Option<Written>, Stop)>,
    arrivals: u64,
    /// The step whose turn it is.
    due: u64,
}

impl Queue {
    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn add(
        &mut self,
        step: u64,
        written: Option<Written>,
        stop: Stop,
        tally: &mut Tally<impl Player>,
    ) -> ControlFlow<()> {
        if self.waiting.len() == MOST_WAITING {
            return tally.halt(Stop { flaw: Flaw::Unreadable, ..stop });
        }
        self.arrivals += 1;
        self.waiting.insert((step, self.arrivals), (written, stop));
        self.play_through(self.due, tally)
    }

    /// Ends the list. If a column still waits, the one before it was cut off; lone moves only had odd numbers.
    pub(super) fn finish(&mut self, tally: &mut Tally<impl Player>) -> ControlFlow<()> {
        let has_column = self.waiting.keys().tuple_windows().any(|((above, _), (below, _))| below - above == 1);
        tally.outcome.is_truncated = has_column && tally.outcome.stop.is_none();
        if has_column { ControlFlow::Break(()) } else { self.play_through(u64::MAX, tally) }
    }

    /// Plays the moves up to a step, and those that follow on from them.
    #[inline(always)]
    pub(super) fn play_through(&mut self, step: u64, tally: &mut Tally<impl Player>) -> ControlFlow<()> {
        self.due = step;
        if self.is_empty() { ControlFlow::Continue(()) } else { self.play_due(tally) }
    }

    fn play_due(&mut self, tally: &mut Tally<impl Player>) -> ControlFlow<()> {
        while let Some(first) = self.waiting.first_entry().filter(|first| first.key().0 <= self.due) {
            let ((step, _), (written, stop)) = first.remove_entry();
            self.due = self.due.max(step.saturating_add(1));
            match written {
                Some(written) => tally.play(written, || Some(step), || stop)?,
                None => tally.halt(stop)?,
            }
        }
        ControlFlow::Continue(())
    }
}
