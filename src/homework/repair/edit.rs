//! One change to a program's text, and the mistake that it mends.

use std::ops::Range;

use crate::homework::trust::Body;
use crate::words::Lang;

/// The same in English and in Chinese.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence(pub(super) String, pub(super) String);

pub(super) type Change = (Range<usize>, String);

#[derive(Clone, Debug)]
pub struct Edit {
    /// In the order of the text.
    pub(super) changes: Vec<Change>,
    /// How much of the student's work it undoes.
    pub(super) cost: usize,
    /// Whether the mistake is one whatever else is wrong, so that it may be named without a whole fix.
    pub(super) is_sure: bool,
    pub line: u32,
    /// The piece that it changes, before and after. Both are empty if it changes several, and the first if it only adds.
    pub old: String,
    pub new: String,
    pub kind: Sentence,
    /// It does not give the change away.
    pub why: Sentence,
    /// The blame on its line, which tells the same in terms of disks and pegs.
    pub blame: Option<Body>,
}

impl Sentence {
    pub fn in_lang(&self, say: Lang) -> &str {
        match say {
            Lang::En => &self.0,
            Lang::Zh => &self.1,
        }
    }
}

/// `changes` lie within `text`, which begins at `start`.
pub(super) fn applied(changes: &[Change], text: &str, start: usize) -> String {
    let mut text = text.to_owned();
    changes.iter().rev().for_each(|(span, new)| text.replace_range(span.start - start..span.end - start, new));
    text
}

impl Edit {
    pub(super) fn applied_to(&self, text: &str) -> String {
        applied(&self.changes, text, 0)
    }
}
