//! A position in play: each move is checked and made in constant time.

use super::{Goal, IllegalMove, Move, Peg, Position, Puzzle, Rules, Sizes};
use crate::limit::Limit;

/// The size of the floor: larger than any disk, so anything may land on it.
const FLOOR: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Board {
    rules: Rules,
    sizes: Option<Sizes>,
    tops: Vec<Top>,
    /// Smallest first, and equal ones from the top of the tower down.
    disks: Vec<Disk>,
    /// How many disks are not at home. It means nothing if any peg will do.
    misplaced: u32,
    /// How many disks lie on another than in the first tower; `None` if that does not matter.
    reordered: Option<u32>,
    takes_any_peg: bool,
    /// The peg that will not do, though any other will.
    barred: Option<Peg>,
}

/// What a disk can be put on: another, or the floor, whose index follows that of the last disk.
///
/// It is one word, so that each move loads and stores it whole.
#[derive(Clone, Copy, Debug)]
struct Top(u64);

impl Top {
    fn new(index: u32, size: u32) -> Self {
        Self(u64::from(size) << u32::BITS | u64::from(index))
    }

    fn index(self) -> u32 {
        self.0 as u32
    }

    fn size(self) -> u32 {
        (self.0 >> u32::BITS) as u32
    }
}

#[derive(Clone, Copy, Debug)]
struct Disk {
    beneath: Top,
    /// Its peg in the goal.
    home: Peg,
}

impl Board {
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, Limit> {
        Limit::SolutionDisks.admit(puzzle.disks())?;
        let barred = if let Goal::AnyBut(peg) = puzzle.goal() { Some(*peg) } else { None };
        let (start, takes_any_peg) = (puzzle.start_position()?, barred.is_some() || *puzzle.goal() == Goal::Any);
        let floor = Top::new(start.disks(), FLOOR);
        let at_home = |&home: &Peg| Disk { beneath: floor, home };
        let disks = match puzzle.goal() {
            Goal::Peg(peg) => vec![at_home(peg); start.places().len()],
            Goal::Position(goal) => goal.places().iter().map(at_home).collect(),
            Goal::Any | Goal::AnyBut(_) => start.places().iter().map(at_home).collect(),
        };
        let mut board = Self {
            rules: puzzle.rules().clone(),
            sizes: start.sizes.clone(),
            tops: vec![floor; puzzle.pegs()],
            disks,
            misplaced: 0,
            reordered: puzzle.keeps_order().then_some(0),
            takes_any_peg,
            barred,
        };
        board.arrange(&start);
        Ok(board)
    }

    /// Puts the disks in another position. Equal ones must be in their first order.
    pub(crate) fn arrange(&mut self, position: &Position) {
        self.tops.fill(Top::new(position.disks(), FLOOR));
        self.misplaced = 0;
        for (index, (disk, peg)) in self.disks.iter_mut().zip(position.places()).enumerate().rev() {
            let top = Top::new(index as u32, position.number(index));
            disk.beneath = std::mem::replace(&mut self.tops[peg.index()], top);
            self.misplaced += u32::from(*peg != disk.home);
        }
    }

    /// The move of the top disk of `from` to `to`, if it is legal and that disk is the one `named`.
    #[inline(always)]
    pub(crate) fn judge(&self, from: Peg, to: Peg, named: Option<u64>) -> Result<Move, IllegalMove> {
        let size_on = |peg: Peg| self.tops.get(peg.index()).map(|top| top.size());
        let (Some(disk), Some(onto)) = (size_on(from), size_on(to)) else { return Err(IllegalMove::NoSuchPeg) };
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
    pub(crate) fn apply(&mut self, Move { from, to, .. }: Move) {
        let moved = self.tops[from.index()];
        let Disk { beneath, home } = &mut self.disks[moved.index() as usize];
        let onto = std::mem::replace(&mut self.tops[to.index()], moved);
        let uncovered = std::mem::replace(beneath, onto);
        self.tops[from.index()] = uncovered;
        self.misplaced = self.misplaced + u32::from(from == *home) - u32::from(to == *home);
        if let Some(reordered) = &mut self.reordered {
            let is_next = |top: Top| u32::from(top.index() == moved.index() + 1);
            *reordered = *reordered + is_next(uncovered) - is_next(onto);
        }
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        let is_gathered = if self.takes_any_peg {
            self.tops.iter().filter(|top| top.size() != FLOOR).nth(1).is_none()
                && self.barred.is_none_or(|peg| self.tops[peg.index()].size() == FLOOR)
        } else {
            self.misplaced == 0
        };
        is_gathered && self.reordered.is_none_or(|reordered| reordered == 0)
    }

    /// The leftmost peg that holds a disk with this number.
    pub(crate) fn find(&self, disk: u64) -> Option<Peg> {
        Peg::all(self.tops.len()).find(|&peg| self.stack(peg).map(u64::from).find(|&held| held >= disk) == Some(disk))
    }

    pub(crate) fn position(&self) -> Position {
        let mut places = vec![Peg::A; self.disks.len()];
        for peg in Peg::all(self.tops.len()) {
            self.downwards(peg).for_each(|disk| places[disk.index() as usize] = peg);
        }
        if let Some(sizes) = &self.sizes {
            (1..=sizes.largest()).for_each(|size| places[sizes.indices(size)].sort());
        }
        let mut position = Position::trusted(self.tops.len(), places);
        position.sizes.clone_from(&self.sizes);
        position
    }

    /// The disks of a peg, from the top down.
    pub(crate) fn stack(&self, peg: Peg) -> impl Iterator<Item = u32> {
        self.downwards(peg).map(|disk| disk.size())
    }

    fn downwards(&self, peg: Peg) -> impl Iterator<Item = Top> {
        std::iter::successors(Some(self.tops[peg.index()]), |top| Some(self.disks.get(top.index() as usize)?.beneath))
            .take_while(|top| top.size() != FLOOR)
    }
}
