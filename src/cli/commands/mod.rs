//! A file for each command.

mod check;
mod count;
mod draw;
mod explain;
mod explore;
mod generate;
mod grade;
mod locate;
mod manuals;
mod mark;
mod pddl;
mod play;
mod seek;
mod solve;

use super::args::Command;
use super::failure::Result;
use super::session::Session;

pub(crate) fn run(command: Command, session: &Session) -> Result {
    match command {
        Command::Solve(args) => solve::run(&args, session),
        Command::Count(args) => count::run(&args, session),
        Command::Move(args) => seek::print_moves(&args, session),
        Command::State(args) => seek::print_state(&args, session),
        Command::Locate(args) => locate::run(&args, session),
        Command::Explain(args) => explain::run(&args, session),
        Command::Draw(args) => draw::run(&args, session),
        Command::Play(args) => play::run(&args, session),
        Command::Check(args) => check::run(&args, session),
        Command::Mark(args) => mark::run(&args, session),
        Command::Grade(args) => grade::run(&args, session),
        Command::Generate(args) => generate::run(&args, session),
        Command::Pddl(args) => pddl::run(&args, session),
        Command::Explore(args) => explore::run(&args, session),
        Command::Completions { shell } => manuals::print_completions(shell, session.say),
        Command::Man { dir } => manuals::write_man_pages(&dir, session.say),
        // The parser has answered it.
        Command::Help { .. } => Ok(()),
    }
}
