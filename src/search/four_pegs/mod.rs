//! Distances on four pegs under rules, where ways are long and a flood's layers thin.
//!
//! A disk moves only while all smaller ones are on the two other pegs. Those 2^k positions of `k` smaller disks, out
//! of 4^k, are the positions of one of the [`gates`], and no others need a distance.
//! Two searches work from gate to gate:
//! [`recursion`], where the distances repeat so much that a [`diagram`] holds them, and otherwise a [`sweep`] from
//! each of the [`ends`], which takes the smallest disks through a tile by a table of [`crossings`].

mod crossings;
mod diagram;
mod ends;
mod gates;
mod recursion;
mod sweep;

use itertools::iproduct;

use self::gates::PEGS;
use super::SearchError;
use super::budget::Budget;
use super::keys::Key;
use crate::puzzle::{Peg, Rules};

/// Rules that allow more moves than this make ways so short that a flood is as fast.
const MOST_ALLOWED_MOVES: usize = 6;

/// Where fewer disks must move, a flood is as fast.
const FEWEST_MOVING_FOR_RECURSION: usize = 11;
const FEWEST_MOVING_FOR_SWEEPS: usize = 15;

/// The recursion goes through all disks, however near the goal is. So it is used only if at most so many may rest.
const MOST_RESTING_DISKS: usize = 4;

/// So many fit a key, and their distances 64 bits.
const MOST_DISKS: usize = Key::BITS as usize / 2;

/// A sweep in which `n` disks must move holds roughly `4^(n - SPARED)` bits or more at its widest.
const SPARED: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GateSearch {
    Recursion,
    /// In which so many disks must move.
    Sweeps(usize),
}

impl GateSearch {
    /// The search that is faster than a flood, if one is.
    pub(super) fn suiting(rules: &Rules, disks: usize, moving: usize) -> Option<Self> {
        if rules.pegs() != PEGS || disks > MOST_DISKS || moving < FEWEST_MOVING_FOR_RECURSION {
            return None;
        }
        let allowed = iproduct!(0..PEGS, 0..PEGS).filter(|&(from, to)| rules.allows(Peg::new(from), Peg::new(to)));
        if allowed.count() > MOST_ALLOWED_MOVES || !connects_all(rules) {
            None
        } else if disks - moving <= MOST_RESTING_DISKS && recursion::pays(rules) {
            Some(Self::Recursion)
        } else {
            (moving >= FEWEST_MOVING_FOR_SWEEPS).then_some(Self::Sweeps(moving))
        }
    }

    /// Refuses a search that plainly cannot fit.
    pub(super) fn admit(self, budget: &Budget) -> Result<(), SearchError> {
        match self {
            Self::Recursion => Ok(()),
            Self::Sweeps(moving) => budget.foresee(PEGS, moving - SPARED, 1),
        }
    }

    /// The least number of moves from a start to a goal, in which the largest disk is elsewhere.
    pub(super) fn distance(self, rules: &Rules, ends: [&[Peg]; 2], budget: &Budget) -> Result<u64, SearchError> {
        self.admit(budget)?;
        match self {
            Self::Recursion => recursion::distance(rules, ends, budget),
            Self::Sweeps(moving) => ends::distance(rules, ends, ends::tile_disks(moving), budget),
        }
    }
}

/// Whether every peg can be reached from every other. Then so can every position, and no distance is infinite.
fn connects_all(rules: &Rules) -> bool {
    Peg::all(PEGS).all(|peg| !rules.reach(peg).contains(&false))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use itertools::Itertools;

    use super::*;
    use crate::search::places::successors;
    use crate::search::{Resources, path};

    /// By a search that knows nothing of gates or tiles.
    fn plain_distance(rules: &Rules, start: &[Peg], goal: &[Peg]) -> u64 {
        let (mut layer, mut seen, mut moves) = (vec![start.to_vec()], HashSet::from([start.to_vec()]), 0);
        while !seen.contains(goal) {
            let reached = layer.iter().flat_map(|places| successors(rules, places)).map(|(_, _, after)| after);
            (layer, moves) = (reached.filter(|after| seen.insert(after.clone())).collect(), moves + 1);
        }
        moves
    }

    /// Rules that connect all pegs, and two ends. Many of those are each other's mirror images.
    fn any_puzzle(disks: usize, random: &mut fastrand::Rng) -> (Rules, [Vec<Peg>; 2]) {
        loop {
            let mut new = Peg::all(PEGS).collect_vec();
            random.shuffle(&mut new);
            let (is_mirrored, one_in) = (random.bool(), random.usize(2..=5));
            let pairs = iproduct!(0..PEGS, 0..PEGS).filter(|(from, to)| from != to && random.usize(..one_in) == 0);
            let mut moves = pairs.map(|(from, to)| (Peg::new(from), Peg::new(to))).collect_vec();
            let [start, mut goal] = [(); 2].map(|()| (0..disks).map(|_| Peg::new(random.usize(..PEGS))).collect_vec());
            if is_mirrored {
                moves.extend(moves.clone().into_iter().map(|(from, to)| (new[to.index()], new[from.index()])));
                goal = start.iter().map(|peg| new[peg.index()]).collect();
            }
            if let Some(rules) = Rules::only(PEGS, moves).ok().filter(connects_all)
                && start.last() != goal.last()
            {
                return (rules, [start, goal]);
            }
        }
    }

    #[test]
    fn both_searches_agree_with_plain_search() {
        let (mut random, using) = (fastrand::Rng::with_seed(1), Resources::default());
        for disks in [5, 6, 7].into_iter().cycle().take(300) {
            let ((rules, [start, goal]), budget) = (any_puzzle(disks, &mut random), Budget::new(&using));
            let (ends, expected) = ([&start[..], &goal], Ok(plain_distance(&rules, &start, &goal)));
            assert_eq!(recursion::distance(&rules, ends, &budget), expected, "{ends:?} under {rules:?}");
            let tile_disks = random.usize(sweep::FEWEST_TILE_DISKS..disks);
            assert_eq!(ends::distance(&rules, ends, tile_disks, &budget), expected, "{ends:?} under {rules:?}");
        }
    }

    /// Ways cross many tiles, of which most are retired before the sweeps meet.
    #[test]
    fn sweeps_over_many_tiles_agree_with_the_flood() {
        let (mut random, using) = (fastrand::Rng::with_seed(2), Resources::default());
        for _ in 0..100 {
            let (rules, [start, goal]) = any_puzzle(FEWEST_MOVING_FOR_RECURSION - 1, &mut random);
            let flooded = path::distance(&rules, &start, &goal, &Budget::new(&using)).unwrap();
            let (tile_disks, budget) = (random.usize(sweep::FEWEST_TILE_DISKS..=7), Budget::new(&using));
            let swept = ends::distance(&rules, [&start, &goal], tile_disks, &budget).ok();
            assert_eq!(swept, flooded, "from {start:?} to {goal:?} under {rules:?}");
            assert!(Some(budget.proved()) <= flooded);
        }
    }

    #[test]
    fn each_search_is_chosen_where_it_pays() {
        let chosen = |rules: fn(usize) -> Result<Rules, _>, disks, moving| {
            GateSearch::suiting(&rules(PEGS).unwrap(), disks, moving)
        };
        assert_eq!(chosen(Rules::cyclic, 20, 20), Some(GateSearch::Recursion));
        assert_eq!(chosen(Rules::cyclic, 40, 16), Some(GateSearch::Sweeps(16)));
        assert_eq!(chosen(Rules::adjacent, 20, 20), Some(GateSearch::Sweeps(20)));
        assert_eq!(chosen(Rules::adjacent, 20, 3), None);
        assert_eq!(chosen(Rules::classic, 20, 20), None);
    }
}
