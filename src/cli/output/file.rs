//! Writing a file so that the old one survives any failure.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::destination::{Destination, folder};
use super::room::room_in;
use crate::cli::blocking::blocking;
use crate::cli::failure::{Failure, Result, is_reader_gone};
use crate::cli::interrupt;
use crate::words::{Lang, quoted};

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
    Direct(File),
}

impl Replacement {
    pub(crate) fn create(path: &Path, say: Lang) -> Result<Self> {
        let target = Destination::find(path).and_then(open).map_err(|error| unwritable(path, &error, say))?;
        Ok(Self { path: path.to_owned(), target, say })
    }

    /// How many bytes it can still take, if that is known.
    pub(crate) fn room(&self) -> Option<u64> {
        match &self.target {
            Target::Draft(draft, _) => room_in(draft.as_file(), Some(draft.path())),
            Target::Direct(file) => room_in(file, None),
        }
    }

    /// The pipe, device or open file that is written on directly, if it is one.
    pub(crate) fn stream(&self) -> Option<&File> {
        if let Target::Direct(stream) = &self.target { Some(stream) } else { None }
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result {
        self.go_on()?;
        let file = match &self.target {
            Target::Draft(draft, _) => draft.as_file(),
            Target::Direct(file) => file,
        };
        blocking(file).write_all(bytes).map_err(|error| unwritable(&self.path, &error, self.say))
    }

    pub(crate) fn commit(self) -> Result {
        if let Target::Draft(draft, _) = &self.target {
            // Otherwise a crash just after the rename could leave an empty file in the old one's place.
            draft.as_file().sync_all().map_err(|error| unwritable(&self.path, &error, self.say))?;
        }
        self.go_on()?;
        let Target::Draft(draft, real_path) = self.target else { return Ok(()) };
        let placed = match draft.persist(&real_path) {
            Ok(_) => Ok(()),
            Err(refused) if real_path.is_file() => overwrite(&real_path, refused.file.as_file()),
            Err(refused) => Err(refused.error),
        };
        placed.map_err(|error| unwritable(&self.path, &error, self.say))
    }

    fn go_on(&self) -> Result {
        if interrupt::is_raised() {
            Err(self.say.interrupted(quoted(&self.path.to_string_lossy())).into())
        } else {
            Ok(())
        }
    }
}

fn open(destination: Destination) -> io::Result<Target> {
    let (real_path, old) = match destination {
        Destination::Stream(stream) => return Ok(Target::Direct(stream)),
        Destination::File { real_path, old } => (real_path, old),
    };
    interrupt::defer(true);
    let mut builder = tempfile::Builder::new();
    builder.prefix(".hanoi-");
    let create = |path: &Path| OpenOptions::new().read(true).write(true).create_new(true).open(path);
    let draft = match (builder.make_in(folder(&real_path), create), &old) {
        (Err(error), Some(_))
            if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) =>
        {
            return Ok(Target::Draft(builder.tempfile()?, real_path));
        }
        (draft, _) => draft?,
    };
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but anyone may hand it to a group of their own.
            let _as_far_as_allowed =
                fchown(&draft, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(&draft, None, Some(old.gid())));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(Target::Draft(draft, real_path))
}

/// Copies a finished draft into a file that may be written but not replaced, as in a folder of someone else's.
fn overwrite(path: &Path, mut draft: &File) -> io::Result<()> {
    let mut file = OpenOptions::new().write(true).open(path)?;
    let (old_length, new_length) = (file.metadata()?.len(), draft.metadata()?.len());
    // The part that needs new room goes first, while a full disk can still be undone.
    draft.seek(SeekFrom::Start(old_length))?;
    file.seek(SeekFrom::End(0))?;
    if let Err(error) = io::copy(&mut draft, &mut file) {
        return file.set_len(old_length).and(Err(error));
    }
    draft.rewind()?;
    file.rewind()?;
    io::copy(&mut draft.take(old_length), &mut file)?;
    file.set_len(new_length)?;
    file.sync_all()
}

fn unwritable(path: &Path, error: &io::Error, say: Lang) -> Failure {
    if is_reader_gone(error) {
        Failure::Output(ErrorKind::BrokenPipe.into())
    } else {
        say.cannot_write(quoted(&path.to_string_lossy()), say.cause(error)).into()
    }
}
