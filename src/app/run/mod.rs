//! Anything that can be stepped through. A run says what happens after each move; going about in it is written once.

mod outline;
mod program;
mod replay;
mod solution;
mod traced;
mod tree;
mod trusted;

use serde::{Deserialize, Serialize};

use super::link::Link;
use super::remarks::{Arrow, Remark};
use super::{Result, typed};
use crate::count::Count;
use crate::picture::views::CallView;
use crate::puzzle::Position;
use crate::words::{Lang, values};
pub(super) use outline::Outline;
pub(super) use program::{Listed, RightProgram, WrittenProgram};
pub(super) use replay::{Replay, Tape};
pub(super) use solution::SolutionRun;
pub(super) use traced::{TracedProgram, TracedRun};
pub(super) use trusted::TrustedRun;

/// A longer run is spread over so many ticks of the scrubber.
const MOST_TICKS: u64 = 1 << 20;

pub(crate) trait Run {
    /// The least and the greatest number of moves made.
    fn steps(&self) -> [Count; 2];

    /// Whether it stops before its moves do, so that its last step is not their number.
    fn is_cut_short(&self) -> bool {
        false
    }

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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Moment {
    /// The disks of each peg, bottom to top.
    stacks: Vec<Vec<u32>>,
    what: String,
    /// A move that breaks a rule, and so is not made.
    refused: Option<Arrow>,
    /// How the run ends, once it has.
    ending: Option<Remark>,
    /// The line that runs, from 0, and that on which its caller waits.
    line: Option<usize>,
    caller_line: Option<usize>,
    /// The outermost first.
    calls: Vec<StackRow>,
    tree: Option<tree::CallTree>,
    /// What a student's own program has printed so far.
    printed: Option<String>,
}

impl Moment {
    fn new(position: &Position, what: String) -> Self {
        Self { stacks: position.stacks(), what, ..Self::default() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StackRow {
    call: CallView,
    at: Target,
}

/// The move `step`; or after it, the last call that begins at this depth, or this event.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Target {
    step: String,
    depth: Option<usize>,
    event: Option<usize>,
}

/// The size of a step.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grain {
    Line,
    Move,
    Call,
    Return,
}

impl Grain {
    pub(super) const ALL: [Self; 4] = [Self::Line, Self::Move, Self::Call, Self::Return];

    pub(super) fn of(link: &Link) -> Result<Option<Self>> {
        link.choice("by", ["line", "move", "call", "return"].into_iter().zip(Self::ALL))
    }
}

/// Where to go from a frame.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "go", rename_all = "lowercase")]
pub(crate) enum Motion {
    First,
    Last,
    Forward { by: Grain },
    Back { by: Grain },
    To { at: Target },
    Tick { tick: u64 },
    Typed { text: String },
}

/// All that is shown of one place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    /// The moves made, and the events since the last of them.
    step: String,
    event: usize,
    progress: String,
    /// The scrubber's value and its greatest.
    ticks: [u64; 2],
    is_first: bool,
    is_last: bool,
    #[serde(flatten)]
    moment: Moment,
}

impl Frame {
    /// The start, for a program that cannot run.
    pub(super) fn waiting(start: &Position, progress: String, ending: Option<Remark>, say: Lang) -> Self {
        let moment = Moment { ending, ..Moment::new(start, say.page_start()) };
        Self { step: "0".into(), event: 0, progress, ticks: [0, 0], is_first: true, is_last: true, moment }
    }
}

/// The frame to which a motion leads from the place that a link names, or from the nearest that the run has.
pub(super) fn travel(run: &dyn Run, link: &Link, motion: Option<Motion>) -> Result<Frame> {
    let guide = Guide::new(run, link.say);
    let step = match link.get("step") {
        Some(step) if step.eq_ignore_ascii_case("last") => guide.last_step.clone(),
        Some(step) => typed::number(step)?,
        None => Count::ZERO,
    };
    let from = guide.nearest(step, link.number_or("event", 0)?.try_into().unwrap_or(usize::MAX));
    Ok(guide.frame(&match motion {
        None => from,
        Some(Motion::First) => guide.first(),
        Some(Motion::Last) => guide.last(),
        Some(Motion::Forward { by }) => guide.forward(from, by),
        Some(Motion::Back { by }) => guide.back(from, by),
        Some(Motion::To { at }) => guide.find(&at)?,
        Some(Motion::Tick { tick }) => guide.at_tick(tick),
        Some(Motion::Typed { text }) => guide.nearest(guide.read_step(&text)?, 0),
    }))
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

    fn read_step(&self, text: &str) -> Result<Count> {
        values::step(&typed::plain(text), self.first_step.to_u64().unwrap_or(0), &self.last_step, self.say)
    }

    fn find(&self, Target { step, depth, event }: &Target) -> Result<Place> {
        let Place { step, event } = self.nearest(step.parse()?, event.unwrap_or(0));
        let index = self.run.events(&step).iter().rposition(|&event| Some(event) == depth.map(Event::Call));
        Ok(Place { step, event: index.map_or(event, |index| index + 1) })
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

    fn frame(&self, place: &Place) -> Frame {
        let (Place { step, event }, (moves, ticks)) = (place, self.scale());
        let tick = &(&step.saturating_sub(&self.first_step) * &ticks) / &moves;
        let made = match (*step == Count::ZERO, self.last_step == Count::ZERO) {
            (true, true) => String::new(),
            _ if self.run.is_cut_short() => self.say.moves_made(step),
            (true, false) => self.say.page_before_steps(&self.last_step),
            (false, _) => self.say.page_step(step, &self.last_step),
        };
        // The moves stand still while lines run, so those are counted down.
        let progress = match (*event > 0).then(|| self.run.events(step).len() - event) {
            Some(left) if *step < self.last_step => self.say.page_lines_to_move(made, left + 1),
            Some(left @ 1..) if !made.is_empty() => self.say.page_lines_to_end(made, left),
            _ => made,
        };
        Frame {
            step: step.to_string(),
            event: *event,
            progress,
            ticks: [tick, ticks].map(|tick| tick.to_u64().unwrap_or(MOST_TICKS)),
            is_first: *place == self.first(),
            is_last: *step == self.last_step && *place == self.last(),
            moment: self.run.moment(place),
        }
    }
}
