//! What a line is made of.

use std::ops::Range;

use super::vocabulary::{Cue, Gloss, Place, Sense, Size};
use crate::puzzle::Peg;

/// The ways to spell a peg, from the weakest evidence of a move to the strongest. One list uses one of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    #[default]
    Numbers,
    Places,
    Letters,
    Named,
}

impl Class {
    pub(crate) const ALL: [Self; 4] = [Self::Numbers, Self::Places, Self::Letters, Self::Named];
}

/// What the words around a number say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Label {
    None,
    Peg,
    Disk,
    Step,
    /// How many moves.
    Total,
    /// How many disks or pegs.
    Quantity,
    /// How deep the recursion is.
    Depth,
    /// A disk in a board.
    Stacked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// Negative numbers and those too large are `u64::MAX`.
    Number(u64, Label),
    Letter(u8),
    Place(Place),
    Named(Peg),
    /// A disk that is called by its size.
    Size(Size),
    /// A word's sense, and a hash of its spelling.
    Word(Sense, u64),
    Arrow,
    BackArrow,
    Ellipsis,
    Mark(char),
}

impl Kind {
    /// How it would spell a peg, if it could be one.
    pub(crate) fn class(self) -> Option<Class> {
        match self {
            Self::Number(_, Label::None | Label::Peg) => Some(Class::Numbers),
            Self::Letter(_) => Some(Class::Letters),
            Self::Place(_) => Some(Class::Places),
            Self::Named(_) => Some(Class::Named),
            _ => None,
        }
    }

    /// Whether it could be a peg, and is no number.
    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Place(_) | Self::Named(_))
    }

    pub(crate) fn sense(self) -> Option<Sense> {
        if let Self::Word(sense, _) = self { Some(sense) } else { None }
    }

    pub(crate) fn is_word(self) -> bool {
        matches!(self, Self::Word(..))
    }

    pub(crate) fn means(self, sense: Sense) -> bool {
        self.sense() == Some(sense)
    }

    pub(crate) fn number(self) -> Option<u64> {
        if let Self::Number(value, _) = self { Some(value) } else { None }
    }

    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Number(..))
    }

    pub(crate) fn label(self) -> Option<Label> {
        if let Self::Number(_, label) = self { Some(label) } else { None }
    }

    /// The same, whatever the words around a number say.
    pub(crate) fn unlabelled(self) -> Self {
        self.number().map_or(self, |number| Self::Number(number, Label::None))
    }

    pub(crate) fn is_disk(self) -> bool {
        matches!(self, Self::Number(_, Label::Disk) | Self::Size(_))
    }

    /// Whether it stands where a value is missing, as `null` and `?` do.
    pub(crate) fn is_blank(self) -> bool {
        self.means(Sense::Empty) || self == Self::Mark('?')
    }

    pub(crate) fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_))
    }

    pub(crate) fn opens(self) -> bool {
        matches!(self, Self::Mark('[' | '(' | '{'))
    }

    pub(crate) fn closes(self) -> bool {
        matches!(self, Self::Mark(']' | ')' | '}'))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    /// Where it stands in its line, in bytes.
    pub(crate) span: Range<usize>,
    pub(crate) follows_space: bool,
    pub(crate) gloss: Gloss,
}

impl Token {
    /// Its kind where a key or a heading says that it is a peg.
    pub(crate) fn as_peg(&self) -> Option<Kind> {
        self.gloss.place.map(Kind::Place).or(self.kind.class().map(|_| self.kind))
    }

    /// Its kind where a key or a heading says that it is a disk.
    pub(crate) fn as_disk(&self) -> Option<Kind> {
        self.gloss.size.map(Kind::Size).or(self.kind.number().map(|number| Kind::Number(number, Label::Disk)))
    }

    pub(crate) fn is_quoted(&self, line: &str) -> bool {
        line[..self.span.start].ends_with(['"', '\'', '“', '‘'])
    }
}

/// What lies past either end of a line.
pub(crate) const EDGE: Kind = Kind::Mark('\n');

/// Looking around in a line.
pub(crate) trait Around {
    fn kind(&self, index: usize) -> Kind;

    fn before(&self, index: usize) -> Kind {
        self.kind(index.wrapping_sub(1))
    }

    fn has(&self, wanted: impl Fn(Kind) -> bool) -> bool;

    fn has_cue(&self, cue: Cue) -> bool;

    fn has_sense(&self, sense: Sense) -> bool {
        self.has(|kind| kind.means(sense))
    }

    fn has_mark(&self, mark: char) -> bool {
        self.has(|kind| kind == Kind::Mark(mark))
    }

    /// Whether no space parts this token from the one before it.
    fn touches(&self, index: usize) -> bool;

    /// The first index from `start` on whose kind is not `skipped`.
    fn skip(&self, start: usize, skipped: impl Fn(Kind) -> bool) -> usize;
}

impl Around for [Token] {
    fn kind(&self, index: usize) -> Kind {
        self.get(index).map_or(EDGE, |token| token.kind)
    }

    fn has_cue(&self, cue: Cue) -> bool {
        self.iter().any(|token| token.gloss.cue == Some(cue))
    }

    fn has(&self, wanted: impl Fn(Kind) -> bool) -> bool {
        self.iter().any(|token| wanted(token.kind))
    }

    fn touches(&self, index: usize) -> bool {
        index > 0 && self.get(index).is_some_and(|token| !token.follows_space)
    }

    fn skip(&self, start: usize, skipped: impl Fn(Kind) -> bool) -> usize {
        (start..self.len()).find(|&at| !skipped(self[at].kind)).unwrap_or(self.len().max(start))
    }
}
