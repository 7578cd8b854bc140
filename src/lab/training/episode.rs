//! A puzzle played by a model, one move a turn. A step costs the same however many came before it.

use serde_json::{Value, json};

pub use super::offer::Reply;
use crate::check::{Foul, Report};
use crate::count::Count;
use crate::lab::prompt::{Prompter, admit_prompt, stacks};
use crate::puzzle::{Board, IllegalMove, Move, Peg, Position};
use crate::read::Terms;
use crate::solution::{Effort, Solver};
use crate::words::named_puzzle::NamedPuzzle;
use crate::words::reading_options::ReadingOptions;
use crate::words::{Lang, Refusal};

type Result<T> = std::result::Result<T, Refusal>;

/// What is raised is for the programmer, whatever language the model is spoken to in.
const SAY: Lang = Lang::En;

/// What a model may get wrong, and how long it may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The refused replies that are forgiven in all. One more ends the episode.
    pub retries: u64,
    pub max_moves: Option<u64>,
}

pub struct Episode {
    named: NamedPuzzle,
    allowance: Allowance,
    language: Lang,
    board: Board,
    moves: Vec<Move>,
    refusals: u64,
}

pub struct Step {
    pub is_legal: bool,
    /// What a best solution from here spends. `None` if there is none, or it would take a long search.
    pub distance: Option<Count>,
    pub is_done: bool,
    /// What to send back. It tells nothing of the distance.
    pub message: String,
}

impl Episode {
    pub fn new(named: NamedPuzzle, allowance: Allowance, language: Lang) -> Result<Self> {
        admit_prompt(&named.puzzle, SAY)?;
        Ok(Self { board: Board::new(&named.puzzle)?, named, allowance, language, moves: Vec::new(), refusals: 0 })
    }

    /// Goes on from where another episode of the same puzzle stood.
    pub fn resume(&mut self, moves: impl Iterator<Item = (Peg, Peg)>, refusals: u64) -> Result<()> {
        for (from, to) in moves {
            let judged = self.board.judge(from, to, None);
            self.make(judged.map_err(|illegal| SAY.illegal(illegal, &self.named.names))?);
        }
        self.refusals = refusals;
        Ok(())
    }

    pub fn named(&self) -> &NamedPuzzle {
        &self.named
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn refusals(&self) -> u64 {
        self.refusals
    }

    pub fn is_done(&self) -> bool {
        self.ending().is_some()
    }

    pub fn position(&self) -> Position {
        self.board.position()
    }

    /// The rules, the position as it stands, and how to give one move.
    pub fn prompt(&self) -> String {
        let NamedPuzzle { puzzle, names } = &self.named;
        Prompter::new(puzzle.disks(), puzzle.rules(), names, self.language).turn(puzzle, &self.position())
    }

    /// The one tool, as OpenAI's chat API and the chat templates of open models take it.
    pub fn tools(&self) -> Value {
        let (say, names) = (self.language, self.named.names.iter().collect::<Vec<_>>());
        let peg = |description| json!({ "type": "string", "enum": names, "description": description });
        let parameters = json!({
            "type": "object",
            "properties": { "source": peg(say.tool_source()), "target": peg(say.tool_target()) },
            "required": ["source", "target"],
            "additionalProperties": false,
        });
        json!([{ "type": "function", "function": { "name": "move", "description": say.tool_move(), "parameters": parameters } }])
    }

    /// If it fails, the episode is as it was.
    pub fn step(&mut self, reply: &Reply, solver: &Solver) -> Result<Step> {
        if self.is_done() {
            return Err(SAY.episode_is_over().into());
        }
        let (NamedPuzzle { puzzle, names }, say) = (&self.named, self.language);
        let judged = reply.offer(&self.board, Terms::new(puzzle, names), SAY)?.map_err(|foul| match foul {
            Foul::Illegal(_, illegal) => say.illegal(illegal, names),
            Foul::UnknownPeg => say.illegal(IllegalMove::NoSuchPeg, names),
            Foul::NoMove => say.turn_without_move(),
            Foul::SeveralMoves => say.turn_of_many_moves(),
        });
        let mut position = self.position();
        judged.iter().for_each(|&made| position.apply(made));
        let distance = solver.distance_within(puzzle, &position, Effort::BriefSearch)?.proved();
        let now = say.turn_now(stacks(&position, names));
        let news =
            judged.as_ref().map_or_else(|why| say.turn_refused(why), |&made| say.turn_moved(say.a_move(made, names)));
        match judged {
            Ok(made) => self.make(made),
            Err(_) => self.refusals += 1,
        }
        let ending = self.ending();
        Ok(Step {
            is_legal: judged.is_ok(),
            distance: distance.map(|length| length.least().clone()).or(self.board.is_solved().then_some(Count::ZERO)),
            is_done: ending.is_some(),
            message: [news, now, ending.unwrap_or(Lang::turn_next)(say)].join("\n\n"),
        })
    }

    /// What `check` says of the moves that were made. Refused replies made none.
    pub fn report(&self, solver: &Solver) -> Result<Report> {
        let names = &self.named.names;
        let list: String =
            self.moves.iter().flat_map(|made| [&names[made.from], "->", &names[made.to], "\n"]).collect();
        let report = self.named.check(solver, &list, false, ReadingOptions::default(), false)?;
        Ok(Report { refused_turns: Some(self.refusals), ..report })
    }

    fn make(&mut self, made: Move) {
        self.board.apply(made);
        self.moves.push(made);
    }

    /// The words for how it has ended, if it has.
    fn ending(&self) -> Option<fn(Lang) -> String> {
        if self.board.is_solved() {
            Some(Lang::turn_solved)
        } else if self.refusals > self.allowance.retries {
            Some(Lang::turn_out_of_retries)
        } else if self.allowance.max_moves.is_some_and(|most| self.moves.len() as u64 >= most) {
            Some(Lang::turn_out_of_moves)
        } else {
            None
        }
    }
}
