//! `play`: the game, full-screen or a line at a time.

use std::io::{IsTerminal, stdin, stdout};

use crate::cli::args::PlayArgs;
use crate::cli::failure::{Result, Status};
use crate::cli::play;
use crate::cli::session::Session;
use crate::game::Game;
use crate::puzzle::Puzzle;
use crate::solution::Solver;
use crate::words::Lang;

pub(super) fn run(args: &PlayArgs, session: &Session) -> Result {
    let say = session.say;
    args.puzzle.refuse_copies("play", say)?;
    let (puzzle, names) = args.puzzle.read(&args.start, say)?;
    let mut game = Game::new(puzzle)?;
    if args.shuffle || args.seed.is_some() {
        let random = args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        game = shuffled(game.puzzle(), random, &session.quiet_solver(), say)?;
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if args.plain || is_dumb || !stdin().is_terminal() || !stdout().is_terminal() {
        session.decide(Status::No);
        play::in_lines(game, &names, session)
    } else {
        play::on_screen(game, names, session.quiet_solver(), say)
    }
}

fn shuffled(puzzle: &Puzzle, mut random: fastrand::Rng, solver: &Solver, say: Lang) -> Result<Game> {
    let game = Game::shuffled(puzzle, solver, |pegs| random.u32(..pegs as u32) as usize)?;
    game.ok_or_else(|| say.cannot_shuffle().into())
}
