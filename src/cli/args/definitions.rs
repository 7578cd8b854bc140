//! Every command and option. Their help is in [`help`](super::help), so there are no doc comments here.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};

use super::{GenerateArgs, MarkArgs, PddlArgs, PuzzleArgs, values};
use crate::cli::failure::Result;
use crate::notation::Format;
use crate::picture::View;
use crate::teach::lesson::Topic;
use crate::teach::source::Code;
use crate::words::Lang;
use crate::words::reading_options::{ReadingOptions, is_from_zero};

#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
#[command(max_term_width = 100, args_override_self = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) globals: Globals,
}

#[derive(Args)]
pub(crate) struct Globals {
    // This option is also found before parsing, because the parser already needs the language.
    #[arg(long, global = true, value_name = "en|zh", ignore_case = true, hide_possible_values = true)]
    pub(crate) lang: Option<Lang>,
    #[arg(long, global = true, value_name = "N", value_parser = values::within::<usize>(1, crate::host::MOST_THREADS))]
    pub(crate) threads: Option<usize>,
    #[arg(long, global = true, value_name = "SIZE", value_parser = values::size)]
    pub(crate) memory: Option<u64>,
}

// Only the arguments of the command that is run are put together.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    Solve(SolveArgs),
    Count(CountArgs),
    Move(MoveArgs),
    State(StateArgs),
    Locate(LocateArgs),
    Explain(ExplainArgs),
    Draw(DrawArgs),
    Play(PlayArgs),
    Check(CheckArgs),
    Mark(MarkArgs),
    Grade(GradeArgs),
    Generate(GenerateArgs),
    Pddl(PddlArgs),
    Explore(ExploreArgs),
    Completions {
        #[arg(ignore_case = true, hide_possible_values = true)]
        shell: clap_complete::Shell,
    },
    Man {
        dir: PathBuf,
    },
    Help {
        command: Option<String>,
    },
}

#[derive(Args)]
pub(crate) struct SolveArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) start: Option<String>,
    #[command(flatten)]
    pub(crate) format: FormatArgs,
    #[arg(long, value_name = "A..B")]
    pub(crate) range: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct CountArgs {
    #[arg(value_name = "START", allow_negative_numbers = true)]
    pub(crate) starts: Vec<String>,
    #[arg(long = "mod", value_name = "M", allow_negative_numbers = true)]
    pub(crate) modulus: Option<String>,
    #[arg(long, conflicts_with = "search")]
    pub(crate) by_disk: bool,
    #[arg(long, conflicts_with_all = ["search", "by_disk"])]
    pub(crate) by_pair: bool,
    #[arg(long)]
    pub(crate) search: bool,
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct MoveArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) start: String,
    #[arg(value_name = "K", allow_negative_numbers = true)]
    pub(crate) steps: Vec<String>,
    #[command(flatten)]
    pub(crate) format: MoveFormatArgs,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct StateArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) start: String,
    #[arg(value_name = "K", allow_negative_numbers = true)]
    pub(crate) moves: String,
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct LocateArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) start: String,
    pub(crate) position: String,
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct ExplainArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) start: String,
    #[arg(long, value_name = "D", value_parser = values::within::<usize>(0, 1000), conflicts_with = "at")]
    pub(crate) depth: Option<usize>,
    #[arg(long, value_name = "K")]
    pub(crate) at: Option<String>,
    #[arg(long, value_name = "c|java|python", default_value = "c", ignore_case = true)]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    pub(crate) code: Code,
    #[arg(long, value_name = "recursion|loop", ignore_case = true, hide_possible_values = true)]
    pub(crate) method: Option<Method>,
    #[arg(long, value_name = "TOPIC", ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["method", "depth", "at"])]
    pub(crate) topic: Option<Topic>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Method {
    #[value(alias = "recursive")]
    Recursion,
    Loop,
}

#[derive(Args)]
pub(crate) struct DrawArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) start: String,
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: PathBuf,
    #[arg(long, value_name = "A..B")]
    pub(crate) range: Option<String>,
    #[arg(long, value_name = "K")]
    pub(crate) at: Option<String>,
    #[arg(long, conflicts_with = "at")]
    pub(crate) sheet: bool,
    #[arg(long, value_name = "tree|stack|plan", ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["sheet", "range"])]
    pub(crate) view: Option<View>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[arg(default_value = "4", hide_default_value = true, allow_negative_numbers = true)]
    pub(crate) start: String,
    #[arg(long)]
    pub(crate) plain: bool,
    #[arg(long)]
    pub(crate) shuffle: bool,
    #[arg(long, value_name = "N", value_parser = values::within::<u64>(0, u64::MAX))]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
#[command(group = ArgGroup::new("of_prose").args(["answer_only", "one_move", "all_lists"]).multiple(true).requires("extract"))]
pub(crate) struct CheckArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) start: String,
    #[arg(value_name = "PATH")]
    pub(crate) files: Vec<PathBuf>,
    #[arg(long, conflicts_with_all = ["format", "end", "header", "footer", "tokens"])]
    pub(crate) extract: bool,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    pub(crate) annotate: bool,
    #[arg(long)]
    pub(crate) optimal: bool,
    #[arg(long)]
    pub(crate) json: bool,
    #[arg(long, conflicts_with = "json")]
    pub(crate) csv: bool,
    #[arg(long)]
    pub(crate) recursive: bool,
    #[command(flatten)]
    pub(crate) format: ExactFormatArgs,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct ExactFormatArgs {
    #[command(flatten)]
    format: FormatArgs,
    #[arg(long)]
    tokens: bool,
}

impl ExactFormatArgs {
    /// The format to which the text is held, if one is stated.
    pub(crate) fn read(&self, say: Lang) -> Result<Option<Format>> {
        match (self.format.is_given(), self.tokens) {
            (true, is_read_by_tokens) => Ok(Some(Format { is_read_by_tokens, ..self.format.read()? })),
            (false, true) => Err(say.tokens_need_format().into()),
            (false, false) => Ok(None),
        }
    }
}

#[derive(Args)]
pub(crate) struct GradeArgs {
    #[arg(value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub(crate) disks: Option<String>,
    #[arg(long, value_name = "FIELD", default_value = "response", hide_default_value = true)]
    pub(crate) response: String,
    #[arg(long)]
    pub(crate) all_turns: bool,
    #[arg(long, value_name = "N", requires = "all_turns", allow_negative_numbers = true)]
    #[arg(value_parser = values::within::<u64>(0, u64::MAX))]
    pub(crate) retries: Option<u64>,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct ReadingArgs {
    #[arg(long)]
    answer_only: bool,
    #[arg(long)]
    one_move: bool,
    #[arg(long)]
    all_lists: bool,
    #[arg(long)]
    largest_first: bool,
    #[arg(long, value_name = "0|1")]
    disks_from: Option<String>,
}

impl ReadingArgs {
    pub(crate) fn read(&self, say: Lang) -> Result<ReadingOptions> {
        Ok(ReadingOptions {
            is_largest_first: self.largest_first,
            has_disks_from_zero: self.disks_from.as_deref().map(|first| is_from_zero(first, say)).transpose()?,
            is_answer_only: self.answer_only,
            wants_one_move: self.one_move,
            wants_all_lists: self.all_lists,
        })
    }
}

#[derive(Args)]
pub(crate) struct ExploreArgs {
    #[arg(allow_negative_numbers = true)]
    pub(crate) disks: String,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
}

#[derive(Args)]
pub(crate) struct MoveFormatArgs {
    #[arg(long, value_name = "FORMAT", allow_hyphen_values = true)]
    format: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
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
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    header: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    footer: Option<String>,
}

impl FormatArgs {
    fn is_given(&self) -> bool {
        [&self.moves.format, &self.moves.end, &self.header, &self.footer].iter().any(|option| option.is_some())
    }

    pub(crate) fn read(&self) -> Result<Format> {
        let format = self.header.iter().try_fold(self.moves.read()?, |format, header| format.with_header(header))?;
        Ok(self.footer.iter().try_fold(format, |format, footer| format.with_footer(footer))?)
    }
}
