//! Finds the wrong programs that print exactly a given list.

use itertools::Itertools;

use super::mistakes::Breadth;
use super::{BaseCase, Condition, Execution, MainCall, Mistake, Printed, Program};
use crate::puzzle::Peg;

/// Every candidate descends through all the disks before it prints, and no homework has more.
const MOST_DISKS: u32 = 1000;

/// A shorter list fits some mistake by chance.
pub(crate) const LEAST_MOVES: usize = 3;

/// A shorter list fits some pair of mistakes by chance.
const LEAST_MOVES_FOR_PAIRS: usize = 4;

/// What a program printed, legal or not.
pub(crate) struct Output<'a> {
    pub(crate) moves: &'a [Seen],
    /// More moves followed than were kept.
    pub(crate) is_cut: bool,
    pub(crate) has_overflowed: bool,
}

/// A move, as far as its line tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) disk: Option<i64>,
    pub(crate) from: Option<Peg>,
    pub(crate) to: Peg,
}

/// A program that prints the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// The program without the mistakes.
    pub(crate) right: Program,
    /// One, or two if no single mistake explains the list.
    pub(crate) mistakes: Vec<Mistake>,
    /// It recurses until the stack overflows.
    pub(crate) never_ends: bool,
}

/// The explanations with the fewest mistakes, one for each part or pair of parts.
pub(crate) fn explain(main: MainCall, output: &Output) -> Vec<Explanation> {
    if !(1..=MOST_DISKS).contains(&main.disks) || (output.moves.len() < LEAST_MOVES && !output.has_overflowed) {
        return Vec::new();
    }
    let textbook = Program::textbook(main);
    let explain_by = |compares_disks: bool| {
        let inquiry = Inquiry { output, compares_disks, other_disks: other_disks(main.disks, output) };
        // Where the right program fits too, the fault lies in something that no program here prints.
        inquiry.fit(textbook).is_none().then(|| inquiry.simplest(textbook)).filter(|found| !found.is_empty())
    };
    // A program may number its disks in a way of its own, and still have the pegs wrong in a known way.
    let names_disks = output.moves.iter().any(|seen| seen.disk.is_some());
    explain_by(true).or_else(|| names_disks.then(|| explain_by(false))?).unwrap_or_default()
}

/// The numbers of disks for which a right program might have printed so many moves.
fn other_disks(disks: u32, output: &Output) -> Vec<u32> {
    let fitting = if output.is_cut { disks + 1 } else { (output.moves.len() + 1).ilog2() };
    [fitting].into_iter().filter(|&other| other != disks && other > 0).collect()
}

struct Inquiry<'a> {
    output: &'a Output<'a>,
    compares_disks: bool,
    other_disks: Vec<u32>,
}

impl Inquiry<'_> {
    fn simplest(&self, textbook: Program) -> Vec<Explanation> {
        // Two other right programs are as common, and some mistakes come out differently in them.
        let stopping = |stop| Some(BaseCase { condition: Condition::AtMost(stop), returns: true });
        let at_most_one = Program { base_case: stopping(1), ..textbook };
        let from_zero = Program { base_case: stopping(0), base_move: None, ..textbook };
        let mut singles = [textbook, at_most_one, from_zero].into_iter().map(|right| self.with_one_mistake(right));
        singles.find(|found| !found.is_empty()).unwrap_or_else(|| self.with_two_mistakes(textbook))
    }

    fn with_one_mistake(&self, right: Program) -> Vec<Explanation> {
        let mistakes = Mistake::list(&right, &self.other_disks, Breadth::All);
        let fitting = mistakes.into_iter().filter_map(|mistake| self.explanation(right, &[mistake]));
        fitting.unique_by(|explanation| explanation.mistakes[0].code()).collect()
    }

    fn with_two_mistakes(&self, right: Program) -> Vec<Explanation> {
        if self.output.moves.len() < LEAST_MOVES_FOR_PAIRS {
            return Vec::new();
        }
        let pairs = Mistake::list(&right, &self.other_disks, Breadth::Typical).into_iter().tuple_combinations();
        let apart = pairs.filter(|(first, second): &(Mistake, Mistake)| first.code() != second.code());
        let fitting = apart.filter_map(|(first, second)| self.explanation(right, &[first, second]));
        fitting.unique_by(|explanation| (explanation.mistakes[0].code(), explanation.mistakes[1].code())).collect()
    }

    /// Whether the list is longer than the right one, or longer than was read.
    fn is_overlong(&self, main: MainCall) -> bool {
        self.output.is_cut || self.output.moves.len().checked_ilog2().is_some_and(|bits| bits >= main.disks)
    }

    fn explanation(&self, right: Program, mistakes: &[Mistake]) -> Option<Explanation> {
        let program = mistakes.iter().fold(right, |program, mistake| mistake.made_in(program));
        let is_worth_running = match program.length() {
            Some(length) => self.output.is_cut || length == self.output.moves.len() as u64,
            // Too many programs crash after a few moves for that to single out a pair.
            None => mistakes.len() == 1 || self.is_overlong(right.main),
        };
        let ending = is_worth_running.then(|| self.fit(program))??;
        let never_ends = ending == Exit::Overflow;
        (never_ends || !self.output.has_overflowed).then(|| Explanation {
            right,
            mistakes: mistakes.to_vec(),
            never_ends,
        })
    }

    /// How the program ends, if it prints the list.
    fn fit(&self, program: Program) -> Option<Exit> {
        // Deeper than this, `n` has repeated or has passed every base case.
        let deepest = program.main.disks as usize + 2;
        // A program that ends prints again within the steps of one way up the stack and one way down.
        let longest_silence = 10 * deepest;
        let (mut execution, mut expected) = (Execution::new(program), self.output.moves.iter());
        let (mut silence, mut runs_away) = (0, false);
        while execution.forward() {
            runs_away |= execution.stack().len() > deepest;
            silence += 1;
            let Some(printed) = execution.printed() else {
                if silence > longest_silence {
                    return (runs_away && expected.len() == 0 && !self.output.is_cut).then_some(Exit::Overflow);
                }
                continue;
            };
            match expected.next() {
                Some(seen) if self.agree(seen, printed) => silence = 0,
                // An endless list ends wherever the stack happens to overflow, but not after a few moves.
                None if runs_away && (self.output.has_overflowed || self.is_overlong(program.main)) => {
                    return Some(Exit::Overflow);
                }
                None if self.output.is_cut => return Some(Exit::Return),
                _ => return None,
            }
        }
        (expected.len() == 0 && !self.output.is_cut).then_some(Exit::Return)
    }

    fn agree(&self, seen: &Seen, printed: Printed) -> bool {
        seen.to == printed.to
            && seen.from.is_none_or(|from| from == printed.from)
            && seen.disk.is_none_or(|disk| disk == printed.disk || !self.compares_disks)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Return,
    Overflow,
}
