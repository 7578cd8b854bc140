//! How fast `grade` scores answers, beside Reasoning Gym's scorer, and how fast `check` marks a class.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use itertools::{Itertools, iproduct};

use super::{Bench, HANOI, RUNS, Run, median, row, time};

const GYM_ROWS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/reasoning_gym_rows.py");
const REPLIES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/replies.py");

impl Bench {
    pub(super) fn grade(&self) {
        let sets = [
            ("20,000 of Reasoning Gym's defaults", "20000"),
            ("400 of 10 disks on 3 pegs", "400 10 10 3"),
            ("3,000 of 3 to 15 disks on 4 pegs", "3000 3 15 4"),
        ];
        for ((rows, sizes), (manner, remark)) in iproduct!(sets, [("plain", ""), ("named", ", with `names`")]) {
            let work = format!("`grade`, {rows}{remark}");
            match self.beside_python(GYM_ROWS, &format!("{manner} {sizes}")) {
                Some((run, scorer)) => row(&work, run, &format!("{:.1}× its scorer", scorer / run.seconds)),
                None => println!("| {work} | | | needs `pip install reasoning-gym` |"),
            }
        }
        let (run, json) = self.beside_python(REPLIES, "4000").expect("the benchmark needs python3");
        let ratio = format!("{:.1}× the time that Python takes to load and dump them", run.seconds / json);
        row("`grade`, 4,000 long replies", run, &ratio);
        self.grade_many_goals();
        self.mark_a_class();
    }

    /// A typical run, and the seconds of the script's run just before it; `None` if the script fails.
    fn beside_python(&self, script: &str, sizes: &str) -> Option<(Run, f64)> {
        let mut python = Command::new("python3");
        python.args([script, "rows.jsonl"]).args(sizes.split(' ')).current_dir(&self.folder);
        let mut running = python.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
        let (mut requests, mut times) = (running.stdin.take()?, BufReader::new(running.stdout.take()?).lines());
        let pair = |_| {
            writeln!(requests).ok()?;
            let scorer: f64 = times.next()?.ok()?.parse().ok()?;
            Some((self.once(HANOI, "grade rows.jsonl --threads 1"), scorer))
        };
        let pairs: Option<Vec<_>> = (0..RUNS).map(pair).collect();
        drop(requests);
        running.wait().ok()?;
        Some(median(pairs?, |(run, scorer)| run.seconds / scorer))
    }

    /// Each row has a goal of its own, for which no table pays.
    fn grade_many_goals(&self) {
        let mut random = fastrand::Rng::with_seed(2);
        let mut position = || (0..12).map(|_| random.char('A'..='D')).collect::<String>();
        let pairs = (0..20).map(|_| (position(), position())).collect_vec();
        let as_row =
            |(start, goal): &_| format!(r#"{{"start":"{start}","to":"{goal}","pegs":4,"response":"A->B\nA->C"}}"#);
        fs::write(self.folder.join("rows.jsonl"), pairs.iter().map(as_row).join("\n")).unwrap();
        let count = |(start, goal): &(String, String)| {
            Command::new(HANOI).args(["count", start, "--to", goal, "--pegs", "4", "--threads", "1"]).output().unwrap()
        };
        let pair =
            |_| (self.once(HANOI, "grade rows.jsonl --threads 1"), time(|| pairs.iter().map(count).collect_vec()));
        let (run, counts) = median((0..RUNS).map(pair).collect(), |(run, counts)| run.seconds / counts);
        let ratio = format!("{:.2}× the time of 20 `count`s", run.seconds / counts);
        row("`grade`, 20 goals of 12 disks on 4 pegs", run, &ratio);
    }

    /// No program prints these lists, so every mistake and every pair of mistakes is tried on each.
    fn mark_a_class(&self) {
        let solution = Command::new(HANOI).args(["solve", "4"]).output().unwrap().stdout;
        let moves = str::from_utf8(&solution).unwrap().lines().collect_vec();
        fs::create_dir_all(self.folder.join("class")).unwrap();
        for student in 0..1000 {
            let mut handed_in = moves.clone();
            handed_in.remove(student % moves.len());
            fs::write(self.folder.join(format!("class/{student}.txt")), handed_in.join("\n")).unwrap();
        }
        let mark = || Command::new(HANOI).args(["check", "4", "class"]).current_dir(&self.folder).output().unwrap();
        let seconds = median((0..RUNS).map(|_| time(mark)).collect(), |&seconds| seconds);
        println!("| `check 4 class`, 1,000 wrong files | {seconds:.2} s | | |");
    }
}
