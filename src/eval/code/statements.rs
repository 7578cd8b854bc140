//! Statements as jumps.

use super::{Callee, Compiler, Op, Routine};
use crate::eval::Mistake;
use crate::eval::form::{
    Action, CONSTRUCTOR, Expr, Form, Kind, Name, Operator, Passing, Stmt, Storage, Type, Variable, Width,
};
use crate::eval::value::Value;

/// The jumps out of a loop or a switch, until it is known where they lead.
#[derive(Default)]
pub(super) struct Exits {
    is_loop: bool,
    breaks: Vec<usize>,
    continues: Vec<usize>,
}

/// Whether Java's compiler sees a way to the end of a body. Loops without a test and switches are left in doubt.
pub(super) fn surely_ends(body: &[Stmt]) -> bool {
    body.last().is_none_or(|last| match &last.action {
        Action::Block(body) => surely_ends(body),
        Action::If(_, yes, no) => surely_ends(yes) || surely_ends(no),
        Action::Loop { test, tests_first, .. } => {
            *tests_first && test.as_ref().is_some_and(|test| matches!(test.form, Form::Binary(..)))
        }
        Action::Evaluate(value) => !matches!(value.form, Form::Unsupported),
        Action::Declare(_) | Action::Each { .. } => true,
        _ => false,
    })
}

impl Compiler<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        for (place, statement) in statements.iter().enumerate() {
            if !matches!(statement.action, Action::Block(_) | Action::Share { .. }) {
                let start = self.here();
                self.draft().routine.statements.push((start, statement.span));
            }
            self.statement(statement);
            if self.dialect.checks_flow
                && statement.always_jumps()
                && let Some(next) = statements.get(place + 1)
            {
                self.draft().line = next.span.line;
                self.reject(Mistake::Unreachable);
            }
        }
    }

    pub(super) fn scoped(&mut self, compile: impl FnOnce(&mut Self)) {
        self.draft().scopes.push(Vec::new());
        compile(self);
        self.draft().scopes.pop();
    }

    fn statement(&mut self, statement: &Stmt) {
        match &statement.action {
            Action::Evaluate(value) => {
                self.expression(value);
                self.emit(Op::Pop);
            }
            Action::Declare(variable) => self.declare(variable),
            Action::Block(body) => self.scoped(|compiler| compiler.statements(body)),
            Action::If(test, yes, no) => {
                self.branch(test, |compiler| compiler.statements(yes), |compiler| compiler.statements(no))
            }
            Action::Loop { test, tests_first, body, step } => {
                let skip = (!tests_first).then(|| self.emit(Op::Jump(0)));
                let start = self.here();
                let exit = test.as_ref().map(|test| {
                    self.expression(test);
                    self.emit(Op::JumpUnless(0))
                });
                skip.into_iter().for_each(|skip| self.land(skip));
                self.repeat(start, exit, body, step);
            }
            Action::Each { target, items, body } => self.each(target, items, body),
            Action::Switch(subject, cases) => self.scoped(|compiler| compiler.switch(subject, cases)),
            Action::Try(body, handler) => {
                let start = self.here();
                self.scoped(|compiler| compiler.statements(body));
                let end = self.emit(Op::Jump(0));
                self.draft().routine.attempts.push((start..end, handler.as_ref().map(|_| end + 1)));
                self.statements(handler.as_deref().unwrap_or_default());
                self.land(end);
            }
            Action::Return(value) => self.give_back(statement.span.line, value.as_ref()),
            Action::Break | Action::Continue => {
                self.draft().line = statement.span.line;
                let (jump, is_break) = (self.here(), matches!(statement.action, Action::Break));
                let Some(exits) = self.draft().exits.iter_mut().rev().find(|exits| is_break || exits.is_loop) else {
                    return self.reject(Mistake::Syntax);
                };
                if is_break { &mut exits.breaks } else { &mut exits.continues }.push(jump);
                self.emit(Op::Jump(0));
            }
            Action::Define(function) => {
                let index = self.routines.len();
                self.routines.push(Routine::default());
                let mut function = function.clone();
                // Python evaluates a default once, when it meets the `def`.
                for default in function.parameters.iter_mut().filter_map(|parameter| parameter.value.as_mut()) {
                    let name: Name = format!("<default {}>", self.globals.len()).into();
                    let slot = self.add_global(name.clone(), Type::Plain(Kind::Any));
                    self.emit(Op::Place(slot));
                    self.expression(default);
                    self.emit(Op::Set);
                    default.form = Form::Name(name);
                }
                self.function(index, &function);
                self.place(&Form::Name(function.name.clone()).at(function.span));
                self.emit_all([Op::Push(Value::Routine(index)), Op::Set]);
            }
            Action::Share { .. } => {}
        }
    }

    pub(super) fn branch(&mut self, test: &Expr, yes: impl FnOnce(&mut Self), no: impl FnOnce(&mut Self)) {
        self.expression(test);
        let otherwise = self.emit(Op::JumpUnless(0));
        yes(self);
        let end = self.emit(Op::Jump(0));
        self.land(otherwise);
        no(self);
        self.land(end);
    }

    fn give_back(&mut self, line: u32, value: Option<&Expr>) {
        self.draft().line = line;
        let routine = &self.draft().routine;
        let (is_outside, has_result) = (routine.name.is_empty(), routine.result.is_some());
        let is_constructor = &*routine.name == CONSTRUCTOR;
        let is_strict = self.dialect.has_static_types && !self.dialect.has_implicit_declarations && !is_constructor;
        let may_be_void = !self.dialect.checks_flow
            && value.is_some_and(|value| !matches!(value.form, Form::Int(..) | Form::Name(_) | Form::Binary(..)));
        match value {
            _ if is_outside => self.reject(Mistake::Syntax),
            _ if is_strict && has_result != value.is_some() && !may_be_void => self.reject(Mistake::Return),
            Some(value) => {
                self.expression(value);
                self.emit(Op::Return);
            }
            None => self.leave(),
        }
    }

    fn declare(&mut self, variable: &Variable) {
        self.draft().line = variable.span.line;
        let slot = self.bind(variable);
        match (variable.storage, &variable.value) {
            (Storage::Static, Some(value)) if value.contains(&|part| matches!(part.form, Form::Name(_))) => {
                self.refuse()
            }
            (Storage::Static, _) => self.statics.push((slot, variable.clone())),
            (Storage::Alias, Some(value)) => {
                self.emit(Op::Place(slot));
                self.place(value);
                self.emit(Op::Set);
            }
            _ => {
                self.emit(Op::Place(slot));
                self.initialise(variable, false, false);
            }
        }
    }

    fn repeat(&mut self, start: usize, exit: Option<usize>, body: &[Stmt], step: &[Stmt]) {
        self.draft().exits.push(Exits { is_loop: true, ..Exits::default() });
        self.statements(body);
        let exits = self.draft().exits.pop().unwrap_or_default();
        exits.continues.into_iter().for_each(|jump| self.land(jump));
        self.statements(step);
        self.emit(Op::Jump(start));
        exits.breaks.into_iter().chain(exit).for_each(|jump| self.land(jump));
    }

    fn each(&mut self, target: &Expr, items: &Expr, body: &[Stmt]) {
        self.expression(items);
        self.for_each(body, |compiler| {
            compiler.assign_top(target);
            compiler.emit(Op::Pop);
        });
    }

    /// Goes through what is on the stack. `take` finds each item there, and the body follows.
    pub(super) fn for_each(&mut self, body: &[Stmt], take: impl FnOnce(&mut Self)) {
        let (list, position) = (self.temporary(), self.temporary());
        self.emit_all([
            Op::Call(Callee::Library("<iterate>".into()), vec![Passing::Plain]),
            Op::Place(list),
            Op::Swap,
            Op::Set,
        ]);
        self.emit_all([Op::Place(position), Op::Push(Value::Int(0, Width::I32)), Op::Set]);
        let start = self.here();
        self.emit_all([Op::Place(list), Op::Load("".into()), Op::Place(position)]);
        let exit = self.emit(Op::Next(0));
        take(self);
        self.repeat(start, Some(exit), body, &[]);
    }

    fn switch(&mut self, subject: &Expr, cases: &[(Option<Expr>, Vec<Stmt>)]) {
        let held = self.temporary();
        self.emit(Op::Place(held));
        self.expression(subject);
        self.emit(Op::Set);
        let test = |compiler: &mut Self, label| {
            compiler.emit_all([Op::Place(held), Op::Load("".into())]);
            compiler.expression(label);
            compiler.emit(Op::Binary(Operator::Unequal));
            compiler.emit(Op::JumpUnless(0))
        };
        let jumps: Vec<_> = cases.iter().map(|(label, _)| label.as_ref().map(|label| test(self, label))).collect();
        let mut default = Some(self.emit(Op::Jump(0)));
        self.draft().exits.push(Exits::default());
        for (jump, (_, body)) in jumps.into_iter().zip(cases) {
            jump.or_else(|| default.take()).into_iter().for_each(|jump| self.land(jump));
            self.statements(body);
        }
        let exits = self.draft().exits.pop().unwrap_or_default();
        exits.breaks.into_iter().chain(default).for_each(|jump| self.land(jump));
    }
}
