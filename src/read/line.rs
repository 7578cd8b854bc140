//! A line of text with what was found in it.

use std::ops::Range;
use std::rc::Rc;

use super::dialect::{Cut, Draft, Phrase, Shown};
use super::lex::{Around, Kind, Token};
use super::stencil::{is_plain_number, value_of};
use super::thresholds::LONGEST_MOVE_BYTES;
use super::{Flaw, Stop, TossUp};
use crate::notation::text::count_breaks;

/// Some words of a line. Those of lines that share a form are known to be equal without a look at them.
pub(super) type Wording = Rc<Vec<Kind>>;

/// What a line is, judged by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    Moves(Spoken),
    /// It seems to hold a move, and speaks of the solution: a title or an outline.
    Title,
    /// It is meant as a move, and is not one.
    Broken(Damage),
    Ellipsis,
    /// The number of moves, and no more.
    Count,
    /// What may stand between the moves of one list: a board, a table's rule, a drawing, a trace.
    #[default]
    Aside,
    /// That of a table.
    Heading,
    Comment,
    Blank,
    Fence,
    Rule,
    Talk,
}

impl Role {
    pub(super) fn has_moves(self) -> bool {
        matches!(self, Self::Moves(_))
    }

    /// Whether it has moves that nothing but their company could make into talk.
    pub(super) fn is_plain_move(self) -> bool {
        matches!(self, Self::Moves(spoken) if spoken.voice <= Voice::Sentence && spoken.label == 0)
    }
}

/// How a line says its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spoken {
    pub(super) voice: Voice,
    /// The token of the number before them, and whether a word or a full stop says that it is a step.
    pub(super) number: Option<usize>,
    pub(super) is_step: bool,
    /// How many tokens introduce them, as `Final answer:` does.
    pub(super) label: usize,
    /// Whether the line leads up to them.
    pub(super) is_conclusion: bool,
}

/// From a move that is surely made to one that is most likely only spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Voice {
    Plain,
    /// With a few words of the writer's own.
    Sentence,
    /// After words such as `Note that` or `The pattern is`.
    Remark,
    /// Amid many words.
    Mention,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    /// More text could have made it a move.
    CutShort,
    Garbled,
    /// A few bare values, which are a move only in a list of such.
    StrayValues,
}

/// How a line is built. Lines that differ only in their digits and in pegs of one letter share it.
#[derive(Default)]
pub(super) struct LineForm {
    pub(super) role: Role,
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
    /// As in its [`Context`](super::dialect::Context).
    pub(super) is_bare: bool,
}

impl LineForm {
    pub(super) fn is_heading(&self) -> bool {
        self.is_set_off || self.tokens.before(self.tokens.len()) == Kind::Mark(':')
    }

    pub(super) fn only_draft(&self) -> Option<&Draft> {
        if let [only] = &self.phrase.drafts[..] { Some(only) } else { None }
    }
}

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) form: Rc<LineForm>,
    /// Without the line break.
    pub(super) text: &'a str,
    /// From 1.
    pub(super) number: u64,
    /// Whether the form's tokens are those of another line, so that their values are not this one's.
    pub(super) is_copy: bool,
}

impl<'a> Line<'a> {
    /// The kind of a token, with the value that it has in this line.
    #[inline(always)]
    pub(super) fn kind(&self, at: usize) -> Kind {
        let token = &self.form.tokens[at];
        if self.is_copy { self.own_kind(token) } else { token.kind }
    }

    #[inline]
    fn own_kind(&self, token: &Token) -> Kind {
        match (token.kind, &self.text.as_bytes()[token.span.clone()]) {
            (Kind::Number(..=9, label), &[digit]) => Kind::Number((digit - b'0').into(), label),
            (Kind::Number(_, label), digits) if is_plain_number(token, self.text) => {
                Kind::Number(value_of(digits), label)
            }
            (Kind::Letter(_), &[letter]) => Kind::Letter(letter),
            (kind, _) => kind,
        }
    }

    #[inline(always)]
    pub(super) fn spelling(&self, at: usize) -> &'a str {
        &self.text[self.form.tokens[at].span.clone()]
    }

    /// The bytes of some tokens, of which there must be one at least.
    pub(super) fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.form.tokens[tokens.start].span.start..self.form.tokens[tokens.end - 1].span.end
    }

    /// The token at which a broken move begins. One at the end of a partial line may only be cut in two.
    pub(super) fn break_in(&self, phrase: &Phrase) -> Option<usize> {
        let Some(Cut::Broken(at)) = phrase.cut else { return None };
        let is_whole = || self.form.tokens[at].span.start + LONGEST_MOVE_BYTES < self.text.len();
        (!self.form.is_partial || is_whole()).then_some(at)
    }

    pub(super) fn toss_up(&self, was_played: bool) -> TossUp {
        let Stop { line, text, .. } = self.stop(Flaw::Refused);
        TossUp { line, text, was_played }
    }

    pub(super) fn stop(&self, flaw: Flaw) -> Stop {
        self.stop_in(0..self.text.len(), flaw)
    }

    pub(super) fn stop_in(&self, bytes: Range<usize>, flaw: Flaw) -> Stop {
        Stop::new(self.number + count_breaks(&self.text.as_bytes()[..bytes.start]), &self.text[bytes], flaw)
    }
}
