//! Finds the form of each line: by the stencil or the very text of an earlier line, or else by lexing and parsing it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::dialect::{self, Context, Heading, Syntax, drop_comments};
use super::lex::{Around, Class, Kind, Label, Lexer, Sense, Token};
use super::line::{Line, LineForm, Role};
use super::rejection::drop_rejected;
use super::stencil::{Stencil, is_plain_number};
use super::terms::Manner;
use super::thresholds::MOST_QUOTED_MOVES;
use super::{Terms, classify, crash, remarks};

/// More forms spare the lexer in a text that alternates between many, and cost time at every line that has a new one.
const MOST_KNOWN_FORMS: usize = 16;

/// Boards and rows of moves come again word for word. So many lines are kept for that, each at most so long.
const MOST_SEEN_LINES: usize = 256;
const LONGEST_SEEN_LINE: usize = 128;

/// What the lines above mean for the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct State {
    follows_move: bool,
    follows_rejection: bool,
    is_in_crash: bool,
    /// Whether a square bracket is open, a code fence, or an answer block. Within them, `#` begins a comment.
    pub(super) is_in_brackets: bool,
    is_fenced: bool,
    is_in_block: bool,
}

/// What became of a line outside any table.
struct Seen {
    before: (State, Manner, bool),
    form: Rc<LineForm>,
    after: State,
}

/// A form that later lines may share.
struct Known {
    form: Rc<LineForm>,
    stencil: Stencil,
    length: usize,
    /// The offsets of its pegs of one byte, each with whether it is a digit.
    peg_bytes: [Option<(usize, bool)>; 2],
}

pub(super) struct Scanner<'a> {
    pub(super) terms: Terms<'a>,
    pub(super) manner: Manner,
    pub(super) lexer: Lexer<'a>,
    /// The most recent first.
    known: Vec<Known>,
    /// For each byte, whether it is known to be a peg, and no word or count, where a peg stood before.
    peg_characters: [bool; 256],
    heading: Option<Heading>,
    pub(super) state: State,
    seen: FxHashMap<Box<str>, Seen>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(terms: Terms<'a>) -> Self {
        let digits = (b'0'..=b'9').take(terms.pegs() + 1);
        let capitals = terms
            .names
            .iter()
            .filter_map(|name| if let &[capital @ b'A'..=b'Z'] = name.as_bytes() { Some(capital) } else { None });
        let mut peg_characters = [false; 256];
        digits.chain(capitals).for_each(|byte| peg_characters[usize::from(byte)] = true);
        let lexer = Lexer::new(terms.names);
        let (known, heading, state, seen) = Default::default();
        Self { terms, manner: Manner::Output, lexer, known, peg_characters, heading, state, seen }
    }

    /// Begins another text, or the same again. The forms that are known still hold.
    pub(super) fn begin(&mut self, manner: Manner, is_block: bool) {
        if self.heading.take().is_some() || (manner == Manner::Block) != (self.manner == Manner::Block) {
            self.known.clear();
        }
        (self.manner, self.state) = (manner, State { is_in_block: is_block, ..State::default() });
    }

    pub(super) fn line<'t>(&mut self, text: &'t str, number: u64, is_partial: bool) -> Line<'t> {
        self.first_line(text, text.len(), number, is_partial)
    }

    /// The line that is so many bytes of a text. A stencil is laid faster where more bytes follow.
    pub(super) fn first_line<'t>(&mut self, text: &'t str, length: usize, number: u64, is_partial: bool) -> Line<'t> {
        let copy = self.copy(text, number).filter(|copy| copy.text.len() == length && !is_partial);
        let text = &text[..length];
        copy.unwrap_or_else(|| {
            let line = Line { form: self.recall(text, is_partial), text, number, is_copy: false };
            self.remember(&line);
            line
        })
    }

    /// The form of the next line, which is not worked out again if the same text came in the same state.
    fn recall(&mut self, text: &str, is_partial: bool) -> Rc<LineForm> {
        let may_recur = !is_partial && text.len() <= LONGEST_SEEN_LINE && self.heading.is_none();
        // Most lines are the same within a fence or a block as outside, so that choosing a list also serves to read it.
        let State { is_fenced, is_in_block, .. } = self.state;
        let state = match may_recur && classify::depends_on_comments(text) {
            true => self.state,
            false => State { is_fenced: false, is_in_block: false, ..self.state },
        };
        let before = (state, self.manner, self.lexer.splits_digits);
        if may_recur && let Some(seen) = self.seen.get(text).filter(|seen| seen.before == before) {
            self.state = State { is_fenced: is_fenced ^ (seen.form.role == Role::Fence), is_in_block, ..seen.after };
            return Rc::clone(&seen.form);
        }
        let form = Rc::new(self.whole(self.lexer.tokens(text), text, is_partial));
        if may_recur && self.heading.is_none() && self.seen.len() < MOST_SEEN_LINES {
            self.seen.insert(text.into(), Seen { before, form: Rc::clone(&form), after: self.state });
        }
        form
    }

    /// The line that begins the text, if it has a form that was met before.
    #[inline(always)]
    pub(super) fn copy<'t>(&self, text: &'t str, number: u64) -> Option<Line<'t>> {
        let (form, length) = self.known_form(text.as_bytes())?;
        Some(Line { form: Rc::clone(form), text: &text[..length], number, is_copy: true })
    }

    /// The form and the length of that line.
    #[inline(always)]
    pub(super) fn known_form(&self, bytes: &[u8]) -> Option<(&Rc<LineForm>, usize)> {
        let is_peg = |&(at, is_digit): &(usize, bool)| {
            self.peg_characters[usize::from(bytes[at])] && bytes[at].is_ascii_digit() == is_digit
        };
        let known = self.known.iter().find(|known| {
            matches!(bytes.get(known.length), None | Some(b'\n' | b'\r'))
                && known.stencil.begins(bytes)
                && known.peg_bytes.iter().all(|byte| byte.as_ref().is_none_or(is_peg))
        })?;
        (!self.state.is_in_crash).then_some((&known.form, known.length))
    }

    /// The form of the line that has these tokens.
    fn whole(&mut self, mut tokens: Vec<Token>, text: &str, is_partial: bool) -> LineForm {
        let crash = match self.state.is_in_crash && crash::goes_on(text) {
            true => Some(0),
            false => tokens
                .has(|kind| kind.means(Sense::Unknown) || kind.number() > Some(u32::MAX as u64 / 2))
                .then(|| crash::start(text))
                .flatten(),
        };
        self.state.is_in_crash = crash.is_some();
        tokens.retain(|token| crash.is_none_or(|crash| token.span.start < crash));
        self.follow_brackets(&mut tokens, text);
        if self.manner == Manner::Prose && !self.state.is_in_brackets {
            self.state.follows_rejection = drop_rejected(&mut tokens, self.state.follows_rejection);
        }

        let heading = Heading::of(&tokens, self.context(text, is_partial), self.state.follows_move);
        let mut form = self.form(tokens, text, is_partial);
        if crash.is_some() {
            // The shell puts numbers before its report, and the last move may be cut short.
            form = if form.phrase.syntax == Syntax::Directed {
                form
            } else {
                LineForm { is_partial, ..LineForm::default() }
            };
            (form.is_crash, form.phrase.cut) = (true, None);
        }
        self.state.follows_move = !form.phrase.drafts.is_empty();
        if heading.is_some() && (!self.state.follows_move || form.phrase.syntax == Syntax::Ordered) {
            // `source,target` is a heading or a move, as the lines below it decide.
            (self.heading, form.role) = (
                heading,
                if form.role.has_moves() && form.phrase.class == Class::Places { form.role } else { Role::Heading },
            );
            self.known.clear();
        }
        self.state.is_fenced ^= form.role == Role::Fence;
        form
    }

    /// Drops the comments within a list, and notes whether the line leaves one open.
    fn follow_brackets(&mut self, tokens: &mut Vec<Token>, text: &str) {
        if self.state.is_in_brackets {
            drop_comments(tokens, text, true);
        }
        let count = |bracket| tokens.iter().filter(|token| token.kind == Kind::Mark(bracket)).count();
        let (opened, closed) = (count('['), count(']'));
        self.state.is_in_brackets = if opened == closed { self.state.is_in_brackets } else { opened > closed };
    }

    /// The tokens of some text in a bracketed list.
    pub(super) fn tokens_in_list(&self, text: &str) -> Vec<Token> {
        let mut tokens = self.lexer.tokens(text);
        drop_comments(&mut tokens, text, false);
        tokens
    }

    /// Some text by itself, which bears on no later line.
    pub(super) fn part<'t>(&self, text: &'t str) -> Line<'t> {
        Line { form: Rc::new(self.form(self.tokens_in_list(text), text, false)), text, number: 0, is_copy: false }
    }

    fn context<'t>(&'t self, text: &'t str, is_partial: bool) -> Context<'t> {
        let heading = self.heading.as_ref().map(|heading| (heading, self.state.follows_move));
        Context { terms: self.terms, lexer: &self.lexer, text, heading, width: None, is_partial }
    }

    fn form(&self, mut tokens: Vec<Token>, text: &str, is_partial: bool) -> LineForm {
        let (phrase, shown) = dialect::parse(&mut tokens, self.context(text, is_partial));
        let first = phrase.drafts.first();
        let may_be_title =
            phrase.drafts.len() <= MOST_QUOTED_MOVES && phrase.syntax < Syntax::Keyed && !phrase.is_bracketed;
        let is_recursive_call =
            phrase.drafts.len() == 1 && phrase.syntax == Syntax::Keyed && remarks::is_recursive_call(&tokens);
        let form = LineForm {
            role: Role::default(),
            wording: first.map(|draft| remarks::wording(&tokens, draft)).unwrap_or_default().into(),
            is_title: is_recursive_call || (may_be_title && first.is_some() && remarks::is_title(&tokens, first)),
            is_set_off: remarks::is_set_off(text),
            is_crash: false,
            is_partial,
            tokens,
            phrase,
            shown,
        };
        let has_comments = self.state.is_in_brackets || self.state.is_fenced || self.state.is_in_block;
        LineForm { role: classify::role(&form, self.context(text, is_partial), has_comments), ..form }
    }

    /// Keeps the form of a line that is one plain move.
    fn remember(&mut self, line: &Line) {
        let form = &line.form;
        let Some(draft) = form.only_draft() else { return };
        let count = |is: fn(Kind) -> bool| form.tokens.iter().filter(|token| is(token.kind)).count();
        let is_plain = !(form.is_title
            || !matches!(form.role, Role::Moves(_) | Role::Talk)
            || form.is_crash
            || form.is_partial
            || form.phrase.cut.is_some())
            && form.shown.iter().all(|shown| shown.stacks.len() == 1 && !shown.hides_moves)
            && !form.tokens.has(|kind| kind.label() == Some(Label::Quantity))
            && count(Kind::opens) == count(Kind::closes)
            && !line.text.contains(['\n', '\r']);
        if !is_plain {
            return;
        }
        let mut stencil = Stencil::new(line.text.as_bytes());
        let numbers = form.tokens.iter().filter(|token| is_plain_number(token, line.text));
        numbers.for_each(|number| stencil.open_to_digits(number.span.clone()));
        let mut peg_bytes = [None; 2];
        for (peg_byte, token) in peg_bytes.iter_mut().zip(draft.likely_pegs().map(|at| &form.tokens[at])) {
            match (token.kind, token.span.len()) {
                (Kind::Letter(letter), 1) => {
                    stencil.open(token.span.start);
                    self.peg_characters[usize::from(letter)] = true;
                    *peg_byte = Some((token.span.start, false));
                }
                (kind, 1) if kind.class() == Some(Class::Numbers) => *peg_byte = Some((token.span.start, true)),
                _ => {}
            }
        }
        self.known.truncate(MOST_KNOWN_FORMS - 1);
        self.known.insert(0, Known { form: Rc::clone(form), stencil, length: line.text.len(), peg_bytes });
    }
}
