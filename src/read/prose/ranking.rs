//! Which of several runs is the answer, and which other could be. No move is played for this.

use super::brackets::Completeness;
use super::gap::{Caption, Sign};
use super::run::Run;
use crate::read::Terms;
use crate::read::line::Voice;
use crate::read::thresholds::LONGEST_EXCERPT_PERCENT;

/// From the weakest claim to be the answer to the strongest. Among equals the last wins. Above all of them stands the
/// `<answer>` block, outside which nothing is looked for if it has moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// One move, a list's end, or a shorter list that goes over an earlier one.
    Excerpt,
    Lines,
    Bracketed,
    /// Under words such as `Final answer:`.
    Labelled,
}

#[derive(Default)]
pub(super) struct Ranking {
    pub(super) first: Option<Run>,
    /// An earlier run that lost only by its place, and is no shorter.
    pub(super) rival: Option<Run>,
}

impl Ranking {
    pub(super) fn add(&mut self, run: Run, terms: Terms) {
        let Some(first) = &self.first else { return self.first = run.is_list().then_some(run) };
        if !run.is_list() || later_rank(&run, first, terms) < earlier_rank(first, &run) {
            return;
        }
        let is_called_for = run.gap.sign == Sign::Retraction || run.gap.caption == Caption::Answer;
        let stands = |earlier: &Run| {
            !is_called_for
                && earlier.moves >= run.moves
                && earlier.ending == Completeness::Whole
                && own_rank(earlier) >= own_rank(&run)
        };
        self.rival = [self.first.take(), self.rival.take()].into_iter().flatten().find(stands);
        self.first = Some(run);
    }
}

fn form_rank(run: &Run) -> Rank {
    match () {
        _ if run.gap.ends_in_ellipsis || run.voice == Voice::Remark => Rank::Excerpt,
        _ if run.notation.is_bracketed => Rank::Bracketed,
        _ => Rank::Lines,
    }
}

fn own_rank(run: &Run) -> Rank {
    if run.gap.caption == Caption::Answer && run.voice < Voice::Remark { Rank::Labelled } else { form_rank(run) }
}

/// The rank of a run beside an earlier one.
fn later_rank(run: &Run, earlier: &Run, terms: Terms) -> Rank {
    let is_short = run.moves.saturating_mul(100) <= earlier.moves.saturating_mul(LONGEST_EXCERPT_PERCENT);
    let looks_back = match run.gap.caption {
        Caption::Review => !run.notation.is_bracketed,
        Caption::Size(disks) => disks < terms.disks(),
        _ => false,
    };
    let is_quotation = run.moves == 1 && earlier.moves > 1 && !run.notation.is_bracketed;
    if is_quotation || (is_short && looks_back) { Rank::Excerpt } else { own_rank(run) }
}

/// The rank that a run keeps when a later one follows.
fn earlier_rank(run: &Run, later: &Run) -> Rank {
    let is_taken_back = match later.gap.sign {
        Sign::Retraction => later.gap.is_short(),
        Sign::Hesitation => later.gap.is_short() && later.moves.saturating_mul(2) > run.moves,
        _ => false,
    };
    match own_rank(run) {
        rank if is_taken_back && later.gap.caption != Caption::Review => rank.min(Rank::Lines),
        // A label outweighs only what is shorter.
        Rank::Labelled if later.moves >= run.moves || later.gap.sign == Sign::Retraction => form_rank(run),
        rank => rank,
    }
}
