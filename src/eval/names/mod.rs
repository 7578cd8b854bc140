//! The names that each language's library has, whether or not the machine can run them.
//!
//! The lists are those of gcc 12 with glibc, with a few of Windows, of Java 17 and of Python 3.11. A name that none
//! could supply is the program's mistake; any other that the machine lacks is a gap of ours.

use super::dialect::{Dialect, Library};
use super::form::Import;
use super::likeness::is_slip_of;

const C: &str = include_str!("c.txt");
const CPP: &str = include_str!("cpp.txt");
const JAVA: &str = include_str!("java.txt");
const PYTHON: &str = include_str!("python.txt");
const PYTHON_MODULES: &str = include_str!("python_modules.txt");

/// Those whose names are in the lists. The first are C's, and C++ has each of them again as `cstdio` and so on.
const C_HEADERS: &str = "assert ctype errno fenv float inttypes limits locale math setjmp signal stdarg stdbool stddef \
    stdint stdio stdlib string strings time wchar wctype unistd malloc memory conio sys/time iso646";
const CPP_HEADERS: &str = "algorithm array bitset chrono complex deque exception fstream functional iomanip ios iosfwd \
    iostream istream iterator limits list locale map memory numeric ostream queue random set sstream stack stdexcept \
    string thread tuple unordered_map unordered_set utility vector bits/stdc++.h";
/// Headers of some systems that are a letter or two from a standard one.
const OTHER_HEADERS: &str = "io.h dos.h mem.h dir.h err.h poll.h term.h tchar.h uchar.h tgmath.h mman.h alloc.h stdafx.h \
    iostream.h iomanip.h fstream.h new any span ratio regex mutex bit cuchar ctgmath ranges print format stdbit.h";

/// What a variable of the program cannot be called once `using namespace std` brings in that header's.
const CLASHES: [(&str, &str); 3] = [
    ("algorithm", "count find sort min max fill copy reverse search remove replace rotate unique merge move swap"),
    ("iostream", "left right hex dec oct fixed flush"),
    ("iterator", "next prev distance begin end"),
];

fn has(list: &str, name: &str) -> bool {
    let stands_alone = |at: usize| {
        !list[..at].ends_with(|before: char| !before.is_whitespace())
            && !list[at + name.len()..].starts_with(|after: char| !after.is_whitespace())
    };
    !name.is_empty() && list.match_indices(name).any(|(at, _)| stands_alone(at))
}

pub(crate) fn is_python_builtin(name: &str) -> bool {
    name.starts_with("__") || has(PYTHON, name)
}

pub(crate) fn is_python_module(name: &str) -> bool {
    has(PYTHON_MODULES, name.split('.').next().unwrap_or_default())
}

/// Whether C or C++ has it.
pub(crate) fn is_of_library(name: &str) -> bool {
    has(C, name) || has(CPP, name.trim_start_matches("std::"))
}

pub(crate) fn java_package(class: &str) -> Option<&'static str> {
    JAVA.split("\n\n")
        .filter_map(|package| package.split_once('\n'))
        .find(|(_, classes)| has(classes, class))
        .map(|(name, _)| name)
}

/// Whether it is a member of Java's library that homework uses, misspelled.
pub(crate) fn is_slip_for_member(name: &str, dialect: &Dialect) -> bool {
    dialect.library == Library::Java && meant_member(name).is_some()
}

pub(crate) fn meant_member(name: &str) -> Option<&'static str> {
    const MEMBERS: [&str; 9] =
        ["print", "println", "printf", "nextInt", "nextLine", "parseInt", "readLine", "length", "out"];
    let is_meant = |member: &&str| member.eq_ignore_ascii_case(name) || (member.len() > 5 && is_slip_of(name, member));
    MEMBERS.into_iter().find(is_meant).filter(|_| !MEMBERS.contains(&name))
}

fn is_c_header(header: &str) -> bool {
    header.strip_suffix(".h").or(header.strip_prefix('c')).is_some_and(|stem| has(C_HEADERS, stem))
}

fn is_standard_header(header: &str) -> bool {
    is_c_header(header) || has(CPP_HEADERS, header)
}

/// The standard header of which this one, which no system has, is a misspelling.
pub(crate) fn meant_header(header: &str) -> Option<String> {
    let lower = header.to_lowercase();
    (!is_standard_header(&lower) && !has(OTHER_HEADERS, &lower)).then_some(())?;
    let of_c = C_HEADERS.split_whitespace().flat_map(|stem| [format!("{stem}.h"), format!("c{stem}")]);
    let mut standard = of_c.chain(CPP_HEADERS.split_whitespace().map(String::from)).chain(["windows.h".into()]);
    standard.find(|own| *own != lower && (is_slip_of(&lower, own) || own.strip_suffix(".h") == Some(&lower)))
}

/// What a program's headers or imports make known.
pub(crate) struct Supply<'a> {
    pub(crate) imports: &'a [Import],
    pub(crate) dialect: &'a Dialect,
}

impl Supply<'_> {
    fn headers(&self) -> impl Iterator<Item = String> {
        self.imports
            .iter()
            .filter(|import| !matches!(&*import.path, "" | "std"))
            .map(|import| import.path.to_lowercase())
    }

    /// Whether it takes names from a place whose names are not known.
    pub(crate) fn is_open(&self) -> bool {
        let mut whole = self.imports.iter().filter(|import| import.name.is_none() && !import.path.is_empty());
        match self.dialect.library {
            Library::C => self.headers().any(|header| !is_standard_header(&header) && header != "windows.h"),
            Library::Java => whole.any(|import| !has(JAVA, &import.path)),
            Library::Python => whole.next().is_some(),
        }
    }

    /// Whether some compiler would know this name, which the program does not declare.
    pub(crate) fn could_have(&self, name: &str) -> bool {
        let is_imported = self.imports.iter().any(|import| import.name.as_deref() == Some(name));
        match self.dialect.library {
            _ if is_imported || self.is_open() => true,
            Library::C => self.c_could_have(name),
            Library::Java => match java_package(name) {
                Some(package) => package == "java.lang" || self.imports.iter().any(|import| &*import.path == package),
                // A class of the course's own library, unless it is all but one of Java's.
                None if name.len() > 3 && name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase) => {
                    !JAVA.split_whitespace().any(|class| is_slip_of(name, class))
                }
                None => name.contains('.') || matches!(name, "java" | "javax"),
            },
            Library::Python => is_python_builtin(name),
        }
    }

    fn c_could_have(&self, name: &str) -> bool {
        let (bare, is_cpp) = (name.trim_start_matches("std::"), !self.dialect.has_implicit_declarations);
        let bare = bare.split("::").next().unwrap_or_default();
        if bare.is_empty() {
            return true;
        }
        let is_macro = bare.starts_with('_') || (bare.len() > 4 && !bare.contains(char::is_lowercase));
        let is_of_windows = bare.starts_with(char::is_uppercase)
            && bare.len() > 3
            && self.headers().any(|header| header == "windows.h");
        if is_macro || is_of_windows || has(C, bare.trim_end_matches("_s")) {
            return !is_cpp || self.headers().next().is_some();
        }
        let is_in_view = name.starts_with("std::")
            || self.imports.iter().any(|import| &*import.path == "std" && import.name.is_none());
        let has_streams = || self.headers().any(|header| matches!(&*header, "iostream" | "bits/stdc++.h"));
        let has_header = if matches!(bare, "cin" | "cout" | "cerr") {
            has_streams()
        } else {
            self.headers().any(|header| !header.ends_with(".h") || header.contains('+'))
        };
        is_cpp
            && has(CPP, bare)
            && has_header
            && (is_in_view || matches!(bare, "getline" | "swap" | "sort" | "reverse"))
    }

    /// Whether a global variable of this name is ambiguous under every compiler.
    pub(crate) fn clashes_with(&self, name: &str) -> bool {
        let is_included = |header| self.headers().any(|own| own == header || own == "bits/stdc++.h");
        self.imports.iter().any(|import| &*import.path == "std" && import.name.is_none())
            && CLASHES.iter().any(|&(header, names)| has(names, name) && is_included(header))
    }
}
