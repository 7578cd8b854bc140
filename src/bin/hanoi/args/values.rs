//! Values of options: steps, ranges, sizes.

use std::fmt::Display;
use std::ops::{Bound, RangeBounds};

use hanoi::Count;

use crate::failure::Result;
use crate::messages::{figure, quoted, say};

/// A parser of whole numbers in a range.
pub(super) fn within<T>(least: T, most: T) -> impl Fn(&str) -> std::result::Result<T, String> + Clone
where
    T: TryFrom<u64> + PartialOrd + Display + Copy,
{
    move |text| {
        let value = text.parse::<Count>().ok().and_then(|value| value.to_u64()?.try_into().ok());
        value.filter(|value| (least..=most).contains(value)).ok_or_else(|| say().expected_number(least, most))
    }
}

/// Bytes, with a unit that counts in 1024s however it is spelled: `512M`, `1.5 GB`, `4GiB`.
pub(super) fn size(text: &str) -> std::result::Result<u64, String> {
    let lower = text.trim().to_lowercase();
    let scaled = lower.trim_end_matches('b').trim_end_matches('i');
    let mut units = ['k', 'm', 'g', 't'].into_iter().zip(1..);
    let (number, power) =
        units.find_map(|(unit, power)| Some((scaled.strip_suffix(unit)?, power))).unwrap_or((scaled, 0));
    let number = number.trim().parse::<f64>().ok().or_else(|| Some(number.parse::<Count>().ok()?.to_u64()? as f64));
    let bytes = number.map(|number| number * 1024f64.powi(power)).filter(|bytes| bytes.is_finite() && *bytes >= 1.0);
    bytes.map(|bytes| bytes as u64).ok_or_else(|| say().expected_size())
}

fn number_or_last(text: &str, last: &Count) -> Result<Count> {
    if text.trim().eq_ignore_ascii_case("last") { Ok(last.clone()) } else { Ok(text.parse()?) }
}

/// A number or `last`, from `first` to `last`.
pub(crate) fn step(text: &str, first: u64, last: &Count) -> Result<Count> {
    match number_or_last(text, last)? {
        step if step >= first.into() && step <= *last => Ok(step),
        step if *last == Count::ZERO => Err(say().no_steps_at_all(figure(&step)).into()),
        step => Err(say().no_such_step(figure(&step), first, figure(last)).into()),
    }
}

/// Steps from 1, both ends included.
#[derive(Default)]
pub(crate) struct StepRange {
    first: Option<Count>,
    last: Option<Count>,
}

impl StepRange {
    /// Reads `A..B`, `A..`, `..B` or `K` for a solution of this many moves. No text is all of it.
    pub(crate) fn read(text: Option<&str>, moves: &Count) -> Result<Self> {
        let Some(text) = text else { return Ok(Self::default()) };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let malformed = || say().bad_range(quoted(text));
        let end = |end: &str| {
            (!end.trim().is_empty()).then(|| number_or_last(end, moves).map_err(|_| malformed())).transpose()
        };
        let range = Self { first: end(first)?, last: end(last)? };
        let (first, last) = (first.parse::<Count>().ok(), last.parse::<Count>().ok());
        let is_backwards = first.as_ref().zip(last.as_ref()).is_some_and(|(first, last)| first > last);
        if is_backwards || first == Some(Count::ZERO) || text.trim().is_empty() {
            Err(malformed().into())
        } else {
            Ok(range)
        }
    }

    /// The number of moves before the range and in it, in a solution of this many.
    pub(crate) fn within(&self, moves: &Count) -> (Count, Count) {
        let before =
            self.first.as_ref().map_or(Count::ZERO, |first| first.saturating_sub(&Count::ONE)).min(moves.clone());
        let inside = self.last.as_ref().map_or(moves, |last| last.min(moves)).saturating_sub(&before);
        (before, inside)
    }
}

impl RangeBounds<Count> for StepRange {
    fn start_bound(&self) -> Bound<&Count> {
        self.first.as_ref().map_or(Bound::Unbounded, Bound::Included)
    }

    fn end_bound(&self) -> Bound<&Count> {
        self.last.as_ref().map_or(Bound::Unbounded, Bound::Included)
    }
}
