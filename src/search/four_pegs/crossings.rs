//! The distances among the gates' positions of the smallest disks, which are the same in every tile.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::gates::{Gates, MOST_GATES, PEGS};
use crate::puzzle::Peg;
use crate::search::SearchError;
use crate::search::budget::Budget;

/// A distance within a tile. Every processor takes the minimums of eight such at once.
pub(super) type Moves = i16;

pub(super) const UNREACHED: Moves = Moves::MAX;

/// A position of a gate, and the distance at which it is entered.
pub(super) type Arrival = (Moves, u16);

/// A table with a longer crossing does not grow. One more disk makes that at most four times as long, and a sweep adds
/// up a few of those.
const LONGEST_TO_GROW: Moves = Moves::MAX / 16;

/// A table of fewer distances is grown by one thread: waking others would take longer.
const SHARED_TABLE: usize = 1 << 16;

const ROWS_PER_REPORT: usize = 256;

/// A row has a distance for each position of each gate, gate after gate.
pub(super) struct Crossings {
    pub(super) gates: Gates,
    pub(super) disks: usize,
    /// One from each position of a row.
    rows: Vec<Moves>,
    /// The row from the position in which the search begins.
    pub(super) from_source: Vec<Moves>,
    pub(super) longest: Moves,
}

impl Crossings {
    pub(super) fn of_no_disks(gates: Gates) -> Self {
        let count = gates.count();
        Self { gates, disks: 0, rows: vec![0; count * count], from_source: vec![0; count], longest: 0 }
    }

    pub(super) fn row_length(&self) -> usize {
        self.gates.count() << self.disks
    }

    /// One gate's part of a row.
    pub(super) fn at_gate<'r>(&self, row: &'r [Moves], gate: usize) -> &'r [Moves] {
        &row[gate << self.disks..][..1 << self.disks]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.rows[..])
    }

    pub(super) fn grown_bytes(&self) -> usize {
        4 * self.bytes()
    }

    pub(super) fn can_grow(&self) -> bool {
        self.longest <= LONGEST_TO_GROW
    }

    /// Lowers a tile's distances by all that follows from some arrivals at one of its gates. Returns for each gate the
    /// least of its new distances.
    pub(super) fn spread(&self, gate: usize, arrivals: &mut [Arrival], tile: &mut [Moves]) -> [Moves; MOST_GATES] {
        let (mut bettered, positions) = ([UNREACHED; MOST_GATES], 1 << self.disks);
        // Most arrivals are no sooner than the way there from an earlier one, and then add nothing to it.
        arrivals.sort_unstable_by_key(|&(moves, _)| moves);
        for &mut (moves, position) in arrivals {
            let place = gate * positions + usize::from(position);
            if moves < tile[place] {
                let gates = tile.chunks_exact_mut(positions).zip(self.row(place).chunks_exact(positions));
                for ((known, onward), bettered) in gates.zip(&mut bettered) {
                    *bettered = lower(known, moves, onward).min(*bettered);
                }
            }
        }
        bettered
    }

    /// Takes in the next disk of the search's source.
    pub(super) fn grow(&mut self, source: &[Peg], budget: &Budget) -> Result<(), SearchError> {
        budget.resize(0, self.grown_bytes())?;
        let (mut rows, mut from_source) = (vec![0; 4 * self.rows.len()], vec![0; 2 * self.row_length()]);
        let fill = |(place, longer): (usize, &mut [Moves])| {
            let (gate, digit, position) =
                (place >> (self.disks + 1), place >> self.disks & 1, place % (1 << self.disks));
            self.lengthen(self.row((gate << self.disks) + position), self.gates.spare_pegs[gate][digit], longer);
            if place.is_multiple_of(ROWS_PER_REPORT) {
                budget.report(budget.proved());
            }
            budget.heed_cancel()
        };
        match (self.rows.len() >= SHARED_TABLE).then(|| budget.pool()).flatten() {
            Some(pool) => pool.install(|| rows.par_chunks_mut(from_source.len()).enumerate().try_for_each(fill))?,
            None => rows.chunks_mut(from_source.len()).enumerate().try_for_each(fill)?,
        }
        self.lengthen(&self.from_source, source[self.disks].index(), &mut from_source);
        budget.resize(self.bytes(), 0)?;
        self.longest = rows.iter().chain(&from_source).copied().max().unwrap_or(0);
        (self.rows, self.from_source, self.disks) = (rows, from_source, self.disks + 1);
        Ok(())
    }

    fn row(&self, place: usize) -> &[Moves] {
        &self.rows[place * self.row_length()..][..self.row_length()]
    }

    /// Writes what a row becomes when one more disk sets out from a peg.
    fn lengthen(&self, row: &[Moves], peg: usize, longer: &mut [Moves]) {
        let mut by_peg: [_; PEGS] = std::array::from_fn(|_| vec![UNREACHED; row.len()]);
        by_peg[peg].copy_from_slice(row);
        let (mut changed, mut arrivals) = (VecDeque::from([peg]), Vec::new());
        while let Some(from) = changed.pop_front() {
            for passage in self.gates.passages.iter().filter(|passage| passage.from == from) {
                let [here, there] = [from, passage.to].map(|peg| self.at_gate(&by_peg[peg], passage.gate));
                let gains = here.iter().zip(there).zip(0..).filter(|((here, there), _)| *here + 1 < **there);
                arrivals.clear();
                arrivals.extend(gains.map(|((here, _), position)| (here + 1, position)));
                self.spread(passage.gate, &mut arrivals, &mut by_peg[passage.to]);
                changed.extend((!arrivals.is_empty()).then_some(passage.to));
            }
        }
        for (index, half) in longer.chunks_exact_mut(1 << self.disks).enumerate() {
            let (gate, digit) = (index / 2, index % 2);
            half.copy_from_slice(self.at_gate(&by_peg[self.gates.spare_pegs[gate][digit]], gate));
        }
    }
}

/// Lowers distances to those by way of a position that is so many moves away. Returns the least of the new ones.
fn lower(known: &mut [Moves], moves: Moves, onward: &[Moves]) -> Moves {
    let mut least = UNREACHED;
    for (known, onward) in known.iter_mut().zip(onward) {
        let new = moves + onward;
        least = least.min(if new < *known { new } else { UNREACHED });
        *known = new.min(*known);
    }
    least
}
