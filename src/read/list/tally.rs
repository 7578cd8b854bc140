//! Keeps the account of a text as it is read: the moves played, the lines passed over, and where it stopped.

use std::ops::ControlFlow;

use super::steps::StepWatch;
use crate::read::lex::{Around, Label};
use crate::read::line::{Line, LineForm, Role};
use crate::read::terms::Manner;
use crate::read::thresholds::{FEWEST_LINES_IN_LIST, MOST_BYTES_PAST_STOP, MOST_WATCHED_STEPS};
use crate::read::{Annotation, Flaw, Outcome, Player, Skip, Stop, Terms, TossUp, Written, remarks};
use crate::solution::Solution;

pub(crate) struct Tally<'a, P> {
    terms: Terms<'a>,
    pub(super) manner: Manner,
    pub(crate) player: &'a mut P,
    pub(crate) outcome: Outcome,
    steps: StepWatch,
    /// The moves that were read, legal or not.
    pub(crate) moves: u64,
    pub(super) has_begun: bool,
    /// Whether the current line began in an earlier part, and whether that or this one had moves.
    pub(crate) is_mid_line: bool,
    pub(super) line_has_moves: bool,
    bytes_past_stop: usize,
    /// A move in other words than the list's, and its place. It is in doubt if the list fails at it or just after.
    suspect: Option<(u64, TossUp)>,
    /// The moves and the line before the last thing that set moves apart.
    run_start: (u64, u64),
}

impl<'a, P: Player> Tally<'a, P> {
    pub(in crate::read) fn new(player: &'a mut P, terms: Terms<'a>, manner: Manner) -> Self {
        Self {
            terms,
            manner,
            player,
            outcome: Outcome::default(),
            steps: StepWatch::default(),
            moves: 0,
            has_begun: false,
            is_mid_line: false,
            line_has_moves: false,
            bytes_past_stop: 0,
            suspect: None,
            run_start: (0, 0),
        }
    }

    /// Takes note that moves follow, so that no count or crash so far ended the list.
    #[inline]
    pub(crate) fn begin_moves(&mut self) {
        (self.has_begun, self.outcome.count_below, self.outcome.has_crashed) = (true, None, false);
    }

    #[inline(always)]
    pub(crate) fn play(
        &mut self,
        written: Written,
        step: impl FnOnce() -> Option<u64>,
        stop: impl FnOnce() -> Stop,
    ) -> ControlFlow<()> {
        self.moves += 1;
        if self.moves <= MOST_WATCHED_STEPS
            && let Some(step) = step()
        {
            self.steps.see(step, self.moves);
        }
        if self.player.play(written) { ControlFlow::Continue(()) } else { self.refused(stop()) }
    }

    /// Plays so many moves of the solution that the player foresaw.
    pub(crate) fn leap(&mut self, solution: &Solution, moves: u64) {
        self.begin_moves();
        self.moves += moves;
        self.player.leap(solution, moves);
    }

    #[cold]
    fn refused(&mut self, stop: Stop) -> ControlFlow<()> {
        if let Some((_, suspect)) = self.suspect.take().filter(|(place, _)| self.moves <= place + 1) {
            self.doubt(suspect);
        }
        self.outcome.stop.get_or_insert(stop);
        if self.player.wants_moves_past_refusal() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// Notes that a line could as well have been read the other way. In a block, none can.
    pub(super) fn doubt(&mut self, toss_up: TossUp) {
        if self.outcome.stop.is_none() && self.manner != Manner::Block {
            self.outcome.toss_up.get_or_insert(toss_up);
        }
    }

    /// Notes that the next move stands out by its words.
    pub(super) fn suspect(&mut self, toss_up: TossUp) {
        self.suspect = Some((self.moves + 1, toss_up));
    }

    #[inline]
    pub(super) fn note_move(&mut self, line: u64, written: Written) {
        self.outcome.reading.add_lines(line, line);
        self.outcome
            .annotations
            .extend(self.terms.annotates.then(|| (line, Annotation::of(written, self.terms.pegs()))));
    }

    pub(super) fn note_skip(&mut self, line: u64, skip: Skip) {
        self.outcome.annotations.extend(self.terms.annotates.then_some((line, Annotation::Skipped(skip))));
    }

    /// Ends a run of moves before a line. A program that is run for several sizes prints one for each.
    fn end_run(&mut self, line: u64) {
        let (moves_before, line_before) = std::mem::replace(&mut self.run_start, (self.moves, line));
        if self.moves - moves_before == self.terms.least_moves && self.terms.least_moves >= FEWEST_LINES_IN_LIST as u64
        {
            self.outcome.whole_run = self.outcome.reading.lines.as_ref().map(|lines| line_before + 1..=*lines.end());
        }
    }

    /// Breaks off if the player's board has stopped following the text.
    pub(super) fn require_board(&self) -> ControlFlow<()> {
        if self.outcome.stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(super) fn halt(&mut self, stop: Stop) -> ControlFlow<()> {
        self.outcome.stop.get_or_insert(stop);
        ControlFlow::Break(())
    }

    pub(super) fn elide(&mut self) -> ControlFlow<()> {
        self.outcome.is_elided = self.outcome.stop.is_none();
        ControlFlow::Break(())
    }

    pub(super) fn note_state(&mut self, is_true: bool) {
        if !is_true && self.outcome.stop.is_none() {
            self.outcome.wrong_state_at.get_or_insert(self.moves);
        }
    }

    /// Deals with a line that holds no move, and may have been meant as one.
    pub(crate) fn pass_over(&mut self, line: &Line, is_broken: bool) -> ControlFlow<()> {
        let (tokens, role) = (&line.form.tokens, line.form.role);
        if is_broken && role != Role::Ellipsis {
            return self.halt(line.stop(Flaw::Unreadable));
        }
        self.note_skip(line.number, why_skipped(&line.form));
        if self.has_begun && role == Role::Ellipsis {
            return self.elide();
        }
        self.end_run(line.number);
        // Above the list, the number of disks is the echo of the input.
        let is_no_echo = |&number: &u64| {
            self.has_begun || number != self.terms.disks() || tokens.has(|kind| kind.label() == Some(Label::Total))
        };
        let stated = remarks::lone_number(tokens).or_else(|| remarks::stated_count(tokens));
        if let count @ Some(_) = stated.filter(is_no_echo) {
            *if self.has_begun { &mut self.outcome.count_below } else { &mut self.outcome.count_above } = count;
        }
        if self.outcome.stop.is_some() {
            self.bytes_past_stop += line.text.len() + 1;
        } else if !line.form.is_partial && !self.line_has_moves && (self.is_mid_line || role != Role::Blank) {
            self.outcome.reading.skipped_lines += 1;
        }
        if self.bytes_past_stop > MOST_BYTES_PAST_STOP { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn end_line(&mut self, line: &Line, had_moves: bool) {
        self.outcome.has_crashed |= line.form.is_crash;
        self.outcome.has_overflowed |= self.outcome.has_crashed && crate::read::crash::tells_of_overflow(line.text);
        self.is_mid_line = line.form.is_partial;
        self.line_has_moves = line.form.is_partial && (self.line_has_moves || had_moves);
    }

    pub(crate) fn finish(mut self, has_ended: bool) -> Outcome {
        self.end_run(0);
        let whole_run = self
            .outcome
            .whole_run
            .take()
            .filter(|_| self.moves > self.terms.least_moves && self.manner == Manner::Output);
        Outcome { has_ended, whole_run, steps: self.steps.steps(), ..self.outcome }
    }
}

fn why_skipped(form: &LineForm) -> Skip {
    match form.role {
        _ if form.is_crash => Skip::Crash,
        Role::Ellipsis => Skip::Ellipsis,
        Role::Count => Skip::Count,
        Role::Title | Role::Heading => Skip::Title,
        _ if !form.shown.is_empty() => Skip::Board,
        Role::Moves(_) => Skip::OtherWords,
        _ => Skip::NoMove,
    }
}
