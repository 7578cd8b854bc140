//! A program as files in a folder, with the arguments that build and start it.

use std::fs;
use std::io;
use std::path::Path;

use itertools::Itertools;

use crate::eval::syntax::lexer::{Lexeme, lex_code};
use crate::eval::{Language, files};
use crate::homework::Build;

pub(super) const EXECUTABLE: &str = "program.exe";

const WINDOWS_HEADERS: [&str; 7] = ["windows.h", "conio.h", "tchar.h", "stdafx.h", "pch.h", "process.h", "io.h"];
const WINDOWS_WORDS: [&str; 9] =
    ["scanf_s", "printf_s", "__int64", "system", "Sleep", "sleep", "usleep", "getch", "_getch"];

/// Nobody watches, so nothing sleeps.
const PYTHON_START: &str = "import runpy, sys, time; time.sleep = lambda _: None; sys.path.insert(0, '.'); \
    sys.argv = sys.argv[1:]; runpy.run_path(sys.argv[0], run_name='__main__')";

const JAVA_OPTIONS: [&str; 7] = [
    "-Xmx256m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-cp",
    "classes",
];

/// The names are a student's, and become neither paths nor options.
fn safe(name: &str) -> String {
    name.trim_start_matches(['-', '.', '@'])
        .replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "_")
}

/// Writes the files. Gives the compiler's arguments, or for Python the interpreter's.
pub(super) fn write(build: &Build, language: Language, folder: &Path) -> io::Result<Vec<String>> {
    let parts = files::split(&build.text, language);
    let mut files = parts.iter().map(|part| (safe(part.name), part.text)).collect_vec();
    let extension = if language == Language::Python { "py" } else { language.code() };
    files.extend(parts.is_empty().then(|| (format!("program_.{extension}"), &*build.text)));
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect_vec();
    match language {
        Language::C | Language::Cpp => {
            Ok([words(&["-w", "-o", EXECUTABLE]), write_c(&files, build, language, folder)?, words(&["-lm"])].concat())
        }
        Language::Java => {
            let mut names = words(&[
                "-J-Xmx256m",
                "-J-XX:+UseSerialGC",
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-proc:none",
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-d",
                "classes",
            ]);
            for (name, text) in files {
                let (name, text) = java_file(name, text, build.prelude);
                fs::write(folder.join(&name), text)?;
                names.push(name);
            }
            Ok(names)
        }
        Language::Python => {
            files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), [build.prelude, text].concat()))?;
            Ok(words(&["-I", "-X", "utf8", "-c", PYTHON_START])
                .into_iter()
                .chain(files.pop().map(|(name, _)| name))
                .collect())
        }
    }
}

fn write_c(files: &[(String, &str)], build: &Build, language: Language, folder: &Path) -> io::Result<Vec<String>> {
    let tokens = lex_code(&build.text, language.dialect());
    let directives = tokens.iter().filter(|token| token.kind == Lexeme::Directive && token.text.contains("include"));
    let included = directives.filter_map(|token| token.text.split(['<', '>', '"']).nth(1)).collect_vec();
    let missing =
        included.iter().filter(|name| !cfg!(windows) && WINDOWS_HEADERS.contains(&&*name.to_lowercase())).collect_vec();
    missing.iter().try_for_each(|header| fs::write(folder.join(header), ""))?;
    let needs_windows =
        !missing.is_empty() || (!cfg!(windows) && tokens.iter().any(|token| WINDOWS_WORDS.contains(&token.text)));
    fs::write(
        folder.join("prelude_.h"),
        [if needs_windows { include_str!("windows.h") } else { "" }, build.prelude].concat(),
    )?;
    // Where compilers differ, the more lenient ones count.
    let leniency: &[&str] = if language == Language::C {
        &["-std=gnu17", "-fcommon", "-fpermissive", "-x", "c"]
    } else {
        &["-fpermissive", "-x", "c++"]
    };
    let mut arguments =
        ["-I.", "-include", "prelude_.h"].iter().chain(leniency).map(|&word| word.to_owned()).collect_vec();
    for (name, text) in files {
        let mut text = if cfg!(windows) { (*text).to_owned() } else { text.replace("%I64", "%ll") };
        let void_main = lex_code(&text, language.dialect())
            .iter()
            .tuple_windows()
            .find(|(own, next)| (own.text, next.text) == ("void", "main"))
            .map(|(own, _)| own.span);
        void_main.into_iter().for_each(|span| text.replace_range(span.start..span.end, "int"));
        // Windows finds a header in any case.
        let spellings =
            included.iter().filter(|own| own.eq_ignore_ascii_case(name)).map(|&own| own.to_owned()).collect_vec();
        spellings.iter().chain([name]).try_for_each(|name| fs::write(folder.join(name), &text))?;
        arguments.extend(spellings.is_empty().then(|| name.clone()));
    }
    Ok(arguments)
}

/// A file has the name of its public class, and its imports follow its package.
fn java_file(name: String, text: &str, prelude: &str) -> (String, String) {
    let (tokens, mut depth) = (lex_code(text, Language::Java.dialect()), 0);
    let outer = tokens.iter().filter(|token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        depth == 0 && !matches!(token.text, "final" | "abstract")
    });
    let public = outer
        .tuple_windows()
        .find(|(first, _, _)| first.text == "public")
        .map(|(_, _, class)| format!("{}.java", safe(class.text)));
    let package = tokens
        .iter()
        .find(|token| token.text == ";")
        .filter(|_| tokens[0].text == "package")
        .map_or(0, |end| end.span.end);
    (public.unwrap_or(name), [&text[..package], &prelude.replace('\n', " "), &text[package..]].concat())
}

/// The arguments that start the compiled class with `main`. Its constants hold that name and its type.
pub(super) fn java_start(folder: &Path) -> Option<Vec<String>> {
    let classes = folder.join("classes");
    let has_main = |bytes: Vec<u8>| {
        [&b"\0\x04main"[..], b"([Ljava/lang/String;)V"].iter().all(|part| memchr::memmem::find(&bytes, part).is_some())
    };
    let found = walkdir::WalkDir::new(&classes)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .find(|file| fs::read(file.path()).is_ok_and(has_main))?;
    let class = found
        .path()
        .strip_prefix(&classes)
        .ok()?
        .with_extension("")
        .iter()
        .map(|part| part.to_string_lossy())
        .join(".");
    Some(JAVA_OPTIONS.iter().map(|&option| option.to_owned()).chain([class]).collect())
}
