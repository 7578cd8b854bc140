//! The question that a model is asked. Published results depend on every character of it, so it shares no words with
//! other messages, and never changes.

use itertools::Itertools;

use crate::limit::Limit;
use crate::notation::Names;
use crate::puzzle::{Goal, Peg, Position, Puzzle, Rules, Start};
use crate::words::puzzle_text::{allowed_moves, arrow};
use crate::words::{Lang, Refusal};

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
        let setting =
            say.prompt_setting(names.iter().len(), names.iter().join(&comma), sizes, routes(rules, names, say));
        let opening = if rules.costs().is_some() {
            let price = |(from, to)| say.prompt_price(arrow(from, to, names), rules.cost(from, to));
            say.prompt_cheapest(setting, allowed_moves(rules).map(price).join(&comma))
        } else {
            say.prompt_shortest(setting)
        };
        // The same for every puzzle, so it tells nothing of any.
        let (from, to) = example(rules);
        Self { names, say, opening, closing: say.prompt_closing(&names[from], &names[to]) }
    }

    pub(super) fn prompt(&self, puzzle: &Puzzle) -> String {
        let positions = self.say.prompt_positions(stacks(&start_position(puzzle), self.names), self.goal(puzzle));
        [&self.opening, &positions, &self.closing].map(String::as_str).join("\n\n")
    }

    /// The question for one move, from a position on the way.
    pub(super) fn turn(&self, puzzle: &Puzzle, now: &Position) -> String {
        let (from, to) = example(puzzle.rules());
        let positions = self.say.prompt_turn_positions(stacks(now, self.names), self.goal(puzzle));
        let closing = self.say.prompt_turn_closing(&self.names[from], &self.names[to]);
        [&self.opening, &positions, &closing].map(String::as_str).join("\n\n")
    }

    fn goal(&self, puzzle: &Puzzle) -> String {
        match (puzzle.goal(), goal_position(puzzle)) {
            (_, Some(goal)) => stacks(&goal, self.names),
            (Goal::AnyBut(peg), _) => self.say.prompt_other_peg(&self.names[*peg]),
            _ => self.say.prompt_any_peg(),
        }
    }
}

/// Refuses a puzzle for which a prompt has no words.
pub(super) fn admit_prompt(puzzle: &Puzzle, say: Lang) -> Result<(), Refusal> {
    if puzzle.sizes().is_some() {
        return Err(say.prompt_with_copies().into());
    } else if puzzle.disks() == 0 || puzzle.pegs() == 1 {
        return Err(say.prompt_of_nothing().into());
    }
    Ok(Limit::SolutionDisks.admit(puzzle.disks())?)
}

fn example(rules: &Rules) -> (Peg, Peg) {
    allowed_moves(rules).next().unwrap_or((Peg::A, Peg::A))
}

pub(super) fn stacks(position: &Position, names: &Names) -> String {
    // Formatting each disk would take a tenth of the time of a row.
    let (mut text, mut digits) = (String::with_capacity(64), itoa::Buffer::new());
    for (name, stack) in names.iter().zip(position.stacks()) {
        text.extend([if text.is_empty() { "" } else { "\n" }, name, ": ["]);
        for (height, disk) in stack.into_iter().enumerate() {
            text.extend([if height == 0 { "" } else { ", " }, digits.format(disk)]);
        }
        text.push(']');
    }
    text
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
