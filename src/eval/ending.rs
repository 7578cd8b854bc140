//! The ways in which a program comes to an end.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub cause: Cause,
    /// From 1.
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Finished,
    /// It needs more input than it was given.
    Waiting,
    /// The evaluator does not know what the real program does on this line.
    Unsupported,
    /// The parser does not understand this line. It may be an error, or one of the parser's.
    Unparsed,
    /// It came back to a state in which it had been, so it never ends.
    Endless,
    Exceeded(Resource),
    Mistake(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Steps,
    Depth,
    Memory,
    Output,
    /// Only of a program that the system runs.
    Time,
}

/// What does not compile, crashes, or has undefined behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Syntax,
    /// A character that may stand only in strings and comments.
    StrayCharacter(String),
    UnclosedString,
    /// This bracket has no partner.
    Unmatched(String),
    Indentation,
    NoBody,
    NoMain,
    /// An `#include` names none, or one that no system has.
    NoHeader,
    UnknownHeader(String),
    /// The library has a name that a global variable has too.
    Ambiguous(String),
    /// A function's definition differs from its prototype.
    Conflicting(String),
    Constant(String),
    LateGlobal(String),
    /// This call may throw an exception that Java wants caught or declared.
    Uncaught(String),
    /// A `return` has a value that the function does not give, or lacks one that it does.
    Return,
    Undeclared(String),
    Redeclared(String),
    NotStatic(String),
    Unreachable,
    /// A variable is read before it has a value.
    Unset(String),
    /// A function's result is used, and it returned none.
    NoResult,
    Arguments(String),
    Types,
    TextAsNumber,
    /// A placeholder such as `%d` has no value, or one of another type.
    Placeholder(String),
    NoAddress,
    Index,
    Key,
    DivisionByZero,
    Shift,
    NotANumber,
    /// The system's compiler or program failed, with these words.
    Reported(String),
}

impl From<Mistake> for Cause {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake)
    }
}

impl Cause {
    pub fn at(self, line: u32) -> Ending {
        Ending { cause: self, line }
    }
}
