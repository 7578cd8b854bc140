//! Progress on standard error, shown only on a terminal and only for work that lasts.

use std::cell::OnceCell;
use std::io::{IsTerminal, stderr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::terminal;
use crate::search::Progress;
use crate::words::{Lang, bytes};

const PATIENCE: Duration = Duration::from_millis(300);

/// A bar if the total is known, else a spinner. It clears itself when dropped.
pub(crate) struct Meter {
    total: Option<u64>,
    /// `None` if there is no terminal to show it on.
    started: Option<Instant>,
    bar: OnceCell<ProgressBar>,
}

impl Meter {
    pub(crate) fn new(total: Option<u64>) -> Self {
        Self { total, started: stderr().is_terminal().then(Instant::now), bar: OnceCell::new() }
    }

    /// Prints a note above the bar.
    pub(crate) fn note(&self, message: &str) {
        match self.bar.get() {
            Some(bar) => bar.suspend(|| terminal::note(message)),
            None => terminal::note(message),
        }
    }

    pub(crate) fn show(&self, done: u64, message: impl FnOnce() -> String) {
        if self.started.is_some_and(|started| started.elapsed() > PATIENCE) {
            let bar = self.bar.get_or_init(|| {
                let template = if self.total.is_some() {
                    "[{bar:30}] {percent:>3}%  {msg}"
                } else {
                    "{spinner} {elapsed_precise}  {msg}"
                };
                let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
                let bar = ProgressBar::new(self.total.unwrap_or(0)).with_finish(ProgressFinish::AndClear);
                bar.with_style(style.progress_chars("=> ").tick_chars("|/-\\ "))
            });
            bar.set_position(done);
            bar.set_message(message());
            bar.tick();
        }
    }
}

/// The meter of whichever search is running.
#[derive(Default)]
pub(crate) struct SearchMeter(Mutex<Option<Meter>>);

impl SearchMeter {
    pub(crate) fn show(&self, progress: Progress, say: Lang) {
        let mut meter = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match progress {
            Progress::Searching { depth, memory, .. } => {
                meter.get_or_insert_with(|| Meter::new(None)).show(0, || say.searching(depth, bytes(&memory.into())));
            }
            Progress::Finished => *meter = None,
        }
    }
}
