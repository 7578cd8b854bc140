//! The digits of a huge number that is nearly a multiple of a power of two, as the count of every classic tower is.
//!
//! Converting from binary takes a division at each of many scales. Here the power is squared up in base ten instead,
//! which costs about two products of the full size.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

/// A limb holds sixteen decimal digits. Then 128 bits hold a sum of three million products of two limbs.
const DIGITS: usize = 16;
const BASE: u128 = 10u128.pow(DIGITS as u32);

/// Shorter numbers convert as fast from binary, and the sums of longer ones would not fit.
const BITS: std::ops::Range<usize> = 1 << 14..1 << 28;

/// Limbs, the least significant first.
struct Decimal(Vec<u64>);

/// `None` unless the number is huge, and is `factor * 2^exponent + offset` with a short factor and offset.
pub(crate) fn digits(number: &UBig) -> Option<String> {
    if !BITS.contains(&number.bit_len()) {
        return None;
    }
    let offset = (number & u64::MAX).cast_signed();
    let multiple = UBig::try_from(IBig::from(number.clone()) - offset).ok()?;
    let exponent = multiple.trailing_zeros()?;
    let factor = u128::try_from(multiple >> exponent).ok()?;
    let product = Decimal::power_of_two(exponent).spread() * Decimal::carried([factor].into_iter()).spread();
    Some(Decimal::gathered(&product, 1).plus(offset).text())
}

impl Decimal {
    fn power_of_two(exponent: usize) -> Self {
        let square = |power: Self, bit: u32| Self::gathered(&power.spread().sqr(), 1u128 << (exponent >> bit & 1));
        (0..usize::BITS - exponent.leading_zeros()).rev().fold(Self(vec![1]), square)
    }

    /// A binary number with a limb in every 128 bits. In a product of two such, no column spills into the next
    /// (Kronecker's substitution).
    fn spread(&self) -> UBig {
        let columns: Vec<[u8; 16]> = self.0.iter().map(|&limb| u128::from(limb).to_le_bytes()).collect();
        UBig::from_le_bytes(columns.as_flattened())
    }

    /// The value of such a product, times one or two.
    fn gathered(product: &UBig, times: u128) -> Self {
        let mut bytes = product.to_le_bytes().into_vec();
        bytes.resize(bytes.len().next_multiple_of(16), 0);
        Self::carried(bytes.as_chunks().0.iter().map(|&column| u128::from_le_bytes(column) * times))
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
            assert_eq!(digits(&number), Some(number.to_string()), "{factor} * 2^{exponent} + {offset}");
        }
        assert_eq!(digits(&UBig::from(3u8).pow(20_000)), None);
    }
}
