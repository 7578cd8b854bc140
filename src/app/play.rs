//! Play: a game that is rebuilt from its link for each action.

use serde::{Deserialize, Serialize};

use super::Result;
use super::link::{Keys, Link, letter, lettered_peg};
use super::memory::Memory;
use super::remarks::{Arrow, Mood, Remark};
use super::topic::{Topic, fits_board};
use crate::game::Game;
use crate::generate::dice::Dice;
use crate::notation::text::excerpt;
use crate::picture::views::BoardLayout;
use crate::puzzle::{Goal, IllegalMove, Peg, Position};
use crate::read::{Terms, Written, read_move};
use crate::solution::{Effort, Length, Proof, SolveError, Solver};
use crate::words::{figure, puzzle_text};

/// Two letters each, in a link that browsers still take. It holds a whole game of 16 disks.
const MOST_MOVES: u64 = 100_000;

/// A tiny puzzle may have no other start.
const MOST_RESHUFFLES: usize = 16;

const MOST_TYPED_CHARACTERS: usize = 200;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(super) enum Action {
    Lift { from: u8 },
    Move { from: u8, to: u8 },
    Typed { text: String },
    Undo,
    Redo,
    Restart,
    Hint,
    Assist,
    Shuffle { seed: u64 },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Table {
    layout: BoardLayout,
    stacks: Vec<Vec<u32>>,
    /// Labels and their figures.
    score: Vec<[String; 2]>,
    remark: Option<Remark>,
    hinted: Option<Arrow>,
    refused: Option<Arrow>,
    can_undo: bool,
    can_redo: bool,
    can_grow: bool,
    is_solved: bool,
    is_won: bool,
    /// What the link must hold of this game.
    progress: Keys,
    /// The change that begins another.
    next_game: Option<Keys>,
}

#[derive(Default)]
struct Outcome {
    remark: Option<Remark>,
    hinted: Option<Arrow>,
    refused: Option<Arrow>,
    next_game: Option<Keys>,
}

impl Outcome {
    fn saying(mood: Mood, words: String) -> Self {
        Self { remark: Some(Remark::new(mood, words)), ..Self::default() }
    }
}

pub(super) fn play(topic: &Topic, action: Option<Action>, memory: &mut Memory) -> Result<Table> {
    let (layout, say) = (topic.layout()?, topic.say);
    let mut game = resume(topic)?;
    let least = Solver::counts_at_once(&topic.puzzle).then(|| memory.length(&topic.puzzle));
    let is_hopeless = matches!(least, Some(Err(SolveError::NoSolution(_))));
    let least = least.and_then(|least| least.ok());
    let outcome = match action {
        Some(action) => act(action, &mut game, topic, memory)?,
        None if is_hopeless => Outcome::saying(Mood::Bad, say.no_solution()),
        None => Outcome::saying(Mood::Plain, say.how_to_drag()),
    };
    let is_won = game.is_won() && game.moves() > 0;
    let ending = game.is_solved().then(|| match is_won {
        true => Remark::new(Mood::Good, say.victory(&game, least.as_ref())),
        false if game.moves() == 0 => Remark::new(Mood::Plain, say.nothing_to_do()),
        false => Remark::new(Mood::Plain, say.solved_with_help(say.moves(&game.moves().into()))),
    });
    let can_redo = game.moves() < game.history().len() as u64;
    let step = if can_redo { game.moves().to_string() } else { String::new() };
    Ok(Table {
        layout,
        stacks: game.position().stacks(),
        score: score(&game, least.as_ref(), topic, memory),
        remark: ending.filter(|_| outcome.refused.is_none()).or(outcome.remark),
        hinted: outcome.hinted,
        refused: outcome.refused,
        can_undo: game.moves() > 0,
        can_redo,
        can_grow: fits_board(topic.puzzle.disks() + 1, topic.puzzle.pegs()),
        is_solved: game.is_solved(),
        is_won,
        progress: [("moves", spell(&game)), ("step", step)].into(),
        next_game: outcome.next_game,
    })
}

/// Two letters a move: capitals for the player's own, small for those made for the player.
fn spell(game: &Game) -> String {
    let letters = game.history().iter().flat_map(|&(made, is_assisted)| {
        [made.from, made.to].map(|peg| if is_assisted { letter(peg).to_ascii_lowercase() } else { letter(peg) })
    });
    letters.collect()
}

pub(super) fn resume(Topic { link, puzzle, .. }: &Topic) -> Result<Game> {
    let mut game = Game::new(puzzle.clone())?;
    for letters in link.get("moves").unwrap_or_default().as_bytes().chunks(2) {
        replay(letters, &mut game).filter(|()| game.moves() <= MOST_MOVES).ok_or_else(|| link.misread("moves"))?;
    }
    let made = moves_made(link, &game)?;
    while game.moves() > made {
        game.undo();
    }
    Ok(game)
}

fn replay(letters: &[u8], game: &mut Game) -> Option<()> {
    let &[from, to] = letters else { return None };
    let make = if from.is_ascii_lowercase() { Game::assist } else { Game::play };
    make(game, lettered_peg(from)?, lettered_peg(to)?).ok().map(drop)
}

fn moves_made(link: &Link, game: &Game) -> Result<u64> {
    let made = link.number_or("step", game.moves())?;
    if made <= game.moves() { Ok(made) } else { Err(link.misread("step")) }
}

fn act(action: Action, game: &mut Game, topic: &Topic, memory: &mut Memory) -> Result<Outcome> {
    let Topic { puzzle, names, say, .. } = topic;
    let plain = |words| Outcome::saying(Mood::Plain, words);
    let peg = |place: u8| Peg::new(place.into());
    Ok(match action {
        Action::Move { .. } | Action::Typed { .. } | Action::Assist if game.moves() == MOST_MOVES => {
            return Err(say.game_too_long(MOST_MOVES).into());
        }
        Action::Lift { from } => match game.position().places().contains(&peg(from)) {
            true => plain(say.now_drop()),
            false => refuse(IllegalMove::EmptyPeg { peg: peg(from) }, Arrow::new(peg(from), peg(from)), topic),
        },
        Action::Move { from, to } => try_move(Written { from: Some(peg(from)), to: peg(to), disk: None }, game, topic),
        Action::Typed { text } => {
            let example = || say.how_to_type(&names[Peg::A], &names[Peg::new(puzzle.pegs() - 1)]);
            let terms = Terms::new(puzzle, names);
            try_move(read_move(&excerpt(&text, MOST_TYPED_CHARACTERS), terms).ok_or_else(example)?, game, topic)
        }
        Action::Undo => plain(if game.undo().is_empty() { say.nothing_to_undo() } else { say.undone() }),
        Action::Redo => plain(if game.redo().is_empty() { say.nothing_to_redo() } else { say.redone() }),
        Action::Restart => {
            game.restart();
            plain(say.restarted())
        }
        Action::Hint | Action::Assist => {
            let next = match memory.hint(puzzle, &game.position()) {
                Err(SolveError::NoSolution(_)) => return Err(say.goal_unreachable().into()),
                hint => hint?.next,
            };
            let Some(next) = next else { return Ok(Outcome::default()) };
            if matches!(action, Action::Hint) {
                Outcome { hinted: Some(Arrow::new(next.from, next.to)), ..plain(say.hint(say.a_move(next, names))) }
            } else {
                game.assist(next.from, next.to).map_err(|illegal| say.illegal(illegal, names))?;
                plain(say.moved(say.a_move(next, names)))
            }
        }
        Action::Shuffle { seed } => {
            let mut dice = Dice::new(seed);
            let mut shuffle = || -> Result<Position> {
                let shuffled = Game::shuffled(puzzle, &memory.solver, |pegs| dice.index(pegs))?;
                Ok(shuffled.ok_or_else(|| say.no_shuffle())?.position())
            };
            // It would seem to do nothing if it drew the start again, as one in 26 does with three disks.
            let (before, mut start) = (puzzle.start_position()?, shuffle()?);
            for _ in 0..MOST_RESHUFFLES {
                start = if start == before { shuffle()? } else { break };
            }
            // The goal may have been implied by the peg on which the tower began.
            let to = match puzzle.goal() {
                Goal::Peg(goal) if goal.index() + 1 < puzzle.pegs() => &names[*goal],
                _ => topic.link.verbatim("to"),
            };
            let keys = [("start", &*puzzle_text::slashed(&start)), ("from", ""), ("to", to)].into();
            Outcome { next_game: Some(keys), ..Outcome::default() }
        }
    })
}

fn try_move(written: Written, game: &mut Game, topic: &Topic) -> Outcome {
    match game.play_written(written) {
        Ok(made) => Outcome::saying(Mood::Plain, topic.say.moved(topic.say.a_move(made, &topic.names))),
        Err(illegal) => refuse(illegal, Arrow::new(written.from.unwrap_or(written.to), written.to), topic),
    }
}

fn refuse(illegal: IllegalMove, tried: Arrow, topic: &Topic) -> Outcome {
    Outcome { refused: Some(tried), ..Outcome::saying(Mood::Bad, topic.say.illegal(illegal, &topic.names)) }
}

fn score(game: &Game, least: Option<&Length>, topic: &Topic, memory: &mut Memory) -> Vec<[String; 2]> {
    let say = topic.say;
    let mut score = vec![[say.score_moves(), game.moves().to_string()]];
    score.extend(game.cost().map(|cost| [say.score_cost(), figure(&cost)]));
    score.push(match least {
        Some(Length { cost: Some(cost), .. }) => [say.score_least_cost(), figure(cost)],
        Some(Length { moves, proof: Proof::None, .. }) => [say.score_known(), figure(moves)],
        Some(Length { moves, .. }) => [say.score_least(), figure(moves)],
        None => [say.score_least(), "?".into()],
    });
    if Solver::effort(&topic.puzzle) == Effort::Formula && !game.is_solved() {
        let left = memory.hint(&topic.puzzle, &game.position()).ok();
        score.extend(left.map(|hint| [say.score_left(), figure(hint.left.least())]));
    }
    score
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shuffle_gives_another_start() {
        let link = Link::new([("start", "1")].into(), "en");
        for seed in 0..20 {
            let table = play(&Topic::new(&link).unwrap(), Some(Action::Shuffle { seed }), &mut Memory::default());
            assert_eq!(link.with(table.unwrap().next_game.unwrap()).get("start"), Some("/1/"));
        }
    }
}
