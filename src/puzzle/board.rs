//! A position in play: each move is checked and made in constant time.

use super::{Goal, IllegalMove, Move, Peg, Position, Puzzle, Rules};
use crate::Limit;

/// The top of an empty peg: larger than any disk, so anything may land on it.
const FLOOR: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Board {
    rules: Rules,
    tops: Vec<u32>,
    /// Smallest first.
    disks: Vec<Disk>,
    /// How many disks are not at home. It means nothing if any peg will do.
    misplaced: u32,
    takes_any_peg: bool,
    /// The peg that will not do, though any other will.
    barred: Option<Peg>,
}

#[derive(Clone, Copy, Debug)]
struct Disk {
    /// The disk that it lies on.
    beneath: u32,
    /// Its peg in the goal.
    home: Peg,
}

impl Board {
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, Limit> {
        Limit::SolutionDisks.admit(puzzle.disks())?;
        let barred = if let Goal::AnyBut(peg) = puzzle.goal() { Some(*peg) } else { None };
        let (start, takes_any_peg) = (puzzle.start_position()?, barred.is_some() || *puzzle.goal() == Goal::Any);
        let goal = if takes_any_peg { start.clone() } else { puzzle.goal_positions()?.remove(0) };
        let mut tops = vec![FLOOR; puzzle.pegs()];
        let mut disks: Vec<Disk> = goal.places().iter().map(|&home| Disk { beneath: FLOOR, home }).collect();
        for (index, peg) in start.places().iter().enumerate().rev() {
            disks[index].beneath = std::mem::replace(&mut tops[peg.index()], index as u32 + 1);
        }
        let misplaced = start.places().iter().zip(goal.places()).filter(|(peg, home)| peg != home).count() as u32;
        Ok(Self { rules: puzzle.rules().clone(), tops, disks, misplaced, takes_any_peg, barred })
    }

    /// The move of the top disk of `from` to `to`, if it is legal and that disk is the one `named`.
    #[inline(always)]
    pub(crate) fn judge(&self, from: Peg, to: Peg, named: Option<u64>) -> Result<Move, IllegalMove> {
        let (Some(&disk), Some(&onto)) = (self.tops.get(from.index()), self.tops.get(to.index())) else {
            return Err(IllegalMove::NoSuchPeg);
        };
        if from == to {
            Err(IllegalMove::SamePeg { peg: from })
        } else if disk == FLOOR {
            Err(IllegalMove::EmptyPeg { peg: from })
        } else if named.is_some_and(|named| named != u64::from(disk)) {
            Err(IllegalMove::WrongDisk { peg: from, top: disk })
        } else if !self.rules.allows(from, to) {
            Err(IllegalMove::NotAllowed { from, to })
        } else if onto < disk {
            Err(IllegalMove::LargerOnSmaller { disk, onto })
        } else {
            Ok(Move::new(disk, from, to))
        }
    }

    /// Makes a move that was judged legal, or the reverse of the last one.
    #[inline(always)]
    pub(crate) fn apply(&mut self, Move { disk, from, to }: Move) {
        let Disk { beneath, home } = &mut self.disks[disk as usize - 1];
        let onto = std::mem::replace(&mut self.tops[to.index()], disk);
        self.tops[from.index()] = std::mem::replace(beneath, onto);
        self.misplaced = self.misplaced + u32::from(from == *home) - u32::from(to == *home);
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        if self.takes_any_peg {
            self.tops.iter().filter(|&&top| top != FLOOR).nth(1).is_none()
                && self.barred.is_none_or(|peg| self.tops[peg.index()] == FLOOR)
        } else {
            self.misplaced == 0
        }
    }

    /// The peg that holds a disk.
    pub(crate) fn find(&self, disk: u64) -> Option<Peg> {
        Peg::all(self.tops.len()).find(|&peg| self.stack(peg).map(u64::from).find(|&held| held >= disk) == Some(disk))
    }

    pub(crate) fn position(&self) -> Position {
        let mut places = vec![Peg::A; self.disks.len()];
        for peg in Peg::all(self.tops.len()) {
            self.stack(peg).for_each(|disk| places[disk as usize - 1] = peg);
        }
        Position::trusted(self.tops.len(), places)
    }

    /// The disks of a peg, from the top down.
    pub(crate) fn stack(&self, peg: Peg) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(self.tops[peg.index()]), |&disk| Some(self.disks.get(disk as usize - 1)?.beneath))
            .take_while(|&disk| disk != FLOOR)
    }
}
