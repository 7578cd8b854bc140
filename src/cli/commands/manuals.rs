//! `completions` and `man`: other forms of the command line's definitions.

use std::io::Write;
use std::path::Path;

use clap_complete::Shell;

use crate::cli::failure::Result;
use crate::cli::{args, output};
use crate::present::Lang;
use crate::present::messages::quoted;

pub(super) fn print_completions(shell: Shell, say: Lang) -> Result {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(say), "hanoi", &mut script);
    let mut out = output::plain();
    out.write_all(&script)?;
    Ok(out.flush()?)
}

pub(super) fn write_man_pages(folder: &Path, say: Lang) -> Result {
    let written = std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(args::command(say), folder));
    Ok(written.map_err(|error| say.cannot_write(quoted(&folder.to_string_lossy()), say.cause(&error)))?)
}
