//! What a variable can hold.

use super::form::{Kind, Name, Width};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    /// Nothing yet, in a variable of this kind.
    Unset(Kind),
    Null,
    Int(i128, Width),
    Float(f64, Kind),
    /// A string that is a value. C's strings are pointers to characters.
    Text(Name),
    Pointer(Place),
    /// A list, a dictionary, an object or the like, by its place in the heap.
    Block(usize),
    Stream(Stream),
    Routine(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) block: usize,
    pub(super) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stream {
    In,
    Out,
    /// Standard output, behind a buffer that must be flushed.
    Buffered,
    /// Standard error, which is not judged.
    Errors,
    /// C++'s `setw`.
    Padding(u8),
}

impl Value {
    pub(super) fn kind(&self) -> Kind {
        match *self {
            Self::Unset(kind) | Self::Float(_, kind) => kind,
            Self::Int(_, width) => Kind::Int(width),
            Self::Text(_) => Kind::Text,
            _ => Kind::Reference,
        }
    }

    pub(super) fn zero(kind: Kind) -> Self {
        match kind {
            Kind::Int(width) => Self::Int(0, width),
            Kind::Single | Kind::Double => Self::Float(0.0, kind),
            _ => Self::Null,
        }
    }

    pub(super) fn truth(holds: bool) -> Self {
        Self::Int(holds.into(), Width::Bool)
    }

    pub(super) fn double(number: f64) -> Self {
        Self::Float(number, Kind::Double)
    }
}
