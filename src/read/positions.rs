//! From the stacks that a text shows to positions, and from two positions to the move between them.

use std::ops::Range;

use itertools::Itertools;

use super::dialect::{Shown, Stack};
use super::lex::{Class, Kind, Lexer, Place, Sense};
use super::line::Line;
use super::thresholds::{BOARDS_PER_STRAY_MOVE, LONGEST_BOARD_CAPTION};
use super::{Terms, Written};
use crate::puzzle::{Board, Goal, Move, Peg, Start};

/// A whole board that a text shows.
pub(super) struct Picture {
    /// The peg of each disk, smallest first; `None` if disks are missing or doubled.
    pub(super) places: Option<Vec<Peg>>,
    /// Whether it is called the goal or the start, and so claims nothing about the moves.
    pub(super) is_statement: bool,
    /// Whether it can be nothing but a board.
    pub(super) is_certain: bool,
}

/// Puts boards together from their stacks, which may each have a line.
pub(super) struct Assembler<'a> {
    terms: Terms<'a>,
    /// The label of each, and where its disks are among all.
    stacks: Vec<(Option<Kind>, Range<usize>)>,
    disks: Vec<u64>,
    is_statement: bool,
    is_certain: bool,
}

impl<'a> Assembler<'a> {
    pub(super) fn new(terms: Terms<'a>) -> Self {
        Self { terms, stacks: Vec::new(), disks: Vec::new(), is_statement: false, is_certain: true }
    }

    /// Forgets the stacks of a board that was not finished.
    pub(super) fn clear(&mut self) {
        self.stacks.clear();
        self.disks.clear();
        (self.is_statement, self.is_certain) = (false, true);
    }

    /// Takes note of a line with no stacks, which may be the heading of a board.
    pub(super) fn pass(&mut self, line: &Line) {
        if line.form.tokens.iter().any(|token| token.kind.is_word()) {
            self.clear();
            self.is_statement = states_puzzle(line, line.form.tokens.len());
        }
    }

    /// Adds stacks of a line, and returns the board that they finish.
    pub(super) fn add(&mut self, line: &Line, shown: &Shown, lexer: &Lexer) -> Option<Picture> {
        let repeats_label =
            |stack: &Stack| stack.label.is_some() && self.stacks.iter().any(|(label, _)| *label == stack.label);
        if self.stacks.len() + shown.stacks.len() > self.terms.pegs() || shown.stacks.iter().any(repeats_label) {
            self.clear();
        }
        self.is_statement |= states_puzzle(line, shown.extent.start);
        self.is_certain &= shown.hides_moves;
        for stack in &shown.stacks {
            let start = self.disks.len();
            self.disks.extend(stack.disks.clone().filter_map(|at| line.kind(at).number()));
            self.stacks.push((stack.label, start..self.disks.len()));
        }
        if self.stacks.len() < self.terms.pegs() {
            return None;
        }
        self.sort_by_labels(lexer);
        let picture = Picture { places: self.places(), is_statement: self.is_statement, is_certain: self.is_certain };
        self.clear();
        Some(picture)
    }

    /// A recursive function often prints the pegs in the order of its own parameters.
    fn sort_by_labels(&mut self, lexer: &Lexer) {
        let rank = |label: Option<Kind>| match label? {
            Kind::Number(number, _) if lexer.class == Class::Numbers => lexer.numbered(number).map(Peg::index),
            Kind::Number(number, _) => usize::try_from(number).ok(),
            Kind::Letter(letter) => lexer.lettered(letter).map(Peg::index),
            Kind::Named(peg) => Some(peg.index()),
            Kind::Place(place) => self.terms.peg_at(place).map(Peg::index),
            _ => None,
        };
        if self.stacks.iter().all(|(label, _)| rank(*label).is_some()) {
            self.stacks.sort_by_key(|(label, _)| rank(*label));
        }
    }

    /// Where the disks are. In a legal board the order within a stack is given, so it may be written either way.
    fn places(&self) -> Option<Vec<Peg>> {
        let count = self.terms.puzzle.disks();
        let mut disks = Vec::with_capacity(self.disks.len());
        for (peg, (_, stack)) in Peg::all(usize::MAX).zip(&self.stacks) {
            match self.disks[stack.clone()] {
                // `321` is three disks where none has two digits.
                [digits] if digits >= 10 && self.terms.disks() < 10 => {
                    disks.extend(digits.to_string().bytes().map(|digit| (u64::from(digit - b'0'), peg)))
                }
                ref stack => disks.extend(stack.iter().map(|&disk| (disk, peg))),
            }
        }
        // An array of fixed size has zeros where it is empty.
        if disks.len() as u64 > count {
            disks.retain(|&(disk, _)| disk > 0);
        }
        let numbers = self.terms.disk_numbers(disks.iter().any(|&(disk, _)| disk == 0));
        places_of(disks.into_iter().map(|(disk, peg)| (numbers.disk(disk), peg)), self.terms)
    }
}

/// The peg of each disk, smallest first; `None` if these are not the puzzle's disks.
pub(super) fn places_of(disks: impl Iterator<Item = (u64, Peg)>, terms: Terms) -> Option<Vec<Peg>> {
    let disks = disks.sorted_unstable();
    let are_all = disks.as_slice().iter().map(|&(disk, _)| disk).eq(terms.disks_on_board());
    are_all.then(|| disks.as_slice().iter().map(|&(_, peg)| peg).collect())
}

/// Whether the few words before a token call what follows the goal or the start.
fn states_puzzle(line: &Line, end: usize) -> bool {
    line.form.tokens[end.saturating_sub(LONGEST_BOARD_CAPTION)..end].iter().any(|token| {
        let is_final = token.kind.means(Sense::Last);
        token.kind.is_word() && !is_final && matches!(token.gloss.place, Some(Place::Source | Place::Target))
    })
}

/// How a board differs from the position before it.
pub(super) enum Change {
    None,
    Move(Written),
    /// No single move explains it.
    Leap,
}

pub(super) fn change(board: &Board, places: &[Peg]) -> Change {
    let mut position = board.position();
    if position.places() == places {
        return Change::None;
    }
    // Equal disks cannot be followed one by one, but the heights of the stacks can.
    let mut gains = vec![0; position.pegs()];
    for (before, after) in position.places().iter().zip(places) {
        gains[before.index()] -= 1;
        gains[after.index()] += 1;
    }
    let peg_with = |gain: i32| gains.iter().position(|&gained| gained == gain).map(Peg::new);
    let (Some(from), Some(to)) = (peg_with(-1), peg_with(1)) else { return Change::Leap };
    let Some(disk) = board.stack(from).next() else { return Change::Leap };
    position.apply(Move::new(disk, from, to));
    if position.places() != places {
        return Change::Leap;
    }
    Change::Move(Written { from: Some(from), to, disk: Some(disk.into()) })
}

/// How many disks are elsewhere than at the start.
pub(super) fn moved_since_start(places: &[Peg], terms: Terms) -> usize {
    match terms.puzzle.start() {
        Start::Tower(_, peg) => places.iter().filter(|place| *place != peg).count(),
        Start::Position(start) => places.iter().zip(start.places()).filter(|(place, start)| place != start).count(),
    }
}

/// The boards among some lines.
pub(super) struct Census<'a> {
    assembler: Assembler<'a>,
    pub(super) boards: usize,
    /// The moves that are no part of a board, and the lines of the unfinished board that look like moves.
    moves: usize,
    moves_in_board: usize,
    /// The boards that lie on the way from the start to the goal, and those that a first move leads to.
    between: usize,
    openings: usize,
}

impl<'a> Census<'a> {
    pub(super) fn new(terms: Terms<'a>) -> Self {
        Self { assembler: Assembler::new(terms), boards: 0, moves: 0, moves_in_board: 0, between: 0, openings: 0 }
    }

    /// Adds a line that seems to have so many moves. Returns how many lines it shows to be stacks instead.
    #[inline]
    pub(super) fn add(&mut self, line: &Line, moves: usize, lexer: &Lexer) -> usize {
        let (terms, mut stacks) = (self.assembler.terms, 0);
        self.moves += if line.form.shown.is_empty() { moves } else { moves.min(1) };
        if line.form.shown.is_empty() && (!line.is_copy || !self.assembler.stacks.is_empty()) {
            self.assembler.pass(line);
        }
        for shown in &line.form.shown {
            self.moves_in_board *= usize::from(shown.stacks.len() < terms.pegs());
            self.moves_in_board += usize::from(moves > 0 && !shown.hides_moves);
            let Some(picture) = self.assembler.add(line, shown, lexer) else { continue };
            let moves_in_board = std::mem::take(&mut self.moves_in_board).min(terms.pegs());
            let Some(places) = picture.places else { continue };
            let moved = moved_since_start(&places, terms);
            let is_goal = matches!(terms.puzzle.goal(), Goal::Position(goal) if goal.places() == places);
            (self.moves, stacks) = (self.moves.saturating_sub(moves_in_board), moves_in_board);
            self.boards += 1;
            self.between += usize::from(moved > 0 && !is_goal && !places.iter().all_equal());
            self.openings += usize::from(moved == 1 && !picture.is_statement);
        }
        stacks
    }

    /// Whether the boards are the list. Those of the start and the goal alone only state the puzzle.
    pub(super) fn is_list(&self) -> bool {
        let shows_moves = self.openings > 0 || (self.between > 0 && self.boards > 1);
        shows_moves && self.moves * BOARDS_PER_STRAY_MOVE < self.boards
    }
}
