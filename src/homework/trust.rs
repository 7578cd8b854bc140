//! Blame by trust. Suppose that the inner calls do what their arguments say, and play the function's body once: the first
//! line that fails is the one to blame. If none fails, that is why the recursion works for any size.

use itertools::Itertools;

use super::grade::Run;
use super::manner::Manner;
use super::origins::{last_of_each_stretch, origins};
use super::subject::Subject;
use crate::eval::{Call, Datum, Effect, Journal};
use crate::notation::Names;
use crate::puzzle::{Goal, Peg};
use crate::teach::diagnosis::names_as_written;

/// A call with more disks is held to the three steps of the plan, and not move by move.
const MOST_UNFOLDED_DISKS: i128 = 10;
/// The calls that are looked at, of a run that may have no end.
const MOST_CALLS: usize = 40;

/// A whole tower that goes from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub disks: i128,
    pub from: Peg,
    pub to: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// With the peg that it is given to spare, if it takes one.
    Call(Jump, Option<Peg>),
    Move {
        disk: Option<u64>,
        from: Peg,
        to: Peg,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It does one thing where another is due, or nothing more is.
    Does(Act, Option<Act>),
    /// The function ends, and this is still due.
    Omits(Act),
    /// The call that begins the recursion is not for the tower that was asked for.
    Starts(Act, Jump),
}

/// One call of the function, played with its inner calls taken on trust.
#[derive(Clone, Debug)]
pub struct Body {
    pub call: Call,
    pub task: Jump,
    pub names: Names,
    /// What it does right, each with its line.
    pub acts: Vec<(Act, u32)>,
    pub slip: Option<(Slip, u32)>,
}

/// A line of the body, and the call or the move that it makes. A move that cannot be read is `None`.
#[derive(Clone, Copy)]
enum Event {
    Call(usize),
    Move(Option<(Option<u64>, Peg, Peg)>),
}

struct Witness<'a> {
    subject: &'a Subject,
    journal: &'a Journal,
    /// Each call of the recursion, the outermost first, with its events and their lines.
    calls: Vec<(usize, Vec<(Event, u32)>)>,
    /// Whether the calls are seen to make moves at all.
    shows_moves: bool,
    names: Names,
    wanted: Jump,
}

/// The places among the arguments of the source and the target, and of any spare peg.
#[derive(Clone, Copy)]
struct Roles(usize, usize, Option<usize>);

fn third(first: Peg, second: Peg) -> Peg {
    Peg::new(3usize.saturating_sub(first.index() + second.index()) % 3)
}

impl Jump {
    pub fn spare(self) -> Peg {
        third(self.from, self.to)
    }

    /// Aside, the largest disk, and back on top.
    pub fn plan(self) -> [Act; 3] {
        let Self { disks, from, to } = self;
        let spare = self.spare();
        let call = |from, to| Act::Call(Self { disks: disks - 1, from, to }, Some(third(from, to)));
        [call(from, spare), Act::Move { disk: u64::try_from(disks).ok(), from, to }, call(spare, to)]
    }
}

impl Act {
    fn moves(self) -> Vec<(u64, Peg, Peg)> {
        match self {
            Self::Move { disk, from, to } => vec![(disk.unwrap_or(0), from, to)],
            Self::Call(jump, _) if (1..=MOST_UNFOLDED_DISKS).contains(&jump.disks) => {
                jump.plan().into_iter().flat_map(Self::moves).collect()
            }
            Self::Call(..) => Vec::new(),
        }
    }
}

/// The first call whose body fails, or else the outermost. It takes a list of moves on three classic pegs.
pub(super) fn play(run: &Run, subject: &Subject, manner: &Manner, is_goal_stated: bool) -> Option<Body> {
    let witness = Witness::new(run, subject, manner)?;
    let start = &witness.journal.calls[witness.calls.first()?.0];
    let places = subject.peg_places(start);
    let roles = places
        .iter()
        .permutations(2)
        .map(|ends| Roles(*ends[0], *ends[1], places.iter().copied().find(|place| !ends.contains(&place))));
    let merit = |&roles: &Roles| {
        let task = witness.task(start, roles);
        // Without this, a function that prints each move backwards would seem to be called backwards.
        let from_source = 3 * usize::from(task.is_some_and(|task| task.from == witness.wanted.from));
        (witness.agreement(roles) + from_source, task.is_some_and(|task| task.to == witness.wanted.to))
    };
    let roles =
        roles.take(6).collect_vec().into_iter().rev().max_by_key(merit).filter(|_| (2..=3).contains(&places.len()))?;
    let (task, spare) =
        (witness.task(start, roles)?, roles.2.and_then(|spare| witness.peg(&start.arguments[spare].1, roles)));
    let wanted = if is_goal_stated || task.to == witness.wanted.from || task.from != witness.wanted.from {
        witness.wanted
    } else {
        Jump { to: task.to, ..witness.wanted }
    };
    let wrong_start = Body {
        call: start.clone(),
        task,
        names: witness.names.clone(),
        acts: Vec::new(),
        slip: Some((Slip::Starts(Act::Call(task, spare), wanted), start.line)),
    };
    if task.from == task.to || spare.is_some_and(|spare| spare != third(task.from, task.to)) {
        return Some(wrong_start);
    }
    let mut outermost = None;
    for (call, events) in &witness.calls {
        let body = witness.body(*call, events, roles)?;
        if body.slip.is_some() {
            return Some(body);
        }
        outermost.get_or_insert(body);
    }
    if task == wanted || subject.starts(witness.journal).count() > 1 { outermost } else { Some(wrong_start) }
}

impl<'a> Witness<'a> {
    fn new(run: &'a Run, subject: &'a Subject, manner: &Manner) -> Option<Self> {
        let (journal, report) = (run.execution.journal.as_ref()?, run.report()?);
        let Goal::Peg(to) = manner.reading.goal else { return None };
        let (written, origins) = (&report.transcript.as_ref()?.moves, origins(run, subject));
        let owner = |deed: usize| subject.recursion_around(journal, journal.deeds[deed].call);
        let is_counted_off =
            origins.len() == written.len() && !origins.is_empty() && origins.iter().all(|&deed| owner(deed).is_some());
        let is_act = |&deed: &usize| {
            owner(deed).is_some()
                && !matches!(&journal.deeds[deed].effect, Effect::Print(bytes) if run.execution.output.get(bytes.clone()).is_none_or(|text| text.trim().is_empty()))
        };
        let has_acts =
            !last_of_each_stretch((0..journal.deeds.len().min(1_000)).filter(is_act), journal, subject).is_empty();
        let recursive =
            (0..journal.calls.len()).filter(|&call| subject.is_recursion(&journal.calls[call])).collect_vec();
        // The line of the body is that which calls the helper, and not the helper's own.
        let line_in = |call: usize, inner: Option<usize>, line: u32| {
            journal
                .outwards(inner)
                .take_while(|&own| own != call)
                .last()
                .map_or(line, |helper| journal.calls[helper].line)
        };
        let events = |call: usize| {
            let inner = recursive
                .iter()
                .filter(|&&own| subject.recursion_around(journal, journal.calls[own].caller) == Some(call));
            let calls =
                inner.map(|&own| (journal.calls[own].deeds.start, Event::Call(own), line_in(call, Some(own), 0)));
            let made = origins.iter().zip(written).filter(|&(&deed, _)| is_counted_off && owner(deed) == Some(call));
            let moves = made.map(|(&deed, written)| {
                let read = written
                    .from
                    .map(|from| (written.disk, from, written.to))
                    .filter(|(_, from, to)| from.index() < 3 && to.index() < 3);
                (deed, Event::Move(read), line_in(call, journal.deeds[deed].call, journal.deeds[deed].line))
            });
            calls.merge_by(moves, |call, made| call.0 <= made.0).map(|(_, event, line)| (event, line)).collect()
        };
        let is_silent = !has_acts
            && written.is_empty()
            && run.execution.output[run.moves.clone()].trim().is_empty()
            && subject.returns_nothing();
        let calls = recursive.iter().take(MOST_CALLS).map(|&call| (call, events(call))).collect();
        let wanted = Jump { disks: run.disks.into(), from: manner.reading.source, to };
        Some(Self {
            subject,
            journal,
            calls,
            shows_moves: is_counted_off || is_silent,
            names: names_as_written(report, manner.names()),
            wanted,
        })
    }

    /// By its name, or else by its rank among the numbers that stand for pegs, or else by its role at the start.
    fn peg(&self, datum: &Datum, roles: Roles) -> Option<Peg> {
        let calls = self.calls.iter().map(|&(call, _)| &self.journal.calls[call]);
        let start = calls.clone().next()?;
        let all = calls
            .flat_map(|call| [roles.0, roles.1].into_iter().chain(roles.2).map(|place| &call.arguments[place].1))
            .unique()
            .collect_vec();
        let named = |datum: &Datum| {
            self.names.iter().position(|name| {
                datum.to_string().split_whitespace().next_back().is_some_and(|own| own.eq_ignore_ascii_case(name))
            })
        };
        let number = |datum: &Datum| if let Datum::Number(number) = datum { Some(*number) } else { None };
        match all.iter().map(|own| number(own)).collect::<Option<Vec<_>>>() {
            _ if all.iter().all(|own| named(own).is_some()) => named(datum).map(Peg::new),
            _ if all.len() > 3 => None,
            Some(numbers) => {
                Some(Peg::new(usize::try_from(number(datum)? - numbers.iter().min()?).ok().filter(|&rank| rank < 3)?))
            }
            None if *datum == start.arguments[roles.0].1 => Some(self.wanted.from),
            None if *datum == start.arguments[roles.1].1 => Some(self.wanted.to),
            None => Some(third(self.wanted.from, self.wanted.to)),
        }
    }

    fn task(&self, call: &Call, roles: Roles) -> Option<Jump> {
        let [from, to] = [roles.0, roles.1].map(|place| self.peg(&call.arguments[place].1, roles));
        Some(Jump { disks: self.subject.size_of(call)?, from: from?, to: to? })
    }

    fn act(&self, event: Event, roles: Roles) -> Option<Act> {
        match event {
            Event::Call(call) => {
                let call = &self.journal.calls[call];
                Some(Act::Call(
                    self.task(call, roles)?,
                    roles.2.and_then(|spare| self.peg(&call.arguments[spare].1, roles)),
                ))
            }
            Event::Move(made) => made.map(|(disk, from, to)| Act::Move { disk, from, to }),
        }
    }

    /// How much of the function makes sense with these roles. What it prints weighs most.
    fn agreement(&self, roles: Roles) -> usize {
        let of_call = |(call, events): &(usize, Vec<(Event, u32)>)| {
            let Some(task) = self.task(&self.journal.calls[*call], roles) else { return 0 };
            let [aside, _, back] = task.plan();
            let acts = events.iter().filter_map(|&(event, _)| self.act(event, roles)).collect_vec();
            let ends = |act: &Act| if let Act::Call(jump, _) = act { Some((jump.from, jump.to)) } else { None };
            let calls = acts.iter().filter_map(ends).collect_vec();
            let moves = acts.iter().filter(|act| {
                matches!(**act, Act::Move { from, to, .. } if (from, to) == (task.from, task.to))
                    || **act == Act::Call(Jump { disks: 1, ..task }, roles.2.map(|_| third(task.from, task.to)))
                        && task.disks > 2
            });
            3 * moves.count().min(1)
                + 2 * usize::from(calls.first().copied() == ends(&aside))
                + 2 * usize::from(calls.last().copied() == ends(&back))
        };
        let of_each_size = self
            .calls
            .iter()
            .unique_by(|&&(call, _)| self.subject.size_of(&self.journal.calls[call]).map(|size| size.clamp(0, 2)));
        of_each_size.filter(|&&(call, _)| self.subject.size_of(&self.journal.calls[call]) > Some(0)).map(of_call).sum()
    }

    fn body(&self, call: usize, events: &[(Event, u32)], roles: Roles) -> Option<Body> {
        let call = &self.journal.calls[call];
        let task = self.task(call, roles).filter(|task| task.disks <= MOST_UNFOLDED_DISKS)?;
        let (due, plan) = (Act::Call(task, None).moves(), task.plan());
        let next = |done: usize| match due.get(done) {
            Some(_) if task.disks > 1 && done == 0 => Some(plan[0]),
            Some(_) if task.disks > 1 && done == due.len() / 2 + 1 => Some(plan[2]),
            next => next.map(|&(disk, from, to)| Act::Move { disk: Some(disk), from, to }),
        };
        let names_disks = self
            .calls
            .iter()
            .flat_map(|(_, events)| events)
            .any(|(event, _)| matches!(event, Event::Move(Some((Some(_), ..)))));
        let (mut body, mut done) =
            (Body { call: call.clone(), task, names: self.names.clone(), acts: Vec::new(), slip: None }, 0);
        // Where its moves are not seen, the one between its calls is taken on trust too.
        let unseen = |done: usize| usize::from(!self.shows_moves && done == due.len() / 2 && !due.is_empty());
        for &(event, line) in events {
            let act = self.act(event, roles).or_else(|| next(done).filter(|_| matches!(event, Event::Move(_))))?;
            let stands_for_move = matches!(act, Act::Call(Jump { disks: 1, from, to }, _) if (from, to) == (task.from, task.to))
                && task.disks > 1;
            done += if stands_for_move { 0 } else { unseen(done) };
            let moves = act.moves();
            let is_same = |(made, due): (&(u64, Peg, Peg), &(u64, Peg, Peg))| {
                (made.1, made.2) == (due.1, due.2) && (made.0 == due.0 || made.0 == 0 || !names_disks)
            };
            let fits = done + moves.len() <= due.len() && moves.iter().zip(&due[done..]).all(is_same);
            let is_sound = match act {
                Act::Call(jump, spare) => {
                    jump.disks < task.disks
                        && task.disks > 0
                        && (jump.disks <= 0
                            || (spare.is_none_or(|spare| spare == third(jump.from, jump.to)) && jump.from != jump.to))
                }
                Act::Move { disk, .. } => disk != Some(0),
            };
            let is_whole_step = !matches!((act, next(done)), (Act::Call(own, _), Some(Act::Call(due, _))) if own.disks != due.disks)
                || events.len() > 3;
            if !fits || !is_sound || !is_whole_step {
                return Some(Body { slip: Some((Slip::Does(act, next(done)), line)), ..body });
            }
            done += moves.len();
            body.acts.extend((!moves.is_empty()).then_some((act, line)));
        }
        let line = self.subject.recursion.as_ref()?.span.line;
        let omitted =
            next(done + unseen(done)).filter(|_| call.has_returned && (self.shows_moves || !events.is_empty()));
        Some(Body { slip: omitted.map(|act| (Slip::Omits(act), line)), ..body })
    }
}
