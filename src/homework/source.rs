//! What makes a file a program, and in which language.

use std::path::Path;

use crate::check::Foreign;
use crate::eval::Language;
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::words::{Lang, Text};

/// A language that is not run: its name, its extensions, what only its programs have, and what runs one.
struct Other(&'static str, &'static [&'static str], &'static [&'static str], &'static str);

const OTHERS: [Other; 15] = [
    Other("JavaScript", &["js", "mjs"], &["console.log("], "node FILE"),
    Other("TypeScript", &["ts"], &[], "npx tsx FILE"),
    Other("Go", &["go"], &["fmt.Print"], "go run FILE"),
    Other("C#", &["cs"], &["Console.Write"], "dotnet run"),
    Other("Kotlin", &["kt", "kts"], &["fun main("], "kotlin MainKt"),
    Other("Pascal", &["pas", "pp", "dpr"], &["writeln(", "WriteLn(", "Writeln("], "./PROGRAM"),
    Other("Rust", &["rs"], &["println!("], "cargo run"),
    Other("Ruby", &["rb"], &[], "ruby FILE"),
    Other("PHP", &["php"], &["<?php"], "php FILE"),
    Other("Swift", &["swift"], &[], "swift FILE"),
    Other("Haskell", &["hs"], &[], "runghc FILE"),
    Other("Scala", &["scala"], &[], "scala FILE"),
    Other("Lua", &["lua"], &[], "lua FILE"),
    Other("Visual Basic", &["vb", "bas"], &[], "dotnet run"),
    Other("Dart", &["dart"], &[], "dart run FILE"),
];

/// One program, of one file or of several.
#[derive(Clone, serde::Deserialize, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SourceText"))]
pub struct Source {
    /// The one with `main`.
    pub file: String,
    pub files: Vec<String>,
    /// Or why it cannot be read.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub text: Result<String, String>,
}

pub(super) fn extension(file: &str) -> String {
    Path::new(file).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn is_header(file: &str) -> bool {
    ["h", "hpp", "hh"].contains(&&*extension(file))
}

/// Whether its name says that it is a program, in any language.
pub fn has_source_name(file: &str) -> bool {
    Language::of_file(file, "").is_some()
        || OTHERS.iter().any(|Other(_, extensions, ..)| extensions.contains(&&*extension(file)))
}

/// Whether a text that has no such name is a program.
pub(super) fn reads_as_source(text: &str) -> bool {
    !text.contains('\0') && Foreign::of_text(text.as_bytes(), false, false) == Some(Foreign::Source)
}

/// The refusal of a program in a language that is not run. A text without a file is told by its words.
pub fn other_language(file: &str, text: &str, say: Lang) -> Option<Text> {
    let by_name = OTHERS.iter().find(|Other(_, extensions, ..)| extensions.contains(&&*extension(file)));
    let by_words = || OTHERS.iter().find(|Other(_, _, marks, _)| marks.iter().any(|mark| text.contains(mark)));
    let Other(name, .., command) = by_name.or_else(by_words).filter(|_| Language::of_file(file, text).is_none())?;
    Some(say.is_in_other_language(name, command))
}

/// Refuses a text that is not worth parsing.
pub fn admit(text: &str, say: Lang) -> Result<(), Text> {
    match text.len() {
        _ if text.contains('\0') => Err(say.is_no_program().into()),
        length if length > MOST_SOURCE_BYTES => Err(say.program_too_long(MOST_SOURCE_BYTES >> 10).into()),
        _ if text.trim().is_empty() => Err(say.is_empty_program().into()),
        _ => Ok(()),
    }
}

/// The language in which it is run, or why it is not.
pub fn language_of(file: &str, text: &str, say: Lang) -> Result<Language, Text> {
    admit(text, say)?;
    other_language(file, text, say).map_or(Ok(()), Err)?;
    let by_words = || reads_as_source(text).then(|| Language::likeliest(text));
    Language::of_file(file, text).or_else(by_words).ok_or_else(|| say.is_no_program().into())
}
