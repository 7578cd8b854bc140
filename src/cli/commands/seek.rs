//! `move` and `state`: one step, without the steps before it.

use std::io::Write;

use crate::cli::args::{MoveArgs, StateArgs};
use crate::cli::failure::Result;
use crate::cli::input::Input;
use crate::cli::output;
use crate::cli::session::Session;
use crate::words::puzzle_text;
use crate::words::values::step;

pub(super) fn print_moves(args: &MoveArgs, session: &Session) -> Result {
    let say = session.say;
    let format = args.format.read()?;
    let (puzzle, names) = args.puzzle.read(&args.start, say)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let mut out = output::plain();
    let mut answer = |text: &str, should_flush: bool| {
        let step = step(text, 1, &solution.length().moves, say)?;
        out.write_all(format.write_step(&solution, &step, &names).unwrap_or_default().as_bytes())?;
        if should_flush {
            out.flush()?;
        }
        Ok(())
    };
    if args.steps.is_empty() {
        Input::open(None, &say.awaiting_steps(), say)?.into_pieces().for_each_word(answer)?;
    } else {
        args.steps.iter().try_for_each(|text| answer(text, false))?;
    }
    Ok(out.flush()?)
}

pub(super) fn print_state(args: &StateArgs, session: &Session) -> Result {
    let say = session.say;
    let (puzzle, names) = args.puzzle.read(&args.start, say)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let moves = step(&args.moves, 0, &solution.length().moves, say)?;
    let position = solution.position_at(&moves).unwrap_or_else(|| solution.end().clone());
    Ok(if args.json {
        output::print_json(&position.stacks())
    } else {
        output::print_lines(puzzle_text::lines(&position, &names))
    }?)
}
