//! What a search may use, and how it reports and stops.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use dashu_int::UBig;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::count::Count;

/// Why a search gave no answer. It never gives a longer solution instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum SearchError {
    #[error("the search needs about {needed} bytes, and the budget is {budget}")]
    TooLarge { needed: Count, budget: u64 },
    #[error("a search on this many pegs takes at most {most} disks")]
    TooManyDisks { most: u32 },
    #[error("the search outgrew its budget of {budget} bytes; the distance is at least {at_least}")]
    OutOfMemory { budget: u64, at_least: u64 },
    #[error("the search was cancelled; the distance is at least {at_least}")]
    Cancelled { at_least: u64 },
    #[error("search does not take costs")]
    Costs,
}

impl SearchError {
    /// The same, with another bound if it has one.
    pub(super) fn proving(self, at_least: u64) -> Self {
        match self {
            Self::OutOfMemory { budget, .. } => Self::OutOfMemory { budget, at_least },
            Self::Cancelled { .. } => Self::Cancelled { at_least },
            other => other,
        }
    }
}

/// What a running search tells its observer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// One more layer is done.
    #[non_exhaustive]
    Searching {
        /// The distance that is proved so far.
        depth: u64,
        /// The bytes in use.
        memory: u64,
    },
    /// The search has ended, with an answer or without.
    Finished,
}

pub(crate) struct Resources {
    pub(crate) memory: u64,
    /// Zero means one for each core.
    pub(crate) threads: usize,
    pub(crate) cancel: Arc<AtomicBool>,
    pub(crate) observer: Box<dyn Fn(Progress) + Send + Sync>,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Default for Resources {
    fn default() -> Self {
        Self { memory: 1 << 30, threads: 0, cancel: Arc::default(), observer: Box::new(|_| ()), pool: OnceLock::new() }
    }
}

/// The account of one search.
pub(super) struct Budget<'a> {
    resources: &'a Resources,
    used: AtomicU64,
    most_used: AtomicU64,
    /// The lower bound that an early stop reports.
    proved: AtomicU64,
    /// The observer is told of no greater bound, since another goal may be so near.
    most_shown: AtomicU64,
    /// Proving more than this ends the search, as being cancelled does.
    most_wanted: AtomicU64,
    /// In cells of a flood.
    work: AtomicU64,
    most_work: u64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(resources: &'a Resources) -> Self {
        let (used, most_used, proved, work) = Default::default();
        Self {
            resources,
            used,
            most_used,
            proved,
            most_shown: u64::MAX.into(),
            most_wanted: u64::MAX.into(),
            work,
            most_work: u64::MAX,
        }
    }

    /// Makes more work than this end the search, as being cancelled does.
    pub(super) fn with_most_work(mut self, most_work: u64) -> Self {
        self.most_work = most_work;
        self
    }

    /// Turns to another search, for which so much is already proved.
    pub(super) fn begin_anew(&self, proved: u64, most_shown: u64, most_wanted: u64) {
        self.used.store(0, Relaxed);
        self.proved.store(proved, Relaxed);
        self.most_shown.store(most_shown, Relaxed);
        self.most_wanted.store(most_wanted, Relaxed);
    }

    pub(super) fn proved(&self) -> u64 {
        self.proved.load(Relaxed)
    }

    pub(super) fn spend(&self, work: u64) {
        self.work.fetch_add(work, Relaxed);
    }

    pub(super) fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Refuses at once a search that would hold `pegs^exponent` positions, at a bit each, beyond the budget.
    pub(super) fn foresee(&self, pegs: usize, exponent: usize, symmetries: usize) -> Result<(), SearchError> {
        self.admit(UBig::from(pegs).pow(exponent) / (8 * symmetries))
    }

    /// Refuses at once a search that needs more bytes than the budget.
    pub(super) fn admit(&self, needed: UBig) -> Result<(), SearchError> {
        let budget = self.resources.memory;
        if needed > budget.into() { Err(SearchError::TooLarge { needed: Count(needed), budget }) } else { Ok(()) }
    }

    /// Books that something has gone from one size to another.
    pub(super) fn resize(&self, old: usize, new: usize) -> Result<(), SearchError> {
        let change = (new as u64).wrapping_sub(old as u64);
        let used = self.used.fetch_add(change, Relaxed).wrapping_add(change);
        self.most_used.fetch_max(used, Relaxed);
        self.heed_cancel()?;
        let budget = self.resources.memory;
        if used > budget { Err(SearchError::OutOfMemory { budget, at_least: self.proved() }) } else { Ok(()) }
    }

    /// Fails if the search is no longer wanted.
    pub(super) fn heed_cancel(&self) -> Result<(), SearchError> {
        let at_least = self.proved();
        let is_unwanted = self.work() > self.most_work || at_least > self.most_wanted.load(Relaxed);
        if is_unwanted || self.resources.cancel.load(Relaxed) {
            Err(SearchError::Cancelled { at_least })
        } else {
            Ok(())
        }
    }

    /// Books that this is now all that is held. What was proved stays proved.
    pub(super) fn hold(&self, bytes: usize) -> Result<(), SearchError> {
        self.used.store(0, Relaxed);
        self.resize(0, bytes)
    }

    pub(super) fn held(&self) -> usize {
        self.used.load(Relaxed) as usize
    }

    /// What was held once and is no longer. The heaps of the workers keep it, so only another flood can use it.
    pub(super) fn left_behind(&self) -> usize {
        (self.most_used.load(Relaxed) as usize).saturating_sub(self.held())
    }

    /// The most that may be held.
    pub(super) fn limit(&self) -> u64 {
        self.resources.memory
    }

    pub(super) fn prove(&self, at_least: u64) {
        self.report(self.proved.fetch_max(at_least, Relaxed).max(at_least));
    }

    pub(super) fn report(&self, depth: u64) {
        let depth = depth.min(self.most_shown.load(Relaxed));
        (self.resources.observer)(Progress::Searching { depth, memory: self.used.load(Relaxed) });
    }

    /// The worker threads; `None` if one is asked for, or the system gives no more.
    pub(super) fn pool(&self) -> Option<&ThreadPool> {
        let Resources { threads, pool, .. } = self.resources;
        // A caller that is itself a worker may hold a lock, and would take up other jobs while it waits here.
        if *threads == 1 || rayon::current_thread_index().is_some() {
            return None;
        }
        pool.get_or_init(|| ThreadPoolBuilder::new().num_threads(*threads).build().ok()).as_ref()
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        (self.resources.observer)(Progress::Finished);
    }
}

/// The most that a hash table of so many entries takes: while it doubles, the old one and the new are both held.
pub(super) fn table_bytes<Entry>(entries: usize) -> usize {
    entries * (size_of::<Entry>() + 1) * 7 / 2
}
