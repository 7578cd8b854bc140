//! Distances from a position that wanders a move at a time, within a limit on the work.

use super::SearchError;
use super::budget::{Budget, Resources};
use super::many_pegs::Prober;
use super::nearest::distance_within;
use super::path::{Engine, unsettled};
use crate::puzzle::{Peg, Position, Rules};

pub(crate) struct Gauge<'a> {
    rules: &'a Rules,
    budget: Budget<'a>,
    /// The last search and its goal. What it has ruled out is most of the next search.
    prober: Option<(Vec<Peg>, Prober)>,
}

impl<'a> Gauge<'a> {
    /// A search that passes `most_work` ends as if it were cancelled.
    pub(crate) fn new(rules: &'a Rules, most_work: u64, using: &'a Resources) -> Self {
        Self { rules, budget: Budget::new(using).with_most_work(most_work), prober: None }
    }

    /// The work so far, which is the same on any machine.
    pub(crate) fn work(&self) -> u64 {
        self.budget.work()
    }

    /// The distance to the nearest goal from a position that is one move before another, whose distance is `then`.
    pub(crate) fn distance(
        &mut self,
        start: &[Peg],
        goals: &[Position],
        then: u64,
    ) -> Result<Option<u64>, SearchError> {
        self.budget.begin_anew(0, then, u64::MAX);
        let goal = match goals {
            [goal] if Engine::between(self.rules, start, goal.places()) == Engine::Guided => goal.places(),
            _ => {
                self.prober = None;
                return distance_within(self.rules, start, goals, &self.budget);
            }
        };
        let disks = unsettled(start, goal);
        let (start, goal) = (&start[..disks], &goal[..disks]);
        // Under these rules the move can be taken back, so the distance changes by one at most.
        let possible = then.saturating_sub(1)..then + 1;
        loop {
            let kept = self.prober.take().filter(|(its_goal, _)| its_goal == goal).map(|(_, prober)| prober);
            let is_fresh = kept.is_none();
            let mut prober = kept.map_or_else(|| Prober::new(self.rules, goal), Ok)?;
            match prober.distance(start, possible.clone(), &self.budget) {
                Err(SearchError::OutOfMemory { .. }) if !is_fresh => {}
                found => {
                    self.prober = found.is_ok().then(|| (goal.to_vec(), prober));
                    return found.map(Some);
                }
            }
        }
    }
}
