//! A position as the peg of each disk, smallest first, and as a number in base `pegs`.

use super::symmetry::Renaming;
use crate::puzzle::{Peg, Rules};

/// Each legal move from a position: the index of its disk, its source and its target.
pub(super) fn legal_moves(rules: &Rules, places: &[Peg]) -> impl Iterator<Item = (usize, Peg, Peg)> {
    let tops = (0..places.len()).filter(|&disk| !places[..disk].contains(&places[disk]));
    // The largest of the disks on top cannot move if every peg has one.
    tops.take(rules.pegs() - 1).flat_map(move |disk| {
        let (from, smaller) = (places[disk], &places[..disk]);
        let targets = Peg::all(rules.pegs()).filter(move |to| rules.allows(from, *to) && !smaller.contains(to));
        targets.map(move |to| (disk, from, to))
    })
}

/// Each legal move from a position: its source, its target and the position after it.
pub(super) fn successors(rules: &Rules, places: &[Peg]) -> impl Iterator<Item = (Peg, Peg, Vec<Peg>)> {
    legal_moves(rules, places).map(|(disk, from, to)| {
        let mut after = places.to_vec();
        after[disk] = to;
        (from, to, after)
    })
}

pub(super) fn encode(places: impl IntoIterator<Item = Peg, IntoIter: DoubleEndedIterator>, pegs: usize) -> u128 {
    places.into_iter().rev().fold(0, |number, peg| number * pegs as u128 + peg.index() as u128)
}

pub(super) fn decode(mut number: u128, pegs: usize, disks: usize) -> impl Iterator<Item = Peg> {
    (0..disks).map(move |_| {
        // Dividing 128 bits is a call to a routine, and is seldom needed.
        let rest = u64::try_from(number).map_or_else(|_| number / pegs as u128, |small| (small / pegs as u64).into());
        let digit = number - rest * pegs as u128;
        number = rest;
        Peg::new(digit as usize)
    })
}

/// The number of a position after its pegs are renamed.
pub(super) fn encode_renamed(places: &[Peg], new: &Renaming) -> u128 {
    encode(places.iter().map(|peg| new[peg.index()]), new.len())
}

/// The indices of the set bits.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
