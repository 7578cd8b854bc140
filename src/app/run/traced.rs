//! A student's own program as a run: the lines, calls and output that the evaluator saw.

use std::ops::Range;

use itertools::Itertools;

use super::tree::{CallTree, State, TreeNode, shown_parts};
use super::{Event, Moment, Place, Run, StackRow, Target};
use crate::app::remarks::{Arrow, Remark};
use crate::count::Count;
use crate::eval::{Cause, Step, StepKind, Trace};
use crate::homework::Playback;
use crate::homework::story::described;
use crate::notation::Names;
use crate::picture::views::CallView;
use crate::puzzle::Puzzle;
use crate::words::{Lang, printable};

/// A tree with more leaves shows only the calls that are running.
const MOST_LEAVES_IN_WHOLE_TREE: usize = 16;

/// The end of a longer output is shown.
const MOST_SHOWN_OUTPUT_BYTES: usize = 2_000;

/// A call or a move, by its place in the playback.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Call(usize),
    Move(usize),
}

pub(crate) struct TracedProgram {
    pub(crate) playback: Playback,
    /// The function that calls itself. Without one there is no tree.
    pub(crate) recursive: Option<String>,
    /// What each call does itself, in order; and last, what is done outside all calls.
    parts: Vec<Vec<Part>>,
    leaves: usize,
}

impl TracedProgram {
    pub(crate) fn new(playback: Playback) -> Self {
        let Playback { trace, moves, .. } = &playback;
        let calls =
            trace.calls.iter().enumerate().map(|(index, call)| (*call.steps.start(), call.caller, Part::Call(index)));
        let made =
            moves.iter().enumerate().map(|(index, &(_, step))| (step, trace.steps[step].call, Part::Move(index)));
        let mut parts = vec![Vec::new(); trace.calls.len() + 1];
        for (_, call, part) in calls.merge_by(made, |call, made| call.0 <= made.0) {
            parts[call.unwrap_or(trace.calls.len())].push(part);
        }
        let leaves = moves.len() + parts.iter().filter(|parts| parts.is_empty()).count();
        Self { recursive: trace.recursive_function().map(String::from), playback, parts, leaves }
    }
}

pub(crate) struct TracedRun<'a> {
    pub(crate) program: &'a TracedProgram,
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) names: &'a Names,
    pub(crate) ending: Remark,
    pub(crate) say: Lang,
}

/// The moment of which a tree is drawn.
struct Now<'a> {
    moves: usize,
    step: usize,
    /// The running part at each depth, from that of the node down.
    active: &'a [Part],
}

impl TracedRun<'_> {
    fn trace(&self) -> &Trace {
        &self.program.playback.trace
    }

    /// The step of the trace at which so many moves have been made.
    fn step_after(&self, moves: usize) -> usize {
        moves.checked_sub(1).map_or(0, |last| self.program.playback.moves[last].1)
    }

    fn moves_before(&self, step: usize) -> usize {
        self.program.playback.moves.partition_point(|&(_, printed)| printed < step)
    }

    /// The steps of the trace between a move and the next.
    fn steps_following(&self, moves: usize) -> Range<usize> {
        let next = self.program.playback.moves.get(moves).map_or(self.trace().steps.len(), |&(_, step)| step);
        (self.step_after(moves) + 1).min(next)..next
    }

    fn target(&self, call: usize) -> Target {
        let step = *self.trace().calls[call].steps.start();
        let moves = self.moves_before(step);
        Target { step: moves.to_string(), depth: None, event: Some(step - self.step_after(moves)) }
    }

    fn label(&self, call: usize) -> String {
        let call = &self.trace().calls[call].call;
        printable(&format!("{}({})", call.function, call.arguments.iter().map(|(_, value)| value).join(", ")))
    }

    /// A call of the recursion is headed by its first number, which is its disks as a rule; any other by its name.
    fn brief(&self, index: usize) -> [String; 2] {
        let call = &self.trace().calls[index].call;
        let mut values = call.arguments.iter().map(|(_, value)| printable(&value.to_string())).collect_vec();
        let is_recursive = self.program.recursive.as_deref() == Some(&call.function);
        let number = values.iter().position(|value| is_recursive && value.parse::<i64>().is_ok());
        [number.map_or_else(|| call.function.to_string(), |place| values.remove(place)), values.join(" ")]
    }

    fn what(&self, Step { kind, line, call, .. }: Step) -> String {
        match (kind, call) {
            (StepKind::Call, Some(call)) => self.say.page_calls(self.label(call)),
            (StepKind::Return, Some(call)) => self.say.page_returns(self.label(call)),
            (StepKind::Start, _) => self.say.page_start(),
            _ => self.say.line_runs(line),
        }
    }

    fn said_move(&self, index: usize) -> String {
        let (made, _) = self.program.playback.moves[index];
        self.say.do_move(self.say.the_disk(made.disk), &self.names[made.from], &self.names[made.to])
    }

    fn tree(&self, now: &Now) -> CallTree {
        let outside = self.trace().calls.len();
        let root = match self.program.parts[outside][..] {
            [only] => self.node(only, 0, now),
            _ => TreeNode {
                label: self.say.main_program(),
                brief: [self.say.main_program(), String::new()],
                disk: None,
                steps: TreeNode::steps(0..self.program.playback.moves.len()),
                state: if now.active.is_empty() { State::Running } else { State::Waiting },
                at: Target { step: "0".into(), depth: None, event: None },
                children: self.children(outside, 1, now),
            },
        };
        CallTree { root, is_whole: self.program.leaves <= MOST_LEAVES_IN_WHOLE_TREE }
    }

    fn is_done(&self, part: Part, now: &Now) -> bool {
        match part {
            Part::Call(call) => *self.trace().calls[call].steps.end() < now.step,
            Part::Move(index) => index < now.moves,
        }
    }

    fn children(&self, call: usize, depth: usize, now: &Now) -> Vec<TreeNode> {
        let parts = &self.program.parts[call];
        let done = parts.partition_point(|&part| self.is_done(part, now));
        parts[shown_parts(done, parts.len())].iter().map(|&part| self.node(part, depth, now)).collect()
    }

    fn node(&self, part: Part, depth: usize, now: &Now) -> TreeNode {
        let is_active = now.active.first() == Some(&part);
        let below = Now { active: if is_active { &now.active[1..] } else { &[] }, ..*now };
        let state = State::of(is_active, !below.active.is_empty(), self.is_done(part, now));
        match part {
            Part::Move(index) => TreeNode::of_move(
                &(index as u64 + 1).into(),
                self.program.playback.moves[index].0,
                self.names,
                self.said_move(index),
                state,
            ),
            Part::Call(index) => {
                let call = &self.trace().calls[index];
                let is_open = is_active || depth == 0 || self.program.leaves <= MOST_LEAVES_IN_WHOLE_TREE;
                TreeNode {
                    label: self.label(index),
                    brief: self.brief(index),
                    disk: None,
                    steps: TreeNode::steps(
                        self.moves_before(*call.steps.start())..self.moves_before(*call.steps.end()),
                    ),
                    state,
                    at: self.target(index),
                    children: if is_open { self.children(index, depth + 1, &below) } else { Vec::new() },
                }
            }
        }
    }
}

impl Run for TracedRun<'_> {
    fn steps(&self) -> [Count; 2] {
        [Count::ZERO, (self.program.playback.moves.len() as u64).into()]
    }

    fn is_cut_short(&self) -> bool {
        self.program.playback.wrong_move.is_some() || self.trace().is_cut
    }

    fn events(&self, step: &Count) -> Vec<Event> {
        let event = |step: &Step| match (step.kind, step.call) {
            (StepKind::Call, Some(call)) => Event::Call(self.trace().calls[call].depth),
            (StepKind::Return, _) => Event::Return,
            _ => Event::Line,
        };
        self.trace().steps[self.steps_following(step.to_u64().unwrap_or(0) as usize)].iter().map(event).collect()
    }

    fn moment(&self, Place { step: made, event }: &Place) -> Moment {
        let (Playback { run, trace, moves, .. }, made) = (&self.program.playback, made.to_u64().unwrap_or(0) as usize);
        let index = self.step_after(made) + event;
        let (step, is_last) = (trace.steps[index], made == moves.len() && index + 1 == trace.steps.len());
        let mut position = self.puzzle.start_position().expect("an exercise has few disks");
        moves[..made].iter().for_each(|&(made, _)| position.apply(made));

        let (stack, last_move) = (trace.stack(step.call), made.checked_sub(1).filter(|_| *event == 0));
        let active = stack.iter().map(|&call| Part::Call(call)).chain(last_move.map(Part::Move)).collect_vec();
        let row = |&call: &usize| StackRow {
            call: CallView::in_own_words(self.label(call), printable(&described(&trace.calls[call].call))),
            at: self.target(call),
        };
        let refused = self.program.playback.refusing().filter(|_| is_last).and_then(Arrow::refused_in);
        let what = match (last_move, refused) {
            (_, Some(tried)) => tried.in_words(self.names, self.say),
            (Some(index), _) => self.said_move(index),
            _ if is_last && !self.is_cut_short() && run.execution.ending.cause == Cause::Finished => {
                self.say.program_ends()
            }
            _ => self.what(step),
        };
        let output = run.execution.output.get(..step.printed).unwrap_or(&run.execution.output);
        let shown_from = output.ceil_char_boundary(output.len().saturating_sub(MOST_SHOWN_OUTPUT_BYTES));
        let from_zero = |line: u32| (line as usize).checked_sub(1);
        Moment {
            refused,
            ending: is_last.then(|| self.ending.clone()),
            line: from_zero(step.line),
            caller_line: step.call.and_then(|call| from_zero(trace.calls[call].call.line)),
            calls: stack.iter().map(row).collect(),
            tree: self
                .program
                .recursive
                .is_some()
                .then(|| self.tree(&Now { moves: made, step: index, active: &active })),
            printed: Some([if shown_from > 0 { "…" } else { "" }, &output[shown_from..]].concat()),
            ..Moment::new(&position, what)
        }
    }
}
