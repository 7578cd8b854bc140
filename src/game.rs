//! The rules of play: history, undo and hints, with no input or output.

use crate::count::Count;
use crate::limit::Limit;
use crate::puzzle::{Board, IllegalMove, Move, Peg, Position, Puzzle};
use crate::solution::{Length, Solution, SolveError, Solver};

/// A puzzle being played.
///
/// ```
/// use hanoi::{Game, Peg, Puzzle};
///
/// let mut game = Game::new(Puzzle::tower(1, 3)?)?;
/// assert!(game.play(Peg::B, Peg::C).is_err());
/// game.play(Peg::A, Peg::C)?;
/// assert!(game.is_won());
/// game.undo();
/// assert_eq!(game.moves(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    /// Every move, and whether it was made for the player. Those from index `made` were undone.
    history: Vec<(Move, bool)>,
    made: usize,
}

impl Game {
    /// A game at the puzzle's start.
    pub fn new(puzzle: Puzzle) -> Result<Self, Limit> {
        Ok(Self { board: Board::new(&puzzle)?, puzzle, history: Vec::new(), made: 0 })
    }

    /// A game from a random position that is not yet solved and, where that is cheap to tell, can be. `None` if many
    /// tries find none. `draw` picks one of so many pegs.
    #[cfg(feature = "present")]
    pub(crate) fn shuffled(
        puzzle: &Puzzle,
        solver: &Solver,
        mut draw: impl FnMut(usize) -> usize,
    ) -> Result<Option<Self>, SolveError> {
        const TRIES: usize = 200;
        let may_be_stuck = (puzzle.pegs() < 3 || !puzzle.rules().is_classic()) && Solver::knows_all_distances(puzzle);
        for _ in 0..TRIES {
            let places = (0..puzzle.disks()).map(|_| Peg::new(draw(puzzle.pegs()))).collect();
            let position = Position::new(puzzle.pegs(), places)?;
            let game = Self::new(puzzle.starting_at(&position)?)?;
            if !game.is_solved() && (!may_be_stuck || solver.distance(puzzle, &position).is_ok()) {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks are.
    pub fn position(&self) -> Position {
        self.board.position()
    }

    /// The number of moves made and not undone.
    pub fn moves(&self) -> u64 {
        self.made as u64
    }

    /// Every move that was made or can be redone, and whether it was made for the player.
    #[cfg(feature = "present")]
    pub(crate) fn history(&self) -> &[(Move, bool)] {
        &self.history
    }

    /// The cost of those moves, if the rules have costs.
    pub fn cost(&self) -> Option<Count> {
        let rules = self.puzzle.rules();
        let costs = self.history[..self.made].iter().map(|(made, _)| u128::from(rules.cost(made.from, made.to)));
        rules.costs().map(|_| Count(costs.sum::<u128>().into()))
    }

    /// Whether the disks are at the goal.
    pub fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    /// Whether the player brought them there alone.
    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.history[..self.made].iter().any(|&(_, was_assisted)| was_assisted)
    }

    /// Moves the top disk of a peg. An illegal move changes nothing.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        self.make(from, to, false)
    }

    /// Makes a move that was typed, which may name its disk, and then need not name its source.
    #[cfg(feature = "present")]
    pub(crate) fn play_written(&mut self, written: crate::read::Written) -> Result<Move, IllegalMove> {
        let from = written.from.or_else(|| self.board.find(written.disk?)).ok_or(IllegalMove::NoSuchPeg)?;
        self.board.judge(from, written.to, written.disk)?;
        self.play(from, written.to)
    }

    /// Makes a move for the player, who then cannot win without undoing it.
    pub fn assist(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        self.make(from, to, true)
    }

    fn make(&mut self, from: Peg, to: Peg, is_assisted: bool) -> Result<Move, IllegalMove> {
        let made = self.board.judge(from, to, None)?;
        self.board.apply(made);
        self.history.truncate(self.made);
        self.history.push((made, is_assisted));
        self.made += 1;
        Ok(made)
    }

    /// Takes back the last move, or the whole run of moves made for the player. Returns the moves that did it.
    pub fn undo(&mut self) -> Vec<Move> {
        let count = turn_length(self.history[..self.made].iter().rev());
        self.rewind(count)
    }

    /// Makes again what was last undone, and returns the moves.
    pub fn redo(&mut self) -> Vec<Move> {
        let undone = &self.history[self.made..];
        let moves: Vec<Move> = undone[..turn_length(undone.iter())].iter().map(|&(made, _)| made).collect();
        moves.iter().for_each(|&made| self.board.apply(made));
        self.made += moves.len();
        moves
    }

    /// Goes back to the start. The moves can be redone.
    pub fn restart(&mut self) {
        self.rewind(self.made);
    }

    fn rewind(&mut self, count: usize) -> Vec<Move> {
        self.made -= count;
        let undone = self.history[self.made..][..count].iter().rev();
        undone
            .map(|(made, _)| Move::new(made.disk, made.to, made.from))
            .inspect(|&back| self.board.apply(back))
            .collect()
    }
}

/// How many of these moves go together: a run of assisted ones, else one.
fn turn_length<'a>(moves: impl ExactSizeIterator<Item = &'a (Move, bool)>) -> usize {
    let at_least = moves.len().min(1);
    moves.take_while(|(_, is_assisted)| *is_assisted).count().max(at_least)
}

/// What a [`Coach`] says of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The rest of a best solution.
    pub left: Length,
    /// Its first move; `None` at the goal.
    pub next: Option<Move>,
}

/// Gives hints for one puzzle. It remembers the solutions it has found, so following its hints costs one search.
///
/// ```
/// use hanoi::{Coach, Game, Puzzle, Solver};
///
/// let (solver, mut game) = (Solver::new(), Game::new(Puzzle::tower(20, 4)?)?);
/// let mut coach = Coach::new(&solver, game.puzzle().clone());
/// while let Some(next) = coach.hint(&game.position())?.next {
///     game.assist(next.from, next.to)?;
/// }
/// assert_eq!((game.moves(), game.is_solved(), game.is_won()), (289, true, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Coach<'a> {
    solver: &'a Solver,
    notes: CoachNotes,
}

impl<'a> Coach<'a> {
    /// A coach who has not searched yet.
    pub fn new(solver: &'a Solver, puzzle: Puzzle) -> Self {
        Self { solver, notes: CoachNotes::new(solver, puzzle) }
    }

    /// How far the goal is, and a best move. On four or more pegs it may take a search.
    pub fn hint(&mut self, position: &Position) -> Result<Hint, SolveError> {
        self.notes.hint(self.solver, position)
    }
}

/// All of a [`Coach`] but the solver, for an owner who cannot hold a borrow.
#[derive(Debug)]
pub(crate) struct CoachNotes {
    puzzle: Puzzle,
    /// A tower's own solution, if it has a formula, and the latest one found by search.
    known: [Option<Solution>; 2],
}

impl CoachNotes {
    pub(crate) fn new(solver: &Solver, puzzle: Puzzle) -> Self {
        let has_formula = puzzle.is_classic_tower();
        Self { known: [has_formula.then(|| solver.solve(&puzzle).ok()).flatten(), None], puzzle }
    }

    pub(crate) fn hint(&mut self, solver: &Solver, position: &Position) -> Result<Hint, SolveError> {
        let puzzle = &self.puzzle;
        if Solver::knows_all_distances(puzzle) {
            return Ok(Hint { left: solver.distance(puzzle, position)?, next: solver.best_move(puzzle, position)? });
        }
        let along = |solution: &Solution, done: Count| Hint {
            left: Length::of(solution.length().moves.saturating_sub(&done), solution.length().proof),
            next: solution.move_at(&(&done + &Count::ONE)),
        };
        if let Some(hint) = self.known.iter().flatten().find_map(|known| Some(along(known, known.locate(position)?))) {
            return Ok(hint);
        }
        Ok(along(self.known[1].insert(solver.solve(&puzzle.starting_at(position)?)?), Count::ZERO))
    }
}
