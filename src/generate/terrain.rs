//! Where the starts for a goal come from. The method follows from the request alone.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::classic::Construction;
use super::climb::climb;
use super::dice::Dice;
use super::reach::{self, positions};
use crate::puzzle::{Goal, Peg, Position, Puzzle, Rules, Start};
use crate::search::{Compass, Ring};
use crate::solution::{SolveError, Solver};

/// By the number of pegs, how many of the smallest disks a ring can tell apart. Larger ones stay where they are.
const MOST_RING_DISKS: [usize; 7] = [0, 1, 1, 89, 71, 61, 55];

/// On more pegs, rings are listed only within both of these.
const MOST_RING_PEGS: usize = 16;
const MOST_RING_POSITIONS: u64 = 1 << 18;

/// Rings are kept if there are so few goals that they come again, up to a size or a quarter of the budget.
const MOST_RECURRING_GOALS: u64 = 1 << 16;
const MOST_KEPT_BYTES: u64 = 64 << 20;

/// An empty ring is kept under this distance, since it stands for all that are beyond its reach.
const BEYOND: u64 = u64::MAX;

pub(super) enum Method {
    /// Any position will do.
    Scatter,
    Construct,
    /// A ring of this many of the smallest disks.
    Flood(Box<Compass>, usize),
    Climb,
}

/// The goals of a set. Where a tower on any peg will do, they are the towers that starts are drawn around.
pub(super) enum Goals {
    Every,
    One(Vec<Peg>),
    Towers,
}

/// The starts for one goal and distance.
pub(super) enum Starts {
    Scattered,
    Constructed(Construction),
    Flooded(Arc<Ring>),
    /// The end of one climb, and its distance.
    Climbed(Vec<Peg>, u64),
}

pub(super) struct Terrain<'a> {
    pub(super) solver: &'a Solver,
    pub(super) rules: Rules,
    pub(super) disks: usize,
    pub(super) method: Method,
    pub(super) goals: Goals,
    pub(super) takes_any_tower: bool,
    /// What climbs may still cost.
    pub(super) work_left: u64,
    kept: FxHashMap<(Vec<Peg>, u64), Arc<Ring>>,
    kept_bytes: u64,
}

impl<'a> Terrain<'a> {
    /// `model` has the disks, the rules and, unless that is random, the goal.
    pub(super) fn new(
        solver: &'a Solver,
        model: &Puzzle,
        has_random_goals: bool,
        has_distances: bool,
    ) -> Result<Self, SolveError> {
        let (rules, disks, pegs) = (model.rules().clone(), model.disks() as usize, model.pegs());
        let flood = |disks| Compass::new(&rules, disks).map(|compass| Method::Flood(Box::new(compass), disks));
        let method = match MOST_RING_DISKS.get(pegs) {
            _ if !has_distances => Method::Scatter,
            _ if pegs == 3 && rules.is_classic() => Method::Construct,
            Some(&most) => flood(disks.min(most))?,
            None if pegs <= MOST_RING_PEGS && positions(pegs, disks) <= MOST_RING_POSITIONS => flood(disks)?,
            None => Method::Climb,
        };
        let takes_any_tower = !has_random_goals && !matches!(model.goal(), Goal::Peg(_) | Goal::Position(_));
        let goals = match method {
            _ if has_random_goals => Goals::Every,
            _ if !takes_any_tower => Goals::One(model.goal_positions()?[0].places().to_vec()),
            Method::Construct | Method::Climb => Goals::Towers,
            Method::Flood(_, moving) if moving < disks => Goals::Towers,
            // These take all the towers at once.
            Method::Flood(..) | Method::Scatter => Goals::One(vec![Peg::A; disks]),
        };
        let (work_left, kept, kept_bytes) = Default::default();
        Ok(Self { solver, rules, disks, method, goals, takes_any_tower, work_left, kept, kept_bytes })
    }

    pub(super) fn positions(&self) -> u64 {
        positions(self.rules.pegs(), self.disks)
    }

    pub(super) fn goal_count(&self) -> u64 {
        match self.goals {
            Goals::Every => self.positions(),
            Goals::One(_) => 1,
            Goals::Towers => self.rules.pegs() as u64,
        }
    }

    pub(super) fn goal(&self, number: u64) -> Vec<Peg> {
        match &self.goals {
            Goals::Every => self.numbered(number),
            Goals::One(goal) => goal.clone(),
            Goals::Towers => vec![Peg::new(number as usize); self.disks],
        }
    }

    pub(super) fn random_goal(&self, dice: &mut Dice) -> Vec<Peg> {
        match self.goals {
            Goals::Every => dice.places(self.rules.pegs(), self.disks, &[]),
            _ => self.goal(dice.below(self.goal_count())),
        }
    }

    fn numbered(&self, number: u64) -> Vec<Peg> {
        let pegs = self.rules.pegs() as u64;
        itertools::iterate(number, |rest| rest / pegs).take(self.disks).map(|n| Peg::new((n % pegs) as usize)).collect()
    }

    /// Whether the slots of all goals hold every start that there is.
    pub(super) fn lists_all(&self) -> bool {
        match self.method {
            Method::Scatter | Method::Construct => true,
            Method::Flood(_, moving) => moving == self.disks || self.rules.pegs() < 3,
            Method::Climb => false,
        }
    }

    pub(super) fn starts(&mut self, goal: &[Peg], distance: u64, dice: &mut Dice) -> Result<Starts, SolveError> {
        Ok(match &self.method {
            Method::Scatter => Starts::Scattered,
            Method::Construct if self.takes_any_tower => {
                Starts::Constructed(Construction::gathering(self.disks, goal[0], distance))
            }
            Method::Construct => Starts::Constructed(Construction::towards(goal, distance)),
            Method::Climb => {
                let solved = self.puzzle(goal, goal, Goal::Any)?;
                let (start, height) = climb(&solved, distance, dice, self.solver, &mut self.work_left)?;
                Starts::Climbed(start, height)
            }
            Method::Flood(compass, moving) => {
                let known = |distance| self.kept.get(&(goal.to_vec(), distance));
                if let Some(ring) = known(distance).or(known(BEYOND).filter(|empty| empty.reach < distance)) {
                    return Ok(Starts::Flooded(ring.clone()));
                }
                reach::admit_ring(&self.rules, *moving, distance, self.solver)?;
                let sources = match self.goals {
                    Goals::One(_) if self.takes_any_tower => {
                        Peg::all(self.rules.pegs()).map(|peg| vec![peg; *moving]).collect()
                    }
                    _ => vec![goal[..*moving].to_vec()],
                };
                let sources = sources.iter().map(Vec::as_slice).collect_vec();
                let ring = Arc::new(compass.ring(&sources, distance, self.solver.resources())?);
                self.keep((goal.to_vec(), if ring.positions == 0 { BEYOND } else { distance }), &ring);
                Starts::Flooded(ring)
            }
        })
    }

    fn keep(&mut self, key: (Vec<Peg>, u64), ring: &Arc<Ring>) {
        let bytes = self.kept_bytes + ring.bytes() + (4 * size_of_val(&key) + size_of_val(&key.0[..])) as u64;
        if self.goal_count() <= MOST_RECURRING_GOALS && bytes <= MOST_KEPT_BYTES.min(self.solver.resources().memory / 4)
        {
            self.kept.insert(key, ring.clone());
            self.kept_bytes = bytes;
        }
    }

    pub(super) fn slots(&self, starts: &Starts, distance: u64) -> u64 {
        match starts {
            Starts::Scattered => self.positions(),
            Starts::Constructed(construction) => construction.slots(),
            Starts::Flooded(ring) => ring.positions,
            Starts::Climbed(_, height) => (*height == distance).into(),
        }
    }

    /// The start in a slot, unless that is blank.
    pub(super) fn start(&self, starts: &Starts, goal: &[Peg], slot: u64) -> Option<Vec<Peg>> {
        match (starts, &self.method) {
            (Starts::Scattered, _) => Some(self.numbered(slot)),
            (Starts::Constructed(construction), _) => construction.start(goal, slot),
            (Starts::Flooded(ring), Method::Flood(compass, moving)) => {
                Some([&compass.places(ring, slot)?, &goal[*moving..]].concat())
            }
            (Starts::Flooded(_), _) => None,
            (Starts::Climbed(start, _), _) => Some(start.clone()),
        }
    }

    /// The start in a random one of so many slots, unless that is blank.
    pub(super) fn random_start(&self, starts: &Starts, goal: &[Peg], slots: u64, dice: &mut Dice) -> Option<Vec<Peg>> {
        match starts {
            Starts::Scattered => Some(dice.places(self.rules.pegs(), self.disks, goal)),
            _ => self.start(starts, goal, dice.below(slots)),
        }
    }

    /// The puzzle between two positions, or with the goal `gathered` if any tower will do.
    pub(super) fn puzzle(&self, start: &[Peg], goal: &[Peg], gathered: Goal) -> Result<Puzzle, SolveError> {
        let position = |places: &[Peg]| Position::trusted(self.rules.pegs(), places.to_vec());
        let goal = if self.takes_any_tower { gathered } else { Goal::Position(position(goal)) };
        Ok(Puzzle::new(Start::Position(position(start)), goal, self.rules.clone())?)
    }
}
