//! A line of text with what was found in it.

use std::ops::Range;
use std::rc::Rc;

use super::dialect::{Draft, Phrase, Shown};
use super::lex::{Kind, Token};
use super::stencil::{is_plain_number, value_of};
use super::window::count_breaks;
use super::{Flaw, Stop};

/// Some words of a line. Those of lines that share a form are known to be equal without a look at them.
pub(super) type Wording = Rc<Vec<Kind>>;

/// How a line is built. Lines that differ only in their digits and in pegs of one letter share it.
#[derive(Default)]
pub(super) struct Form {
    pub(super) tokens: Vec<Token>,
    pub(super) phrase: Phrase,
    pub(super) shown: Vec<Shown>,
    /// The words of its first move, without any prompt or label.
    pub(super) wording: Wording,
    /// Whether it only speaks of the solution, although it seems to hold a move or two.
    pub(super) is_title: bool,
    /// Whether markup makes a heading of it.
    pub(super) is_set_off: bool,
    /// Whether it reports a crash, after any moves that it has.
    pub(super) is_crash: bool,
    /// Whether more of the line follows.
    pub(super) is_partial: bool,
}

impl Form {
    pub(super) fn only_draft(&self) -> Option<&Draft> {
        if let [only] = &self.phrase.drafts[..] { Some(only) } else { None }
    }
}

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) form: Rc<Form>,
    /// Without the line break.
    pub(super) text: &'a str,
    /// From 1.
    pub(super) number: u64,
    /// Whether the form's tokens are those of another line, so that their values are not this one's.
    pub(super) is_copy: bool,
}

impl<'a> Line<'a> {
    /// The kind of a token, with the value that it has in this line.
    #[inline]
    pub(super) fn kind(&self, at: usize) -> Kind {
        let token = &self.form.tokens[at];
        match (token.kind, &self.text.as_bytes()[token.span.clone()]) {
            (kind, _) if !self.is_copy => kind,
            (Kind::Number(..=9, label), &[digit]) => Kind::Number((digit - b'0').into(), label),
            (Kind::Number(_, label), digits) if is_plain_number(token, self.text) => {
                Kind::Number(value_of(digits), label)
            }
            (Kind::Letter(_), &[letter]) => Kind::Letter(letter),
            (kind, _) => kind,
        }
    }

    pub(super) fn spelling(&self, at: usize) -> &'a str {
        &self.text[self.form.tokens[at].span.clone()]
    }

    /// The bytes of some tokens, of which there must be one at least.
    pub(super) fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.form.tokens[tokens.start].span.start..self.form.tokens[tokens.end - 1].span.end
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub(super) fn stop(&self, flaw: Flaw) -> Stop {
        self.stop_in(0..self.text.len(), flaw)
    }

    pub(super) fn stop_in(&self, bytes: Range<usize>, flaw: Flaw) -> Stop {
        Stop::new(self.number + count_breaks(&self.text.as_bytes()[..bytes.start]), &self.text[bytes], flaw)
    }
}
