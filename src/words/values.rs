//! Values that people type into any front end: pegs, names, steps and ranges.

use std::ops::{Bound, RangeBounds};

use super::{Lang, Refusal, figure, quoted};
use crate::count::Count;
use crate::limit::Limit;
use crate::notation::Names;

type Result<T> = std::result::Result<T, Refusal>;

pub fn pegs(text: &str) -> Result<usize> {
    Ok(text.parse::<Count>()?.to_u64().and_then(|pegs| pegs.try_into().ok()).ok_or(Limit::Pegs)?)
}

/// PowerShell turns an unquoted `X,Y,Z` into `X Y Z`, so space separates names too if nothing else does.
pub fn names(text: &str) -> Result<Names> {
    let commas = [',', '，', '、'];
    let names = if text.contains(commas) {
        Names::new(text.split(commas).map(str::trim))
    } else {
        Names::new(text.split_whitespace())
    };
    Ok(names?)
}

fn number_or_last(text: &str, last: &Count) -> Result<Count> {
    if text.trim().eq_ignore_ascii_case("last") { Ok(last.clone()) } else { Ok(text.parse()?) }
}

/// A number or `last`, from `first` to `last`.
pub fn step(text: &str, first: u64, last: &Count, say: Lang) -> Result<Count> {
    match number_or_last(text, last)? {
        step if step >= first.into() && step <= *last => Ok(step),
        step if *last == Count::ZERO => Err(say.no_steps_at_all(figure(&step)).into()),
        step => Err(say.no_such_step(figure(&step), first, figure(last)).into()),
    }
}

/// Steps from 1, both ends included.
#[derive(Default)]
pub struct StepRange {
    first: Option<Count>,
    last: Option<Count>,
}

impl StepRange {
    /// Reads `A..B`, `A..`, `..B` or `K` for a solution of this many moves. No text is all of it.
    pub fn read(text: Option<&str>, moves: &Count, say: Lang) -> Result<Self> {
        let Some(text) = text else { return Ok(Self::default()) };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let malformed = || say.bad_range(quoted(text));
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
    pub fn within(&self, moves: &Count) -> (Count, Count) {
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
