//! Ctrl-C, termination and hang-up. They end the program at once, except while it has something to clean up or to say.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const ENDING_SIGNALS: [i32; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING_SIGNALS: [i32; 2] = [consts::SIGINT, consts::SIGTERM];

static IS_RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IS_FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Set when a deferred signal has come.
pub(crate) fn flag() -> Arc<AtomicBool> {
    IS_RAISED.clone()
}

pub(crate) fn is_raised() -> bool {
    IS_RAISED.load(Relaxed)
}

/// Says whether a signal should from now on only raise the flag.
pub(crate) fn defer(is_deferred: bool) {
    static HANDLERS: Once = Once::new();
    IS_FATAL.store(!is_deferred, Relaxed);
    HANDLERS.call_once(|| {
        let ignored = ignored_signals().unwrap_or(0);
        for signal in ENDING_SIGNALS.into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0) {
            // If a handler cannot be set, the signal simply keeps its usual effect.
            let _ = flag::register_conditional_default(signal, IS_FATAL.clone())
                .and_then(|_| flag::register_usize(signal, SIGNAL.clone(), signal as usize))
                .and_then(|_| flag::register(signal, flag()));
        }
    });
}

/// A bit for each signal that `nohup` or a shell has told this program to ignore. Only Linux tells safe code.
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    u128::from_str_radix(status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(), 16).ok()
}

/// Makes a write past `ulimit -f` an error like any other, instead of a signal that ends the program on the spot.
pub(crate) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _may_keep_its_effect = flag::register(consts::SIGXFSZ, Arc::default());
}

/// Lets a deferred signal take effect, so that a shell's loop stops too.
pub(crate) fn die_if_signalled() {
    if is_raised() {
        let _ = low_level::emulate_default_handler(SIGNAL.load(Relaxed) as i32);
    }
}
