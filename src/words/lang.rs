//! The languages in which people are spoken to.
//!
//! Each message is a method of [`Lang`] that has both texts, so a missing translation does not compile.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

/// Defines each `name(arguments) = "English", "中文";` as a method. The texts are format strings over the arguments.
///
/// With `advice "English", "中文"` before the semicolon, it gives a [`Text`](crate::words::Text) and not a string.
macro_rules! catalogue {
    ($($name:ident($($argument:ident),*) = $en:literal, $zh:literal $(, advice $advice_en:literal, $advice_zh:literal)?;)*) => {
        impl $crate::words::Lang {
            $(catalogue!(@one $name($($argument),*) $en $zh $($advice_en $advice_zh)?);)*
        }
    };
    (@one $name:ident($($argument:ident),*) $en:literal $zh:literal) => {
        pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
            match self {
                Self::En => std::fmt::format(format_args!($en)),
                Self::Zh => std::fmt::format(format_args!($zh)),
            }
        }
    };
    (@one $name:ident($($argument:ident),*) $en:literal $zh:literal $advice_en:literal $advice_zh:literal) => {
        pub fn $name(self, $($argument: impl std::fmt::Display),*) -> $crate::words::Text {
            let (words, advice) = match self {
                Self::En => (std::fmt::format(format_args!($en)), std::fmt::format(format_args!($advice_en))),
                Self::Zh => (std::fmt::format(format_args!($zh)), std::fmt::format(format_args!($advice_zh))),
            };
            $crate::words::Text { words, advice, ..Default::default() }
        }
    };
}

pub(crate) use catalogue;
