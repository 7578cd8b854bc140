//! The game a line at a time, for screen readers and scripts.

use std::io::{IsTerminal, stdin};

use super::resume;
use crate::cli::failure::{Failure, Result, Status};
use crate::cli::input::Input;
use crate::cli::output::print_lines;
use crate::cli::session::Session;
use crate::cli::terminal::note;
use crate::game::{Coach, Game, Hint};
use crate::notation::Names;
use crate::puzzle::Peg;
use crate::read::{Terms, read_move};
use crate::solution::Solver;
use crate::words::puzzle_text;

pub(crate) fn in_lines(mut game: Game, names: &Names, session: &Session) -> Result {
    let say = session.say;
    let puzzle = game.puzzle().clone();
    let solver = session.solver(&puzzle);
    let mut coach = Coach::new(&solver, puzzle.clone());
    // A long search is made only when the player asks for a hint.
    let least = Solver::counts_at_once(&puzzle).then(|| solver.count(&puzzle)).transpose()?;
    let board = |game: &Game| puzzle_text::lines(&game.position(), names);
    let opening = [Some(say.title(&puzzle, names)), say.rules(&puzzle, names), say.goal_position(&puzzle, names)];
    print_lines(
        opening
            .into_iter()
            .flatten()
            .chain([say.plain_help(&names[Peg::A], &names[Peg::new(puzzle.pegs() - 1)])])
            .chain(board(&game)),
    )?;

    let terms = Terms::new(&puzzle, names);
    let mut lines = Input::open(None, "", say)?.into_pieces();
    while !game.is_solved() {
        let Some(line) = lines.next_line()? else { break };
        let (before, command) = (game.moves(), line.trim().to_lowercase());
        let reply = match (read_move(&line, terms), command.as_str()) {
            (Some(written), _) => match game.play_written(written) {
                Ok(made) => say.plain_moved(game.moves(), say.a_move(made, names)),
                Err(illegal) => say.plain_refused(say.illegal(illegal, names)),
            },
            (_, "") => continue,
            (_, "quit" | "q" | "exit" | "退出") => break,
            (_, "undo" | "u" | "撤销") => {
                if game.undo().is_empty() {
                    say.nothing_to_undo()
                } else {
                    say.undone()
                }
            }
            (_, "redo" | "r" | "重做") => {
                if game.redo().is_empty() {
                    say.nothing_to_redo()
                } else {
                    say.redone()
                }
            }
            (_, "restart" | "n" | "重来") => {
                game.restart();
                say.restarted()
            }
            (_, "hint" | "h" | "提示") => match coach.hint(&game.position()) {
                Ok(Hint { left, next: Some(next), .. }) => {
                    say.plain_hint(say.a_move(next, names), say.moves(&left.moves))
                }
                Ok(_) => continue,
                Err(_) if crate::cli::interrupt::is_raised() => break,
                Err(error) => Failure::from(error).describe(say),
            },
            (_, "board" | "局面") => board(&game).join("\n"),
            (None, _) => say.plain_help(&names[Peg::A], &names[Peg::new(puzzle.pegs() - 1)]),
        };
        if game.is_solved() {
            session.decide(Status::Yes);
        }
        print_lines([reply].into_iter().chain(if game.moves() == before { Vec::new() } else { board(&game) }))?;
    }
    if game.is_solved() {
        session.decide(Status::Yes);
        return Ok(print_lines([say.victory(&game, least.as_ref())])?);
    }
    if stdin().is_terminal() {
        note(&say.resume_with(resume::command(&game, names)));
    }
    Ok(())
}
