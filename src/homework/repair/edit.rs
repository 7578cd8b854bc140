//! One change to a program's text, and the mistake that it mends.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Edit {
    pub(super) span: Range<usize>,
    pub line: u32,
    pub old: String,
    pub new: String,
    pub reason: Reason,
}

/// Names are the student's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    FullWidth,
    /// This mark is missing, or one too many.
    MissingMark(&'static str),
    StrayMark,
    Spelling,
    Quotes,
    PrintWithoutBrackets,
    Indentation,
    /// For each parameter that got the wrong thing, its name and what it must get.
    Arguments(Vec<(String, String)>),
    NotSmaller,
    ChangesVariable(String),
    BaseTest,
    Assignment,
    Number,
    QuotedLetters,
    Printed,
    FallsThrough,
    NoBaseCase(String),
    Braces,
    EmptyBody,
    EarlyReturn,
    Order,
    /// This statement is missing.
    MissingStep(String),
    ExtraStep,
    MissingCount(String),
    LateCount(String),
    LocalCount(String),
    Uninitialised(String),
    NotGlobal(String),
    NotStatic,
    MissingDeclaration(String),
    InputIsText,
    NumberInText,
    Power,
    Formula,
    Parameters(String),
    Address,
    Placeholder,
    /// A `double` stands where a whole number must.
    Fraction,
}

impl Reason {
    pub(super) fn may_be_endless(&self) -> bool {
        use Reason::*;
        matches!(
            self,
            NotSmaller
                | ChangesVariable(_)
                | Assignment
                | BaseTest
                | FallsThrough
                | NoBaseCase(_)
                | Braces
                | EmptyBody
                | Indentation
        )
    }

    pub(super) fn is_of_counting(&self) -> bool {
        use Reason::*;
        matches!(self, Power | Formula | Number | MissingCount(_) | LateCount(_) | LocalCount(_) | Order)
    }
}

impl Edit {
    pub(super) fn applied_to(&self, text: &str) -> String {
        [&text[..self.span.start], &self.new, &text[self.span.end..]].concat()
    }
}
