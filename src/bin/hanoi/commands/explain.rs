//! `explain`: the recursion, for a learner.

use std::io::{IsTerminal, stdout};

use crate::args::{ExplainArgs, step};
use crate::explain::Lesson;
use crate::failure::Result;
use crate::messages::say;
use crate::output::print_lines;
use crate::session::Session;
use crate::terminal::MOST_LINES;

pub(super) fn run(args: &ExplainArgs, session: &Session) -> Result {
    let (puzzle, names) = args.puzzle.read(&args.start)?;
    let solver = session.solver(&puzzle);
    let solution = solver.solve(&puzzle)?;
    let lesson = Lesson { solver: &solver, puzzle: &puzzle, names: &names, solution: &solution };
    if let Some(at) = &args.at {
        return Ok(print_lines(lesson.at(&step(at, 1, &solution.length().moves)?))?);
    }
    if args.depth.is_some_and(|depth| stdout().is_terminal() && !lesson.tree_fits(depth, MOST_LINES as usize)) {
        return Err(say().tree_too_tall().into());
    }
    Ok(print_lines(lesson.whole(args.depth))?)
}
