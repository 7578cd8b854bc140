//! How fast puzzles are drawn, solved and written as rows.

use super::{Bench, row};

const GOAL_SECONDS: f64 = 2.0;

impl Bench {
    pub(super) fn generate(&self) {
        for arguments in [
            "generate 8 --count 100000",
            "generate 8 --count 100000 --distance 1..100",
            "generate 64 --count 1000 --distance 1000",
        ] {
            let run = self.typical(arguments);
            let ratio = format!("{:.2}× the time allowed", run.seconds / GOAL_SECONDS);
            row(&format!("`{arguments}`"), run, &ratio, &format!("under {GOAL_SECONDS} s"));
        }
    }
}
