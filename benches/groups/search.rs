//! How fast searches are, beside a plain breadth-first search.

use std::fs::File;

use hanoi::{Puzzle, Solver};

use super::{Bench, HANOI, Run, median, row};

/// The plain search cannot do the larger problems, so its time on its own is only a yardstick for them.
fn beside_plain(work: &str, run: Run, plain: Run) {
    row(work, run, &format!("{:.2}× the baseline's time on its 14 disks", run.seconds / plain.seconds));
}

impl Bench {
    fn plain_search(&self) -> Run {
        let plain = self.once(&self.baseline, "bfs 14");
        row("baseline: plain search of 4^14 positions", plain, "");
        plain
    }

    /// One run, which must print this count. These searches are too long for the tests.
    fn expecting(&self, moves: &str, arguments: &str) -> Run {
        let printed = self.folder.join("count");
        let run = self.once_into(File::create(&printed).unwrap().into(), HANOI, arguments);
        assert_eq!(std::fs::read_to_string(printed).unwrap().trim(), moves, "{arguments}");
        run
    }

    pub(super) fn search(&self) {
        let plain = self.plain_search();
        let faster = |work: &str, run: Run| row(work, run, &format!("{:.1}× faster", plain.seconds / run.seconds));

        let mut random = fastrand::Rng::with_seed(1);
        for (disks, pairs) in [(14, 20), (16, 5)] {
            let report = |work: &str, run| if disks == 14 { faster(work, run) } else { row(work, run, "") };
            let mut position = || (0..disks).map(|_| random.char('A'..='D')).collect::<String>();
            // If the largest disks agreed, the puzzle would be a smaller one.
            let draws = std::iter::repeat_with(|| (position(), position()))
                .filter(|(start, end)| start[disks - 1..] != end[disks - 1..]);
            let runs: Vec<Run> = draws
                .take(pairs)
                .map(|(start, end)| self.once(HANOI, &format!("solve {start} --to {end} --pegs 4")))
                .collect();
            let slowest = *runs.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap();
            report(&format!("`solve`, {disks} disks, median of {pairs} random pairs"), median(runs, |run| run.seconds));
            report("the slowest of those", slowest);
        }
        faster("`explore 14 --pegs 4`", self.typical("explore 14 --pegs 4"));
        for arguments in ["count 17 --pegs 4 --search", "count 15 --pegs 5 --search"] {
            beside_plain(&format!("`{arguments}`"), self.typical(arguments), plain);
        }
        for (disks, pegs, gigabytes) in [(23, 4, 4), (21, 5, 2), (22, 5, 6), (19, 6, 3)] {
            let moves = Solver::new().count(&Puzzle::tower(disks, pegs).unwrap()).unwrap().moves;
            let arguments = format!("count {disks} --pegs {pegs} --search --memory {gigabytes}G");
            let run = self.expecting(&moves.to_string(), &arguments);
            beside_plain(&format!("`{arguments}`"), run, plain);
        }
        for (moves, arguments) in [
            ("1560", "count 16 --pegs 4 --rules adjacent"),
            ("2328", "count 18 --pegs 4 --rules adjacent"),
            ("353210", "count 21 --pegs 4 --rules cyclic --to C"),
        ] {
            beside_plain(&format!("`{arguments}`"), self.expecting(moves, arguments), plain);
        }
        row("`explore 16 --pegs 4`", self.once(HANOI, "explore 16 --pegs 4"), "");
    }

    pub(super) fn long_searches(&self) {
        let plain = self.plain_search();
        let pairs = include_str!("../../tests/library/known/pairs.txt").lines().filter(|line| !line.starts_with('#'));
        let (mut together, mut slowest) = (Run { seconds: 0.0, megabytes: 0.0 }, Run { seconds: 0.0, megabytes: 0.0 });
        for pair in pairs {
            let [start, goal, moves] = pair.split(' ').collect::<Vec<_>>().try_into().unwrap();
            let run = self.expecting(moves, &format!("count {start} --to {goal} --pegs 4 --memory 6G"));
            together =
                Run { seconds: together.seconds + run.seconds, megabytes: together.megabytes.max(run.megabytes) };
            slowest = if run.seconds > slowest.seconds { run } else { slowest };
        }
        beside_plain("`count`, the 20 published pairs of 20 disks", together, plain);
        beside_plain("the slowest of those", slowest, plain);
    }
}
