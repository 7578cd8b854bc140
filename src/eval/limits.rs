//! Every limit on a student's program.

pub const MOST_SOURCE_BYTES: usize = 64 << 10;
pub const MOST_DISKS: u32 = 16;

/// Lowering recurses over the syntax tree, so its depth bounds the stack that is needed.
pub(super) const MOST_NESTING: u32 = 120;
/// How often the parser may report progress, which it does every hundred operations.
pub(super) const MOST_PARSER_REPORTS: usize = 5_000;
/// How deep macros may use macros.
pub(super) const MOST_EXPANSIONS: usize = 8;

pub(super) const MOST_MEMORY_BYTES: usize = 64 << 20;
/// A loop that reads for ever is ended after so many reads past the end of the input.
pub(super) const MOST_FAILED_READS: u32 = 20;
/// A program may pause after each move.
pub(super) const MOST_PAUSES: u32 = 1 << MOST_DISKS;

/// Of a run that is stepped through. The textbook's program takes about 8 a move.
pub(crate) const MOST_TRACED_STEPS: usize = 500_000;

/// What the search for a fix may spend, where a step costs 1. Parsing costs by the punctuation, so comments are cheap.
pub(crate) const REPAIR_BUDGET: u64 = 18_000_000;
pub(crate) const PARSING_COST: u64 = 40;

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub steps: u64,
    pub depth: usize,
    pub output_bytes: usize,
}

impl Allowance {
    /// The textbook's program takes about 40 steps a move. The depth is Python's own.
    pub fn for_disks(disks: u32) -> Self {
        Self { steps: 2_000_000 + (2_000 << disks), depth: 1_000, output_bytes: (128 << 10) + (512 << disks) }
    }

    /// For an edit on trial, most of which never end. The program as it was took `steps`.
    pub(crate) fn for_trial(disks: u32, steps: u64) -> Self {
        let whole = Self::for_disks(disks);
        Self { steps: whole.steps.min(4 * steps + 2_000 + (1_000 << disks)), depth: 20 + 2 * disks as usize, ..whole }
    }
}
