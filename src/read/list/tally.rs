//! Keeps the account of a text as it is read: the moves played, the lines passed over, and where it stopped.

use std::ops::ControlFlow;

use super::steps::StepWatch;
use crate::read::line::Line;
use crate::read::{Flaw, Outcome, Player, Stop, Terms, Written, remarks};

/// The most bytes without a move that are read after an illegal one. More would keep an endless text waiting.
const MOST_BYTES_PAST_STOP: usize = 1 << 20;

/// The step numbers of so many moves are looked at. To read them all would slow a long list by a third.
const MOST_WATCHED_STEPS: u64 = 1 << 17;

pub(crate) struct Tally<'a, P> {
    terms: Terms<'a>,
    pub(super) player: &'a mut P,
    pub(crate) outcome: Outcome,
    steps: StepWatch,
    /// The moves that were read, legal or not.
    pub(super) moves: u64,
    pub(super) has_begun: bool,
    /// Whether the current line began in an earlier part, and whether that or this one had moves.
    pub(crate) is_mid_line: bool,
    pub(super) line_has_moves: bool,
    bytes_past_stop: usize,
}

impl<'a, P: Player> Tally<'a, P> {
    pub(crate) fn new(player: &'a mut P, terms: Terms<'a>) -> Self {
        Self {
            terms,
            player,
            outcome: Outcome::default(),
            steps: StepWatch::default(),
            moves: 0,
            has_begun: false,
            is_mid_line: false,
            line_has_moves: false,
            bytes_past_stop: 0,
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

    #[cold]
    fn refused(&mut self, stop: Stop) -> ControlFlow<()> {
        self.outcome.stop.get_or_insert(stop);
        if self.player.listens_on() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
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
        self.outcome.has_wrong_state |= !is_true && self.outcome.stop.is_none();
    }

    /// Deals with a line that holds no move, and may have been meant as one.
    pub(crate) fn pass_over(&mut self, line: &Line, is_broken: bool) -> ControlFlow<()> {
        let tokens = &line.form.tokens;
        if self.has_begun && remarks::is_ellipsis(tokens) {
            return self.elide();
        }
        if is_broken {
            return self.halt(line.stop(Flaw::Unreadable));
        }
        // Above the list, the number of disks is the echo of the input.
        let lone = remarks::lone_number(tokens).filter(|&number| self.has_begun || number != self.terms.disks());
        if let count @ Some(_) = lone.or_else(|| remarks::stated_count(tokens)) {
            *if self.has_begun { &mut self.outcome.count_below } else { &mut self.outcome.count_above } = count;
        }
        if self.outcome.stop.is_some() {
            self.bytes_past_stop += line.text.len() + 1;
        } else if !line.form.is_partial && !self.line_has_moves && (self.is_mid_line || !line.is_blank()) {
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

    pub(crate) fn finish(self, has_ended: bool) -> Outcome {
        Outcome { has_ended, steps: self.steps.steps(), ..self.outcome }
    }
}
