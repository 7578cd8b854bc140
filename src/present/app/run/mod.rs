//! Anything that can be stepped through. A run says what happens after each move; going about in it is written once.

mod outline;
mod program;
mod replay;
mod solution;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Answer;
use super::link::Link;
use crate::present::views::{Arrow, CallView, Remark};
use crate::present::{Lang, Refusal, values};
use crate::{Count, Position};
pub(super) use outline::Outline;
pub(super) use program::{Listed, RightProgram, WrittenProgram};
pub(super) use replay::{Replay, Tape};
pub(super) use solution::SolutionRun;

/// A longer run is spread over so many ticks of the scrubber.
const MOST_TICKS: u64 = 1 << 20;

pub(crate) trait Run {
    /// The least and the greatest number of moves made.
    fn steps(&self) -> [Count; 2];

    /// What happens after move `step` and before the next.
    fn events(&self, step: &Count) -> Vec<Event>;

    fn moment(&self, place: &Place) -> Moment;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    /// A call begins at this depth of the stack, from 0.
    Call(usize),
    Return,
    Line,
}

/// After so many moves, and so many events since the last of them.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Place {
    step: Count,
    event: usize,
}

/// What a run shows at one place.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Moment {
    stacks: Vec<Vec<u32>>,
    what: String,
    refused: Option<Arrow>,
    ending: Option<Remark>,
    line: Option<usize>,
    caller_line: Option<usize>,
    calls: Vec<StackRow>,
    tree: Option<outline::Tree>,
}

impl Moment {
    fn new(position: &Position, what: String) -> Self {
        Self { stacks: position.stacks(), what, ..Self::default() }
    }
}

#[derive(Serialize)]
struct StackRow {
    call: CallView,
    at: Target,
}

/// The move `step`, or the call that begins after it at this depth.
#[derive(Deserialize, Serialize)]
struct Target {
    step: String,
    depth: Option<usize>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Grain {
    Move,
    Call,
    Return,
    Line,
}

#[derive(Deserialize)]
#[serde(tag = "go", rename_all = "lowercase")]
enum Motion {
    First,
    Last,
    Forward { by: Grain },
    Back { by: Grain },
    To { at: Target },
    Tick { tick: u64 },
    Typed { text: String },
}

#[derive(Deserialize)]
struct Origin {
    step: String,
    event: usize,
}

/// A motion from the frame that is shown.
#[derive(Deserialize)]
pub(crate) struct Journey {
    from: Origin,
    motion: Motion,
}

impl Journey {
    pub(super) fn travel(&self, run: &dyn Run, say: Lang) -> Answer {
        let guide = Guide::new(run, say);
        let from = guide.nearest(self.from.step.parse()?, self.from.event);
        guide.frame(&match &self.motion {
            Motion::First => guide.first(),
            Motion::Last => guide.last(),
            Motion::Forward { by } => guide.forward(from, *by),
            Motion::Back { by } => guide.back(from, *by),
            Motion::To { at } => guide.find(at)?,
            Motion::Tick { tick } => guide.at_tick(*tick),
            Motion::Typed { text } => guide.nearest(guide.read_step(text)?, 0),
        })
    }
}

/// The frame at the place that a link names.
pub(super) fn linked_frame(run: &dyn Run, link: &Link) -> Answer {
    let guide = Guide::new(run, link.lang());
    let step = link.get("step").map_or(Ok(Count::ZERO), |text| guide.read_step(text))?;
    guide.frame(&guide.nearest(step, link.number_or("event", 0)?.try_into().unwrap_or(usize::MAX)))
}

pub(super) fn last_frame(run: &dyn Run, say: Lang) -> Answer {
    let guide = Guide::new(run, say);
    guide.frame(&guide.last())
}

struct Guide<'a> {
    run: &'a dyn Run,
    first_step: Count,
    last_step: Count,
    say: Lang,
}

impl<'a> Guide<'a> {
    fn new(run: &'a dyn Run, say: Lang) -> Self {
        let [first_step, last_step] = run.steps();
        Self { run, first_step, last_step, say }
    }

    fn first(&self) -> Place {
        Place { step: self.first_step.clone(), event: 0 }
    }

    fn last(&self) -> Place {
        self.nearest(self.last_step.clone(), usize::MAX)
    }

    fn nearest(&self, step: Count, event: usize) -> Place {
        let step = step.clamp(self.first_step.clone(), self.last_step.clone());
        Place { event: if event == 0 { 0 } else { event.min(self.run.events(&step).len()) }, step }
    }

    fn read_step(&self, text: &str) -> Result<Count, Refusal> {
        values::step(text, self.first_step.to_u64().unwrap_or(0), &self.last_step, self.say)
    }

    fn find(&self, Target { step, depth }: &Target) -> Result<Place, Refusal> {
        let Place { step, .. } = self.nearest(step.parse()?, 0);
        let index = self.run.events(&step).iter().rposition(|&event| Some(event) == depth.map(Event::Call));
        Ok(Place { step, event: index.map_or(0, |index| index + 1) })
    }

    /// The places after a move at which steps of this grain stop, as numbers of events.
    fn stops(&self, step: &Count, grain: Grain) -> Vec<usize> {
        let events = || (1..).zip(self.run.events(step));
        match grain {
            Grain::Move => vec![0],
            Grain::Line => (0..=events().count()).collect(),
            Grain::Call => {
                events().filter(|(_, event)| matches!(event, Event::Call(_))).map(|(stop, _)| stop).collect()
            }
            Grain::Return => events().filter(|(_, event)| *event == Event::Return).map(|(stop, _)| stop).collect(),
        }
    }

    fn forward(&self, from: Place, grain: Grain) -> Place {
        let mut step = from.step.clone();
        while step <= self.last_step {
            let is_ahead = |&stop: &usize| step > from.step || stop > from.event;
            if let Some(event) = self.stops(&step, grain).into_iter().find(is_ahead) {
                return Place { step, event };
            }
            step = &step + &Count::ONE;
        }
        self.last()
    }

    fn back(&self, from: Place, grain: Grain) -> Place {
        // A step back by a move takes a move back, whatever has happened since.
        let from = if matches!(grain, Grain::Move) && from != self.last() { Place { event: 0, ..from } } else { from };
        let mut step = from.step.clone();
        loop {
            let is_behind = |&stop: &usize| step < from.step || stop < from.event;
            match self.stops(&step, grain).into_iter().rfind(is_behind) {
                Some(event) => return Place { step, event },
                None if step == self.first_step => return self.first(),
                None => step = step.saturating_sub(&Count::ONE),
            }
        }
    }

    /// The moves that the scrubber covers, and its ticks. Neither is zero.
    fn scale(&self) -> (Count, Count) {
        let moves = self.last_step.saturating_sub(&self.first_step).max(Count::ONE);
        (moves.clone(), moves.min(MOST_TICKS.into()))
    }

    fn at_tick(&self, tick: u64) -> Place {
        let (moves, ticks) = self.scale();
        // Rounded up, so that the frame gives the same tick back.
        let offset = &(&(&moves * &tick.into()) + &ticks.saturating_sub(&Count::ONE)) / &ticks;
        self.nearest(&self.first_step + &offset, 0)
    }

    fn frame(&self, place: &Place) -> Answer {
        let (Place { step, event }, (moves, ticks)) = (place, self.scale());
        let tick = &(&step.saturating_sub(&self.first_step) * &ticks) / &moves;
        let mut frame = json!(self.run.moment(place));
        frame["at"] = json!({ "step": step.to_string(), "event": event });
        frame["progress"] = json!(match (*step == Count::ZERO, self.last_step == Count::ZERO) {
            (true, true) => String::new(),
            (true, false) => self.say.page_before_steps(&self.last_step),
            (false, _) => self.say.page_step(step, &self.last_step),
        });
        frame["ticks"] = json!([tick.to_u64(), ticks.to_u64()]);
        frame["isFirst"] = json!(*place == self.first());
        frame["isLast"] = json!(*step == self.last_step && *place == self.last());
        Ok(frame)
    }
}
