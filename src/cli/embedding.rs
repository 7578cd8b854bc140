//! What a package that carries the command may also borrow from it.

use super::{memory, terminal};
use crate::{Names, Position};

/// The bytes that a search may take when nobody says.
pub fn default_memory() -> u64 {
    memory::safe_share()
}

/// The same for each of so many threads that grade.
pub fn grading_memory(threads: usize) -> u64 {
    memory::share_of_a_thread(default_memory(), threads)
}

/// A position as the command draws it, without colours.
pub fn plain_board(position: &Position, names: &Names) -> String {
    let lines = terminal::whole_board(position, names);
    let plain = |line: &String| anstream::adapter::strip_str(line).to_string().trim_end().to_owned();
    lines.iter().map(plain).collect::<Vec<_>>().join("\n")
}
