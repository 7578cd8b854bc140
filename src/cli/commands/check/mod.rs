//! `check`: a verdict on a list of moves.

mod class;

use std::io::BufReader;
use std::path::Path;

use crate::check::not_output::peek_at_text;
use crate::check::{CheckError, Checker, Report, Verdict};
use crate::cli::args::CheckArgs;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::{Input, unreadable};
use crate::cli::output;
use crate::cli::session::Session;
use crate::cli::terminal::render;
use crate::notation::{Format, ParseError};
use crate::teach::expected::Expectation;
use crate::teach::{annotation, diagnosis};
use crate::words::json_report::JsonReport;
use crate::words::{Lang, Refusal, quoted};

pub(super) fn run(args: &CheckArgs, session: &Session) -> Result {
    let say = session.say;
    let format = args.format.read(say)?;
    let (puzzle, names) = args.puzzle.read(&args.start, say).map_err(|failure| match failure {
        Failure::Refused(Refusal::Parse(
            ParseError::Position { .. } | ParseError::Disk { .. } | ParseError::UnknownPeg { .. },
        )) if Path::new(&args.start).exists() => say.file_before_start(quoted(&args.start)).into(),
        failure => failure,
    })?;
    let reading = args.reading.read(say)?;
    let solver = session.solver(&puzzle);
    let is_class = args.csv || args.files.len() > 1 || args.files.iter().any(|path| path.is_dir());
    if is_class && args.annotate {
        return Err(say.annotate_one_file().into());
    }
    // A missing file should not have to wait for a search.
    let input = (!is_class)
        .then(|| Input::open(args.files.first().map(AsRef::as_ref), &say.awaiting_moves(), say))
        .transpose()?;
    let checker = reading.checker(&solver, &puzzle, &names)?.with_annotations(args.annotate);
    let judge = Judge { args, checker, format };
    let Some(input) = input else { return class::mark(&judge, &names, session) };

    let (report, text) = match args.annotate {
        true => {
            let text = whole_text(input, say)?;
            (judge.judge_text(&text)?, text)
        }
        false => (judge.judge(input, say)?, String::new()),
    };
    let passes = judge.passes(&report, say);
    session.decide(match passes {
        Ok(true) => Status::Yes,
        Ok(false) => Status::No,
        Err(_) => Status::BadRequest,
    });
    if args.json {
        output::print_json(&JsonReport::new(&report))?;
    } else {
        let mut diagnosis = diagnosis::describe(&report, &puzzle, &names, judge.format.is_some(), say);
        if let Some(format) = &judge.format {
            Expectation { solver: &solver, puzzle: &puzzle, names: &names, format }.show_in(
                &mut diagnosis,
                &report,
                say,
            );
        }
        let annotated = annotation::lines(&text, &report, &names, say).chain(args.annotate.then(String::new));
        output::print_lines(annotated.chain(render(diagnosis, say)))?;
    }
    passes.map(drop)
}

struct Judge<'a> {
    args: &'a CheckArgs,
    checker: Checker<'a>,
    format: Option<Format>,
}

impl Judge<'_> {
    fn judge(&self, mut input: Input, say: Lang) -> Result<Report> {
        if self.args.extract {
            return self.judge_text(&whole_text(input, say)?);
        }
        self.checker
            .check_list(&mut input.bytes, self.format.as_ref())
            .map_err(|error| failure(error, &input.name, say))
    }

    fn judge_text(&self, text: &str) -> Result<Report> {
        Ok(match self.args.extract {
            true => self.checker.check_answer(text),
            false => self.checker.check_list(&mut text.as_bytes(), self.format.as_ref()),
        }?)
    }

    /// Whether the list meets all that was asked of it. It is an error if that cannot be told.
    fn passes(&self, report: &Report, say: Lang) -> Result<bool> {
        let must_be_shorter = self.args.optimal && report.verdict == Verdict::Solved;
        if must_be_shorter && report.shortest.is_none() {
            return Err(say.shortest_not_known().into());
        }
        Ok(report.verdict.is_solved() && !must_be_shorter && !diagnosis::has_wrong_count(report, self.format.is_some()))
    }
}

fn whole_text(mut input: Input, say: Lang) -> Result<String> {
    let mut bytes = BufReader::new(input.bytes);
    peek_at_text(&mut bytes).map_err(|error| failure(error, &input.name, say))?;
    input.bytes = Box::new(bytes);
    input.into_text()
}

fn failure(error: CheckError, file: &str, say: Lang) -> Failure {
    match error {
        CheckError::Io(error) => unreadable(file, &error, say),
        error => error.into(),
    }
}
