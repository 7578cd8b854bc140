//! `explore`: how many positions lie at each distance from a tower.

use crate::cli::args::ExploreArgs;
use crate::cli::failure::Result;
use crate::cli::output;
use crate::cli::session::Session;
use crate::puzzle::Start;

pub(super) fn run(args: &ExploreArgs, session: &Session) -> Result {
    let say = session.say;
    args.puzzle.refuse_copies("explore", say)?;
    let (puzzle, _) = args.puzzle.read(&args.disks, say)?;
    let &Start::Tower(disks, peg) = puzzle.start() else { return Err(say.explore_needs_tower().into()) };
    let layers = session.searching_solver().explore(puzzle.rules(), disks, peg)?;
    Ok(output::print_lines(layers.iter().enumerate().map(|(distance, positions)| format!("{distance} {positions}")))?)
}
