//! `play`: the game, full-screen or a line at a time.

use std::io::{IsTerminal, stdin, stdout};

use hanoi::{Game, Peg, Position, Puzzle, Solver};

use crate::args::PlayArgs;
use crate::failure::{Result, Status};
use crate::messages::say;
use crate::play;
use crate::session::{Session, is_quick};

/// How many random positions are tried for one that can reach the goal.
const SHUFFLES: usize = 200;

pub(super) fn run(args: &PlayArgs, session: &Session) -> Result {
    let (puzzle, names) = args.puzzle.read(&args.start)?;
    let mut game = Game::new(puzzle)?;
    if args.shuffle || args.seed.is_some() {
        let random = args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        game = shuffled(game.puzzle(), random, &session.quiet_solver())?;
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if args.plain || is_dumb || !stdin().is_terminal() || !stdout().is_terminal() {
        session.decide(Status::No);
        play::in_lines(game, &names, session)
    } else {
        play::on_screen(game, names, session.quiet_solver())
    }
}

fn shuffled(puzzle: &Puzzle, mut random: fastrand::Rng, solver: &Solver) -> Result<Game> {
    let may_be_stuck = (puzzle.pegs() < 3 || !puzzle.rules().is_classic()) && is_quick(puzzle, 24);
    for _ in 0..SHUFFLES {
        let places = (0..puzzle.disks()).map(|_| Peg::new(random.u32(..puzzle.pegs() as u32) as usize)).collect();
        let position = Position::new(puzzle.pegs(), places)?;
        let game = Game::new(puzzle.starting_at(&position)?)?;
        if !game.is_solved() && (!may_be_stuck || solver.distance(puzzle, &position).is_ok()) {
            return Ok(game);
        }
    }
    Err(say().cannot_shuffle().into())
}
