//! How fast the Python package scores answers, beside Reasoning Gym's scorer in the same process.

use std::process::{Command, Stdio};

use itertools::Itertools;

use super::{Bench, RUNS};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/python.py");
const WORK: &str = "20,000 of Reasoning Gym's defaults";

impl Bench {
    pub(super) fn python(&self) {
        let mut python = Command::new("python3");
        let timed = python.args([SCRIPT, "20000", &RUNS.to_string()]).stderr(Stdio::inherit()).output();
        let Some(timed) = timed.ok().filter(|timed| timed.status.success()) else {
            println!("| Python, {WORK} | | | needs `pip install \".[reasoning-gym]\"` | 5× |");
            return;
        };
        for (name, ours, scorer) in str::from_utf8(&timed.stdout).unwrap().split_whitespace().tuples() {
            let [ours, scorer] = [ours, scorer].map(|seconds| seconds.parse::<f64>().unwrap());
            println!("| Python's `{name}`, {WORK} | {ours:.2} s | | {:.1}× its scorer | 5× |", scorer / ours);
        }
    }
}
