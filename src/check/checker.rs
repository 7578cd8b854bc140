//! From a text to a report.

use std::io::{BufReader, Read};
use std::ops::RangeInclusive;

use super::replay::{Course, Replay};
use super::report::Rival;
use super::transcript::Transcript;
use super::{CheckError, Fault, Foreign, Note, Report, Verdict, causes, not_output};
use crate::count::Count;
use crate::limit::Limit;
use crate::notation::{Format, Names};
use crate::puzzle::{Goal, IllegalMove, Position, Puzzle, PuzzleError};
use crate::read::{FEWEST_MOVES_OF_OUTPUT, Outcome, ReadError, Scope, Steps, Stop, Terms, read_list, read_strictly};
use crate::search::SearchError;
use crate::solution::{Effort, Length, Proof, SolveError, Solver};

/// Judges lists of moves for one puzzle. Reading takes linear time, and ends soon after the first illegal move.
///
/// ```
/// use hanoi::{Checker, Names, Puzzle, Solver, Verdict};
///
/// let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(2, 3)?, Names::standard(3));
/// let checker = Checker::new(&solver, &puzzle, &names)?;
/// assert_eq!(checker.check(&b"1 2\n1 3\n2 3\n"[..])?.verdict, Verdict::Optimal);
///
/// let report = checker.check_answer("I think moves = [[1, 0, 1], [2, 0, 2]] will do.")?;
/// assert_eq!((report.verdict, report.distance_left), (Verdict::Unfinished, Some(1.into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Checker<'a> {
    pub(super) solver: &'a Solver,
    pub(super) puzzle: &'a Puzzle,
    pub(super) terms: Terms<'a>,
    pub(super) scope: Scope,
    pub(super) lists_all: bool,
    seeks_causes: bool,
    shortest: Option<Length>,
    proof: Option<Proof>,
    suggests_names: bool,
    longest_trail: usize,
}

impl<'a> Checker<'a> {
    /// Counts the best solution, which may take a search. If that does not fit, reports leave the count out.
    pub fn new(solver: &'a Solver, puzzle: &'a Puzzle, names: &'a Names) -> Result<Self, CheckError> {
        Limit::SolutionDisks.admit(puzzle.disks()).map_err(SolveError::from)?;
        if names.iter().len() != puzzle.pegs() {
            return Err(
                SolveError::from(PuzzleError::PegCount { found: names.iter().len(), expected: puzzle.pegs() }).into()
            );
        }
        let (proof, shortest) = match solver.count_among_many(puzzle) {
            Err(SolveError::NoSolution(proof)) => (Some(proof), None),
            result => known(result)?.map(|length| (length.proof, length)).unzip(),
        };
        let least_moves = shortest.as_ref().map_or(0, |shortest| shortest.moves.to_u64().unwrap_or(u64::MAX));
        let (terms, scope) = (Terms { least_moves, ..Terms::new(puzzle, names) }, Scope::default());
        Ok(Self {
            solver,
            puzzle,
            terms,
            scope,
            lists_all: false,
            seeks_causes: true,
            shortest,
            proof,
            suggests_names: false,
            longest_trail: 0,
        })
    }

    /// Sets whether texts call the largest disk 1. That is never inferred, since it would hide a wrong first move.
    pub fn with_largest_first(self, is_largest_first: bool) -> Self {
        Self { terms: Terms { is_largest_first, ..self.terms }, ..self }
    }

    /// Sets whether texts number the disks from 0 or from 1, which is otherwise inferred.
    pub fn with_disks_from_zero(self, are_from_zero: bool) -> Self {
        Self { terms: Terms { has_disks_from_zero: Some(are_from_zero), ..self.terms }, ..self }
    }

    /// Sets whether [`check_answer`](Self::check_answer) takes the last `<answer>` block for one list, in which every
    /// move is made. Prose without one then has no moves.
    pub fn with_answer_only(self, is_answer_only: bool) -> Self {
        Self { scope: Scope { is_answer_only, ..self.scope }, ..self }
    }

    /// Sets whether the answer in prose is only the last move that it makes.
    pub fn with_one_move(self, wants_one_move: bool) -> Self {
        Self { scope: Scope { wants_one_move, ..self.scope }, ..self }
    }

    /// Sets whether a report on prose has [all its lists](Report::lists).
    pub fn with_all_lists(self, lists_all: bool) -> Self {
        Self { lists_all, ..self }
    }

    /// The search for causes takes longer than the rest of a short list's check.
    #[cfg(feature = "student")]
    pub(crate) fn with_causes(self, seeks_causes: bool) -> Self {
        Self { seeks_causes, ..self }
    }

    /// Sets whether reports have [annotations](Report::annotations), which take memory for each line and move.
    pub fn with_annotations(self, annotates: bool) -> Self {
        Self { terms: Terms { annotates, ..self.terms }, ..self }
    }

    /// Sets whether a text whose pegs have unknown names gives [`CheckError::NamesNeeded`], which holds them.
    pub fn with_suggested_names(self, suggests_names: bool) -> Self {
        Self { suggests_names, ..self }
    }

    /// Makes reports keep so many of the last legal moves, for a replay.
    #[cfg(feature = "student")]
    pub(crate) fn with_trail(self, longest_trail: usize) -> Self {
        Self { longest_trail, ..self }
    }

    /// Judges a list in any common layout and encoding, in constant memory.
    pub fn check(&self, mut text: impl Read) -> Result<Report, CheckError> {
        self.check_list(&mut text, None)
    }

    /// Judges a list of which every line must match the format, its header or its footer.
    pub fn check_strictly(&self, mut text: impl Read, format: &Format) -> Result<Report, CheckError> {
        self.check_list(&mut text, Some(format))
    }

    pub(crate) fn check_list(&self, text: &mut dyn Read, format: Option<&Format>) -> Result<Report, CheckError> {
        let text = &mut BufReader::new(text);
        let start = not_output::peek_at_text(text)?;
        let mut replay = self.replay()?;
        let is_textbook_puzzle = self.puzzle.pegs() == 3 && self.puzzle.is_classic_tower();
        if is_textbook_puzzle {
            replay.transcribe();
        }
        let outcome = match format {
            Some(format) => read_strictly(text, format, self.terms, &mut replay),
            None => read_list(text, self.terms, &mut replay),
        };
        let has_list = replay.moves >= FEWEST_MOVES_OF_OUTPUT || (replay.moves > 0 && replay.board.is_solved());
        let has_crashed = outcome.as_ref().is_ok_and(|outcome| outcome.has_crashed);
        Foreign::of_text(&start, has_list, has_crashed)
            .map_or(Ok(()), |foreign| Err(CheckError::NotOutput(foreign)))?;
        let outcome = outcome.map_err(|error| self.error(error))?;
        let (moves, moves_read) = (std::mem::take(&mut replay.transcribed), replay.moves + replay.unplayed);
        let transcript = is_textbook_puzzle.then(|| Transcript::new(moves, moves_read, &outcome, self.puzzle));
        let report = self.report(replay, outcome)?;
        let to_explain = transcript
            .as_ref()
            .filter(|_| self.seeks_causes && report.verdict != Verdict::Optimal && report.rival.is_none());
        let explanations = to_explain.map(|transcript| causes::explain(transcript, self.puzzle)).unwrap_or_default();
        Ok(Report { transcript, explanations, ..report })
    }

    pub(super) fn error(&self, error: ReadError) -> CheckError {
        CheckError::of(error, self.suggests_names)
    }

    pub(super) fn replay(&self) -> Result<Replay<'a>, SolveError> {
        Ok(Replay::new(self.solver, self.puzzle, self.shortest.as_ref(), self.longest_trail)?)
    }

    pub(super) fn report(&self, mut replay: Replay, mut outcome: Outcome) -> Result<Report, SolveError> {
        replay.check_course();
        let position = replay.board.position();
        let verdict = self.verdict(&replay, &outcome);
        let (optimal_moves, departure) = match &replay.course {
            Course::Cancelled(error) => return Err(error.clone().into()),
            Course::Left(moves, departure) => (Some(*moves), Some(*departure)),
            Course::Best(..) => (Some(replay.moves), None),
            Course::Unknown => ((verdict == Verdict::Optimal).then_some(replay.moves), None),
        };
        let is_whole = outcome.stop.is_none() && !outcome.is_elided;
        let is_miscounted =
            [outcome.count_above, outcome.count_below].into_iter().flatten().any(|count| count != replay.moves);
        let is_on_wrong_peg =
            matches!((position.tower_peg(), self.puzzle.goal()), (Some(built), Goal::Peg(wanted)) if built != *wanted);
        let has_better_first_move =
            optimal_moves == Some(0) && departure.is_some_and(|departure| departure.better.is_some());
        // A fault within a run that comes first is the same in either reading.
        let first_line = outcome.reading.lines.as_ref().map(|lines| *lines.start());
        let holds_fault = |run: &RangeInclusive<u64>| {
            outcome.stop.iter().map(|stop| stop.line).chain(first_line).filter(|line| run.contains(line)).count() == 2
        };
        let other_run = outcome.whole_run.clone().filter(|run| !holds_fault(run)).map(Rival::Run);
        let rival = outcome.toss_up.take().map(Rival::Line).or(other_run);
        let notes = [
            (Note::WrongPeg, is_on_wrong_peg && position != self.puzzle.start_position()?),
            (Note::WrongFirstMove, has_better_first_move),
            (Note::CountMismatch, is_whole && is_miscounted),
            (Note::Elided, outcome.is_elided),
            (Note::PassedGoal, replay.passed_goal_at.is_some()),
            (Note::Truncated, outcome.is_truncated),
            (Note::Crashed, outcome.has_crashed),
            (Note::StepNumbers, outcome.steps != Steps::Regular),
            (Note::WrongState, outcome.wrong_state_at.is_some()),
            (Note::Unsure, rival.is_some()),
        ];
        let left = self.distance_left(&replay, &position)?;
        outcome.annotations.sort_by_key(|&(line, _)| line);
        Ok(Report {
            verdict,
            legal_moves: replay.moves,
            optimal_moves,
            shortest: self.shortest.clone(),
            proof: self.proof,
            least_left: left.as_ref().map(|left| left.least().clone()),
            distance_left: left.map(|left| left.moves),
            goal_reached_at: replay.passed_goal_at.or(replay.board.is_solved().then_some(replay.moves)),
            cost: self.cost(&replay),
            fault: outcome.stop.map(|stop| self.fault(stop, &replay)),
            departure,
            position,
            notes: notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)).collect(),
            reading: outcome.reading,
            wrong_state_at: outcome.wrong_state_at,
            lists: None,
            annotations: outcome.annotations,
            stop_reason: None,
            output_tokens: None,
            refused_turns: None,
            rival,
            is_of_prose: false,
            explanations: Vec::new(),
            transcript: None,
            trail: replay.trail.into(),
            refused: replay.refusal.map(|(written, _)| written),
        })
    }

    fn fault(&self, Stop { line, text, flaw }: Stop, replay: &Replay) -> Fault {
        let fits_largest_first = match replay.refusal {
            Some((written, IllegalMove::WrongDisk { top, .. })) => {
                let mirrors_top = written.disk == Some(self.puzzle.largest() + 1 - u64::from(top));
                mirrors_top && replay.moves == 0 && !self.terms.is_largest_first
            }
            _ => false,
        };
        let is_written =
            |disk: &u64| text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse() == Ok(*disk));
        let named_disk = replay.refusal.and_then(|(written, _)| written.disk);
        let named_disk = named_disk.filter(|disk| !self.terms.is_largest_first && is_written(disk));
        Fault { line, text, illegal: replay.refusal.map(|(_, illegal)| illegal), flaw, fits_largest_first, named_disk }
    }

    fn cost(&self, replay: &Replay) -> Option<Count> {
        self.puzzle.rules().costs().map(|_| Count(replay.cost.into()))
    }

    pub(super) fn verdict(&self, replay: &Replay, outcome: &Outcome) -> Verdict {
        let spent = self.cost(replay).unwrap_or(replay.moves.into());
        let matched = self.shortest.as_ref().filter(|shortest| &spent <= shortest.least());
        match (replay.board.is_solved(), matched.map(|shortest| shortest.proof)) {
            _ if outcome.stop.is_some() => Verdict::Illegal,
            (true, Some(Proof::None)) => Verdict::BestKnown,
            (true, Some(_)) => Verdict::Optimal,
            (true, None) => Verdict::Solved,
            (false, _) if replay.moves == 0 => Verdict::NoMoves,
            (false, _) => Verdict::Unfinished,
        }
    }

    fn distance_left(&self, replay: &Replay, position: &Position) -> Result<Option<Length>, SolveError> {
        if replay.board.is_solved() {
            return Ok(Some(Length::of(Count::ZERO, Proof::None)));
        }
        Ok(self.solver.distance_within(self.puzzle, position, Effort::BriefSearch)?.proved())
    }
}

/// A length, or `None` if there is none or it cannot be found. Only being cancelled is an error.
fn known(result: Result<Length, SolveError>) -> Result<Option<Length>, SolveError> {
    match result {
        Err(cancelled @ SolveError::Search(SearchError::Cancelled { .. })) => Err(cancelled),
        result => Ok(result.ok()),
    }
}
