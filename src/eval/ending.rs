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
    /// It needs more input than the number of disks.
    Waiting,
    /// The evaluator does not know what the real program does on this line.
    Unsupported,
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
    Indentation,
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
