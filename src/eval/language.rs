//! The languages, and how to tell them apart.

use std::path::Path;

use super::dialect::{self, Dialect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::C, Self::Cpp, Self::Java, Self::Python];

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Python => "python",
        }
    }

    /// By the file's extension, or else by words that only one of the languages has.
    pub fn of(file: &str, text: &str) -> Option<Self> {
        let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let is_cpp = has(&["<iostream", "<cstdio>", "<bits/stdc++.h>", "using namespace std"]);
        let extension = Path::new(file).extension().map(|extension| extension.to_string_lossy().to_lowercase());
        match extension.as_deref() {
            Some("c") => Some(if is_cpp { Self::Cpp } else { Self::C }),
            Some("cpp" | "cc" | "cxx" | "c++") => Some(Self::Cpp),
            Some("java") => Some(Self::Java),
            Some("py" | "pyw") => Some(Self::Python),
            None | Some("txt") if is_cpp => Some(Self::Cpp),
            None | Some("txt") if has(&["#include"]) => Some(Self::C),
            None | Some("txt") if has(&["System.out."]) => Some(Self::Java),
            None | Some("txt") if has(&["def "]) && has(&["print"]) => Some(Self::Python),
            _ => None,
        }
    }

    /// For a text that is known to be a program, though it may be half written.
    pub fn likeliest(text: &str) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
        Self::of("", text).unwrap_or(match () {
            () if has(&["public ", "import java", "String[]"]) => Self::Java,
            () if has(&["cout", "std::"]) => Self::Cpp,
            () if has(&["printf(", "void ", "int main"]) => Self::C,
            () => Self::Python,
        })
    }

    pub(crate) fn dialect(self) -> &'static Dialect {
        match self {
            Self::C => &dialect::C,
            Self::Cpp => &dialect::CPP,
            Self::Java => &dialect::JAVA,
            Self::Python => &dialect::PYTHON,
        }
    }
}
