//! `explain`: the recursion, for a learner.

use std::io::{IsTerminal, stdout};

use crate::cli::args::{ExplainArgs, Method};
use crate::cli::failure::Result;
use crate::cli::output::print_lines;
use crate::cli::session::Session;
use crate::cli::terminal::{MOST_LINES, render};
use crate::teach::lesson::{Lesson, Topic};
use crate::words::values::step;

pub(super) fn run(args: &ExplainArgs, session: &Session) -> Result {
    let say = session.say;
    let (puzzle, names) = args.puzzle.read(&args.start, say)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let lesson = Lesson { puzzle: &puzzle, names: &names, solution: &solution, say, code: args.code };
    let at = args.at.as_deref().map(|at| step(at, 1, &solution.length().moves, say)).transpose()?;
    let is_too_tall = |depth| stdout().is_terminal() && !lesson.tree_fits(depth, MOST_LINES as usize);
    let document = match (args.method == Some(Method::Loop), args.topic, at) {
        (true, ..) if args.depth.is_some() => return Err(say.loop_has_no_depth().into()),
        (true, _, Some(at)) => lesson.loop_at(&at)?,
        (true, _, None) => lesson.topic(Topic::Loop)?,
        (false, Some(topic), _) => lesson.topic(topic)?,
        (false, None, Some(at)) => lesson.at(&at),
        _ if args.depth.is_some_and(is_too_tall) => return Err(say.tree_too_tall().into()),
        _ => lesson.whole(args.depth),
    };
    Ok(print_lines(render(document, say))?)
}
