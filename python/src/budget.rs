//! The threads and the memory that a call may use.

use std::num::NonZero;
use std::thread;

use hanoi::host::{MOST_THREADS, memory};
use hanoi::words::quoted;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// What is `None` is left to the machine.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Budget {
    pub threads: Option<usize>,
    pub memory: Option<u64>,
}

impl Budget {
    pub fn cores(self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
    }

    pub fn bytes(self) -> u64 {
        self.memory.unwrap_or_else(memory::safe_share)
    }
}

/// From a pair of the two, as they would be typed.
impl<'py> FromPyObject<'_, 'py> for Budget {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (threads, memory): (Option<String>, Option<String>) = pair.extract()?;
        let read_threads = |text: String| {
            let threads = text.parse().ok().filter(|&threads: &usize| (1..=MOST_THREADS).contains(&(threads as u64)));
            threads.ok_or_else(|| {
                PyValueError::new_err(format!("threads must be from 1 to {MOST_THREADS}, not {}.", quoted(&text)))
            })
        };
        let read_memory = |text: String| {
            let advice = r#"Give a number of bytes, or a text such as "512M" or "4G"."#;
            memory::read_size(&text)
                .ok_or_else(|| PyValueError::new_err(format!("{} is no size of memory. {advice}", quoted(&text))))
        };
        Ok(Self { threads: threads.map(read_threads).transpose()?, memory: memory.map(read_memory).transpose()? })
    }
}
