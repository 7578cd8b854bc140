//! JSON Lines.

use super::{Row, Rows};
use crate::cli::failure::{Failure, Result};
use crate::cli::input::{Input, Pieces};
use crate::words::Refusal;

pub(super) struct Lines {
    lines: Pieces,
    lines_read: u64,
    is_amid_long_line: bool,
}

impl Lines {
    pub(super) fn new(input: Input) -> Self {
        Self { lines: input.into_pieces(), lines_read: 0, is_amid_long_line: false }
    }
}

impl Rows for Lines {
    fn next_row(&mut self) -> Result<Option<Row>> {
        if std::mem::take(&mut self.is_amid_long_line) {
            self.lines.skip_line()?;
        }
        loop {
            self.lines_read += 1;
            let line = self.lines_read;
            match self.lines.next_line() {
                Ok(Some(text)) if text.trim().is_empty() => {}
                Err(Failure::Refused(too_long @ Refusal::Parse(_))) => {
                    self.is_amid_long_line = true;
                    return Ok(Some(Row { line, json: Err(too_long) }));
                }
                text => return Ok(text?.map(|json| Row { line, json: Ok(json) })),
            }
        }
    }

    fn is_drained(&self) -> bool {
        self.lines.is_drained()
    }
}
