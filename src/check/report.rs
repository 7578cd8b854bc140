//! What a check finds.

use std::ops::RangeInclusive;

use dashu_int::ops::BitTest;

use super::transcript::Transcript;
use crate::count::Count;
use crate::program::Explanation;
use crate::puzzle::{IllegalMove, Move, Position};
use crate::read::{Annotation, Flaw, Reading, TossUp, Written};
use crate::solution::{Length, Proof};

/// The judgement on a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Solved at the proved least length, or with costs at the least cost.
    Optimal,
    /// Solved within the Frame–Stewart count, where that is not proved to be the least.
    BestKnown,
    /// Any other solution.
    Solved,
    /// All moves are legal, and the goal is not reached.
    Unfinished,
    /// A move is illegal or cannot be read.
    Illegal,
    /// The text holds no moves, and the puzzle needs some.
    NoMoves,
}

impl Verdict {
    /// Whether the list solves the puzzle.
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Optimal | Self::BestKnown | Self::Solved)
    }

    /// The name in reports, such as `best-known`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::BestKnown => "best-known",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::NoMoves => "no-moves",
        }
    }
}

/// Something worth knowing beside the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// The moves build the whole tower, on another peg.
    WrongPeg,
    /// No best solution begins with the first move.
    WrongFirstMove,
    /// The text states a number of moves, and lists another.
    CountMismatch,
    /// An ellipsis leaves moves out; only those before it are judged.
    Elided,
    /// The list is cut off.
    Truncated,
    /// The goal was reached, and the moves went on.
    PassedGoal,
    /// A traceback or the like ends the text.
    Crashed,
    /// The moves are numbered, but not 1, 2, 3.
    StepNumbers,
    /// A board beside the moves is not the true one.
    WrongState,
    /// The text bears another reading, which gives another verdict or another number of legal moves.
    Unsure,
    /// Only the last turn of a conversation was judged, and an earlier one has moves.
    EarlierTurns,
}

impl Note {
    /// The name in reports, such as `wrong-peg`.
    pub fn code(self) -> &'static str {
        match self {
            Self::WrongPeg => "wrong-peg",
            Self::WrongFirstMove => "wrong-first-move",
            Self::CountMismatch => "count-mismatch",
            Self::Elided => "elided",
            Self::Truncated => "truncated",
            Self::PassedGoal => "passed-goal",
            Self::Crashed => "crashed",
            Self::StepNumbers => "step-numbers",
            Self::WrongState => "wrong-state",
            Self::Unsure => "unsure",
            Self::EarlierTurns => "earlier-turns",
        }
    }
}

/// The first move that is illegal or cannot be read. It follows the report's legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Its line, from 1.
    pub line: u64,
    /// Its text, cut to 200 characters.
    pub text: String,
    /// The rule that it breaks; `None` if it cannot be read, or is no move at all. [`code`](Self::code) tells which.
    pub illegal: Option<IllegalMove>,
    pub(crate) flaw: Flaw,
    /// Whether it is the first move, and names the right disk if the largest is called 1.
    pub(crate) fits_largest_first: bool,
    /// The disk that it names, if it calls that by the number that messages do.
    pub(crate) named_disk: Option<u64>,
}

impl Fault {
    /// The name of its kind in reports, such as `empty-peg`.
    pub fn code(&self) -> &'static str {
        match self.illegal {
            None if self.flaw == Flaw::NotOneMove => "not-one-move",
            None if self.flaw == Flaw::WrongSupport => "wrong-support",
            None => "unreadable",
            Some(IllegalMove::NoSuchPeg) => "no-such-peg",
            Some(IllegalMove::SamePeg { .. }) => "same-peg",
            Some(IllegalMove::EmptyPeg { .. }) => "empty-peg",
            Some(IllegalMove::WrongDisk { .. }) => "wrong-disk",
            Some(IllegalMove::NotAllowed { .. }) => "not-allowed",
            Some(IllegalMove::LargerOnSmaller { .. }) => "larger-on-smaller",
        }
    }
}

/// The legal move with which a list left every best solution. It follows the report's optimal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The move that was made.
    pub made: Move,
    /// One that would have been right; `None` if the puzzle was already solved.
    pub better: Option<Move>,
}

/// One of the lists in a piece of prose, judged by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundList {
    /// The characters before it.
    pub offset: usize,
    /// Its first and its last line, from 1.
    pub lines: RangeInclusive<u64>,
    /// Whether it stands in the thinking.
    pub is_in_thinking: bool,
    /// The judgement.
    pub verdict: Verdict,
    /// The moves before its first illegal one.
    pub legal_moves: u64,
}

/// The other reading of a text whose report is unsure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// It reads this line the other way.
    Line(TossUp),
    /// It takes these lines of a program's output alone.
    Run(RangeInclusive<u64>),
    /// It takes other spans of prose.
    List(FoundList),
}

/// All that a check finds. What does not apply or is not known is `None`.
///
/// Distances are known on three pegs, for a tower on four, and wherever there are at most 2^24 positions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The judgement.
    pub verdict: Verdict,
    /// The moves before the first illegal one.
    pub legal_moves: u64,
    /// The length of the longest prefix that lies on some best solution.
    pub optimal_moves: Option<u64>,
    /// The size of a best solution, as [`Solver::count`](crate::Solver::count) gives it.
    pub shortest: Option<Length>,
    /// How `shortest` is known, or that there is no solution.
    pub proof: Option<Proof>,
    /// The moves of a best solution from where the legal moves end.
    pub distance_left: Option<Count>,
    /// The cost of the legal moves, if the rules have costs.
    pub cost: Option<Count>,
    /// Why the moves end early.
    pub fault: Option<Fault>,
    /// Where the list first went astray.
    pub departure: Option<Departure>,
    /// Where the legal moves end.
    pub position: Position,
    /// Likely causes and oddities.
    pub notes: Vec<Note>,
    /// How the text was understood.
    pub reading: Reading,
    /// The move after which the goal first stood; 0 if it stood at the start.
    pub goal_reached_at: Option<u64>,
    /// The move after which a board that the text shows is first wrong.
    pub wrong_state_at: Option<u64>,
    /// Every list of the prose in order, thinking included, if that [was asked for](crate::Checker::with_all_lists).
    pub lists: Option<Vec<FoundList>>,
    /// What was read in each line, by line from 1, if that [was asked for](crate::Checker::with_annotations). A line
    /// that is outside the list, or after its fault, may have none.
    pub annotations: Vec<(u64, Annotation)>,
    /// Why the model stopped, in its API's own word, if the answer was a saved reply that says so.
    pub stop_reason: Option<String>,
    /// The length of such a reply, as its API counts it.
    pub output_tokens: Option<u64>,
    /// In a game that forgives refused turns, how many there were.
    pub refused_turns: Option<u64>,
    pub(crate) rival: Option<Rival>,
    pub(crate) is_of_prose: bool,
    /// What a best solution from `position` spends: its moves, or its cost if the rules have costs.
    pub(crate) least_left: Option<Count>,
    /// Of a list for a classic tower on three pegs, unless it stood in prose.
    pub(crate) transcript: Option<Transcript>,
    /// The wrong programs that print exactly that list.
    pub(crate) explanations: Vec<Explanation>,
    /// The last legal moves, if they were asked for, and the illegal one after them.
    pub(crate) trail: Vec<Move>,
    pub(crate) refused: Option<Written>,
}

impl Report {
    pub(super) fn set_rival(&mut self, rival: Rival) {
        self.notes.extend(self.rival.replace(rival).is_none().then_some(Note::Unsure));
    }

    /// A reward from 0 to 1, by moves or, if the rules have costs, by cost.
    ///
    /// | verdict | score |
    /// |---|---|
    /// | optimal, best known | 1 |
    /// | solved | 0.5 + 0.5 × least ÷ spent, or 0.5 if the least is not known |
    /// | unfinished | 0.5 × progress |
    /// | illegal, and any elided list | 0.25 × progress |
    /// | no moves | 0 |
    ///
    /// Progress is 1 − left ÷ least, and 0 where that is negative or not known.
    pub fn score(&self) -> f64 {
        let least = self.shortest.as_ref().map(Length::least);
        let progress = || match (least, &self.least_left) {
            (Some(least), Some(left)) if left <= least => 1.0 - share(left, least),
            _ => 0.0,
        };
        match self.verdict {
            Verdict::NoMoves => 0.0,
            _ if self.notes.contains(&Note::Elided) => 0.25 * progress(),
            Verdict::Optimal | Verdict::BestKnown => 1.0,
            Verdict::Solved => {
                let spent = self.cost.clone().unwrap_or(self.legal_moves.into());
                0.5 + 0.5 * least.map_or(0.0, |least| share(least, &spent))
            }
            Verdict::Unfinished => 0.5 * progress(),
            Verdict::Illegal => 0.25 * progress(),
        }
    }
}

/// `part ÷ whole`, also for counts beyond the range of `f64`. Nothing of nothing is 0.
pub(crate) fn share(part: &Count, whole: &Count) -> f64 {
    let excess_bits = whole.0.bit_len().saturating_sub(u64::BITS as usize);
    let [part, whole] = [part, whole].map(|count| (&count.0 >> excess_bits).to_f64().value());
    if whole == 0.0 { 0.0 } else { part / whole }
}
