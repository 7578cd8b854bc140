//! What a line of prose is, judged by itself.

use itertools::Itertools;

use super::gap::{says_only_final, states_size};
use super::outline::{is_outline, step_range};
use crate::read::Terms;
use crate::read::dialect::{Draft, Ends, Syntax, is_board, is_formula};
use crate::read::lex::{Around, Class, Cue, Kind, Label, Lexer, Sense, Token, is_unspaced};
use crate::read::line::Line;
use crate::read::remarks::{self, is_broken_move, is_ellipsis, pegs_without_words};

/// A line with more unknown words than this around each move is a sentence that quotes moves. A higher number takes
/// more talk for moves, and a lower one misses moves in other languages.
const MOST_UNKNOWN_WORDS: usize = 3;

/// The most unknown words beside a board that only label it, as in `next state:`.
const MOST_WORDS_BY_BOARD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Moves(Moves),
    /// A sentence that quotes one move.
    Mention {
        moves: Moves,
        /// Whether the move is what it leads up to.
        is_offer: bool,
    },
    /// Meant as a move, and not one.
    Broken {
        /// Whether more text could have made it one.
        is_incomplete: bool,
    },
    Ellipsis,
    /// The number of moves, and no more.
    Count,
    /// What may stand between the moves of one list: a board, a table's rule, a drawing.
    Aside,
    Comment,
    Blank,
    Fence,
    Rule,
    Prose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Moves {
    /// The token of the number that the line begins with, if that may be a step.
    pub(super) number: Option<u32>,
    /// Whether a word or a full stop says that the number is a step.
    pub(super) is_step: bool,
    /// Whether it has words beyond those of a plain move.
    pub(super) is_wordy: bool,
    /// Whether it begins as a remark on a solution does: `Note that`, `The pattern is`.
    pub(super) is_remark: bool,
    /// Whether it is a sentence of the writer's own that has a move in it, and not a move with a label or a remark.
    pub(super) is_sentence: bool,
    /// How many tokens introduce the moves, as `Final answer:` does.
    pub(super) introduction: u32,
}

impl LineKind {
    pub(super) fn has_moves(self) -> bool {
        matches!(self, Self::Moves(_))
    }

    pub(super) fn is_talk(self) -> bool {
        matches!(self, Self::Prose | Self::Mention { .. })
    }

    /// `has_comments` says that the line stands where `#` begins a comment and no heading.
    pub(super) fn of(line: &Line, has_comments: bool, terms: Terms, lexer: &Lexer) -> Self {
        let (tokens, text) = (&line.form.tokens[..], line.text.trim());
        match text {
            "" => return Self::Blank,
            "---" | "***" | "___" if !has_comments => return Self::Rule,
            _ if text.strip_prefix("```").is_some_and(|language| !language.contains([' ', '>'])) => return Self::Fence,
            _ if is_ellipsis(tokens) => return Self::Ellipsis,
            _ if says_only_final(tokens, line.text) => return Self::Prose,
            _ if has_comments && (text.starts_with("# ") || text.starts_with("//")) => return Self::Comment,
            _ => {}
        }
        if let Some(kind) = with_moves(line, terms, lexer) {
            return kind;
        }
        if remarks::is_recursive_call(tokens) || (remarks::disk_onto_disk(tokens).is_some() && !line.form.is_set_off) {
            return Self::Aside;
        }
        let words = unknown_words(line, tokens);
        let is_numbered = tokens.kind(tokens.skip(0, Kind::is_mark)).is_number();
        let shows_board = !line.form.shown.is_empty() || is_board(tokens);
        let introduces = (words > 0 && text.ends_with([':', '：']) && !tokens.has(Kind::is_number))
            || remarks::moves_several(tokens);
        let is_tag = text.starts_with('<') && text.find('>') == Some(text.len() - 1);
        let is_broken = line.form.phrase.drafts.is_empty()
            && line.form.shown.is_empty()
            && Class::ALL.iter().any(|&class| is_broken_move(tokens, class));
        if words <= usize::from(is_numbered) && is_broken {
            Self::Broken { is_incomplete: words == 0 && !tokens.has_sense(Sense::Empty) }
        } else if shows_board && words <= MOST_WORDS_BY_BOARD && !line.form.is_title && !introduces {
            Self::Aside
        } else if (2..=4).contains(&pegs_without_words(tokens, Class::Numbers))
            || (line.form.phrase.syntax == Syntax::Keyed && line.form.phrase.cut.is_some())
        {
            Self::Broken { is_incomplete: false }
        } else if words == 0
            && !line.form.is_set_off
            && remarks::stated_count(tokens).is_some()
            && !text.ends_with([':', '：'])
            && !tokens.has_sense(Sense::Move)
        {
            Self::Count
        } else if tokens.has(|kind| kind.is_word() || (line.form.is_set_off && matches!(kind, Kind::Place(_))))
            && !is_tag
        {
            Self::Prose
        } else {
            Self::Aside
        }
    }
}

/// The line as moves or as the mention of one; `None` if it has none, or only speaks of them.
fn with_moves(line: &Line, terms: Terms, lexer: &Lexer) -> Option<LineKind> {
    let (tokens, phrase) = (&line.form.tokens[..], &line.form.phrase);
    let (first, last) = (phrase.drafts.first()?, phrase.drafts.last()?);
    let ends_in_value = || tokens.has(Kind::opens) && ends_line(tokens, last) && is_enclosed(tokens, first);
    if line.form.is_title && (!ends_in_value() || remarks::is_recursive_call(tokens)) {
        return None;
    }
    if is_outline(&line.form) {
        return Some(LineKind::Prose);
    }
    let lead = &tokens[..first.extent.start.min(first.first_peg())];
    let is_summary = |(rank, noun, colon): (Kind, Kind, Kind)| {
        matches!(rank.sense(), Some(Sense::Nth(0) | Sense::Last)) && noun.means(Sense::Move) && colon == Kind::Mark(':')
    };
    let introduction = introduction(line, first);

    // A remark is set off by punctuation; without any, the sentence simply goes on.
    let runs_on =
        tokens[last.extent.end..].iter().take_while(|token| token.kind.closes() || !token.kind.is_mark()).count();
    let own = &tokens[introduction..last.extent.end + runs_on];
    let words = unknown_words(line, own);
    let are_pegs = || phrase.drafts.iter().all(|draft| could_be_move(line, draft, terms, lexer));
    // The words of an object are its keys.
    let is_object = phrase.is_bracketed && tokens.kind(first.extent.start) == Kind::Mark('{');
    let is_plain = match phrase.syntax {
        _ if is_object => true,
        Syntax::Keyed | Syntax::Plan => true,
        Syntax::Directed => words <= MOST_UNKNOWN_WORDS + (phrase.drafts.len() - 1) / 2,
        Syntax::Targeted => words <= MOST_UNKNOWN_WORDS / 2 && !own.has_mark('='),
        Syntax::Ordered if phrase.is_bracketed && phrase.drafts.len() > 1 => are_pegs(),
        Syntax::Ordered => words == 0 && !is_talk(own, first.extent.start.saturating_sub(introduction)) && are_pegs(),
    };
    let is_quoted = phrase.drafts.len() == 1 && lead.iter().map(|token| token.kind).tuple_windows().any(is_summary);
    let before_pegs = if first.ends == Ends::AmongNumbers { first.bare[0] + 1 } else { first.first_peg() };
    let number = match phrase.syntax {
        Syntax::Keyed => first.step,
        _ if phrase.drafts.len() > 1 && numbers_list(&tokens[..introduction], line.text) => None,
        _ => (0..before_pegs)
            .find(|&at| matches!(tokens.kind(at).label(), Some(Label::None | Label::Step)) && Some(at) != first.disk),
    };
    let is_step = |at: usize| {
        first.step == Some(at)
            || tokens.kind(at).label() == Some(Label::Step)
            || matches!(tokens.kind(at + 1), Kind::Mark('.' | ')' | ':'))
                && at < first.first_peg()
                && (tokens.kind(at + 1) != Kind::Mark(':') || tokens.before(at).means(Sense::Move))
    };
    let has_talk = |tokens: &[Token]| tokens.has_sense(Sense::Unknown);
    let is_amid_talk = has_talk(&tokens[introduction.min(first.first_peg())..first.first_peg()])
        && has_talk(&tokens[last.extent.end..]);
    let moves = Moves {
        number: number.map(|at| at as u32),
        is_step: number.is_some_and(is_step),
        is_wordy: words > 1 && !is_object && phrase.syntax < Syntax::Keyed,
        is_remark: !phrase.is_bracketed
            && begins_remark(&tokens[..number.filter(|&at| is_step(at)).unwrap_or(first.first_peg())]),
        is_sentence: phrase.syntax == Syntax::Directed
            && number.is_none_or(|at| at > 1)
            && (is_amid_talk || (own.has_sense(Sense::From) && has_talk(tokens))),
        introduction: introduction as u32,
    };
    if is_plain && !is_quoted {
        return Some(LineKind::Moves(moves));
    }
    let is_marked = phrase.syntax > Syntax::Ordered || (is_enclosed(tokens, first) && are_pegs());
    let is_offer = phrase.is_bracketed || (is_marked && ends_line(tokens, last));
    (phrase.drafts.len() == 1 && !is_quoted && (is_marked || is_offer)).then_some(LineKind::Mention { moves, is_offer })
}

/// How many tokens introduce a line's moves.
fn introduction(line: &Line, first: &Draft) -> usize {
    let (tokens, phrase) = (&line.form.tokens[..], &line.form.phrase);
    let ends_introduction =
        |token: &Token| token.kind == Kind::Mark(':') || (token.gloss.cue == Some(Cue::Answer) && !token.follows_space);
    let label_before = |limit: usize| tokens[..limit].iter().rposition(ends_introduction).map(|end| &tokens[..end]);
    let has_cue = |label: &[Token]| label.iter().any(|token| token.gloss.cue.is_some_and(|cue| cue != Cue::Then));
    let in_words = label_before(first.extent.start.min(first.first_peg()))
        .filter(|label| label.has_sense(Sense::Unknown) || has_cue(label) || says_only_final(label, line.text));
    // Before several moves, the numbers in `Part 2:` and `Moves 5-7:` are not the first move's.
    let with_numbers = || {
        let label = Some(first.first_peg()).filter(|_| phrase.drafts.len() > 1).and_then(label_before);
        label.filter(|label| has_cue(label) || step_range(label).is_some() || states_size(label, line.text))
    };
    if phrase.syntax >= Syntax::Keyed { 0 } else { in_words.or_else(with_numbers).map_or(0, |label| label.len() + 1) }
}

/// Whether the number in an introduction is that of a whole list, as in `Attempt 2:` and `For n = 3:`.
fn numbers_list(introduction: &[Token], text: &str) -> bool {
    let begins_anew = |token: &Token| matches!(token.gloss.cue, Some(Cue::Retraction | Cue::Anew));
    introduction.iter().any(begins_anew) || states_size(introduction, text)
}

fn begins_remark(lead: &[Token]) -> bool {
    let mut cues = lead.iter().filter_map(|token| token.gloss.cue);
    cues.clone().contains(&Cue::Remark) && cues.all(|cue| matches!(cue, Cue::Remark | Cue::Review | Cue::Explanation))
}

pub(super) fn is_enclosed(tokens: &[Token], draft: &Draft) -> bool {
    tokens.kind(draft.extent.start).opens()
        || (tokens.before(draft.extent.start).opens() && tokens.kind(draft.extent.end).closes())
}

fn ends_line(tokens: &[Token], draft: &Draft) -> bool {
    tokens[draft.extent.end..]
        .iter()
        .all(|token| (token.kind.is_mark() && token.kind != Kind::Mark(':')) || token.kind.means(Sense::Peg))
}

/// Whether pegs with no arrow or word between them stand in arithmetic, or in talk about the puzzle.
fn is_talk(tokens: &[Token], first: usize) -> bool {
    let is_assigned = |at: usize| at + 2 == first && tokens.before(at).means(Sense::Move);
    let is_sign = |at: usize| match tokens.kind(at) {
        Kind::Mark('=') => !is_assigned(at),
        kind => matches!(kind, Kind::Mark('^' | '+' | '×') | Kind::Word(Sense::Many | Sense::Title | Sense::Moves, _)),
    };
    is_formula(tokens) || (0..tokens.len()).any(is_sign)
}

/// Whether a move with no arrow or word between its pegs names only pegs that could exist.
fn could_be_move(line: &Line, draft: &Draft, terms: Terms, lexer: &Lexer) -> bool {
    let could_be_peg = |at: usize| match line.kind(at) {
        Kind::Number(number, _) => {
            number <= terms.pegs() as u64 || terms.names.find_folded(&number.to_string()).is_some()
        }
        Kind::Letter(letter) => {
            lexer.lettered(letter).is_some() || (letter.is_ascii_uppercase() && !line.form.tokens.has(Kind::is_word))
        }
        _ => true,
    };
    (draft.ends != Ends::AmongNumbers || (2..=4).contains(&draft.bare.len())) && draft.likely_pegs().all(could_be_peg)
}

/// How many words are not in the vocabulary. In a script without spaces, two characters count as one.
fn unknown_words(line: &Line, tokens: &[Token]) -> usize {
    let halves = |token: &Token| match &line.text[token.span.clone()] {
        word if word.starts_with(is_unspaced) => word.chars().count(),
        word => word.len().min(2),
    };
    tokens.iter().filter(|token| token.kind.means(Sense::Unknown)).map(halves).sum::<usize>().div_ceil(2)
}
