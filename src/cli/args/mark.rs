//! The options of `mark`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;

use crate::cli::failure::Result;
use crate::eval::limits::MOST_DISKS;
use crate::notation::Setup;
use crate::words::{Lang, quoted, values};

#[derive(Args)]
pub(crate) struct MarkArgs {
    #[arg(value_name = "PATH")]
    pub(crate) files: Vec<PathBuf>,
    #[arg(
        long,
        value_name = "N|A..B",
        default_value = "1..5",
        hide_default_value = true,
        allow_negative_numbers = true
    )]
    disks: String,
    #[arg(long)]
    pub(crate) compile: bool,
    #[arg(long)]
    pub(crate) json: bool,
    #[arg(long, conflicts_with = "json")]
    pub(crate) csv: bool,
    #[arg(long, value_name = "X,Y,Z")]
    names: Option<String>,
    #[arg(long, value_name = "PEG")]
    from: Option<String>,
    #[arg(long, value_name = "PEG")]
    to: Option<String>,
}

impl MarkArgs {
    pub(crate) fn setup(&self) -> Result<Setup> {
        let names = self.names.as_deref().map(values::names).transpose()?;
        Ok(Setup { names, from: self.from.clone(), to: self.to.clone(), ..Setup::default() })
    }

    pub(crate) fn sizes(&self, say: Lang) -> Result<RangeInclusive<u32>> {
        let (first, last) = self.disks.split_once("..").unwrap_or((&self.disks, &self.disks));
        match [first, last].map(|size| size.trim().parse()) {
            [Ok(first @ 1..), Ok(last @ ..=MOST_DISKS)] if first <= last => Ok(first..=last),
            _ => Err(say.bad_sizes(quoted(&self.disks), MOST_DISKS).into()),
        }
    }
}
