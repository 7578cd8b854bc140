//! A classic tower on three pegs, with several disks of a size.
//!
//! The disks of the largest size move in turn while all the smaller ones wait, which reverses them. The smaller sizes
//! move an even number of times, and so keep their order. For the largest to keep it too, they go by way of the spare
//! peg. With `a(n)` disks of size `n`:
//!
//! | order | moves |
//! |---|---|
//! | any | `F(0) = 0`, `F(n) = 2F(n-1) + a(n)` |
//! | kept | `G(1) = 2a(1) - 1`; `G(n) = F(n)` if `a(n) = 1`, else `2F(n-1) + 2a(n) + G(n-1)` |

use std::iter::repeat_n;
use std::sync::{Mutex, PoisonError};

use dashu_int::UBig;

use super::checkpoints::Checkpoints;
use super::recipe::{Manner, Recipe};
use super::routes::{task, third};
use super::{Approach, Length, Piece, Proof, Solution, Task};
use crate::count::Count;
use crate::limit::Limit;
use crate::puzzle::{Move, Peg, Puzzle, Sizes};

pub(super) struct EqualDisks {
    sizes: Sizes,
    keeps_order: bool,
    from: Peg,
    to: Peg,
    /// `F`, by the number of sizes.
    towers: Mutex<Checkpoints<UBig>>,
}

impl EqualDisks {
    /// `None` if the puzzle has no equal disks.
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        let (sizes, (from, to)) = (puzzle.sizes()?.clone(), puzzle.tower_ends()?);
        let towers = Mutex::new(Checkpoints::new(UBig::ZERO, sizes.largest() as usize));
        Some(Self { sizes, keeps_order: puzzle.keeps_order(), from, to, towers })
    }

    pub(super) fn count(&self, modulus: Option<&UBig>) -> Length {
        let reduced = |moves: UBig| if let Some(modulus) = modulus { moves % modulus } else { moves };
        let (mut in_any_order, mut in_order) = (UBig::ZERO, UBig::ZERO);
        for size in 1..=self.root().map_or(0, |_| self.sizes.largest()) {
            let copies = self.sizes.copies(size);
            in_any_order = reduced((in_any_order << 1) + copies);
            in_order = match size {
                _ if !self.keeps_order => continue,
                1 => reduced((2 * copies - 1).into()),
                _ if copies == 1 => in_any_order.clone(),
                _ => reduced(in_order + &in_any_order + copies),
            };
        }
        Length::of(Count(if self.keeps_order { in_order } else { in_any_order }), Proof::Theorem)
    }

    /// `None` if the tower need not move.
    pub(super) fn root(&self) -> Option<Task> {
        let (largest, from, to) = (self.sizes.largest(), self.from, self.to);
        (from != to).then(|| if self.keeps_order { in_order(largest, from, to) } else { tower(largest, from, to) })
    }

    pub(super) fn into_solution(self, puzzle: &Puzzle) -> Result<Solution, Limit> {
        Ok(Solution {
            start: puzzle.tower_on(self.from)?,
            end: puzzle.tower_on(self.to)?,
            length: self.count(None),
            approach: Approach::EqualDisks { keeps_order: self.keeps_order },
            is_classic: false,
            routes: None,
            root: self.root(),
            recipe: Box::new(self),
        })
    }

    /// The task, or its move if it has only one disk.
    fn piece(&self, task: Task) -> Piece {
        let size = task.smaller + task.disks;
        match (task.from, task.to) {
            (Some(from), Some(to)) if task.disks == 1 && self.sizes.copies(size) == 1 => {
                Piece::Move(Move::new(size, from, to))
            }
            _ => Piece::Task(task),
        }
    }

    fn shape(&self, task: Task) -> Shape {
        match task.manner {
            Manner::OneByOne => Shape::OneByOne,
            Manner::InOrder if task.disks == 1 => Shape::AllButOneAside,
            Manner::InOrder if self.sizes.copies(task.disks) > 1 => Shape::Detour,
            Manner::InOrder | Manner::Plain => Shape::Direct,
        }
    }
}

/// The ways in which a task splits.
enum Shape {
    Direct,
    OneByOne,
    /// The smallest size keeps its order, and its lowest disk moves only once.
    AllButOneAside,
    Detour,
}

fn tower(sizes: u32, from: Peg, to: Peg) -> Task {
    if sizes == 1 { one_by_one(1, from, to) } else { task(sizes, Some(from), Some(to)) }
}

fn in_order(sizes: u32, from: Peg, to: Peg) -> Task {
    Task { manner: Manner::InOrder, ..task(sizes, Some(from), Some(to)) }
}

fn one_by_one(size: u32, from: Peg, to: Peg) -> Task {
    let alone = task(1, Some(from), Some(to));
    Task { smaller: size - 1, pegs: alone.pegs.take_free(from, to).1, manner: Manner::OneByOne, ..alone }
}

impl Recipe for EqualDisks {
    fn split(&self, task: Task, pieces: &mut Vec<Piece>) {
        let (size, Some(from), Some(to)) = (task.smaller + task.disks, task.from, task.to) else { return };
        let (spare, copies) = (third(from, to), self.sizes.copies(size) as usize);
        let moves = |times, from, to| repeat_n(Piece::Move(Move::new(size, from, to)), times);
        match self.shape(task) {
            Shape::Direct => {
                let tasks = [tower(size - 1, from, spare), one_by_one(size, from, to), tower(size - 1, spare, to)];
                pieces.extend(tasks.map(|task| self.piece(task)));
            }
            Shape::OneByOne => pieces.extend(moves(copies, from, to)),
            Shape::AllButOneAside => {
                pieces.extend(moves(copies - 1, from, spare).chain(moves(1, from, to)));
                pieces.extend(moves(copies - 1, spare, to));
            }
            Shape::Detour => {
                let tasks = [
                    tower(size - 1, from, to),
                    one_by_one(size, from, spare),
                    tower(size - 1, to, from),
                    one_by_one(size, spare, to),
                    in_order(size - 1, from, to),
                ];
                pieces.extend(tasks.map(|task| self.piece(task)));
            }
        }
    }

    /// Three for any order and one for a single size; in order, one for each special case and five for the detour.
    fn statements(&self, task: Task) -> Vec<usize> {
        let copies = self.sizes.copies(task.smaller + task.disks) as usize;
        match self.shape(task) {
            Shape::Direct if task.manner == Manner::Plain => vec![0, 1, 2],
            Shape::OneByOne => vec![3; copies],
            Shape::AllButOneAside => vec![4; 2 * copies - 1],
            Shape::Direct => vec![5; 3],
            Shape::Detour => vec![6, 7, 8, 9, 10],
        }
    }

    fn length(&self, task: Task) -> Option<UBig> {
        match task.manner {
            Manner::InOrder => None,
            Manner::OneByOne => Some(self.sizes.copies(task.smaller + 1).into()),
            Manner::Plain => {
                let next = |sizes: usize, moves: &UBig| (moves << 1) + self.sizes.copies(sizes as u32 + 1);
                Some(self.towers.lock().unwrap_or_else(PoisonError::into_inner).get(task.disks as usize, next).clone())
            }
        }
    }

    fn disk_moves(&self, _: Task) -> Box<dyn Iterator<Item = UBig> + '_> {
        let largest = self.sizes.largest();
        // The sizes above this one take the detour.
        let straight = (1..=largest).rfind(|&size| !self.keeps_order || self.sizes.copies(size) == 1).unwrap_or(0);
        Box::new((1..=largest).map(move |size| match self.sizes.copies(size) {
            copies if size > straight => (UBig::from(copies) << (largest - size + 1) as usize) - u8::from(size == 1),
            copies => (UBig::ones((largest - straight + 1) as usize) * copies) << (straight - size) as usize,
        }))
    }
}
