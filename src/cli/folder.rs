//! The files that are found in folders.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::failure::Result;
use super::input::{shown, unreadable};
use super::terminal;
use crate::words::{Lang, quoted};

/// The paths, with each folder's files in its place. With none, standard input is the one file.
///
/// What cannot be opened is listed too, so that it gets a line with the cause. A pipe would be waited on for ever.
pub(crate) fn files(paths: &[PathBuf], is_recursive: bool, say: Lang) -> Result<Vec<PathBuf>> {
    let (mut files, mut left_out) = (Vec::from_iter(paths.is_empty().then(|| PathBuf::from("-"))), 0);
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let depth = if is_recursive { usize::MAX } else { 1 };
        let walk = WalkDir::new(path).follow_links(true).max_depth(depth).sort_by_file_name().into_iter();
        for found in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
            match found {
                Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                Ok(entry) => left_out += usize::from(entry.depth() == depth && entry.file_type().is_dir()),
                // A link back to a folder above it holds nothing new.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) if error.depth() == 0 && paths.len() == 1 => {
                    let cause = error.into_io_error().unwrap_or_else(|| ErrorKind::Other.into());
                    return Err(unreadable(&quoted(&shown(path)), &cause, say));
                }
                Err(error) => {
                    let failed = error.path().unwrap_or(path);
                    files.extend((error.depth() == 0 || !is_hidden(failed)).then(|| failed.to_owned()));
                }
            }
        }
    }
    if left_out > 0 {
        terminal::warn(&say.subfolders_left_out(left_out));
    }
    if files.is_empty() { Err(say.no_files().into()) } else { Ok(files) }
}

/// Hidden files are the system's and not the students'.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
