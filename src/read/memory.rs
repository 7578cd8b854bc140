//! The lines that a thread has parsed. One that comes again, in the same text or a later one, is only looked up.
//!
//! Moves and boards come again word for word. A line is found only under all that its form depends on, so what was read
//! before never changes what a text means.

use std::cell::RefCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Terms;
use super::scanner::{Parsed, Setting};
use crate::notation::Names;
use crate::puzzle::Sizes;

/// A longer line seldom comes again.
pub(super) const LONGEST_LINE: usize = 128;

/// All is forgotten when the lines have so many bytes. Their forms take up to about sixty times as much.
const MOST_BYTES: usize = 1 << 16;

/// What a line counts for beyond its text.
const BYTES_PER_LINE: usize = 16;

/// Each new text looks through them.
const MOST_PUZZLES: usize = 32;

/// Talk is kept only if it comes again within about so many lines, as that of a model in a loop does. To keep all would
/// cost more time than it saves, since memory that is freed at once is still in the processor's cache.
const GLIMPSES: usize = 32;

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

#[derive(Default)]
struct Memory {
    /// The latest last.
    puzzles: Vec<(Basis, Recall)>,
    /// By the hash of what they are found under.
    lines: FxHashMap<u64, Entry>,
    bytes: usize,
    /// The hashes of some lines of talk that came once.
    glimpsed: [u64; GLIMPSES],
}

/// All of the terms that parsing a line may ask for. The start, the goal and the rules are not among them.
struct Basis {
    disks: u64,
    pegs: usize,
    sizes: Option<Sizes>,
    names: Names,
}

struct Entry {
    key: (Recall, Setting),
    text: Box<str>,
    parsed: Parsed,
}

/// The way to those lines that were parsed for puzzles with the same disks and pegs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Recall(u64);

impl Recall {
    pub(super) fn new(Terms { puzzle, names, .. }: Terms) -> Self {
        let (disks, pegs, sizes) = (puzzle.disks(), puzzle.pegs(), puzzle.sizes());
        MEMORY.with_borrow_mut(|Memory { puzzles, .. }| {
            let is_same = |basis: &Basis| {
                (basis.disks, basis.pegs) == (disks, pegs) && basis.sizes.as_ref() == sizes && basis.names == *names
            };
            if let Some(&(_, known)) = puzzles.iter().rfind(|(basis, _)| is_same(basis)) {
                return known;
            }
            let new = Self(puzzles.last().map_or(0, |(_, last)| last.0 + 1));
            if puzzles.len() == MOST_PUZZLES {
                puzzles.remove(0);
            }
            puzzles.push((Basis { disks, pegs, sizes: sizes.cloned(), names: names.clone() }, new));
            new
        })
    }

    pub(super) fn find(self, text: &str, setting: Setting) -> Option<Parsed> {
        let key = (self, setting);
        MEMORY.with_borrow(|memory| {
            let entry = memory.lines.get(&FxBuildHasher.hash_one((key, text)))?;
            (entry.key == key && *entry.text == *text).then(|| entry.parsed.clone())
        })
    }

    pub(super) fn keep(self, text: &str, setting: Setting, parsed: &Parsed) {
        let key = (self, setting);
        let hash = FxBuildHasher.hash_one((key, text));
        MEMORY.with_borrow_mut(|memory| {
            if parsed.is_talk() && std::mem::replace(&mut memory.glimpsed[hash as usize % GLIMPSES], hash) != hash {
                return;
            }
            if memory.bytes > MOST_BYTES {
                memory.lines.clear();
                memory.bytes = 0;
            }
            memory.bytes += text.len() + BYTES_PER_LINE;
            let entry = Entry { key, text: text.into(), parsed: parsed.clone() };
            memory.lines.insert(hash, entry);
        });
    }
}
