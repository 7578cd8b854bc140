//! Every limit on a program that is run.

pub const MOST_SOURCE_BYTES: usize = 64 << 10;

/// Lowering recurses over the syntax tree, so its depth bounds the stack that is needed.
pub(super) const MOST_NESTING: u32 = 120;
/// How often the parser may report progress, which it does every hundred operations.
pub(super) const MOST_PARSER_REPORTS: usize = 5_000;
/// How deep macros may use macros.
pub(super) const MOST_EXPANSIONS: usize = 16;
/// How deep objects and arrays may lie within an object that is copied.
pub(super) const MOST_NESTED_PARTS: usize = 8;

pub(super) const MOST_MEMORY_BYTES: usize = 64 << 20;
/// A loop that reads for ever is ended after so many reads past the end of the input.
pub(super) const MOST_FAILED_READS: u32 = 20;
/// A program may wait for a key after each line.
pub(super) const MOST_PAUSES: u32 = 1 << 16;

/// What the journal holds. Later calls are left out, except those near the top, and their deeds count as their caller's.
pub(super) const MOST_NOTED_CALLS: usize = 20_000;
pub(super) const MOST_NOTED_DEEDS: usize = 200_000;

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub steps: u64,
    pub depth: usize,
    pub output_bytes: usize,
    /// Whether a run that is stopped goes on for a while, to see whether it would ever end.
    pub seeks_round: bool,
}
