//! A program running, a statement at a time. Calls and returns are steps of their own.
//!
//! The statements that a call runs depend only on whether it meets the base case. So a stack of places in those two
//! scripts is the whole state.

use dashu_int::UBig;

use super::{Action, MainCall, Operand, Print, Program};
use crate::count::Count;
use crate::puzzle::Peg;

/// That of a base case with no `return`.
const LONGEST_SCRIPT: usize = 9;

/// What a call has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    /// It has begun, with its arguments.
    Enter,
    /// It has tested for the base case, and met it or not.
    Test {
        is_met: bool,
    },
    BaseMove,
    /// It has reached the `return` of the base case.
    BaseReturn,
    /// It is about to make this call, or waits for it.
    Call(Action),
    /// This call has come back.
    Resume(Action),
    Move,
    /// It has reached the end of the function.
    Leave,
}

/// One call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    /// The parameter `n`, which a wrong program may take below zero.
    pub(crate) disks: i64,
    /// Its source, spare and target.
    pub(crate) pegs: [Peg; 3],
    pub(crate) statement: Statement,
    /// The index of that statement in the call's script.
    place: usize,
}

/// A move as a program prints it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub(crate) disk: i64,
    pub(crate) from: Peg,
    pub(crate) to: Peg,
}

/// A wrong program may never end, so whoever runs one must limit its steps or the depth of its stack.
#[derive(Clone, Debug)]
pub(crate) struct Execution {
    program: Program,
    base_script: Vec<Statement>,
    general_script: Vec<Statement>,
    /// Outermost first; empty before the main call and after it.
    stack: Vec<Frame>,
    is_finished: bool,
}

impl Execution {
    /// Stands before the main call.
    pub(crate) fn new(program: Program) -> Self {
        let (base_script, general_script) = (script(&program, true), script(&program, false));
        Self { program, base_script, general_script, stack: Vec::new(), is_finished: false }
    }

    /// The right program just as it has printed move `step`, counted from 1; `None` if there is no such move.
    pub(crate) fn at_move(main: MainCall, step: &Count) -> Option<Self> {
        let mut execution = Self::new(Program::textbook(main));
        if step.0.is_zero() || step.0 > UBig::ones(main.disks as usize) {
            return None;
        }
        // Disk n makes the middle move of its call, which is move 2^(n-1) of those that the call makes.
        let (mut frame, mut within) = (execution.main_frame(), step.0.clone());
        loop {
            let middle = UBig::ONE << (frame.disks - 1) as usize;
            let statement = match within.cmp(&middle) {
                std::cmp::Ordering::Less => Statement::Call(Action::FirstCall),
                std::cmp::Ordering::Equal if frame.disks == 1 => Statement::BaseMove,
                std::cmp::Ordering::Equal => Statement::Move,
                std::cmp::Ordering::Greater => {
                    within -= middle;
                    Statement::Call(Action::SecondCall)
                }
            };
            let place = execution.script(&frame).iter().position(|&written| written == statement)?;
            execution.stack.push(execution.placed(frame, place));
            let Some(callee) = execution.callee() else { return Some(execution) };
            frame = callee;
        }
    }

    /// The calls that are running, outermost first.
    pub(crate) fn stack(&self) -> &[Frame] {
        &self.stack
    }

    /// Whether the main call has come back.
    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The move that the last step printed, if it printed one.
    pub(crate) fn printed(&self) -> Option<Printed> {
        let frame = self.stack.last()?;
        let print = match frame.statement {
            Statement::BaseMove => self.program.base_move?,
            Statement::Move => self.program.middle_move?,
            _ => return None,
        };
        let Print { disk, from, to } = self.program.printing.applied_to(print);
        let peg = |operand| match operand {
            Operand::Parameter(role) => frame.pegs[role as usize],
            Operand::Letter(peg) => peg,
        };
        Some(Printed { disk: disk.of(frame.disks), from: peg(from), to: peg(to) })
    }

    /// Takes one step; false at the end.
    pub(crate) fn forward(&mut self) -> bool {
        match (self.stack.last(), self.callee()) {
            (None, _) if self.is_finished => return false,
            (None, _) => self.stack.push(self.main_frame()),
            (_, Some(callee)) => self.stack.push(callee),
            (Some(frame), None) => {
                if frame.place + 1 == self.script(frame).len() {
                    self.stack.pop();
                    self.is_finished = self.stack.is_empty();
                }
                self.advance();
            }
        }
        true
    }

    fn main_frame(&self) -> Frame {
        let MainCall { disks, pegs } = self.program.main;
        Frame { disks: disks.into(), pegs, statement: Statement::Enter, place: 0 }
    }

    /// The call that the innermost one is about to make.
    fn callee(&self) -> Option<Frame> {
        let &Frame { disks, pegs, statement: Statement::Call(action), .. } = self.stack.last()? else { return None };
        let call = self.program.recursion(action)?;
        let pegs = call.pegs.map(|role| pegs[role as usize]);
        Some(Frame { disks: call.disks.of(disks), pegs, statement: Statement::Enter, place: 0 })
    }

    fn script(&self, frame: &Frame) -> &[Statement] {
        let is_base = self.program.base_case.is_some_and(|base| base.condition.holds(frame.disks));
        if is_base { &self.base_script } else { &self.general_script }
    }

    fn placed(&self, frame: Frame, place: usize) -> Frame {
        Frame { statement: self.script(&frame)[place], place, ..frame }
    }

    fn advance(&mut self) {
        let shifted = self.stack.pop().map(|frame| self.placed(frame, frame.place + 1));
        self.stack.extend(shifted);
    }
}

/// The statements that one call runs.
fn script(program: &Program, is_base: bool) -> Vec<Statement> {
    let mut script = Vec::with_capacity(LONGEST_SCRIPT);
    script.push(Statement::Enter);
    script.extend(program.base_case.map(|_| Statement::Test { is_met: is_base }));
    script.extend(program.base_move.filter(|_| is_base).map(|_| Statement::BaseMove));
    if is_base && program.base_case.is_some_and(|base| base.returns) {
        script.push(Statement::BaseReturn);
        return script;
    }
    for action in program.order {
        if action == Action::Move {
            script.extend(program.middle_move.map(|_| Statement::Move));
        } else if program.recursion(action).is_some() {
            script.extend([Statement::Call(action), Statement::Resume(action)]);
        }
    }
    script.push(Statement::Leave);
    script
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::puzzle::Puzzle;
    use crate::solution::Solver;

    fn state(execution: &Execution) -> (Vec<Frame>, bool) {
        (execution.stack.clone(), execution.is_finished)
    }

    #[test]
    fn the_right_program_prints_the_solution_and_can_start_at_any_move() {
        let (main, solution) = (MainCall::new(5, Peg::A, Peg::C), Solver::new().solve(&Puzzle::tower(5, 3).unwrap()));
        let (mut execution, mut printed) = (Execution::new(Program::textbook(main)), Vec::new());
        while execution.forward() {
            if let Some(Printed { disk, from, to }) = execution.printed() {
                printed.push(crate::puzzle::Move::new(disk as u32, from, to));
                assert_eq!(
                    state(&Execution::at_move(main, &(printed.len() as u64).into()).unwrap()),
                    state(&execution)
                );
            }
        }
        assert_eq!(printed, solution.unwrap().moves().collect_vec());
        assert!([0, 32].iter().all(|&step| Execution::at_move(main, &step.into()).is_none()));
        let halfway = Execution::at_move(MainCall::new(64, Peg::A, Peg::C), &(1 << 63).into()).unwrap();
        assert_eq!(halfway.printed(), Some(Printed { disk: 64, from: Peg::A, to: Peg::C }));
    }
}
