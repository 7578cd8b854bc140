//! Files and standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::blocking::blocking;
use super::failure::{Failure, Result};
use super::terminal;
use crate::limit::Limit;
use crate::notation::{TextReader, decode_line};
use crate::words::{Lang, quoted};

/// A source of bytes, with the name by which errors call it.
pub(crate) struct Input {
    pub(crate) bytes: Box<dyn Read + Send>,
    pub(crate) name: String,
    say: Lang,
}

impl Input {
    /// A file, or standard input if there is no path or it is `-`. A person at a terminal is told what is `awaited`.
    pub(crate) fn open(path: Option<&Path>, awaited: &str, say: Lang) -> Result<Self> {
        static STDIN_IS_TAKEN: AtomicBool = AtomicBool::new(false);
        if let Some(path) = path.filter(|&path| path != "-") {
            let name = quoted(&shown(path));
            let file = File::open(path).map_err(|error| unreadable(&name, &error, say))?;
            return Ok(Self { bytes: Box::new(file), name, say });
        }
        if STDIN_IS_TAKEN.swap(true, Relaxed) {
            return Err(say.stdin_twice().into());
        }
        if io::stdin().is_terminal() && !awaited.is_empty() {
            terminal::note(&say.reading_terminal(awaited, if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }));
        }
        Ok(Self { bytes: Box::new(blocking(io::stdin())), name: say.standard_input(), say })
    }

    /// The whole text.
    pub(crate) fn into_text(self) -> Result<String> {
        let most = Limit::TextBytes.most();
        let mut text = Vec::new();
        TextReader::new(self.bytes)
            .take(most + 1)
            .read_to_end(&mut text)
            .map_err(|error| unreadable(&self.name, &error, self.say))?;
        if text.len() as u64 > most {
            return Err(Limit::TextBytes.into());
        }
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    pub(crate) fn into_pieces(self) -> Pieces {
        Pieces {
            text: BufReader::with_capacity(1 << 16, TextReader::by_lines(self.bytes)),
            name: self.name,
            say: self.say,
        }
    }
}

/// A path as text. Bytes that are not UTF-8 are written as `\xbc`, so that two names do not look alike.
pub(crate) fn shown(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.flat_map(|chunk| [chunk.valid().to_owned(), chunk.invalid().escape_ascii().to_string()]).collect()
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|its| extensions.iter().any(|extension| its.eq_ignore_ascii_case(extension)))
}

pub(crate) fn unreadable(name: &str, error: &io::Error, say: Lang) -> Failure {
    say.cannot_read(name, say.cause(error)).into()
}

/// The text of an argument that may stand for a file (`file:PATH`) or for standard input (`-`).
pub(crate) fn resolve(argument: &str, awaited: &str, say: Lang) -> Result<String> {
    match argument.strip_prefix("file:").or((argument == "-").then_some("-")) {
        Some(path) => Input::open(Some(Path::new(path)), awaited, say)?.into_text(),
        None => Ok(argument.to_owned()),
    }
}

/// A text as it arrives, in words or lines. Each is decoded by itself.
pub(crate) struct Pieces {
    text: BufReader<TextReader<Box<dyn Read + Send>>>,
    name: String,
    say: Lang,
}

impl Pieces {
    /// Whether asking for more may have to wait, so that answers should be sent first.
    pub(crate) fn is_drained(&self) -> bool {
        self.text.buffer().trim_ascii_start().is_empty()
    }

    pub(crate) fn next_line(&mut self) -> Result<Option<String>> {
        self.next_until(|bytes| memchr::memchr(b'\n', bytes))
    }

    /// Passes over the rest of a line that was too long.
    pub(crate) fn skip_line(&mut self) -> Result {
        self.text.skip_until(b'\n').map(drop).map_err(|error| unreadable(&self.name, &error, self.say))
    }

    /// Calls `answer` with each word that space separates, and with whether the next may be long in coming.
    pub(crate) fn for_each_word(mut self, mut answer: impl FnMut(&str, bool) -> Result) -> Result {
        while let Some(piece) = self.next_until(|bytes| bytes.iter().position(u8::is_ascii_whitespace))? {
            piece.split_whitespace().try_for_each(|word| answer(word, self.is_drained()))?;
        }
        Ok(())
    }

    fn next_until(&mut self, find_end: impl Fn(&[u8]) -> Option<usize>) -> Result<Option<String>> {
        let mut piece = Vec::new();
        loop {
            let buffer = self.text.fill_buf().map_err(|error| unreadable(&self.name, &error, self.say))?;
            let (end, available) = (find_end(buffer), buffer.len());
            let taken = &buffer[..end.unwrap_or(available)];
            Limit::TextBytes.admit(piece.len() + taken.len())?;
            piece.extend_from_slice(taken);
            self.text.consume(end.map_or(available, |end| end + 1));
            if end.is_some() || available == 0 {
                return Ok((end.is_some() || !piece.is_empty()).then(|| decode_line(piece)));
            }
        }
    }
}
