//! The one small form to which every language is lowered.

use std::rc::Rc;

pub(super) type Name = Rc<str>;

/// The types of whole numbers, with C's sizes as on 64-bit Linux.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Width {
    Bool,
    Char,
    UnsignedChar,
    /// Java's `char`.
    Utf16,
    I8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    /// Python's `int`, as far as 128 bits hold it.
    Unbounded,
}

/// As much of a type as decides how a value is converted. Numbers are in the order of their promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Int(Width),
    Single,
    Double,
    Text,
    /// A pointer, an array, a collection or an object.
    Reference,
    Any,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Type {
    Plain(Kind),
    Void,
    Array(Box<Type>),
    /// C++'s `vector` or `stack`.
    Collection(Kind),
    /// A class by its name, which may be the library's.
    Named(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    BitAnd,
    BitOr,
    BitXor,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prefix {
    Not,
    Minus,
    Plus,
    Complement,
}

#[derive(Clone, Debug)]
pub(super) struct Expr {
    pub(super) line: u32,
    pub(super) form: Form,
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Int(i128, Width),
    Float(f64, Kind),
    Text(Name),
    Null,
    Name(Name),
    Unary(Prefix, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    /// A test, and the values for true and for false.
    Choice(Box<[Expr; 3]>),
    /// A target and a value, with the operator of `+=` and its like.
    Assign(Option<Operator>, Box<[Expr; 2]>),
    /// `x++` or `x--`.
    Postfix(Operator, Box<Expr>),
    Cast(Kind, Box<Expr>),
    Index(Box<[Expr; 2]>),
    Field(Box<Expr>, Name),
    Address(Box<Expr>),
    Call(Box<Expr>, Vec<Argument>),
    /// A piece of syntax that the language's library carries out.
    Library(&'static str, Vec<Expr>),
    /// As a target, it takes a sequence apart.
    Tuple(Vec<Expr>),
    /// The items in braces that fill an array.
    Items(Vec<Expr>),
    New(Type, Vec<Argument>),
    /// An array of a type, with its sizes and its first items.
    Array(Type, Vec<Expr>, Option<Vec<Expr>>),
    /// Statements with variables of their own, and then a value.
    After(Vec<Stmt>, Box<Expr>),
    Unsupported,
}

#[derive(Clone, Debug)]
pub(super) struct Argument {
    pub(super) passing: Passing,
    pub(super) value: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Passing {
    Plain,
    Spread,
    Named(Name),
}

#[derive(Clone, Debug)]
pub(super) enum Stmt {
    Evaluate(Expr),
    Declare(Variable),
    Block(Vec<Stmt>),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    Loop {
        test: Option<Expr>,
        tests_first: bool,
        body: Vec<Stmt>,
        step: Vec<Stmt>,
    },
    Each {
        target: Expr,
        items: Expr,
        body: Vec<Stmt>,
    },
    /// Each case has its label, or none for the default, and falls through to the next.
    Switch(Expr, Vec<(Option<Expr>, Vec<Stmt>)>),
    /// A body, and what handles the end of the input within it.
    Try(Vec<Stmt>, Option<Vec<Stmt>>),
    Return(u32, Option<Expr>),
    Break(u32),
    Continue(u32),
    /// Python's `def`, and its `global` or `nonlocal`.
    Define(Function),
    Share {
        name: Name,
        is_global: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Own,
    Static,
    /// A C++ reference.
    Alias,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub(super) line: u32,
    pub(super) name: Name,
    pub(super) of: Type,
    pub(super) storage: Storage,
    pub(super) value: Option<Expr>,
}

#[derive(Clone, Debug)]
pub(super) struct Function {
    pub(super) line: u32,
    pub(super) name: Name,
    pub(super) class: Option<Name>,
    /// Whether its first parameter is the object.
    pub(super) is_method: bool,
    pub(super) parameters: Vec<Variable>,
    pub(super) result: Type,
    pub(super) body: Vec<Stmt>,
}

/// What every constructor is called.
pub(super) const CONSTRUCTOR: &str = "__init__";

#[derive(Debug)]
pub(super) struct Class {
    pub(super) name: Name,
    pub(super) fields: Vec<Variable>,
}

#[derive(Debug, Default)]
pub(super) struct Unit {
    pub(super) classes: Vec<Class>,
    pub(super) functions: Vec<Function>,
    /// Python's module, or the globals that are set before `main`.
    pub(super) top: Vec<Stmt>,
}

impl Type {
    pub(super) fn kind(&self) -> Kind {
        if let Self::Plain(kind) = self { *kind } else { Kind::Reference }
    }
}

impl Operator {
    pub(super) fn compares(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::Greater | Self::AtLeast)
    }

    pub(super) fn shifts(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned)
    }
}

impl Form {
    pub(super) fn at(self, line: u32) -> Expr {
        Expr { line, form: self }
    }
}

impl Expr {
    pub(super) fn plain(self) -> Argument {
        Argument { passing: Passing::Plain, value: self }
    }

    /// The expressions directly within this one.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match &self.form {
            Form::Unary(_, part) | Form::Postfix(_, part) | Form::Cast(_, part) | Form::Field(part, _) => vec![part],
            Form::Address(part) | Form::After(_, part) => vec![part],
            Form::Binary(_, parts) | Form::And(parts) | Form::Or(parts) => parts.iter().collect(),
            Form::Assign(_, parts) | Form::Index(parts) => parts.iter().collect(),
            Form::Choice(parts) => parts.iter().collect(),
            Form::Call(callee, arguments) => arguments.iter().map(|each| &each.value).chain([&**callee]).collect(),
            Form::Library(_, parts) | Form::Tuple(parts) | Form::Items(parts) => parts.iter().collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn contains(&self, is_sought: &impl Fn(&Self) -> bool) -> bool {
        is_sought(self) || self.parts().iter().any(|part| part.contains(is_sought))
    }
}
