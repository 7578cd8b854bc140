//! How fast the Python package scores answers, beside Reasoning Gym's scorer in the same process, and how fast it steps.

use std::process::{Command, Stdio};

use itertools::Itertools;

use super::{Bench, RUNS};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/python.py");
const STEPS_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/steps.py");
const WORK: &str = "20,000 of Reasoning Gym's defaults";

impl Bench {
    pub(super) fn python(&self) {
        self.python_scores();
        self.python_steps();
    }

    fn python_steps(&self) {
        let Some(timed) = printed_by(&[STEPS_SCRIPT]) else {
            println!("| Python's environments | | | needs `pip install \".[gymnasium]\"` |");
            return;
        };
        for (work, seconds, ratio) in timed.lines().flat_map(|line| line.split('\t')).tuples() {
            println!("| {work} | {:.3} s | | {ratio} |", seconds.parse::<f64>().unwrap());
        }
    }

    fn python_scores(&self) {
        let Some(timed) = printed_by(&[SCRIPT, "20000"]) else {
            println!("| Python, {WORK} | | | needs `pip install \".[reasoning-gym]\"` |");
            return;
        };
        for (name, ours, scorer) in timed.split_whitespace().tuples() {
            let [ours, scorer] = [ours, scorer].map(|seconds| seconds.parse::<f64>().unwrap());
            let which = if name == "rewards" { "four " } else { "" };
            println!("| Python's {which}`{name}`, {WORK} | {ours:.2} s | | {:.1}× its scorer |", scorer / ours);
        }
    }
}

/// What a script prints for these arguments and the number of runs; `None` if it fails.
fn printed_by(arguments: &[&str]) -> Option<String> {
    let ran = Command::new("python3").args(arguments).arg(RUNS.to_string()).stderr(Stdio::inherit()).output().ok()?;
    String::from_utf8(ran.stdout).ok().filter(|_| ran.status.success())
}
