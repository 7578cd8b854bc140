//! `locate`: the step at which the solution reaches a position.

use serde::Serialize;

use crate::cli::args::LocateArgs;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::resolve;
use crate::cli::output;
use crate::cli::session::Session;
use crate::count::Count;
use crate::notation::ParseError;
use crate::solution::{Distance, Effort, Proof, SolveError};

#[derive(Serialize)]
struct Location {
    on_path: bool,
    step: Option<String>,
    distance_left: Option<String>,
}

pub(super) fn run(args: &LocateArgs, session: &Session) -> Result {
    let say = session.say;
    args.puzzle.refuse_copies("locate", say)?;
    let setup = args.puzzle.setup(say)?;
    let (start, position) =
        (resolve(&args.start, &say.awaiting_start(), say)?, resolve(&args.position, &say.awaiting_position(), say)?);
    let (puzzle, _, position) =
        setup.read_with_position(&start, &position).map_err(|error| match position.parse::<Count>() {
            Ok(_) if matches!(error, ParseError::Position { .. }) => say.locate_needs_position().into(),
            _ => Failure::from(error),
        })?;
    let solver = session.solver(&puzzle);
    let solution = match solver.solve(&puzzle) {
        // A script gets its answer: with no solution there is no path to be on.
        Err(SolveError::NoSolution(_)) if args.json => None,
        solution => Some(solution?),
    };
    let on_path = solution.and_then(|solution| Some((solution.locate(&position)?, solution.length().clone())));
    session.decide(if on_path.is_some() { Status::Yes } else { Status::No });
    let (left, remark) = match &on_path {
        Some((step, length)) => {
            let left = length.moves.saturating_sub(step);
            let is_proved = length.proof != Proof::None || left == Count::ZERO;
            let remark = if is_proved { say.how_far(&left) } else { say.left_on_best_known(&left) };
            (Some(left), remark)
        }
        None => match solver.distance_within(&puzzle, &position, Effort::BearableSearch)? {
            Distance::Proved(left) => (Some(left.moves.clone()), say.how_far(&left.moves)),
            Distance::Unreachable => (None, say.goal_unreachable()),
            Distance::Unknown => (None, say.distance_unknown().to_string()),
        },
    };
    let step = on_path.map(|(step, _)| step.to_string());
    if args.json {
        let distance_left = left.map(|left| left.to_string());
        return Ok(output::print_json(&Location { on_path: step.is_some(), step, distance_left })?);
    }
    let place = match step {
        Some(step) if step == "0" => say.at_the_start(),
        Some(step) => say.on_path(step),
        None => say.off_path(),
    };
    Ok(output::print_lines([place, remark])?)
}
