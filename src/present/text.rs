//! A piece of text for people.

use std::fmt;
use std::ops::Range;

/// How words stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Strong,
    Faint,
    Good,
    Bad,
}

/// Words, of which one stretch may stand out. It displays with its advice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub words: String,
    pub stress: Option<(Tone, Range<usize>)>,
    /// What follows the words where there is a command line, with any space before it. Only this may name a flag.
    pub advice: String,
}

impl Text {
    pub fn toned(tone: Tone, text: impl Into<Self>) -> Self {
        let text = text.into();
        Self { stress: Some((tone, 0..text.words.len())), ..text }
    }

    /// The words, with the last place where `part` stands in them made strong.
    pub fn stressing(words: String, part: &str) -> Self {
        let stress = words.rfind(part).map(|start| (Tone::Strong, start..start + part.len()));
        Self { words, stress, advice: String::new() }
    }

    /// The same, with more advice.
    pub fn advising(self, advice: &str) -> Self {
        Self { advice: self.advice + advice, ..self }
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self { words, ..Self::default() }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.words, self.advice)
    }
}
