//! Every command and option. Their help is in the catalogue, so there are no doc comments here.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use hanoi::Format;

use super::{PuzzleArgs, values};
use crate::failure::Result;
use crate::messages::{Lang, say};

#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, about = say().about_hanoi(), after_help = say().examples_hanoi())]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
#[command(max_term_width = 100, args_override_self = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) globals: Globals,
}

#[derive(Args)]
#[command(next_help_heading = say().heading_global())]
pub(crate) struct Globals {
    // The catalogue finds this option by itself, because the parser already needs the language.
    #[arg(long, global = true, value_name = "en|zh", ignore_case = true, hide_possible_values = true, help = say().help_lang())]
    lang: Option<Lang>,
    #[arg(long, global = true, value_name = "N", value_parser = values::within::<usize>(1, 1024), help = say().help_threads())]
    pub(crate) threads: Option<usize>,
    #[arg(long, global = true, value_name = "SIZE", value_parser = values::size, help = say().help_memory())]
    pub(crate) memory: Option<u64>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = say().about_solve(), after_help = say().examples_solve())]
    Solve(SolveArgs),
    #[command(about = say().about_count(), after_help = say().examples_count())]
    Count(CountArgs),
    #[command(about = say().about_move(), after_help = say().examples_move())]
    Move(MoveArgs),
    #[command(about = say().about_state(), after_help = say().examples_state())]
    State(StateArgs),
    #[command(about = say().about_locate(), after_help = say().examples_locate())]
    Locate(LocateArgs),
    #[command(about = say().about_explain(), after_help = say().examples_explain())]
    Explain(ExplainArgs),
    #[command(about = say().about_draw(), after_help = say().examples_draw())]
    Draw(DrawArgs),
    #[command(about = say().about_play(), after_help = say().examples_play())]
    Play(PlayArgs),
    #[command(about = say().about_check(), after_help = say().examples_check())]
    Check(CheckArgs),
    #[command(about = say().about_grade(), after_help = say().examples_grade())]
    Grade(GradeArgs),
    #[command(about = say().about_explore(), after_help = say().examples_explore())]
    Explore(ExploreArgs),
    #[command(about = say().about_completions(), after_help = say().examples_completions())]
    Completions {
        #[arg(ignore_case = true, hide_possible_values = true, help = say().help_shell())]
        shell: clap_complete::Shell,
    },
    #[command(about = say().about_man(), after_help = say().examples_man())]
    Man {
        #[arg(help = say().help_man_folder())]
        dir: PathBuf,
    },
    #[command(about = say().about_help(), after_help = say().examples_help())]
    Help {
        #[arg(help = say().help_command())]
        command: Option<String>,
    },
}

#[derive(Args)]
pub(crate) struct SolveArgs {
    #[arg(allow_negative_numbers = true, help = say().help_start_or_stdin())]
    pub(crate) start: Option<String>,
    #[command(flatten)]
    pub(crate) format: FormatArgs,
    #[arg(long, value_name = "A..B", help = say().help_range())]
    pub(crate) range: Option<String>,
    #[arg(short, long, value_name = "FILE", help = say().help_output())]
    pub(crate) output: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct CountArgs {
    #[arg(value_name = "START", allow_negative_numbers = true, help = say().help_starts())]
    pub(crate) starts: Vec<String>,
    #[arg(long = "mod", value_name = "M", allow_negative_numbers = true, help = say().help_mod())]
    pub(crate) modulus: Option<String>,
    #[arg(long, conflicts_with = "search", help = say().help_by_disk())]
    pub(crate) by_disk: bool,
    #[arg(long, help = say().help_search())]
    pub(crate) search: bool,
    #[arg(long, help = say().help_json())]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct MoveArgs {
    #[arg(allow_negative_numbers = true, help = say().help_start())]
    pub(crate) start: String,
    #[arg(value_name = "K", allow_negative_numbers = true, help = say().help_steps())]
    pub(crate) steps: Vec<String>,
    #[command(flatten)]
    pub(crate) format: MoveFormatArgs,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct StateArgs {
    #[arg(allow_negative_numbers = true, help = say().help_start())]
    pub(crate) start: String,
    #[arg(value_name = "K", allow_negative_numbers = true, help = say().help_moves_made())]
    pub(crate) moves: String,
    #[arg(long, help = say().help_json())]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct LocateArgs {
    #[arg(allow_negative_numbers = true, help = say().help_start())]
    pub(crate) start: String,
    #[arg(help = say().help_position())]
    pub(crate) position: String,
    #[arg(long, help = say().help_json())]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct ExplainArgs {
    #[arg(allow_negative_numbers = true, help = say().help_start())]
    pub(crate) start: String,
    #[arg(long, value_name = "D", value_parser = values::within::<usize>(0, 1000), conflicts_with = "at", help = say().help_depth())]
    pub(crate) depth: Option<usize>,
    #[arg(long, value_name = "K", help = say().help_explain_at())]
    pub(crate) at: Option<String>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct DrawArgs {
    #[arg(allow_negative_numbers = true, help = say().help_start())]
    pub(crate) start: String,
    #[arg(short, long, value_name = "FILE", help = say().help_picture())]
    pub(crate) output: PathBuf,
    #[arg(long, value_name = "A..B", help = say().help_range())]
    pub(crate) range: Option<String>,
    #[arg(long, value_name = "K", help = say().help_draw_at())]
    pub(crate) at: Option<String>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[arg(default_value = "4", hide_default_value = true, allow_negative_numbers = true, help = say().help_play_start())]
    pub(crate) start: String,
    #[arg(long, help = say().help_plain())]
    pub(crate) plain: bool,
    #[arg(long, help = say().help_shuffle())]
    pub(crate) shuffle: bool,
    #[arg(long, value_name = "N", value_parser = values::within(0, u64::MAX), help = say().help_seed())]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    #[arg(allow_negative_numbers = true, help = say().help_start())]
    pub(crate) start: String,
    #[arg(help = say().help_moves_file())]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["format", "end", "header", "footer"], help = say().help_extract())]
    pub(crate) extract: bool,
    #[arg(long, help = say().help_optimal())]
    pub(crate) optimal: bool,
    #[arg(long, help = say().help_json())]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) format: FormatArgs,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct GradeArgs {
    #[arg(help = say().help_rows_file())]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, value_name = "N", help = say().help_grade_disks())]
    pub(crate) disks: Option<String>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct ExploreArgs {
    #[arg(allow_negative_numbers = true, help = say().help_explore_disks())]
    pub(crate) disks: String,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct MoveFormatArgs {
    #[arg(long, value_name = "FORMAT", allow_hyphen_values = true, help = say().help_format())]
    format: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = say().help_end())]
    end: Option<String>,
}

impl MoveFormatArgs {
    pub(crate) fn read(&self) -> Result<Format> {
        let format = self.format.as_deref().map_or_else(|| Ok(Format::default()), str::parse)?;
        Ok(self.end.iter().fold(format, |format, end| format.with_end(end)))
    }
}

#[derive(Args)]
pub(crate) struct FormatArgs {
    #[command(flatten)]
    moves: MoveFormatArgs,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = say().help_header())]
    header: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = say().help_footer())]
    footer: Option<String>,
}

impl FormatArgs {
    pub(crate) fn is_given(&self) -> bool {
        [&self.moves.format, &self.moves.end, &self.header, &self.footer].iter().any(|option| option.is_some())
    }

    pub(crate) fn read(&self) -> Result<Format> {
        let format = self.header.iter().try_fold(self.moves.read()?, |format, header| format.with_header(header))?;
        Ok(self.footer.iter().try_fold(format, |format, footer| format.with_footer(footer))?)
    }
}
