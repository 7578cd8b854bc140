//! `mark`: students' programs, run, judged and mended.

mod project;
mod sandbox;
mod system;

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use system::System;

use crate::cli::args::MarkArgs;
use crate::cli::failure::{Result, Status};
use crate::cli::input::{Input, shown};
use crate::cli::output::Replacement;
use crate::cli::session::Session;
use crate::cli::terminal::render;
use crate::cli::{folder, interrupt, output};
use crate::eval::limits::MOST_SOURCE_BYTES;
use crate::homework::class::{self, ByHand, HandedIn, Roster, Row, Standing, Student, Table, is_zip};
use crate::homework::comment::Teller;
use crate::homework::source::Source;
use crate::homework::{Assignment, Homework, JsonHomework, Marked};
use crate::host::schedule;
use crate::words::{Lang, quoted};

pub(super) fn run(args: &MarkArgs, session: &Session) -> Result {
    let say = session.say;
    let assignment = &Assignment::new(&args.demands(say)?, say)?;
    let teller = Teller { assignment, say, gives_fix: !args.hints };
    let roster = args.roster.as_deref().map(|path| roster(path, say)).transpose()?;
    let students = gather(args, say)?;
    if let Some(folder) = &args.feedback {
        fs::create_dir_all(folder).map_err(|error| say.cannot_write(quoted(&shown(folder)), say.cause(&error)))?;
    }
    let tells_story =
        matches!(&students[..], [only] if only.programs.len() == 1) && !args.csv && !args.json && roster.is_none();
    let work = |(student, page): (&Student, String)| {
        let programs =
            student.programs.iter().map(|source| mark(source.clone(), assignment, args.compile, say)).collect_vec();
        let best = class::best(&programs);
        let json = |(place, homework)| {
            serde_json::to_string(&JsonHomework::new(homework, student, place == best, teller)).ok()
        };
        let lines = match () {
            () if args.json => programs.iter().enumerate().filter_map(json).collect(),
            () if tells_story => render(teller.story(&programs[best]), say).collect(),
            () => Vec::new(),
        };
        let feedback = args
            .feedback
            .as_ref()
            .map(|folder| (folder.join(page), class::feedback(student, &programs[best], &ByHand::default(), teller)));
        (Row::new(student, &programs, teller), lines, feedback)
    };
    let (mut rows, mut delivered) = (Vec::new(), Result::Ok(()));
    // Ctrl-C must wait until the foreign processes are ended.
    interrupt::defer(args.compile);
    schedule::in_order(
        session.workers().min(students.len()),
        students.iter().zip(class::feedback_names(&students)).take_while(|_| !interrupt::is_raised()),
        work,
        |(_, lines, _): &(_, Vec<String>, _)| lines.iter().map(String::len).sum(),
        |(row, lines, feedback)| {
            rows.push(row);
            if delivered.is_ok() && !interrupt::is_raised() {
                delivered = feedback
                    .iter()
                    .try_for_each(|(path, page)| save(path, page, say))
                    .and_then(|()| Ok(output::print_lines(lines)?));
            }
        },
    );
    interrupt::die_if_signalled();
    session.decide(match rows.iter().map(|row| row.standing).max() {
        Some(Standing::Open) => Status::BadRequest,
        Some(Standing::Bad) => Status::No,
        _ => Status::Yes,
    });
    delivered?;
    if args.csv {
        let sheet = roster.map_or_else(|| Ok(Table { rows: &rows, say }.sheet()), |roster| roster.sheet(&rows, say))?;
        output::print_spreadsheet(&sheet)?;
    } else if !args.json && !tells_story {
        let rows = &roster.map_or(Ok(rows.clone()), |roster| roster.class(&rows, say))?;
        output::print_lines(render(
            Table { rows, say }.describe(&assignment.names, Some(say.demands(assignment))),
            say,
        ))?;
    }
    match rows.iter().filter(|row| row.standing == Standing::Open).count() {
        0 => Ok(()),
        open => Err(say.work_not_judged(open, rows.len()).into()),
    }
}

fn roster(path: &Path, say: Lang) -> Result<Roster> {
    let file = HandedIn::read(shown(path), Input::open(Some(path), "", say)?.bytes, Roster::MOST_BYTES, say);
    Ok(Roster::new(&file, say)?)
}

fn save(path: &Path, page: &str, say: Lang) -> Result {
    let mut file = Replacement::create(path, say)?;
    file.write(page.as_bytes())?;
    file.commit()
}

/// The roster and the feedback may lie among the students' work.
fn gather(args: &MarkArgs, say: Lang) -> Result<Vec<Student>> {
    let own = args.roster.iter().chain(&args.feedback).collect_vec();
    let is_left_out = |path: &Path| {
        class::is_generated(&path.file_name().unwrap_or_default().to_string_lossy())
            || own
                .iter()
                .any(|own| path.file_name() == own.file_name() && same_file::is_same_file(own, path).unwrap_or(false))
    };
    let paths = if args.files.is_empty() { &[PathBuf::from("-")][..] } else { &args.files };
    let mut given = Vec::new();
    for path in paths {
        let found = folder::tree(path, is_left_out, say)?;
        if found.len() == 1 && paths.len() == 1 && path.is_dir() {
            return Err(say.no_files().into());
        }
        given.push((shown(path), found.iter().flat_map(|path| read(path, say)).collect()));
    }
    Ok(class::students(given, say))
}

fn read(path: &Path, say: Lang) -> Vec<HandedIn> {
    let file = shown(path);
    if path.is_dir() && path.read_dir().is_ok() {
        return vec![HandedIn::folder(&file)];
    }
    match Input::open(Some(path), &say.awaiting_program(), say) {
        Err(failure) => vec![HandedIn { text: Err(say.file_not_read(failure.describe(say))), file }],
        Ok(_) if is_zip(&file) => match File::open(path) {
            Ok(zip) => HandedIn::unzip(file, BufReader::new(zip), MOST_SOURCE_BYTES, say),
            Err(error) => vec![HandedIn { file, text: Err(say.zip_not_read(say.cause(&error))) }],
        },
        Ok(input) => vec![HandedIn::read(file, input.bytes, MOST_SOURCE_BYTES, say)],
    }
}

fn mark(source: Source, assignment: &Assignment, may_compile: bool, say: Lang) -> Homework {
    if !may_compile {
        return Homework::new(source, assignment, say);
    }
    let mark = |text: &str, language| {
        System::with(language, say, |system| Marked::with_runner(text, language, assignment, system))
    };
    Homework { is_run_by_system: true, ..Homework::marked_by(source, say, mark) }
}
