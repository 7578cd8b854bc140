//! The one move that a reply offers.

use serde_json::value::RawValue;

use super::arrows;
use crate::lab::grading::transcript::{Answer, NoAnswer, Transcript};
use crate::notation::Names;
use crate::puzzle::{Board, Peg};
use crate::read::{Scope, Terms, Written, closed_block, hear};
use crate::words::{Lang, Refusal};

pub enum Reply {
    Text(String),
    /// A chat message, or anything else that `grade` takes for an answer.
    Json(String),
    /// The names of two pegs, and perhaps the disk.
    Pegs {
        from: String,
        to: String,
        disk: Option<u64>,
    },
}

pub(super) enum Offer {
    Move(Written),
    Nothing,
    Several,
    UnknownPeg,
}

impl Reply {
    /// It fails only for what is not the model's fault.
    pub(super) fn offer(&self, board: &Board, terms: Terms, say: Lang) -> Result<Offer, Refusal> {
        match self {
            Self::Text(text) => Ok(read(&Answer::Prose(text.into()), board, terms)),
            Self::Pegs { from, to, disk } => Ok(between(from, to, *disk, terms.names)),
            Self::Json(json) => {
                let value: &RawValue = serde_json::from_str(json).map_err(|_| say.unknown_reply())?;
                let has_move =
                    |text: &str| hear(text, board, terms, Scope::default()).is_ok_and(|(moves, _)| !moves.is_empty());
                match Transcript::read(value, &has_move) {
                    Ok(transcript) => Ok(read(&transcript.last, board, terms)),
                    Err(NoAnswer::UnknownShape) => Err(say.unknown_reply().into()),
                    Err(NoAnswer::Failure(error)) => Err(say.request_failed(error).into()),
                }
            }
        }
    }
}

fn between(from: &str, to: &str, disk: Option<u64>, names: &Names) -> Offer {
    let pegs = names.find(from).zip(names.find(to));
    pegs.map_or(Offer::UnknownPeg, |(from, to)| Offer::Move(Written { from: Some(from), to, disk }))
}

/// Prose may weigh several moves, and offers its last. A block, a bare list or tool calls mean all that they hold.
fn read(answer: &Answer, board: &Board, terms: Terms) -> Offer {
    let (text, is_prose) = (answer.text(), matches!(answer, Answer::Prose(_)));
    let block = closed_block(text).filter(|_| is_prose);
    if let Some(arrows) = arrows::read(block.unwrap_or(text), terms.names) {
        let written = |(from, to): (Peg, Peg)| Written { from: Some(from), to, disk: None };
        return only(&arrows.into_iter().map(written).collect::<Vec<_>>());
    }
    let scope = Scope { is_answer_only: block.is_some(), wants_one_move: is_prose && block.is_none(), is_turn: true };
    match hear(text, board, terms, scope) {
        Ok((_, outcome)) if outcome.stop.is_some() => Offer::Nothing,
        Ok((moves, _)) if scope.wants_one_move => only(&moves[moves.len().saturating_sub(1)..]),
        Ok((moves, _)) => only(&moves),
        Err(_) => Offer::UnknownPeg,
    }
}

fn only(moves: &[Written]) -> Offer {
    match moves {
        [] => Offer::Nothing,
        [written] => Offer::Move(*written),
        _ => Offer::Several,
    }
}
