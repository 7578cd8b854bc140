//! The files of one program as one text, each under a comment with its name. The one with `main` comes last.

use super::Language;
use super::dialect::Grammar;

fn heading_start(language: Language) -> &'static str {
    if language.dialect().grammar == Grammar::Python { "# ==> " } else { "// ==> " }
}

pub fn join<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>, language: Language) -> String {
    let part = |(name, text): (&str, &str)| {
        format!("{}{} <==\n{text}\n", heading_start(language), name.replace(['\n', '\r'], " "))
    };
    files.into_iter().map(part).collect()
}

/// A file within the joined text.
pub struct Part<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Where its text begins, in bytes, and the lines before that.
    pub start: usize,
    pub lines_before: u32,
}

/// It is empty for a program of one file.
pub fn split(text: &str, language: Language) -> Vec<Part<'_>> {
    let (mut parts, mut end) = (Vec::<Part>::new(), 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        end += line.len();
        match (
            line.strip_prefix(heading_start(language)).and_then(|rest| rest.trim_end().strip_suffix(" <==")),
            parts.last_mut(),
        ) {
            (Some(name), _) => parts.push(Part { name, text: "", start: end, lines_before: number }),
            (None, Some(last)) => last.text = &text[last.start..end],
            (None, None) => break,
        }
    }
    parts
}

impl Part<'_> {
    /// Whether an `#include` or an `import` of this path means it.
    pub fn is_called(&self, path: &str) -> bool {
        let own = self.name.rsplit('/').next().unwrap_or_default();
        let path = path.rsplit(['/', '\\']).next().unwrap_or_default();
        own.eq_ignore_ascii_case(path) || own.strip_suffix(".py") == Some(path)
    }
}
