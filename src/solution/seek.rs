//! From a step to its move and position, and back: one descent that skips whole tasks by their lengths.

use dashu_int::UBig;

use super::{Piece, Solution, Task};
use crate::count::Count;
use crate::puzzle::{Move, Peg, Position};

impl Solution {
    /// The move with this step number, from 1; `None` if there is no such step.
    pub fn move_at(&self, step: &Count) -> Option<Move> {
        (*step != Count::ZERO).then(|| self.descend(&step.0 - 1u8, |_, _, _| ())).flatten()
    }

    /// The position after this many moves; `None` if the solution is shorter.
    pub fn position_at(&self, moves: &Count) -> Option<Position> {
        if *moves == self.length.moves {
            return Some(self.end.clone());
        }
        let mut places = self.start.places().to_vec();
        self.descend(moves.0.clone(), |task, pieces, next| {
            for disk in outside(task, pieces[next]) {
                match &mut places[self.start.indices(disk as u32 + 1)] {
                    [place] => *place = self.peg_after(task, &pieces[..next], disk),
                    equals => self.spreads(task, pieces, disk).nth(next).unwrap_or_default().lay_out(equals),
                }
            }
        })?;
        Some(self.start.rearranged(places))
    }

    /// After how many moves the solution passes through a position; `None` if it never does.
    pub fn locate(&self, position: &Position) -> Option<Count> {
        let (start, wanted) = (self.start.places(), position.places());
        if position.pegs() != self.start.pegs() || !position.has_same_disks(&self.start) {
            return None;
        }
        let Some(mut task) = self.root else { return (wanted == start).then_some(Count::ZERO) };
        let idle = self.start.indices(task.smaller + task.disks).end;
        if wanted[idle..] != start[idle..] {
            return None;
        }
        let (mut skipped, mut whole) = (UBig::ZERO, self.length.moves.0.clone());
        loop {
            let (pieces, mut lengths) = self.measured(task, whole);
            let wanted_of = |disk: usize| &wanted[self.start.indices(disk as u32 + 1)];
            let agrees = |done: usize, disk: usize| match wanted_of(disk) {
                &[place] => self.peg_after(task, &pieces[..done], disk) == place,
                equals => self.spreads(task, &pieces, disk).nth(done) == Some(Spread::of(equals)),
            };
            // The disks that a piece leaves alone tell whether the position can lie inside it, unless it lacks a spare.
            let has_pegs_for = |inner: Task| {
                let is_usable = |&peg: &Peg| inner.pegs.iter().any(|usable| usable == peg);
                inner.pegs.count() > 2 || wanted_of(inner.indices().start).iter().all(is_usable)
            };
            let inside = pieces.iter().enumerate().find_map(|(index, &piece)| match piece {
                Piece::Task(inner) if has_pegs_for(inner) && outside(task, piece).all(|disk| agrees(index, disk)) => {
                    Some((index, inner))
                }
                _ => None,
            });
            let Some((index, inner)) = inside else {
                let smallest = task.indices().start;
                let done = match wanted_of(smallest) {
                    // These moves are as many as the disks, so they are gone through only once.
                    equals @ [_, _, ..] if task.disks == 1 => {
                        let wanted = Spread::of(equals);
                        self.spreads(task, &pieces, smallest).position(|spread| spread == wanted)?
                    }
                    _ => (0..=pieces.len()).find(|&done| task.indices().all(|disk| agrees(done, disk)))?,
                };
                return Some(Count(lengths[..done].iter().fold(skipped, |sum, length| sum + length)));
            };
            lengths[..index].iter().for_each(|length| skipped += length);
            (task, whole) = (inner, lengths.swap_remove(index));
        }
    }

    /// Finds the move that has `before` moves before it. At each level, `visit` sees the task, its pieces and the
    /// index of the one that holds the move.
    pub(super) fn descend(&self, mut before: UBig, mut visit: impl FnMut(Task, &[Piece], usize)) -> Option<Move> {
        let (mut task, mut whole) = (self.root?, self.length.moves.0.clone());
        loop {
            let (pieces, mut lengths) = self.measured(task, whole);
            let index = lengths.iter().position(|length| {
                let holds = before < *length;
                if !holds {
                    before -= length;
                }
                holds
            })?;
            visit(task, &pieces, index);
            match pieces[index] {
                Piece::Move(found) => return Some(found),
                Piece::Task(inner) => (task, whole) = (inner, lengths.swap_remove(index)),
            }
        }
    }

    /// Where one of a task's disks is when the first pieces of the task are `done`.
    fn peg_after(&self, task: Task, done: &[Piece], disk: usize) -> Peg {
        let last_landing = done.iter().rev().find_map(|piece| match piece {
            Piece::Move(made) => (made.disk as usize == disk + 1).then_some(made.to),
            Piece::Task(made) => made.indices().contains(&disk).then(|| made.to.unwrap_or(self.end.places()[disk])),
        });
        last_landing.or(task.from).unwrap_or(self.start.places()[disk])
    }

    /// How the equal disks of one of a task's sizes lie before its first piece, and after each.
    fn spreads(&self, task: Task, pieces: &[Piece], size: usize) -> impl Iterator<Item = Spread> {
        let copies = self.start.indices(size as u32 + 1).len();
        let all_on = move |peg: Option<Peg>| {
            Spread(std::array::from_fn(|at| if peg == Some(Peg::new(at)) { copies } else { 0 }))
        };
        let after = pieces.iter().scan(all_on(task.from), move |spread, piece| {
            match piece {
                Piece::Move(made) if made.disk as usize == size + 1 => {
                    spread.0[made.from.index()] -= 1;
                    spread.0[made.to.index()] += 1;
                }
                Piece::Task(inner) if inner.indices().contains(&size) => *spread = all_on(inner.to),
                _ => {}
            }
            Some(*spread)
        });
        [all_on(task.from)].into_iter().chain(after)
    }
}

/// How many of the disks of one size lie on each of three pegs.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Spread([usize; 3]);

impl Spread {
    fn of(places: &[Peg]) -> Self {
        Self(std::array::from_fn(|index| places.iter().filter(|peg| peg.index() == index).count()))
    }

    fn lay_out(self, places: &mut [Peg]) {
        let pegs = Peg::all(3).zip(self.0).flat_map(|(peg, disks)| std::iter::repeat_n(peg, disks));
        places.iter_mut().zip(pegs).for_each(|(place, peg)| *place = peg);
    }
}

/// The disks of a task that are not handed on to the piece.
fn outside(task: Task, piece: Piece) -> impl Iterator<Item = usize> {
    let all = task.indices();
    let handed_on = match piece {
        Piece::Task(inner) => inner.indices(),
        Piece::Move(_) => all.end..all.end,
    };
    (all.start..handed_on.start).chain(handed_on.end..all.end)
}
