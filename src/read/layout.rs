//! How one list writes its moves, to which each of its lines is held.

use itertools::Itertools;

use super::DiskSource;
use super::boards::is_board;
use super::lexer::Lexer;
use super::phrase::{Draft, Phrase};
use super::remarks::{self, is_broken_move, is_title, pegs_without_words, wording};
use super::token::{Around, CLASSES, Class, Context, Kind, Label, Token};
use super::vocabulary::Sense;
use crate::Peg;

/// What every puzzle refuses as a peg.
pub(super) const NO_PEG: Peg = Peg::new(usize::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Names,
    NumbersFrom(u64),
    Alphabet(&'static [u8; 3]),
}

pub(super) struct Layout {
    pub(super) class: Class,
    pub(super) is_directed: bool,
    pub(super) spelling: Spelling,
    /// How many bare numbers a move has, and how many of them come before the target.
    pub(super) width: usize,
    pub(super) leading: usize,
    /// Which bare numbers are the pegs, if no word or arrow marks them, and which is the disk.
    pub(super) peg_columns: Option<[usize; 2]>,
    pub(super) disk_column: Option<usize>,
    pub(super) labels_disks: bool,
    /// Whether a heading says that the target comes first.
    pub(super) is_reversed: bool,
    /// The wordings of many lines, the commonest first.
    pub(super) wordings: Vec<Vec<Kind>>,
    /// All the words of one line, its label included.
    pub(super) full_wording: Vec<Kind>,
    /// Whether most lines have one of them.
    pub(super) is_regular: bool,
    /// Whether every line has what elsewhere marks a title, as in `hanoi: A->C`.
    pub(super) moves_look_like_titles: bool,
    /// Whether the first line that looks like a move is only a title with two numbers.
    pub(super) skips_first: bool,
    /// Whether more lines could not change anything.
    pub(super) is_certain: bool,
}

impl Layout {
    pub(super) fn context(&self, pegs: usize, is_partial: bool) -> Context {
        Context { class: self.class, pegs, width: self.peg_columns.map(|_| self.width), is_partial }
    }

    /// Whether the only move that a line seems to hold belongs to the list.
    pub(super) fn admits(&self, tokens: &[Token], phrase: &Phrase, has_begun: bool) -> bool {
        let draft = &phrase.drafts[0];
        let wording = wording(tokens, draft);
        let is_usual = phrase.is_directed == self.is_directed && self.wordings.contains(&wording);
        if is_title(tokens, Some(draft)) {
            is_usual && self.moves_look_like_titles
        } else if is_usual || !phrase.is_directed {
            is_usual || (!self.is_directed && self.wordings.is_empty() && wording.is_empty())
        } else {
            // Programs often print the base case in other words. Above the list, other words are a title.
            has_begun
                || !self.is_regular
                || wording.iter().any(|word| matches!(word.sense(), Some(Sense::Prompt | Sense::Disk)))
        }
    }

    /// Whether a line that gave no move of this layout was meant as one.
    pub(super) fn resembles_move(&self, tokens: &[Token], peg_count: usize, has_begun: bool) -> bool {
        let is_directed_move = |class| {
            Phrase::parse(tokens, Context { class, pegs: peg_count, width: None, is_partial: false }).is_directed
        };
        let could_echo = tokens.has(|kind| kind.class() == Some(self.class) || kind.label() == Some(Label::Disk));
        if is_broken_move(tokens, self.class) || (could_echo && self.echoes(tokens) && !is_title(tokens, None)) {
            // Above the list, a whole move in other words is its title.
            return has_begun || !is_directed_move(self.class);
        }
        let pegs = pegs_without_words(tokens, self.class);
        let is_heading =
            pegs == peg_count && pegs == tokens.iter().filter(|token| !matches!(token.kind, Kind::Mark(_))).count();
        let is_fragment = match (self.class, self.is_directed) {
            (Class::Numbers, true) => false,
            (Class::Numbers, false) => has_begun && pegs >= 2,
            (_, true) => pegs == 2 || (pegs == 1 && tokens.len() == 2 && tokens.has(|kind| kind == Kind::Mark('-'))),
            (_, false) => pegs > 0 && !is_heading && (has_begun || pegs > 1),
        };
        let has_direction = tokens.has(|kind| kind == Kind::Arrow || kind.means(Sense::From));
        let is_foreign = || remarks::has_unknown_names(tokens) || CLASSES.iter().any(|&class| is_directed_move(class));
        let is_bare_move = matches!(
            tokens.iter().map(|token| token.kind).collect_vec()[..],
            [Kind::Letter(_), Kind::Letter(_)] | [Kind::Mark(_), Kind::Arrow, Kind::Mark(_)]
        );
        is_fragment || (has_begun && (is_bare_move || (has_direction && !is_title(tokens, None) && is_foreign())))
    }

    /// Whether a line's words are those of a move, or their beginning.
    fn echoes(&self, tokens: &[Token]) -> bool {
        let words = remarks::words(tokens);
        words.len() >= 2
            && !is_board(tokens)
            && self.wordings.iter().chain([&self.full_wording]).any(|wording| wording.starts_with(&words))
    }

    /// The tokens of a move's pegs and disk; `None` if it has too few or too many bare numbers.
    pub(super) fn roles(&self, tokens: &[Token], draft: &Draft) -> Option<([usize; 2], Option<usize>)> {
        // Columns are counted from the pegs, so that a stray label before a move shifts nothing.
        let column = |column: usize| draft.bare.get((column + draft.leading).checked_sub(self.leading)?).copied();
        let pegs = draft.pegs.map(|[a, b]| if self.is_reversed { [b, a] } else { [a, b] }).or_else(|| {
            let strays = &draft.bare[..draft.bare.len().checked_sub(self.width)?];
            let are_labels = strays.iter().all(|&at| matches!(tokens.kind(at + 1), Kind::Mark('.' | ':' | ')' | ']')));
            let [from, to] = self.peg_columns.filter(|_| are_labels)?;
            Some([column(from)?, column(to)?])
        })?;
        let is_same_frame = draft.pegs.is_some() == self.peg_columns.is_none();
        Some((pegs, draft.disk.or_else(|| column(self.disk_column.filter(|_| is_same_frame)?))))
    }

    pub(super) fn peg(&self, spelled: Kind, lexer: &Lexer) -> Peg {
        let index = |index: Option<u64>| Some(Peg::new(index?.try_into().ok()?));
        let peg = match (spelled, self.spelling) {
            (Kind::Named(peg), _) => Some(peg),
            (Kind::Number(number, _), Spelling::NumbersFrom(first)) => index(number.checked_sub(first)),
            (Kind::Number(number, _), _) => lexer.names.find_folded(itoa::Buffer::new().format(number)),
            (Kind::Letter(letter), Spelling::Alphabet(letters)) => {
                letters.iter().position(|l| l.eq_ignore_ascii_case(&letter)).map(Peg::new)
            }
            (Kind::Letter(letter), _) => lexer.lettered(letter),
            (Kind::Side(0), _) => Some(Peg::A),
            (Kind::Side(1), _) => (lexer.pegs() == 3).then_some(Peg::B),
            _ => Some(Peg::new(lexer.pegs() - 1)),
        };
        peg.unwrap_or(NO_PEG)
    }

    /// What the list calls the pegs, left to right.
    pub(super) fn peg_names(&self, lexer: &Lexer) -> Vec<String> {
        match (self.class, self.spelling) {
            (_, Spelling::NumbersFrom(first)) => {
                (first..).take(lexer.pegs()).map(|number| number.to_string()).collect()
            }
            (_, Spelling::Alphabet(letters)) => {
                letters.iter().map(|l| char::from(l.to_ascii_uppercase()).into()).collect()
            }
            (Class::Sides, _) => ["left", "middle", "right"].map(String::from).into(),
            (class, _) if class == lexer.class => lexer.names.iter().map_into().collect(),
            _ => ('A'..='Z').take(lexer.pegs()).map_into().collect(),
        }
    }

    pub(super) fn disk_source(&self) -> Option<DiskSource> {
        let by_place = self.disk_column.map(|column| DiskSource::Unlabelled(column + 1));
        self.labels_disks.then_some(DiskSource::Labelled).or(by_place)
    }
}
