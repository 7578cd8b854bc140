//! The ways a command can fail, and what it then says.

use std::io;

use hanoi::{Ambiguity, CheckError, Limit, ParseError, PuzzleError, SearchError, SolveError};
use itertools::Itertools;

use crate::messages::{Lang, bytes, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Yes = 0,
    No = 1,
    BadRequest = 2,
}

#[derive(Debug)]
pub(crate) enum Failure {
    /// A message that is already in words.
    Said(String),
    Parse(ParseError),
    Check(CheckError),
    /// Writing to standard output failed.
    Output(io::Error),
}

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

macro_rules! from {
    ($($error:ty => $wrap:expr),* $(,)?) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                $wrap(error)
            }
        }
    )*};
}

from! {
    String => Self::Said,
    ParseError => Self::Parse,
    CheckError => Self::Check,
    io::Error => Self::Output,
    SolveError => |error| Self::Check(CheckError::Solve(error)),
    PuzzleError => |error| Self::Parse(ParseError::from(error)),
    Limit => |limit| Self::Parse(ParseError::Limit(limit)),
}

impl Failure {
    /// `None` for a closed pipe, which only means that the reader has had enough.
    pub(crate) fn status(&self) -> Option<Status> {
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Self::Check(CheckError::Solve(SolveError::NoSolution(_))) => Some(Status::No),
            _ => Some(Status::BadRequest),
        }
    }

    /// The cause and the fix. Errors that a later library adds fall back on its own English.
    pub(crate) fn describe(&self, say: Lang) -> String {
        match self {
            Self::Said(message) => message.clone(),
            Self::Output(error) => say.cannot_write(say.standard_output(), say.cause(error)),
            Self::Parse(error) => parse_error(error, say),
            Self::Check(CheckError::Solve(error)) => solve_error(error, say),
            Self::Check(CheckError::IncompleteFormat) => say.incomplete_format(),
            Self::Check(CheckError::Ambiguous(Ambiguity::PegNumbers)) => say.ambiguous_peg_numbers(),
            Self::Check(CheckError::Ambiguous(Ambiguity::PegNames)) => say.ambiguous_peg_names(),
            Self::Check(CheckError::Ambiguous(Ambiguity::Numbers)) => say.ambiguous_numbers(),
            Self::Check(error) => error.to_string(),
        }
    }
}

fn parse_error(error: &ParseError, say: Lang) -> String {
    match error {
        ParseError::Number { text } => say.bad_number(quoted(text)),
        ParseError::Position { text } => say.bad_position(quoted(text)),
        ParseError::Disk { text } => say.bad_disk(quoted(text)),
        ParseError::UpsideDown { peg, upper, lower } => say.upside_down(peg, upper, lower),
        ParseError::Name { name } => say.bad_name(quoted(name)),
        ParseError::DoubledName { name } => say.doubled_name(quoted(name)),
        ParseError::NameCount { names, pegs } => say.name_count(names, pegs),
        ParseError::UnknownPeg { name, known } => say.unknown_peg(quoted(name), known.replace(", ", &say.comma())),
        ParseError::FromWithPosition => say.source_with_position(),
        ParseError::Rules { text } => say.bad_rules(quoted(text)),
        ParseError::Costs { text } => say.bad_costs(quoted(text)),
        ParseError::Format { text } => say.bad_format(quoted(text), hanoi::Format::names().join(", ")),
        ParseError::Field { text } => say.bad_field(quoted(text)),
        ParseError::Puzzle(error) => puzzle_error(error, say),
        ParseError::Limit(limit) => limit_error(*limit, say),
        error => error.to_string(),
    }
}

fn puzzle_error(error: &PuzzleError, say: Lang) -> String {
    match error {
        PuzzleError::NoPegs => say.no_pegs(),
        PuzzleError::DiskZero => say.disk_zero(),
        PuzzleError::MissingDisk { disk } => say.missing_disk(disk),
        PuzzleError::DoubledDisk { disk } => say.doubled_disk(disk),
        PuzzleError::PegCount { found, expected } => say.peg_count(found, expected),
        PuzzleError::DiskCount { found, expected } => say.disk_count(found, expected),
        PuzzleError::CostsNeedThreePegs { pegs } => say.costs_need_three_pegs(pegs),
        PuzzleError::Limit(limit) => limit_error(*limit, say),
        error => error.to_string(),
    }
}

fn limit_error(limit: Limit, say: Lang) -> String {
    let most = limit.most();
    match limit {
        Limit::Pegs => say.too_many_pegs(most),
        Limit::TowerDisks => say.too_many_tower_disks(),
        Limit::PositionDisks => say.too_many_position_disks(most),
        Limit::SolutionDisks => say.too_many_solution_disks(most),
        Limit::RestrictedDisks => say.too_many_restricted_disks(most),
        Limit::CountBits => say.count_too_large(most),
        Limit::NumberBits => say.number_too_large(most),
        Limit::TextBytes => say.text_too_large(bytes(&most.into())),
        limit => limit.to_string(),
    }
}

fn solve_error(error: &SolveError, say: Lang) -> String {
    let size = |size: &u64| bytes(&(*size).into());
    match error {
        SolveError::NoSolution(_) => say.no_solution(),
        SolveError::ZeroModulus => say.zero_modulus(),
        SolveError::Limit(limit) => limit_error(*limit, say),
        SolveError::Puzzle(error) => puzzle_error(error, say),
        SolveError::Search(SearchError::TooLarge { needed, budget }) => {
            say.search_too_large(bytes(needed), size(budget))
        }
        SolveError::Search(SearchError::TooManyDisks { most }) => say.too_many_search_disks(most),
        SolveError::Search(SearchError::OutOfMemory { budget, at_least }) => say.out_of_memory(size(budget), at_least),
        SolveError::Search(SearchError::Cancelled { at_least }) => say.search_cancelled(at_least),
        SolveError::Search(SearchError::Costs) => say.search_with_costs(),
        error => error.to_string(),
    }
}
