//! How fast puzzles are drawn, solved and written as rows.

use super::{Bench, row};

impl Bench {
    pub(super) fn generate(&self) {
        for arguments in [
            "generate 8 --count 100000",
            "generate 8 --count 100000 --distance 1..100",
            "generate 64 --count 1000 --distance 1000",
        ] {
            row(&format!("`{arguments}`"), self.typical(arguments), "");
        }
    }
}
