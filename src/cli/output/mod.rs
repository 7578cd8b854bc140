//! Where results go: standard output, or a file that is replaced only on success.

mod file;
mod room;
#[cfg(target_os = "linux")]
mod splice;
mod stream;

use std::io::{self, BufWriter, Write};

pub(crate) use file::Replacement;
pub(crate) use room::{room_for_file, room_for_stdout};
pub(crate) use stream::stream_to_stdout;

/// Standard output for text that a program may read. Flush it, so that a full disk is noticed.
pub(crate) fn plain() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Standard output for people: colour codes pass only to a terminal, and not under `NO_COLOR`.
pub(crate) fn coloured() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Prints the whole result of a command.
pub(crate) fn print_lines(lines: impl IntoIterator<Item: std::fmt::Display>) -> io::Result<()> {
    let mut out = coloured();
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))?;
    out.flush()
}

/// Prints one line of JSON.
pub(crate) fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut out = plain();
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}
