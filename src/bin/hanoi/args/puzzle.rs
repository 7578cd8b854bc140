//! The options that state a puzzle, the same in every command.

use clap::Args;
use hanoi::{Count, Limit, Names, Puzzle, Setup};

use crate::failure::Result;
use crate::input::resolve;
use crate::messages::say;

#[derive(Args)]
#[command(next_help_heading = say().heading_puzzle())]
pub(crate) struct PuzzleArgs {
    #[arg(long, value_name = "P", allow_negative_numbers = true, help = say().help_pegs())]
    pegs: Option<String>,
    #[arg(long, value_name = "X,Y,Z", help = say().help_names())]
    names: Option<String>,
    #[arg(long, value_name = "PEG", help = say().help_from())]
    from: Option<String>,
    #[arg(long, value_name = "GOAL", help = say().help_to())]
    to: Option<String>,
    #[arg(long, value_name = "R", help = say().help_rules())]
    rules: Option<String>,
    #[arg(long, value_name = "M", help = say().help_costs())]
    costs: Option<String>,
}

impl PuzzleArgs {
    /// The options, with the goal read from its file if it has one.
    pub(crate) fn setup(&self) -> Result<Setup> {
        let mut setup = Setup::default();
        setup.pegs = self.pegs.as_deref().map(Self::read_pegs).transpose()?;
        setup.names = self.names.as_deref().map(Self::read_names).transpose()?;
        setup.to = self.to.as_deref().map(|to| resolve(to, &say().awaiting_position())).transpose()?;
        (setup.from, setup.rules, setup.costs) = (self.from.clone(), self.rules.clone(), self.costs.clone());
        Ok(setup)
    }

    /// The puzzle with this START argument.
    pub(crate) fn read(&self, start: &str) -> Result<(Puzzle, Names)> {
        let setup = self.setup()?;
        Ok(setup.read(&resolve(start, &say().awaiting_start())?)?)
    }

    pub(crate) fn read_pegs(text: &str) -> Result<usize> {
        Ok(text.parse::<Count>()?.to_u64().and_then(|pegs| pegs.try_into().ok()).ok_or(Limit::Pegs)?)
    }

    /// PowerShell turns an unquoted `X,Y,Z` into `X Y Z`, so space separates names too if nothing else does.
    pub(crate) fn read_names(text: &str) -> Result<Names> {
        let commas = [',', '，', '、'];
        let names = if text.contains(commas) {
            Names::new(text.split(commas).map(str::trim))
        } else {
            Names::new(text.split_whitespace())
        };
        Ok(names?)
    }
}
