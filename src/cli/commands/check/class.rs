//! `check` on many files, or on a folder of them.

use super::Judge;
use crate::cli::failure::{Result, Status};
use crate::cli::input::{Input, shown};
use crate::cli::session::Session;
use crate::cli::terminal::{self, render};
use crate::cli::{folder, interrupt, output};
use crate::homework::outputs::{self, JsonMark, Mark, SPREADSHEET_HEADING};
use crate::notation::Names;
use crate::words::json_report::JsonReport;
use crate::words::{Lang, quoted};

pub(super) fn mark(judge: &Judge, names: &Names, session: &Session) -> Result {
    let (args, say) = (judge.args, session.say);
    // JSON is machine output, and the same in every language.
    let spoken = if args.json { Lang::En } else { say };
    let (mut marks, mut not_judged) = (Vec::new(), 0);
    for path in folder::files(&args.files, args.recursive, say)? {
        let file = &*shown(&path);
        let report =
            Input::open(Some(&path), &say.awaiting_moves(), spoken).and_then(|input| judge.judge(input, spoken));
        match report.and_then(|report| Ok((judge.passes(&report, spoken)?, report))) {
            Ok((passes, report)) => {
                if !passes && not_judged == 0 {
                    session.decide(Status::No);
                }
                if args.json {
                    output::print_json(&JsonMark::Judged { file, report: &JsonReport::new(&report) })?;
                }
                marks.push(Mark::new(file, &report, passes, say));
            }
            Err(failure) if interrupt::is_raised() => return Err(failure),
            Err(failure) => {
                let check_error = &failure.describe(spoken);
                session.decide(Status::BadRequest);
                not_judged += 1;
                if args.json {
                    output::print_json(&JsonMark::NotJudged { file, check_error })?;
                } else if args.csv {
                    terminal::complain(&format!("{}: {check_error}", quoted(file)), say);
                }
                marks.push(Mark::not_judged(file, check_error));
            }
        }
    }
    if args.csv {
        output::print_spreadsheet(SPREADSHEET_HEADING.map(String::from), marks.iter().map(Mark::cells))?;
    } else if !args.json {
        output::print_lines(render(outputs::describe(&marks, names, say), say))?;
    }
    if not_judged > 0 { Err(say.files_not_judged(not_judged).into()) } else { Ok(()) }
}
