//! The distance of every position from a goal, kept for callers with many small questions.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::budget::{Budget, Resources};
use super::flood::Flood;
use super::space::{Space, encode, ones, successors};
use super::{SearchError, many_pegs, symmetry};
use crate::{Move, Peg, Position, Puzzle, Rules};

const MOST_POSITIONS: u64 = 1 << 24;

/// With more pegs each position has so many moves, and paths are so short, that searching anew is faster.
const MOST_PEGS: usize = 16;

/// The tables kept at one time hold at most this much, and at most half the memory budget, beyond the newest.
const MOST_KEPT_BYTES: u64 = 1 << 29;

const UNREACHABLE: u32 = u32::MAX;

/// Whether there are so few positions that any distance among them is cheap to find.
pub(crate) fn fits_table(pegs: usize, disks: u64) -> bool {
    u32::try_from(disks).ok().and_then(|disks| (pegs as u64).checked_pow(disks)).is_some_and(|n| n <= MOST_POSITIONS)
}

pub(crate) struct Table {
    rules: Rules,
    goals: Vec<Position>,
    distances: Vec<u32>,
}

impl Table {
    fn new(rules: &Rules, goals: Vec<Position>, using: &Resources) -> Result<Self, SearchError> {
        let budget = Budget::new(using);
        let disks = goals[0].disks();
        let positions = rules.pegs().pow(disks);
        budget.resize(0, positions * size_of::<u32>())?;
        let mut distances = vec![UNREACHABLE; positions];
        let space = Space::new(&rules.reversed(), disks as usize, symmetry::none(rules))?;
        let mut flood = Flood::new(&space, &budget, &goals.iter().map(Position::places).collect::<Vec<_>>())?;
        while flood.positions > 0 {
            for (key, cells) in flood.frontier() {
                for cell in cells {
                    let first = (key as usize * space.words + cell.word as usize) * space.width;
                    ones(cell.bits).for_each(|bit| distances[first + bit as usize] = flood.depth as u32);
                }
            }
            flood.advance()?;
        }
        Ok(Self { rules: rules.clone(), goals, distances })
    }

    pub(crate) fn distance(&self, places: &[Peg]) -> Option<u32> {
        let number = encode(places.iter().copied(), self.rules.pegs());
        Some(self.distances[number as usize]).filter(|&distance| distance != UNREACHABLE)
    }

    /// A move that leads closer to the goal, if there is one.
    pub(crate) fn best_move(&self, places: &[Peg]) -> Option<Move> {
        let closer = self.distance(places)?.checked_sub(1)?;
        let (from, to, _) =
            successors(&self.rules, places).find(|(_, _, after)| self.distance(after) == Some(closer))?;
        Some(Move::new(places.iter().position(|&peg| peg == from)? as u32 + 1, from, to))
    }
}

/// The tables used most recently, newest first.
#[derive(Default)]
pub(crate) struct Tables(Mutex<VecDeque<Arc<Table>>>);

impl Tables {
    /// Whether a table is the best way to answer many questions about this puzzle.
    pub(crate) fn suit(puzzle: &Puzzle) -> bool {
        (4..=MOST_PEGS).contains(&puzzle.pegs())
            && fits_table(puzzle.pegs(), puzzle.disks())
            && !many_pegs::suit_path(puzzle.rules(), puzzle.disks() as usize)
    }

    pub(crate) fn get(
        &self,
        rules: &Rules,
        goals: Vec<Position>,
        using: &Resources,
    ) -> Result<Arc<Table>, SearchError> {
        // The lock is held while a table is built, so that threads with the same goal build it once.
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.iter().position(|table| table.rules == *rules && table.goals == goals);
        let table = match known.and_then(|index| kept.remove(index)) {
            Some(table) => table,
            None => {
                let mut bytes = 0;
                kept.retain(|table| {
                    // Tiny tables count as larger, to keep the list short.
                    bytes += size_of_val(&*table.distances).max(1 << 20) as u64;
                    bytes <= MOST_KEPT_BYTES.min(using.memory / 2)
                });
                Arc::new(Table::new(rules, goals, using)?)
            }
        };
        kept.push_front(table.clone());
        Ok(table)
    }
}
