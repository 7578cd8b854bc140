//! The options that state a puzzle, the same in every command.

use clap::Args;

use crate::cli::failure::Result;
use crate::cli::input::resolve;
use crate::present::{Lang, values};
use crate::{Names, Puzzle, Setup};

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
}

impl PuzzleArgs {
    /// The options, with the goal read from its file if it has one.
    pub(crate) fn setup(&self, say: Lang) -> Result<Setup> {
        Ok(Setup {
            pegs: self.pegs.as_deref().map(values::pegs).transpose()?,
            names: self.names.as_deref().map(values::names).transpose()?,
            from: self.from.clone(),
            to: self.to.as_deref().map(|to| resolve(to, &say.awaiting_position(), say)).transpose()?,
            rules: self.rules.clone(),
            costs: self.costs.clone(),
        })
    }

    /// The puzzle with this START argument.
    pub(crate) fn read(&self, start: &str, say: Lang) -> Result<(Puzzle, Names)> {
        let setup = self.setup(say)?;
        Ok(setup.read(&resolve(start, &say.awaiting_start(), say)?)?)
    }
}
