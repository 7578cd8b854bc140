//! Text for people at a terminal.

mod document;
mod table;

use std::io::{IsTerminal, Write, stderr};

use anstyle::{AnsiColor, Style};
pub(crate) use document::render;

use super::output::coloured;
pub(crate) use crate::picture::ascii::styled;
use crate::picture::ascii::{DIM, PAGE_WIDTH};
use crate::words::{Lang, Text, Tone};

pub(crate) const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// More lines than this are not sent to a terminal.
pub(crate) const MOST_LINES: u64 = 1_000_000;

/// A text with its colour codes and its advice.
fn paint(text: &Text) -> String {
    let Text { words, stress: Some((tone, stressed)), advice, .. } = text else { return text.to_string() };
    let style = match tone {
        Tone::Strong => BOLD,
        Tone::Faint => DIM,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    };
    [&words[..stressed.start], &styled(style, &words[stressed.clone()]), &words[stressed.end..], advice].concat()
}

/// A paragraph, broken into lines that are indented by `indent` and after the first by `hanging`.
fn wrap(text: &str, indent: &str, hanging: &str) -> String {
    let options = textwrap::Options::new(PAGE_WIDTH).initial_indent(indent).subsequent_indent(hanging);
    // A word joiner keeps an arrow's pegs together.
    let glued = text.replace("->", "\u{2060}-\u{2060}>\u{2060}");
    textwrap::fill(&glued, options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation))
        .replace('\u{2060}', "")
}

/// Prints an error. Nothing can be done if that fails too.
pub(crate) fn complain(message: &str, say: Lang) {
    let _ = writeln!(coloured(stderr()), "{}{message}", styled(BAD, say.error_label()));
}

/// Says what was left out or replaced. A log gets it too.
pub(crate) fn warn(message: &str) {
    let _ = writeln!(coloured(stderr()), "{message}");
}

/// Prints a note for the person at the terminal, if there is one.
pub(crate) fn note(message: &str) {
    if stderr().is_terminal() {
        let _ = writeln!(coloured(stderr()), "{}", styled(DIM, message));
    }
}
