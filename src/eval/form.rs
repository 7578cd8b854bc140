//! The one small form to which every language is lowered.

use std::rc::Rc;

pub(crate) type Name = Rc<str>;

/// A stretch of the source as its author wrote it, in bytes. All that a macro gives lies where the macro is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
    /// That of its start, from 1.
    pub(crate) line: u32,
}

/// The types of whole numbers, with C's sizes as on 64-bit Linux.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Width {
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
pub(crate) enum Kind {
    Int(Width),
    Single,
    Double,
    Text,
    /// A pointer, an array, a collection or an object.
    Reference,
    Any,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Type {
    Plain(Kind),
    Void,
    Array(Box<Type>),
    /// C++'s `vector` or `stack`.
    Collection(Box<Type>),
    Pair(Box<[Type; 2]>),
    /// A class by its name, which may be the library's.
    Named(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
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
pub(crate) enum Prefix {
    Not,
    Minus,
    Plus,
    Complement,
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub(crate) span: Span,
    pub(crate) form: Form,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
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
    /// The bytes that a value takes.
    SizeOf(Box<Expr>),
    Unsupported,
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub(crate) passing: Passing,
    pub(crate) value: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Passing {
    Plain,
    Spread,
    Named(Name),
}

#[derive(Clone, Debug)]
pub(crate) struct Stmt {
    pub(crate) span: Span,
    pub(crate) action: Action,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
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
    Return(Option<Expr>),
    Break,
    Continue,
    /// Python's `def`, and its `global` or `nonlocal`.
    Define(Function),
    Share {
        name: Name,
        is_global: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Own,
    Static,
    /// A C++ reference.
    Alias,
    /// A parameter of old C, which names no type.
    Implicit,
}

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    /// That of its name.
    pub(crate) span: Span,
    pub(crate) name: Name,
    pub(crate) of: Type,
    pub(crate) storage: Storage,
    pub(crate) is_constant: bool,
    pub(crate) value: Option<Expr>,
}

#[derive(Clone, Debug)]
pub(crate) struct Function {
    pub(crate) span: Span,
    pub(crate) name: Name,
    pub(crate) name_span: Span,
    pub(crate) class: Option<Name>,
    /// Whether its first parameter is the object.
    pub(crate) is_method: bool,
    pub(crate) parameters: Vec<Variable>,
    pub(crate) result: Type,
    pub(crate) body: Vec<Stmt>,
}

/// The list in which a generator gathers its items, and which it returns.
pub(crate) const YIELDED: &str = "<yielded>";

/// What every constructor is called.
pub(crate) const CONSTRUCTOR: &str = "__init__";

#[derive(Debug)]
pub(crate) struct Class {
    pub(crate) span: Span,
    pub(crate) name: Name,
    pub(crate) fields: Vec<Variable>,
}

#[derive(Debug, Default)]
pub(crate) struct Unit {
    pub(crate) classes: Vec<Class>,
    pub(crate) functions: Vec<Function>,
    /// Python's module, or the globals that are set before `main`.
    pub(crate) top: Vec<Stmt>,
    /// Functions without their bodies.
    pub(crate) prototypes: Vec<Function>,
    pub(crate) imports: Vec<Import>,
    /// What could not be lowered, and the words in it, any of which it may declare.
    pub(crate) gaps: Vec<(Span, Vec<Name>)>,
    /// Every string in it.
    pub(crate) literals: Vec<Name>,
}

/// An `#include`, an `import` or a `using`.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub(crate) span: Span,
    /// The header, the module or its member, the package or its class. It is empty for the program's own files.
    pub(crate) path: Name,
    /// What the program calls it, or `None` if all its names are taken.
    pub(crate) name: Option<Name>,
}

impl Span {
    pub(crate) fn holds(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub(crate) fn up_to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub(crate) fn of(self, source: &str) -> &str {
        source.get(self.start..self.end).unwrap_or_default()
    }
}

impl Variable {
    pub(crate) fn new(span: Span, name: Name, of: Type, value: Option<Expr>) -> Self {
        Self { span, name, of, storage: Storage::Own, is_constant: false, value }
    }
}

impl Function {
    pub(crate) fn is_main(&self) -> bool {
        matches!(&*self.name, "main" | "_tmain")
    }

    /// Those for which a call gives arguments.
    pub(crate) fn own_parameters(&self) -> &[Variable] {
        self.parameters.get(self.is_method.into()..).unwrap_or_default()
    }
}

impl Action {
    pub(crate) fn at(self, span: Span) -> Stmt {
        Stmt { span, action: self }
    }
}

impl Type {
    pub(crate) fn kind(&self) -> Kind {
        if let Self::Plain(kind) = self { *kind } else { Kind::Reference }
    }
}

impl Kind {
    /// C's `sizeof`.
    pub(crate) fn bytes(self) -> Option<u32> {
        match self {
            Self::Int(width) => Some(width.bits().div_ceil(8)),
            Self::Single => Some(4),
            Self::Double => Some(8),
            Self::Text | Self::Reference | Self::Any => None,
        }
    }
}

impl Width {
    pub(crate) fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::Char | Self::UnsignedChar | Self::I8 => 8,
            Self::Utf16 | Self::I16 | Self::U16 => 16,
            Self::I32 | Self::U32 => 32,
            Self::I64 | Self::U64 => 64,
            Self::Unbounded => 128,
        }
    }

    /// The number that is left in so many bits.
    pub(crate) fn wrap(self, number: i128) -> i128 {
        let spare = 128 - self.bits();
        match self {
            Self::Bool => (number != 0).into(),
            Self::UnsignedChar | Self::Utf16 | Self::U16 | Self::U32 | Self::U64 => number & ((1 << self.bits()) - 1),
            _ => (number << spare) >> spare,
        }
    }
}

impl Operator {
    pub(crate) fn compares(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal | Self::Less | Self::AtMost | Self::Greater | Self::AtLeast)
    }

    pub(crate) fn shifts(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned)
    }
}

impl Form {
    pub(crate) fn at(self, span: Span) -> Expr {
        Expr { span, form: self }
    }
}

impl Expr {
    pub(crate) fn plain(self) -> Argument {
        Argument { passing: Passing::Plain, value: self }
    }

    pub(crate) fn evaluated(self) -> Stmt {
        Stmt { span: self.span, action: Action::Evaluate(self) }
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        if let Form::Name(name) = &self.form { Some(name) } else { None }
    }

    /// The last word of what a call calls, and its arguments.
    pub(crate) fn call(&self) -> Option<(&Name, &[Argument])> {
        match &self.form {
            Form::Call(callee, arguments) if let Form::Name(name) | Form::Field(_, name) = &callee.form => {
                Some((name, arguments))
            }
            _ => None,
        }
    }

    /// What fills an array or an object: the items in braces, or the characters of a string.
    pub(crate) fn items_for(&self, of: &Type) -> Option<Vec<Self>> {
        let holds_characters = matches!(of, Type::Array(element) if element.kind() == Kind::Int(Width::Char));
        match &self.form {
            Form::Text(text) if holds_characters => Some(
                text.bytes().chain([0]).map(|byte| Form::Int((byte as i8).into(), Width::Char).at(self.span)).collect(),
            ),
            Form::Items(items)
                if let [only] = &items[..]
                    && holds_characters =>
            {
                only.items_for(of).or(Some(items.clone()))
            }
            Form::Items(items) => Some(items.clone()),
            _ => None,
        }
    }

    /// What it assigns to.
    pub(crate) fn target(&self) -> Option<&Self> {
        match &self.form {
            Form::Assign(_, sides) => Some(&sides[0]),
            Form::Postfix(_, target) => Some(target),
            _ => None,
        }
    }
}
