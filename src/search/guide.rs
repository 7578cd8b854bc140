//! What a flood may know about where it is going.

use super::keys::Key;
use super::space::TILE_WORDS;

/// Tells a flood which tiles to hurry through and which positions to leave out. Mirror images must be treated alike.
pub(super) trait Guide: Sync {
    /// By how many layers the flood lags in a tile. One move may change that by one at most.
    fn lag(&self, _key: Key) -> i64 {
        0
    }

    /// For each word of a tile, the positions worth visiting at a depth; `None` if there are none. A position that is
    /// left out at one depth must stay out at greater ones, and so must its neighbours.
    fn worthwhile(&self, _key: Key, _depth: u64) -> Option<&[u64]> {
        Some(&[u64::MAX; TILE_WORDS])
    }
}

/// The guide of a plain breadth-first search.
pub(super) struct Blind;

impl Guide for Blind {}
