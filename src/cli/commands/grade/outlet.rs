//! Where graded rows go, and their tally.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};
use std::mem;
use std::path::Path;

use same_file::Handle;

use super::sources::Sources;
use crate::check::Verdict;
use crate::cli::blocking::blocking;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::{has_extension, shown};
use crate::cli::output::Replacement;
use crate::lab::grading::Graded;
use crate::words::{Lang, quoted};

/// Rows are sent on when so much of them has gathered.
const BLOCK_BYTES: usize = 1 << 16;

pub(super) struct Target {
    /// `None` for standard output.
    file: Option<Replacement>,
    /// The name of the input, if it is graded in place.
    pub(super) replaced_input: Option<String>,
}

impl Target {
    /// Refuses an output that would flow back into the input.
    pub(super) fn open(path: Option<&Path>, sources: &Sources, say: Lang) -> Result<Self> {
        if let Some(path) = path.filter(|path| has_extension(path, &["csv", "tsv", "gz"])) {
            return Err(say.output_is_json_lines(quoted(&shown(path))).into());
        }
        let file = path.map(|path| Replacement::create(path, say)).transpose()?;
        let name_of_input = |handle: io::Result<Handle>| {
            let input = sources.that_is(&handle.ok()?)?;
            Some(if input == "-" { say.standard_input() } else { quoted(&shown(input)) })
        };
        let fed_input = match &file {
            Some(file) => {
                file.stream().and_then(|stream| name_of_input(stream.try_clone().and_then(Handle::from_file)))
            }
            None => name_of_input(Handle::stdout()),
        };
        let replaced_input = path.filter(|path| path.is_file()).and_then(|path| name_of_input(Handle::from_path(path)));
        match (fed_input.as_ref().or(replaced_input.as_ref()), sources.are_several) {
            (Some(name), true) => Err(say.output_is_among_inputs(name).into()),
            (Some(name), false) if fed_input.is_some() => Err(say.output_is_input(name).into()),
            _ => Ok(Self { file, replaced_input }),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> Result {
        let mut stdout = blocking(io::stdout());
        match &mut self.file {
            Some(file) => file.write(bytes),
            None => Ok(stdout.write_all(bytes).and_then(|()| stdout.flush())?),
        }
    }

    pub(super) fn commit(self) -> Result {
        self.file.map_or(Ok(()), Replacement::commit)
    }
}

#[derive(Default)]
pub(super) struct Tally {
    /// The rows written with each verdict, and under `None` those with an error.
    pub(super) verdicts: BTreeMap<Option<Verdict>, u64>,
    pub(super) replaced_reports: u64,
}

impl Tally {
    pub(super) fn rows(&self) -> u64 {
        self.verdicts.values().sum()
    }
}

pub(super) struct Outlet {
    /// `None` once it is closed.
    target: Option<Target>,
    unsent: Vec<u8>,
    failure: Option<Failure>,
    /// The line of each row that is being graded, and whether its sender may be waiting for the report.
    expected: VecDeque<(u64, bool)>,
    pub(super) tally: Tally,
}

impl Outlet {
    pub(super) fn new(target: Target) -> Self {
        let (unsent, expected, tally) = Default::default();
        Self { target: Some(target), unsent, failure: None, expected, tally }
    }

    pub(super) fn expect_row(&mut self, line: u64, is_urgent: bool) {
        self.expected.push_back((line, is_urgent));
    }

    /// The line of the row that all the others wait for.
    pub(super) fn awaited_line(&self) -> Option<u64> {
        self.expected.front().map(|&(line, _)| line)
    }

    /// Takes the next row that was expected. A failure shows at the next [`flush`](Self::flush).
    pub(super) fn write(&mut self, graded: &Graded) {
        let is_urgent = self.expected.pop_front().is_some_and(|(_, is_urgent)| is_urgent);
        *self.tally.verdicts.entry(graded.verdict).or_default() += 1;
        self.tally.replaced_reports += u64::from(graded.had_report);
        self.unsent.extend_from_slice(graded.line.as_bytes());
        self.unsent.push(b'\n');
        if is_urgent || self.unsent.len() >= BLOCK_BYTES {
            self.failure = self.flush().err();
        }
    }

    pub(super) fn flush(&mut self) -> Result {
        let sent = match (self.failure.take(), &mut self.target) {
            (Some(failure), _) => Err(failure),
            (None, target) => target.as_mut().map_or(Ok(()), |target| target.write(&self.unsent)),
        };
        self.unsent.clear();
        sent
    }

    /// Takes the target from the threads that may still be at work, so that an unfinished file can be removed.
    pub(super) fn close(&mut self) -> (Option<Target>, Tally) {
        (self.target.take(), mem::take(&mut self.tally))
    }
}
