//! A tower under classic rules, on three or more pegs: the method of Frame and Stewart (1941).
//!
//! Park the smallest disks using all pegs, move the rest with one peg fewer, bring the parked disks back. Each disk
//! then moves a power of two times, and `C(t + p - 2, p - 2)` disks move at most `2^t` times on `p` pegs. So both
//! the count and the best split follow from one number `t`, the level, with no table over disks and pegs.

use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::BitTest;

use super::recipe::{Manner, Recipe, UsablePegs};
use super::{Approach, Length, Piece, Proof, Solution, Task};
use crate::count::Count;
use crate::limit::Limit;
use crate::puzzle::{Move, Peg, Position};

/// Bousch (2014) proved the count the least on four pegs. On more it is a conjecture.
pub(super) fn proof(pegs: usize) -> Proof {
    if pegs <= 4 { Proof::Theorem } else { Proof::None }
}

/// The count for at least one disk, as `factor * 2^level ± 1`.
pub(super) struct ClosedForm {
    factor: u128,
    level: u64,
    adds_one: bool,
}

impl ClosedForm {
    pub(super) fn new(disks: u64, pegs: usize) -> Self {
        let level = level(disks, pegs);
        // The alternating sum of C(level - 1 + k, k) for k up to pegs - 2. No term exceeds the number of disks.
        let (mut term, mut sum) = (1, 1);
        for k in 1..=pegs as i128 - 2 {
            term = term * (i128::from(level) - 1 + k) / k;
            sum = term - sum;
        }
        Self { factor: (i128::from(disks) - sum) as u128, level, adds_one: pegs.is_multiple_of(2) }
    }

    pub(super) fn exact(&self) -> Result<UBig, Limit> {
        let factor = UBig::from(self.factor);
        let top = if self.adds_one { factor.bit_len() } else { (factor - 1u8).bit_len() };
        Limit::CountBits.admit(self.level + top as u64)?;
        Ok(self.value())
    }

    fn value(&self) -> UBig {
        let shifted = UBig::from(self.factor) << self.level as usize;
        if self.adds_one { shifted + 1u8 } else { shifted - 1u8 }
    }

    pub(super) fn modulo(&self, modulus: &UBig) -> UBig {
        let power = ConstDivisor::new(modulus.clone()).reduce(2u8).pow(&self.level.into()).residue();
        let last = if self.adds_one { UBig::ONE } else { modulus - 1u8 };
        (power * self.factor + last) % modulus
    }
}

/// `C(n, k)`, or `u64::MAX` if it is larger.
fn binomial(n: u64, k: u64) -> u64 {
    let Some(rest) = n.checked_sub(k) else { return 0 };
    let grow = |value: u64, i: u64| u64::try_from(u128::from(value) * u128::from(n - i) / u128::from(i + 1)).ok();
    (0..k.min(rest)).try_fold(1, grow).unwrap_or(u64::MAX)
}

/// The least `t` with `C(t + pegs - 2, pegs - 2) >= disks`.
fn level(disks: u64, pegs: usize) -> u64 {
    let spares = pegs as u64 - 2;
    let suffices = |level: u64| binomial(level + spares, spares) >= disks;
    let (mut low, mut high) = (0, 1);
    while !suffices(high) {
        (low, high) = (high + 1, high * 2);
    }
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if suffices(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}

/// The fewest of two or more disks to park that reach the least count.
fn parked(disks: u32, pegs: usize) -> u32 {
    if pegs == 3 {
        return disks - 1;
    }
    let (level, pegs) = (level(disks.into(), pegs), pegs as u64);
    let too_many_for_the_rest = u64::from(disks).saturating_sub(binomial(level + pegs - 3, pegs - 3));
    binomial(level + pegs - 4, pegs - 2).max(too_many_for_the_rest).max(1) as u32
}

struct FrameStewart;

pub(super) fn solution(disks: u32, pegs: usize, from: Peg, to: Peg) -> Solution {
    let tower = |peg| Position::trusted(pegs, vec![peg; disks as usize]);
    Solution {
        start: tower(from),
        end: tower(to),
        length: Length::of(Count(ClosedForm::new(disks.into(), pegs).value()), proof(pegs)),
        approach: Approach::Splits,
        is_classic: true,
        routes: None,
        root: Some(Task {
            smaller: 0,
            disks,
            from: Some(from),
            to: Some(to),
            pegs: UsablePegs::all(pegs),
            manner: Manner::Plain,
        }),
        recipe: Box::new(FrameStewart),
    }
}

impl Recipe for FrameStewart {
    fn split(&self, task: Task, pieces: &mut Vec<Piece>) {
        let Task { smaller, disks, from: Some(from), to: Some(to), pegs, .. } = task else { return };
        let largest = Piece::Move(Move::new(smaller + disks, from, to));
        if disks == 1 {
            return pieces.push(largest);
        }
        let parked = parked(disks, pegs.count());
        let (lot, fewer) = pegs.take_free(from, to);
        let rest = Task { smaller: smaller + parked, disks: disks - parked, pegs: fewer, ..task };
        pieces.extend([
            Piece::Task(Task { disks: parked, to: Some(lot), ..task }),
            if rest.disks == 1 { largest } else { Piece::Task(rest) },
            Piece::Task(Task { disks: parked, from: Some(lot), ..task }),
        ]);
    }

    /// One disk just moves; more are parked, passed and brought back.
    fn statements(&self, task: Task) -> Vec<usize> {
        if task.disks == 1 { vec![0] } else { vec![1, 2, 3] }
    }

    fn length(&self, task: Task) -> Option<UBig> {
        Some(ClosedForm::new(task.disks.into(), task.pegs.count()).value())
    }

    fn disk_moves(&self, root: Task) -> Box<dyn Iterator<Item = UBig> + '_> {
        // Groups of disks, the smallest last: how many, on how many pegs, and how often their moves are doubled.
        let mut groups = vec![(root.disks, root.pegs.count(), 0)];
        Box::new(std::iter::from_fn(move || {
            let (mut disks, pegs, mut doublings) = groups.pop()?;
            while disks > 1 {
                let parked = parked(disks, pegs);
                groups.push((disks - parked, pegs - 1, doublings));
                (disks, doublings) = (parked, doublings + 1);
            }
            Some(UBig::ONE << doublings)
        }))
    }
}
