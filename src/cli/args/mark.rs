//! The options of `mark`.

use std::path::PathBuf;

use clap::Args;

use super::definitions::ExactFormatArgs;
use crate::cli::failure::Result;
use crate::homework::Demands;
use crate::notation::Setup;
use crate::words::{Lang, values};

#[derive(Args)]
pub(crate) struct MarkArgs {
    #[arg(value_name = "PATH")]
    pub(crate) files: Vec<PathBuf>,
    #[arg(long, value_name = "moves|count")]
    task: Option<String>,
    #[arg(long, value_name = "N|A..B", allow_negative_numbers = true)]
    disks: Option<String>,
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "WHAT,..")]
    require: Vec<String>,
    #[command(flatten)]
    format: ExactFormatArgs,
    #[arg(long)]
    pub(crate) compile: bool,
    #[arg(long)]
    pub(crate) json: bool,
    #[arg(long, conflicts_with = "json")]
    pub(crate) csv: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub(crate) feedback: Option<PathBuf>,
    #[arg(long)]
    pub(crate) hints: bool,
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pegs: Option<String>,
    #[arg(long, value_name = "X,Y,Z")]
    names: Option<String>,
    #[arg(long, value_name = "PEG")]
    from: Option<String>,
    #[arg(long, value_name = "PEG")]
    to: Option<String>,
    #[arg(long, value_name = "R")]
    rules: Option<String>,
}

impl MarkArgs {
    pub(crate) fn demands(&self, say: Lang) -> Result<Demands> {
        let setup = Setup {
            pegs: self.pegs.as_deref().map(values::pegs).transpose()?,
            names: self.names.as_deref().map(values::names).transpose()?,
            from: self.from.clone(),
            to: self.to.clone(),
            rules: self.rules.clone(),
            ..Setup::default()
        };
        let (task, disks, input) = (self.task.clone(), self.disks.clone(), self.input.clone());
        Ok(Demands { task, setup, disks, input, require: Some(self.require.join(",")), format: self.format.read(say)? })
    }
}
