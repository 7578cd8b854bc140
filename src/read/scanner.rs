//! Finds the form of each line: by the stencil or the very text of an earlier line, or else by lexing and parsing it.

use std::rc::Rc;

use smallvec::SmallVec;

use super::dialect::{self, Context, Heading, Syntax, are_bare, drop_comments};
use super::lex::{Around, Class, Kind, Label, Lexer, Sense, Token};
use super::line::{Line, LineForm, Role};
use super::memory::{self, Recall};
use super::rejection::drop_rejected;
use super::spread::Spread;
use super::stencil::{Stencil, is_plain_number};
use super::terms::Manner;
use super::thresholds::{LARGEST_USUAL_NUMBER, MOST_QUOTED_MOVES};
use super::{Terms, classify, crash, remarks};

/// More forms spare the lexer in a text that alternates between many, and cost time at every line that has a new one.
const MOST_KNOWN_FORMS: usize = 16;

/// What the lines above mean for the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct State {
    follows_move: bool,
    follows_rejection: bool,
    is_in_crash: bool,
    /// Whether a square bracket is open, a code fence, or an answer block. Within them, `#` begins a comment.
    pub(super) is_in_brackets: bool,
    is_fenced: bool,
    is_in_block: bool,
}

/// All that the form of a line outside any table depends on, besides its text and the terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Setting {
    Line { state: State, is_prose: bool, splits_digits: bool },
    Part { has_comments: bool, splits_digits: bool },
}

/// What became of a line.
#[derive(Clone)]
pub(super) struct Parsed {
    form: Rc<LineForm>,
    known: Option<Rc<Known>>,
    after: State,
}

impl Parsed {
    pub(super) fn is_talk(&self) -> bool {
        matches!(self.form.role, Role::Talk | Role::Title)
    }
}

/// A form that later lines may share.
pub(super) struct Known {
    pub(super) form: Rc<LineForm>,
    stencil: Stencil,
    /// The offsets of its pegs of one letter.
    letters: SmallVec<[usize; 2]>,
    /// Whether it may be one line with those below it.
    pub(super) may_spread: bool,
}

impl Known {
    /// `None` unless the line is one plain move.
    fn of(form: &Rc<LineForm>, text: &str, pegs: usize) -> Option<Self> {
        let draft = form.only_draft()?;
        let count = |is: fn(Kind) -> bool| form.tokens.iter().filter(|token| is(token.kind)).count();
        let is_plain = !(form.is_title
            || !matches!(form.role, Role::Moves(_) | Role::Talk)
            || form.is_crash
            || form.is_partial
            || form.phrase.cut.is_some())
            && form.shown.iter().all(|shown| shown.stacks.len() == 1 && !shown.hides_moves)
            && !form.tokens.has(|kind| kind.label() == Some(Label::Quantity))
            && count(Kind::opens) == count(Kind::closes)
            && !text.contains(['\n', '\r']);
        if !is_plain {
            return None;
        }
        let (mut stencil, mut letters) = (Stencil::new(text.as_bytes()), SmallVec::new());
        let numbers = form.tokens.iter().filter(|token| is_plain_number(token, text));
        numbers.for_each(|number| stencil.open_to_digits(number.span.clone(), 9));
        for Token { kind, span, .. } in draft.likely_pegs().map(|at| &form.tokens[at]) {
            match kind {
                _ if span.len() != 1 => {}
                Kind::Letter(_) => {
                    stencil.open(span.start);
                    letters.push(span.start);
                }
                _ if kind.class() == Some(Class::Numbers) => stencil.open_to_digits(span.clone(), pegs.min(9) as u8),
                _ => {}
            }
        }
        Some(Self { form: Rc::clone(form), stencil, letters, may_spread: Spread::of(text).is_some() })
    }

    pub(super) fn length(&self) -> usize {
        self.stencil.length
    }
}

pub(super) struct Scanner<'a> {
    pub(super) terms: Terms<'a>,
    pub(super) manner: Manner,
    pub(super) lexer: Lexer<'a>,
    /// The most recent first.
    known: Vec<Rc<Known>>,
    /// For each letter, whether it is known to be a peg, and no word, where a peg stood before.
    peg_letters: [bool; 256],
    heading: Option<Heading>,
    pub(super) state: State,
    recall: Recall,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(terms: Terms<'a>) -> Self {
        let capitals = terms
            .names
            .iter()
            .filter_map(|name| if let &[capital @ b'A'..=b'Z'] = name.as_bytes() { Some(capital) } else { None });
        let mut peg_letters = [false; 256];
        capitals.for_each(|byte| peg_letters[usize::from(byte)] = true);
        let (lexer, recall) = (Lexer::new(terms.names), Recall::new(terms));
        let (known, heading, state) = Default::default();
        Self { terms, manner: Manner::Output, lexer, known, peg_letters, heading, state, recall }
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
            let Parsed { form, known, .. } = self.parse(text, is_partial);
            if let Some(known) = known {
                known.letters.iter().for_each(|&at| self.peg_letters[usize::from(text.as_bytes()[at])] = true);
                self.known.truncate(MOST_KNOWN_FORMS - 1);
                self.known.insert(0, known);
            }
            Line { form, text, number, is_copy: false }
        })
    }

    /// Parses the next line, unless the same text came in the same setting before.
    fn parse(&mut self, text: &str, is_partial: bool) -> Parsed {
        let may_recur = !is_partial && self.may_recur(text);
        // Most lines are the same within a fence or a block as outside, so that choosing a list also serves to read it.
        let State { is_fenced, is_in_block, .. } = self.state;
        let state = match may_recur && classify::depends_on_comments(text) {
            true => self.state,
            false => State { is_fenced: false, is_in_block: false, ..self.state },
        };
        let (is_prose, splits_digits) = (self.manner == Manner::Prose, self.lexer.splits_digits);
        let setting = Setting::Line { state, is_prose, splits_digits };
        if may_recur && let Some(seen) = self.recall.find(text, setting) {
            self.state = State { is_fenced: is_fenced ^ (seen.form.role == Role::Fence), is_in_block, ..seen.after };
            return seen;
        }
        let form = Rc::new(self.whole(self.lexer.tokens(text), text, is_partial));
        let parsed = Parsed { known: Known::of(&form, text, self.terms.pegs()).map(Rc::new), form, after: self.state };
        if may_recur && self.heading.is_none() {
            self.recall.keep(text, setting, &parsed);
        }
        parsed
    }

    fn may_recur(&self, text: &str) -> bool {
        text.len() <= memory::LONGEST_LINE && self.heading.is_none()
    }

    /// The line that begins the text, if it has a form that was met before.
    #[inline(always)]
    pub(super) fn copy<'t>(&self, text: &'t str, number: u64) -> Option<Line<'t>> {
        let known = self.known_form(text.as_bytes())?;
        Some(Line { form: Rc::clone(&known.form), text: &text[..known.length()], number, is_copy: true })
    }

    /// The form of that line.
    #[inline(always)]
    pub(super) fn known_form(&self, bytes: &[u8]) -> Option<&Known> {
        for known in &self.known {
            if matches!(bytes.get(known.length()), None | Some(b'\n' | b'\r'))
                && known.stencil.begins(bytes)
                && known.letters.iter().all(|&at| self.peg_letters[usize::from(bytes[at])])
            {
                return (!self.state.is_in_crash).then_some(known);
            }
        }
        None
    }

    /// The form of the line that has these tokens.
    fn whole(&mut self, mut tokens: Vec<Token>, text: &str, is_partial: bool) -> LineForm {
        let is_bare = are_bare(&tokens);
        let crash = match self.state.is_in_crash && crash::goes_on(text) {
            true => Some(0),
            false if is_bare => None,
            false => tokens
                .has(|kind| kind.means(Sense::Unknown) || kind.number() > Some(LARGEST_USUAL_NUMBER))
                .then(|| crash::start(text))
                .flatten(),
        };
        self.state.is_in_crash = crash.is_some();
        if let Some(crash) = crash {
            tokens.retain(|token| token.span.start < crash);
        }
        if self.state.is_in_brackets && !is_bare {
            drop_comments(&mut tokens, text, true);
        }
        self.follow_brackets(&tokens);
        if self.manner == Manner::Prose && !self.state.is_in_brackets {
            self.state.follows_rejection = !is_bare && drop_rejected(&mut tokens, self.state.follows_rejection);
        }

        let context = Context { is_partial, is_bare, ..self.context(text) };
        let heading = Heading::of(&tokens, context, self.state.follows_move);
        let mut form = self.form(tokens, context);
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

    /// Notes whether the line leaves a list open.
    fn follow_brackets(&mut self, tokens: &[Token]) {
        let change =
            |token: &Token| i32::from(token.kind == Kind::Mark('[')) - i32::from(token.kind == Kind::Mark(']'));
        let opened: i32 = tokens.iter().map(change).sum();
        self.state.is_in_brackets = if opened == 0 { self.state.is_in_brackets } else { opened > 0 };
    }

    /// The tokens of some text in a bracketed list.
    pub(super) fn tokens_in_list(&self, text: &str) -> Vec<Token> {
        let mut tokens = self.lexer.tokens(text);
        drop_comments(&mut tokens, text, false);
        tokens
    }

    /// Some text by itself, which bears on no later line.
    pub(super) fn part<'t>(&self, text: &'t str) -> Line<'t> {
        let setting = Setting::Part { has_comments: self.has_comments(), splits_digits: self.lexer.splits_digits };
        let may_recur = self.may_recur(text);
        let parsed = may_recur.then(|| self.recall.find(text, setting)).flatten().unwrap_or_else(|| {
            let tokens = self.tokens_in_list(text);
            let context = Context { is_bare: are_bare(&tokens), ..self.context(text) };
            let form = Rc::new(self.form(tokens, context));
            let parsed = Parsed { form, known: None, after: self.state };
            if may_recur {
                self.recall.keep(text, setting, &parsed);
            }
            parsed
        });
        Line { form: parsed.form, text, number: 0, is_copy: false }
    }

    fn has_comments(&self) -> bool {
        self.state.is_in_brackets || self.state.is_fenced || self.state.is_in_block
    }

    fn context<'t>(&'t self, text: &'t str) -> Context<'t> {
        let heading = self.heading.as_ref().map(|heading| (heading, self.state.follows_move));
        Context { terms: self.terms, lexer: &self.lexer, text, heading, width: None, is_partial: false, is_bare: false }
    }

    fn form(&self, mut tokens: Vec<Token>, context: Context) -> LineForm {
        let Context { text, is_partial, is_bare, .. } = context;
        let (phrase, shown) = dialect::parse(&mut tokens, context);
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
            is_bare,
            tokens,
            phrase,
            shown,
        };
        LineForm { role: classify::role(&form, context, self.has_comments()), ..form }
    }
}
