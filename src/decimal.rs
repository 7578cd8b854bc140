//! The digits of a huge number that is nearly a multiple of a power of two, as the count of every classic tower is.
//!
//! Converting from binary takes a division at each of many scales. Here the power is squared up in base ten instead,
//! which costs about two products of the full size.

use std::thread;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

/// A limb holds sixteen decimal digits. Then 128 bits hold a sum of three million products of two limbs.
const DIGITS: usize = 16;
const BASE: u128 = 10u128.pow(DIGITS as u32);

/// Shorter numbers convert as fast from binary, and the sums of longer ones would not fit.
const BITS: std::ops::Range<usize> = 1 << 14..1 << 28;

/// A square of fewer limbs takes less time than starting a thread.
const FEWEST_LIMBS_FOR_A_THREAD: usize = 1 << 12;

/// Limbs, the least significant first.
struct Decimal(Vec<u64>);

/// `None` unless the number is huge, and is `factor * 2^exponent + offset` with a short factor and offset.
pub(crate) fn digits(number: &UBig, may_share: bool) -> Option<String> {
    if !BITS.contains(&number.bit_len()) {
        return None;
    }
    let offset = (number & u64::MAX).cast_signed();
    let multiple = UBig::try_from(IBig::from(number.clone()) - offset).ok()?;
    let exponent = multiple.trailing_zeros()?;
    let factor = u128::try_from(multiple >> exponent).ok()?;
    Some(Decimal::power_of_two(exponent, may_share).times(&Decimal::carried([factor].into_iter())).plus(offset).text())
}

/// The columns of a product, which has one in every 128 bits.
fn columns(product: &UBig, count: usize) -> Vec<u128> {
    let mut bytes = product.to_le_bytes().into_vec();
    bytes.resize(16 * count, 0);
    bytes.as_chunks().0.iter().map(|&column| u128::from_le_bytes(column)).collect()
}

/// Both squares, side by side if a second thread is allowed and the system gives one.
fn squares(one: &UBig, other: &UBig, may_share: bool) -> (UBig, UBig) {
    thread::scope(|scope| {
        let is_shared = may_share && other.bit_len() / 64 >= FEWEST_LIMBS_FOR_A_THREAD;
        let helper = is_shared.then(|| thread::Builder::new().spawn_scoped(scope, || other.sqr()).ok()).flatten();
        (one.sqr(), helper.and_then(|helper| helper.join().ok()).unwrap_or_else(|| other.sqr()))
    })
}

impl Decimal {
    fn power_of_two(exponent: usize, may_share: bool) -> Self {
        let step = |power: Self, bit: u32| power.squared(1u128 << (exponent >> bit & 1), may_share);
        (0..usize::BITS - exponent.leading_zeros()).rev().fold(Self(vec![1]), step)
    }

    /// The square, times one or two.
    ///
    /// As a polynomial in its limbs, the number is squared at 2^64 and at −2^64. The sum of the two holds the even
    /// columns of the square and their difference the odd ones, 128 bits apart, so that none spills into the next
    /// (Kronecker's substitution at two points; Harvey 2009).
    fn squared(self, times: u128, may_share: bool) -> Self {
        let count = self.0.len();
        let (even, odd) = (self.every_other_limb(0), self.every_other_limb(1) << 64);
        let (at_plus, at_minus) = (&even + &odd, if even > odd { even - odd } else { odd - even });
        let (at_plus, at_minus) = squares(&at_plus, &at_minus, may_share);
        let even = columns(&((&at_plus + &at_minus) >> 1), count);
        let odd = columns(&((at_plus - at_minus) >> 65), count);
        Self::carried((0..2 * count - 1).map(|index| [&even, &odd][index % 2][index / 2] * times))
    }

    /// A binary number with one of these limbs in every 128 bits.
    fn every_other_limb(&self, first: usize) -> UBig {
        let limbs = self.0.iter().skip(first).step_by(2);
        let spread: Vec<[u8; 16]> = limbs.map(|&limb| u128::from(limb).to_le_bytes()).collect();
        UBig::from_le_bytes(spread.as_flattened())
    }

    fn times(self, short: &Self) -> Self {
        let column = |index: usize| {
            let limb = |shift: usize| index.checked_sub(shift).and_then(|at| self.0.get(at)).copied().unwrap_or(0);
            short.0.iter().enumerate().map(|(shift, &factor)| u128::from(limb(shift)) * u128::from(factor)).sum()
        };
        Self::carried((0..self.0.len() + short.0.len()).map(column))
    }

    /// From columns that may exceed the base.
    fn carried(mut columns: impl ExactSizeIterator<Item = u128>) -> Self {
        let (mut limbs, mut carry) = (Vec::with_capacity(columns.len() + 2), 0);
        while let Some(column) = columns.next().or((carry > 0).then_some(0)) {
            let sum = column + carry;
            carry = sum / BASE;
            limbs.push((sum - carry * BASE) as u64);
        }
        Self(limbs)
    }

    fn plus(mut self, offset: i64) -> Self {
        let mut carry = i128::from(offset);
        self.0.push(0);
        for limb in &mut self.0 {
            if carry == 0 {
                break;
            }
            let sum = i128::from(*limb) + carry;
            (carry, *limb) = (sum.div_euclid(BASE as i128), sum.rem_euclid(BASE as i128) as u64);
        }
        self
    }

    fn text(&self) -> String {
        let (mut text, mut buffer) = (String::with_capacity(self.0.len() * DIGITS), itoa::Buffer::new());
        for &limb in self.0.iter().rev().skip_while(|&&limb| limb == 0) {
            // The added one makes the limb print with its leading zeros.
            let padded = &buffer.format(BASE as u64 + limb)[1..];
            text.push_str(if text.is_empty() { padded.trim_start_matches('0') } else { padded });
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_those_of_the_conversion_from_binary() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..200 {
            let exponent = random.usize(BITS.start..if round < 4 { 1_000_000 } else { 2 * BITS.start });
            let factor = random.choice([1, 3, 5u128.pow(55), u128::MAX, random.clone().u128(1..)]).unwrap();
            let offset = random.choice([-2, -1, 0, 1, i64::MIN, i64::MAX, random.clone().i64(..)]).unwrap();
            let number = UBig::try_from((IBig::from(factor) << exponent) + offset).unwrap();
            assert_eq!(digits(&number, round % 2 == 0), Some(number.to_string()), "{factor} * 2^{exponent} + {offset}");
        }
        assert_eq!(digits(&UBig::from(3u8).pow(20_000), false), None);
    }
}
