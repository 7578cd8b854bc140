//! The languages, and how to tell them apart.

use std::path::Path;

use super::dialect::{self, Dialect};

const WORDS_OF_CPP: [&str; 4] = ["<iostream", "<cstdio>", "<bits/stdc++.h>", "using namespace std"];

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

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

    /// By the file's extension. A file that is plainly in another of the languages is taken for that.
    pub fn of_file(file: &str, text: &str) -> Option<Self> {
        match &*Path::new(file).extension()?.to_string_lossy().to_lowercase() {
            "c" | "cpp" | "py"
                if text.contains("public static void main(")
                    && text.contains("System.out.")
                    && !has_any(text, &["#include", "def "]) =>
            {
                Some(Self::Java)
            }
            "c" => Some(if has_any(text, &WORDS_OF_CPP) { Self::Cpp } else { Self::C }),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" | "pyw" => Some(Self::Python),
            _ => None,
        }
    }

    /// For a text that is known to be a program, though it may be half written.
    pub fn likeliest(text: &str) -> Self {
        let has = |words: &[&str]| has_any(text, words);
        match () {
            () if has(&WORDS_OF_CPP) => Self::Cpp,
            () if has(&["#include"]) && !has(&["cout", "std::"]) => Self::C,
            () if has(&["System.out."]) => Self::Java,
            () if has(&["def "]) => Self::Python,
            () if has(&["cout", "std::", "public:", "vector<"]) => Self::Cpp,
            () if has(&["public ", "import java", "String[]"]) => Self::Java,
            () if has(&["printf(", "void ", "int main"]) => Self::C,
            () => Self::Python,
        }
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
