//! `check`: a verdict on a list of moves.

use std::path::Path;

use crate::check::Unjudged;
use crate::cli::args::CheckArgs;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::{Input, unreadable};
use crate::cli::output;
use crate::cli::session::Session;
use crate::cli::terminal::render;
use crate::present::messages::quoted;
use crate::present::report::JsonReport;
use crate::present::{Refusal, diagnosis};
use crate::{CheckError, Checker, ParseError, Verdict};

pub(super) fn run(args: &CheckArgs, session: &Session) -> Result {
    let say = session.say;
    let format = args.format.is_given().then(|| args.format.read()).transpose()?;
    let (puzzle, names) = args.puzzle.read(&args.start, say).map_err(|failure| match failure {
        Failure::Refused(Refusal::Parse(
            ParseError::Position { .. } | ParseError::Disk { .. } | ParseError::UnknownPeg { .. },
        )) if Path::new(&args.start).is_file() => say.file_before_start(quoted(&args.start)).into(),
        failure => failure,
    })?;
    let input = Input::open(args.file.as_deref(), &say.awaiting_moves(), say)?;
    let solver = session.solver(&puzzle);
    let checker = Checker::new(&solver, &puzzle, &names)?
        .with_largest_first(args.largest_first)
        .with_answer_only(args.answer_only);
    let name = input.name.clone();
    let report = match args.extract {
        true => checker.judge_answer(&input.into_text()?),
        false => checker.judge_list(input.bytes, format.as_ref()),
    };
    let report = report.map_err(|unjudged| match unjudged {
        Unjudged::Error(CheckError::Io(error)) => unreadable(&name, &error, say),
        unjudged => diagnosis::refusal(unjudged, say).into(),
    })?;

    let must_be_shorter = args.optimal && report.verdict == Verdict::Solved;
    let cannot_tell = must_be_shorter && report.shortest.is_none();
    let has_wrong_count = diagnosis::has_wrong_count(&report, format.is_some());
    session.decide(match report.verdict.is_solved() && !must_be_shorter && !has_wrong_count {
        true => Status::Yes,
        false if cannot_tell => Status::BadRequest,
        false => Status::No,
    });
    if args.json {
        output::print_json(&JsonReport::new(&report))?;
    } else {
        output::print_lines(render(diagnosis::describe(&report, &puzzle, &names, format.is_some(), say), say))?;
    }
    if cannot_tell { Err(say.shortest_not_known().into()) } else { Ok(()) }
}
