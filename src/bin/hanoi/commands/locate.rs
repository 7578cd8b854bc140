//! `locate`: the step at which the solution reaches a position.

use hanoi::{Count, ParseError, Position, Proof, Puzzle, SearchError, Solution, SolveError, Solver};
use serde::Serialize;

use crate::args::LocateArgs;
use crate::failure::{Failure, Result, Status};
use crate::input::resolve;
use crate::messages::say;
use crate::output;
use crate::session::{Session, is_quick};

/// Off the path, a distance is searched for among at most `2^32` positions: 16 disks on 4 pegs.
const SEARCH_BITS: u32 = 32;

#[derive(Serialize)]
struct Location {
    on_path: bool,
    step: Option<String>,
    distance_left: Option<String>,
}

enum Distance {
    Moves(Count),
    Unreachable,
    Unknown,
}

pub(super) fn run(args: &LocateArgs, session: &Session) -> Result {
    let setup = args.puzzle.setup()?;
    let (start, position) =
        (resolve(&args.start, &say().awaiting_start())?, resolve(&args.position, &say().awaiting_position())?);
    let (puzzle, _, position) =
        setup.read_with_position(&start, &position).map_err(|error| match position.parse::<Count>() {
            Ok(_) if matches!(error, ParseError::Position { .. }) => say().locate_needs_position().into(),
            _ => Failure::from(error),
        })?;
    let solver = session.solver(&puzzle);
    let solution = match solver.solve(&puzzle) {
        // A script gets its answer: with no solution there is no path to be on.
        Err(SolveError::NoSolution(_)) if args.json => None,
        solution => Some(solution?),
    };
    let (length, step) =
        (solution.as_ref().map(Solution::length), solution.as_ref().and_then(|solution| solution.locate(&position)));
    let distance = match length.zip(step.as_ref()) {
        Some((length, step)) => Distance::Moves(length.moves.saturating_sub(step)),
        None => distance_off_path(&solver, &puzzle, &position)?,
    };
    session.decide(if step.is_some() { Status::Yes } else { Status::No });
    if args.json {
        let distance_left = if let Distance::Moves(moves) = &distance { Some(moves.to_string()) } else { None };
        return Ok(output::print_json(&Location {
            on_path: step.is_some(),
            step: step.map(|step| step.to_string()),
            distance_left,
        })?);
    }
    let rest = match distance {
        Distance::Moves(moves) if step.is_some() && length.is_some_and(|length| length.proof == Proof::None) => {
            say().left_on_best_known(moves)
        }
        Distance::Moves(moves) => say().distance_left(say().moves(&moves)),
        Distance::Unreachable => say().goal_unreachable(),
        Distance::Unknown => say().distance_unknown(),
    };
    Ok(output::print_lines([step.map_or_else(|| say().off_path(), |step| say().on_path(step)), rest])?)
}

fn distance_off_path(solver: &Solver, puzzle: &Puzzle, position: &Position) -> Result<Distance> {
    let rest = puzzle.starting_at(position)?;
    let length = match is_quick(puzzle, SEARCH_BITS) {
        true if puzzle.pegs() > 4 => solver.count_by_search(&rest),
        false if puzzle.pegs() > 4 || !rest.is_classic_tower() => return Ok(Distance::Unknown),
        _ => solver.count(&rest),
    };
    match length {
        Ok(length) => Ok(Distance::Moves(length.moves)),
        Err(SolveError::NoSolution(_)) => Ok(Distance::Unreachable),
        Err(cancelled @ SolveError::Search(SearchError::Cancelled { .. })) => Err(cancelled.into()),
        Err(_) => Ok(Distance::Unknown),
    }
}
