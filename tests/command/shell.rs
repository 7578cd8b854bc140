//! Runs shell lines in an empty folder, with the built `hanoi` on the path.

use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub(crate) const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

pub(crate) struct Shell(TempDir);

pub(crate) struct Outcome {
    /// Standard output and standard error together, as a terminal shows them.
    pub(crate) text: String,
    pub(crate) status: i32,
}

impl Shell {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn run(&self, line: &str) -> Outcome {
        let path = format!("{}:{}", Path::new(HANOI).parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut bash = Command::new("bash");
        bash.args(["-o", "pipefail", "-c", &format!("exec 2>&1; {line}")])
            .current_dir(self.folder())
            .stdin(Stdio::null());
        let output = bash.env_clear().env("PATH", path).env("LANG", "C").env("HOME", self.folder()).output().unwrap();
        Outcome { text: String::from_utf8(output.stdout).unwrap(), status: output.status.code().unwrap_or(-1) }
    }

    /// The lines with what they print, and their status unless it is 0.
    pub(crate) fn transcript(&self, lines: &[&str]) -> String {
        let entry = |line: &&str| match self.run(line) {
            Outcome { text, status: 0 } => format!("$ {line}\n{text}\n"),
            Outcome { text, status } => format!("$ {line}\n{text}[{status}]\n\n"),
        };
        lines.iter().map(entry).collect()
    }
}

#[track_caller]
pub(crate) fn assert_prints(line: &str, text: &str, status: i32) {
    let outcome = Shell::new().run(line);
    assert_eq!((outcome.text.as_str(), outcome.status), (text, status), "{line}");
}
