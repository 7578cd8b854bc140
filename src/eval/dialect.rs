//! All in which the languages differ. There is no default, so a new language must answer every question.

/// The rules of one language. The lowering, the compiler and the machine ask these, and never which language they run.
#[derive(Debug)]
pub(crate) struct Dialect {
    /// The grammar that parses it, and with it the code that lowers its tree.
    pub(crate) grammar: Grammar,
    /// Its built-in names, functions and methods, and how it writes values as text.
    pub(crate) library: Library,
    /// Whether `#include`, `#define` and `#ifdef` are carried out first.
    pub(crate) has_preprocessor: bool,
    /// Whether a function may be called before it is declared, and parameters may go without types.
    pub(crate) has_implicit_declarations: bool,
    /// Whether it is an error to call a function above its definition without a prototype.
    pub(crate) declares_before_use: bool,

    /// Whether the program is a call of `main`. If not, its statements run from the top.
    pub(crate) starts_at_main: bool,
    /// Whether an unknown name or a misfit call stops the whole program. If not, only a run that gets there.
    pub(crate) rejects_before_running: bool,
    /// Whether it is an error if code cannot be reached, or a function can end without its result.
    pub(crate) checks_flow: bool,
    /// Whether a program that makes a mistake at run time may print anything, where another would stop.
    pub(crate) has_undefined_behaviour: bool,

    /// Whether a variable begins at its declaration. If not, a function owns each name to which it assigns.
    pub(crate) declares_variables: bool,
    /// Whether an inner block may declare a local's name again.
    pub(crate) may_hide_locals: bool,
    /// Whether a method names the members of its object without `this`.
    pub(crate) has_implicit_this: bool,
    /// Whether a call looks its function up among the variables.
    pub(crate) keeps_functions_in_variables: bool,
    /// Whether arguments may be passed by name, or spread from a list.
    pub(crate) has_named_arguments: bool,
    /// Whether operands may be evaluated in any order. The machine takes gcc's: arguments from right to left.
    pub(crate) leaves_order_open: bool,

    /// Whether variables, parameters and results have types, to which values are converted.
    pub(crate) has_static_types: bool,
    /// Whether a number is converted to a narrower type without a cast.
    pub(crate) narrows_silently: bool,
    /// Whether new fields and elements are zero. If not, only those of globals are.
    pub(crate) zeroes_memory: bool,
    /// Whether assigning or passing an object copies it.
    pub(crate) copies_objects: bool,
    /// Whether an array is a pointer to its first element, and a string literal an array.
    pub(crate) has_pointers: bool,
    /// Whether a negative index counts from the end.
    pub(crate) indexes_from_end: bool,
    pub(crate) integers: Integers,
    pub(crate) strings: Strings,
    pub(crate) conditions: Conditions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grammar {
    Cpp,
    Java,
    Python,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Library {
    C,
    Java,
    Python,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Integers {
    /// Signed and unsigned, as on 64-bit Linux. A shift or a conversion out of range is undefined.
    Native,
    /// Signed. A shift wraps around, and a conversion stops at the end of the range.
    Portable,
    /// Of any size. `/` gives a float, and `//` rounds down.
    Unbounded,
}

/// What a string is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strings {
    Bytes,
    Utf16,
    /// Shorter strings: there is no type for one character.
    Letters,
}

/// What may stand after `if`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conditions {
    Truths,
    /// Numbers and pointers too. A truth is a number.
    Scalars,
    /// Strings and collections too, and `and` and `or` give one of their operands.
    Anything,
}

pub(super) const C: Dialect = Dialect {
    grammar: Grammar::Cpp,
    library: Library::C,
    has_preprocessor: true,
    has_implicit_declarations: true,
    declares_before_use: false,
    starts_at_main: true,
    rejects_before_running: true,
    checks_flow: false,
    has_undefined_behaviour: true,
    declares_variables: true,
    may_hide_locals: true,
    has_implicit_this: true,
    keeps_functions_in_variables: false,
    has_named_arguments: false,
    leaves_order_open: true,
    has_static_types: true,
    narrows_silently: true,
    zeroes_memory: false,
    copies_objects: true,
    has_pointers: true,
    indexes_from_end: false,
    integers: Integers::Native,
    strings: Strings::Bytes,
    conditions: Conditions::Scalars,
};

pub(super) const CPP: Dialect = Dialect { has_implicit_declarations: false, declares_before_use: true, ..C };

pub(super) const JAVA: Dialect = Dialect {
    grammar: Grammar::Java,
    library: Library::Java,
    has_preprocessor: false,
    has_implicit_declarations: false,
    declares_before_use: false,
    starts_at_main: true,
    rejects_before_running: true,
    checks_flow: true,
    has_undefined_behaviour: false,
    declares_variables: true,
    may_hide_locals: false,
    has_implicit_this: true,
    keeps_functions_in_variables: false,
    has_named_arguments: false,
    leaves_order_open: false,
    has_static_types: true,
    narrows_silently: false,
    zeroes_memory: true,
    copies_objects: false,
    has_pointers: false,
    indexes_from_end: false,
    integers: Integers::Portable,
    strings: Strings::Utf16,
    conditions: Conditions::Truths,
};

pub(super) const PYTHON: Dialect = Dialect {
    grammar: Grammar::Python,
    library: Library::Python,
    has_preprocessor: false,
    has_implicit_declarations: false,
    declares_before_use: false,
    starts_at_main: false,
    rejects_before_running: false,
    checks_flow: false,
    has_undefined_behaviour: false,
    declares_variables: false,
    may_hide_locals: true,
    has_implicit_this: false,
    keeps_functions_in_variables: true,
    has_named_arguments: true,
    leaves_order_open: false,
    has_static_types: false,
    narrows_silently: true,
    zeroes_memory: false,
    copies_objects: false,
    has_pointers: false,
    indexes_from_end: true,
    integers: Integers::Unbounded,
    strings: Strings::Letters,
    conditions: Conditions::Anything,
};
