//! The command line.

mod definitions;
mod errors;
mod puzzle;
mod values;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
pub(crate) use definitions::*;
pub(crate) use puzzle::PuzzleArgs;
pub(crate) use values::{StepRange, step};

use crate::failure::Result;
use crate::messages::say;
use crate::output::print_lines;
use crate::terminal::{BOLD, styled};

/// The definitions from which arguments are parsed, and help, completions and man pages are made.
pub(crate) fn command() -> clap::Command {
    let flag = |name, short, action, help: String| Arg::new(name).short(short).long(name).action(action).help(help);
    let help = flag("help", 'h', ArgAction::Help, say().help_help()).global(true);
    let version = flag("version", 'V', ArgAction::Version, say().help_version());
    let command = Cli::command().args([help, version].map(|flag| flag.help_heading(say().heading_global())));
    translate(command).subcommand_help_heading(say().heading_commands()).mut_subcommands(translate)
}

/// Replaces the headings that clap has only in English.
fn translate(command: clap::Command) -> clap::Command {
    let usage = styled(BOLD.underline(), say().heading_usage());
    command.help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}")).mut_args(
        |arg| match arg.get_help_heading() {
            Some(_) => arg,
            None if arg.is_positional() => {
                // Under a heading of our own they would be sorted by name, and START must come first.
                let place = usize::from(arg.get_id() != "start");
                arg.help_heading(say().heading_arguments()).display_order(place)
            }
            None => arg.help_heading(say().heading_options()),
        },
    )
}

/// What to run; `None` if the arguments only asked for help, which is then printed.
pub(crate) fn parse() -> Result<Option<(Globals, Command)>> {
    match command().try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(Cli { command: Some(Command::Help { command: name }), .. }) => {
            let arguments = ["hanoi"].into_iter().chain(name.as_deref()).chain(["--help"]);
            command().try_get_matches_from(arguments).err().map_or(Ok(None), answer)
        }
        Ok(Cli { globals, command: Some(command) }) => Ok(Some((globals, command))),
        Ok(_) => Ok(print_lines([say().welcome()]).map(|()| None)?),
        Err(error) => answer(error),
    }
}

fn answer<T>(error: clap::Error) -> Result<Option<T>> {
    if error.use_stderr() {
        return Err(errors::describe(&error).into());
    }
    error.print()?;
    Ok(None)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_is_sound_and_has_help_and_examples() {
        super::command().debug_assert();
        for command in super::command().get_subcommands() {
            let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(examples.contains(&format!("hanoi {}", command.get_name())), "{}", command.get_name());
            assert!(command.get_about().is_some() && command.get_arguments().all(|arg| arg.get_help().is_some()));
        }
    }
}
