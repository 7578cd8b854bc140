//! `explore`: how many positions lie at each distance from a tower.

use hanoi::Start;

use crate::args::ExploreArgs;
use crate::failure::Result;
use crate::messages::say;
use crate::output;
use crate::session::Session;

pub(super) fn run(args: &ExploreArgs, session: &Session) -> Result {
    let (puzzle, _) = args.puzzle.read(&args.disks)?;
    let &Start::Tower(disks, peg) = puzzle.start() else { return Err(say().explore_needs_tower().into()) };
    let layers = session.searching_solver().explore(puzzle.rules(), disks, peg)?;
    Ok(output::print_lines(layers.iter().enumerate().map(|(distance, positions)| format!("{distance} {positions}")))?)
}
