//! The terminal and the threads behind the full-screen game.

use std::io::{self, IsTerminal, stdin, stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, MouseButton, MouseEventKind};
use ratatui::crossterm::{cursor, execute};

use super::app::{Action, App, Mode};
use super::view::{self, Stage};
use super::{keys, resume};
use crate::cli::failure::{Result, Status};
use crate::cli::interrupt;
use crate::cli::output::print_lines;
use crate::game::{Coach, Game, Hint};
use crate::notation::Names;
use crate::puzzle::{Position, Puzzle};
use crate::search::SearchError;
use crate::solution::{SolveError, Solver};
use crate::words::Lang;

const FRAME: Duration = Duration::from_millis(16);

/// How often a game at rest looks for a signal.
const IDLE: Duration = Duration::from_millis(250);

pub(crate) fn on_screen(game: Game, names: Names, solver: Solver, say: Lang) -> Result {
    let mut app = App::new(game, names, say);
    interrupt::defer(true);
    // From here a panic restores the terminal before its message is printed. Dropping a terminal that has closed
    // would panic, so the restorer does that work.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    let restorer = Restorer;
    std::thread::spawn(end_with_the_terminal);
    execute!(stdout(), EnableMouseCapture)?;
    run(&mut app, &mut terminal, &Adviser::start(solver))?;
    drop(restorer);
    let farewell = if app.game.is_won() {
        say.victory(&app.game, app.least())
    } else {
        say.resume_with(resume::command(&app.game, &app.names))
    };
    Ok(print_lines([farewell])?)
}

/// Once the terminal has closed, crossterm tries to read it for ever and never returns to the game.
fn end_with_the_terminal() {
    while stdin().is_terminal() {
        std::thread::sleep(IDLE);
    }
    interrupt::die_if_signalled();
    std::process::exit(Status::No as i32);
}

struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        // If the terminal is gone there is nothing to restore.
        let _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
        let _ = ratatui::try_restore();
    }
}

fn run(app: &mut App, terminal: &mut DefaultTerminal, adviser: &Adviser) -> io::Result<()> {
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (mut asked, mut last_tick) = (None, Instant::now());
    while !interrupt::is_raised() {
        if let Some(position) = app.question().filter(|position| asked.as_ref() != Some(position)) {
            adviser.ask(app.game.puzzle().clone(), asked.insert(position).clone());
        }
        // Most answers come at once, and waiting a moment for them saves a flicker.
        let patience = if asked.is_some() { Duration::from_millis(2) } else { Duration::ZERO };
        for (position, advice) in adviser.answers.recv_timeout(patience).into_iter().chain(adviser.answers.try_iter()) {
            asked.take_if(|asked| *asked == position);
            if !matches!(advice, Err(SolveError::Search(SearchError::Cancelled { .. }))) {
                app.advise(position, advice);
            }
        }
        let area = terminal.draw(|frame| view::draw(app, frame.buffer_mut(), has_colour))?.area;

        let is_busy = app.flight.is_some() || app.mode == Mode::Solving || asked.is_some();
        let event = event::poll(if is_busy { FRAME } else { IDLE })?.then(event::read).transpose()?;
        app.tick(std::mem::replace(&mut last_tick, Instant::now()).elapsed());
        let action = match (event, Stage::fit(app, area)) {
            // Windows also reports the release of each key.
            (Some(Event::Key(key)), _) if key.is_release() => None,
            (Some(Event::Key(key)), _) if keys::quits(key) => break,
            (Some(Event::Key(key)), Ok(_)) => keys::action(key, &app.names),
            (Some(Event::Mouse(mouse)), Ok(stage)) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Action::Peg(stage.peg_at(mouse.column))),
                MouseEventKind::Up(MouseButton::Left) => Some(Action::Release(stage.peg_at(mouse.column))),
                MouseEventKind::Drag(MouseButton::Left) => Some(Action::Point(stage.peg_at(mouse.column))),
                _ => None,
            },
            _ => None,
        };
        if let Some(action) = action {
            app.act(action);
        }
    }
    Ok(())
}

/// A coach on a thread of its own, so that the game never waits for a search.
struct Adviser {
    questions: mpsc::Sender<(Puzzle, Position)>,
    answers: mpsc::Receiver<(Position, std::result::Result<Hint, SolveError>)>,
    is_outdated: Arc<AtomicBool>,
}

impl Adviser {
    fn start(solver: Solver) -> Self {
        let ((questions, inbox), (outbox, answers)) = (mpsc::channel::<(Puzzle, Position)>(), mpsc::channel());
        let is_outdated = Arc::<AtomicBool>::default();
        let (solver, flag) = (solver.with_cancel(is_outdated.clone()), is_outdated.clone());
        std::thread::spawn(move || {
            let mut coach: Option<(Puzzle, Coach)> = None;
            while let Ok(oldest) = inbox.recv() {
                let (puzzle, position) = inbox.try_iter().last().unwrap_or(oldest);
                flag.store(false, Relaxed);
                coach.take_if(|(known, _)| *known != puzzle);
                let (_, coach) = coach.get_or_insert_with(|| (puzzle.clone(), Coach::new(&solver, puzzle)));
                let advice = coach.hint(&position);
                if outbox.send((position, advice)).is_err() {
                    break;
                }
            }
        });
        Self { questions, answers, is_outdated }
    }

    /// Asks about a position, and gives up any search for an earlier one.
    fn ask(&self, puzzle: Puzzle, position: Position) {
        self.is_outdated.store(true, Relaxed);
        let _thread_may_be_gone = self.questions.send((puzzle, position));
    }
}
