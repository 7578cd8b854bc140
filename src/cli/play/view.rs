//! The game's screen, as a function of its state. Only ASCII is drawn, which has one width in every terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::app::{App, Flight, Mode, Notice};
use super::keys::key_of;
use crate::game::Hint;
use crate::picture::ascii::width;
use crate::picture::palette::Colour;
use crate::puzzle::{Goal, Peg};
use crate::solution::Proof;
use crate::words::figure;

/// The lines above the lane in which disks travel, and those from the base downwards.
const ABOVE: usize = 4;
const BELOW: usize = 8;

const LEAST_WIDTH: usize = 40;

/// Where the board lies in a window.
pub(super) struct Stage {
    pegs: usize,
    disks: usize,
    /// The left edge, and the columns of each peg.
    left: usize,
    column: usize,
    top: usize,
}

impl Stage {
    /// The stage, or the size of window that it needs.
    pub(super) fn fit(app: &App, area: Rect) -> Result<Self, (usize, usize)> {
        let (pegs, disks) = (app.game.puzzle().pegs(), app.game.puzzle().disks() as usize);
        let (columns, rows) = (usize::from(area.width), usize::from(area.height));
        let needed = (((disks.to_string().len() + 4) * pegs).max(LEAST_WIDTH), ABOVE + disks + 2 + BELOW - 2);
        if columns < needed.0 || rows < needed.1 {
            return Err(needed);
        }
        let column = (columns / pegs).min((4 * disks + 7).max(15));
        Ok(Self {
            pegs,
            disks,
            left: (columns - column * pegs) / 2,
            column,
            top: (rows - needed.1).saturating_sub(2) / 2,
        })
    }

    pub(super) fn peg_at(&self, column: u16) -> Peg {
        Peg::new((usize::from(column).saturating_sub(self.left) / self.column).min(self.pegs - 1))
    }

    fn x(&self, peg: Peg) -> usize {
        self.left + peg.index() * self.column + self.column / 2
    }

    fn lane(&self) -> usize {
        self.top + ABOVE
    }

    fn base(&self) -> usize {
        self.lane() + self.disks + 2
    }

    /// Disks grow by up to four columns each, and by less where there is no room.
    fn disk_width(&self, disk: u32) -> usize {
        let least_reach = self.disks.to_string().len() / 2 + 1;
        let most_reach = ((self.column - 2) / 2).min(2 * self.disks).max(least_reach);
        let first_reach = if most_reach == 2 * self.disks { 2 } else { least_reach };
        2 * (first_reach + (most_reach - first_reach) * (disk as usize - 1) / (self.disks - 1).max(1)) + 1
    }
}

struct Canvas<'a> {
    buffer: &'a mut Buffer,
    has_colour: bool,
}

impl Canvas<'_> {
    /// Writes text with its middle at column `x`. What falls outside the window is left out.
    fn put(&mut self, x: usize, y: usize, text: &str, style: Style) {
        let (left, area) = (x.saturating_sub(width(text) / 2), self.buffer.area);
        if y < area.height.into() && left < area.width.into() {
            let style = if self.has_colour { style } else { Style::new().add_modifier(style.add_modifier) };
            self.buffer.set_string(left as u16, y as u16, text, style);
        }
    }

    /// Writes centred text, on as many of `rows` lines as it needs.
    fn paragraph(&mut self, y: usize, rows: usize, text: &str, style: Style) {
        let columns = usize::from(self.buffer.area.width);
        for (line, y) in textwrap::wrap(text, columns.max(1)).iter().zip(y..y + rows) {
            self.put(columns / 2, y, line, style);
        }
    }

    /// In colour the `=` signs vanish in the disk; without colour they are the disk.
    fn disk(&mut self, (x, y): (usize, usize), disk: u32, stage: &Stage) {
        let colour = Colour::of(disk);
        let body = Style::new().fg(Color::Indexed(colour.ansi)).bg(Color::Indexed(colour.ansi));
        self.put(x, y, &"=".repeat(stage.disk_width(disk)), body);
        self.put(x, y, &disk.to_string(), body.fg(Color::Indexed(colour.ansi_ink())));
    }
}

const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
const DIM: Style = Style::new().add_modifier(Modifier::DIM);

pub(super) fn draw(app: &App, buffer: &mut Buffer, has_colour: bool) {
    let (say, puzzle, area) = (app.say, app.game.puzzle(), buffer.area);
    let mut canvas = Canvas { buffer, has_colour };
    let stage = match Stage::fit(app, area) {
        Ok(stage) => stage,
        Err((columns, rows)) => {
            return canvas.paragraph(0, area.height.into(), &say.window_too_small(columns, rows), BOLD);
        }
    };
    canvas.paragraph(stage.top, 1, &say.title(puzzle, &app.names), BOLD);
    canvas.paragraph(stage.top + 1, 1, &score(app), Style::new());
    let terms = [say.goal_position(puzzle, &app.names), say.rules(puzzle, &app.names)];
    canvas.paragraph(stage.top + 2, 2, &terms.into_iter().flatten().collect::<Vec<_>>().join("\n"), DIM);
    draw_board(app, &stage, &mut canvas);

    let (message, style) = message(app);
    let is_roomy = usize::from(area.height) >= stage.base() + BELOW;
    let y = stage.base() + 3 + usize::from(is_roomy);
    canvas.paragraph(y, 2, &message, style);
    let keys = if app.mode == Mode::Playing { say.keys_playing() } else { say.keys_solving() };
    canvas.paragraph(y + 2, 2, &keys, DIM);
}

fn draw_board(app: &App, stage: &Stage, canvas: &mut Canvas) {
    let mut stacks = app.game.position().stacks();
    let airborne =
        app.flight.as_ref().map(|flight| flight.made.to).or(app.held).and_then(|peg| stacks[peg.index()].pop());
    let resting = |peg: Peg| (stage.x(peg), stage.base() - 1 - stacks[peg.index()].len());
    canvas.put(stage.left + stage.column * stage.pegs / 2, stage.base(), &"-".repeat(stage.column * stage.pegs), DIM);
    for (peg, stack) in Peg::all(stage.pegs).zip(&stacks) {
        let x = stage.x(peg);
        (stage.lane() + 1..stage.base()).for_each(|y| canvas.put(x, y, "|", DIM));
        stack.iter().zip(1..).for_each(|(&disk, height)| canvas.disk((x, stage.base() - height), disk, stage));
        let name: String = app.names[peg].chars().take(stage.column - 1).collect();
        let label = key_of(peg, &app.names)
            .filter(|key| key.to_string() != name)
            .map_or_else(|| name.clone(), |key| format!("{key}:{name}"));
        let is_at_cursor = peg == app.cursor && app.mode == Mode::Playing;
        canvas.put(x, stage.base() + 1, &if is_at_cursor { format!("[{label}]") } else { label }, BOLD);
        if *app.game.puzzle().goal() == Goal::Peg(peg) {
            canvas.put(x, stage.base() + 2, &app.say.goal_mark(), Style::new().fg(Color::Green));
        }
    }
    if let Some(disk) = airborne {
        let place = |flight: &Flight| along(flight, resting(flight.made.from), resting(flight.made.to), stage.lane());
        canvas.disk(app.flight.as_ref().map_or((stage.x(app.cursor), stage.lane()), place), disk, stage);
    }
}

/// Where a disk is that rises to the lane, crosses and drops.
fn along(flight: &Flight, source: (usize, usize), target: (usize, usize), lane: usize) -> (usize, usize) {
    let path = [source, (source.0, lane), (target.0, lane), target];
    let path = &path[usize::from(flight.was_lifted)..];
    let progress = flight.elapsed.div_duration_f64(flight.duration) * (path.len() - 1) as f64;
    let leg = (progress as usize).min(path.len() - 2);
    let between = |a: usize, b: usize| (a as f64 + (b as f64 - a as f64) * (progress - leg as f64)).round() as usize;
    (between(path[leg].0, path[leg + 1].0), between(path[leg].1, path[leg + 1].1))
}

/// The moves made, the least possible, and what is left.
fn score(app: &App) -> String {
    let say = app.say;
    let left = match app.advice() {
        Some(Ok(hint)) => figure(hint.left.least()),
        Some(Err(_)) => "-".into(),
        None => "...".into(),
    };
    let least = app.least().map_or_else(|| "?".into(), |least| figure(least.least()));
    match app.game.cost() {
        Some(cost) => say.score_with_cost(app.game.moves(), cost, least, left),
        None if app.least().is_some_and(|least| least.proof == Proof::None) => {
            say.score_best_known(app.game.moves(), least, left)
        }
        None => say.score(app.game.moves(), least, left),
    }
}

fn message(app: &App) -> (String, Style) {
    let (say, names) = (app.say, &app.names);
    let (good, bad) = (BOLD.fg(Color::Green), BOLD.fg(Color::Red));
    match (&app.notice, app.advice()) {
        (Some(Notice::Refusal(text)), _) => (text.clone(), bad),
        _ if app.held.is_some() => (say.now_drop(), Style::new()),
        _ if app.game.is_won() => {
            let offer = app.next_level().map(|next| say.one_more_disk(next.puzzle().disks())).unwrap_or_default();
            (format!("{}\n{offer}", say.victory(&app.game, app.least())), good)
        }
        _ if app.game.is_solved() => (say.solved_for_you(), BOLD),
        _ if app.mode == Mode::Paused => (say.paused(app.speed()), BOLD),
        (_, None) if app.mode == Mode::Solving && app.flight.is_none() => (say.thinking(), DIM),
        _ if app.mode == Mode::Solving => (say.solving(app.speed()), BOLD),
        (Some(Notice::Hint), Some(Ok(Hint { next: Some(next), .. }))) => {
            (say.hint(say.a_move(*next, names)), BOLD.fg(Color::Cyan))
        }
        (Some(Notice::Hint), Some(Err(error))) => (app.no_advice(error.clone()), bad),
        (Some(Notice::Hint), _) => (say.thinking(), DIM),
        (Some(Notice::Plain(text)), _) => (text.clone(), Style::new()),
        (None, _) if app.game.moves() == 0 => (say.how_to_play(), Style::new()),
        (None, _) => (String::new(), Style::new()),
    }
}

#[cfg(test)]
#[path = "view_tests.rs"]
mod tests;
