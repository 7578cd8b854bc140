//! The one move that a reply offers.

use serde_json::value::RawValue;

use super::arrows;
use crate::check::{Foul, Turn};
use crate::lab::grading::transcript::{NoAnswer, Transcript};
use crate::puzzle::{Board, Move};
use crate::read::{SplitText, Terms, Written};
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

impl Reply {
    /// Its move, or why it is refused. It fails only for what is not the model's fault.
    pub(super) fn offer(&self, board: &Board, terms: Terms, say: Lang) -> Result<Result<Move, Foul>, Refusal> {
        match self {
            Self::Text(text) => Ok(read(Turn { text, is_prose: true }, board, terms)),
            Self::Pegs { from, to, disk } => Ok(match terms.names.find(from).zip(terms.names.find(to)) {
                Some((from, to)) => Foul::judge(Written { from: Some(from), to, disk: *disk }, board),
                None => Err(Foul::UnknownPeg),
            }),
            Self::Json(json) => {
                let value: &RawValue = serde_json::from_str(json).map_err(|_| say.unknown_reply())?;
                match Transcript::read(value) {
                    Ok(transcript) => Ok(read(transcript.last.turn(), board, terms)),
                    Err(NoAnswer::UnknownShape) => Err(say.unknown_reply().into()),
                    Err(NoAnswer::Failure(error)) => Err(say.request_failed(error).into()),
                }
            }
        }
    }
}

fn read(turn: Turn, board: &Board, terms: Terms) -> Result<Move, Foul> {
    // One move in just the form that the prompt asks for needs no reader.
    let block = SplitText::new(turn.text).closed_block().filter(|_| turn.is_prose);
    match arrows::read(block.unwrap_or(turn.text), terms.names).as_deref() {
        Some(&[(from, to)]) => Foul::judge(Written { from: Some(from), to, disk: None }, board),
        _ => turn.one_move(board, terms, turn.scope_of_one_move(terms, false)),
    }
}
