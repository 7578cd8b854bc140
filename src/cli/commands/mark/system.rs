//! `--compile`: a program built and run by the system's own tools.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::project;
use super::sandbox::{self, Finish, Finished, Job};
use crate::eval::limits::Allowance;
use crate::eval::{Cause, Ending, Execution, Language, Mistake, Resource};
use crate::homework::{Build, Confirmed, Evaluator, Runner};
use crate::words::{Lang, Text};

const BUILD_TIME: Duration = Duration::from_secs(60);
const RUN_TIME: Duration = Duration::from_secs(10);

/// How the tools say that a library is missing or a door is shut, which is no fault of the program.
const LACKS: [&str; 8] = [
    "No such file or directory",
    "file not found",
    "does not exist",
    "ModuleNotFoundError",
    "Permission denied",
    "PermissionError",
    "TclError",
    "HeadlessException",
];
/// How a program dies that waits for more input.
const ENDS_OF_INPUT: [&str; 4] =
    ["EOFError", "java.util.Scanner.throwFor", "No line found", "Cannot parse null string"];
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

pub(super) struct System {
    language: Language,
    say: Lang,
    tool: PathBuf,
    /// What was built last, and how that went.
    built: Option<(Build, Result<Built, Ending>)>,
    /// What went wrong through no fault of the program.
    trouble: Option<io::Error>,
}

struct Built {
    folder: tempfile::TempDir,
    program: PathBuf,
    arguments: Vec<String>,
    /// How many files the folder held before any run.
    files: usize,
    /// One run that hangs before it prints is enough to wait for.
    hung: Option<Execution>,
}

fn find(tool: &str) -> Option<PathBuf> {
    let file = format!("{tool}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(&file))
        .find(|path| path.is_absolute() && path.is_file())
}

fn files_in(folder: &Path) -> usize {
    std::fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.path().is_file()).count()
}

/// By the line of a compiler's or a crash's report that says the most.
fn failure(errors: &str) -> Ending {
    let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_telling = |line: &&str| {
        line.contains("error:") || line.contains("undefined reference") || line.starts_with("Exception in")
    };
    let telling = lines().find(is_telling).or(lines().next_back()).unwrap_or_default();
    match () {
        () if ENDS_OF_INPUT.iter().any(|words| errors.contains(words)) && !errors.contains("InputMismatch") => {
            Cause::Waiting
        }
        () if LACKS.iter().any(|words| telling.contains(words)) => Cause::Unsupported,
        () => Mistake::Reported(telling.chars().take(200).collect()).into(),
    }
    .at(0)
}

impl System {
    /// Gives what `work` makes with it, or why the system cannot run programs.
    pub(super) fn with<T>(language: Language, say: Lang, work: impl FnOnce(&mut dyn Runner) -> T) -> Result<T, Text> {
        let tools: &[&str] = match language {
            Language::C => &["gcc", "clang", "cc"],
            Language::Cpp => &["g++", "clang++", "c++"],
            Language::Java => &["javac"],
            Language::Python => &["python3", "python"],
        };
        let tool = tools.iter().find_map(|tool| find(tool)).ok_or_else(|| say.tool_is_missing(tools[0]))?;
        let system = Self { language, say, tool, built: None, trouble: None };
        let mut runner = Confirmed { system, evaluator: Evaluator::new(language) };
        let made = work(&mut runner);
        runner.system.trouble.map_or(Ok(made), |error| Err(say.system_cannot_run(tools[0], error).into()))
    }

    /// It is an error if the tool itself could not start.
    fn start(
        &self,
        folder: &Path,
        program: &Path,
        arguments: &[String],
        run: Option<(&str, Allowance)>,
    ) -> io::Result<Finished> {
        let (input, time, output_bytes) =
            run.map_or(("", BUILD_TIME, 1 << 20), |(input, allowance)| (input, RUN_TIME, allowance.output_bytes));
        let finished = sandbox::run(&Job {
            say: self.say,
            folder,
            tool: &self.tool,
            program,
            arguments,
            input,
            time,
            output_bytes,
        })?;
        let is_unstarted = matches!(finished.finish, Finish::Exited(126 | 127)) && !finished.errors.is_empty();
        let has_no_runtime = finished.output.starts_with("Error occurred during initialization")
            || finished.errors.starts_with("Fatal Python error: init");
        match is_unstarted || has_no_runtime {
            true => {
                Err(io::Error::other([finished.errors, finished.output].concat().lines().next().unwrap_or_default()))
            }
            false => Ok(finished),
        }
    }

    fn build(&self, build: &Build) -> io::Result<Result<Built, Ending>> {
        let folder = tempfile::tempdir()?;
        let arguments = project::write(build, self.language, folder.path())?;
        let (program, arguments) = match self.language {
            Language::Python => (self.tool.clone(), arguments),
            language => {
                let Finished { finish, errors, .. } = self.start(folder.path(), &self.tool, &arguments, None)?;
                match (finish, language) {
                    (Finish::Exited(0), Language::Java) => {
                        let Some(start) = project::java_start(folder.path()) else {
                            return Ok(Err(Cause::from(Mistake::NoMain).at(0)));
                        };
                        (self.tool.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX)), start)
                    }
                    (Finish::Exited(0), _) => (folder.path().join(project::EXECUTABLE), Vec::new()),
                    (Finish::Exited(1), _) if !errors.contains("cannot execute") => return Ok(Err(failure(&errors))),
                    _ => return Err(io::Error::other(errors.lines().next().unwrap_or("the compiler was stopped"))),
                }
            }
        };
        Ok(Ok(Built { files: files_in(folder.path()), folder, program, arguments, hung: None }))
    }

    fn try_run(&mut self, build: &Build, input: &str, allowance: Allowance) -> io::Result<Result<Execution, Ending>> {
        let mut built = match self.built.take().filter(|(last, _)| last == build) {
            Some((_, built)) => built,
            None => self.build(build)?,
        };
        let execution = match &mut built {
            Err(ending) => Err(ending.clone()),
            Ok(Built { hung: Some(hung), .. }) => Ok(hung.clone()),
            Ok(built) => {
                let execution = self.execute(built, input, allowance)?;
                built.hung = execution
                    .clone()
                    .ok()
                    .filter(|run| run.ending.cause == Cause::Exceeded(Resource::Time) && run.output.len() < 200);
                execution
            }
        };
        self.built = Some((build.clone(), built));
        Ok(execution)
    }

    fn execute(&self, built: &Built, input: &str, allowance: Allowance) -> io::Result<Result<Execution, Ending>> {
        let Finished { finish, output, errors } =
            self.start(built.folder.path(), &built.program, &built.arguments, Some((input, allowance)))?;
        let is_unparsed =
            errors.lines().next_back().is_some_and(|last| SYNTAX_ERRORS.iter().any(|error| last.starts_with(error)));
        let ending = match finish {
            Finish::Exceeded(resource) => Cause::Exceeded(resource).at(0),
            Finish::Exited(1) if is_unparsed && output.is_empty() => return Ok(Err(failure(&errors))),
            // The moves may be in the file that it wrote.
            Finish::Exited(0) if output.is_empty() && files_in(built.folder.path()) > built.files => {
                Cause::Unsupported.at(0)
            }
            // `void main` and `exit(1)` leave any status, and Windows gives a crash a negative one.
            Finish::Exited(0..) if !errors.contains("Traceback") && !errors.contains("Exception in") => {
                Cause::Finished.at(0)
            }
            Finish::Exited(status) if errors.is_empty() => failure(&status.to_string()),
            Finish::Exited(_) => failure(&errors),
            Finish::Killed(status) => failure(&status),
        };
        Ok(Ok(Execution::new(output, ending)))
    }
}

impl Runner for System {
    fn run(&mut self, build: &Build, input: &str, allowance: Allowance) -> Result<Execution, Ending> {
        self.try_run(build, input, allowance).unwrap_or_else(|error| {
            self.trouble = Some(error);
            Err(Cause::Unsupported.at(0))
        })
    }
}
