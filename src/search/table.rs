//! The distance of every position from a goal.

use super::budget::{Budget, Resources};
use super::flood::Flood;
use super::guide::Blind;
use super::places::{encode, successors};
use super::space::Space;
use super::{SearchError, symmetry};
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules};

const UNREACHABLE: u32 = u32::MAX;

pub(super) struct Table {
    rules: Rules,
    distances: Vec<u32>,
}

impl Table {
    /// The puzzle must be small enough for each of its positions to have an entry.
    pub(super) fn new(puzzle: &Puzzle, using: &Resources) -> Result<Self, SearchError> {
        let (budget, rules, disks) = (Budget::new(using), puzzle.rules(), puzzle.disks() as u32);
        let goals = puzzle.goal_positions().unwrap_or_default();
        let positions = rules.pegs().pow(disks);
        budget.resize(0, positions * size_of::<u32>())?;
        let mut distances = vec![UNREACHABLE; positions];
        let space = Space::new(&rules.reversed(), disks as usize, symmetry::none(rules))?;
        let goals = space.batch_of(&goals.iter().map(Position::places).collect::<Vec<_>>());
        let mut flood = Flood::new(&space, &Blind, &budget, goals)?;
        while !flood.is_exhausted() {
            for (key, cells) in flood.frontier() {
                let tile = &mut distances[key as usize * space.tile_positions()..];
                cells.iter().flat_map(|&cell| space.numbers(cell)).for_each(|number| tile[number] = flood.depth as u32);
            }
            flood.advance()?;
        }
        Ok(Self { rules: rules.clone(), distances })
    }

    pub(super) fn distance(&self, places: &[Peg]) -> Option<u32> {
        let number = encode(places.iter().copied(), self.rules.pegs());
        Some(self.distances[number as usize]).filter(|&distance| distance != UNREACHABLE)
    }

    /// A move that leads closer to the goal, if there is one.
    pub(super) fn best_move(&self, places: &[Peg]) -> Option<Move> {
        let closer = self.distance(places)?.checked_sub(1)?;
        let (from, to, _) =
            successors(&self.rules, places).find(|(_, _, after)| self.distance(after) == Some(closer))?;
        Some(Move::new(places.iter().position(|&peg| peg == from)? as u32 + 1, from, to))
    }
}
