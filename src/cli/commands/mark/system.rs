//! `--compile`: a program built and run by the system's own tools.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::sandbox::{self, Finish, Finished, Job};
use crate::eval::limits::Allowance;
use crate::eval::{Cause, Ending, Execution, Language, Mistake, Resource};
use crate::homework::Runner;
use crate::words::Lang;

const BUILD_TIME: Duration = Duration::from_secs(30);
/// Java compiles the program within this time.
const RUN_TIME: Duration = Duration::from_secs(15);

/// A real run does not tell whether the input was read.
const READING_WORDS: [&str; 8] = ["scanf", "cin", "input(", "System.in", "stdin", "gets(", "getchar", "open(0"];

pub(super) struct System {
    language: Language,
    say: Lang,
    tool: PathBuf,
    /// The source that was built last, and how that went.
    built: Option<(String, Result<tempfile::TempDir, Ending>)>,
    /// One run that does not end is enough to wait for.
    endless: Option<Execution>,
    /// What went wrong through no fault of the program.
    trouble: Option<io::Error>,
}

fn find(tool: &str) -> Option<PathBuf> {
    let file = format!("{tool}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(&file))
        .find(|path| path.is_absolute() && path.is_file())
}

/// The line of a compiler's or a crash's report that says the most.
fn failure(errors: &str) -> Ending {
    let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty());
    let telling =
        lines().find(|line| line.contains("error:") || line.starts_with("Exception in")).or(lines().next_back());
    Cause::from(Mistake::Reported(telling.unwrap_or_default().chars().take(200).collect())).at(0)
}

impl System {
    /// Gives what `work` makes with it, or why the system cannot run programs.
    pub(super) fn with<T>(language: Language, say: Lang, work: impl FnOnce(&mut Self) -> T) -> Result<T, String> {
        let tools: &[&str] = match language {
            Language::C => &["gcc", "clang", "cc"],
            Language::Cpp => &["g++", "clang++", "c++"],
            Language::Java => &["java"],
            Language::Python => &["python3", "python"],
        };
        let tool = tools.iter().find_map(|tool| find(tool)).ok_or_else(|| say.tool_is_missing(tools[0]))?;
        let mut system = Self { language, say, tool, built: None, endless: None, trouble: None };
        let made = work(&mut system);
        system.trouble.map_or(Ok(made), |error| Err(say.system_cannot_run(tools[0], error)))
    }

    fn file(&self) -> &'static str {
        match self.language {
            Language::C => "program.c",
            Language::Cpp => "program.cpp",
            Language::Java => "program.java",
            Language::Python => "program.py",
        }
    }

    fn start(&self, folder: &Path, program: &Path, arguments: &[&str], disks: Option<u32>) -> io::Result<Finished> {
        let (time, output_bytes) =
            disks.map_or((BUILD_TIME, 1 << 20), |disks| (RUN_TIME, Allowance::for_disks(disks).output_bytes));
        let input = disks.map(|disks| format!("{disks}\n")).unwrap_or_default();
        sandbox::run(&Job {
            say: self.say,
            folder,
            tool: &self.tool,
            program,
            arguments,
            input: &input,
            time,
            output_bytes,
        })
    }

    fn build(&self, source: &str) -> io::Result<Result<tempfile::TempDir, Ending>> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(self.file()), source)?;
        if matches!(self.language, Language::C | Language::Cpp) {
            let built =
                self.start(folder.path(), &self.tool, &["-w", "-o", "program.exe", self.file(), "-lm"], None)?;
            if built.finish != Finish::Exited(0) {
                return Ok(Err(failure(&built.errors)));
            }
        }
        Ok(Ok(folder))
    }

    fn try_run(&mut self, source: &str, disks: u32) -> io::Result<Result<Execution, Ending>> {
        let built = match self.built.take().filter(|(last, _)| last == source) {
            Some((_, built)) => built,
            None => {
                self.endless = None;
                self.build(source)?
            }
        };
        let execution = match (&built, &self.endless) {
            (Err(ending), _) => Err(ending.clone()),
            (_, Some(endless)) => Ok(endless.clone()),
            (Ok(folder), None) => Ok(self.execute(folder.path(), source, disks)?),
        };
        self.endless = execution
            .clone()
            .ok()
            .filter(|run| run.ending.cause == Cause::Exceeded(Resource::Time) && run.output.len() < 200);
        self.built = Some((source.into(), built));
        Ok(execution)
    }

    fn execute(&self, folder: &Path, source: &str, disks: u32) -> io::Result<Execution> {
        let (program, arguments): (_, &[&str]) = match self.language {
            Language::C | Language::Cpp => (folder.join("program.exe"), &[]),
            Language::Java => (
                self.tool.clone(),
                &[
                    "-Xmx256m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Dfile.encoding=UTF-8",
                    "-Dstdout.encoding=UTF-8",
                    self.file(),
                ],
            ),
            Language::Python => (self.tool.clone(), &["-I", "-X", "utf8", self.file()]),
        };
        let Finished { finish, output, errors } = self.start(folder, &program, arguments, Some(disks))?;
        let ending = match finish {
            Finish::Exceeded(resource) => Cause::Exceeded(resource).at(0),
            Finish::Exited(0) => Cause::Finished.at(0),
            // `void main` leaves any status, and Windows gives a crash a negative one.
            Finish::Exited(1..) if matches!(self.language, Language::C | Language::Cpp) => Cause::Finished.at(0),
            Finish::Exited(_) => failure(&errors),
            Finish::Killed(status) => failure(&status),
        };
        let mut execution = Execution::new(output, ending);
        execution.has_read = READING_WORDS.iter().any(|word| source.contains(word));
        Ok(execution)
    }
}

impl Runner for System {
    fn run(&mut self, source: &str, disks: u32) -> Result<Execution, Ending> {
        self.try_run(source, disks).unwrap_or_else(|error| {
            self.trouble = Some(error);
            Err(Cause::Unsupported.at(0))
        })
    }
}
