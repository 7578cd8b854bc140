//! Many boards of one puzzle that step at once, for reinforcement learning. An action is an ordered pair of pegs.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::limit::Limit;
use crate::puzzle::{Board, Goal, Peg, Position, Puzzle, PuzzleError};
use crate::solution::{SolveError, Solver};

/// The distance of a position from which the goal is out of reach.
const UNREACHABLE: i64 = -1;

/// So many distances are remembered, in some tens of megabytes, and then all are forgotten.
const MOST_REMEMBERED: usize = 1 << 20;

/// The peg that the goal bars, which alone may differ between the boards, and the position as one number.
type Key = (Option<Peg>, u64);

pub struct Boards {
    fresh: Game,
    games: Vec<Game>,
    actions: Vec<(Peg, Peg)>,
    /// What each disk's peg counts in a key; `None` if there are too many positions to number.
    weights: Option<Vec<u64>>,
    distances: FxHashMap<Key, i64>,
}

#[derive(Clone)]
struct Game {
    puzzle: Puzzle,
    board: Board,
    places: Vec<Peg>,
    /// `None` until it has been found for this position.
    distance: Option<i64>,
}

impl Game {
    fn new(puzzle: &Puzzle) -> Result<Self, Limit> {
        let board = Board::new(puzzle)?;
        Ok(Self { puzzle: puzzle.clone(), places: board.position().places().to_vec(), board, distance: None })
    }

    fn key(&self, weights: &[u64]) -> Key {
        let barred = if let Goal::AnyBut(peg) = self.puzzle.goal() { Some(*peg) } else { None };
        (barred, self.places.iter().zip(weights).map(|(peg, weight)| peg.index() as u64 * weight).sum())
    }
}

impl Boards {
    /// All stand at the start of a puzzle without equal disks.
    pub fn new(puzzle: &Puzzle, count: usize) -> Result<Self, Limit> {
        let (fresh, pegs) = (Game::new(puzzle)?, Peg::all(puzzle.pegs()));
        let weight = |disk| (puzzle.pegs() as u64).checked_pow(disk);
        Ok(Self {
            games: vec![fresh.clone(); count],
            fresh,
            actions: pegs.clone().cartesian_product(pegs).filter(|(from, to)| from != to).collect(),
            weights: (0..=puzzle.disks() as u32).map(weight).collect(),
            distances: FxHashMap::default(),
        })
    }

    /// Sets a board to the start of another puzzle, which must have the same disks and pegs.
    pub fn place(&mut self, index: usize, puzzle: &Puzzle) -> Result<(), PuzzleError> {
        let first = &self.fresh.puzzle;
        first.admit(&puzzle.start_position()?)?;
        let is_open = |goal: &Goal| matches!(goal, Goal::Any | Goal::AnyBut(_));
        let has_like_goal = puzzle.goal() == first.goal() || (is_open(puzzle.goal()) && is_open(first.goal()));
        if !has_like_goal || puzzle.rules() != first.rules() {
            // A key no longer tells the distance.
            self.weights = None;
        }
        self.games[index] = Game::new(puzzle)?;
        Ok(())
    }

    /// Sets the boards that are chosen to the start of the first puzzle.
    pub fn restart(&mut self, are_chosen: impl Iterator<Item = bool>) {
        self.games
            .iter_mut()
            .zip(are_chosen)
            .filter(|(_, is_chosen)| *is_chosen)
            .for_each(|(game, _)| game.clone_from(&self.fresh));
    }

    /// Takes an action on each board. One that is illegal, or no action's index, changes nothing.
    pub fn step(&mut self, actions: impl Iterator<Item = usize>) {
        for (game, action) in self.games.iter_mut().zip(actions) {
            if let Some(Ok(made)) = self.actions.get(action).map(|&(from, to)| game.board.judge(from, to, None)) {
                game.board.apply(made);
                (game.places[made.disk as usize - 1], game.distance) = (made.to, None);
            }
        }
    }

    pub fn position(&self, index: usize) -> Position {
        self.games[index].board.position()
    }

    /// For each board, the peg of each disk, smallest first.
    pub fn places(&self) -> impl Iterator<Item = &[Peg]> {
        self.games.iter().map(|game| &game.places[..])
    }

    /// For each board and then each action, 1 if it is legal and else 0.
    pub fn masks(&self) -> Vec<u8> {
        let mut masks = Vec::with_capacity(self.games.len() * self.actions.len());
        for Game { board, .. } in &self.games {
            masks.extend(self.actions.iter().map(|&(from, to)| u8::from(board.judge(from, to, None).is_ok())));
        }
        masks
    }

    pub fn are_solved(&self) -> impl Iterator<Item = bool> {
        self.games.iter().map(|game| game.board.is_solved())
    }

    /// The distance of each board, if all are remembered.
    pub fn known_distances(&mut self) -> Option<Vec<i64>> {
        for game in self.games.iter_mut().filter(|game| game.distance.is_none()) {
            game.distance = self.distances.get(&game.key(self.weights.as_ref()?)).copied();
        }
        self.games.iter().map(|game| game.distance).collect()
    }

    /// The distance of each board: -1 if the goal is out of reach, and at most `i64::MAX`.
    pub fn distances(&mut self, solver: &Solver) -> Result<Vec<i64>, SolveError> {
        if self.distances.len() >= MOST_REMEMBERED {
            self.distances.clear();
        }
        for game in self.games.iter_mut().filter(|game| game.distance.is_none()) {
            let key = self.weights.as_ref().map(|weights| game.key(weights));
            let known = key.and_then(|key| self.distances.get(&key).copied());
            let distance = known.map_or_else(|| distance(game, solver), Ok)?;
            self.distances.extend(key.map(|key| (key, distance)));
            game.distance = Some(distance);
        }
        Ok(self.games.iter().filter_map(|game| game.distance).collect())
    }
}

fn distance(game: &Game, solver: &Solver) -> Result<i64, SolveError> {
    match solver.count_among_many(&game.puzzle.starting_at(&game.board.position())?) {
        Err(SolveError::NoSolution(_)) => Ok(UNREACHABLE),
        length => Ok(length?.moves.to_u64().and_then(|moves| moves.try_into().ok()).unwrap_or(i64::MAX)),
    }
}
