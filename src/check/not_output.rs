//! Files that people hand in by mistake, in place of what their program printed.

use std::io::{BufRead, ErrorKind};

use infer::MatcherType;

use super::CheckError;
use crate::notation::TextReader;

/// So many lines of code are a program, even if its comments hold some moves.
const FEWEST_LINES_OF_PROGRAM: usize = 3;

/// How a line of source code begins.
const OPENINGS: [&str; 14] = [
    "#include",
    "#define",
    "using namespace",
    "import java",
    "package ",
    "def ",
    "void ",
    "int main",
    "public ",
    "private ",
    "static ",
    "function ",
    "func ",
    "fn ",
];

/// What only a line of source code has in it.
const CALLS: [&str; 8] = ["printf(", "print(", "println(", "println!(", "cout<<", "cout <<", "scanf(", "console.log("];

/// What a compiler, a linker or Python's parser says.
const COMPLAINTS: [&str; 12] = [
    ": error",
    ": fatal error",
    "[Error]",
    "error[E",
    "error C2",
    "error LNK",
    "undefined reference to",
    ": 错误",
    ": 致命错误",
    "SyntaxError",
    "IndentationError",
    "TabError",
];

/// What a text is, if it is not what a program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains it")]
pub enum Foreign {
    #[error("source code")]
    Source,
    #[error("a compiler's errors")]
    CompilerErrors,
    #[error("a picture")]
    Picture,
    #[error("an archive")]
    Archive,
    #[error("a document such as PDF or Word")]
    Document,
    #[error("a compiled program, or another file that is no text")]
    Binary,
}

/// The first bytes that arrive, which are left to be read. It is an error if they are those of a file that is no text.
pub(crate) fn peek_at_text(source: &mut impl BufRead) -> Result<Vec<u8>, CheckError> {
    let start = loop {
        match source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            start => break start?.to_vec(),
        }
    };
    Foreign::of_binary(&start).map_or(Ok(start), |foreign| Err(CheckError::NotOutput(foreign)))
}

impl Foreign {
    /// What a file that begins so is, if it is of a known type that is no text.
    fn of_binary(start: &[u8]) -> Option<Self> {
        // Some signatures are two letters, with which a text may begin too.
        let has_controls = || start.iter().any(|byte| byte.is_ascii_control() && !b"\t\n\r\x1b".contains(byte));
        let found = infer::get(start).filter(|found| has_controls() || found.extension() == "pdf")?;
        match (found.matcher_type(), found.extension()) {
            // The mark of UTF-16 passes for that of a sound.
            (MatcherType::Text | MatcherType::Audio, _) => None,
            (MatcherType::Image, _) => Some(Self::Picture),
            (MatcherType::Doc | MatcherType::Book, _) | (_, "pdf" | "msi") => Some(Self::Document),
            (MatcherType::Archive, _) => Some(Self::Archive),
            _ => Some(Self::Binary),
        }
    }

    /// What a text that begins so is, if it is code or about code. A list of moves may well follow a compiler's
    /// warnings, and a crash may quote the line at which the program died.
    pub(crate) fn of_text(start: &[u8], has_list: bool, has_crashed: bool) -> Option<Self> {
        let is_code = |line: &str| {
            let line = line.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit() || "|.".contains(c));
            let is_declaration =
                OPENINGS.iter().any(|opening| line.starts_with(opening)) && line.contains(['(', ';', '<', '{']);
            is_declaration || CALLS.iter().any(|call| line.contains(call))
        };
        let mut lines =
            TextReader::new(start).lines().map_while(Result::ok).filter(|line| !line.trim().is_empty()).peekable();
        if has_list && !lines.peek().is_some_and(|first| is_code(first)) {
            return None;
        }
        let lines: Vec<_> = lines.collect();
        match lines.iter().filter(|line| is_code(line)).count() {
            code if has_list => (code >= FEWEST_LINES_OF_PROGRAM).then_some(Self::Source),
            _ if lines.iter().any(|line| COMPLAINTS.iter().any(|complaint| line.contains(complaint))) => {
                Some(Self::CompilerErrors)
            }
            code => (code > 0 && !has_crashed).then_some(Self::Source),
        }
    }
}
