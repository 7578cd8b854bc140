//! The count for a tower on three pegs with forbidden moves, in a logarithmic number of multiplications.
//!
//! If a disk can get from any peg to any other and all moves cost the same, the largest disk of a tower goes
//! straight whenever it may (Sapir 2004). Nothing is left to compare, so the six lengths follow a linear
//! recurrence, whose matrix can be raised to a power under any modulus.

use std::array::from_fn;

use dashu_int::UBig;

use super::Piece;
use super::routes::{DIRECTIONS, Route, follow, task};
use crate::puzzle::{Peg, Rules};

/// Six directions, then the constant 1.
const SIZE: usize = 7;
const CONSTANT: usize = 6;

type Vector = [UBig; SIZE];

pub(super) fn applies(rules: &Rules) -> bool {
    rules.pegs() == 3 && rules.costs().is_none() && Peg::all(3).all(|peg| !rules.reach(peg).contains(&false))
}

/// Which of the other two pegs a tower reaches sooner is the same for any more disks than this.
const SETTLING_DISKS: u64 = 8;

/// The other peg that a tower reaches in fewer moves. Remainders cannot be compared, so a small tower decides.
pub(super) fn nearer_peg(rules: &Rules, disks: u64, from: Peg) -> Peg {
    let moves = |&to: &Peg| tower_moves(rules, disks.min(SETTLING_DISKS), from, to, None);
    Peg::all(3).filter(|&to| to != from).min_by_key(moves).unwrap_or(from)
}

pub(super) fn tower_moves(rules: &Rules, disks: u64, from: Peg, to: Peg, modulus: Option<&UBig>) -> UBig {
    let index = |from, to| DIRECTIONS.iter().position(|&(a, b)| (Some(a), Some(b)) == (from, to)).unwrap_or(CONSTANT);
    let constant = || from_fn(|column| u8::from(column == CONSTANT).into());
    // Row by row: one tower's length from those with one disk fewer.
    let mut step: [Vector; SIZE] = from_fn(|row| {
        let Some(&(a, b)) = DIRECTIONS.get(row) else { return constant() };
        let mut terms = Vector::default();
        let route = if rules.allows(a, b) { Route::Direct } else { Route::Detour };
        follow(route, task(1, Some(a), Some(b)), (a, b), |piece| match piece {
            Piece::Move(_) => terms[CONSTANT] += 1u8,
            Piece::Task(smaller) => terms[index(smaller.from, smaller.to)] += 1u8,
        });
        terms
    });
    let times = |row: &Vector, matrix: &[Vector; SIZE]| -> Vector {
        from_fn(|column| {
            let sum: UBig = row.iter().zip(matrix).map(|(factor, other)| factor * &other[column]).sum();
            if let Some(modulus) = modulus { sum % modulus } else { sum }
        })
    };
    let mut wanted: Vector = from_fn(|column| u8::from(column == index(Some(from), Some(to))).into());
    for bit in 0..u64::BITS - disks.leading_zeros() {
        if bit > 0 {
            step = from_fn(|row| times(&step[row], &step));
        }
        if disks >> bit & 1 == 1 {
            wanted = times(&wanted, &step);
        }
    }
    std::mem::take(&mut wanted[CONSTANT])
}
