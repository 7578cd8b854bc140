//! One pass over some regions of prose, which finds all that could be the answer.

use std::ops::Range;

use super::finder::{Finder, Stretch};
use super::pieces::{self, Piece};
use super::regions::Region;
use super::run::Run;
use crate::puzzle::Start;
use crate::read::Terms;
use crate::read::lex::{Around, Cue, Kind, Token};
use crate::read::line::{Line, Role, Voice};
use crate::read::positions::Census;
use crate::read::scanner::Scanner;
use crate::read::thresholds::{MOST_LINES_SAMPLED, MOST_RUNS_PASSED, MOST_TOKENS_IN_MOVE};

pub(super) struct Survey<'t> {
    pub(super) stretches: Vec<Stretch>,
    /// The boards of the last try, if they stand in place of moves.
    pub(super) boards: Option<Range<usize>>,
    /// The last sentence that ends in one move, where one move may well be all that was asked for.
    pub(super) offer: Option<Range<usize>>,
    /// Some short lines of words, which may be moves between pegs of unknown names.
    pub(super) sample: Vec<Line<'t>>,
    /// Whether a crash is reported after the last move.
    pub(super) has_crashed: bool,
}

/// Hands each run to `take`, in order. With `one_will_do`, any move that is offered will do.
pub(super) fn survey<'t>(
    text: &'t str,
    regions: &[Region],
    one_will_do: bool,
    scanner: &mut Scanner,
    mut take: impl FnMut(Run),
) -> Survey<'t> {
    let terms = scanner.terms;
    let (mut finder, mut boards) = (Finder::new(text), Boards::new(terms));
    let (mut offer, mut sample, mut has_crashed) = (None, Vec::new(), false);
    let takes_many_moves = !one_will_do && matches!(terms.puzzle.start(), Start::Tower(2.., _));
    for region in regions {
        pieces::cut(text, region.bytes.clone(), scanner, |piece, scanner| {
            finder.add(&piece, terms);
            if let stacks @ 1.. = boards.add(&piece, scanner) {
                finder.forget_stacks(stacks);
            }
            if finder.runs.len() > MOST_RUNS_PASSED {
                take(finder.runs.remove(0));
            }
            let form = &piece.line.form;
            has_crashed = form.is_crash || (has_crashed && !piece.role.has_moves());
            if let (Role::Moves(spoken), Some(only)) = (piece.role, form.only_draft())
                && (spoken.voice == Voice::Sentence || (spoken.voice > Voice::Sentence && spoken.is_conclusion))
                && (!takes_many_moves
                    || form.phrase.is_bracketed
                    || only.is_enclosed(&form.tokens)
                    || form.tokens.has_cue(Cue::Answer))
            {
                offer = Some(piece.last_bytes());
            }
            if !piece.line.is_copy
                && sample.len() < MOST_LINES_SAMPLED
                && form.tokens.len() <= MOST_TOKENS_IN_MOVE
                && form.tokens.has(Kind::is_word)
            {
                sample.push(piece.line);
            }
        });
    }
    finder.finish(regions.last().is_some_and(|last| last.bytes.end == text.len()), terms);
    finder.runs.into_iter().for_each(take);
    Survey { stretches: finder.stretches, boards: boards.list(), offer, sample, has_crashed }
}

/// The boards of all the text, and those since it last started over.
struct Boards<'a> {
    all: (Census<'a>, Option<Range<usize>>),
    /// `None` until it first does.
    last_try: Option<(Census<'a>, Option<Range<usize>>)>,
    earlier_try: Option<Range<usize>>,
}

impl<'a> Boards<'a> {
    fn new(terms: Terms<'a>) -> Self {
        Self { all: (Census::new(terms), None), last_try: None, earlier_try: None }
    }

    /// Returns how many lines of seeming moves the piece shows to be stacks.
    #[inline]
    fn add(&mut self, piece: &Piece, scanner: &Scanner<'a>) -> usize {
        let form = &piece.line.form;
        let starts_over =
            |token: &Token| matches!(token.gloss.cue, Some(Cue::Retraction | Cue::Hesitation | Cue::Answer));
        if self.last_try().1.is_some() && form.tokens.iter().any(starts_over) {
            self.earlier_try = self.last_list();
            self.last_try = Some((Census::new(scanner.terms), None));
        }
        let mut stacks = 0;
        for (census, bytes) in std::iter::once(&mut self.all).chain(&mut self.last_try) {
            stacks = census.add(
                &piece.line,
                if piece.role.is_plain_move() { piece.moves + piece.repeats.lines } else { 0 },
                &scanner.lexer,
            );
            match bytes {
                None if !form.shown.is_empty() || piece.role == Role::Heading => *bytes = Some(piece.bytes.clone()),
                Some(bytes)
                    if !form.shown.is_empty()
                        || (piece.role == Role::Ellipsis && bytes.end + 2 >= piece.bytes.start) =>
                {
                    bytes.end = piece.bytes.end
                }
                _ => {}
            }
        }
        stacks
    }

    fn last_try(&self) -> &(Census<'a>, Option<Range<usize>>) {
        self.last_try.as_ref().unwrap_or(&self.all)
    }

    /// The last try whose boards are a list.
    fn last_list(&self) -> Option<Range<usize>> {
        let (census, bytes) = self.last_try();
        bytes.clone().filter(|_| census.is_list()).or(self.earlier_try.clone())
    }

    fn list(self) -> Option<Range<usize>> {
        self.last_list().or(self.all.1).filter(|_| self.all.0.is_list())
    }
}
