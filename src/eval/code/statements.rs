//! Statements as jumps.

use super::{Callee, Compiler, Op, Routine};
use crate::eval::Mistake;
use crate::eval::form::{Expr, Form, Kind, Name, Operator, Passing, Stmt, Storage, Type, Variable, Width};
use crate::eval::value::Value;

/// The jumps out of a loop or a switch, until it is known where they lead.
#[derive(Default)]
pub(super) struct Exits {
    is_loop: bool,
    breaks: Vec<usize>,
    continues: Vec<usize>,
}

/// The line of a jump that every way through the statement takes.
fn sure_jump(statement: &Stmt) -> Option<u32> {
    match statement {
        Stmt::Return(line, _) | Stmt::Break(line) | Stmt::Continue(line) => Some(*line),
        Stmt::Block(body) => sure_jump(body.last()?),
        Stmt::If(_, yes, no) => sure_jump(yes.last()?).and(sure_jump(no.last()?)),
        _ => None,
    }
}

impl Compiler<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        for (place, statement) in statements.iter().enumerate() {
            self.statement(statement);
            if let Some(line) =
                sure_jump(statement).filter(|_| self.dialect.checks_flow && place + 1 < statements.len())
            {
                self.draft().line = line;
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
        match statement {
            Stmt::Evaluate(value) => {
                self.expression(value);
                self.emit(Op::Pop);
            }
            Stmt::Declare(variable) => self.declare(variable),
            Stmt::Block(body) => self.scoped(|compiler| compiler.statements(body)),
            Stmt::If(test, yes, no) => {
                self.branch(test, |compiler| compiler.statements(yes), |compiler| compiler.statements(no))
            }
            Stmt::Loop { test, tests_first, body, step } => {
                let skip = (!tests_first).then(|| self.emit(Op::Jump(0)));
                let start = self.here();
                let exit = test.as_ref().map(|test| {
                    self.expression(test);
                    self.emit(Op::JumpUnless(0))
                });
                skip.into_iter().for_each(|skip| self.land(skip));
                self.repeat(start, exit, body, step);
            }
            Stmt::Each { target, items, body } => self.each(target, items, body),
            Stmt::Switch(subject, cases) => self.scoped(|compiler| compiler.switch(subject, cases)),
            Stmt::Try(body, handler) => {
                let start = self.here();
                self.scoped(|compiler| compiler.statements(body));
                let end = self.emit(Op::Jump(0));
                self.draft().routine.attempts.push((start..end, handler.as_ref().map(|_| end + 1)));
                self.statements(handler.as_deref().unwrap_or_default());
                self.land(end);
            }
            Stmt::Return(line, value) => self.give_back(*line, value.as_ref()),
            Stmt::Break(line) | Stmt::Continue(line) => {
                self.draft().line = *line;
                let (jump, is_break) = (self.here(), matches!(statement, Stmt::Break(_)));
                let Some(exits) = self.draft().exits.iter_mut().rev().find(|exits| is_break || exits.is_loop) else {
                    return self.reject(Mistake::Syntax);
                };
                if is_break { &mut exits.breaks } else { &mut exits.continues }.push(jump);
                self.emit(Op::Jump(0));
            }
            Stmt::Define(function) => {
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
                self.place(&Form::Name(function.name.clone()).at(function.line));
                self.emit_all([Op::Push(Value::Routine(index)), Op::Set]);
            }
            Stmt::Share { .. } => {}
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
        match value {
            _ if is_outside => self.reject(Mistake::Syntax),
            _ if self.dialect.checks_flow && has_result != value.is_some() => self.reject(Mistake::Types),
            Some(value) => {
                self.expression(value);
                self.emit(Op::Return);
            }
            None => self.leave(),
        }
    }

    fn declare(&mut self, variable: &Variable) {
        self.draft().line = variable.line;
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
                self.initialise(variable, false);
            }
        }
    }

    /// Gives the place on the stack the variable's type and first value.
    pub(super) fn initialise(&mut self, variable: &Variable, is_zeroed: bool) {
        let empty = match variable.of.kind() {
            Kind::Text if self.dialect.copies_objects => Value::Text("".into()),
            kind if is_zeroed => Value::zero(kind),
            kind => Value::Unset(kind),
        };
        self.emit_all([Op::Copy(0), Op::Push(empty), Op::Set]);
        if let Some(value) = &variable.value {
            match &value.form {
                Form::Array(of, sizes, items) => self.array(of, sizes, items.as_deref(), is_zeroed),
                Form::New(..) => self.expression(value),
                _ if self.is_copied(&variable.of) => self.refuse(),
                _ => self.expression(value),
            }
            self.emit(Op::Store);
        }
        self.emit(Op::Pop);
    }

    pub(super) fn array(&mut self, of: &Type, sizes: &[Expr], items: Option<&[Expr]>, is_zeroed: bool) {
        sizes.iter().for_each(|size| self.expression(size));
        let is_zeroed = is_zeroed || items.is_some() || self.dialect.zeroes_memory;
        self.emit(Op::Array { of: of.clone(), sizes: sizes.len(), is_zeroed });
        self.fill(of, items.unwrap_or_default());
    }

    fn fill(&mut self, array: &Type, items: &[Expr]) {
        let Type::Array(element) = array else { return self.refuse() };
        for (index, item) in (0..).zip(items) {
            self.emit_all([Op::Copy(0), Op::Push(Value::Int(index, Width::I32))]);
            match (&item.form, &**element) {
                (Form::Items(row), _) => {
                    self.emit(Op::Index { as_place: false });
                    self.fill(element, row);
                }
                (_, Type::Array(_)) if self.dialect.has_pointers => self.refuse(),
                _ => {
                    self.emit(Op::Index { as_place: true });
                    self.expression(item);
                    self.emit(Op::Store);
                }
            }
            self.emit(Op::Pop);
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
        let (list, position) = (self.temporary(), self.temporary());
        self.emit(Op::Place(list));
        self.expression(items);
        self.emit_all([Op::Call(Callee::Library("<iterate>".into()), vec![Passing::Plain]), Op::Set]);
        self.emit_all([Op::Place(position), Op::Push(Value::Int(0, Width::I32)), Op::Set]);
        let start = self.here();
        self.emit_all([Op::Place(list), Op::Load("".into()), Op::Place(position)]);
        let exit = self.emit(Op::Next(0));
        self.assign_top(target);
        self.emit(Op::Pop);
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
