//! Puts the help, in one language, on the definitions of the command line.

use clap::{Arg, ArgAction, Args, Command};

use super::PuzzleArgs;
use crate::cli::terminal::{BOLD, styled};
use crate::words::Lang;

type Message = fn(Lang) -> String;

/// Each command's summary and examples.
const COMMANDS: &[(&str, Message, Message)] = &[
    ("hanoi", Lang::about_hanoi, Lang::examples_hanoi),
    ("solve", Lang::about_solve, Lang::examples_solve),
    ("count", Lang::about_count, Lang::examples_count),
    ("move", Lang::about_move, Lang::examples_move),
    ("state", Lang::about_state, Lang::examples_state),
    ("locate", Lang::about_locate, Lang::examples_locate),
    ("explain", Lang::about_explain, Lang::examples_explain),
    ("draw", Lang::about_draw, Lang::examples_draw),
    ("play", Lang::about_play, Lang::examples_play),
    ("check", Lang::about_check, Lang::examples_check),
    ("mark", Lang::about_mark, Lang::examples_mark),
    ("grade", Lang::about_grade, Lang::examples_grade),
    ("generate", Lang::about_generate, Lang::examples_generate),
    ("pddl", Lang::about_pddl, Lang::examples_pddl),
    ("explore", Lang::about_explore, Lang::examples_explore),
    ("completions", Lang::about_completions, Lang::examples_completions),
    ("man", Lang::about_man, Lang::examples_man),
    ("help", Lang::about_help, Lang::examples_help),
];

/// The help of an argument in one command, or with no command named in all the others.
const ARGUMENTS: &[(&str, &str, Message)] = &[
    ("solve", "start", Lang::help_start_or_stdin),
    ("solve", "output", Lang::help_output),
    ("count", "starts", Lang::help_starts),
    ("count", "modulus", Lang::help_mod),
    ("count", "by_disk", Lang::help_by_disk),
    ("count", "by_pair", Lang::help_by_pair),
    ("count", "search", Lang::help_search),
    ("move", "steps", Lang::help_steps),
    ("state", "moves", Lang::help_moves_made),
    ("locate", "position", Lang::help_position),
    ("explain", "depth", Lang::help_depth),
    ("explain", "at", Lang::help_explain_at),
    ("explain", "code", Lang::help_code),
    ("explain", "method", Lang::help_method),
    ("explain", "topic", Lang::help_topic),
    ("draw", "view", Lang::help_view),
    ("draw", "sheet", Lang::help_sheet),
    ("draw", "output", Lang::help_picture),
    ("draw", "at", Lang::help_draw_at),
    ("play", "start", Lang::help_play_start),
    ("play", "plain", Lang::help_plain),
    ("play", "shuffle", Lang::help_shuffle),
    ("play", "seed", Lang::help_seed),
    ("check", "files", Lang::help_moves_file),
    ("check", "csv", Lang::help_csv),
    ("check", "recursive", Lang::help_recursive),
    ("check", "extract", Lang::help_extract),
    ("", "answer_only", Lang::help_answer_only),
    ("", "one_move", Lang::help_one_move),
    ("", "all_lists", Lang::help_all_lists),
    ("", "disks_from", Lang::help_disks_from),
    ("check", "annotate", Lang::help_annotate),
    ("", "largest_first", Lang::help_largest_first),
    ("", "tokens", Lang::help_tokens),
    ("check", "optimal", Lang::help_optimal),
    ("mark", "files", Lang::help_programs),
    ("mark", "disks", Lang::help_mark_disks),
    ("mark", "compile", Lang::help_compile),
    ("mark", "csv", Lang::help_mark_csv),
    ("mark", "to", Lang::help_mark_to),
    ("mark", "pegs", Lang::help_mark_pegs),
    ("mark", "task", Lang::help_task),
    ("mark", "input", Lang::help_input),
    ("mark", "require", Lang::help_require),
    ("mark", "format", Lang::help_mark_format),
    ("mark", "roster", Lang::help_roster),
    ("mark", "feedback", Lang::help_feedback),
    ("mark", "hints", Lang::help_hints),
    ("grade", "paths", Lang::help_rows_file),
    ("grade", "output", Lang::help_output),
    ("grade", "disks", Lang::help_grade_disks),
    ("grade", "response", Lang::help_response),
    ("grade", "all_turns", Lang::help_all_turns),
    ("grade", "retries", Lang::help_retries),
    ("generate", "disks", Lang::help_set_disks),
    ("generate", "tower", Lang::help_tower),
    ("generate", "count", Lang::help_row_count),
    ("generate", "seed", Lang::help_set_seed),
    ("generate", "distance", Lang::help_distance),
    ("generate", "split", Lang::help_split),
    ("generate", "split_by", Lang::help_split_by),
    ("generate", "to", Lang::help_set_goal),
    ("pddl", "output", Lang::help_pddl_folder),
    ("explore", "disks", Lang::help_explore_disks),
    ("completions", "shell", Lang::help_shell),
    ("man", "dir", Lang::help_man_folder),
    ("help", "command", Lang::help_command),
    ("", "start", Lang::help_start),
    ("", "range", Lang::help_range),
    ("", "json", Lang::help_json),
    ("", "format", Lang::help_format),
    ("", "end", Lang::help_end),
    ("", "header", Lang::help_header),
    ("", "footer", Lang::help_footer),
    ("", "pegs", Lang::help_pegs),
    ("", "names", Lang::help_names),
    ("", "from", Lang::help_from),
    ("", "to", Lang::help_to),
    ("", "rules", Lang::help_rules),
    ("", "costs", Lang::help_costs),
    ("", "copies", Lang::help_copies),
    ("", "keep_order", Lang::help_keep_order),
    ("", "lang", Lang::help_lang),
    ("", "threads", Lang::help_threads),
    ("", "memory", Lang::help_memory),
    ("", "help", Lang::help_help),
    ("", "version", Lang::help_version),
];

pub(super) fn add_flags(command: Command) -> Command {
    let flag = |name, short, action| Arg::new(name).short(short).long(name).action(action);
    let command = command.arg(flag("help", 'h', ArgAction::Help).global(true));
    command.arg(flag("version", 'V', ArgAction::Version))
}

pub(super) fn add_help(command: Command, say: Lang) -> Command {
    let puzzle = PuzzleArgs::augment_args(Command::new("puzzle"));
    describe(command, &puzzle, say)
        .subcommand_help_heading(say.heading_commands())
        .mut_subcommands(|command| describe(with_arguments(command), &puzzle, say))
}

/// A command with the arguments that it had deferred. To build it in place would list the global options before them.
fn with_arguments(command: Command) -> Command {
    let mut built = command.clone().disable_help_flag(true);
    built.build();
    command.defer(|whole| whole).args(built.get_arguments().cloned()).groups(built.get_groups().cloned())
}

/// Also replaces the headings that clap has only in English.
fn describe(mut command: Command, puzzle: &Command, say: Lang) -> Command {
    let name = command.get_name().to_owned();
    if let Some((_, about, examples)) = COMMANDS.iter().find(|(command, ..)| *command == name) {
        command = command.about(about(say)).after_help(examples(say));
    }
    let usage = styled(BOLD.underline(), say.heading_usage());
    let template = format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    command.help_template(template).mut_args(|mut arg| {
        let id = arg.get_id().clone();
        let is_its_help = |(command, argument, _): &&(&str, &str, _)| id == *argument && ["", &name].contains(command);
        if let Some((.., help)) = ARGUMENTS.iter().find(is_its_help) {
            arg = arg.help(help(say));
        }
        if name == "hanoi" {
            arg.help_heading(say.heading_global())
        } else if puzzle.get_arguments().any(|option| *option.get_id() == id) {
            arg.help_heading(say.heading_puzzle())
        } else if arg.is_positional() {
            // Under a heading of our own they would be sorted by name, and START must come first.
            arg.help_heading(say.heading_arguments()).display_order(usize::from(id != "start"))
        } else {
            arg.help_heading(say.heading_options())
        }
    })
}
