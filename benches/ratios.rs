//! Prints the time of each kind of work, most as a ratio to a baseline that is measured in the same run.
//!
//! `cargo bench` runs all groups but `long`, and `cargo bench -- search` one. It needs Linux, `cc`, GNU `time` and
//! `python3`; the group `python` times the package that is installed there, and `mark` needs `c++` and a JDK.

#[path = "groups/generate.rs"]
mod generate;
#[path = "groups/grade.rs"]
mod grade;
#[path = "groups/mark.rs"]
mod mark;
#[path = "groups/python.rs"]
mod python;
#[path = "groups/search.rs"]
mod search;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use hanoi::{Format, Listing, Setup, Solver};

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// Each time is the median of so many runs.
const RUNS: usize = 5;

/// The disks of the printf baseline; its rate does not depend on them.
const PRINTF_DISKS: i32 = 24;

struct Bench {
    folder: PathBuf,
    baseline: String,
}

#[derive(Clone, Copy)]
struct Run {
    seconds: f64,
    megabytes: f64,
}

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).to_owned();
    let baseline = folder.join("baseline").display().to_string();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline.c");
    assert!(
        Command::new("cc").args(["-O2", "-o", &baseline, source]).status().expect("the benchmark needs cc").success()
    );

    let bench = Bench { folder, baseline };
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups = [
        ("write", Bench::write as fn(&Bench)),
        ("start", Bench::start),
        ("check", Bench::check),
        ("mark", Bench::mark),
        ("grade", Bench::grade),
        ("python", Bench::python),
        ("search", Bench::search),
        ("generate", Bench::generate),
    ];
    println!("| work | time | memory | ratio |\n|---|--:|--:|---|");
    for (name, group) in groups {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            group(&bench);
        }
    }
    if wanted.iter().any(|wanted| wanted == "long") {
        bench.against_decimal(100_000_000);
        bench.long_searches();
    }
}

fn median<T>(mut runs: Vec<T>, seconds: impl Fn(&T) -> f64) -> T {
    runs.sort_by(|a, b| seconds(a).total_cmp(&seconds(b)));
    runs.swap_remove(runs.len() / 2)
}

fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed().as_secs_f64()
}

fn row(work: &str, run: Run, ratio: &str) {
    println!("| {work} | {:.2} s | {:.0} MB | {ratio} |", run.seconds, run.megabytes);
}

impl Bench {
    /// Runs a program with its output through a pipe to a reader: straight to /dev/null, the kernel would skip it.
    fn once(&self, program: &str, arguments: &str) -> Run {
        self.once_into(Stdio::null(), program, arguments)
    }

    fn once_into(&self, output: Stdio, program: &str, arguments: &str) -> Run {
        let peak = self.folder.join("peak");
        let seconds = time(|| {
            let mut command = Command::new("time");
            command
                .args(["-f", "%M", "-o"])
                .arg(&peak)
                .arg(program)
                .args(arguments.split(' '))
                .current_dir(&self.folder);
            let mut writer = command.stdout(Stdio::piped()).spawn().expect("the benchmark needs GNU time");
            Command::new("cat").stdin(writer.stdout.take().unwrap()).stdout(output).status().unwrap();
            assert!(writer.wait().unwrap().success(), "{program} {arguments} failed");
        });
        Run { seconds, megabytes: std::fs::read_to_string(peak).unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6 }
    }

    fn typical(&self, arguments: &str) -> Run {
        median((0..RUNS).map(|_| self.once(HANOI, arguments)).collect(), |run| run.seconds)
    }

    /// A typical run, and the seconds of the baseline's run just after it. A machine's speed drifts; pairs cancel that.
    fn paired(&self, arguments: &str, baseline: &str) -> (Run, f64) {
        let pair = |_| (self.once(HANOI, arguments), self.once(&self.baseline, baseline).seconds);
        median((0..RUNS).map(pair).collect(), |(run, baseline)| run.seconds / baseline)
    }

    /// Compares the moves per second of a run on this many disks with those of the textbook recursion.
    fn against_printf(&self, work: &str, arguments: &str, disks: i32) {
        let (run, seconds) = self.paired(arguments, &format!("printf {PRINTF_DISKS}"));
        let (rate, printf) = (2f64.powi(disks) / run.seconds, 2f64.powi(PRINTF_DISKS) / seconds);
        let ratio = format!("{:.1}× printf ({:.0} million moves/s)", rate / printf, printf / 1e6);
        row(work, run, &ratio);
    }

    fn write(&self) {
        self.against_printf("`solve 30`", "solve 30", 30);
        let jobs = [
            ("28", 3, "classic", "zh"),
            ("28", 3, "classic", "numbered"),
            ("28", 3, "classic", "csv"),
            ("22", 3, "classic", "states"),
            ("300", 4, "classic", "arrow"),
            ("19", 3, "adjacent", "arrow"),
            ("20", 3, "cyclic", "arrow"),
        ];
        for (disks, pegs, rules, format) in jobs {
            let mut setup = Setup::default();
            (setup.pegs, setup.rules) = (Some(pegs), Some(rules.into()));
            let (puzzle, names) = setup.read(disks).unwrap();
            let solution = Solver::new().solve(&puzzle).unwrap();
            let mut blocks = Listing::new(&solution, &format.parse::<Format>().unwrap(), &names, ..).blocks();
            let bytes: usize = std::iter::from_fn(|| Some(blocks.next_block()?.bytes.len())).sum();

            let options = format!("solve {disks} --pegs {pegs} --rules {rules} --format {format}");
            let arguments = [" --pegs 3", " --rules classic", " --format arrow"]
                .iter()
                .fold(options, |all, default| all.replace(default, ""));
            let (run, limit) = self.paired(&arguments, &format!("write {bytes}"));
            let ratio = format!("{:.2}× the copy limit ({:.1} GB/s)", limit / run.seconds, bytes as f64 / limit / 1e9);
            row(&format!("`{arguments}`"), run, &ratio);
        }
    }

    fn start(&self) {
        let launch = |program: &str, arguments: &str| {
            let once = |_| time(|| Command::new(program).args(arguments.split_whitespace()).output().unwrap());
            median((0..500).map(once).collect(), |&seconds| seconds)
        };
        for arguments in ["move 64 2^63", "count 64"] {
            let (empty, seconds) = (launch(&self.baseline, ""), launch(HANOI, arguments));
            println!(
                "| `{arguments}` | {:.1} ms | | {:.1}× the time of an empty C program |",
                seconds * 1e3,
                seconds / empty
            );
        }
        let run = self.typical("draw 5 -o slide.gif");
        let kilobytes = std::fs::metadata(self.folder.join("slide.gif")).unwrap().len() / 1000;
        row("`draw 5 -o slide.gif`", run, &format!("a file of {kilobytes} kB"));
        self.against_decimal(10_000_000);
    }

    /// Compares a huge count with the same digits from Python's `decimal`, which also works in base ten.
    fn against_decimal(&self, disks: u64) {
        std::fs::write(self.folder.join("power.py"), include_str!("power.py")).unwrap();
        let pair =
            |_| (self.once(HANOI, &format!("count {disks}")), self.once("python3", &format!("power.py {disks}")));
        let (run, peer) = median((0..RUNS).map(pair).collect(), |(run, peer)| run.seconds / peer.seconds);
        let ratio = format!("{:.2}× the time of Python's `decimal`", run.seconds / peer.seconds);
        row(&format!("`count {disks}`"), run, &ratio);
    }

    fn check(&self) {
        let lists = [
            ("`arrow`", "--format=arrow"),
            ("`arrow` on one line", "--end= "),
            ("`sentence`", "--format=sentence"),
            ("`zh`", "--format=zh"),
            ("`numbered`", "--format=numbered"),
        ];
        let file = self.folder.join("moves.txt");
        let solve = |option| {
            let solved = Command::new(HANOI).args(["solve", "24", option]).output().unwrap();
            assert!(solved.status.success());
            solved.stdout
        };
        for (list, option) in lists {
            std::fs::write(&file, solve(option)).unwrap();
            self.against_printf(&format!("`check 24`, {list}"), "check 24 moves.txt", 24);
        }
        // This is not the solver's list, so each move must be played.
        std::fs::write(&file, [&b"A->B\nB->A\n"[..], &solve("--format=arrow")].concat()).unwrap();
        self.against_printf("`check 24`, `arrow` after two wasted moves", "check 24 moves.txt", 24);
        std::fs::remove_file(file).unwrap();
    }
}
