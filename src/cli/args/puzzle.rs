//! The options that state a puzzle, the same in every command.

use clap::Args;

use crate::cli::failure::Result;
use crate::cli::input::resolve;
use crate::count::Count;
use crate::notation::{Names, ParseError, Setup};
use crate::puzzle::Puzzle;
use crate::words::{Lang, values};

#[derive(Args)]
pub(crate) struct PuzzleArgs {
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub(super) pegs: Option<String>,
    #[arg(long, value_name = "X,Y,Z")]
    pub(super) names: Option<String>,
    #[arg(long, value_name = "PEG")]
    pub(super) from: Option<String>,
    #[arg(long, value_name = "GOAL")]
    pub(super) to: Option<String>,
    #[arg(long, value_name = "R")]
    pub(super) rules: Option<String>,
    #[arg(long, value_name = "M")]
    pub(super) costs: Option<String>,
    #[arg(long, value_name = "K1,K2,..", allow_negative_numbers = true)]
    pub(super) copies: Option<String>,
    #[arg(long)]
    pub(super) keep_order: bool,
}

impl PuzzleArgs {
    /// The options, with the goal and the copies read from their files if they have any.
    pub(crate) fn setup(&self, say: Lang) -> Result<Setup> {
        Ok(Setup {
            pegs: self.pegs.as_deref().map(values::pegs).transpose()?,
            names: self.names.as_deref().map(values::names).transpose()?,
            from: self.from.clone(),
            to: self.to.as_deref().map(|to| resolve(to, &say.awaiting_position(), say)).transpose()?,
            rules: self.rules.clone(),
            costs: self.costs.clone(),
            copies: self.copies.as_deref().map(|copies| resolve(copies, "", say)).transpose()?,
            keep_order: self.keep_order,
        })
    }

    /// Refuses equal disks, in a command that needs the distances between positions.
    pub(crate) fn refuse_copies(&self, command: &str, say: Lang) -> Result {
        if self.copies.is_some() || self.keep_order { Err(say.not_with_copies(command).into()) } else { Ok(()) }
    }

    /// The puzzle with this START argument.
    pub(crate) fn read(&self, start: &str, say: Lang) -> Result<(Puzzle, Names)> {
        let setup = self.setup(say)?;
        read_start(&setup, &resolve(start, &say.awaiting_start(), say)?, say)
    }
}

/// The puzzle with the text of a START, for which a judge's file of many cases is easily given.
pub(crate) fn read_start(setup: &Setup, start: &str, say: Lang) -> Result<(Puzzle, Names)> {
    setup.read(start).map_err(|error| {
        let words = start.split_whitespace();
        let are_numbers = words.clone().all(|word| word.parse::<Count>().is_ok());
        match (&error, words.count()) {
            (ParseError::Position { .. }, numbers @ 2..) if are_numbers => say.several_starts(numbers).into(),
            _ => error.into(),
        }
    })
}
