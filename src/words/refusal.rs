//! Why a request is refused, in words.

use itertools::Itertools;

use super::ambiguity::ambiguity_error;
use super::{Lang, Text, bytes, quoted};
use crate::check::CheckError;
use crate::generate::GenerateError;
use crate::limit::Limit;
use crate::notation::ParseError;
use crate::puzzle::PuzzleError;
use crate::search::SearchError;
use crate::solution::SolveError;

#[derive(Debug)]
pub enum Refusal {
    /// A message that is already in words.
    Message(Text),
    Parse(ParseError),
    Check(CheckError),
    Generate(GenerateError),
}

macro_rules! from {
    ($($error:ty => $wrap:expr),* $(,)?) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                $wrap(error)
            }
        }
    )*};
}

from! {
    Text => Self::Message,
    String => |words| Self::Message(Text::from(words)),
    ParseError => Self::Parse,
    CheckError => Self::Check,
    GenerateError => Self::Generate,
    SolveError => |error| Self::Check(CheckError::Solve(error)),
    PuzzleError => |error| Self::Parse(ParseError::from(error)),
    Limit => |limit| Self::Parse(ParseError::Limit(limit)),
}

impl Refusal {
    /// The cause and the fix.
    pub fn describe(&self, say: Lang) -> Text {
        match self {
            Self::Message(message) => message.clone(),
            Self::Parse(error) => parse_error(error, say),
            Self::Check(CheckError::Solve(error)) => solve_error(error, say),
            Self::Check(CheckError::IncompleteFormat) => say.incomplete_format().into(),
            Self::Check(CheckError::Ambiguous(ambiguity)) => ambiguity_error(*ambiguity, &[], false, say),
            Self::Check(CheckError::NamesNeeded { ambiguity, names, are_complete }) => {
                ambiguity_error(*ambiguity, names, *are_complete, say)
            }
            Self::Check(CheckError::NotOutput(foreign)) => say.not_output(*foreign),
            Self::Check(CheckError::Io(error)) => error.to_string().into(),
            Self::Generate(GenerateError::TooFew { found: 0, is_all: true }) => say.none_exists(),
            Self::Generate(GenerateError::TooFew { found: 0, is_all: false }) => say.none_found(),
            Self::Generate(GenerateError::TooFew { found, is_all: true }) => say.only_so_many_exist(found),
            Self::Generate(GenerateError::TooFew { found, is_all: false }) => say.only_so_many_found(found),
            Self::Generate(GenerateError::NeedsDistance) => say.needs_distance(Limit::AnswerMoves.most()),
            Self::Generate(GenerateError::SplitNeedsThreePegs) => say.split_needs_three_pegs().into(),
            Self::Generate(GenerateError::Solve(error)) => solve_error(error, say),
        }
    }
}

fn parse_error(error: &ParseError, say: Lang) -> Text {
    match error {
        ParseError::Number { text } => say.bad_number(quoted(text)).into(),
        ParseError::Position { text } => say.bad_position(quoted(text)),
        ParseError::Disk { text } => say.bad_disk(quoted(text)),
        ParseError::UpsideDown { peg, upper, lower } => say.upside_down(peg, upper, lower).into(),
        ParseError::Name { name } => say.bad_name(quoted(name)).into(),
        ParseError::DoubledName { name } => say.doubled_name(quoted(name)).into(),
        ParseError::NameCount { names, pegs } => say.name_count(names, pegs),
        ParseError::UnknownPeg { name, known } => say.unknown_peg(quoted(name), known.replace(", ", &say.comma())),
        ParseError::FromWithPosition => say.source_with_position(),
        ParseError::OrderWithoutCopies => say.order_without_copies(),
        ParseError::Rules { text } => say.bad_rules(quoted(text)).into(),
        ParseError::Costs { text } => say.bad_costs(quoted(text)).into(),
        ParseError::Format { text } => {
            say.bad_format(quoted(text), crate::notation::Format::names().chain(["pddl", "states"]).join(", ")).into()
        }
        ParseError::Field { text } => say.bad_field(quoted(text)).into(),
        ParseError::Puzzle(error) => puzzle_error(error, say),
        ParseError::Limit(limit) => limit_error(*limit, say),
    }
}

fn puzzle_error(error: &PuzzleError, say: Lang) -> Text {
    match error {
        PuzzleError::NoPegs => say.no_pegs().into(),
        PuzzleError::DiskZero => say.disk_zero().into(),
        PuzzleError::MissingDisk { disk } => say.missing_disk(disk).into(),
        PuzzleError::DoubledDisk { disk } => say.doubled_disk(disk).into(),
        PuzzleError::PegCount { found, expected } => say.peg_count(found, expected),
        PuzzleError::DiskCount { found, expected } => say.disk_count(found, expected).into(),
        PuzzleError::CostsNeedThreePegs { pegs } => say.costs_need_three_pegs(pegs),
        PuzzleError::CopyCount { found, sizes } => say.copy_count(found, sizes),
        PuzzleError::NoCopies => say.no_copies(),
        PuzzleError::CopiesNeedThreePegs { pegs } => say.copies_need_three_pegs(pegs),
        PuzzleError::CopiesNeedClassicRules => say.copies_need_classic_rules(),
        PuzzleError::CopiesNeedTowers => say.copies_need_towers(),
        PuzzleError::CopiesNeedFormula => say.copies_need_formula(),
        PuzzleError::Limit(limit) => limit_error(*limit, say),
        PuzzleError::NoSuchPeg { .. } | PuzzleError::UpsideDown { .. } => error.to_string().into(),
    }
}

fn limit_error(limit: Limit, say: Lang) -> Text {
    let most = limit.most();
    match limit {
        Limit::Pegs => say.too_many_pegs(most).into(),
        Limit::TowerDisks => say.too_many_tower_disks().into(),
        Limit::PositionDisks => say.too_many_position_disks(most).into(),
        Limit::SolutionDisks => say.too_many_solution_disks(most),
        Limit::RestrictedDisks => say.too_many_restricted_disks(most),
        Limit::CountBits => say.count_too_large(most),
        Limit::NumberBits => say.number_too_large(most).into(),
        Limit::SetPuzzles => say.too_many_puzzles(most),
        Limit::AnswerMoves => say.answer_too_long(most),
        Limit::ClimbWork => say.too_long_a_climb(most),
        Limit::Renamings => say.too_many_renamings(most),
        Limit::PddlFacts => say.too_many_facts(most).into(),
        Limit::Sizes => say.too_many_sizes(most).into(),
        Limit::Copies => say.too_many_copies(most).into(),
        Limit::TextBytes => say.text_too_large(bytes(&most.into())).into(),
    }
}

fn solve_error(error: &SolveError, say: Lang) -> Text {
    let size = |size: &u64| bytes(&(*size).into());
    match error {
        SolveError::NoSolution(_) => say.no_solution().into(),
        SolveError::ZeroModulus => say.zero_modulus().into(),
        SolveError::Limit(limit) => limit_error(*limit, say),
        SolveError::Puzzle(error) => puzzle_error(error, say),
        SolveError::Search(SearchError::TooLarge { needed, budget }) => {
            say.search_too_large(bytes(needed), size(budget))
        }
        SolveError::Search(SearchError::TooManyDisks { most }) => say.too_many_search_disks(most).into(),
        SolveError::Search(SearchError::OutOfMemory { budget, at_least }) => say.out_of_memory(size(budget), at_least),
        SolveError::Search(SearchError::Cancelled { at_least }) => say.search_cancelled(at_least).into(),
        SolveError::Search(SearchError::Costs) => say.search_with_costs(),
    }
}
