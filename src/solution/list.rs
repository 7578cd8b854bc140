//! The recipe of a solution that was found move by move.

use dashu_int::UBig;

use super::recipe::{Manner, Recipe, UsablePegs};
use super::{Approach, Length, Piece, Proof, Solution, Task};
use crate::count::Count;
use crate::puzzle::{Move, Position, Rules};

struct List(Vec<Move>);

pub(super) fn solution(rules: &Rules, start: Position, moves: Vec<Move>, approach: Approach) -> Solution {
    let mut end = start.clone();
    moves.iter().for_each(|&made| end.apply(made));
    let root = moves.iter().map(|made| made.disk).max().map(|disks| {
        let (from, to) = (start.tower_peg(), end.tower_peg());
        Task { smaller: 0, disks, from, to, pegs: UsablePegs::all(start.pegs()), manner: Manner::Plain }
    });
    let proof = if matches!(approach, Approach::Search(_)) { Proof::Search } else { Proof::Theorem };
    let length = Length::of(Count(moves.len().into()), proof);
    let is_classic = rules.is_classic();
    Solution { start, end, length, approach, is_classic, routes: None, root, recipe: Box::new(List(moves)) }
}

impl Recipe for List {
    fn split(&self, _: Task, pieces: &mut Vec<Piece>) {
        pieces.extend(self.0.iter().copied().map(Piece::Move));
    }

    fn statements(&self, _: Task) -> Vec<usize> {
        vec![0; self.0.len()]
    }

    fn length(&self, _: Task) -> Option<UBig> {
        Some(self.0.len().into())
    }

    fn disk_moves(&self, root: Task) -> Box<dyn Iterator<Item = UBig> + '_> {
        Box::new((1..=root.disks).map(|disk| self.0.iter().filter(|made| made.disk == disk).count().into()))
    }
}
