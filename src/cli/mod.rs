//! The `hanoi` command: arguments, files, signals and the terminal. Nothing else in the project touches those.
//!
//! It is a module so that the binary and other packages can run the same command. It may change in any version.

mod args;
mod blocking;
mod commands;
mod failure;
mod folder;
mod fonts;
mod input;
mod interrupt;
mod messages;
mod output;
mod play;
mod progress;
mod session;
mod terminal;

use std::ffi::OsString;

use failure::{Failure, Status};
use session::Session;

use crate::words::Lang;

/// Runs a command line, whose first word is the program's name, and returns its exit status.
///
/// It takes over the process's standard streams and signals, so call it once and then exit.
pub fn run(arguments: Vec<OsString>) -> u8 {
    interrupt::survive_file_size_limit();
    let say = messages::choose_language(&arguments);
    let status = match args::parse(arguments, say) {
        Ok(Some((globals, command))) => {
            let session = Session::new(globals, say);
            commands::run(command, &session)
                .map_or_else(|failure| report(failure, session.status(), say), |()| session.status())
        }
        Ok(None) => Status::Yes,
        Err(failure) => report(failure, Status::Yes, say),
    };
    interrupt::die_if_signalled();
    status as u8
}

fn report(failure: Failure, decided: Status, say: Lang) -> Status {
    let Some(status) = failure.status() else { return decided };
    terminal::complain(&failure.describe(say), say);
    status
}
