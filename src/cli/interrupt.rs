//! Ctrl-C and termination. They end the program at once, except while it has something to clean up or to say.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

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
        for signal in [SIGINT, SIGTERM] {
            // If a handler cannot be set, the signal simply keeps its usual effect.
            let _ = flag::register_conditional_default(signal, IS_FATAL.clone())
                .and_then(|_| flag::register_usize(signal, SIGNAL.clone(), signal as usize))
                .and_then(|_| flag::register(signal, flag()));
        }
    });
}

/// Lets a deferred signal take effect, so that a shell's loop stops too.
pub(crate) fn die_if_signalled() {
    if is_raised() {
        let _ = low_level::emulate_default_handler(SIGNAL.load(Relaxed) as i32);
    }
}
