//! How fast a class's programs are marked, against compiling and running them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{Bench, HANOI, RUNS, median, time};

const CLASS: usize = 200;
/// Compiling the whole class takes minutes, so one in so many is timed.
const SAMPLING: usize = 9;

fn seconds_to_mark(path: &Path) -> f64 {
    time(|| Command::new(HANOI).args(["mark", "--json"]).arg(path).stdout(Stdio::null()).status().unwrap())
}

/// Builds it once, and runs it at the five sizes.
fn seconds_to_run(program: &Path) -> f64 {
    let (build, run) = match program.extension().unwrap().to_str().unwrap() {
        "c" => ("cc -w -o built $0 -lm", "./built"),
        "cpp" => ("c++ -w -o built $0", "./built"),
        "java" => ("cp $0 ${0##*-} && javac -encoding UTF-8 ${0##*-}", "java $(basename ${0##*-} .java)"),
        _ => ("true", "python3 $0"),
    };
    let line =
        format!("{{ {build} && for n in 1 2 3 4 5; do echo $n | {run} | head -c 65536; done; }} > /dev/null 2>&1");
    time(|| {
        Command::new("sh")
            .args(["-c", &line])
            .arg(program)
            .current_dir(program.ancestors().nth(2).unwrap())
            .status()
            .unwrap()
    })
}

impl Bench {
    pub(super) fn mark(&self) {
        let (tests, class) =
            (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command"), self.folder.join("programs"));
        let mistakes = fs::read_to_string(tests.join("mistakes.txt")).unwrap();
        fs::create_dir_all(&class).unwrap();
        let write = |(number, row): (usize, &str)| {
            let row = row.replace("\\n", "\n");
            let [file, right, wrong] = row.split('|').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let (source, path) = (
                fs::read_to_string(tests.join("programs").join(file)).unwrap(),
                class.join(format!("{number}-{file}")),
            );
            fs::write(&path, source.replacen(right, if number % 2 == 0 { right } else { wrong }, 1)).unwrap();
            path
        };
        let programs: Vec<PathBuf> =
            mistakes.lines().skip(1).cycle().flat_map(|row| [row; 2]).take(CLASS).enumerate().map(write).collect();

        let seconds = median((0..RUNS).map(|_| seconds_to_mark(&class)).collect(), |&seconds| seconds);
        let compiling = programs.iter().step_by(SAMPLING).map(|program| seconds_to_run(program)).sum::<f64>()
            * CLASS as f64
            / CLASS.div_ceil(SAMPLING) as f64;
        let ratio = compiling / seconds;
        println!(
            "| `mark`, {CLASS} programs, half of them wrong | {seconds:.2} s | | {ratio:.0}× faster than compiling and running them in turn |"
        );
        let slowest = programs.iter().map(|program| seconds_to_mark(program)).fold(0.0, f64::max);
        println!("| the slowest of those alone | {slowest:.2} s | | |");
    }
}
