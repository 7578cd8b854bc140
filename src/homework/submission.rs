//! A program that was handed in, with its mark or why it has none.

use itertools::Itertools;

use super::assignment::Assignment;
use super::comment::Teller;
use super::judgement::Status;
use super::marking::Marked;
use super::source::{self, Source};
use crate::eval::Language;
use crate::words::{Lang, Text, printable};

pub struct Homework {
    pub source: Source,
    pub language: Option<Language>,
    /// Or why it was not even tried.
    pub marked: Result<Marked, Text>,
    pub is_run_by_system: bool,
}

impl Homework {
    /// Marked by the built-in evaluator.
    pub fn new(source: Source, assignment: &Assignment, say: Lang) -> Self {
        Self::marked_by(source, say, |text, language| Ok(Marked::new(text, language, assignment)))
    }

    pub fn marked_by(source: Source, say: Lang, mark: impl FnOnce(&str, Language) -> Result<Marked, Text>) -> Self {
        let text = source.text.as_deref().map_err(|why| Text::from(why.as_str()));
        let language = text.clone().and_then(|text| source::language_of(&source.file, text, say));
        let marked = language.clone().and_then(|language| mark(text?, language));
        let language = language.ok().or(Language::of_file(&source.file, ""));
        Self { source, language, marked, is_run_by_system: false }
    }

    pub fn status(&self) -> Status {
        self.marked.as_ref().map_or(Status::NotRun, Marked::status)
    }

    pub(super) fn score(&self) -> Option<f64> {
        self.marked.as_ref().ok()?.score()
    }

    /// One line for the student.
    pub fn comment(&self, teller: Teller) -> Text {
        let comment = self.marked.as_ref().map_or_else(Text::clone, |marked| teller.comment(marked));
        let advice = if self.is_run_by_system { String::new() } else { comment.advice };
        Text { words: printable(&comment.words.lines().join(" ")), advice, ..comment }
    }
}
