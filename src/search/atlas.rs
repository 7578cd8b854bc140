//! What is known of the ways to recent goals, for callers with many small questions.
//!
//! A question is first answered by a search, whose whole path is kept. Only a goal that keeps being asked about gets a
//! [`Table`], which costs as much as many searches and then answers everything.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::budget::Resources;
use super::table::Table;
use super::{SearchError, many_pegs};
use crate::puzzle::{Goal, Move, Position, Puzzle, Rules};

/// About what a table costs, in searches. Waiting so long wastes at most as much as the table would have.
const SEARCHES_PER_TABLE: u32 = 12;

/// A table this small is built faster than one path is found.
const SMALL_TABLE_BYTES: u64 = 256 << 10;

/// With more pegs each position has so many moves, and paths are so short, that searching anew is faster.
const MOST_TABLE_PEGS: usize = 16;

/// The tables kept at one time hold at most this much, and at most half the memory budget, beyond the newest.
const MOST_KEPT_BYTES: u64 = 1 << 29;

/// More goals would be remembered for longer, but each question looks through them all.
const MOST_GOALS: usize = 128;

/// The positions remembered for one goal. A longer path is kept only as far as this.
const MOST_WAYS: usize = 4096;

/// How far the goal is from a position, and a move that leads closer unless it is there.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    pub(crate) moves: u32,
    pub(crate) next: Option<Move>,
}

#[derive(Default)]
pub(crate) struct Atlas {
    /// Newest first.
    charts: Mutex<VecDeque<Arc<Chart>>>,
    /// Held while a table is built, so that only one at a time takes memory.
    workshop: Mutex<()>,
}

/// What is known for one goal.
struct Chart {
    rules: Rules,
    goal: Goal,
    disks: u64,
    /// `None` where the goal is out of reach.
    ways: Mutex<FxHashMap<Position, Option<Way>>>,
    searches: AtomicU32,
    /// Set to `None` if the table does not fit the budget.
    table: OnceLock<Option<Table>>,
}

impl Atlas {
    /// The way from a position of a puzzle that is small enough for a table; `None` if there is none.
    /// `search` finds a shortest path, and is called only if nothing known helps.
    pub(crate) fn way<E: From<SearchError>>(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        using: &Resources,
        search: impl FnOnce() -> Result<Option<Vec<Move>>, E>,
    ) -> Result<Option<Way>, E> {
        if puzzle.is_goal(position) {
            return Ok(Some(Way { moves: 0, next: None }));
        }
        let chart = self.chart(puzzle);
        if let Some(&way) = lock(&chart.ways).get(position) {
            return Ok(way);
        }
        if let Some(table) = self.table(&chart, puzzle, using)? {
            let places = position.places();
            return Ok(table.distance(places).map(|moves| Way { moves, next: table.best_move(places) }));
        }
        chart.searches.fetch_add(1, Relaxed);
        Ok(chart.remember(position, search()?))
    }

    fn chart(&self, puzzle: &Puzzle) -> Arc<Chart> {
        let mut charts = lock(&self.charts);
        let is_known = |chart: &Arc<Chart>| {
            chart.disks == puzzle.disks() && chart.goal == *puzzle.goal() && chart.rules == *puzzle.rules()
        };
        let known = charts.iter().position(is_known).and_then(|index| charts.remove(index));
        let chart = known.unwrap_or_else(|| Arc::new(Chart::new(puzzle)));
        charts.truncate(MOST_GOALS - 1);
        charts.push_front(chart.clone());
        chart
    }

    /// The chart's table, if it has one or has now earned one.
    fn table<'a>(
        &self,
        chart: &'a Chart,
        puzzle: &Puzzle,
        using: &Resources,
    ) -> Result<Option<&'a Table>, SearchError> {
        if chart.table.get().is_none() && chart.earns_table() {
            let _workshop = lock(&self.workshop);
            if chart.table.get().is_none() {
                self.make_room(using);
                let table = match Table::new(puzzle, using) {
                    Err(cancelled @ SearchError::Cancelled { .. }) => return Err(cancelled),
                    table => table.ok(),
                };
                chart.table.get_or_init(|| table);
            }
        }
        Ok(chart.table.get().and_then(Option::as_ref))
    }

    /// Forgets the oldest tables.
    fn make_room(&self, using: &Resources) {
        let mut kept = 0;
        lock(&self.charts).retain(|chart| {
            let has_table = matches!(chart.table.get(), Some(Some(_)));
            kept += if has_table { chart.table_bytes() } else { 0 };
            !has_table || kept <= MOST_KEPT_BYTES.min(using.memory / 2)
        });
    }
}

impl Chart {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            rules: puzzle.rules().clone(),
            goal: puzzle.goal().clone(),
            disks: puzzle.disks(),
            ways: Mutex::default(),
            searches: AtomicU32::new(0),
            table: OnceLock::new(),
        }
    }

    fn table_bytes(&self) -> u64 {
        (self.rules.pegs() as u64).pow(self.disks as u32) * size_of::<u32>() as u64
    }

    fn earns_table(&self) -> bool {
        let pays = self.table_bytes() <= SMALL_TABLE_BYTES || self.searches.load(Relaxed) >= SEARCHES_PER_TABLE;
        pays && self.rules.pegs() <= MOST_TABLE_PEGS && !many_pegs::suit_path(&self.rules, self.disks as usize)
    }

    /// Keeps every position of a path, and returns the way from its start.
    fn remember(&self, start: &Position, path: Option<Vec<Move>>) -> Option<Way> {
        let mut ways = lock(&self.ways);
        if ways.len() >= MOST_WAYS {
            ways.clear();
        }
        let Some(path) = path else {
            ways.insert(start.clone(), None);
            return None;
        };
        let way_after = |made: usize| Way { moves: (path.len() - made) as u32, next: path.get(made).copied() };
        let mut position = start.clone();
        for (made, &next) in path.iter().enumerate().take(MOST_WAYS / 2) {
            ways.insert(position.clone(), Some(way_after(made)));
            position.apply(next);
        }
        Some(way_after(0))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
