//! The state of the full-screen game, and what each action does to it. Time and hints come from outside.

use std::time::Duration;

use crate::game::{Game, Hint};
use crate::notation::Names;
use crate::puzzle::{IllegalMove, Move, Peg, Position, Puzzle, Start};
use crate::solution::{Length, SolveError};
use crate::words::{Lang, Refusal};

/// Moves per second when the game solves itself.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 50];

const GLIDE: Duration = Duration::from_millis(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Picks up from this peg, or drops on it.
    Peg(Peg),
    /// The mouse button was let go over this peg.
    Release(Peg),
    /// The mouse was dragged over this peg.
    Point(Peg),
    Left,
    Right,
    /// Picks up or drops at the cursor; pauses a running solution.
    Select,
    /// As `Select`; after a win, takes one more disk.
    Confirm,
    Cancel,
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    Faster,
    Slower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Playing,
    Solving,
    Paused,
}

pub(super) enum Notice {
    Plain(String),
    Refusal(String),
    /// The hint, as soon as it is known.
    Hint,
}

/// A disk on its way to where the game already has it.
pub(super) struct Flight {
    pub(super) made: Move,
    /// Whether it was held above its peg, and so need not rise.
    pub(super) was_lifted: bool,
    pub(super) elapsed: Duration,
    pub(super) duration: Duration,
}

pub(super) struct App {
    pub(super) game: Game,
    pub(super) names: Names,
    pub(super) say: Lang,
    pub(super) cursor: Peg,
    /// The peg whose top disk is in the air.
    pub(super) held: Option<Peg>,
    pub(super) flight: Option<Flight>,
    pub(super) mode: Mode,
    speed: usize,
    pub(super) notice: Option<Notice>,
    /// The position at the start, and the length of a best solution from there once the coach has answered.
    start: Position,
    least: Option<Option<Length>>,
    /// What the coach said last, and of which position.
    advice: Option<(Position, Result<Hint, SolveError>)>,
}

impl App {
    pub(super) fn new(game: Game, names: Names, say: Lang) -> Self {
        Self {
            start: game.position(),
            game,
            names,
            say,
            cursor: Peg::A,
            held: None,
            flight: None,
            mode: Mode::Playing,
            speed: 1,
            notice: None,
            least: None,
            advice: None,
        }
    }

    pub(super) fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// What is known of the present position; `None` while the coach is thinking.
    pub(super) fn advice(&self) -> Option<&Result<Hint, SolveError>> {
        self.advice.as_ref().filter(|(position, _)| *position == self.game.position()).map(|(_, advice)| advice)
    }

    pub(super) fn advise(&mut self, position: Position, advice: Result<Hint, SolveError>) {
        if position == self.start {
            self.least = Some(advice.as_ref().ok().map(|hint| hint.left.clone()));
        }
        if position == self.game.position() {
            self.advice = Some((position, advice));
        }
    }

    /// The position that the coach should look at next: the present one, then the start if the player was quicker.
    pub(super) fn question(&self) -> Option<Position> {
        let present = self.advice().is_none().then(|| self.game.position());
        present.or_else(|| self.least.is_none().then(|| self.start.clone()))
    }

    pub(super) fn least(&self) -> Option<&Length> {
        self.least.as_ref()?.as_ref()
    }

    /// What a win offers: a tower of one more disk, under the same rules.
    pub(super) fn next_level(&self) -> Option<Game> {
        if !self.game.is_won() {
            return None;
        }
        let puzzle = self.game.puzzle();
        let (from, goal) = match puzzle.tower_ends() {
            Some((from, to)) if from != to => (from, puzzle.goal().clone()),
            _ => (Peg::A, crate::puzzle::Goal::Peg(Peg::new(puzzle.pegs() - 1))),
        };
        let larger = Puzzle::new(Start::Tower(puzzle.disks() + 1, from), goal, puzzle.rules().clone());
        Game::new(larger.ok()?).ok()
    }

    pub(super) fn act(&mut self, action: Action) {
        let last = self.game.puzzle().pegs() - 1;
        match (action, self.mode) {
            (Action::Faster, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Action::Slower, _) => self.speed = self.speed.saturating_sub(1),
            (Action::Release(peg), _) if self.held.is_some_and(|held| held != peg) => self.touch(peg),
            (Action::Release(_), _) => {}
            (Action::Select | Action::Solve, Mode::Solving) => self.mode = Mode::Paused,
            (Action::Select, Mode::Paused) | (Action::Solve, _) => {
                (self.mode, self.held, self.notice) = (Mode::Solving, None, None)
            }
            (Action::Confirm, _) if let Some(game) = self.next_level() => {
                *self = Self::new(game, self.names.clone(), self.say)
            }
            (Action::Select | Action::Confirm, _) => self.touch(self.cursor),
            (Action::Peg(peg), _) => self.touch(peg),
            (Action::Point(peg), _) => self.cursor = peg,
            (Action::Left, _) => self.cursor = Peg::new(self.cursor.index().checked_sub(1).unwrap_or(last)),
            (Action::Right, _) => self.cursor = Peg::new((self.cursor.index() + 1) % (last + 1)),
            (Action::Cancel, _) => self.settle(None),
            (Action::Hint, _) => self.settle(Some(Notice::Hint)),
            (Action::Undo, _) => {
                let moves = self.game.undo();
                self.replay(&moves, self.say.undone(), self.say.nothing_to_undo());
            }
            (Action::Redo, _) => {
                let moves = self.game.redo();
                self.replay(&moves, self.say.redone(), self.say.nothing_to_redo());
            }
            (Action::Restart, _) => {
                self.game.restart();
                self.settle(Some(Notice::Plain(self.say.restarted())));
            }
        }
    }

    /// Lets time pass: a disk flies on, and a running solution makes its next move.
    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.flight = self.flight.take().map(|flight| Flight { elapsed: flight.elapsed + elapsed, ..flight });
        self.flight.take_if(|flight| flight.elapsed >= flight.duration);
        if self.mode != Mode::Solving || self.flight.is_some() {
            return;
        }
        match self.advice().cloned() {
            Some(Ok(Hint { next: Some(next), .. })) => {
                let duration = Duration::from_secs(1) / self.speed();
                self.flight = self.game.assist(next.from, next.to).ok().map(|made| Flight {
                    made,
                    was_lifted: false,
                    elapsed: Duration::ZERO,
                    duration,
                });
            }
            Some(Ok(_)) => self.settle(None),
            Some(Err(error)) => self.settle(Some(Notice::Refusal(self.no_advice(error)))),
            None => {}
        }
    }

    pub(super) fn no_advice(&self, error: SolveError) -> String {
        match error {
            SolveError::NoSolution(_) => self.say.goal_unreachable(),
            error => Refusal::from(error).describe(self.say).to_string(),
        }
    }

    /// Puts down any disk, and hands the game back to the player.
    fn settle(&mut self, notice: Option<Notice>) {
        (self.mode, self.held, self.flight, self.notice) = (Mode::Playing, None, None, notice);
    }

    fn touch(&mut self, peg: Peg) {
        let held = self.held;
        self.settle(None);
        self.cursor = peg;
        let outcome = match held {
            None if self.game.position().places().contains(&peg) => {
                self.held = Some(peg);
                return;
            }
            None => Err(IllegalMove::EmptyPeg { peg }),
            Some(from) if from == peg => return,
            Some(from) => self.game.play(from, peg),
        };
        match outcome {
            Ok(made) => self.flight = Some(Flight { made, was_lifted: true, elapsed: Duration::ZERO, duration: GLIDE }),
            Err(illegal) => self.notice = Some(Notice::Refusal(self.say.illegal(illegal, &self.names))),
        }
    }

    fn replay(&mut self, moves: &[Move], done: String, nothing: String) {
        self.settle(Some(Notice::Plain(if moves.is_empty() { nothing } else { done })));
        if let [made] = *moves {
            self.flight = Some(Flight { made, was_lifted: false, elapsed: Duration::ZERO, duration: GLIDE });
        }
    }
}
