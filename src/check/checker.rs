//! From a text to a report.

use std::io::{self, Read};

use super::extract::extract;
use super::replay::{Course, Replay};
use super::{Fault, Note, Report, Verdict};
use crate::read::{Outcome, ReadError, Stop, read_inferred, read_strictly};
use crate::solution::Effort;
use crate::{
    Ambiguity, Count, Format, Goal, Length, Limit, Names, Position, Proof, Puzzle, PuzzleError, SearchError,
    SolveError, Solver,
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

impl From<ReadError> for CheckError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::Io(error),
            ReadError::Ambiguous(ambiguity) => Self::Ambiguous(ambiguity),
            ReadError::IncompleteFormat => Self::IncompleteFormat,
        }
    }
}

/// Judges lists of moves for one puzzle. Reading takes linear time, and stops at the first illegal move.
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
        Ok(Self { solver, puzzle, names, shortest, proof, is_largest_first: false, is_answer_only: false })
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

    /// Judges a list in any common layout and encoding, in constant memory.
    pub fn check(&self, text: impl Read) -> Result<Report, CheckError> {
        self.judge(|replay| {
            read_inferred(
                text,
                self.names,
                self.puzzle.disks(),
                #[inline(always)]
                |written| replay.take(written),
            )
        })
    }

    /// Judges a list of which every line must match the format, its header or its footer.
    pub fn check_strictly(&self, text: impl Read, format: &Format) -> Result<Report, CheckError> {
        self.judge(|replay| read_strictly(text, format, self.names, |written| replay.take(written)))
    }

    /// Judges the answer in a piece of prose, such as a language model's.
    ///
    /// Thinking is left out. The last `<answer>` block that holds moves is preferred to the whole text. The answer
    /// is the last bracketed list of moves or, if there is none, the last run of lines of moves. Which list would
    /// pass is never considered.
    pub fn check_answer(&self, prose: &str) -> Result<Report, CheckError> {
        let answer = extract(prose, self.names, self.is_answer_only).map_err(CheckError::Ambiguous)?;
        let mut report = self.judge(|replay| {
            let take = |written| replay.take(written);
            let mut outcome = match read_inferred(answer.moves.as_bytes(), self.names, self.puzzle.disks(), take) {
                // Prose has no format that could be stated, so this is the answer's fault.
                Err(ReadError::Ambiguous(Ambiguity::Numbers)) => {
                    let first = (1..).zip(answer.moves.lines()).find(|(_, text)| !text.is_empty());
                    Outcome { stop: first.map(|(line, text)| Stop::new(line, text)), ..Outcome::default() }
                }
                outcome => outcome?,
            };
            outcome.is_elided |= answer.is_elided;
            outcome.reading.skipped_lines += answer.skipped_lines;
            outcome.stop =
                outcome.stop.or(answer.unreadable).map(|stop| Stop { line: stop.line + answer.lines_before, ..stop });
            Ok(outcome)
        })?;
        report.notes.extend(answer.is_truncated.then_some(Note::Truncated));
        Ok(report)
    }

    fn judge(&self, read: impl FnOnce(&mut Replay) -> Result<Outcome, ReadError>) -> Result<Report, CheckError> {
        let mut replay = Replay::new(self.solver, self.puzzle, self.shortest.as_ref()).map_err(SolveError::from)?;
        replay.is_largest_first = self.is_largest_first;
        let outcome = read(&mut replay)?;
        replay.check_course();
        let position = replay.board.position();
        let cost = self.puzzle.rules().costs().map(|_| Count(replay.cost.into()));
        let verdict = self.verdict(&replay, &outcome, cost.as_ref().unwrap_or(&replay.moves.into()));
        let (optimal_moves, departure) = match &replay.course {
            Course::Cancelled(error) => return Err(SolveError::from(error.clone()).into()),
            Course::Left(moves, departure) => (Some(*moves), Some(*departure)),
            Course::Best(..) => (Some(replay.moves), None),
            Course::Unknown => ((verdict == Verdict::Optimal).then_some(replay.moves), None),
        };
        let is_whole = outcome.stop.is_none() && !outcome.is_elided;
        let is_on_wrong_peg =
            matches!((position.tower_peg(), self.puzzle.goal()), (Some(built), Goal::Peg(wanted)) if built != *wanted);
        let notes = [
            (Note::WrongPeg, is_on_wrong_peg && position != self.puzzle.start_position().map_err(SolveError::from)?),
            (
                Note::WrongFirstMove,
                optimal_moves == Some(0) && departure.is_some_and(|departure| departure.better.is_some()),
            ),
            (Note::CountMismatch, is_whole && outcome.counts.iter().flatten().any(|&count| count != replay.moves)),
            (Note::Elided, outcome.is_elided),
            (Note::PassedGoal, replay.passed_goal_at.is_some()),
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
            fault: outcome.stop.map(|Stop { line, text }| Fault { line, text, illegal: replay.refusal }),
            departure,
            position,
            notes: notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)).collect(),
            reading: outcome.reading,
        })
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
