//! A checked list as a run, up to the move that is wrong.

use serde::{Deserialize, Serialize};

use super::{Event, Moment, Place, Run};
use crate::app::link::lettered_peg;
use crate::app::remarks::{Arrow, Remark};
use crate::count::Count;
use crate::notation::Names;
use crate::puzzle::{Move, Position};
use crate::words::{Lang, Refusal};

/// All that a replay needs. The page keeps it, and sends it back for each frame.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tape {
    pub(crate) names: Vec<String>,
    /// The number of moves that are left out before these.
    pub(crate) before: u64,
    /// Two letters a move, as in a link.
    pub(crate) moves: String,
    /// The position after them.
    pub(crate) end: Vec<Vec<u32>>,
    /// The text of the move that follows them, if it is wrong, and its pegs if it has any.
    pub(crate) fault: Option<String>,
    pub(crate) refused: Option<Arrow>,
    pub(crate) ending: Remark,
}

pub(crate) struct Replay<'a> {
    tape: &'a Tape,
    names: Names,
    say: Lang,
}

impl<'a> Replay<'a> {
    pub(crate) fn new(tape: &'a Tape, say: Lang) -> Result<Self, Refusal> {
        Position::from_stacks(&tape.end)?;
        Ok(Self { tape, names: Names::new(&tape.names)?, say })
    }

    fn last_step(&self) -> u64 {
        self.tape.before + self.tape.moves.len() as u64 / 2
    }

    /// The stacks after a step, found by taking back those that follow, and that step's move.
    fn rewound(&self, step: u64) -> Option<(Vec<Vec<u32>>, Option<Move>)> {
        let (made, undone) = self.tape.moves.as_bytes().split_at_checked(2 * (step - self.tape.before) as usize)?;
        let pegs = |letters: &[u8]| lettered_peg(letters[0]).zip(lettered_peg(letters[1]));
        let mut stacks = self.tape.end.clone();
        for (from, to) in undone.rchunks_exact(2).filter_map(pegs) {
            let disk = stacks.get_mut(to.index())?.pop()?;
            stacks.get_mut(from.index())?.push(disk);
        }
        let last = made.rchunks_exact(2).next().and_then(pegs);
        let last = last.and_then(|(from, to)| Some(Move::new(*stacks.get(to.index())?.last()?, from, to)));
        Some((stacks, last))
    }
}

impl Run for Replay<'_> {
    fn steps(&self) -> [Count; 2] {
        [self.tape.before, self.last_step()].map(Count::from)
    }

    fn is_cut_short(&self) -> bool {
        self.tape.fault.is_some()
    }

    fn events(&self, step: &Count) -> Vec<Event> {
        self.tape.fault.iter().filter(|_| *step == self.last_step().into()).map(|_| Event::Line).collect()
    }

    fn moment(&self, Place { step, event }: &Place) -> Moment {
        let (tape, say) = (self.tape, self.say);
        let is_last = *step == self.last_step().into() && *event == self.events(step).len();
        let (stacks, made) = step.to_u64().and_then(|step| self.rewound(step)).unwrap_or_default();
        let what = match (&tape.fault, made) {
            (Some(text), _) if is_last => text.clone(),
            (_, Some(made)) => say.do_move(say.the_disk(made.disk), &self.names[made.from], &self.names[made.to]),
            (_, None) if tape.before > 0 => say.replay_begins_late(tape.before),
            (_, None) => say.page_start(),
        };
        let (refused, ending) = (tape.refused.filter(|_| is_last), is_last.then(|| tape.ending.clone()));
        Moment { stacks, what, refused, ending, ..Moment::default() }
    }
}
