//! The shortest way between two positions, by depth-first search under a rising bound (Korf's IDA*).
//!
//! A branch is cut as soon as the moves that each disk still needs exceed what is left, or when a position of the
//! same kind has already failed with as many moves left.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::orbit::{HUB, MOST_DISKS, MOST_LABELS, Orbits, Places};
use crate::search::SearchError;
use crate::search::budget::{Budget, table_bytes};
use crate::search::places::ones;
use crate::{Move, Peg, Rules};

/// One shortest solution. There always is one, as a disk can get from any peg to any other.
pub(in crate::search) fn shortest_path(
    rules: &Rules,
    start: &[Peg],
    goal: &[Peg],
    budget: &Budget,
) -> Result<Vec<Move>, SearchError> {
    let orbits = Orbits::new(rules, goal, start)?;
    let (start, goal) = (orbits.labelled(start), orbits.labelled(goal));
    let mut search = Search { orbits, goal, budget, tried: FxHashMap::default(), trail: Vec::new() };
    let mut bound = search.estimate(&start);
    loop {
        budget.prove(bound.into());
        if search.reaches_goal(start, bound)? {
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

struct Search<'a> {
    orbits: Orbits,
    goal: Places,
    budget: &'a Budget<'a>,
    /// For each kind of position, the most moves with which it was tried.
    tried: FxHashMap<Places, u16>,
    /// The way that was found, from the goal backwards.
    trail: Vec<Places>,
}

impl Search<'_> {
    fn reaches_goal(&mut self, places: Places, moves: u16) -> Result<bool, SearchError> {
        let mut is_found = places == self.goal;
        if !is_found {
            let most = self.tried.entry(self.orbits.canonical(places)).or_default();
            if *most >= moves {
                return Ok(false);
            }
            *most = moves;
            self.budget.hold(table_bytes::<(Places, u16)>(self.tried.len()))?;
            let estimated = self.orbits.successors(places).map(|after| (self.estimate(&after), after));
            for (_, after) in
                estimated.filter(|&(estimate, _)| estimate < moves).sorted_by_key(|&(estimate, _)| estimate)
            {
                is_found = is_found || self.reaches_goal(after, moves - 1)?;
            }
        }
        self.trail.extend(is_found.then_some(places));
        Ok(is_found)
    }

    /// A number of moves that cannot be beaten: the sum of what each disk needs.
    ///
    /// A misplaced disk makes one trip. It makes two if a larger one has the same trip to make, since it must leave
    /// before that one and arrive after it. So does a disk in place, if a larger one must come to its peg or go.
    fn estimate(&self, places: &Places) -> u16 {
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
        if self.orbits.has_hub { 2 * trips - hub_ends } else { trips + disjoint_cycles(later, earlier, direct) }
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
