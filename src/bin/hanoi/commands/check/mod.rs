//! `check`: a verdict on a list of moves.

mod diagnosis;

use std::path::Path;

use hanoi::{CheckError, Checker, ParseError, Verdict};

use super::report::JsonReport;
use crate::args::CheckArgs;
use crate::failure::{Failure, Result, Status};
use crate::input::{Input, unreadable};
use crate::messages::{quoted, say};
use crate::output;
use crate::session::Session;

pub(super) fn run(args: &CheckArgs, session: &Session) -> Result {
    let format = args.format.is_given().then(|| args.format.read()).transpose()?;
    let (puzzle, names) = args.puzzle.read(&args.start).map_err(|failure| match failure {
        Failure::Parse(ParseError::Position { .. } | ParseError::Disk { .. } | ParseError::UnknownPeg { .. })
            if Path::new(&args.start).is_file() =>
        {
            say().file_before_start(quoted(&args.start)).into()
        }
        failure => failure,
    })?;
    let input = Input::open(args.file.as_deref(), &say().awaiting_moves())?;
    let solver = session.solver(&puzzle);
    let checker = Checker::new(&solver, &puzzle, &names)?;
    let name = input.name.clone();
    let report = match &format {
        Some(format) => checker.check_strictly(input.bytes, format),
        None if args.extract => checker.check_answer(&input.into_text()?),
        None => checker.check(input.bytes),
    };
    let report = report
        .map_err(|error| if let CheckError::Io(error) = error { unreadable(&name, &error) } else { error.into() })?;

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
        output::print_lines(diagnosis::describe(&report, &puzzle, &names, format.is_some()))?;
    }
    if cannot_tell { Err(say().shortest_not_known().into()) } else { Ok(()) }
}
