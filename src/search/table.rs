//! The distance of every position from a goal.

use super::budget::{Budget, Resources};
use super::flood::Flood;
use super::space::{Space, encode, ones, successors};
use super::{SearchError, symmetry};
use crate::{Move, Peg, Position, Puzzle, Rules};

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
