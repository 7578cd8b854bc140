//! A run as a person follows it: line by line, with its calls and returns.

use std::ops::RangeInclusive;

use super::{Call, Machine};
use crate::eval::Cause;
use crate::eval::code::Op;

pub struct Trace {
    /// The first is the start, at which nothing has run.
    pub steps: Vec<Step>,
    /// In the order in which they began.
    pub calls: Vec<TracedCall>,
    /// Whether the program went on.
    pub is_cut: bool,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub kind: StepKind,
    /// From 1.
    pub line: u32,
    /// The innermost call, by its place in [`Trace::calls`].
    pub call: Option<usize>,
    /// The length of the output after it.
    pub printed: usize,
    /// The same of the journal's deeds.
    pub deeds: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Start,
    Line,
    Call,
    Return,
}

pub struct TracedCall {
    pub call: Call,
    pub caller: Option<usize>,
    /// The number of calls around it.
    pub depth: usize,
    /// It has no end if it never returned.
    pub steps: RangeInclusive<usize>,
}

impl Trace {
    /// A call and those around it, the outermost first.
    pub fn stack(&self, innermost: Option<usize>) -> Vec<usize> {
        let mut stack: Vec<_> = std::iter::successors(innermost, |&call| self.calls[call].caller).collect();
        stack.reverse();
        stack
    }

    /// The first that is called while it is running.
    pub fn recursive_function(&self) -> Option<&str> {
        let function = |call: usize| &self.calls[call].call.function;
        let is_nested =
            |call: usize| self.stack(self.calls[call].caller).iter().any(|&outer| function(outer) == function(call));
        (0..self.calls.len()).find(|&call| is_nested(call)).map(|call| &**function(call))
    }
}

impl Machine<'_> {
    /// Runs until the program ends, or has made so many steps of a trace, or has so many calls running.
    pub(crate) fn trace(mut self, most_steps: usize, most_depth: usize) -> Trace {
        let start = Step { kind: StepKind::Start, line: 0, call: None, printed: 0, deeds: 0 };
        let (mut steps, mut calls) = (vec![start], Vec::<TracedCall>::new());
        let (mut running, mut has_looped) = (None, false);
        while let Some(frame) = self.frames.last() {
            if steps.len() > most_steps || self.depth() >= most_depth {
                return Trace { steps, calls, is_cut: true };
            }
            let (ops, at, last) = (&self.code.routines[frame.routine].ops, frame.next, steps[steps.len() - 1]);
            let Some((op, line)) = ops.get(at) else { break };
            // The compiler adds these, on the line of whatever came before them.
            let is_unwritten = matches!(op, Op::Jump(_) | Op::Return | Op::Stop(Cause::Finished))
                || (at + 2 == ops.len() && matches!(op, Op::Push(_)));
            let step = |kind, line, call| Step { kind, line, call, ..last };
            if !is_unwritten && (has_looped || last.kind != StepKind::Line || last.line != *line) {
                steps.push(step(StepKind::Line, *line, running));
                has_looped = false;
            }
            has_looped |= matches!(op, Op::Jump(to) if *to <= at);

            let (depth, has_ended) = (self.depth(), self.step().is_err());
            let now = steps.len() - 1;
            (steps[now].printed, steps[now].deeds) = (self.output().len(), self.journal.deeds.len());
            let step = |kind, line, call| Step {
                kind,
                line,
                call,
                printed: self.output().len(),
                deeds: self.journal.deeds.len(),
            };
            if let Some(frame) = self.frames.last().filter(|_| self.depth() > depth) {
                let Some(noted) = frame.noted else {
                    if self.code.routines[frame.routine].name.is_empty() {
                        continue;
                    }
                    return Trace { steps, calls, is_cut: true };
                };
                calls.push(TracedCall {
                    call: self.journal.calls[noted].clone(),
                    caller: running,
                    depth,
                    steps: now + 1..=usize::MAX,
                });
                running = Some(calls.len() - 1);
                steps.push(step(StepKind::Call, self.code.routines[frame.routine].line, running));
            }
            // An exception leaves several calls at once.
            while let Some(left) = running.map(|call| &mut calls[call]).filter(|call| call.depth >= self.depth()) {
                left.steps = *left.steps.start()..=steps.len();
                steps.push(step(StepKind::Return, steps[now].line, running));
                running = left.caller;
            }
            if has_ended {
                break;
            }
        }
        Trace { steps, calls, is_cut: false }
    }
}
