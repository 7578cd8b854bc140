use std::time::Duration;

use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;

use super::*;
use crate::cli::play::{keys, resume};
use crate::game::{Coach, Game};
use crate::notation::Setup;
use crate::solution::Solver;
use crate::words::Lang;

fn start(start: &str, say: Lang) -> App {
    let (puzzle, names) = Setup::default().read(start).unwrap();
    let mut app = App::new(Game::new(puzzle).unwrap(), names, say);
    wait(&mut app, 1);
    app
}

/// Lets some seconds pass, with a coach who answers at once.
fn wait(app: &mut App, seconds: u32) {
    let solver = Solver::new();
    let mut coach = Coach::new(&solver, app.game.puzzle().clone());
    for _ in 0..seconds {
        app.tick(Duration::from_secs(1));
        app.advise(app.game.position(), coach.hint(&app.game.position()));
    }
}

fn press(app: &mut App, typed: &str) {
    for key in typed.chars() {
        let code = if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        app.act(keys::action(code.into(), &app.names).unwrap());
        wait(app, 1);
    }
}

fn screen(app: &App, columns: u16, rows: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    draw(app, &mut buffer, false);
    let line = |y| {
        let cells = std::iter::successors(Some(0), |&x| {
            Some(x + width(buffer[(x, y)].symbol()) as u16).filter(|&next| next < columns)
        });
        cells.map(|x| buffer[(x, y)].symbol()).join("").trim_end().to_owned()
    };
    (0..rows).map(line).join("\n")
}

#[test]
fn a_new_game_in_both_languages() {
    insta::assert_snapshot!([Lang::En, Lang::Zh].map(|say| screen(&start("4", say), 80, 18)).join("\n"));
}

#[test]
fn holding_a_disk_and_a_refused_move() {
    let mut app = start("3", Lang::En);
    press(&mut app, "aca");
    let holding = screen(&app, 72, 17);
    press(&mut app, "3");
    assert_eq!(app.game.moves(), 1);
    insta::assert_snapshot!(holding + "\n" + &screen(&app, 72, 17));
}

#[test]
fn a_win_offers_one_more_disk() {
    let mut app = start("2", Lang::En);
    press(&mut app, "abacbc");
    insta::assert_snapshot!(screen(&app, 72, 16));
    press(&mut app, "\n");
    assert_eq!((app.game.puzzle().disks(), app.game.moves()), (3, 0));
}

#[test]
fn solving_pauses_earns_no_victory_and_is_undone_whole() {
    let mut app = start("3", Lang::En);
    press(&mut app, "acs ");
    wait(&mut app, 5);
    assert_eq!(app.game.moves(), 2);
    press(&mut app, " ");
    wait(&mut app, 9);
    assert!(app.game.is_solved() && !app.game.is_won() && app.next_level().is_none());
    press(&mut app, "u");
    assert_eq!(resume::command(&app.game, &app.names), "hanoi play \"3,2//1\"");
}

#[test]
fn any_window_is_drawn_or_called_too_small() {
    for start_text in ["0", "1", "12", "3/2/1////"] {
        let mut app = start(start_text, Lang::Zh);
        press(&mut app, "ab");
        for (columns, rows) in (1..100).step_by(3).cartesian_product(1..30) {
            let shown = screen(&app, columns, rows);
            let fits = Stage::fit(&app, Rect::new(0, 0, columns, rows)).is_ok();
            assert!(columns < 20 || shown.contains("窗口太小") != fits, "{columns}x{rows}\n{shown}");
        }
    }
}
