//! What a saved reply says, turn by turn, as texts for the reader.

use std::borrow::Cow;

use itertools::Itertools;
use serde_json::value::RawValue;

use super::api_stop::ApiStop;
use super::reply::{self, NoReply, RawTurn, Reply, Turn};
use super::{data, json, thinking};
use crate::check;

/// So many characters of a failed request's error are passed on.
const MOST_QUOTED: usize = 300;

/// What the reader is given.
pub(in crate::lab) enum Answer<'a> {
    Prose(Cow<'a, str>),
    /// Data is the answer itself, and has no block to look for.
    Moves(String),
}

pub(in crate::lab) enum NoAnswer {
    UnknownShape,
    /// The request failed, and this begins the account of it.
    Failure(String),
}

pub(in crate::lab) struct Transcript<'a> {
    pub(in crate::lab) last: Answer<'a>,
    pub(super) api_stop: ApiStop,
    earlier: Vec<RawTurn<'a>>,
    /// The reasoning of the turns that have been read.
    thoughts: Vec<&'a RawValue>,
}

impl<'a> Transcript<'a> {
    pub(super) fn of(last: Answer<'a>) -> Self {
        Self { last, api_stop: ApiStop::default(), earlier: Vec::new(), thoughts: Vec::new() }
    }

    pub(in crate::lab) fn read(value: &'a RawValue) -> Result<Self, NoAnswer> {
        match reply::read(value)? {
            Reply::Turn(turn) => Ok(Self {
                last: answer(&turn)?,
                api_stop: turn.api_stop,
                earlier: turn.earlier,
                thoughts: turn.thoughts,
            }),
            Reply::Moves(moves) => {
                let moves = json::text(moves).map(String::from).or_else(|| data::written(moves));
                Ok(Self::of(Answer::Moves(moves.ok_or(NoAnswer::UnknownShape)?)))
            }
        }
    }

    /// Only the text of the last turn, or `None` if the shape is unknown. Tool calls and moves as data have no text.
    pub(super) fn text(value: &'a RawValue) -> Option<Cow<'a, str>> {
        let is_number = |item: &RawValue| item.get().starts_with(|c: char| c.is_ascii_digit());
        match reply::read(value) {
            Ok(Reply::Turn(turn)) => Some(turn.text()),
            Err(NoReply::UnknownShape) => None,
            // These are the numbers of tokens, which nobody has decoded.
            Ok(Reply::Moves(_)) if json::items(value).all(is_number) => None,
            Ok(Reply::Moves(_)) | Err(NoReply::Failure(_)) => Some("".into()),
        }
    }

    /// The turns before the last. Their reasoning joins its own.
    pub(super) fn read_earlier(&mut self) -> Result<Vec<Answer<'a>>, NoAnswer> {
        let turns: Vec<_> = self.earlier.drain(..).map(RawTurn::read).try_collect()?;
        self.thoughts.splice(..0, turns.iter().flat_map(|turn| turn.thoughts.iter().copied()));
        turns.iter().map(answer).collect()
    }

    /// Those of the turns before the last that have a known shape.
    pub(super) fn skim_earlier(&mut self) -> impl Iterator<Item = Answer<'a>> {
        self.earlier.drain(..).filter_map(|turn| answer(&turn.read().ok()?).ok())
    }

    /// The reasoning that the API kept apart, with a blank line between its blocks.
    pub(super) fn thinking(&self) -> String {
        self.thoughts.iter().copied().flat_map(thinking::texts).join("\n\n")
    }
}

impl Answer<'_> {
    pub(in crate::lab) fn turn(&self) -> check::Turn<'_> {
        match self {
            Self::Prose(text) => check::Turn { text, is_prose: true },
            Self::Moves(text) => check::Turn { text, is_prose: false },
        }
    }
}

impl From<NoReply<'_>> for NoAnswer {
    fn from(why: NoReply) -> Self {
        match why {
            NoReply::UnknownShape => Self::UnknownShape,
            NoReply::Failure(error) => Self::Failure(error.get().chars().take(MOST_QUOTED).collect()),
        }
    }
}

fn answer<'a>(turn: &Turn<'a>) -> Result<Answer<'a>, NoAnswer> {
    if turn.calls.is_empty() {
        return Ok(Answer::Prose(turn.text()));
    }
    data::written_calls(&turn.calls).map(Answer::Moves).ok_or(NoAnswer::UnknownShape)
}
