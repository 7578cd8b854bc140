//! What a saved reply says, turn by turn, as texts for the reader.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::reply::{self, NoReply, RawTurn, Reply, Turn};
use super::{data, json};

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
    earlier: Vec<RawTurn<'a>>,
}

impl<'a> Transcript<'a> {
    pub(super) fn prose(text: Cow<'a, str>) -> Self {
        Self { last: Answer::Prose(text), earlier: Vec::new() }
    }

    /// `has_move` is the reader's word on a text.
    pub(in crate::lab) fn read(value: &'a RawValue, has_move: &dyn Fn(&str) -> bool) -> Result<Self, NoAnswer> {
        match reply::read(value, has_move)? {
            Reply::Turn(turn) => Ok(Self { last: answer(&turn)?, earlier: turn.earlier }),
            Reply::Moves(moves) => {
                let moves = json::text(moves).map(String::from).or_else(|| data::written(moves));
                Ok(Self { last: Answer::Moves(moves.ok_or(NoAnswer::UnknownShape)?), earlier: Vec::new() })
            }
        }
    }

    /// Only the text of the last turn. Tool calls and moves as data count for nothing.
    pub(super) fn text(value: &'a RawValue) -> Cow<'a, str> {
        if let Ok(Reply::Turn(turn)) = reply::read(value, &|_| false) { turn.text() } else { "".into() }
    }

    pub(super) fn take_earlier(&mut self) -> impl Iterator<Item = Result<Answer<'a>, NoAnswer>> + use<'a> {
        std::mem::take(&mut self.earlier).into_iter().map(|turn| answer(&turn.read()?))
    }
}

impl Answer<'_> {
    pub(in crate::lab) fn text(&self) -> &str {
        match self {
            Self::Prose(text) => text,
            Self::Moves(text) => text,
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
