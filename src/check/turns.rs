//! Judges the moves of a whole conversation. Each turn is read by itself, and played where the last one left off.

use itertools::Itertools;

use super::report::Rival;
use super::{CheckError, Checker, Report};
use crate::notation::Names;
use crate::notation::names::Origin;
use crate::notation::text::count_breaks;
use crate::puzzle::{Board, Peg};
use crate::read::{Outcome, Prose, Reading, Scope, Terms, hear};
use crate::solution::SolveError;

/// How the turns count, which one turn of a single move seldom shows.
#[derive(Default)]
struct Numbering {
    pegs: Option<Names>,
    has_disks_from_zero: Option<bool>,
    /// For each turn, whether it gives its pegs by number.
    are_numbered: Vec<bool>,
}

impl Checker<'_> {
    /// Each turn comes with whether only its `<answer>` block counts. Lines are counted through all of them.
    pub(crate) fn check_turns(&self, turns: &[(&str, bool)]) -> Result<Report, CheckError> {
        let numbering = self.numbering(turns)?;
        let (mut replay, mut whole, mut rival, mut lines) = (self.replay()?, Outcome::default(), None, 0);
        for (&(text, is_answer_only), &is_numbered) in turns.iter().zip(&numbering.are_numbered) {
            let names = numbering.pegs.as_ref().filter(|_| is_numbered).unwrap_or(self.terms.names);
            let has_disks_from_zero = self.terms.has_disks_from_zero.or(numbering.has_disks_from_zero);
            let mut reader = Prose::new(text, Terms { names, has_disks_from_zero, ..self.terms });
            let answer = reader.answer(self.scope_of_turn(is_answer_only)).map_err(|error| self.error(error))?;
            if let Some(first) = &answer.first {
                let before = replay.branch();
                let played = self.play(&mut reader, first, replay).map_err(|error| self.error(error))?;
                let own = (self.verdict(&played.replay, &played.outcome), played.replay.moves);
                let mut others =
                    answer.rivals.iter().filter_map(|other| self.try_after(before.clone(), &mut reader, other));
                let other = others.find(|(list, _)| (list.verdict, list.legal_moves) != own);
                rival = rival.or(other.map(|(list, _)| Rival::List(list)));
                whole = followed_by(whole, played.outcome, lines, before.moves);
                replay = played.replay;
            }
            if whole.stop.is_some() || whole.is_elided {
                break;
            }
            lines += count_breaks(text.as_bytes()) + 1;
        }
        let mut report = Report { is_of_prose: true, ..self.report(replay, whole)? };
        rival.into_iter().for_each(|rival| report.set_rival(rival));
        if self.lists_all {
            let all = turns.iter().map(|(text, _)| text).join("\n");
            report.lists = Some(self.all_lists(&all, &mut Prose::new(&all, self.terms)));
        }
        Ok(report)
    }

    fn scope_of_turn(&self, is_answer_only: bool) -> Scope {
        Scope { is_answer_only, is_turn: true, ..self.scope }
    }

    /// The first turn that uses the lowest number from 0, or the highest from 1, settles it for all.
    fn numbering(&self, turns: &[(&str, bool)]) -> Result<Numbering, SolveError> {
        let (board, mut numbering) = (Board::new(self.puzzle)?, Numbering::default());
        for &(text, is_answer_only) in turns {
            let (moves, outcome) =
                hear(text, &board, self.terms, self.scope_of_turn(is_answer_only)).unwrap_or_default();
            let telling_peg = match outcome.reading.pegs.first().map(String::as_str) {
                _ if self.terms.names.origin != Origin::Default => None,
                Some("0") => Some(Peg::A),
                Some("1") => Some(Peg::new(self.puzzle.pegs() - 1)),
                _ => None,
            };
            if telling_peg.is_some_and(|peg| moves.iter().any(|written| written.from == Some(peg) || written.to == peg))
            {
                numbering.pegs = numbering.pegs.or_else(|| Names::new(outcome.reading.pegs).ok());
            }
            numbering.has_disks_from_zero =
                numbering.has_disks_from_zero.or(outcome.has_disks_from_zero.then_some(true));
            numbering.are_numbered.push(telling_peg.is_some());
        }
        Ok(numbering)
    }
}

/// Adds a turn that comes after so many lines and moves. Its counts and step numbers are its own, and are dropped.
fn followed_by(whole: Outcome, turn: Outcome, lines: u64, moves: u64) -> Outcome {
    let Some(own) = turn.reading.lines.clone().or(turn.stop.as_ref().map(|stop| stop.line..=stop.line)) else {
        return Outcome { is_elided: turn.is_elided, ..whole };
    };
    let first_line = whole.reading.lines.map_or(lines + own.start(), |all| *all.start());
    let skipped_lines = whole.reading.skipped_lines + turn.reading.skipped_lines;
    let mut stop = turn.stop;
    stop.iter_mut().for_each(|stop| stop.line += lines);
    Outcome {
        stop,
        is_elided: turn.is_elided,
        is_truncated: turn.is_truncated,
        wrong_state_at: whole.wrong_state_at.or(turn.wrong_state_at.map(|own| moves + own)),
        toss_up: whole.toss_up.or(turn.toss_up),
        reading: Reading { lines: Some(first_line..=lines + own.end()), skipped_lines, ..turn.reading },
        ..Outcome::default()
    }
}
