//! The starts at an exact distance from a goal on three classic pegs, constructed without a search.
//!
//! The distance to a tower is a binary number with a bit for each disk. So the positions at a given distance from it
//! are read off that number, with a choice of two pegs at each 1. Any other goal is reached through a tower: the one on
//! which the smaller disks wait when the largest misplaced disk first moves.

use crate::puzzle::Peg;
use crate::solution::third;

/// Numbered slots, in which each start at the distance stands exactly once. Some slots are blank.
pub(super) struct Construction {
    families: Vec<Family>,
}

/// The starts that agree in their largest misplaced disk, its peg and its route.
struct Family {
    /// That disk's index, which is the number of smaller disks.
    smaller: usize,
    peg: Peg,
    /// The first tower that the smaller disks form, and how far it is.
    tower: Peg,
    to_tower: u64,
    /// The first tower on the other route, and how far it must at least be for that route not to be the better.
    rival: Peg,
    least_to_rival: u64,
}

impl Construction {
    pub(super) fn towards(goal: &[Peg], distance: u64) -> Self {
        let mut families = Vec::new();
        // From a tower of the smaller disks, on each peg, to where they lie in the goal.
        let mut from_tower = [0u64; 3];
        for (smaller, &home) in goal.iter().enumerate() {
            // The disk's own move, and one journey of a tower of the smaller ones.
            let round = weight(smaller);
            let mut from_taller = from_tower;
            for peg in Peg::all(3).filter(|&peg| peg != home) {
                let spare = third(peg, home);
                let after_direct = from_tower[spare.index()].saturating_add(1);
                let after_detour = from_tower[peg.index()].saturating_add(1).saturating_add(round);
                // Where the routes are equally long, the start counts as direct.
                let routes = [
                    (spare, after_direct, home, distance.saturating_sub(after_detour)),
                    (home, after_detour, spare, (distance + 1).saturating_sub(after_direct)),
                ];
                for (tower, after, rival, least_to_rival) in routes {
                    if let Some(to_tower) = distance.checked_sub(after).filter(|&moves| moves < round) {
                        families.push(Family { smaller, peg, tower, to_tower, rival, least_to_rival });
                    }
                }
                from_taller[peg.index()] = from_tower[spare.index()].saturating_add(round);
            }
            from_tower = from_taller;
        }
        Self { families }
    }

    /// The starts that have this tower as their nearest, which is the one under their largest disk.
    pub(super) fn gathering(disks: usize, peg: Peg, distance: u64) -> Self {
        let family = Family { smaller: disks - 1, peg, tower: peg, to_tower: distance, rival: peg, least_to_rival: 0 };
        Self { families: Vec::from_iter((distance < weight(disks - 1)).then_some(family)) }
    }

    pub(super) fn slots(&self) -> u64 {
        self.families.iter().map(Family::slots).sum()
    }

    pub(super) fn start(&self, goal: &[Peg], mut slot: u64) -> Option<Vec<Peg>> {
        for family in &self.families {
            match slot.checked_sub(family.slots()) {
                Some(later) => slot = later,
                None => return family.start(goal, slot),
            }
        }
        None
    }
}

impl Family {
    fn slots(&self) -> u64 {
        1 << self.to_tower.count_ones()
    }

    fn start(&self, goal: &[Peg], mut choices: u64) -> Option<Vec<Peg>> {
        let mut start = goal.to_vec();
        start[self.smaller] = self.peg;
        let mut target = self.tower;
        for (disk, place) in start[..self.smaller].iter_mut().enumerate().rev() {
            *place = target;
            if disk < u64::BITS as usize && self.to_tower >> disk & 1 == 1 {
                *place = Peg::new((target.index() + 1 + (choices & 1) as usize) % 3);
                (target, choices) = (third(*place, target), choices >> 1);
            }
        }
        (distance_to_tower(&start[..self.smaller], self.rival) >= self.least_to_rival).then_some(start)
    }
}

fn distance_to_tower(places: &[Peg], mut target: Peg) -> u64 {
    let mut moves = 0u64;
    for (disk, &place) in places.iter().enumerate().rev() {
        if place != target {
            (moves, target) = (moves.saturating_add(weight(disk)), third(place, target));
        }
    }
    moves
}

/// Two to the power of a disk's index, or the most that fits.
fn weight(disk: usize) -> u64 {
    if disk < u64::BITS as usize { 1 << disk } else { u64::MAX }
}
