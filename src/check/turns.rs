//! Judges the moves of a whole conversation. Each turn is read by itself, and played where the last one left off.

use itertools::Itertools;

use super::replay::Replay;
use super::report::Rival;
use super::{CheckError, Checker, Foul, FoundList, Report, Turn};
use crate::notation::Names;
use crate::notation::names::Origin;
use crate::notation::text::count_breaks;
use crate::puzzle::{Board, IllegalMove, Peg};
use crate::read::{Flaw, Outcome, Prose, Reading, Scope, Stop, Terms, Written, read_unjudged};
use crate::solution::SolveError;

/// How the turns count, which one turn of a single move seldom shows.
#[derive(Default)]
struct Numbering {
    pegs: Option<Names>,
    has_disks_from_zero: Option<bool>,
    /// For each turn, whether it gives its pegs by number.
    are_numbered: Vec<bool>,
}

/// Where a turn fails, and the illegal move there if it can be read.
type RefusedTurn = (Stop, Option<(Written, IllegalMove)>);

impl<'a> Checker<'a> {
    /// Lines are counted through all the turns. With `retries`, a turn with an illegal move is refused whole, and so
    /// many are forgiven. If only one move is wanted of each as well, they are judged as a live episode judges them.
    pub(crate) fn check_turns(&self, turns: &[Turn], retries: Option<u64>) -> Result<Report, CheckError> {
        let is_episode = retries.is_some() && self.scope.wants_one_move;
        // An episode cannot look at later turns to see how one counts.
        let numbering = if is_episode { Numbering::default() } else { self.numbering(turns)? };
        let (mut replay, mut whole, mut rival) = (self.replay()?, Outcome::default(), None);
        let (mut next_line, mut refused) = (0, 0);
        for (index, &turn) in turns.iter().enumerate() {
            if is_episode && replay.board.is_solved() {
                break;
            }
            let lines = next_line;
            next_line += count_breaks(turn.text.as_bytes()) + 1;
            let is_numbered = numbering.are_numbered.get(index) == Some(&true);
            let names = numbering.pegs.as_ref().filter(|_| is_numbered).unwrap_or(self.terms.names);
            let has_disks_from_zero = self.terms.has_disks_from_zero.or(numbering.has_disks_from_zero);
            let terms = Terms { names, has_disks_from_zero, ..self.terms };
            let scope = match is_episode {
                true => turn.scope_of_one_move(terms, self.scope.is_answer_only),
                false => self.scope_of_turn(turn),
            };
            if let Some(retries) = retries
                && let Some((stop, illegal)) = self.foul_in(turn, terms, scope, &mut replay)?
            {
                refused += 1;
                if refused > retries {
                    (whole.stop, replay.refusal) = (Some(Stop { line: lines + stop.line, ..stop }), illegal);
                    break;
                }
                continue;
            }
            let mut reader = Prose::new(turn.text, terms);
            let answer = reader.answer(scope).map_err(|error| self.error(error))?;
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
            whole.is_elided &= !is_episode;
            if whole.stop.is_some() || whole.is_elided {
                break;
            }
        }
        let refused_turns = retries.map(|_| refused);
        let mut report = Report { is_of_prose: true, refused_turns, ..self.report(replay, whole)? };
        rival.into_iter().for_each(|rival| report.set_rival(rival));
        if self.lists_all {
            let all = turns.iter().map(|turn| turn.text).join("\n");
            report.lists = Some(self.all_lists(&all, &mut Prose::new(&all, self.terms)));
        }
        Ok(report)
    }

    /// The lists in reasoning that an API keeps apart from the answer.
    pub(crate) fn lists_in_thinking(&self, thinking: &str) -> Vec<FoundList> {
        let lists = self.all_lists(thinking, &mut Prose::new(thinking, self.terms));
        lists.into_iter().map(|list| FoundList { is_in_thinking: true, ..list }).collect()
    }

    fn scope_of_turn(&self, turn: Turn) -> Scope {
        Scope { is_answer_only: self.scope.is_answer_only && turn.is_prose, is_turn: true, ..self.scope }
    }

    /// Why a turn is refused, if it is. No move of it is made.
    fn foul_in(
        &self,
        turn: Turn,
        terms: Terms,
        scope: Scope,
        replay: &mut Replay<'a>,
    ) -> Result<Option<RefusedTurn>, CheckError> {
        if self.scope.wants_one_move {
            return Ok(turn.one_move(&replay.board, terms, scope).err().map(|foul| match foul {
                Foul::Illegal(written, illegal) => (Stop::new(1, turn.text, Flaw::Refused), Some((written, illegal))),
                _ => (Stop::new(1, turn.text, Flaw::Unreadable), None),
            }));
        }
        let mut reader = Prose::new(turn.text, terms);
        let Some(first) = reader.answer(scope).map_err(|error| self.error(error))?.first else { return Ok(None) };
        let trial = self.play(&mut reader, &first, replay.branch()).map_err(|error| self.error(error))?;
        Ok(trial.outcome.stop.map(|stop| (stop, trial.replay.refusal)))
    }

    /// The first turn that uses the lowest number from 0, or the highest from 1, settles it for all.
    fn numbering(&self, turns: &[Turn]) -> Result<Numbering, SolveError> {
        let (board, mut numbering) = (Board::new(self.puzzle)?, Numbering::default());
        for &turn in turns {
            let (moves, outcome) =
                read_unjudged(turn.text, &board, self.terms, self.scope_of_turn(turn)).unwrap_or_default();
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
