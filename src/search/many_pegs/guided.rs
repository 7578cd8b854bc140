//! The shortest way between two positions, by depth-first search under a rising bound (Korf's IDA*).
//!
//! A branch is cut as soon as the moves that each disk still needs exceed what is left, or when a position of the
//! same kind has already failed with as many moves left.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::orbit::{HUB, MOST_DISKS, MOST_LABELS, Orbits, Places};
use crate::puzzle::{Move, Peg, Rules};
use crate::search::SearchError;
use crate::search::budget::{Budget, table_bytes};
use crate::search::places::ones;

/// Weighing a move takes about as long as so many cells of a flood.
const MOVE_WORK: u64 = 5;

/// One shortest solution. There always is one, as a disk can get from any peg to any other.
pub(in crate::search) fn shortest_path(
    rules: &Rules,
    start: &[Peg],
    goal: &[Peg],
    budget: &Budget,
) -> Result<Vec<Move>, SearchError> {
    let orbits = Orbits::new(rules, goal, start)?;
    let start = orbits.labelled(start);
    let mut search = Prober::within(orbits, goal);
    let mut bound = search.estimate(&start, u16::MAX);
    loop {
        budget.prove(bound.into());
        if search.reaches_goal(start, bound, budget)? {
            break;
        }
        bound += 1;
    }
    let peg = |label: u8| search.orbits.pegs[usize::from(label)];
    let moves = search.trail.iter().rev().tuple_windows().flat_map(|(before, after)| {
        let moved = (1..).zip(before.iter().zip(after)).find(|(_, (from, to))| from != to);
        moved.map(|(disk, (&from, &to))| Move::new(disk, peg(from), peg(to)))
    });
    Ok(moves.collect())
}

/// The search for one goal, with all that it has learnt.
pub(in crate::search) struct Prober {
    orbits: Orbits,
    goal: Places,
    /// By kind of position.
    tried: FxHashMap<Places, Tried>,
    /// The way that was found, from the goal backwards.
    trail: Vec<Places>,
}

#[derive(Default)]
struct Tried {
    /// The most with which it was tried.
    moves: u16,
    /// Whether they reached the goal. They are then its distance, since fewer were tried first.
    has_reached: bool,
}

impl Prober {
    pub(in crate::search) fn new(rules: &Rules, goal: &[Peg]) -> Result<Self, SearchError> {
        Ok(Self::within(Orbits::new(rules, goal, &[])?, goal))
    }

    fn within(orbits: Orbits, goal: &[Peg]) -> Self {
        Self { goal: orbits.labelled(goal), orbits, tried: FxHashMap::default(), trail: Vec::new() }
    }

    /// The distance from a start, which is known to lie in `possible` or at its end. After an error it is spoilt.
    pub(in crate::search) fn distance(
        &mut self,
        start: &[Peg],
        possible: Range<u64>,
        budget: &Budget,
    ) -> Result<u64, SearchError> {
        let start = self.orbits.kind_of(start);
        self.trail.clear();
        for bound in possible.start.max(self.estimate(&start, u16::MAX).into())..possible.end {
            budget.prove(bound);
            if self.reaches_goal(start, bound as u16, budget)? {
                return Ok(bound);
            }
        }
        let tried = Tried { moves: possible.end as u16, has_reached: true };
        self.tried.insert(self.orbits.canonical(start), tried);
        Ok(possible.end)
    }

    fn reaches_goal(&mut self, places: Places, moves: u16, budget: &Budget) -> Result<bool, SearchError> {
        let mut is_found = places == self.goal;
        if !is_found {
            let kind = self.orbits.canonical(places);
            let tried = self.tried.entry(kind).or_default();
            if tried.has_reached || tried.moves >= moves {
                return Ok(tried.has_reached && tried.moves <= moves);
            }
            tried.moves = moves;
            budget.hold(table_bytes::<(Places, Tried)>(self.tried.len()))?;
            let mut weighed = 0;
            let successors = self.orbits.successors(places).inspect(|_| weighed += 1);
            let estimated = successors.map(|after| (self.estimate(&after, moves), after));
            let hopeful = estimated.filter(|&(estimate, _)| estimate < moves).sorted_by_key(|&(estimate, _)| estimate);
            budget.spend(weighed * MOVE_WORK);
            for (_, after) in hopeful {
                is_found = is_found || self.reaches_goal(after, moves - 1, budget)?;
            }
            if is_found {
                self.tried.insert(kind, Tried { moves, has_reached: true });
            }
        }
        self.trail.extend(is_found.then_some(places));
        Ok(is_found)
    }

    /// A number of moves that cannot be beaten: the sum of what each disk needs.
    ///
    /// A misplaced disk makes one trip. It makes two if a larger one has the same trip to make, since it must leave
    /// before that one and arrive after it. So does a disk in place, if a larger one must come to its peg or go.
    /// Once the number is `enough`, no more is looked for.
    fn estimate(&self, places: &Places, enough: u16) -> u16 {
        // Sets of the larger disks that must move, by the peg that they leave and the peg that they reach.
        let (mut leaving, mut arriving) = ([0u32; MOST_LABELS], [0u32; MOST_LABELS]);
        // For each disk that may get by with one trip, the larger disks that must then move after it and before it.
        let (mut later, mut earlier, mut direct) = ([0u32; MOST_DISKS], [0u32; MOST_DISKS], 0u32);
        let (mut trips, mut hub_ends) = (0, 0);
        for disk in (0..self.orbits.disks).rev() {
            let (from, to) = (usize::from(places[disk]), usize::from(self.goal[disk]));
            if from == to && leaving[from] | arriving[from] == 0 {
                continue;
            }
            if from == to || leaving[from] & arriving[to] != 0 {
                trips += 2;
            } else {
                trips += 1;
                direct |= 1 << disk;
                (later[disk], earlier[disk]) = (leaving[from] | arriving[from], leaving[to] | arriving[to]);
            }
            hub_ends += u16::from(places[disk] == HUB) + u16::from(self.goal[disk] == HUB);
            leaving[from] |= 1 << disk;
            arriving[to] |= 1 << disk;
        }
        // In a star a trip takes two moves, less one for each end at the hub; and a pause there breaks a circle.
        match self.orbits.has_hub {
            true => 2 * trips - hub_ends,
            false if trips >= enough => trips,
            false => trips + disjoint_cycles(later, earlier, direct),
        }
    }
}

/// How many sets of disks, no two sharing one, wait for each other in a circle. One of each must make a second trip.
fn disjoint_cycles(mut later: [u32; MOST_DISKS], earlier: [u32; MOST_DISKS], mut disks: u32) -> u16 {
    let members = |set: u32| ones(set.into()).map(|disk| disk as usize);
    for disk in members(disks) {
        members(earlier[disk] & disks).for_each(|before| later[before] |= 1 << disk);
    }
    let mut cycles = 0;
    let (mut path, mut length, mut on_path) = ([0; MOST_DISKS], 0, 0u32);
    while disks != 0 {
        let choices = if length == 0 { disks } else { later[path[length - 1]] & disks };
        if choices & on_path != 0 {
            cycles += 1;
            loop {
                length -= 1;
                let gone = 1 << path[length];
                (disks, on_path) = (disks & !gone, on_path & !gone);
                if choices & gone != 0 {
                    break;
                }
            }
        } else if choices == 0 {
            length -= 1;
            (disks, on_path) = (disks & !(1 << path[length]), on_path & !(1 << path[length]));
        } else {
            path[length] = choices.trailing_zeros() as usize;
            on_path |= 1 << path[length];
            length += 1;
        }
    }
    cycles
}
