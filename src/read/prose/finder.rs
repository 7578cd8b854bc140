//! Gathers the pieces of prose into stretches, and those into runs. It keeps only their bytes and the last few runs,
//! so a model that is stuck in a loop costs little memory.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::brackets::Completeness;
use super::gap::{Gap, is_outline};
use super::pieces::Piece;
use super::run::{Bond, Run, ends_of};
use crate::notation::text::count_breaks;
use crate::read::Terms;
use crate::read::dialect::Syntax;
use crate::read::lex::{Around, Cue, Kind, Sense};
use crate::read::line::{Damage, Line, Role, Voice};
use crate::read::remarks::{lone_tuple, moves_several};
use crate::read::thresholds::{FEWEST_LINES_IN_LIST, MOST_RUNS_PASSED};

/// Lines of moves that nothing interrupts.
#[derive(Clone, Debug)]
pub(super) struct Stretch {
    pub(super) bytes: Range<usize>,
    /// To the stretch before it.
    pub(super) bond: Bond,
    /// Whether its moves are taken to be only spoken of.
    pub(super) is_stray: bool,
    pub(super) look: Look,
}

/// What a stretch is by itself, with a hash of its wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// Plain moves, line upon line.
    List(u16),
    /// One move in the writer's own words, which does not begin with one such as `then`.
    Sentence(u16),
    Other,
}

impl Look {
    fn of(run: &Run, first: &Line, text: &str) -> Self {
        let (tokens, wording) = (&first.form.tokens, || FxBuildHasher.hash_one(&first.form.wording) as u16);
        let is_in_turn = || {
            let opening = &tokens[tokens.skip(0, Kind::is_mark)..];
            opening.first().is_some_and(|word| {
                word.gloss.cue == Some(Cue::Then) || matches!(word.kind.sense(), Some(Sense::Nth(_) | Sense::Last))
            })
        };
        let is_tight = || count_breaks(text[run.bytes.clone()].as_bytes()) < run.lines as u64;
        match run.moves {
            1 if (run.voice > Voice::Plain || tokens.has_sense(Sense::Unknown)) && !is_in_turn() => {
                Self::Sentence(wording())
            }
            _ if run.lines >= FEWEST_LINES_IN_LIST && run.voice == Voice::Plain && is_tight() => Self::List(wording()),
            _ => Self::Other,
        }
    }

    /// Whether it is a sentence that more likely speaks of the list beside it than begins or ends it.
    pub(super) fn frames(self, other: Self) -> bool {
        matches!((self, other), (Self::Sentence(own), Self::List(others)) if own != others)
    }
}

#[derive(Default)]
pub(super) struct Finder<'t> {
    text: &'t str,

    pub(super) stretches: Vec<Stretch>,
    /// The last runs, which a later one may still join.
    pub(super) runs: Vec<Run>,
    /// The stretch that is being read, and its first line.
    open: Option<(Run, Line<'t>)>,
    /// The talk since the last run, and since the last stretch.
    gap: Gap,
    near_gap: Gap,
    table_heading: Option<Range<usize>>,
    /// Where the last line begins, if more text could have made it a move.
    cut_short: Option<usize>,
    /// Where the lines just above begin, if they are bare values that make no move by themselves.
    stray_values: Option<usize>,
}

impl<'t> Finder<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self { text, ..Self::default() }
    }

    #[inline]
    pub(super) fn add(&mut self, piece: &Piece<'t>, terms: Terms) {
        let is_in_parentheses = || piece.line.text.trim().strip_prefix('(').is_some_and(|rest| rest.ends_with(')'));

        let in_lines = self.open.as_mut().filter(|(run, _)| !run.notation.is_bracketed);
        self.cut_short = (piece.role == Role::Broken(Damage::CutShort)).then_some(piece.bytes.start);
        match (piece.role, in_lines) {
            (_, Some((run, first)))
                if run.is_continued_by(piece) && !is_new_paragraph(self.text, run, first, piece) =>
            {
                run.add(piece)
            }
            (role, _) if piece.list.is_some() || role.has_moves() || moves_one_disk(piece) => self.begin(piece, terms),
            (Role::Blank | Role::Comment, _) => {}
            (Role::Talk, _) if is_in_parentheses() => {}
            (Role::Talk | Role::Title | Role::Fence | Role::Rule | Role::Heading, _) => {
                self.close(Some(piece), terms);
                self.table_heading =
                    (piece.role == Role::Heading).then(|| piece.bytes.clone()).or(self.table_heading.take());
                self.gap.add(piece);
                self.near_gap.follow(&self.gap, piece);
            }
            // Between the parts of a list, a count is one part's.
            (Role::Count, _) if !self.runs.is_empty() => {}
            (role, Some((run, _))) => {
                run.end = piece.bytes.end;
                run.ending = if role == Role::Ellipsis { Completeness::Elided } else { run.ending };
            }
            (Role::Broken(Damage::CutShort | Damage::Garbled), None) => self.begin(piece, terms),
            (role, None) => self.gap.ends_in_ellipsis |= role == Role::Ellipsis && !self.gap.is_empty(),
        }
        let first = self.stray_values.take().unwrap_or(piece.bytes.start);
        self.stray_values = (self.open.is_none() && is_of_stray_values(piece)).then_some(first);
    }

    /// Ends the text. With `is_open_ended`, nothing at all follows it.
    pub(super) fn finish(&mut self, is_open_ended: bool, terms: Terms) {
        if let (Some((run, _)), Some(end), true) = (&mut self.open, self.cut_short, is_open_ended) {
            (run.end, run.ending) = (end, Completeness::CutOff);
        }
        self.close(None, terms);
    }

    /// Takes back the last lines, if they were so many stacks of one board and no moves.
    pub(super) fn forget_stacks(&mut self, lines: usize) {
        if let Some((run, _)) = self.open.take_if(|(run, _)| run.moves <= lines) {
            self.gap = run.gap;
        }
    }

    fn begin(&mut self, piece: &Piece<'t>, terms: Terms) {
        self.close(Some(piece), terms);
        let heading = self
            .table_heading
            .clone()
            .filter(|_| piece.line.form.phrase.syntax == Syntax::Keyed && piece.list.is_none());
        let mut run = Run::new(piece, self.stretches.len(), std::mem::take(&mut self.gap), heading);
        // Whether they are its first moves is for the list to say, as it is of such lines within it.
        let is_of_values = piece.line.form.phrase.syntax <= Syntax::Targeted && piece.list.is_none();
        run.bytes.start = self.stray_values.take().filter(|_| is_of_values).unwrap_or(run.bytes.start);
        self.open = Some((run, piece.line.clone()));
    }

    /// Ends the open stretch before a piece, and joins it to a run, begins one with it, or sets it aside.
    fn close(&mut self, next: Option<&Piece>, terms: Terms) {
        let Some((run, line)) = self.open.take() else { return };
        let reach = if run.notation.is_numbered { MOST_RUNS_PASSED } else { 1 };
        let passed = self.runs.iter().rev().take(reach).position(|earlier| earlier.is_counted_on_by(&run));
        let is_in_outline =
            run.moves == 1 && run.gap.ends_in_outline && (run.notation.is_numbered || next.is_some_and(is_outline));
        if let Some(next) =
            next.filter(|next| run.moves == 1 && next.role.has_moves() && passed.is_none() && heads(&line, &next.line))
        {
            self.gap = run.gap;
            return self.gap.add(&Piece { line, ..next.clone() }.into_label());
        }
        let is_stray = passed.is_none() && (is_in_outline || self.is_only_spoken_of(&run, next));
        let bond = match self.runs.last() {
            _ if passed.is_some() => Bond::Joined,
            Some(earlier) if !is_stray => earlier.bond(&run, terms),
            _ => Bond::Apart,
        };
        // A move or two in other words may yet belong to a list that they stand close to.
        let is_small = |run: &Run| run.moves < FEWEST_LINES_IN_LIST && !run.notation.is_bracketed;
        let follows_small =
            self.stretches.last().is_some_and(|last| last.is_stray) || self.runs.last().is_some_and(is_small);
        let is_close = std::mem::take(&mut self.near_gap).is_close(is_small(&run), follows_small);
        if is_stray {
            self.gap = run.gap;
            if is_in_outline || run.voice == Voice::Remark || !acts(&line) {
                return;
            }
        }
        let bond = if bond == Bond::Apart && is_close { Bond::LikelyApart } else { bond };
        let look = if passed.is_some() && run.moves == 1 { Look::Other } else { Look::of(&run, &line, self.text) };
        self.stretches.push(Stretch { bytes: run.bytes.start..run.end, bond, is_stray, look });
        if !is_stray {
            self.join(run, bond, passed.unwrap_or(0), terms);
        }
    }

    /// Whether a few moves in sentences are talk about a list, and no part of one.
    fn is_only_spoken_of(&self, run: &Run, next: Option<&Piece>) -> bool {
        let next = next.filter(|next| next.role.has_moves());
        let is_amid_moves = next.is_some() && !self.runs.is_empty() && run.gap.lines <= 1;
        let is_beside_bare =
            self.runs.last().map_or(next.is_some_and(|next| next.line.form.wording.is_empty()), |last| !last.has_words);
        match run.voice {
            Voice::Plain => false,
            Voice::Mention => run.lines < FEWEST_LINES_IN_LIST,
            _ if run.moves >= FEWEST_LINES_IN_LIST => false,
            Voice::Sentence => is_beside_bare && !is_amid_moves,
            Voice::Remark => run.moves > 1 || !is_amid_moves,
        }
    }

    /// `passed` runs stand between it and the one whose numbers it goes on with.
    fn join(&mut self, run: Run, bond: Bond, passed: usize, terms: Terms) {
        for quoted in self.runs.drain(self.runs.len() - passed..) {
            self.stretches[quoted.stretches].iter_mut().for_each(|stretch| stretch.is_stray = true);
        }
        match &mut self.runs[..] {
            [.., first, middle] if first.is_bridged(middle, &run, terms) => {
                first.join(middle.clone());
                first.join(run);
                self.runs.pop();
            }
            [.., earlier] if bond <= Bond::Elision => {
                // The same words after move upon move are no break, not even the first time.
                if run.repeats_gap_of(earlier) {
                    self.stretches[earlier.stretches.end - 1].bond = Bond::Joined;
                }
                earlier.join(run);
            }
            _ => self.runs.push(run),
        }
    }
}

/// Whether a blank line and other words part a move from a run, where one of the two may be a sentence about a list.
#[inline]
fn is_new_paragraph(text: &str, run: &Run, first: &Line, piece: &Piece) -> bool {
    piece.bytes.start > run.end + 1
        && run.voice <= Voice::Sentence
        && first.form.wording != piece.line.form.wording
        && count_breaks(&text.as_bytes()[run.end..piece.bytes.start]) > 1
}

/// Whether a line would be a move if its values were pegs. One in brackets may pass for a stack.
fn is_of_stray_values(piece: &Piece) -> bool {
    piece.role == Role::Broken(Damage::StrayValues)
        || (piece.role == Role::Aside && lone_tuple(&piece.line.form.tokens).is_some())
}

/// Whether a sentence tells of a disk that goes somewhere, and does not just say `from A to B`.
fn acts(Line { form, .. }: &Line) -> bool {
    let is_of_move =
        |kind: Kind| kind == Kind::Arrow || kind.is_disk() || matches!(kind.sense(), Some(Sense::Move | Sense::Disk));
    form.phrase.syntax != Syntax::Directed || form.tokens.has(is_of_move)
}

/// Whether a line that has the marks of a title moves one disk, as `Move disk 1 from A to C using B` does.
fn moves_one_disk(Piece { line: Line { form, .. }, role, .. }: &Piece) -> bool {
    let is_heading = || form.is_heading() || form.tokens.has_cue(Cue::Part) || moves_several(&form.tokens);
    *role == Role::Title && form.only_draft().is_some_and(|only| only.disk.is_some()) && !is_heading()
}

/// Whether a move only says what the one below it will do, as `### Move disk 3 to C` does.
fn heads(above: &Line, below: &Line) -> bool {
    let marks = |line: &Line| u8::from(line.form.is_set_off) + u8::from(line.form.phrase.syntax == Syntax::Targeted);
    marks(below) == 0 && above.form.is_set_off && (marks(above) == 2 || ends_of(above).next() == ends_of(below).next())
}
