//! One foreign process: in its own folder, within limits, and on Linux shut in by Landlock.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::cli::interrupt;
use crate::eval::Resource;
use crate::words::Lang;

const POLLING: Duration = Duration::from_millis(2);
/// Enough to find and start the tools. The rest of the environment may hold secrets.
const KEPT_VARIABLES: [&str; 6] = ["PATH", "JAVA_HOME", "SYSTEMROOT", "SDKROOT", "DEVELOPER_DIR", "LD_LIBRARY_PATH"];

#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Landlock needs the tool and the language"))]
pub(super) struct Job<'a> {
    pub(super) say: Lang,
    pub(super) folder: &'a Path,
    /// The compiler or interpreter, whose own files may be read.
    pub(super) tool: &'a Path,
    pub(super) program: &'a Path,
    pub(super) arguments: &'a [String],
    pub(super) input: &'a str,
    pub(super) time: Duration,
    pub(super) output_bytes: usize,
}

#[derive(PartialEq, Eq)]
pub(super) enum Finish {
    Exited(i32),
    /// By a signal, which the words name.
    Killed(String),
    Exceeded(Resource),
}

pub(super) struct Finished {
    pub(super) finish: Finish,
    pub(super) output: String,
    pub(super) errors: String,
}

pub(super) fn run(job: &Job) -> io::Result<Finished> {
    // Files, since a pipe stays open for as long as any child of the program holds it.
    let [mut input, output, errors] = [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
    input.write_all(job.input.as_bytes())?;
    input.rewind()?;
    let mut command = limited(job);
    command.args(job.arguments).current_dir(job.folder).env_clear();
    command.envs(KEPT_VARIABLES.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, job.folder)));
    // Java takes the encoding of file names from it.
    command.env("LC_ALL", "C.UTF-8");
    command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let mut child = spawn(&mut command, job)?;
    let finish = watch(&mut child, job, &output);
    end(&mut child);
    let finish = match finish? {
        _ if output.metadata()?.len() > job.output_bytes as u64 => Finish::Exceeded(Resource::Output),
        finish => finish,
    };
    Ok(Finished { finish, output: contents(output, job.output_bytes)?, errors: contents(errors, 64 << 10)? })
}

fn watch(child: &mut Child, job: &Job, output: &File) -> io::Result<Finish> {
    let start = Instant::now();
    loop {
        match child.try_wait()? {
            Some(status) => {
                return Ok(status.code().map_or_else(|| Finish::Killed(status.to_string()), Finish::Exited));
            }
            None if interrupt::is_raised() => return Err(io::ErrorKind::Interrupted.into()),
            None if start.elapsed() > job.time => return Ok(Finish::Exceeded(Resource::Time)),
            None if output.metadata()?.len() > job.output_bytes as u64 => {
                return Ok(Finish::Exceeded(Resource::Output));
            }
            None => std::thread::sleep(POLLING),
        }
    }
}

fn contents(mut file: File, most: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The shell sets the limits before the program starts: 1 GiB of data, files of 64 MiB or more, no core file.
#[cfg(unix)]
fn limited(job: &Job) -> Command {
    use std::os::unix::process::CommandExt;
    let limits = format!("ulimit -d 1048576; ulimit -f 131072; ulimit -c 0; ulimit -t {}", 4 * job.time.as_secs());
    let mut command = Command::new("/bin/sh");
    command
        .arg("-c")
        .arg(format!("{{ {limits}; }} 2> /dev/null; exec \"$0\" \"$@\""))
        .arg(job.program)
        .process_group(0);
    command
}

#[cfg(not(unix))]
fn limited(job: &Job) -> Command {
    Command::new(job.program)
}

/// Ends the program's whole group of processes.
fn end(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(rustix::process::Pid::from_child(child), rustix::process::Signal::KILL);
    let _ = child.kill().and_then(|()| child.wait());
}

#[cfg(not(target_os = "linux"))]
fn spawn(command: &mut Command, _: &Job) -> io::Result<Child> {
    command.spawn()
}

/// Landlock binds the thread that asks for it and all that it starts, so a thread is spent on it.
#[cfg(target_os = "linux")]
fn spawn(command: &mut Command, job: &Job) -> io::Result<Child> {
    let shut_in = || shut_in(job).map_err(io::Error::other).and_then(|()| command.spawn());
    std::thread::scope(|scope| scope.spawn(shut_in).join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into())))
}

/// It may read the system's and the tool's files, and write in its folder. It has no network, and signals nobody outside.
#[cfg(target_os = "linux")]
fn shut_in(job: &Job) -> Result<(), landlock::RulesetError> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
        path_beneath_rules,
    };
    static WARNING: std::sync::Once = std::sync::Once::new();
    const VERSION: ABI = ABI::V10;

    let system = [
        "/usr",
        "/lib",
        "/lib32",
        "/lib64",
        "/bin",
        "/etc",
        "/opt",
        "/nix/store",
        "/proc/meminfo",
        "/proc/cpuinfo",
        "/sys/devices/system/cpu",
        "/dev/urandom",
        "/dev/random",
    ];
    // A tool in ~/bin must not open up the whole home.
    let home = std::env::home_dir().unwrap_or_default();
    let tools = [job.tool.to_owned(), job.tool.canonicalize().unwrap_or_default()];
    let installed =
        tools.iter().filter_map(|tool| tool.ancestors().take(3).filter(|folder| !home.starts_with(folder)).last());
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(
            system.into_iter().map(Path::new).chain(installed),
            AccessFs::from_read(VERSION),
        ))?
        .add_rules(path_beneath_rules([job.folder, Path::new("/dev/null")], AccessFs::from_all(VERSION)))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        WARNING.call_once(|| crate::cli::terminal::warn(&job.say.no_landlock()));
    }
    Ok(())
}
