//! A run of moves that is one list, and whether the next one goes on with it.

use std::ops::Range;

use super::brackets::Completeness;
use super::gap::{Caption, Gap, Sign};
use super::pieces::Piece;
use crate::puzzle::Start;
use crate::read::Terms;
use crate::read::dialect::Syntax;
use crate::read::lex::{Class, Kind};
use crate::read::line::{Line, Role, Voice};
use crate::read::thresholds::OPENING_MOVES;

/// How a run writes its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Notation {
    pub(super) class: Class,
    syntax: Syntax,
    /// Whether a word or a full stop says that its numbers are steps.
    pub(super) is_numbered: bool,
    pub(super) is_bracketed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    /// As indices.
    pub(super) stretches: Range<usize>,
    /// From its first move to its last; the end of the boards and counts after that; the heading of its table.
    pub(super) bytes: Range<usize>,
    pub(super) end: usize,
    pub(super) heading: Option<Range<usize>>,
    pub(super) moves: usize,
    pub(super) lines: usize,
    pub(super) notation: Notation,
    /// The plainest of its lines'.
    pub(super) voice: Voice,
    pub(super) has_words: bool,
    /// Whether it is one move in brackets.
    is_value: bool,
    /// The step that it begins with, and the one it ends with if its lines count up by one.
    steps: [Option<u64>; 2],
    /// The source and the target of its first moves.
    opening: Vec<[Option<Kind>; 2]>,
    /// The talk before it, and that before its last part.
    pub(super) gap: Gap,
    last_gap: Gap,
    pub(super) ending: Completeness,
}

/// Whether a run goes on with the one before it. Where that is only likely, the other reading is a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Bond {
    Joined,
    LikelyJoined,
    /// It is the end of the same list, whose middle is left out.
    Elision,
    LikelyApart,
    Apart,
}

impl Run {
    /// The run that begins with a piece, as the stretch of this index.
    pub(super) fn new(piece: &Piece, stretch: usize, gap: Gap, heading: Option<Range<usize>>) -> Self {
        let (form, (voice, is_numbered, step)) = (&piece.line.form, piece.numbering());
        let is_value =
            piece.moves == 1 && (form.phrase.is_bracketed || form.phrase.drafts[0].is_enclosed(&form.tokens));
        let ending = piece.list.unwrap_or(Completeness::Whole);
        let is_bracketed =
            piece.list.is_some() && (piece.moves > 1 || ending != Completeness::Whole || form.phrase.cut.is_some());
        let gap = Gap {
            ends_in_ellipsis: gap.ends_in_ellipsis || (is_bracketed && form.tokens[1].kind == Kind::Ellipsis),
            ..gap
        };
        let mut run = Self {
            stretches: stretch..stretch + 1,
            bytes: piece.bytes.clone(),
            end: 0,
            heading,
            moves: 0,
            lines: 0,
            notation: Notation { class: form.phrase.class, syntax: form.phrase.syntax, is_numbered, is_bracketed },
            voice,
            has_words: false,
            is_value,
            steps: [step, step.map(|step| step.wrapping_sub(1))],
            opening: Vec::new(),
            gap,
            last_gap: gap,
            ending,
        };
        run.add(piece);
        run
    }

    /// Whether the very next line is more of the same stretch.
    #[inline]
    pub(super) fn is_continued_by(&self, piece: &Piece) -> bool {
        let (voice, is_numbered, step) = piece.numbering();
        let is_alike = voice == self.voice
            || (voice.max(self.voice) == Voice::Sentence && self.has_words && !piece.line.form.wording.is_empty());
        // Markdown lets every item of a list be numbered 1.
        let starts_again = is_numbered && step == Some(1) && self.steps[1] > Some(1);
        let makes_move =
            piece.role.has_moves() || (piece.role == Role::Title && self.voice == Voice::Mention && piece.moves == 1);
        let goes_on = (is_alike && !starts_again) || (is_numbered && follows(self.steps[1], step));
        makes_move && piece.list.is_none() && is_numbered == self.notation.is_numbered && goes_on
    }

    #[inline]
    pub(super) fn add(&mut self, piece: &Piece) {
        let (line, (voice, _, step)) = (&piece.line, piece.numbering());
        if self.opening.len() < OPENING_MOVES {
            self.opening.extend(ends_of(line).take(OPENING_MOVES - self.opening.len()));
        }
        self.steps[1] = step.filter(|&step| self.steps[1] == Some(step.wrapping_sub(1)));
        (self.bytes.end, self.end, self.lines) = (piece.bytes.end, piece.bytes.end, self.lines + 1);
        (self.moves, self.is_value) = (self.moves.saturating_add(piece.moves), self.is_value && self.lines == 1);
        (self.voice, self.has_words) = (self.voice.min(voice), self.has_words || !line.form.wording.is_empty());
        if let lines @ 1.. = piece.repeats.lines {
            (self.bytes.end, self.end) = (piece.repeats.bytes.end, piece.repeats.bytes.end);
            (self.lines, self.moves) = (self.lines + lines, self.moves.saturating_add(lines));
            self.steps[1] = self.steps[1].map(|step| step + lines as u64);
        }
    }

    pub(super) fn join(&mut self, later: Self) {
        self.opening.extend(later.opening.iter().take(OPENING_MOVES - self.opening.len()));
        (self.stretches.end, self.bytes.end, self.steps[1]) = (later.stretches.end, later.bytes.end, later.steps[1]);
        self.last_gap = if later.last_gap.is_empty() { self.last_gap } else { later.last_gap };
        if later.moves >= self.moves.min(2) {
            self.notation =
                Notation { is_bracketed: self.notation.is_bracketed | later.notation.is_bracketed, ..later.notation };
        }
        (self.moves, self.is_value) = (self.moves.saturating_add(later.moves), false);
        (self.voice, self.has_words) = (self.voice.min(later.voice), self.has_words | later.has_words);
        self.ending = if self.ending == Completeness::Elided { Completeness::Elided } else { later.ending };
    }

    /// Whether it can be an answer. One move in a sentence is at most offered as one.
    pub(super) fn is_list(&self) -> bool {
        self.moves > 1 || self.voice == Voice::Plain
    }

    /// Whether a later run's numbers, or those of its heading, go on with this one's.
    pub(super) fn is_counted_on_by(&self, later: &Self) -> bool {
        let (own, other) = (self.notation, later.notation);
        let counts_steps = own.is_numbered == other.is_numbered && (own.is_numbered || self.steps[0] == Some(1));
        let by_headings = later.moves == 1
            && later.voice == Voice::Plain
            && later.gap.is_short()
            && follows(self.last_gap.number, later.gap.number);
        !own.is_bracketed
            && !other.is_bracketed
            && (by_headings || (counts_steps && follows(self.steps[1], later.steps[0])))
    }

    pub(super) fn repeats_gap_of(&self, earlier: &Self) -> bool {
        self.moves == 1
            && self.gap.lines > 0
            && self.gap.wording == earlier.last_gap.wording
            && self.gap.sign < Sign::Retraction
    }

    /// Whether one move in brackets leads from this bracketed run to another, as that of the largest disk does.
    pub(super) fn is_bridged(&self, middle: &Self, later: &Self, terms: Terms) -> bool {
        let leads_on = || {
            middle.gap.is_empty()
                || self.bond(&Self { notation: self.notation, ..middle.clone() }, terms) <= Bond::LikelyJoined
        };
        let is_anew = later.gap.sign >= Sign::Hesitation
            || later.gap.caption == Caption::Answer
            || later.opening.starts_with(&self.opening);
        self.notation.is_bracketed && middle.is_value && later.notation.is_bracketed && !is_anew && leads_on()
    }

    /// Whether a later run goes on with this one, by the text alone: no move is played.
    pub(super) fn bond(&self, later: &Self, terms: Terms) -> Bond {
        let (gap, earlier, own, other) = (&later.gap, &self.last_gap, self.notation, later.notation);
        let (are_lines, is_pair) = (!own.is_bracketed && !other.is_bracketed, own.is_bracketed == other.is_bracketed);
        let leaps = own.is_numbered
            && other.is_numbered
            && !gap.is_empty()
            && self.steps[1].is_some_and(|last| later.steps[0] > Some(last.saturating_add(2)));
        let are_ends = leaps || (earlier.caption, gap.caption) == (Caption::FirstMoves, Caption::LastMoves);
        // Calls of a tool are made one by one, whatever is said between them.
        let are_calls = own.syntax == Syntax::Keyed && other.syntax == Syntax::Keyed && later.is_value;
        let goes_straight_on = gap.is_empty()
            && !(other.is_numbered && later.steps[0] == Some(1))
            && (!own.is_numbered || other.is_numbered);
        let is_other_size =
            matches!((earlier.caption, gap.caption), (Caption::Size(one), Caption::Size(other)) if one != other);
        match gap.sign {
            _ if self.voice.max(later.voice) == Voice::Remark && later.moves.min(self.moves) > 1 => Bond::Apart,
            _ if !(is_pair || self.is_value || later.is_value) => Bond::Apart,
            _ if are_ends && (self.moves.saturating_add(later.moves) as u64) < terms.least_moves => Bond::Elision,
            _ if are_lines && (are_calls || goes_straight_on || later.repeats_gap_of(self)) => Bond::Joined,
            Sign::Part if gap.caption != Caption::Answer => Bond::Joined,
            _ if gap.sign == Sign::Retraction || gap.caption == Caption::Answer || is_other_size => Bond::Apart,
            _ if !is_pair => Bond::Apart,
            _ => self.bond_by_talk(later, terms),
        }
    }

    /// The same, where no structure settles it.
    fn bond_by_talk(&self, later: &Self, terms: Terms) -> Bond {
        let (gap, earlier, own, other) = (&later.gap, &self.last_gap, self.notation, later.notation);
        let (is_lone, starts_alike) =
            (self.moves == 1 || later.moves == 1, self.opening == later.opening && later.moves > 1);
        let is_alike = own == other || (is_lone && own.class == other.class && self.voice == later.voice);
        let may_go_on = gap.is_short()
            && !starts_alike
            && (is_alike || !own.is_bracketed && !other.is_bracketed && follows(earlier.number, gap.number));
        let is_parallel = matches!(
            (earlier.caption, gap.caption),
            (Caption::Plain | Caption::FirstMoves, Caption::Plain | Caption::LastMoves)
        );
        // All tries at a tower begin on the same peg.
        let cannot_be_a_try = matches!(terms.puzzle.start(), Start::Tower(..))
            && self.opening.first().map(|[from, _]| from) != later.opening.first().map(|[from, _]| from);
        let is_plain_talk = gap.sign < Sign::Anew && gap.number != Some(1) && !(own.is_bracketed && gap.lines > 1);
        match gap.sign {
            _ if self.ending == Completeness::Elided
                && !own.is_bracketed
                && gap.is_short()
                && gap.caption == Caption::None =>
            {
                Bond::Joined
            }
            Sign::Onward | Sign::Next if may_go_on => Bond::Joined,
            sign if may_go_on
                && ((follows(earlier.number, gap.number) && sign != Sign::Anew) || (is_parallel && is_plain_talk)) =>
            {
                Bond::Joined
            }
            Sign::Stage if may_go_on && is_plain_talk => Bond::LikelyJoined,
            _ if own != other || own.is_bracketed || (own.is_numbered && starts_alike) => Bond::Apart,
            Sign::Aside if gap.is_short() && !gap.has_barrier && !own.is_numbered => Bond::LikelyJoined,
            _ if may_go_on && is_plain_talk && cannot_be_a_try && !gap.has_barrier => Bond::LikelyJoined,
            _ => Bond::LikelyApart,
        }
    }
}

/// The source and the target of each move of a line.
pub(super) fn ends_of<'l>(line: &'l Line) -> impl Iterator<Item = [Option<Kind>; 2]> + 'l {
    let ends = line.form.phrase.drafts.iter().map(|draft| [draft.likely_pegs().next(), draft.likely_pegs().last()]);
    ends.map(|ends| ends.map(|at| Some(line.kind(at?).unlabelled())))
}

fn follows(earlier: Option<u64>, later: Option<u64>) -> bool {
    earlier.is_some_and(|earlier| earlier.checked_add(1) == later)
}
