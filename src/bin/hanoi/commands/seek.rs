//! `move` and `state`: one step, without the steps before it.

use std::io::Write;

use crate::args::{MoveArgs, StateArgs, step};
use crate::failure::Result;
use crate::input::Input;
use crate::messages::say;
use crate::output;
use crate::session::Session;
use crate::terminal::stack_lines;

pub(super) fn print_moves(args: &MoveArgs, session: &Session) -> Result {
    let format = args.format.read()?;
    let (puzzle, names) = args.puzzle.read(&args.start)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let mut out = output::plain();
    let mut answer = |text: &str, should_flush: bool| {
        let step = step(text, 1, &solution.length().moves)?;
        solution
            .move_at(&step)
            .map_or(Ok(()), |made| out.write_all(format.write_move(&step, made, &names).as_bytes()))?;
        if should_flush {
            out.flush()?;
        }
        Ok(())
    };
    if args.steps.is_empty() {
        Input::open(None, &say().awaiting_steps())?.into_pieces().for_each_word(answer)?;
    } else {
        args.steps.iter().try_for_each(|text| answer(text, false))?;
    }
    Ok(out.flush()?)
}

pub(super) fn print_state(args: &StateArgs, session: &Session) -> Result {
    let (puzzle, names) = args.puzzle.read(&args.start)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let moves = step(&args.moves, 0, &solution.length().moves)?;
    let position = solution.position_at(&moves).unwrap_or_else(|| solution.end().clone());
    Ok(if args.json {
        output::print_json(&position.stacks())
    } else {
        output::print_lines(stack_lines(&position, &names))
    }?)
}
