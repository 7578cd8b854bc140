//! `generate`: seeded puzzles or towers, a row of JSON each.

use std::io::{self, Write};

use crate::cli::args::GenerateArgs;
use crate::cli::failure::Result;
use crate::cli::output;
use crate::cli::session::Session;
use crate::lab::generating::{Row, read_count, read_distance, read_set, read_split, read_split_by, rows, towers};
use crate::words::{Lang, Refusal};

pub(super) fn run(args: &GenerateArgs, session: &Session) -> Result {
    let (say, solver) = (session.say, session.metered_solver());
    let setup = args.puzzle().setup(say)?;
    // A set must not change with the machine that makes it, so the locale has no say in the prompts.
    let language = session.stated_language().unwrap_or(Lang::En);
    if args.tower {
        return write(towers(&solver, &args.disks, &setup, language, say)?);
    } else if args.disks.contains("..") {
        return Err(say.range_without_tower().into());
    }
    let (mut set, names) = read_set(&args.disks, &setup, session.has_stated_memory())?;
    set.count = args.count.as_deref().map_or(Ok(set.count), read_count)?;
    set.seed = args.seed.unwrap_or(set.seed);
    set.distance = args.distance.as_deref().map(|text| read_distance(text, say)).transpose()?;
    set.split = args.split.as_deref().map(|text| read_split(text, say)).transpose()?;
    set.split_by = args.split_by.as_deref().map_or(Ok(set.split_by), |text| read_split_by(text, say))?;
    write(rows(&solver, &set, &names, language)?)
}

fn write(rows: impl Iterator<Item = std::result::Result<Row, Refusal>>) -> Result {
    let mut out = output::plain();
    for row in rows {
        serde_json::to_writer(&mut out, &row?).map_err(io::Error::from)?;
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
