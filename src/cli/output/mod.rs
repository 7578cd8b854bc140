//! Where results go: standard output, or a file that is replaced only on success.

mod destination;
mod file;
mod room;
#[cfg(target_os = "linux")]
mod splice;
mod stream;

use std::io::{self, BufWriter, Write};

pub(crate) use file::Replacement;
pub(crate) use room::room_in_stdout;
pub(crate) use stream::stream_to_stdout;

use super::blocking::blocking;

/// Standard output for text that a program may read. Flush it, so that a full disk is noticed.
pub(crate) fn plain() -> impl Write + Send {
    BufWriter::with_capacity(1 << 16, blocking(io::stdout()))
}

/// A standard stream for people: colour codes pass only to a terminal, and not under `NO_COLOR`.
#[cfg(unix)]
pub(crate) fn coloured(stream: impl anstream::stream::RawStream + std::os::fd::AsFd + 'static) -> impl Write {
    let choice = anstream::AutoStream::choice(&stream);
    BufWriter::new(anstream::AutoStream::new(Box::new(blocking(stream)) as Box<dyn Write>, choice))
}

/// An old console gets its colours by calls, for which the stream must be known to be one.
#[cfg(windows)]
pub(crate) fn coloured(stream: impl anstream::stream::RawStream + anstream::stream::AsLockedWrite) -> impl Write {
    BufWriter::new(anstream::AutoStream::auto(stream))
}

/// Prints the whole result of a command.
pub(crate) fn print_lines(lines: impl IntoIterator<Item: std::fmt::Display>) -> io::Result<()> {
    let mut out = coloured(io::stdout());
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

pub(crate) fn print_spreadsheet(rows: &[Vec<String>]) -> io::Result<()> {
    let mut out = plain();
    out.write_all(&crate::homework::class::spreadsheet(rows)?)?;
    out.flush()
}
