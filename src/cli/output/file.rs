//! Writing a file so that the old one survives any failure.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::cli::failure::{Failure, Result};
use crate::cli::interrupt;
use crate::present::Lang;
use crate::present::messages::quoted;

/// A file being written. Until it is committed it has another name, and dropping it removes it.
pub(crate) struct Replacement {
    /// As the user gave it.
    path: PathBuf,
    target: Target,
    say: Lang,
}

enum Target {
    /// The draft, and the real path that it will take.
    Draft(NamedTempFile, PathBuf),
    /// A device or a pipe, which holds nothing to lose.
    Direct(File),
}

impl Replacement {
    pub(crate) fn create(path: &Path, say: Lang) -> Result<Self> {
        let target = Self::open(path).map_err(|error| unwritable(path, &error, say))?;
        Ok(Self { path: path.to_owned(), target, say })
    }

    fn open(path: &Path) -> io::Result<Target> {
        // Opening it shows that it may be written; a rename alone would replace a read-only file.
        let (real_path, permissions) = match OpenOptions::new().append(true).open(path) {
            Ok(existing) if !existing.metadata()?.is_file() => return Ok(Target::Direct(existing)),
            Ok(existing) => (fs::canonicalize(path)?, Some(existing.metadata()?.permissions())),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                (fs::read_link(path).map_or_else(|_| path.to_owned(), |link| folder(path).join(link)), None)
            }
            Err(error) => return Err(error),
        };
        interrupt::defer(true);
        let draft =
            tempfile::Builder::new().prefix(".hanoi-").make_in(folder(&real_path), |path| File::create_new(path))?;
        permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
        Ok(Target::Draft(draft, real_path))
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result {
        let file = match &mut self.target {
            _ if interrupt::is_raised() => {
                return Err(self.say.interrupted(quoted(&self.path.to_string_lossy())).into());
            }
            Target::Draft(draft, _) => draft.as_file_mut(),
            Target::Direct(file) => file,
        };
        file.write_all(bytes).map_err(|error| unwritable(&self.path, &error, self.say))
    }

    pub(crate) fn commit(self) -> Result {
        let Target::Draft(draft, real_path) = self.target else { return Ok(()) };
        draft.persist(real_path).map(drop).map_err(|failed| unwritable(&self.path, &failed.error, self.say))
    }
}

pub(super) fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path, error: &io::Error, say: Lang) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::Output(ErrorKind::BrokenPipe.into()),
        _ => say.cannot_write(quoted(&path.to_string_lossy()), say.cause(error)).into(),
    }
}
