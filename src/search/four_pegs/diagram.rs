//! A distance for each position of a gate, as a tree that forks on each disk from the largest down.
//!
//! Branches that differ only by a constant are stored once (edge-valued decision diagrams; Lai and Sastry 1992).

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::search::budget::table_bytes;

/// More would spare some minimums from being worked out again, and miss the processor's cache more often.
const RECALLED_PER_SHAPE: usize = 2;

/// Distances less the least of them. Equal ones have equal numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Shape(u32);

/// The default is a distance of 0 for the one position of no disks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Diagram {
    pub(super) least: u64,
    pub(super) shape: Shape,
}

impl Diagram {
    pub(super) fn plus(self, moves: u64) -> Self {
        Self { least: self.least + moves, ..self }
    }
}

#[derive(Clone, Copy, Default)]
struct Fork {
    /// With the largest disk on the left and on the right spare peg.
    halves: [Diagram; 2],
    greatest: u64,
}

/// The shape of the minimum of a lower diagram and a higher one, with the gap between their least distances.
#[derive(Clone, Copy, Default)]
struct Minimum {
    of: (Shape, Shape, u64),
    shape: Shape,
}

pub(super) struct Diagrams {
    /// By shape.
    forks: Vec<Fork>,
    shapes: FxHashMap<[Diagram; 2], Shape>,
    /// By hash. A later one takes the place of an earlier.
    recalled: Vec<Minimum>,
}

impl Diagrams {
    pub(super) fn new() -> Self {
        Self { forks: vec![Fork::default()], shapes: FxHashMap::default(), recalled: vec![Minimum::default()] }
    }

    pub(super) fn shapes(&self) -> usize {
        self.forks.len()
    }

    pub(super) fn bytes(&self) -> usize {
        let forks = self.forks.capacity() * size_of::<Fork>();
        forks + table_bytes::<([Diagram; 2], Shape)>(self.shapes.len()) + size_of_val(&self.recalled[..])
    }

    pub(super) fn halves(&self, whole: Diagram) -> [Diagram; 2] {
        self.fork(whole).halves.map(|half| half.plus(whole.least))
    }

    /// The diagram of one more disk that has these halves.
    pub(super) fn join(&mut self, halves: [Diagram; 2]) -> Diagram {
        let least = halves[0].least.min(halves[1].least);
        let halves = halves.map(|half| Diagram { least: half.least - least, ..half });
        if let Some(&shape) = self.shapes.get(&halves) {
            return Diagram { least, shape };
        }
        let shape = Shape(self.forks.len() as u32);
        self.forks.push(Fork { halves, greatest: self.greatest(halves[0]).max(self.greatest(halves[1])) });
        self.shapes.insert(halves, shape);
        if self.recalled.len() < self.forks.len() * RECALLED_PER_SHAPE {
            self.recalled.extend_from_within(..);
        }
        Diagram { least, shape }
    }

    /// The lesser distance of each position.
    pub(super) fn minimum(&mut self, one: Diagram, other: Diagram) -> Diagram {
        let (lower, higher) = if one.least <= other.least { (one, other) } else { (other, one) };
        if lower.shape == higher.shape || self.greatest(lower) <= higher.least {
            return lower;
        }
        let of = (lower.shape, higher.shape, higher.least - lower.least);
        let place = FxBuildHasher.hash_one(of) as usize & (self.recalled.len() - 1);
        if self.recalled[place].of == of {
            return Diagram { shape: self.recalled[place].shape, ..lower };
        }
        let (lows, highs) = (self.halves(lower), self.halves(higher));
        let halves = [self.minimum(lows[0], highs[0]), self.minimum(lows[1], highs[1])];
        let minimum = if halves == lows { lower } else { self.join(halves) };
        self.recalled[place] = Minimum { of, shape: minimum.shape };
        minimum
    }

    fn fork(&self, diagram: Diagram) -> &Fork {
        &self.forks[diagram.shape.0 as usize]
    }

    fn greatest(&self, diagram: Diagram) -> u64 {
        diagram.least + self.fork(diagram).greatest
    }
}
