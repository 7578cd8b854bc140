//! The puzzles that rows have stated. A data set states the same few again and again.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::words::Refusal;
use crate::words::named_puzzle::NamedPuzzle;

/// These keep the memory under a megabyte or so. A larger puzzle takes longer to grade than to read.
const MOST_PUZZLES: usize = 512;
const MOST_PEGS: usize = 9;
const LONGEST_STATEMENT: usize = 256;

#[derive(Default)]
pub struct PuzzleCache(Mutex<FxHashMap<String, Arc<NamedPuzzle>>>);

impl PuzzleCache {
    /// What `read` gives, or gave for the same statement.
    pub(super) fn recall(
        &self,
        statement: &str,
        read: impl FnOnce() -> Result<NamedPuzzle, Refusal>,
    ) -> Result<Arc<NamedPuzzle>, Refusal> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(named) = known().get(statement) {
            return Ok(Arc::clone(named));
        }
        let (named, mut known) = (Arc::new(read()?), known());
        if known.len() < MOST_PUZZLES && statement.len() <= LONGEST_STATEMENT && named.puzzle.pegs() <= MOST_PEGS {
            known.insert(statement.into(), Arc::clone(&named));
        }
        Ok(named)
    }
}
