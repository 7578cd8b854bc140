//! An answer in just the form that a prompt asks for, ours or Reasoning Gym's. Most answers in training are, and
//! they leave nothing to choose or to infer. The outcome is the one that the long way gives.

use super::Scope;
use super::regions::SplitText;
use crate::notation::text::count_breaks;
use crate::puzzle::Peg;
use crate::read::thresholds::FEWEST_LINES_IN_LIST;
use crate::read::{DiskSource, Flaw, Outcome, Player, Reading, Stop, Terms, Written};

/// More pegs would take two digits.
const MOST_PEGS: usize = 9;

#[derive(Clone, Copy)]
enum PromptNotation {
    /// `A->C`
    Arrow,
    /// `Move disk 1 from Peg 1 to Peg 3`
    Sentence,
}

impl PromptNotation {
    fn first_peg(self) -> u8 {
        match self {
            Self::Arrow => b'A',
            Self::Sentence => b'1',
        }
    }

    /// The move that begins the text, and the rest.
    #[inline(always)]
    fn read<'t>(self, text: &'t [u8], terms: Terms) -> Option<(Written, &'t [u8])> {
        let peg = |text: &'t [u8]| {
            let (name, rest) = text.split_first()?;
            let index = usize::from(name.wrapping_sub(self.first_peg()));
            (index < terms.pegs()).then(|| (Peg::new(index), rest))
        };
        let (disk, (from, text), link): (_, _, &[u8]) = match self {
            Self::Arrow => (None, peg(text)?, b"->"),
            Self::Sentence => {
                let (number, text) = match text.strip_prefix(b"Move disk ")? {
                    [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] => ((tens - b'0') * 10 + (ones - b'0'), rest),
                    [ones @ b'1'..=b'9', rest @ ..] => (ones - b'0', rest),
                    _ => return None,
                };
                let disk = terms.disk_numbers(false).disk(number.into());
                (Some(disk), peg(text.strip_prefix(b" from Peg ")?)?, b" to Peg ")
            }
        };
        let (to, rest) = peg(text.strip_prefix(link)?)?;
        Some((Written { from: Some(from), to, disk }, rest))
    }

    /// The moves of a text that has one on each line, and nothing else.
    #[inline(always)]
    fn read_all(self, mut text: &[u8], terms: Terms) -> Option<Vec<Written>> {
        let first_length = text.len() - self.read(text, terms)?.1.len();
        let mut moves = Vec::with_capacity(text.len() / (first_length + 1) + 1);
        loop {
            let (written, rest) = self.read(text, terms)?;
            moves.push(written);
            if rest.is_empty() {
                return Some(moves);
            }
            text = rest.strip_prefix(b"\n")?;
        }
    }
}

/// Hands the moves to the player. `None`, and the player has been given nothing, if the answer has any other form.
pub(crate) fn read_verbatim(
    split: &SplitText,
    terms: Terms,
    scope: Scope,
    player: &mut impl Player,
) -> Option<Outcome> {
    if scope.wants_one_move || terms.annotates || terms.has_given_names() || terms.pegs() > MOST_PEGS {
        return None;
    }
    let text = split.text;
    let list = split.closed_block().or((!scope.is_answer_only).then_some(text))?.trim_ascii();
    let (form, moves) = match PromptNotation::Arrow.read_all(list.as_bytes(), terms) {
        Some(moves) => (PromptNotation::Arrow, moves),
        None => (PromptNotation::Sentence, PromptNotation::Sentence.read_all(list.as_bytes(), terms)?),
    };
    if moves.len() < FEWEST_LINES_IN_LIST {
        return None;
    }

    let first_line = 1 + count_breaks(&text.as_bytes()[..list.as_ptr().addr() - text.as_ptr().addr()]);
    let refused = moves.iter().position(|&written| !player.play(written));
    let stop = |index| Stop::new(first_line + index as u64, list.lines().nth(index).unwrap_or_default(), Flaw::Refused);
    // A block that is taken whole is read only as far as it is played.
    let last = refused.filter(|_| scope.is_answer_only).unwrap_or(moves.len() - 1);
    let reading = Reading {
        pegs: (form.first_peg()..).take(terms.pegs()).map(|name| char::from(name).into()).collect(),
        disk: moves[0].disk.map(|_| DiskSource::Labelled),
        lines: Some(first_line..=first_line + last as u64),
        ..Reading::default()
    };
    Some(Outcome { stop: refused.map(stop), reading, ..Outcome::default() })
}
