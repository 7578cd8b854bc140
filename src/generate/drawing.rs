//! The sequence of a seed's puzzles. It never looks at how many are wanted, so more only add to its end.
//!
//! The distances take turns. At each, goals and starts are thrown until a new puzzle comes up. When throwing stops
//! paying, and there are few enough, a sweep goes through all that is left, so that none is missed.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::dice::Dice;
use super::identity::{Identity, Registry};
use super::split::{Split, SplitBy};
use super::terrain::{Goals, Method, Starts, Terrain};
use crate::limit::Limit;
use crate::puzzle::{Goal, Peg, Puzzle};
use crate::search::SearchError;
use crate::solution::SolveError;

/// The one turn of a set in which any distance will do.
pub(super) const ANY_DISTANCE: u64 = 0;

/// A goal gets so many throws for a start, since its ring may have taken long.
const THROWS_PER_GOAL: u64 = 16;

/// Throwing stops after so many puzzles in a row that were drawn before, or belong to the other split.
const MOST_MISSES: u64 = 1024;

/// Where a sweep will follow, it stops after so many that were drawn before.
const MOST_REPEATS: u64 = 32;

/// It also stops after this much work that gave no start at all, counted in positions of a flood: about a second's.
const PATIENCE: u64 = 1 << 26;

/// The work of a throw or of a flood's layer, of setting up a flood, and of a climb.
const STEP_WORK: u64 = 64;
const FLOOD_WORK: u64 = 4096;
const CLIMB_WORK: u64 = PATIENCE / 8;

/// Patience is so many times greater at a distance that is known to occur, and so many times less before a sweep.
const HOPE: u64 = 16;
const HASTE: u64 = 256;

/// With up to so many positions, all the starts for a fixed goal are swept where any distance will do.
const MOST_SWEPT_STARTS: u64 = 1 << 24;

/// With up to so many positions, all goals are swept, by the method that finds their starts.
const MOST_SWEPT_SCATTERED: u64 = 1 << 15;
const MOST_SWEPT_CONSTRUCTED: u64 = 1 << 24;
const MOST_SWEPT_FLOODED: u64 = 1 << 12;

/// The same under a split by solution. A short distance often has none in one part, and a sweep then solves all in vain.
const MOST_SWEPT_SOLVED: u64 = 1 << 10;

/// A tower that must go to another peg is offered in one turn of so many, and when nothing else is left.
const TOWER_ODDS: u64 = 16;

pub(super) type Drawn = (Identity, Puzzle);

/// All that stays the same however often the sequence is gone through.
pub(super) struct Ground<'a> {
    pub(super) terrain: Terrain<'a>,
    pub(super) registry: Registry,
    pub(super) split: Option<(Split, SplitBy)>,
    /// Whether a tower is a start, whose goal is any other peg.
    pub(super) moves_towers: bool,
    /// The pegs of those towers, by their distance.
    pub(super) towers: FxHashMap<u64, Vec<Peg>>,
    /// What the climbs for one puzzle may cost.
    pub(super) most_work: u64,
}

pub(super) struct Drawing {
    dice: Dice,
    turns: VecDeque<u32>,
    seen: FxHashSet<Identity>,
    /// By distance.
    sweeps: FxHashMap<u64, Sweep>,
    /// The greatest distance that is known to occur, and the greatest that is still looked for.
    reached: u64,
    ceiling: u64,
    /// False once a distance was given up with no proof that nothing is left there.
    pub(super) is_complete: bool,
}

/// How many goals and slots are done. Both are counted from a random offset.
#[derive(Clone, Copy)]
struct Sweep {
    goals: u64,
    slots: u64,
    offset: u64,
}

#[expect(clippy::large_enum_variant, reason = "an offer is taken apart at once")]
enum Offer {
    New(Drawn),
    Repeat,
    OtherSplit,
    Blank,
}

impl Drawing {
    pub(super) fn new(seed: u64, distances: RangeInclusive<u64>, ceiling: u64) -> Self {
        let (seen, sweeps) = Default::default();
        Self { dice: Dice::new(seed), turns: spread(distances), seen, sweeps, reached: 0, ceiling, is_complete: true }
    }

    /// The next puzzle; `None` when no more can be found.
    pub(super) fn next(&mut self, ground: &mut Ground) -> Result<Option<Drawn>, SolveError> {
        ground.terrain.work_left = ground.most_work;
        while let Some(turn) = self.turns.pop_front() {
            if let Some(drawn) = self.take_turn(ground, turn.into())? {
                self.turns.push_back(turn);
                return Ok(Some(drawn));
            }
        }
        Ok(None)
    }

    fn take_turn(&mut self, ground: &mut Ground, distance: u64) -> Result<Option<Drawn>, SolveError> {
        if ground.towers.contains_key(&distance)
            && self.dice.below(TOWER_ODDS) == 0
            && let Some(drawn) = self.offer_towers(ground, distance)?
        {
            return Ok(Some(drawn));
        }
        if distance <= self.ceiling {
            if !self.sweeps.contains_key(&distance)
                && let Some(drawn) = self.throw(ground, distance)?
            {
                return Ok(Some(drawn));
            }
            if !ground.can_sweep() {
                self.is_complete = false;
            } else if let Some(drawn) = self.sweep(ground, distance)? {
                return Ok(Some(drawn));
            }
            // A puzzle passes through every lesser distance, so where there is none, there is none beyond.
            if self.reached < distance {
                let tells_its_reach = !matches!(ground.terrain.method, Method::Construct);
                self.ceiling = if tells_its_reach { self.reached } else { distance - 1 };
            }
        }
        self.offer_towers(ground, distance)
    }

    fn throw(&mut self, ground: &mut Ground, distance: u64) -> Result<Option<Drawn>, SolveError> {
        let can_sweep = ground.can_sweep();
        let (mut misses, mut repeats, mut wasted) = (0, 0, 0);
        let mut last_resort = None;
        while misses < MOST_MISSES && !(can_sweep && repeats >= MOST_REPEATS) {
            let is_last = last_resort.is_some();
            let goal = last_resort.take().unwrap_or_else(|| ground.terrain.random_goal(&mut self.dice));
            let (starts, slots) = self.starts(ground, &goal, distance)?;
            for _ in 0..slots.min(THROWS_PER_GOAL) {
                let start = ground.terrain.random_start(&starts, &goal, slots, &mut self.dice);
                match self.offer(ground, start, &goal, distance)? {
                    Offer::New(drawn) => return Ok(Some(drawn)),
                    Offer::Repeat => (misses, repeats) = (misses + 1, repeats + 1),
                    Offer::OtherSplit => misses += 1,
                    Offer::Blank => wasted += STEP_WORK,
                }
            }
            wasted += if slots == 0 { work(&starts) } else { 0 };
            let patience = PATIENCE * if distance <= self.reached { HOPE } else { 1 };
            if is_last || (slots == 0 && matches!(ground.terrain.goals, Goals::One(_))) {
                break;
            } else if wasted >= if can_sweep { patience / HASTE } else { patience } {
                last_resort = if can_sweep { None } else { self.remote_goal(ground, &goal, &starts)? };
                if last_resort.is_none() {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// A position as far as any from a goal whose ring was empty. Such a one has the widest rings of its own.
    fn remote_goal(
        &mut self,
        ground: &mut Ground,
        goal: &[Peg],
        empty: &Starts,
    ) -> Result<Option<Vec<Peg>>, SolveError> {
        let (Starts::Flooded(ring), Goals::Every) = (empty, &ground.terrain.goals) else { return Ok(None) };
        let (starts, slots) = self.starts(ground, goal, ring.reach)?;
        Ok(ground.terrain.random_start(&starts, goal, slots, &mut self.dice))
    }

    fn sweep(&mut self, ground: &mut Ground, distance: u64) -> Result<Option<Drawn>, SolveError> {
        let begun = self.sweeps.get(&distance).copied();
        let mut sweep = begun.unwrap_or_else(|| Sweep { goals: 0, slots: 0, offset: self.dice.below(1 << 62) });
        let (goals, has_every_goal) = (ground.terrain.goal_count(), matches!(ground.terrain.goals, Goals::Every));
        let mut found = None;
        while found.is_none() && sweep.goals < goals {
            let goal = ground.terrain.goal((sweep.offset + sweep.goals) % goals);
            if !has_every_goal || ground.registry.renamings.least(&goal) == goal {
                let (starts, slots) = self.starts(ground, &goal, distance)?;
                while found.is_none() && sweep.slots < slots {
                    let start = ground.terrain.start(&starts, &goal, (sweep.offset + sweep.slots) % slots);
                    sweep.slots += 1;
                    if let Offer::New(drawn) = self.offer(ground, start, &goal, distance)? {
                        found = Some(drawn);
                    }
                }
            }
            if found.is_none() {
                (sweep.goals, sweep.slots) = (sweep.goals + 1, 0);
            }
        }
        self.sweeps.insert(distance, sweep);
        Ok(found)
    }

    /// The starts for a goal, and the number of their slots.
    fn starts(&mut self, ground: &mut Ground, goal: &[Peg], distance: u64) -> Result<(Starts, u64), SolveError> {
        if ground.terrain.solver.resources().cancel.load(Relaxed) {
            return Err(SearchError::Cancelled { at_least: 0 }.into());
        }
        let starts = ground.terrain.starts(goal, distance, &mut self.dice)?;
        self.reached = self.reached.max(match &starts {
            Starts::Flooded(ring) => ring.reach,
            Starts::Climbed(_, height) => *height,
            Starts::Scattered | Starts::Constructed(_) => 0,
        });
        let slots = ground.terrain.slots(&starts, distance);
        Ok((starts, slots))
    }

    fn offer_towers(&mut self, ground: &Ground, distance: u64) -> Result<Option<Drawn>, SolveError> {
        for &peg in ground.towers.get(&distance).into_iter().flatten() {
            if let Offer::New(drawn) = self.admit(ground, &vec![peg; ground.terrain.disks], &[])? {
                return Ok(Some(drawn));
            }
        }
        Ok(None)
    }

    fn offer(
        &mut self,
        ground: &Ground,
        start: Option<Vec<Peg>>,
        goal: &[Peg],
        distance: u64,
    ) -> Result<Offer, SolveError> {
        let Some(start) = start else { return Ok(Offer::Blank) };
        self.reached = self.reached.max(distance);
        let takes_any_tower = ground.terrain.takes_any_tower;
        let is_solved = if takes_any_tower { !ground.moves_towers && start.iter().all_equal() } else { start == goal };
        if is_solved {
            return Ok(Offer::Blank);
        }
        self.admit(ground, &start, if takes_any_tower { &[] } else { goal })
    }

    fn admit(&mut self, ground: &Ground, start: &[Peg], goal: &[Peg]) -> Result<Offer, SolveError> {
        let identity = ground.registry.identity(start, goal);
        if matches!(ground.split, Some((split, SplitBy::Puzzle)) if split != Split::of(identity)) {
            return Ok(Offer::OtherSplit);
        }
        if self.seen.contains(&identity) {
            return Ok(Offer::Repeat);
        }
        let gathered = start.iter().all_equal_value().map_or(Goal::Any, |&peg| Goal::AnyBut(peg));
        let puzzle = ground.terrain.puzzle(start, goal, gathered)?;
        if let Some((split, SplitBy::Solution)) = ground.split
            && Split::by_solution(&puzzle, ground.terrain.solver)? != Some(split)
        {
            return Ok(Offer::OtherSplit);
        }
        if !ground.fits(&puzzle)? {
            return Ok(Offer::Blank);
        }
        self.seen.insert(identity);
        Ok(Offer::New((identity, puzzle)))
    }
}

impl Ground<'_> {
    fn can_sweep(&self) -> bool {
        let most = match (&self.terrain.method, &self.terrain.goals) {
            (Method::Climb, _) => 0,
            (Method::Scatter, Goals::Every) => MOST_SWEPT_SCATTERED,
            (Method::Scatter, _) => MOST_SWEPT_STARTS,
            (Method::Construct | Method::Flood(..), Goals::Every)
                if matches!(self.split, Some((_, SplitBy::Solution))) =>
            {
                MOST_SWEPT_SOLVED
            }
            (Method::Construct, Goals::Every) => MOST_SWEPT_CONSTRUCTED,
            (Method::Flood(..), Goals::Every) => MOST_SWEPT_FLOODED,
            (Method::Construct | Method::Flood(..), _) => u64::MAX,
        };
        self.terrain.positions() <= most
    }

    /// Whether a puzzle's answer is short enough. If that takes too large a search, it shows here, before any row.
    fn fits(&self, puzzle: &Puzzle) -> Result<bool, SolveError> {
        let most = Limit::AnswerMoves.most();
        if !matches!(self.terrain.method, Method::Scatter) || self.terrain.positions() <= most {
            return Ok(true);
        }
        Ok(self.terrain.solver.prove(puzzle)?.moves <= most.into())
    }
}

/// The work that went into finding that there are no starts.
fn work(empty: &Starts) -> u64 {
    match empty {
        Starts::Flooded(ring) => (FLOOD_WORK + ring.inside + STEP_WORK * ring.reach).min(PATIENCE / 2),
        Starts::Climbed(..) => CLIMB_WORK,
        Starts::Scattered | Starts::Constructed(_) => STEP_WORK,
    }
}

/// The distances, each next one in the widest gap that those before it leave, so that a few rows span a wide range.
fn spread(distances: RangeInclusive<u64>) -> VecDeque<u32> {
    let (first, count) = (*distances.start() as u32, distances.count() as u32);
    let scale = count.next_power_of_two();
    let mirrored = (0..scale).map(|turn| turn.reverse_bits().checked_shr(scale.leading_zeros() + 1).unwrap_or(0));
    // Stretching the scale over the range sends two of its steps to some distances; the first of them counts.
    let stretched = |step: u32| (u64::from(step) * u64::from(count) / u64::from(scale)) as u32;
    let is_first = |&step: &u32| count > 0 && (step == 0 || stretched(step - 1) != stretched(step));
    mirrored.filter(is_first).map(|step| first + stretched(step)).collect()
}
