//! `check` on many files, or on a folder of them.

use itertools::Itertools;

use super::Judge;
use crate::cli::failure::{Result, Status};
use crate::cli::input::{Input, shown};
use crate::cli::session::Session;
use crate::cli::terminal::{self, render};
use crate::cli::{folder, interrupt, output};
use crate::homework::class::outputs::JsonMark;
use crate::homework::class::{Row, Table, as_text};
use crate::notation::Names;
use crate::words::json_report::JsonReport;
use crate::words::{Lang, quoted};

pub(super) fn mark(judge: &Judge, names: &Names, session: &Session) -> Result {
    let (args, say) = (judge.args, session.say);
    // JSON is machine output, and the same in every language.
    let spoken = if args.json { Lang::En } else { say };
    let (mut rows, mut not_judged) = (Vec::new(), 0);
    let mut sheet = vec![["file", "verdict", "legal_moves", "causes"].map(String::from).into()];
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
                rows.push(Row::of_output(file, &report, passes, say));
                sheet.push(vec![
                    as_text(file),
                    report.verdict.code().into(),
                    report.legal_moves.to_string(),
                    report.causes().join(" "),
                ]);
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
                rows.push(Row::of_unjudged_output(file, check_error, say));
                sheet.push(vec![as_text(file), "check_error".into(), String::new(), String::new()]);
            }
        }
    }
    if args.csv {
        output::print_spreadsheet(&sheet)?;
    } else if !args.json {
        output::print_lines(render(Table { rows: &rows, say }.describe(names, None), say))?;
    }
    if not_judged > 0 { Err(say.files_not_judged(not_judged).into()) } else { Ok(()) }
}
