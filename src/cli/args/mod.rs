//! The command line.

mod definitions;
mod errors;
mod help;
mod mark;
mod puzzle;
mod sets;
mod values;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches};
pub(crate) use definitions::*;
pub(crate) use mark::MarkArgs;
pub(crate) use puzzle::{PuzzleArgs, read_start};
pub(crate) use sets::{GenerateArgs, PddlArgs};

use super::failure::Result;
use super::output::print_lines;
use crate::words::Lang;

/// The definitions from which arguments are parsed, and help, completions and man pages are made.
pub(crate) fn command(say: Lang) -> clap::Command {
    help::add_help(help::add_flags(Cli::command()), say)
}

/// What to run; `None` if the arguments only asked for help, which is then printed.
pub(crate) fn parse(arguments: Vec<OsString>, say: Lang) -> Result<Option<(Globals, Command)>> {
    let read = |command: clap::Command| Cli::from_arg_matches(&command.try_get_matches_from(&arguments)?);
    // Putting the help together takes as long as a small job, and only an error or the help itself shows any.
    match read(help::add_flags(Cli::command())).or_else(|_| read(command(say))) {
        Ok(Cli { command: Some(Command::Help { command: name }), .. }) => {
            let arguments = ["hanoi"].into_iter().chain(name.as_deref()).chain(["--help"]);
            command(say).try_get_matches_from(arguments).err().map_or(Ok(None), |error| answer(error, say))
        }
        Ok(Cli { globals, command: Some(command) }) => Ok(Some((globals, command))),
        Ok(_) => Ok(print_lines([say.welcome()]).map(|()| None)?),
        Err(error) => answer(error, say),
    }
}

fn answer<T>(error: clap::Error, say: Lang) -> Result<Option<T>> {
    if error.use_stderr() {
        return Err(errors::describe(&error, say).into());
    }
    print_lines([error.render().ansi().to_string().trim_end()])?;
    Ok(None)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_is_sound_and_has_help_and_examples() {
        super::command(super::Lang::En).debug_assert();
        for command in super::command(super::Lang::En).get_subcommands() {
            let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(examples.contains(&format!("hanoi {}", command.get_name())), "{}", command.get_name());
            assert!(command.get_about().is_some() && command.get_arguments().all(|arg| arg.get_help().is_some()));
        }
    }
}
