//! What the pegs are called.

use std::ops::Index;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::ParseError;
use super::text::{excerpt, fold, quote};
use crate::limit::Limit;
use crate::puzzle::Peg;

/// Who chose the names. It decides whether numbers may stand in for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Default,
    Position,
    Given,
}

/// The names of a puzzle's pegs. They match in either case.
///
/// ```
/// use hanoi::{Names, Peg};
///
/// let names = Names::new(["left", "mid", "right"])?;
/// assert_eq!(names.find("MID"), Some(Peg::B));
/// assert_eq!(&Names::standard(3)[Peg::C], "C");
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Names {
    names: Vec<String>,
    by_folded: FxHashMap<String, Peg>,
    pub(crate) origin: Origin,
}

impl Names {
    /// `A`, `B`, `C`, …, or `1`, `2`, `3`, … for more than 26 pegs.
    pub fn standard(pegs: usize) -> Self {
        match pegs {
            ..=26 => Self::trusted(('A'..='Z').take(pegs).map(String::from).collect(), Origin::Default),
            _ => Self::numbers(pegs, 1),
        }
    }

    /// Names of letters, digits and marks of any script and `_`, left to right. None may be `any`, which is a goal.
    pub fn new(names: impl IntoIterator<Item: Into<String>>) -> Result<Self, ParseError> {
        let names = names.into_iter().map_into().collect_vec();
        Limit::Pegs.admit(names.len())?;
        if let Some(name) = names.iter().find(|name| !is_name(name)) {
            return Err(ParseError::Name { name: quote(name) });
        }
        if let Some(name) = names.iter().duplicates_by(|name| fold(name)).next() {
            return Err(ParseError::DoubledName { name: quote(name) });
        }
        Ok(Self::trusted(names, Origin::Given))
    }

    pub(super) fn numbers(pegs: usize, first: usize) -> Self {
        Self::trusted((first..first + pegs).map(|number| number.to_string()).collect(), Origin::Default)
    }

    pub(super) fn trusted(names: Vec<String>, origin: Origin) -> Self {
        let by_folded = names.iter().map(|name| fold(name)).zip(Peg::all(names.len())).collect();
        Self { names, by_folded, origin }
    }

    /// The names, left to right.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.names.iter().map(String::as_str)
    }

    /// The peg with this name. Unless the names were given, a number from 1 finds a peg too.
    pub fn find(&self, name: &str) -> Option<Peg> {
        let folded = fold(name);
        let by_number = || {
            let index = folded.parse::<usize>().ok()?.checked_sub(1)?;
            (self.origin != Origin::Given && index < self.names.len()).then(|| Peg::new(index))
        };
        self.find_folded(&folded).or_else(by_number)
    }

    pub(crate) fn find_folded(&self, folded: &str) -> Option<Peg> {
        self.by_folded.get(folded).copied()
    }

    pub(super) fn require(&self, name: &str) -> Result<Peg, ParseError> {
        self.find(name).ok_or_else(|| self.unknown(name))
    }

    pub(super) fn unknown(&self, name: &str) -> ParseError {
        ParseError::UnknownPeg { name: quote(name), known: excerpt(&self.names.join(", "), 80) }
    }
}

impl PartialEq for Names {
    fn eq(&self, other: &Self) -> bool {
        self.origin == other.origin && self.names == other.names
    }
}

/// The name of a peg. It panics if there is no such peg.
impl Index<Peg> for Names {
    type Output = str;

    fn index(&self, peg: Peg) -> &str {
        &self.names[peg.index()]
    }
}

pub(super) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_name_char) && fold(name) != "any"
}

pub(crate) fn is_name_char(c: char) -> bool {
    // The characters of identifiers add `_`, and the marks without which Hindi or Thai cannot be written.
    c.is_alphanumeric() || unicode_ident::is_xid_continue(c)
}
