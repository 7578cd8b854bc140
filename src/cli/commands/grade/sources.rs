//! The files that are graded, and their rows one after another.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::rows::{self, Row, Rows};
use crate::cli::failure::Result;
use crate::cli::input::{Input, shown};
use crate::cli::{folder, terminal};
use crate::words::Lang;

/// `None` if only one file is graded.
pub(super) type FileName = Option<Arc<str>>;

pub(super) struct Sources {
    /// Those that are still to be read, the next one last. `-` is standard input.
    paths: Vec<PathBuf>,
    /// Whether rows say which file they came from.
    pub(super) are_several: bool,
    open: Option<(Box<dyn Rows>, FileName)>,
    response: String,
    say: Lang,
}

impl Sources {
    /// Of a folder, only the files that are named as rows are: it may also hold notes and plots.
    pub(super) fn find(given: &[PathBuf], response: &str, say: Lang) -> Result<Self> {
        let (mut paths, others): (Vec<_>, Vec<_>) = folder::files(given, true, say)?
            .into_iter()
            .partition(|path| given.is_empty() || given.contains(path) || rows::has_known_name(path));
        if paths.is_empty() {
            return Err(say.no_files_of_rows().into());
        } else if !others.is_empty() {
            terminal::warn(&say.other_files_left_out(others.len()));
        }
        paths.reverse();
        let are_several = given.len() > 1 || given.iter().any(|path| path.is_dir());
        Ok(Self { paths, are_several, open: None, response: response.into(), say })
    }

    /// The one that is this file on a disk. A terminal or a socket may well be both read and written.
    pub(super) fn that_is(&self, file: &Handle) -> Option<&Path> {
        let is_same = |path: &&Path| match *path == "-" {
            true => Handle::stdin().is_ok_and(|input| input == *file),
            // To open a pipe would take from it.
            false => path.is_file() && Handle::from_path(path).is_ok_and(|input| input == *file),
        };
        let is_on_disk = file.as_file().metadata().is_ok_and(|it| it.is_file());
        self.paths.iter().map(PathBuf::as_path).filter(|_| is_on_disk).find(is_same)
    }

    /// Whether the rows come through a pipe, from a file that nobody can name.
    pub(super) fn is_piped(&self) -> bool {
        matches!(&self.paths[..], [only] if only == "-" || !only.is_file())
    }

    pub(super) fn next_row(&mut self) -> Result<Option<(Row, FileName)>> {
        loop {
            if let Some((rows, name)) = &mut self.open
                && let Some(row) = rows.next_row()?
            {
                return Ok(Some((row, name.clone())));
            }
            let Some(path) = self.paths.pop() else { return Ok(None) };
            let input = Input::open(Some(&path), &self.say.awaiting_rows(), self.say)?;
            let name = self.are_several.then(|| shown(&path).into());
            self.open = Some((rows::open(input, &path, &self.response, self.say)?, name));
        }
    }

    /// Whether asking for more may have to wait, so that reports should be sent first.
    pub(super) fn is_drained(&self) -> bool {
        self.open.as_ref().is_some_and(|(rows, _)| rows.is_drained())
    }
}
