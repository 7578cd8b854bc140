//! How many bytes an open file can still take. `None` means no limit, or none that can be known.

use std::fs::File;
use std::path::Path;

#[cfg(unix)]
pub(super) fn room_in(mut file: &File, _: Option<&Path>) -> Option<u64> {
    use std::io::Seek;

    use rustix::fs::{OFlags, fcntl_getfl, fstatvfs};

    let length = file.metadata().ok().filter(std::fs::Metadata::is_file)?.len();
    let place = if fcntl_getfl(file).ok()?.contains(OFlags::APPEND) { length } else { file.stream_position().ok()? };
    // A file system in memory may report no blocks at all, and still take any amount.
    let disk = fstatvfs(file).ok().filter(|disk| disk.f_blocks > 0);
    let free =
        disk.map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize).saturating_add(length.saturating_sub(place)));
    free.into_iter().chain(largest_file().map(|largest| largest.saturating_sub(place))).min()
}

/// Windows tells the free space only of a path.
#[cfg(windows)]
pub(super) fn room_in(_: &File, path: Option<&Path>) -> Option<u64> {
    fs4::available_space(path?).ok()
}

#[cfg(unix)]
pub(crate) fn room_in_stdout() -> Option<u64> {
    use std::os::fd::AsFd;
    room_in(&std::io::stdout().as_fd().try_clone_to_owned().ok()?.into(), None)
}

#[cfg(windows)]
pub(crate) fn room_in_stdout() -> Option<u64> {
    None
}

/// The limit of `ulimit -f`.
#[cfg(unix)]
pub(super) fn largest_file() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current
}
