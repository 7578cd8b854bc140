//! How many bytes a destination can still take. `None` means no limit, or none that can be known.

use std::path::Path;

pub(crate) fn room_for_file(path: &Path) -> Option<u64> {
    let place = match path.metadata() {
        Ok(existing) => existing.is_file().then_some(path)?,
        Err(_) => super::file::folder(path),
    };
    [fs4::available_space(place).ok(), largest_file()].into_iter().flatten().min()
}

/// Where the system has no `/dev/stdout`, a full disk is found only by filling it.
pub(crate) fn room_for_stdout() -> Option<u64> {
    Some(Path::new("/dev/stdout")).filter(|stdout| stdout.is_file()).and_then(room_for_file)
}

/// The limit of `ulimit -f`, past which the system kills the writer.
#[cfg(target_os = "linux")]
pub(super) fn largest_file() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current
}

#[cfg(not(target_os = "linux"))]
fn largest_file() -> Option<u64> {
    None
}
