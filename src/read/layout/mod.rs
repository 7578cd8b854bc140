//! How one list writes its moves, to which each of its lines is held.

mod columns;
mod foreign;
mod inference;
mod pegs;

use itertools::Itertools;
use smallvec::SmallVec;

use self::columns::Columns;
pub(super) use self::foreign::{unknown_names, unknown_names_in_a_row};
pub(super) use self::pegs::Pegs;
use super::dialect::{self, Context, Draft, Ends, Phrase, Syntax, is_board};
use super::lex::{Around, Class, Kind, Label, Sense, Size, Token};
use super::line::{LineForm, Role, Voice, Wording};
use super::remarks::{self, is_broken_move, is_title, pegs_without_words};
use super::terms::{DiskNumbers, Manner};
use super::thresholds::{MOST_DISKS_CALLED_BY_SIZE, MOST_WORDS_IN_BROKEN_MOVE};
use super::{DiskSource, Terms};
use crate::puzzle::Peg;

/// What tells two ways of writing a move apart at a glance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) class: Class,
    pub(super) syntax: Syntax,
    pub(super) is_set_off: bool,
    has_words: bool,
}

impl Style {
    pub(super) fn of(form: &LineForm) -> Self {
        let Phrase { class, syntax, .. } = form.phrase;
        Self { class, syntax, is_set_off: form.is_set_off, has_words: !form.wording.is_empty() }
    }
}

/// A line that is not written as the list's moves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stranger {
    Talk,
    /// Most likely talk, but it could make a move.
    Doubtful,
    Broken,
    Move,
}

/// The tokens that make up a move.
#[derive(Clone, Copy)]
pub(super) struct Roles {
    pub(super) from: Option<usize>,
    pub(super) to: usize,
    pub(super) disk: Option<usize>,
    pub(super) step: Option<usize>,
}

pub(super) struct Layout {
    /// Whether the list is of boards, and has no moves.
    pub(super) is_of_boards: bool,
    pub(super) style: Style,
    /// The style in which each move is said once more.
    pub(super) echo: Option<Style>,
    pub(super) pegs: Pegs,
    /// How the list spells each peg, if that is by place or in small letters.
    pub(super) spellings: Vec<String>,
    /// The pegs of one byte in the first lines, if all of those are [typical](Self::is_typical). One line that is read
    /// in full then serves for the others, whatever pegs they name.
    pub(super) peg_bytes: SmallVec<[(u8, Peg); 4]>,
    pub(super) disk_numbers: DiskNumbers,
    columns: Columns,
    labels_disks: bool,
    /// Whether a plan's moves name disks to lie on, so that a peg means its bare base.
    pub(super) names_supports: bool,
    /// The wordings of many lines, the commonest first.
    wordings: Vec<Wording>,
    /// All the words of one line, its label included.
    full_wording: Vec<Kind>,
    /// The marks of one line, which tell a move such as `[2] [1] [3]` from a board.
    marks: Vec<Kind>,
    /// Whether most lines have one of the wordings.
    is_regular: bool,
    /// Whether every line has what elsewhere marks a title, as in `hanoi: A->C`.
    moves_look_like_titles: bool,
    /// Whether most moves are followed by a count, as a tally is.
    moves_look_like_tallies: bool,
    /// Whether the first line that looks like a move is only a title with two numbers.
    pub(super) skips_first: bool,
    /// Whether more lines could not change anything.
    pub(super) is_certain: bool,
}

impl Layout {
    /// The layout of a list about which nothing more is known than the terms.
    pub(super) fn plain(terms: Terms, pegs: Pegs) -> Self {
        Self {
            is_of_boards: false,
            style: Style::default(),
            echo: None,
            pegs,
            spellings: Vec::new(),
            peg_bytes: SmallVec::new(),
            disk_numbers: terms.disk_numbers(false),
            columns: Columns::default(),
            labels_disks: false,
            names_supports: false,
            wordings: Vec::new(),
            full_wording: Vec::new(),
            marks: Vec::new(),
            is_regular: false,
            moves_look_like_titles: false,
            moves_look_like_tallies: false,
            skips_first: false,
            is_certain: false,
        }
    }

    pub(super) fn is_of_bare_numbers(&self) -> bool {
        self.columns.pegs.is_some()
    }

    /// The line's moves as this list spells and groups them, if that is not how the line alone was read.
    pub(super) fn parse_again(&self, form: &LineForm, context: Context) -> Option<Phrase> {
        let phrase = &form.phrase;
        let is_regrouped = self.is_of_bare_numbers()
            && phrase.syntax == Syntax::Ordered
            && (form.is_partial || phrase.drafts.first().is_none_or(|first| first.bare.len() != self.columns.width));
        let is_settled = phrase.is_bracketed || phrase.syntax >= Syntax::Keyed || self.style.syntax == Syntax::Plan;
        let width = self.is_of_bare_numbers().then_some(self.columns.width);
        (!is_settled && (phrase.class != self.style.class || is_regrouped))
            .then(|| dialect::parse_again(&form.tokens, self.style.class, Context { width, ..context }))
    }

    /// Whether what a line seems to hold belongs to the list.
    pub(super) fn admits(&self, form: &LineForm, phrase: &Phrase, has_begun: bool) -> bool {
        let Some(first) = phrase.drafts.first() else { return false };
        let is_board = form.shown.iter().any(|shown| !shown.hides_moves && shown.extent.contains(&first.first_peg()));
        if is_board
            && !(phrase.is_bracketed && phrase.drafts.len() > 1)
            && phrase.syntax == Syntax::Ordered
            && !marks(&form.tokens).eq(self.marks.iter().copied())
            && !self.takes_as_tuple(form, first)
        {
            return false;
        }
        match (self.style.syntax, phrase.syntax) {
            (Syntax::Plan, syntax) => syntax == Syntax::Plan,
            (_, Syntax::Keyed) if form.is_title && !self.moves_look_like_titles => false,
            (Syntax::Keyed, syntax) => syntax == Syntax::Keyed && phrase.class == self.style.class,
            (_, Syntax::Plan) => true,
            // Above the list, an object states the task.
            (_, Syntax::Keyed) => has_begun && phrase.class == self.style.class,
            _ if phrase.class != self.style.class => false,
            (_, syntax) if phrase.drafts.len() > 1 || phrase.is_bracketed => {
                let fits = || phrase.drafts.iter().any(|draft| self.roles(&form.tokens, draft).is_some());
                !form.is_title && (syntax > Syntax::Ordered || (self.style.syntax <= Syntax::Targeted && fits()))
            }
            _ => self.admits_alone(form, phrase, has_begun) && self.roles(&form.tokens, first).is_some(),
        }
    }

    /// Whether a line is one move in just the way of the list, and so is taken alike wherever it stands.
    fn is_typical(&self, form: &LineForm) -> bool {
        let (phrase, style) = (&form.phrase, Style::of(form));
        let has_its_columns =
            |draft: &Draft| draft.bare.len() == self.columns.width && !self.is_tally(&form.tokens, draft);
        form.role.is_plain_move()
            && form.only_draft().is_some_and(has_its_columns)
            && (style == self.style && Some(style) != self.echo && self.wordings.contains(&form.wording))
            && !(form.is_title || form.is_crash || form.is_partial || phrase.is_bracketed || phrase.cut.is_some())
            && form.shown.is_empty()
    }

    /// Whether one stack in brackets is a move of this list, whatever commas or bullets surround it.
    fn takes_as_tuple(&self, form: &LineForm, draft: &Draft) -> bool {
        let opener = form.tokens.before(draft.extent.start);
        form.shown[0].stacks.len() < 3 && opener.opens() && self.marks.contains(&opener)
    }

    fn admits_alone(&self, form: &LineForm, phrase: &Phrase, has_begun: bool) -> bool {
        let (tokens, draft, syntax) = (&form.tokens[..], &phrase.drafts[0], phrase.syntax);
        // Unless the line was parsed again, its form has these.
        let (wording, is_title) = match std::ptr::eq(phrase, &form.phrase) {
            true => (form.wording.clone(), form.is_title),
            false => (remarks::wording(tokens, draft).into(), is_title(tokens, Some(draft))),
        };
        let is_usual = syntax == self.style.syntax && self.wordings.contains(&wording);
        // The first move may share its line with a prompt that ends in no colon.
        let follows_prompt = || {
            let lead = &tokens[..draft.first_peg()];
            let is_asked = lead.has(|kind| matches!(kind, Kind::Mark('=' | '>') | Kind::Arrow));
            let ends_usually = |usual: &Wording| wording.ends_with(usual) && (is_asked || usual.len() > 1);
            !has_begun && syntax == self.style.syntax && self.wordings.iter().any(ends_usually)
        };
        if is_title {
            // A prompt may speak of the puzzle as a title does, but the words after it are a move's.
            let has_own_words = wording.len() > 1
                && tokens.before(tokens.len()) != Kind::Mark(':')
                && !remarks::moves_several(&tokens[remarks::body_start(tokens, draft)..draft.extent.end]);
            is_usual && (self.moves_look_like_titles || (!has_begun && has_own_words))
        } else if self.is_tally(tokens, draft) {
            false
        } else if is_usual || follows_prompt() {
            true
        } else if remarks::sums_up(tokens) {
            false
        } else if syntax == Syntax::Ordered {
            self.style.syntax == Syntax::Ordered && self.wordings.is_empty() && wording.is_empty()
        } else {
            // Programs often print the base case in other words. Above the list, other words are a title.
            has_begun
                || !self.is_regular
                || tokens.has_sense(Sense::Prompt)
                || wording.iter().any(|word| word.means(Sense::Disk))
        }
    }

    fn is_tally(&self, tokens: &[Token], draft: &Draft) -> bool {
        !self.moves_look_like_tallies && remarks::is_tally(tokens, draft)
    }

    /// What to make of a line that the list does not admit.
    pub(super) fn stranger(
        &self,
        form: &LineForm,
        phrase: &Phrase,
        context: Context,
        manner: Manner,
        has_begun: bool,
    ) -> Stranger {
        let tokens = &form.tokens[..];
        let is_summary = form.only_draft().is_some_and(|only| remarks::sums_up(tokens) || self.is_tally(tokens, only));
        if form.is_partial || is_summary {
            return Stranger::Talk;
        }
        let (several, names_disk) =
            (remarks::moves_several(tokens), form.phrase.drafts.iter().any(|draft| draft.disk.is_some()));
        let has_move = match form.role {
            Role::Moves(_) => form.shown.is_empty() || form.phrase.syntax > Syntax::Ordered,
            Role::Title if manner == Manner::Block => {
                if several {
                    !form.is_heading()
                } else {
                    names_disk || (has_begun && !form.is_heading())
                }
            }
            Role::Title => names_disk && !several && !form.is_heading(),
            _ => false,
        };
        let own_words = self.full_wording.iter().filter(|word| word.means(Sense::Unknown)).count();
        let is_wordy = remarks::unknown_words(tokens, context.text) > own_words + MOST_WORDS_IN_BROKEN_MOVE
            && !self.begins_like_move(tokens);
        let is_broken = self.resembles_move(form, context, has_begun);
        match manner {
            Manner::Block if has_move && !several && phrase.class == self.style.class && !phrase.drafts.is_empty() => {
                Stranger::Move
            }
            Manner::Block if has_move => Stranger::Broken,
            _ if is_broken && !is_wordy => Stranger::Broken,
            _ if (has_move || (is_broken && is_broken_move(tokens, self.style.class)))
                && (has_begun || (manner == Manner::Prose && form.phrase.syntax > Syntax::Ordered)) =>
            {
                Stranger::Doubtful
            }
            _ => Stranger::Talk,
        }
    }

    /// How a line speaks, if that is in words of its own where the list's moves have the same or none.
    pub(super) fn odd_voice(&self, form: &LineForm) -> Option<Voice> {
        let is_uniform = self.is_regular || self.wordings.first().is_some_and(|usual| usual.is_empty());
        let Role::Moves(spoken) = form.role else { return None };
        (is_uniform && spoken.voice > Voice::Plain && !spoken.is_step && !self.wordings.contains(&form.wording))
            .then_some(spoken.voice)
    }

    /// Whether a line that gave no move of this layout was meant as one.
    fn resembles_move(&self, form: &LineForm, context: Context, has_begun: bool) -> bool {
        let (tokens, class) = (&form.tokens[..], self.style.class);
        if (form.phrase.syntax == Syntax::Keyed || form.phrase.is_bracketed) && form.phrase.drafts.is_empty() {
            return form.phrase.cut.is_some();
        }
        if self.has_its_frame(tokens, context.terms) {
            return true;
        }
        let has_own_moves = !form.phrase.drafts.is_empty();
        let is_tuple =
            form.phrase.drafts.first().is_some_and(|first| !form.shown.is_empty() && self.takes_as_tuple(form, first));
        if !form.shown.is_empty() && !is_tuple && !tokens.has(|kind| kind == Kind::Arrow) && tokens.len() > 1 {
            return false;
        }
        let is_directed_move = |class| dialect::parse_again(tokens, class, context).syntax == Syntax::Directed;
        let could_echo = tokens.has(|kind| kind.class() == Some(class) || kind.label() == Some(Label::Disk));
        let echoes = could_echo && self.begins_like_move(tokens) && !is_title(tokens, None);
        if self.style.syntax >= Syntax::Keyed {
            return has_begun && echoes && !has_own_moves && tokens.has(Kind::opens);
        }
        if echoes || is_broken_move(tokens, class) {
            // Above the list, a whole move in other words is its title.
            return has_begun || !(is_directed_move(class) || form.phrase.syntax >= Syntax::Targeted);
        }
        let has_direction = tokens.has(|kind| kind == Kind::Arrow || kind.means(Sense::From));
        let is_foreign = || remarks::unknown_names(tokens).is_some() || Class::ALL.into_iter().any(is_directed_move);
        let is_bare_move =
            matches!(tokens.iter().map(|token| token.kind).collect_array(), Some([Kind::Letter(_), Kind::Letter(_)]))
                || matches!(
                    tokens.iter().map(|token| token.kind).collect_array(),
                    Some([Kind::Mark(_), Kind::Arrow, Kind::Mark(_)])
                );
        self.is_fragment(tokens, context.terms, has_begun)
            || (has_begun && (is_bare_move || (has_direction && !is_title(tokens, None) && is_foreign())))
    }

    /// Whether a line is built as this list's moves are, whatever it has in the place of a value.
    fn has_its_frame(&self, tokens: &[Token], terms: Terms) -> bool {
        // One of nothing but disks may be a stack.
        let is_disk = |number: u64| (1..=terms.disks()).contains(&self.disk_numbers.disk(number));
        let is_odd = |token: &Token| !token.kind.number().is_some_and(is_disk) && token.kind != Kind::Mark(',');
        let is_odd_tuple =
            |tuple: &[Token]| self.marks.contains(&tuple.kind(0)) && tuple[1..tuple.len() - 1].iter().any(is_odd);
        self.style.syntax <= Syntax::Targeted
            && (remarks::lone_tuple(tokens).is_some_and(is_odd_tuple)
                || (!self.style.has_words && remarks::lacks_bare_peg(tokens, self.style.class)))
    }

    /// Whether a line has pegs and nothing else, but too few or too many, or nothing to join them.
    fn is_fragment(&self, tokens: &[Token], terms: Terms, has_begun: bool) -> bool {
        let pegs = pegs_without_words(tokens, self.style.class);
        let is_heading = pegs == terms.pegs() && pegs == tokens.iter().filter(|token| !token.kind.is_mark()).count();
        match (self.style.class, self.style.syntax) {
            (Class::Numbers, Syntax::Ordered) => has_begun && pegs >= 2,
            (Class::Numbers, _) => false,
            (_, Syntax::Ordered) => pegs > 0 && !is_heading && (has_begun || pegs > 1),
            _ => pegs == 2 || (pegs == 1 && tokens.len() == 2 && tokens.has_mark('-')),
        }
    }

    /// Whether a line's words are those of a move, or their beginning.
    fn begins_like_move(&self, tokens: &[Token]) -> bool {
        let words = remarks::words(tokens);
        words.len() >= 2
            && !is_board(tokens)
            && (self.full_wording.starts_with(&words) || self.wordings.iter().any(|usual| usual.starts_with(&words)))
    }

    /// `None` if the move has too few or too many bare numbers.
    #[inline(always)]
    pub(super) fn roles(&self, tokens: &[Token], draft: &Draft) -> Option<Roles> {
        let Columns { width, leading, pegs, disk, step } = self.columns;
        // Columns are counted from the pegs, so that a stray label before a move shifts nothing.
        let bare = &draft.bare[..];
        let column = |column: usize| bare.get((column + draft.leading).checked_sub(leading)?).copied();
        let (from, to) = match draft.ends {
            Ends::Both { from, to } => (Some(from), to),
            Ends::Target(to) => (None, to),
            Ends::AmongNumbers => {
                let strays = &bare[..bare.len().checked_sub(width)?];
                let are_labels =
                    strays.iter().all(|&at| matches!(tokens.kind(at + 1), Kind::Mark('.' | ':' | ')' | ']')));
                let [from, to] = pegs.filter(|_| are_labels)?;
                (Some(column(from)?), column(to)?)
            }
        };
        let has_same_columns = (draft.ends == Ends::AmongNumbers) == pegs.is_some();
        let own = |index: Option<usize>| column(index.filter(|_| has_same_columns)?);
        let by_size = |&at: &usize| matches!(tokens.kind(at), Kind::Size(_));
        let disk = draft.disk.filter(|at| !by_size(at)).or_else(|| own(disk)).or(draft.disk);
        Some(Roles { from, to, disk, step: draft.step.or_else(|| own(step)) })
    }

    /// The disk that a token names; `None` if it may be any.
    pub(super) fn disk(&self, kind: Kind, has_source: bool, terms: Terms) -> Option<u64> {
        let disks = terms.disks();
        match kind {
            Kind::Number(number, _) => Some(self.disk_numbers.disk(number)),
            _ if has_source && disks > MOST_DISKS_CALLED_BY_SIZE => None,
            Kind::Size(Size::AboveSmallest(smaller)) => Some(1 + u64::from(smaller)),
            Kind::Size(Size::BelowLargest(larger)) => disks.checked_sub(larger.into()),
            Kind::Size(Size::Middle) => (disks % 2 == 1).then_some(disks.div_ceil(2)),
            Kind::Size(Size::Smaller) => (disks == 2).then_some(1),
            Kind::Size(Size::Larger) => (disks == 2).then_some(2),
            _ => None,
        }
    }

    pub(super) fn disk_source(&self) -> Option<DiskSource> {
        let by_place = self.columns.disk.map(|column| DiskSource::Unlabelled(column + 1));
        self.labels_disks.then_some(DiskSource::Labelled).or(by_place)
    }
}

fn marks(tokens: &[Token]) -> impl Iterator<Item = Kind> {
    tokens.iter().map(|token| token.kind).filter(|kind| kind.is_mark())
}
