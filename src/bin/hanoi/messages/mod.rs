//! Everything that the command says to people, in English and Simplified Chinese.
//!
//! Each message is a method of [`Lang`] that has both texts, so a missing translation does not compile.

/// Defines `name(arguments) = "English", "中文";` as a method. The texts are format strings over the arguments.
macro_rules! catalogue {
    ($($name:ident($($argument:ident),*) = $en:literal, $zh:literal;)*) => {
        impl $crate::messages::Lang {$(
            pub(crate) fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::En => std::fmt::format(format_args!($en)),
                    Self::Zh => std::fmt::format(format_args!($zh)),
                }
            }
        )*}
    };
}

mod check;
mod common;
mod errors;
mod explain;
mod help;
mod language;
mod numbers;
mod picture;
mod play;

pub(crate) use common::{allowed_moves, arrow, printable, quoted};
pub(crate) use language::{Lang, say};
pub(crate) use numbers::{bytes, figure};
