//! Moves that a sentence names only to reject them: `not A->B`, `A->B is illegal`, `不是A->B`, `~~A->B~~`.
//!
//! To drop a move that was made would spoil a right answer. So only known words may stand between a move and what
//! rejects it: `do not forget to move disk 1 from A to C` rejects nothing.

use std::ops::Range;

use super::lex::{Around, Cue, EDGE, Gloss, Kind, Lexer, Place, Sense, Stance, Token};
use super::thresholds::{LONGEST_PHRASE, REJECTION_BYTES};

/// Puts a full stop, with the cue of a hesitation, in the place of each move that is rejected. Returns whether any was.
pub(super) fn drop_rejected(tokens: &mut Vec<Token>, follows_rejection: bool) -> bool {
    // Below `Wrong: …`, the label `Right:` is no peg.
    if follows_rejection && (tokens.kind(0), tokens.kind(1)) == (Kind::Place(Place::Rightmost), Kind::Mark(':')) {
        tokens.drain(..2);
    }
    let may_reject = |token: &Token| {
        matches!(token.gloss.stance, Some(Stance::Denial | Stance::Instead | Stance::Fault | Stance::Apology))
            || matches!(token.kind, Kind::Mark('~' | '❌' | '✗' | '✘'))
    };
    if !tokens.iter().any(may_reject) {
        return false;
    }
    let (mut kept, mut done) = (Vec::with_capacity(tokens.len()), 0);
    for rejected in Sentence(tokens).rejections() {
        kept.extend_from_slice(&tokens[done..rejected.start]);
        done = rejected.end;
        // Words that are not known stay, so that talk is still talk.
        let is_talk = |token: &Token| token.kind.means(Sense::Unknown) && token.gloss.stance.is_none();
        let gloss = Gloss { cue: Some(Cue::Hesitation), ..Gloss::default() };
        kept.extend(tokens[rejected.start..done - 1].iter().filter(|token| is_talk(token)).cloned());
        kept.push(Token { kind: Kind::Mark('.'), gloss, ..tokens[done - 1].clone() });
    }
    tokens.splice(..done, kept);
    done > 0
}

/// Whether the words before and after a bracketed list reject it.
pub(super) fn rejects_between(before: &str, after: &str, lexer: &Lexer) -> bool {
    let after = after[..after.floor_char_boundary(REJECTION_BYTES)].lines().next().unwrap_or_default();
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REJECTION_BYTES))..];
    let mut tokens = lexer.tokens(&format!("{before}[1,2]{after}"));
    drop_rejected(&mut tokens, false) && tokens.iter().all(|token| token.span.start != before.len())
}

#[derive(Clone, Copy)]
struct Sentence<'a>(&'a [Token]);

impl Sentence<'_> {
    /// The tokens of each rejected move, with those that reject it.
    fn rejections(self) -> Vec<Range<usize>> {
        let mut rejections = Vec::new();
        // The clause so far, if it has no move.
        let (mut clause, mut at) = (Some(0), 0);
        while at < self.0.len() {
            let start = clause.unwrap_or(at);
            let rejected_until = self.rejected_from(at).or_else(|| self.verdict_after(self.move_ends_from(at)?));
            if let Some(end) = rejected_until {
                at = self.with_reason(end);
                rejections.push(start..at);
                clause = Some(at);
            } else if let Some(end) = self.move_ends_from(at) {
                (clause, at) = (None, end);
            } else {
                clause = if self.parts_clauses(at) { Some(at + 1) } else { clause.or(self.begins_move(at)) };
                // What stands in brackets is data.
                at = if matches!(self.0.kind(at), Kind::Mark('[' | '{')) { self.closed(at) } else { at + 1 };
            }
        }
        rejections
    }

    fn stance(self, at: usize) -> Option<Stance> {
        let token = self.0.get(at)?;
        if matches!(token.kind, Kind::Mark('❌' | '✗' | '✘')) { Some(Stance::Fault) } else { token.gloss.stance }
    }

    fn parts_clauses(self, at: usize) -> bool {
        matches!(self.0.kind(at), EDGE | Kind::Mark(',' | ';' | '.' | ':' | '!' | '?' | '(' | ')' | '|'))
            || self.stance(at) == Some(Stance::Turn)
    }

    fn begins_move(self, at: usize) -> Option<usize> {
        (self.0.kind(at).means(Sense::Move) || self.0.kind(at + 1) == Kind::Arrow).then_some(at)
    }

    fn is_peg(self, at: usize) -> bool {
        self.0.get(at).is_some_and(|token| token.as_peg().is_some())
    }

    fn is_glue(self, at: usize) -> bool {
        let is_article = matches!(self.0.kind(at), Kind::Letter(b'a' | b'I')) && self.0.kind(at + 1).is_word();
        is_article
            || matches!(self.stance(at), Some(Stance::Glue | Stance::Copula))
            || matches!(self.0.kind(at).sense(), Some(Sense::Filler | Sense::Move | Sense::Step))
    }

    fn past_glue(self, start: usize) -> usize {
        (start..start + LONGEST_PHRASE).find(|&at| !self.is_glue(at)).unwrap_or(start)
    }

    /// Where the bracket that opens at a token is closed, or else the end of the line.
    fn closed(self, opener: usize) -> usize {
        let mut depth = 0;
        let closer = (opener..self.0.len()).find(|&at| {
            depth += i64::from(self.0.kind(at).opens()) - i64::from(self.0.kind(at).closes());
            depth == 0
        });
        closer.map_or(self.0.len(), |closer| closer + 1)
    }

    /// The end of the move whose arrow, whose "to" or whose bracket stands at a token.
    fn move_ends_from(self, at: usize) -> Option<usize> {
        let is_dress = |kind: Kind| matches!(kind.sense(), Some(Sense::Peg | Sense::Filler | Sense::Sign));
        match self.0.kind(at) {
            Kind::Arrow | Kind::Word(Sense::To, _) => {
                let target = (at + 1..at + LONGEST_PHRASE).find(|&at| !is_dress(self.0.kind(at)))?;
                let is_suffix = |kind: Kind| matches!(kind.sense(), Some(Sense::Peg | Sense::Sign));
                self.is_peg(target).then(|| self.0.skip(target + 1, is_suffix))
            }
            Kind::Mark('(') => {
                let is_item = |at: usize| self.is_peg(at) || matches!(self.0.kind(at), Kind::Mark(',') | Kind::Arrow);
                let closer = (at + 1..at + LONGEST_PHRASE).find(|&at| !is_item(at))?;
                (self.0.kind(closer).closes() && closer > at + 3).then_some(closer + 1)
            }
            Kind::Mark('[' | '{') => {
                let end = self.closed(at);
                (self.0.before(end).closes() && (at..end).filter(|&at| self.is_peg(at)).count() >= 2).then_some(end)
            }
            Kind::Letter(_) if matches!(self.0.kind(at + 1), Kind::Letter(_)) && self.0.touches(at + 1) => Some(at + 2),
            _ => None,
        }
    }

    /// The end of the move that begins at a token, if nothing but the words of a move lead to it.
    fn move_at(self, start: usize) -> Option<usize> {
        let is_part = |at: usize| {
            use Sense::{Disk, From, Measure, Ordinal, Peg, Sign, To};
            let is_of_moves =
                matches!(self.0.kind(at).sense(), Some(Disk | From | Measure | Ordinal | Peg | Sign | To));
            is_of_moves
                || self.is_glue(at)
                || self.is_peg(at)
                || self.0.get(at).is_some_and(|it| it.as_disk().is_some())
        };
        let last = (start..start + LONGEST_PHRASE).find(|&at| self.move_ends_from(at).is_some() || !is_part(at))?;
        self.move_ends_from(last)
    }

    /// The end of one move or of several, between which stands what `joins`.
    fn moves_at(self, start: usize, joins: impl Fn(usize) -> bool) -> Option<usize> {
        std::iter::successors(self.move_at(start), |&end| self.move_at(end + 1).filter(|_| joins(end))).last()
    }

    /// The end of the moves that the words from this token on reject.
    fn rejected_from(self, at: usize) -> Option<usize> {
        let is_or = |at: usize| self.stance(at) == Some(Stance::Or);
        let is_strike = |at: usize| self.0.kind(at) == Kind::Mark('~') && self.0[at].span.len() == "~~".len();
        if is_strike(at) {
            return (at + 1..at + LONGEST_PHRASE).find(|&at| is_strike(at)).map(|closer| closer + 1);
        }
        let after = match self.stance(at)? {
            Stance::Instead if self.stance(at + 1) == Some(Stance::Than) => return self.moves_at(at + 2, is_or),
            // "No" may be short for "number", and "why not" proposes a move.
            Stance::Denial if self.0.kind(at).means(Sense::Sign) || self.is_question(at) => return None,
            Stance::Denial => match self.past_glue(at + 1) {
                next if self.stance(next) == Some(Stance::Approval) => next + 1,
                _ => return self.moves_at(at + 1, is_or),
            },
            Stance::Fault if !self.is_denied(at) => at + 1,
            _ => return None,
        };
        let (next, begins_clause) = (self.past_glue(after), self.parts_clauses(at.wrapping_sub(1)));
        match self.0.kind(next) {
            // `Wrong: A->B` is a label, but `That was wrong: A->C` a correction.
            Kind::Mark(':') if begins_clause => self.moves_at(next + 1, |at| self.0.kind(at) == Kind::Mark(',')),
            Kind::Word(Sense::To, _) => self.moves_at(after, is_or),
            _ if at == 0 || self.stance(at) == Some(Stance::Denial) => self.moves_at(after, is_or),
            _ => None,
        }
    }

    /// The end of the words that call the move before a token wrong, if they follow.
    fn verdict_after(self, start: usize) -> Option<usize> {
        let (mut is_denied, mut has_copula, mut has_left_clause) = (false, false, false);
        for at in start..(start + LONGEST_PHRASE).min(self.0.len()) {
            // Such words are about the next move.
            if self.rejected_from(at).is_some() {
                return None;
            }
            let is_wrong = match self.stance(at) {
                Some(Stance::Denial) if self.parts_clauses(at + 1) => has_left_clause || has_copula,
                Some(Stance::Denial) => {
                    is_denied = !is_denied;
                    continue;
                }
                Some(Stance::Fault | Stance::Apology) => !is_denied,
                Some(Stance::Approval) => is_denied,
                Some(Stance::Merit) => is_denied && !has_left_clause,
                _ if self.is_glue(at) => {
                    has_copula |= self.stance(at) == Some(Stance::Copula);
                    continue;
                }
                _ if matches!(
                    self.0.kind(at),
                    Kind::Mark(',' | '.' | ':' | '?' | '!' | '(' | '-') | Kind::Ellipsis
                ) =>
                {
                    has_left_clause = true;
                    continue;
                }
                _ => return None,
            };
            // In `A->C. Illegal moves: 0` the word begins a statement of its own.
            let next = self.past_glue(at + 1);
            let is_whole = self.parts_clauses(next) && (has_copula || self.0.kind(next) != Kind::Mark(':'));
            return (is_wrong && (is_whole || !has_left_clause)).then_some(at + 1);
        }
        None
    }

    fn is_denied(self, at: usize) -> bool {
        let before = (at.saturating_sub(LONGEST_PHRASE)..at).rfind(|&at| !self.is_glue(at));
        before.is_some_and(|before| self.stance(before) == Some(Stance::Denial))
    }

    fn is_question(self, at: usize) -> bool {
        self.stance(at.wrapping_sub(1)) == Some(Stance::Why)
    }

    /// A rejection's end, with the rest of its clause unless that has another move, and with what leads to the next.
    fn with_reason(self, end: usize) -> usize {
        let ends_clause = |at: usize| matches!(self.0.kind(at), EDGE | Kind::Mark(',' | ';' | '.' | '!' | '?'));
        let stop = (end..end + LONGEST_PHRASE).find(|&at| ends_clause(at) || self.move_ends_from(at).is_some());
        let end = stop.filter(|&stop| ends_clause(stop) && self.0.before(stop) != Kind::Mark(':')).unwrap_or(end);
        let leads_on = |at: usize| {
            matches!(self.0.kind(at), Kind::Mark(',' | ';' | '.' | '!' | '?' | ')'))
                || self.stance(at) == Some(Stance::Turn)
        };
        (end..self.0.len()).find(|&at| !leads_on(at)).unwrap_or(self.0.len())
    }
}
