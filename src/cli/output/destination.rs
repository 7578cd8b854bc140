//! What a path for output really names.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As on Linux. A longer chain is a loop, which opening the path reports.
const MOST_LINKS: usize = 40;

pub(super) enum Destination {
    /// A file to replace or to make, at the end of any links.
    File { real_path: PathBuf, old: Option<Metadata> },
    /// A device, a pipe, or a file that the shell has opened for this program. It is written on, never replaced.
    Stream(File),
}

impl Destination {
    pub(super) fn find(path: &Path) -> io::Result<Self> {
        let follow = |link: &PathBuf| Some(folder(link).join(fs::read_link(link).ok()?));
        let mut chain: Vec<PathBuf> = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).collect();
        // Opening it shows that it may be written; a rename alone would replace a read-only file.
        // Windows does not let its console be opened for appending.
        let open = || OpenOptions::new().write(true).append(cfg!(unix)).open(path);
        if let Some(descriptor) = chain.iter().find(|link| is_descriptor(link)) {
            return standard_stream(descriptor).unwrap_or_else(open).map(Self::Stream);
        }
        let real_path = chain.pop().unwrap_or_default();
        match open().map(|file| (file.metadata(), file)) {
            Ok((Ok(old), _)) if old.is_file() && real_path.is_file() => Ok(Self::File { real_path, old: Some(old) }),
            // Windows has no metadata for `NUL` and `CON`.
            Ok((_, stream)) => Ok(Self::Stream(stream)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::File { real_path, old: None }),
            Err(error) => Err(error),
        }
    }
}

pub(super) fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether the path is an entry of `/dev/fd` or of a process's `fd` in `/proc`.
fn is_descriptor(path: &Path) -> bool {
    let is_table =
        |folder: PathBuf| folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"));
    fs::canonicalize(folder(path)).is_ok_and(is_table)
}

/// Standard output or error itself, if the path names one. Opened anew, it would not share its place in the file.
#[cfg(unix)]
fn standard_stream(descriptor: &Path) -> Option<io::Result<File>> {
    use std::os::fd::AsFd;
    let is_ours = fs::canonicalize(folder(descriptor)).ok()? == fs::canonicalize("/dev/fd").ok()?;
    let stream = match descriptor.file_name()?.to_str().filter(|_| is_ours)? {
        "1" => io::stdout().as_fd().try_clone_to_owned(),
        "2" => io::stderr().as_fd().try_clone_to_owned(),
        _ => return None,
    };
    Some(stream.map(File::from))
}

#[cfg(not(unix))]
fn standard_stream(_: &Path) -> Option<io::Result<File>> {
    None
}
