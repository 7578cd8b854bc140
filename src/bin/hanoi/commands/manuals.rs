//! `completions` and `man`: other forms of the command line's definitions.

use std::io::Write;
use std::path::Path;

use clap_complete::Shell;

use crate::failure::Result;
use crate::messages::{quoted, say};
use crate::{args, output};

pub(super) fn print_completions(shell: Shell) -> Result {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(), "hanoi", &mut script);
    let mut out = output::plain();
    out.write_all(&script)?;
    Ok(out.flush()?)
}

pub(super) fn write_man_pages(folder: &Path) -> Result {
    let written = std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(args::command(), folder));
    Ok(written.map_err(|error| say().cannot_write(quoted(&folder.to_string_lossy()), say().cause(&error)))?)
}
