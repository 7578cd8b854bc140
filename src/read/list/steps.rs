//! Whether the numbers of the moves run 1, 2, 3.

use crate::read::Steps;

#[derive(Default)]
pub(super) struct StepWatch {
    /// The number of the first move that has one.
    first: Option<u64>,
    numbered: u64,
    has_changed: bool,
    has_strayed: bool,
}

impl StepWatch {
    /// Takes note of the number of the move that is the list's `place`th.
    #[inline(always)]
    pub(super) fn see(&mut self, step: u64, place: u64) {
        self.has_strayed |= step != place;
        self.has_changed |= step != *self.first.get_or_insert(step);
        self.numbered += 1;
    }

    pub(super) fn steps(&self) -> Steps {
        match (self.has_strayed, self.has_changed) {
            (false, _) => Steps::Regular,
            (true, false) if self.numbered > 1 => Steps::StandingStill,
            (true, _) => Steps::Irregular,
        }
    }
}
