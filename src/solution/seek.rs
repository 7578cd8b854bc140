//! From a step to its move and position, and back: one descent that skips whole tasks by their lengths.

use dashu_int::UBig;

use super::{Piece, Solution, Task};
use crate::{Count, Move, Peg, Position};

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
                places[disk] = self.peg_after(task, &pieces[..next], disk);
            }
        })?;
        Some(Position::trusted(self.start.pegs(), places))
    }

    /// After how many moves the solution passes through a position; `None` if it never does.
    pub fn locate(&self, position: &Position) -> Option<Count> {
        let (start, wanted) = (self.start.places(), position.places());
        if position.pegs() != self.start.pegs() || wanted.len() != start.len() {
            return None;
        }
        let Some(mut task) = self.root else { return (wanted == start).then_some(Count::ZERO) };
        if wanted[task.indices().end..] != start[task.indices().end..] {
            return None;
        }
        let (mut skipped, mut whole) = (UBig::ZERO, self.length.moves.0.clone());
        loop {
            let (pieces, mut lengths) = self.measured(task, whole);
            let agrees = |done: usize, disk: usize| self.peg_after(task, &pieces[..done], disk) == wanted[disk];
            // The disks that a piece leaves alone tell whether the position can lie inside it.
            let inside = pieces.iter().enumerate().find_map(|(index, &piece)| match piece {
                Piece::Task(inner) if outside(task, piece).all(|disk| agrees(index, disk)) => Some((index, inner)),
                _ => None,
            });
            let Some((index, inner)) = inside else {
                let done = (0..=pieces.len()).find(|&done| task.indices().all(|disk| agrees(done, disk)))?;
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
