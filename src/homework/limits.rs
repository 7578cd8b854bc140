//! Every size and budget with which a program is marked.

use crate::eval::limits::Allowance;

/// The largest tower that is tried unless another is asked for, and the one more that a right program must solve.
pub const USUAL_DISKS: u32 = 5;
pub(super) const FURTHER_DISKS: u32 = 8;
pub const MOST_DISKS: u32 = 16;
pub const MOST_COUNTED_DISKS: u32 = 64;
pub(super) const MOST_MOVES: u64 = (1 << MOST_DISKS) - 1;

/// The sizes from which a program's manner is learnt. At the third, each call of the recursion matters.
pub(super) const PROBES: [u32; 4] = [1, 2, TELLING_DISKS, 4];
pub(super) const TELLING_DISKS: u32 = 3;
/// A program that fixes a larger size is not run as it stands.
pub(super) const MOST_FIXED_DISKS: u32 = 10;
/// How many numbers in a text are tried for being its size.
pub(super) const MOST_SIZE_CANDIDATES: usize = 8;

/// Of a run that is stepped through. The textbook's program takes about 8 a move.
pub(super) const MOST_TRACED_STEPS: usize = 500_000;

/// What the search for a fix may spend, in steps of the machine, and what its other work costs in those.
pub(super) const REPAIR_BUDGET: u64 = 30_000_000;
pub(super) const COST_OF_MARK: u64 = 60;
pub(super) const COST_OF_READING: u64 = 30_000;

/// The textbook's program takes about 40 steps a move. The depth is Python's own.
pub fn allowance(moves: u64) -> Allowance {
    let moves = moves.min(MOST_MOVES) + 1;
    Allowance {
        steps: 2_000_000 + 2_000 * moves,
        depth: 1_000,
        output_bytes: (128 << 10) + 512 * moves as usize,
        seeks_round: true,
    }
}

/// For an edit on trial, many of which never end. The program as it was took `usual_steps`.
pub(super) fn trial_allowance(disks: u32, moves: u64, usual_steps: u64) -> Allowance {
    let whole = allowance(moves);
    let steps = whole.steps.min(4 * usual_steps + 3_000 + 1_000 * moves.min(MOST_MOVES));
    Allowance { steps, depth: 20 + 2 * disks as usize, seeks_round: false, ..whole }
}

/// For the sizes at which a right count is tried, to see where its numbers become too large.
pub(super) const OVERFLOW_ALLOWANCE: Allowance =
    Allowance { steps: 100_000, depth: 1_000, output_bytes: 16 << 10, seeks_round: false };
