//! The question that a model is asked. Published results depend on every character of it, so it shares no words with
//! other messages, and never changes.

use itertools::Itertools;

use super::Lang;
use super::stating::allowed_moves;
use crate::{Goal, Names, Peg, Position, Puzzle, Rules, Start};

/// Writes the prompts of puzzles that have the same disks, pegs and rules.
pub(super) struct Prompter<'a> {
    names: &'a Names,
    say: Lang,
    opening: String,
    closing: String,
}

impl<'a> Prompter<'a> {
    pub(super) fn new(disks: u64, rules: &Rules, names: &'a Names, say: Lang) -> Self {
        let comma = say.prompt_comma();
        let sizes = if disks == 1 { say.prompt_one_disk() } else { say.prompt_disks(disks) };
        let opening =
            say.prompt_opening(names.iter().len(), names.iter().join(&comma), sizes, routes(rules, names, say));
        // The same for every puzzle, so it tells nothing of any.
        let (from, to) = allowed_moves(rules).next().unwrap_or((Peg::A, Peg::A));
        Self { names, say, opening, closing: say.prompt_closing(&names[from], &names[to]) }
    }

    pub(super) fn prompt(&self, puzzle: &Puzzle) -> String {
        let goal = match (puzzle.goal(), goal_position(puzzle)) {
            (_, Some(goal)) => self.stacks(&goal),
            (Goal::AnyBut(peg), _) => self.say.prompt_other_peg(&self.names[*peg]),
            _ => self.say.prompt_any_peg(),
        };
        let positions = self.say.prompt_positions(self.stacks(&start_position(puzzle)), goal);
        [&self.opening, &positions, &self.closing].map(String::as_str).join("\n\n")
    }

    fn stacks(&self, position: &Position) -> String {
        // Formatting each disk would take a tenth of the time of a row.
        let (mut text, mut digits) = (String::with_capacity(64), itoa::Buffer::new());
        for (name, stack) in self.names.iter().zip(position.stacks()) {
            text.extend([if text.is_empty() { "" } else { "\n" }, name, ": ["]);
            for (height, disk) in stack.into_iter().enumerate() {
                text.extend([if height == 0 { "" } else { ", " }, digits.format(disk)]);
            }
            text.push(']');
        }
        text
    }
}

/// The rule that says between which pegs a disk may move.
fn routes(rules: &Rules, names: &Names, say: Lang) -> String {
    let pegs = rules.pegs();
    if rules.is_classic() {
        say.prompt_classic()
    } else if Rules::adjacent(pegs).as_ref() == Ok(rules) {
        say.prompt_adjacent()
    } else if Rules::cyclic(pegs).as_ref() == Ok(rules) {
        say.prompt_cyclic(&names[Peg::new(pegs - 1)], &names[Peg::A])
    } else if Rules::star(pegs).as_ref() == Ok(rules) {
        say.prompt_star(&names[Peg::B])
    } else {
        let moves = allowed_moves(rules).map(|(from, to)| format!("{}->{}", &names[from], &names[to]));
        say.prompt_listed(moves.format(&say.prompt_comma()))
    }
}

pub(super) fn start_position(puzzle: &Puzzle) -> Position {
    match puzzle.start() {
        Start::Tower(_, peg) => tower(puzzle, *peg),
        Start::Position(start) => start.clone(),
    }
}

/// The goal, unless it leaves a choice.
pub(super) fn goal_position(puzzle: &Puzzle) -> Option<Position> {
    match puzzle.goal() {
        Goal::Peg(peg) => Some(tower(puzzle, *peg)),
        Goal::Position(goal) => Some(goal.clone()),
        Goal::Any | Goal::AnyBut(_) => None,
    }
}

fn tower(puzzle: &Puzzle, peg: Peg) -> Position {
    Position::trusted(puzzle.pegs(), vec![peg; puzzle.disks() as usize])
}
