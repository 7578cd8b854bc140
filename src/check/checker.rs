//! From a text to a report.

use std::io::{self, Read};

use super::causes;
use super::replay::{Course, Replay};
use super::transcript::Transcript;
use super::{Fault, Note, Report, Verdict};
use crate::read::{Doubt, Outcome, ReadError, Scope, Steps, Stop, Terms, read_answer, read_list, read_strictly};
use crate::solution::Effort;
use crate::{
    Ambiguity, Count, Format, Goal, IllegalMove, Length, Limit, Names, Position, Proof, Puzzle, PuzzleError,
    SearchError, SolveError, Solver,
};

/// Why a text could not be judged. A wrong solution is no error: it gets a [`Report`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The text could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text can be read in more than one way.
    #[error(transparent)]
    Ambiguous(Ambiguity),
    /// The stated format does not tell what a move is.
    #[error("the format needs {{to}}, and {{from}} or {{disk}}")]
    IncompleteFormat,
    /// The puzzle is too large, or a search was cancelled.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// A [`CheckError`], with the words that would help to settle an ambiguity.
#[derive(Debug)]
pub(crate) enum Unjudged {
    Doubt(Doubt),
    Error(CheckError),
}

impl From<ReadError> for Unjudged {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::Error(error.into()),
            ReadError::Ambiguous(doubt) => Self::Doubt(doubt),
            ReadError::IncompleteFormat => Self::Error(CheckError::IncompleteFormat),
        }
    }
}

impl From<SolveError> for Unjudged {
    fn from(error: SolveError) -> Self {
        Self::Error(error.into())
    }
}

impl Unjudged {
    fn into_error(self) -> CheckError {
        match self {
            Self::Doubt(doubt) => CheckError::Ambiguous(doubt.ambiguity),
            Self::Error(error) => error,
        }
    }
}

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
    solver: &'a Solver,
    puzzle: &'a Puzzle,
    names: &'a Names,
    shortest: Option<Length>,
    proof: Option<Proof>,
    is_largest_first: bool,
    is_answer_only: bool,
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
        Ok(Self {
            solver,
            puzzle,
            names,
            shortest,
            proof,
            is_largest_first: false,
            is_answer_only: false,
            longest_trail: 0,
        })
    }

    /// Sets whether texts call the largest disk 1. That is never inferred, since it would hide a wrong first move.
    pub fn with_largest_first(self, is_largest_first: bool) -> Self {
        Self { is_largest_first, ..self }
    }

    /// Sets whether [`check_answer`](Self::check_answer) looks only in the last `<answer>` block. Prose without one
    /// then has no moves.
    pub fn with_answer_only(self, is_answer_only: bool) -> Self {
        Self { is_answer_only, ..self }
    }

    /// Makes reports keep so many of the last legal moves, for a replay.
    #[cfg(feature = "present")]
    pub(crate) fn with_trail(self, longest_trail: usize) -> Self {
        Self { longest_trail, ..self }
    }

    /// Judges a list in any common layout and encoding, in constant memory.
    pub fn check(&self, text: impl Read) -> Result<Report, CheckError> {
        self.judge_list(text, None).map_err(Unjudged::into_error)
    }

    /// Judges a list of which every line must match the format, its header or its footer.
    pub fn check_strictly(&self, text: impl Read, format: &Format) -> Result<Report, CheckError> {
        self.judge_list(text, Some(format)).map_err(Unjudged::into_error)
    }

    /// Judges the answer in a piece of prose, such as a language model's.
    ///
    /// Thinking is left out. The last `<answer>` block that holds moves is preferred to the whole text. The answer
    /// is the last list of moves, which may come in parts. Which list would pass is never considered.
    pub fn check_answer(&self, prose: &str) -> Result<Report, CheckError> {
        self.judge_answer(prose).map_err(Unjudged::into_error)
    }

    /// [`check`](Self::check), or with a format [`check_strictly`](Self::check_strictly), with a fuller error.
    pub(crate) fn judge_list(&self, text: impl Read, format: Option<&Format>) -> Result<Report, Unjudged> {
        let mut replay = self.replay()?;
        let is_textbook_puzzle = self.puzzle.pegs() == 3 && self.puzzle.is_classic_tower();
        if is_textbook_puzzle {
            replay.transcribe();
        }
        let outcome = match format {
            Some(format) => read_strictly(text, format, self.terms(), &mut replay)?,
            None => read_list(text, self.terms(), &mut replay)?,
        };
        let (moves, heard) = (std::mem::take(&mut replay.transcribed), replay.moves + replay.unplayed);
        let transcript = is_textbook_puzzle.then(|| Transcript::new(moves, heard, &outcome));
        let report = self.report(replay, outcome)?;
        let to_explain = transcript.as_ref().filter(|_| report.verdict != Verdict::Optimal);
        let explanations = to_explain.map(|transcript| causes::explain(transcript, self.puzzle)).unwrap_or_default();
        Ok(Report { transcript, explanations, ..report })
    }

    /// [`check_answer`](Self::check_answer), with a fuller error.
    pub(crate) fn judge_answer(&self, prose: &str) -> Result<Report, Unjudged> {
        let mut replay = self.replay()?;
        let scope = if self.is_answer_only { Scope::LastAnswerBlock } else { Scope::Anywhere };
        let outcome = read_answer(prose, scope, self.terms(), &mut replay).map_err(Unjudged::Doubt)?;
        Ok(self.report(replay, outcome)?)
    }

    fn terms(&self) -> Terms<'a> {
        Terms { puzzle: self.puzzle, names: self.names, is_largest_first: self.is_largest_first }
    }

    fn replay(&self) -> Result<Replay<'a>, SolveError> {
        Ok(Replay::new(self.solver, self.puzzle, self.shortest.as_ref(), self.longest_trail)?)
    }

    fn report(&self, mut replay: Replay, outcome: Outcome) -> Result<Report, SolveError> {
        replay.check_course();
        let position = replay.board.position();
        let cost = self.puzzle.rules().costs().map(|_| Count(replay.cost.into()));
        let verdict = self.verdict(&replay, &outcome, cost.as_ref().unwrap_or(&replay.moves.into()));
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
        let notes = [
            (Note::WrongPeg, is_on_wrong_peg && position != self.puzzle.start_position()?),
            (Note::WrongFirstMove, has_better_first_move),
            (Note::CountMismatch, is_whole && is_miscounted),
            (Note::Elided, outcome.is_elided),
            (Note::PassedGoal, replay.passed_goal_at.is_some()),
            (Note::Truncated, outcome.is_truncated),
            (Note::Crashed, outcome.has_crashed),
            (Note::StepNumbers, outcome.steps != Steps::Regular),
            (Note::WrongState, outcome.has_wrong_state),
        ];
        let left = self.distance_left(&replay, &position)?;
        Ok(Report {
            verdict,
            legal_moves: replay.moves,
            optimal_moves,
            shortest: self.shortest.clone(),
            proof: self.proof,
            least_left: left.as_ref().map(|left| left.least().clone()),
            distance_left: left.map(|left| left.moves),
            goal_reached_at: replay.passed_goal_at.or(replay.board.is_solved().then_some(replay.moves)),
            cost,
            fault: outcome.stop.map(|stop| self.fault(stop, &replay)),
            departure,
            position,
            notes: notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)).collect(),
            reading: outcome.reading,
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
                mirrors_top && replay.moves == 0 && !self.is_largest_first
            }
            _ => false,
        };
        Fault { line, text, illegal: replay.refusal.map(|(_, illegal)| illegal), flaw, fits_largest_first }
    }

    fn verdict(&self, replay: &Replay, outcome: &Outcome, spent: &Count) -> Verdict {
        let matched = self.shortest.as_ref().filter(|shortest| spent <= shortest.least());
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
