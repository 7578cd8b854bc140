//! `explain`: the recursion, for a learner.

use std::io::{IsTerminal, stdout};

use crate::cli::args::ExplainArgs;
use crate::cli::failure::Result;
use crate::cli::output::print_lines;
use crate::cli::session::Session;
use crate::cli::terminal::{MOST_LINES, render};
use crate::present::lesson::Lesson;
use crate::present::values::step;

pub(super) fn run(args: &ExplainArgs, session: &Session) -> Result {
    let say = session.say;
    let (puzzle, names) = args.puzzle.read(&args.start, say)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let lesson = Lesson { puzzle: &puzzle, names: &names, solution: &solution, say, code: args.code };
    if let Some(at) = &args.at {
        return Ok(print_lines(render(lesson.at(&step(at, 1, &solution.length().moves, say)?), say))?);
    }
    if args.depth.is_some_and(|depth| stdout().is_terminal() && !lesson.tree_fits(depth, MOST_LINES as usize)) {
        return Err(say.tree_too_tall().into());
    }
    Ok(print_lines(render(lesson.whole(args.depth), say))?)
}
