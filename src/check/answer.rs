//! Judges the answer in prose, and plays its rivals to see whether the verdict is sure.

use super::replay::Replay;
use super::report::{FoundList, Rival};
use super::{CheckError, Checker, Report, Verdict};
use crate::read::{Annotation, Candidate, Outcome, Prose, ReadError, Skip, SplitText, read_verbatim};

/// A candidate that was played.
pub(super) struct Played<'a> {
    pub(super) replay: Replay<'a>,
    pub(super) outcome: Outcome,
    /// The byte at which it begins.
    start: usize,
}

impl<'a> Checker<'a> {
    /// Judges the answer in a piece of prose, such as a language model's, in linear time.
    ///
    /// Thinking is left out. The last `<answer>` block that holds moves is preferred to the whole text. The answer
    /// is the last list of the highest rank, and may come in parts. Which list would pass is never considered, but if
    /// another reading would give another verdict, the report has the note [`Unsure`](crate::Note::Unsure).
    pub fn check_answer(&self, prose: &str) -> Result<Report, CheckError> {
        let (mut replay, split) = (self.replay()?, SplitText::new(prose));
        if !self.lists_all
            && let Some(outcome) = read_verbatim(&split, self.terms, self.scope, &mut replay)
        {
            return Ok(Report { is_of_prose: true, ..self.report(replay, outcome)? });
        }
        let mut reader = Prose::of(split, self.terms);
        let answer = reader.answer(self.scope).map_err(|error| self.error(error))?;
        let mut played = match &answer.first {
            Some(first) => self.play(&mut reader, first, replay).map_err(|error| self.error(error))?,
            None => Played { replay, outcome: Outcome::default(), start: 0 },
        };
        let outcome = &mut played.outcome;
        outcome.reading.skipped_lines += answer.other_lines;
        outcome.has_crashed |= answer.has_crashed;
        if self.terms.annotates {
            let thinking = reader.thinking().into_iter().flatten();
            outcome.annotations.extend(thinking.map(|line| (line, Annotation::Skipped(Skip::Thinking))));
        }
        let mut report = Report { is_of_prose: true, ..self.report(played.replay, played.outcome)? };

        let own = (report.verdict, report.legal_moves);
        let long_shot = answer.long_shot.filter(|_| !report.verdict.is_solved());
        let mut rivals =
            answer.rivals.iter().map(|rival| (rival, false)).chain(long_shot.iter().map(|shot| (shot, true)));
        let differs = |(candidate, must_solve): (&Candidate, bool)| {
            let (list, _) = self.try_out(&mut reader, candidate)?;
            let is_other = if must_solve { list.verdict.is_solved() } else { (list.verdict, list.legal_moves) != own };
            (is_other && list.verdict != Verdict::NoMoves).then_some(Rival::List(list))
        };
        if let Some(rival) = rivals.find_map(differs) {
            report.set_rival(rival);
        }
        report.lists = self.lists_all.then(|| self.all_lists(prose, &mut reader));
        Ok(report)
    }

    pub(super) fn play(
        &self,
        reader: &mut Prose,
        candidate: &Candidate,
        mut replay: Replay<'a>,
    ) -> Result<Played<'a>, ReadError> {
        if self.scope.wants_one_move {
            let mut counter = replay.branch();
            counter.ignore(u64::MAX);
            reader.read(candidate, &mut counter)?;
            replay.ignore((u64::MAX - counter.to_ignore).saturating_sub(1));
        }
        let (outcome, start) = reader.read(candidate, &mut replay)?;
        Ok(Played { replay, outcome, start })
    }

    /// The verdict on a candidate, and the byte at which it begins; `None` if it cannot be read.
    fn try_out(&self, reader: &mut Prose, candidate: &Candidate) -> Option<(FoundList, usize)> {
        self.try_after(Replay::new(self.solver, self.puzzle, None, 0).ok()?, reader, candidate)
    }

    /// The same, of a candidate that goes on from other moves.
    pub(super) fn try_after(
        &self,
        replay: Replay<'a>,
        reader: &mut Prose,
        candidate: &Candidate,
    ) -> Option<(FoundList, usize)> {
        let Played { replay, outcome, start } = self.play(reader, candidate, replay).ok()?;
        let (verdict, legal_moves) = (self.verdict(&replay, &outcome), replay.moves);
        Some((
            FoundList { offset: 0, lines: outcome.reading.lines?, is_in_thinking: false, verdict, legal_moves },
            start,
        ))
    }

    pub(super) fn all_lists(&self, prose: &str, reader: &mut Prose) -> Vec<FoundList> {
        let (mut bytes, mut offset) = (0, 0);
        let found = |(candidate, is_in_thinking): (Candidate, bool)| {
            let (list, start) = self.try_out(reader, &candidate)?;
            // A list may begin at a table's heading, which stands above the list before it.
            let between = prose[bytes.min(start)..bytes.max(start)].chars().count();
            (bytes, offset) = (start, if start < bytes { offset - between } else { offset + between });
            Some(FoundList { offset, is_in_thinking, ..list })
        };
        let candidates = Prose::new(prose, self.terms).lists();
        candidates.into_iter().filter_map(found).collect()
    }
}
