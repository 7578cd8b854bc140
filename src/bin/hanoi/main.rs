//! The `hanoi` command.

mod args;
mod commands;
mod explain;
mod failure;
mod input;
mod interrupt;
mod memory;
mod messages;
mod output;
mod palette;
mod picture;
mod play;
mod progress;
mod session;
mod terminal;

use std::process::ExitCode;

use failure::{Failure, Status};
use session::Session;

fn main() -> ExitCode {
    let status = match args::parse() {
        Ok(Some((globals, command))) => {
            let session = Session::new(globals);
            commands::run(command, &session)
                .map_or_else(|failure| report(failure, session.status()), |()| session.status())
        }
        Ok(None) => Status::Yes,
        Err(failure) => report(failure, Status::Yes),
    };
    interrupt::die_if_signalled();
    ExitCode::from(status as u8)
}

fn report(failure: Failure, decided: Status) -> Status {
    let Some(status) = failure.status() else { return decided };
    terminal::complain(&failure.describe(messages::say()));
    status
}
