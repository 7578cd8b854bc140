//! What an object's key or a table's heading says about its value.

use crate::read::lex::{Around, Kind, Place, Sense, Token, is_unspaced, look_up};
use crate::read::thresholds::LONGEST_KEY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    From,
    To,
    Disk,
    Step,
    /// A whole move, or its number.
    Move,
    /// The disks on one peg.
    Stack,
    Other,
}

impl Key {
    /// The meaning of a key such as `from`, `to_peg`, `sourceRod`, `Disk moved` or `目标柱`.
    pub(super) fn of(tokens: &[Token], text: &str) -> Self {
        if tokens.len() > LONGEST_KEY {
            return Self::Other;
        }
        let mut words = Words::default();
        for token in tokens {
            let spelling = &text[token.span.clone()];
            match token.kind {
                Kind::Word(Sense::Unknown, _) | Kind::Named(_) if !spelling.starts_with(is_unspaced) => {
                    humps(spelling)
                        .map(|hump| look_up(&hump.to_lowercase()))
                        .for_each(|it| words.add(it.sense, it.gloss.place));
                }
                Kind::Word(sense, _) => words.add(sense, token.gloss.place),
                Kind::Mark('#') => words.add(Sense::Sign, None),
                _ => {}
            }
        }
        let names_peg = tokens.has(Kind::is_name) || (words.peg && tokens.has(Kind::is_number));
        match words {
            // `source_state` and `disks on target` are about the board.
            Words { from: true, to: false, other: false, .. } => Self::From,
            Words { from: false, to: true, other: false, disk: false, .. } => Self::To,
            Words { from: true, to: true, .. } => Self::Move,
            _ if names_peg && tokens.iter().any(|token| !matches!(token.kind, Kind::Letter(b'n' | b'N' | b'i'))) => {
                Self::Stack
            }
            Words { disk: true, other: false, .. } => Self::Disk,
            Words { step: true, .. } => Self::Step,
            Words { moving: true, .. } => Self::Move,
            Words { sign: true, other: false, .. } => Self::Step,
            _ => Self::Other,
        }
    }
}

/// Whether an object with these keys is a move: they name its target, and its source or its disk.
#[cfg(feature = "present")]
pub(crate) fn are_keys_of_move<'k>(keys: impl Iterator<Item = &'k str>) -> bool {
    let names = crate::notation::Names::standard(3);
    let lexer = crate::read::lex::Lexer::new(&names);
    let keys: Vec<_> = keys.map(|key| Key::of(&lexer.tokens(key), key)).collect();
    keys.contains(&Key::To) && (keys.contains(&Key::From) || keys.contains(&Key::Disk))
}

/// Which kinds of word a key has.
#[derive(Default)]
struct Words {
    from: bool,
    to: bool,
    disk: bool,
    step: bool,
    moving: bool,
    peg: bool,
    sign: bool,
    other: bool,
}

impl Words {
    fn add(&mut self, sense: Sense, place: Option<Place>) {
        let kind = match (sense, place) {
            (Sense::From, _) | (_, Some(Place::Source)) => &mut self.from,
            (Sense::To, _) | (_, Some(Place::Target)) => &mut self.to,
            (Sense::Disk, _) => &mut self.disk,
            (Sense::Step | Sense::Moves, _) => &mut self.step,
            (Sense::Move, _) => &mut self.moving,
            (Sense::Peg, _) => &mut self.peg,
            (Sense::Sign, _) => &mut self.sign,
            (Sense::Filler | Sense::Extent | Sense::Detail, _) => return,
            _ => &mut self.other,
        };
        *kind = true;
    }
}

/// The parts of a word such as `fromPeg`.
fn humps(word: &str) -> impl Iterator<Item = &str> {
    let bytes = word.as_bytes();
    let is_hump = move |&at: &usize| bytes[at - 1].is_ascii_lowercase() && bytes[at].is_ascii_uppercase();
    let ends = (1..word.len()).filter(is_hump).chain([word.len()]);
    ends.scan(0, move |start, end| Some(&word[std::mem::replace(start, end)..end]))
}
