//! What a line is made of.

use std::ops::Range;

use super::vocabulary::Sense;
use crate::Peg;

/// The ways to spell a peg. One list uses one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Class {
    Numbers,
    Sides,
    Letters,
    Named,
}

pub(super) const CLASSES: [Class; 4] = [Class::Numbers, Class::Sides, Class::Letters, Class::Named];

/// What the words around a number say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Label {
    None,
    Peg,
    Disk,
    Step,
    /// How many moves.
    Total,
    /// How many disks or pegs.
    Quantity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// Negative numbers and those too large are `u64::MAX`.
    Number(u64, Label),
    Letter(u8),
    Side(u8),
    Named(Peg),
    /// A word's sense, and a hash of its spelling.
    Word(Sense, u64),
    Arrow,
    BackArrow,
    Ellipsis,
    Mark(char),
}

impl Kind {
    /// How it would spell a peg, if it could be one.
    pub(super) fn class(self) -> Option<Class> {
        match self {
            Self::Number(_, Label::None | Label::Peg) => Some(Class::Numbers),
            Self::Letter(_) => Some(Class::Letters),
            Self::Side(_) => Some(Class::Sides),
            Self::Named(_) => Some(Class::Named),
            _ => None,
        }
    }

    pub(super) fn sense(self) -> Option<Sense> {
        if let Self::Word(sense, _) = self { Some(sense) } else { None }
    }

    pub(super) fn means(self, sense: Sense) -> bool {
        self.sense() == Some(sense)
    }

    pub(super) fn number(self) -> Option<u64> {
        if let Self::Number(value, _) = self { Some(value) } else { None }
    }

    pub(super) fn label(self) -> Option<Label> {
        if let Self::Number(_, label) = self { Some(label) } else { None }
    }

    pub(super) fn opens(self) -> bool {
        matches!(self, Self::Mark('[' | '(' | '{'))
    }

    pub(super) fn closes(self) -> bool {
        matches!(self, Self::Mark(']' | ')' | '}'))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    /// Where it stands in its line, in bytes.
    pub(super) span: Range<usize>,
    pub(super) follows_space: bool,
}

/// Looking around in a line, past whose ends there are only line breaks.
pub(super) trait Around {
    fn kind(&self, index: usize) -> Kind;

    fn before(&self, index: usize) -> Kind {
        self.kind(index.wrapping_sub(1))
    }

    fn has(&self, wanted: impl Fn(Kind) -> bool) -> bool;

    /// Whether no space parts this token from the one before it.
    fn touches(&self, index: usize) -> bool;
}

pub(super) const EDGE: Kind = Kind::Mark('\n');

impl Around for [Token] {
    fn kind(&self, index: usize) -> Kind {
        self.get(index).map_or(EDGE, |token| token.kind)
    }

    fn has(&self, wanted: impl Fn(Kind) -> bool) -> bool {
        self.iter().any(|token| wanted(token.kind))
    }

    fn touches(&self, index: usize) -> bool {
        index > 0 && self.get(index).is_some_and(|token| !token.follows_space)
    }
}

/// What is known of a line beyond its tokens.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub(super) class: Class,
    pub(super) pegs: usize,
    /// How many bare numbers make a move, once that is known.
    pub(super) width: Option<usize>,
    /// Whether the line goes on past these tokens.
    pub(super) is_partial: bool,
}
