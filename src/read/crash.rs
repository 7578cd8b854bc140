//! What a program, its runtime or the shell prints when the program dies.

use std::sync::LazyLock;

/// Each marks a crash wherever it stands in a line.
const MARKERS: [&str; 14] = [
    "Traceback (most recent call",
    "Exception in thread",
    "Unhandled exception",
    "java.lang.StackOverflowError",
    "Segmentation fault",
    "(core dumped)",
    "段错误",
    "AddressSanitizer",
    "has overflowed its stack",
    "panicked at",
    "stack level too deep",
    // Windows' codes for a stack overflow and an access violation, as each IDE prints them.
    "3221225725",
    "3221225477",
    "0xC0000",
];

static MARKER_BYTES: LazyLock<[u64; MARKERS.len()]> = LazyLock::new(|| MARKERS.map(byte_set));

/// Each marks a crash at the start of a line, and could be talk about one elsewhere.
const OPENINGS: [&str; 7] =
    ["Stack overflow", "fatal error:", "fatal runtime error", "panic:", "Bus error", "Killed", "runtime: goroutine"];

/// Each, in lower case, tells that the stack overflowed. C tells no more than a segmentation fault.
const OVERFLOWS: [&str; 12] = [
    "recursionerror",
    "maximum recursion",
    "overflow",
    "call stack",
    "stack level",
    "goroutine stack",
    "segmentation fault",
    "段错误",
    "bus error",
    "3221225725",
    "3221225477",
    "0xc0000",
];

/// Whether a line of a crash's report points to a recursion without end.
pub(super) fn tells_of_overflow(line: &str) -> bool {
    let line = line.to_lowercase();
    OVERFLOWS.iter().any(|sign| line.contains(sign))
}

/// Where the report of a crash begins in a line.
pub(super) fn start(line: &str) -> Option<usize> {
    let name = line.split([':', ' ']).next().unwrap_or_default();
    let after_name = &line[name.len()..];
    let is_exception = ["Error", "Exception"].iter().any(|kind| name.len() > kind.len() && name.ends_with(kind))
        && (after_name.is_empty() || after_name.starts_with(':'));
    // Node.js begins with the place, as in `hanoi.js:3`.
    let is_place = name.ends_with(".js") && after_name.strip_prefix(':').is_some_and(|row| row.parse::<u32>().is_ok());
    if is_exception || is_place || OPENINGS.iter().any(|opening| line.starts_with(opening)) {
        return Some(0);
    }
    // Few lines have all the letters of any marker.
    let present = byte_set(line);
    let possible = MARKERS.iter().zip(&*MARKER_BYTES).filter(|&(_, needed)| needed & !present == 0);
    possible.filter(|(marker, _)| line.contains(**marker)).filter_map(|(marker, _)| line.find(marker)).min()
}

/// A bit for each byte of a text. Some bytes share one.
fn byte_set(text: &str) -> u64 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte % 64))
}

/// Whether a line that follows one of a crash belongs to it, as a frame or a line of source does.
pub(super) fn goes_on(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}
