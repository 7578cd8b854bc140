//! A solution in the form that a prompt asks for.

use rustc_hash::FxHashMap;

use crate::notation::Names;
use crate::puzzle::Move;
use crate::solution::{Piece, Solution, Task, Walk};

/// The text of a tower is kept if it has at most so many moves. Longer ones are a few of those.
const MOST_KEPT_MOVES: u64 = 1 << 10;

/// Writes the answers of puzzles that have the same rules. On three pegs those are mostly the same few towers.
pub(super) struct Answerer<'a> {
    names: &'a Names,
    towers: FxHashMap<Task, String>,
}

impl<'a> Answerer<'a> {
    pub(super) fn new(names: &'a Names) -> Self {
        Self { names, towers: FxHashMap::default() }
    }

    pub(super) fn answer(&mut self, solution: &Solution) -> String {
        let names = self.names;
        let line = |made: Move| [&names[made.from], "->", &names[made.to], "\n"];
        let is_kept = |task| {
            names.iter().len() == 3 && solution.recurring_length(task).is_some_and(|moves| moves <= MOST_KEPT_MOVES)
        };
        let (mut text, mut walk) = (String::from("<answer>\n"), Walk::after(solution, &0u8.into()));
        while let Some(piece) = walk.next_piece() {
            match piece {
                Piece::Move(made) => text.extend(line(made)),
                Piece::Task(tower) if is_kept(tower) => text.push_str(self.towers.entry(tower).or_insert_with(|| {
                    let mut walk = Walk::through(solution, tower);
                    std::iter::from_fn(|| walk.next_move()).flat_map(line).collect()
                })),
                Piece::Task(task) => walk.open(task),
            }
        }
        text + "</answer>"
    }
}
