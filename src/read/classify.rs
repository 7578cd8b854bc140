//! What a line of prose is, judged by itself: for finding a list among sentences.

use itertools::Itertools;

use super::boards::is_board;
use super::lexer::Lexer;
use super::phrase::{Draft, Phrase};
use super::remarks::{has_unknown_names, is_broken_move, is_ellipsis, is_title, pegs_without_words};
use super::token::{Around, CLASSES, Class, Context, Kind, Label, Token};
use super::vocabulary::Sense;
use crate::Names;

/// A line with more unknown words than this around each move is a sentence that quotes moves.
const MOST_UNKNOWN_WORDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Moves {
        count: usize,
        /// The number that it begins with, if that may be a step.
        number: Option<u64>,
        /// Whether a word or a full stop says that the number is a step.
        is_step: bool,
        /// Whether it has words beyond those of a plain move.
        is_wordy: bool,
    },
    /// The heading of the next move, such as `Step 3:`.
    Step(u64),
    /// Meant as a move, and not one.
    Broken {
        /// Whether more text could have made it one.
        is_incomplete: bool,
    },
    /// A move between pegs whose names are not known.
    Foreign,
    Ellipsis,
    /// What may stand between the moves of one list: nothing, a rule, a board, the heading of a stage.
    Aside,
    Prose,
}

pub(crate) struct Classifier<'a>(Lexer<'a>);

impl<'a> Classifier<'a> {
    pub(crate) fn new(names: &'a Names) -> Self {
        Self(Lexer::new(names))
    }

    pub(crate) fn kind(&self, line: &str) -> LineKind {
        // The start of a very long line tells enough.
        let start = &line[..line.floor_char_boundary(1 << 13)];
        let tokens = self.0.tokens(start);
        let is_set_off = line.trim().starts_with(['#', '*']) || line.trim().ends_with([':', '：']);
        let opening =
            tokens.iter().map(|token| token.kind).filter(|kind| !matches!(kind, Kind::Mark(_))).take(4).collect_vec();
        match opening[..] {
            _ if is_ellipsis(&tokens) => return LineKind::Ellipsis,
            [Kind::Word(Sense::Step | Sense::Move, _), Kind::Number(step, _)]
            | [Kind::Word(Sense::Ordinal, _), Kind::Number(step, _), Kind::Word(Sense::Moves, _)] => {
                return LineKind::Step(step);
            }
            // `**Phase 2: …**` heads moves, even if it quotes one.
            [Kind::Word(Sense::Title, _), Kind::Number(2.., _), ..]
            | [Kind::Word(Sense::Ordinal, _), Kind::Number(2.., _), Kind::Word(Sense::Title, _), ..]
                if is_set_off =>
            {
                return LineKind::Aside;
            }
            _ => {}
        }
        if let Some(moves) = self.moves(start, &tokens, start.len() < line.len()) {
            return moves;
        }
        let (has, words) = (|sense| tokens.has(|kind| kind.means(sense)), unknown_words(start, &tokens));
        let heads_stage = is_set_off && has(Sense::Move) && has(Sense::Many) && !has(Sense::Title);
        let is_aside = (heads_stage && words <= MOST_UNKNOWN_WORDS) || (is_board(&tokens) && words <= 2);
        let is_numbered = opening.first().is_some_and(|first| first.number().is_some());
        if words <= usize::from(is_numbered) && CLASSES.iter().any(|&class| is_broken_move(&tokens, class)) {
            LineKind::Broken { is_incomplete: words == 0 }
        } else if (2..=4).contains(&pegs_without_words(&tokens, Class::Numbers)) {
            LineKind::Broken { is_incomplete: false }
        } else if is_aside || !tokens.has(|kind| kind.sense().is_some()) {
            LineKind::Aside
        } else if words <= MOST_UNKNOWN_WORDS && has_unknown_names(&tokens) {
            LineKind::Foreign
        } else {
            LineKind::Prose
        }
    }

    /// The line as moves, unless it has none or only speaks of them.
    fn moves(&self, line: &str, tokens: &[Token], is_partial: bool) -> Option<LineKind> {
        let phrases =
            CLASSES.map(|class| Phrase::parse(tokens, Context { class, pegs: self.0.pegs(), width: None, is_partial }));
        let Phrase { drafts, is_directed, .. } =
            phrases.into_iter().max_by_key(|phrase| (!phrase.drafts.is_empty(), phrase.is_directed))?;
        let (first, (before, after)) = (drafts.first()?, tokens.split_at(drafts.last()?.extent.end));

        // A remark is set off by punctuation; without any, the sentence simply goes on.
        let runs_on = after.iter().take_while(|token| token.kind.closes() || !matches!(token.kind, Kind::Mark(_)));
        let words = unknown_words(line, &tokens[..before.len() + runs_on.count()]);
        let is_plain = match is_directed {
            true => words <= MOST_UNKNOWN_WORDS + (drafts.len() - 1) / 2,
            false => words == 0 && self.has_only_pegs(tokens, &drafts),
        };
        let is_summary =
            |(a, b, c): (Kind, Kind, Kind)| a.means(Sense::Extreme) && b.sense().is_some() && c == Kind::Mark(':');
        let is_quoted = before.iter().map(|token| token.kind).tuple_windows().any(is_summary);
        if !is_plain || is_quoted || (drafts.len() <= 2 && is_title(before, Some(first))) {
            return None;
        }

        let lead = first.pegs.map_or_else(|| first.bare[0] + 1, |[from, _]| from);
        let at = (0..lead).find(|&at| matches!(tokens.kind(at).label(), Some(Label::None | Label::Step)));
        let is_step =
            |at| tokens.kind(at).label() == Some(Label::Step) || matches!(tokens.kind(at + 1), Kind::Mark('.' | ')'));
        let number = at.and_then(|at| tokens.kind(at).number());
        Some(LineKind::Moves { count: drafts.len(), number, is_step: at.is_some_and(is_step), is_wordy: words > 1 })
    }

    /// Whether moves with no arrow or word between their pegs name only pegs that could exist, and are no formula.
    fn has_only_pegs(&self, tokens: &[Token], drafts: &[Draft]) -> bool {
        let could_be_peg = |&at: &usize| match tokens.kind(at) {
            Kind::Number(number, _) => {
                number <= self.0.pegs() as u64 || self.0.names.find_folded(&number.to_string()).is_some()
            }
            Kind::Letter(letter) => self.0.lettered(letter).is_some(),
            _ => true,
        };
        let pegs = drafts
            .iter()
            .map(|draft| draft.pegs.map_or_else(|| draft.bare.iter().copied().tail(2).collect(), Vec::from));
        let is_formula = tokens
            .has(|kind| matches!(kind, Kind::Mark('=' | '^' | '+' | '×') | Kind::Word(Sense::Many | Sense::Title, _)));
        !is_formula
            && drafts.iter().all(|draft| draft.pegs.is_some() || (2..=4).contains(&draft.bare.len()))
            && pegs.flatten().all(|at| could_be_peg(&at))
    }
}

/// How many words are not in the vocabulary. In a script without spaces, two characters count as one.
fn unknown_words(line: &str, tokens: &[Token]) -> usize {
    let halves = |token: &Token| line[token.span.clone()].chars().take(2).count();
    tokens.iter().filter(|token| token.kind.means(Sense::Unknown)).map(halves).sum::<usize>().div_ceil(2)
}
