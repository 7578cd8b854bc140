//! The ways a command can fail, and its exit status.

use std::io;

use crate::check::CheckError;
use crate::solution::SolveError;
use crate::words::{Lang, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Yes = 0,
    No = 1,
    BadRequest = 2,
}

#[derive(Debug)]
pub(crate) enum Failure {
    Refused(Refusal),
    /// Writing to standard output failed.
    Output(io::Error),
}

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

impl<Error> From<Error> for Failure
where
    Refusal: From<Error>,
{
    fn from(error: Error) -> Self {
        Self::Refused(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// `None` for a closed pipe, which only means that the reader has had enough.
    pub(crate) fn status(&self) -> Option<Status> {
        match self {
            Self::Output(error) if is_reader_gone(error) => None,
            Self::Refused(Refusal::Check(CheckError::Solve(SolveError::NoSolution(_)))) => Some(Status::No),
            _ => Some(Status::BadRequest),
        }
    }

    pub(crate) fn describe(&self, say: Lang) -> String {
        match self {
            Self::Refused(refusal) => refusal.describe(say).to_string(),
            Self::Output(error) => say.cannot_write(say.standard_output(), say.cause(error)),
        }
    }
}

/// Whether a write failed only because nobody reads the pipe any more.
pub(crate) fn is_reader_gone(error: &io::Error) -> bool {
    // Rust does not count this one among the broken pipes.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED))
}
