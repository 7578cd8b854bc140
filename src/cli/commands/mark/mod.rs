//! `mark`: students' programs, run, judged and mended.

mod sandbox;
mod system;

use std::fs::File;
use std::io::{self, BufReader};
use std::path::PathBuf;

use system::System;

use crate::cli::args::MarkArgs;
use crate::cli::failure::{Result, Status};
use crate::cli::input::{Input, shown};
use crate::cli::session::Session;
use crate::cli::terminal::render;
use crate::cli::{folder, interrupt, output};
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::eval::{Cause, Mistake, Resource};
use crate::homework::{self, Assignment, HandedIn, Homework, JsonHomework, Marked, is_zip};
use crate::host::schedule;
use crate::words::Lang;

pub(super) fn run(args: &MarkArgs, session: &Session) -> Result {
    let say = session.say;
    let assignment = &Assignment::new(&args.setup()?, args.sizes(say)?)?;
    let files = gather(&args.files, say)?;
    let tells_story = files.len() == 1 && !args.csv && !args.json;
    let work = |file| {
        let homework = mark(&file, assignment, args.compile, say);
        let lines = match () {
            () if args.json => {
                serde_json::to_string(&JsonHomework::new(&homework, assignment, say)).into_iter().collect()
            }
            () if tells_story => render(homework::story(&homework, assignment, say), say).collect(),
            () => Vec::new(),
        };
        (homework.row(assignment, say), lines)
    };
    let (mut class, mut printed) = (Vec::new(), io::Result::Ok(()));
    let bytes = |(_, lines): &(_, Vec<String>)| lines.iter().map(String::len).sum();
    // Ctrl-C must wait until the foreign processes are ended.
    interrupt::defer(args.compile);
    schedule::in_order(
        session.workers().min(files.len()),
        files.into_iter().take_while(|_| !interrupt::is_raised()),
        work,
        bytes,
        |(row, lines)| {
            class.push(row);
            if printed.is_ok() && !interrupt::is_raised() {
                printed = output::print_lines(lines);
            }
        },
    );
    interrupt::die_if_signalled();
    session.decide(match class.iter().map(|row| row.status).max() {
        Some(homework::Status::NotRun) => Status::BadRequest,
        Some(homework::Status::Wrong) => Status::No,
        _ => Status::Yes,
    });
    printed?;
    if args.csv {
        output::print_spreadsheet(homework::heading(say), class.iter().map(|row| row.cells(say)))?;
    } else if !args.json && !tells_story {
        output::print_lines(render(homework::describe(&class, &assignment.names, say), say))?;
    }
    Ok(())
}

/// In order of path.
fn gather(paths: &[PathBuf], say: Lang) -> Result<Vec<HandedIn>> {
    let mut found = Vec::new();
    for path in folder::files(paths, true, say)? {
        let file = shown(&path);
        match Input::open(Some(&path), &say.awaiting_program(), say) {
            Err(failure) => found.push(HandedIn { text: Err(say.file_not_read(failure.describe(say))), file }),
            Ok(_) if is_zip(&file) => match File::open(&path) {
                Ok(zip) => found.extend(HandedIn::unzip(file, BufReader::new(zip), MOST_SOURCE_BYTES, say)),
                Err(error) => found.push(HandedIn { file, text: Err(say.zip_not_read(say.cause(&error))) }),
            },
            Ok(input) => found.push(HandedIn::read(file, input.bytes, MOST_SOURCE_BYTES, say)),
        }
    }
    found.sort_by(|first, second| first.file.cmp(&second.file));
    Ok(found)
}

fn mark(handed_in: &HandedIn, assignment: &Assignment, may_compile: bool, say: Lang) -> Homework {
    let homework = Homework::new(handed_in, assignment, say);
    match (&homework.marked, &handed_in.text) {
        (Ok(marked @ Marked { language, .. }), Ok(text)) if may_compile && needs_system(marked) => {
            let marked =
                System::with(*language, say, |system| Marked::with_runner(text, *language, assignment, system));
            Homework { marked, is_run_by_system: true, ..homework }
        }
        _ => homework,
    }
}

/// A real compiler also has the last word on a syntax error without a fix, and on a program that may only be slow.
fn needs_system(marked: &Marked) -> bool {
    let cause = marked.ending().map(|ending| &ending.cause).filter(|_| marked.fix.is_none());
    matches!(cause, Some(Cause::Unsupported | Cause::Mistake(Mistake::Syntax) | Cause::Exceeded(Resource::Steps)))
}
