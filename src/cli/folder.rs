//! The files that are found in folders.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::failure::Result;
use super::input::{shown, unreadable};
use super::terminal;
use crate::words::{Lang, quoted};

/// The paths, with each folder's files in its place. With none, standard input is the one file.
pub(crate) fn files(paths: &[PathBuf], is_recursive: bool, say: Lang) -> Result<Vec<PathBuf>> {
    let (mut files, mut left_out) = (Vec::from_iter(paths.is_empty().then(|| PathBuf::from("-"))), 0);
    for path in paths {
        match walk(path, if is_recursive { usize::MAX } else { 1 }, is_hidden, say) {
            Err(failure) if paths.len() == 1 => return Err(failure),
            Err(_) => files.push(path.clone()),
            Ok(found) => {
                let (folders, found): (Vec<_>, Vec<_>) = found.into_iter().partition(|(_, is_folder)| *is_folder);
                left_out += if is_recursive { 0 } else { folders.len().saturating_sub(1) };
                files.extend(found.into_iter().map(|(file, _)| file));
            }
        }
    }
    if left_out > 0 {
        terminal::warn(&say.subfolders_left_out(left_out));
    }
    if files.is_empty() { Err(say.no_files().into()) } else { Ok(files) }
}

/// The path, and the files and folders at any depth below it.
pub(crate) fn tree(path: &Path, is_left_out: impl Fn(&Path) -> bool, say: Lang) -> Result<Vec<PathBuf>> {
    Ok(walk(path, usize::MAX, is_left_out, say)?.into_iter().map(|(found, _)| found).collect())
}

/// Each comes with whether it is a folder. What cannot be opened is listed as a file, so that it gets a line with the
/// cause. A pipe would be waited on for ever.
fn walk(path: &Path, depth: usize, is_left_out: impl Fn(&Path) -> bool, say: Lang) -> Result<Vec<(PathBuf, bool)>> {
    if !path.is_dir() {
        return Ok(vec![(path.into(), false)]);
    }
    let (walk, mut all) =
        (WalkDir::new(path).follow_links(true).max_depth(depth).sort_by_file_name().into_iter(), Vec::new());
    for found in walk.filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry.path())) {
        match found {
            Ok(entry) if entry.file_type().is_dir() => all.push((entry.into_path(), true)),
            Ok(entry) => all.extend(entry.file_type().is_file().then(|| (entry.into_path(), false))),
            // A link back to a folder above it holds nothing new.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) if error.depth() == 0 => {
                let cause = error.into_io_error().unwrap_or_else(|| ErrorKind::Other.into());
                return Err(unreadable(&quoted(&shown(path)), &cause, say));
            }
            Err(error) => {
                all.extend(error.path().filter(|failed| !is_left_out(failed)).map(|failed| (failed.into(), false)))
            }
        }
    }
    Ok(all)
}

/// Hidden files are the system's and not the students'.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
