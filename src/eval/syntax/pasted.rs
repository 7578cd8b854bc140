//! What clings to code that was copied from a web page.

use itertools::Itertools;

use crate::eval::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Debris {
    NoBreakSpaces,
    Fences,
    Bullets,
    LineNumbers,
}

type Sweep = fn(&str) -> Option<String>;

/// The text with Unix line ends and, unless it parses as it is, without debris. Each line keeps its number.
pub(crate) fn clean(text: &str, language: Language) -> (String, Vec<Debris>) {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    let sweeps: [(Debris, Sweep); 4] = [
        (Debris::NoBreakSpaces, without_odd_spaces),
        (Debris::Fences, without_fences),
        (Debris::Bullets, without_bullets),
        (Debris::LineNumbers, without_numbers),
    ];
    let is_broken = |text: &str| super::lower(text, language).is_err();
    let mut found = Vec::new();
    for (debris, sweep) in sweeps {
        if let Some(swept) = sweep(&text).filter(|_| debris == Debris::Fences || is_broken(&text)) {
            text = swept;
            found.push(debris);
        }
    }
    (text, found)
}

fn without_odd_spaces(text: &str) -> Option<String> {
    let swept = text.replace(['\u{a0}', '\u{2002}', '\u{2003}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}'], "");
    (swept != text).then_some(swept)
}

fn without_fences(text: &str) -> Option<String> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    is_fence(text).then(|| text.split('\n').map(|line| if is_fence(line) { "" } else { line }).join("\n"))
}

fn without_bullets(text: &str) -> Option<String> {
    without_prefixes(text, |line| line.trim_start().strip_prefix(['-', '*', '•', '>']))
}

fn without_numbers(text: &str) -> Option<String> {
    without_prefixes(text, |line| {
        let rest = line.trim_start().strip_prefix(|first: char| first.is_ascii_digit())?;
        let rest = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        Some(rest.strip_prefix(['.', ':', '、', '|', ')']).unwrap_or(rest))
    })
}

/// If every line has the prefix, the lines without it and without the margin that they then share.
fn without_prefixes(text: &str, strip: fn(&str) -> Option<&str>) -> Option<String> {
    let lines = text.split('\n').map(|line| if line.trim().is_empty() { Some("") } else { strip(line) });
    let lines: Vec<_> = lines.collect::<Option<_>>()?;
    let margins = lines.iter().filter(|line| !line.trim().is_empty());
    let margin = margins.map(|line| line.len() - line.trim_ascii_start().len()).min()?;
    Some(lines.iter().map(|line| line.get(margin..).unwrap_or_default()).join("\n"))
}
