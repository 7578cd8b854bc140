//! Brackets as a tree of values. A line may begin or end inside one, so none needs to be closed.

use std::ops::Range;

use super::Indices;
use crate::read::lex::{Around, Kind, Token};

pub(super) struct Tree<'a> {
    tokens: &'a [Token],
    /// For each opening bracket, the index of its closing one, or the number of tokens.
    closers: Vec<usize>,
}

/// A pair of brackets and what is in them.
#[derive(Clone)]
pub(super) struct Group {
    pub(super) bracket: Kind,
    pub(super) inside: Range<usize>,
    pub(super) is_closed: bool,
}

impl Group {
    pub(super) fn extent(&self) -> Range<usize> {
        self.inside.start - 1..self.inside.end + usize::from(self.is_closed)
    }
}

impl<'a> Tree<'a> {
    pub(super) fn new(tokens: &'a [Token]) -> Self {
        let (mut closers, mut open) = (vec![tokens.len(); tokens.len()], Indices::new());
        for (at, token) in tokens.iter().enumerate() {
            if token.kind.opens() {
                open.push(at);
            } else if token.kind.closes()
                && let Some(opener) = open.pop()
            {
                closers[opener] = at;
            }
        }
        Self { tokens, closers }
    }

    /// The group that opens at a token.
    pub(super) fn group(&self, at: usize) -> Option<Group> {
        let bracket = Some(self.tokens.kind(at)).filter(|kind| kind.opens())?;
        let closer = self.closers[at];
        Some(Group { bracket, inside: at + 1..closer, is_closed: closer < self.tokens.len() })
    }

    /// The tokens of a range that lie in none of its groups, with the opening bracket of each group.
    pub(super) fn level(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.group(at).map_or(at + 1, |group| group.extent().end));
        std::iter::successors(Some(range.start), next).take_while(move |&at| at < range.end)
    }

    /// The parts of a range that the commas of its own level set apart.
    pub(super) fn items(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let commas = self.level(range.clone()).filter(|&at| matches!(self.tokens.kind(at), Kind::Mark(',' | ';')));
        commas.chain([range.end]).scan(range.start, |start, end| Some(std::mem::replace(start, end + 1)..end))
    }
}
