//! Whole numbers of any size.

use std::fmt;
use std::ops::{Add, Div, Mul, Rem};

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::decimal;

/// A whole number of any size: a count of moves, a step or a cost.
///
/// It prints in decimal and parses the forms people type. Dividing by zero panics, as for built-in integers.
///
/// ```
/// use hanoi::Count;
///
/// let legend: Count = "2^64-1".parse()?;
/// assert_eq!(legend, Count::from(u64::MAX));
/// assert_eq!((&legend + &1.into()).to_string(), "18446744073709551616");
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// The number zero.
    pub const ZERO: Self = Self(UBig::ZERO);

    /// The number one.
    pub const ONE: Self = Self(UBig::ONE);

    /// The value, if it fits 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// `self - other`, or zero if `other` is greater.
    pub fn saturating_sub(&self, other: &Self) -> Self {
        if self > other { Self(&self.0 - &other.0) } else { Self::ZERO }
    }

    /// The approximate decimal logarithm, to show a magnitude without converting every digit.
    pub fn log10(&self) -> f64 {
        let dropped = self.0.bit_len().saturating_sub(64);
        (&self.0 >> dropped).to_f64().value().log10() + dropped as f64 * std::f64::consts::LOG10_2
    }

    /// What `to_string` gives, which never starts a thread. This may start one.
    #[cfg(feature = "cli")]
    pub(crate) fn to_string_on_two_threads(&self) -> String {
        decimal::digits(&self.0, true).unwrap_or_else(|| self.to_string())
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(small) = self.to_u64() {
            return small.fmt(f);
        }
        match decimal::digits(&self.0, false) {
            Some(digits) => f.pad_integral(true, "", &digits),
            None => self.0.fmt(f),
        }
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for &Count {
            type Output = Count;

            fn $method(self, other: Self) -> Count {
                Count((&self.0).$method(&other.0))
            }
        }
    )*};
}

arithmetic!(Add add, Mul mul, Div div, Rem rem);
