//! Routines and their instructions.

use crate::eval::Cause;
use crate::eval::form::{Kind, Name, Operator, Passing, Prefix, Span, Type};
use crate::eval::value::Value;

#[derive(Debug, Default)]
pub(crate) struct Routine {
    pub(crate) name: Name,
    /// That of its heading.
    pub(crate) line: u32,
    pub(crate) class: Option<Name>,
    pub(crate) is_method: bool,
    pub(crate) parameters: Vec<Parameter>,
    /// `None` if it returns nothing.
    pub(crate) result: Option<Kind>,
    pub(crate) locals: usize,
    /// Each with its line.
    pub(crate) ops: Vec<(Op, u32)>,
    /// The first instruction of each statement.
    pub(crate) statements: Vec<(usize, Span)>,
    /// The instructions in each `try`, innermost first, and where the end of the input is handled.
    pub(crate) attempts: Vec<(std::ops::Range<usize>, Option<usize>)>,
}

#[derive(Debug)]
pub(crate) struct Parameter {
    pub(crate) name: Name,
    pub(crate) kind: Kind,
    pub(crate) is_optional: bool,
    /// Whether an object is copied into it.
    pub(crate) is_copy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Global(usize),
    Local(usize),
    /// A local of the routine around this one.
    Outer {
        routine: usize,
        local: usize,
    },
}

#[derive(Debug)]
pub(crate) enum Op {
    Push(Value),
    /// A string literal of C.
    Characters(Name),
    Pop,
    /// Pushes the value that lies so far below the top.
    Copy(usize),
    Swap,
    Place(Slot),
    /// From a place to its value. The name is for an error.
    Load(Name),
    /// Takes a place and a value. `Set` keeps the value as it is; `Store` converts it, and leaves it.
    Set,
    Store,
    /// Takes a place, its old value and an operand.
    Update {
        operator: Operator,
        leaves_old: bool,
    },
    Unary(Prefix),
    Binary(Operator),
    Cast(Kind),
    Index {
        as_place: bool,
    },
    Field {
        name: Name,
        as_place: bool,
    },
    Unpack(usize),
    /// Takes a collection and a position; gives the item there, or jumps past the loop.
    Next(usize),
    Array {
        of: Type,
        sizes: usize,
        is_zeroed: bool,
    },
    Object(Name),
    Jump(usize),
    JumpUnless(usize),
    JumpIfGiven {
        local: usize,
        to: usize,
    },
    /// Gives a parameter the value on the stack.
    Default(usize),
    Call(Callee, Vec<Passing>),
    Return,
    Stop(Cause),
}

#[derive(Debug)]
pub(crate) enum Callee {
    Routine(usize),
    /// These three find a place with a routine, or an object, below their arguments.
    Variable(Name),
    Own(usize),
    Method(Name),
    Library(Name),
}
