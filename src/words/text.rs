//! A piece of text for people.

use std::fmt;
use std::ops::Range;

use super::Lang;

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
    /// The same advice for a front end with buttons.
    pub remedies: Vec<Remedy>,
}

/// An option that may settle what a text complains of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    Disks(u32),
    /// The pegs on which the tower starts and ends, of which one may stay.
    Ends {
        from: Option<String>,
        to: Option<String>,
    },
    /// With commas between them; `None` if the user must give them.
    Names(Option<String>),
    LargestFirst,
    Extract,
    AnswerOnly,
    /// The user must give it.
    Format,
}

impl Text {
    pub fn toned(tone: Tone, text: impl Into<Self>) -> Self {
        let text = text.into();
        Self { stress: Some((tone, 0..text.words.len())), ..text }
    }

    /// The words, with the last place where `part` stands in them made strong.
    pub fn stressing(words: String, part: &str) -> Self {
        let stress = words.rfind(part).map(|start| (Tone::Strong, start..start + part.len()));
        Self { words, stress, ..Self::default() }
    }

    /// The same, with more advice.
    pub fn advising(self, advice: &str) -> Self {
        Self { advice: self.advice + advice, ..self }
    }

    pub fn offering(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    /// One text after another, with the advice of both.
    pub fn followed_by(self, next: Self, say: Lang) -> Self {
        let words = say.two_sentences(self.words, next.words);
        Self { words, advice: self.advice + &next.advice, remedies: [self.remedies, next.remedies].concat(), ..self }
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
