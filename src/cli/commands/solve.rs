//! `solve`: the moves.

use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;

use crate::cli::args::{SolveArgs, read_start};
use crate::cli::failure::Result;
use crate::cli::input::{Input, resolve};
use crate::cli::output::{Replacement, room_in_stdout, stream_to_stdout};
use crate::cli::progress::Meter;
use crate::cli::session::Session;
use crate::cli::terminal::MOST_LINES;
use crate::count::Count;
use crate::notation::Listing;
use crate::words::values::StepRange;
use crate::words::{Lang, bytes, figure};

pub(super) fn run(args: &SolveArgs, session: &Session) -> Result {
    let say = session.say;
    let (format, setup) = (args.format.read()?, args.puzzle.setup(say)?);
    let start = match &args.start {
        // Someone who types a number expects Enter to be enough.
        None if stdin().is_terminal() => {
            Input::open(None, &say.awaiting_start(), say)?.into_pieces().next_line()?.unwrap_or_default()
        }
        start => resolve(start.as_deref().unwrap_or("-"), &say.awaiting_start(), say)?,
    };
    let (puzzle, names) = read_start(&setup, &start, say)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let range = StepRange::read(args.range.as_deref(), &solution.length().moves, say)?;
    let listing = Listing::new(&solution, &format, &names, range);
    if let Some(path) = args.output.as_deref().filter(|&path| path != "-") {
        return write_file(&listing, path, say);
    }
    if stdout().is_terminal() && *listing.moves() > MOST_LINES.into() {
        return Err(say.too_many_for_terminal(figure(listing.moves())).into());
    }
    admit_size(&listing, room_in_stdout(), say)?;
    Ok(stream_to_stdout(listing.blocks())?)
}

fn write_file(listing: &Listing, path: &Path, say: Lang) -> Result {
    let mut file = Replacement::create(path, say)?;
    admit_size(listing, file.room(), say)?;
    let meter = Meter::new(listing.moves().to_u64());
    let (mut blocks, mut moves, mut written) = (listing.blocks(), 0, 0);
    while let Some(block) = blocks.next_block() {
        file.write(block.bytes)?;
        (moves, written) = (moves + block.moves, written + block.bytes.len() as u64);
        meter.show(moves, || bytes(&written.into()));
    }
    file.commit()
}

/// Refuses a text that cannot fit, before any of it is written.
fn admit_size(listing: &Listing, room: Option<u64>, say: Lang) -> Result {
    let Some(room) = room.map(Count::from) else { return Ok(()) };
    let (mut size, most) = listing.size();
    if size <= room && room < most {
        // Making the text without writing it is far faster than any disk.
        let (mut blocks, mut made) = (listing.blocks(), 0);
        while let Some(block) = blocks.next_block().filter(|_| Count::from(made) <= room) {
            made += block.bytes.len() as u64;
        }
        size = made.into();
    }
    if size > room { Err(say.does_not_fit(bytes(&size), bytes(&room)).into()) } else { Ok(()) }
}
