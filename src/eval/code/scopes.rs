//! What each name stands for.

use super::{Compiler, Op, Slot};
use crate::eval::form::{Action, Expr, Form, Kind, Name, Stmt, Storage, Type, Variable};
use crate::eval::{Mistake, walk};

#[derive(Clone)]
pub(super) struct Binding {
    pub(super) name: Name,
    pub(super) slot: Slot,
    pub(super) of: Type,
    pub(super) is_alias: bool,
    pub(super) is_constant: bool,
}

const ANY: Type = Type::Plain(Kind::Any);

/// The variables to which an expression assigns.
pub(super) fn add_assigned(expression: &Expr, names: &mut Vec<Name>) {
    expression.all().into_iter().filter_map(Expr::target).for_each(|target| add_target(target, names));
}

fn add_target(target: &Expr, names: &mut Vec<Name>) {
    match &target.form {
        Form::Name(name) => names.push(name.clone()),
        Form::Tuple(targets) => targets.iter().for_each(|target| add_target(target, names)),
        _ => {}
    }
}

fn assigned(body: &[Stmt]) -> Vec<Name> {
    let mut names = Vec::new();
    for statement in walk::statements(body) {
        match &statement.action {
            Action::Each { target, .. } => add_target(target, &mut names),
            Action::Define(function) => names.push(function.name.clone()),
            _ => statement.values().into_iter().for_each(|value| add_assigned(value, &mut names)),
        }
    }
    names
}

/// Each name that is declared `global` or `nonlocal`, and whether it is the former.
fn shared(body: &[Stmt]) -> impl Iterator<Item = (&Name, bool)> {
    walk::statements(body).into_iter().filter_map(|statement| match &statement.action {
        Action::Share { name, is_global } => Some((name, *is_global)),
        _ => None,
    })
}

impl Compiler<'_> {
    /// Binds the globals.
    pub(super) fn survey(&mut self) {
        let unit = self.unit;
        for function in unit.functions.iter().filter(|function| !function.is_main()) {
            self.written.extend(assigned(&function.body));
        }
        for statement in &unit.top {
            if let Action::Declare(variable) = &statement.action {
                self.check_type(&variable.of, variable.span);
                self.add_global(variable.name.clone(), variable.of.clone());
                self.globals.last_mut().into_iter().for_each(|global| global.is_constant = variable.is_constant);
            }
        }
        if !self.dialect.declares_variables {
            let mut names = assigned(&unit.top);
            names.extend(
                unit.bodies()
                    .into_iter()
                    .flat_map(shared)
                    .filter(|&(_, is_global)| is_global)
                    .map(|(name, _)| name.clone()),
            );
            for name in names {
                self.add_global(name, ANY);
            }
        }
    }

    pub(super) fn add_global(&mut self, name: Name, of: Type) -> Slot {
        let slot = Slot::Global(self.globals.len());
        self.globals.push(Binding { name, slot, of, is_alias: false, is_constant: false });
        slot
    }

    /// A local without a name.
    pub(super) fn temporary(&mut self) -> Slot {
        self.draft().routine.locals += 1;
        Slot::Local(self.draft().routine.locals - 1)
    }

    pub(super) fn bind(&mut self, variable: &Variable) -> Slot {
        let (name, of) = (variable.name.clone(), variable.of.clone());
        self.check_type(&of, variable.span);
        let reach = if self.dialect.may_hide_locals { 1 } else { usize::MAX };
        if self.dialect.declares_variables
            && self.draft().scopes.iter().rev().take(reach).flatten().any(|other| other.name == name)
        {
            self.reject(Mistake::Redeclared(name.to_string()));
        }
        let slot = if variable.storage == Storage::Static { self.add_global("".into(), ANY) } else { self.temporary() };
        self.add_to_scope(Binding {
            name,
            slot,
            of,
            is_alias: variable.storage == Storage::Alias,
            is_constant: variable.is_constant,
        });
        slot
    }

    fn add_to_scope(&mut self, binding: Binding) {
        if let Some(scope) = self.draft().scopes.last_mut() {
            scope.push(binding);
        }
    }

    /// In Python, a function owns every name to which it assigns, unless it shares it.
    pub(super) fn bind_assigned(&mut self, body: &[Stmt]) {
        if self.dialect.declares_variables {
            return;
        }
        for (name, is_global) in shared(body) {
            let found = match is_global {
                true => self.globals.iter().find(|global| global.name == *name).cloned(),
                false => self.find(name).filter(|found| matches!(found.slot, Slot::Outer { .. })),
            };
            let line = self.draft().line;
            let is_parameter = self.draft().routine.parameters.iter().any(|own| own.name == *name);
            match found {
                _ if is_parameter => self.reject_program(Mistake::Redeclared(name.to_string()), line),
                _ if self.is_own(name) => {}
                Some(shared) => self.add_to_scope(shared),
                None if self.unit.may_declare_unseen(name) => self.refuse(),
                None => self.reject_program(Mistake::Undeclared(name.to_string()), line),
            }
        }
        for name in assigned(body) {
            if !self.is_own(&name) {
                let slot = self.temporary();
                self.add_to_scope(Binding { name, slot, of: ANY, is_alias: false, is_constant: false });
            }
        }
    }

    pub(super) fn is_own(&mut self, name: &Name) -> bool {
        self.draft().scopes.iter().flatten().any(|binding| binding.name == *name)
    }

    pub(super) fn class(&self) -> Option<&Name> {
        self.open.last()?.routine.class.as_ref()
    }

    /// The variable of this name, unless a field hides it.
    pub(super) fn find(&self, name: &str) -> Option<Binding> {
        for (level, draft) in self.open.iter().rev().enumerate() {
            if let Some(found) = draft.scopes.iter().flatten().rev().find(|binding| &*binding.name == name) {
                let slot = match found.slot {
                    Slot::Local(local) if level > 0 => Slot::Outer { routine: draft.index, local },
                    slot => slot,
                };
                return Some(Binding { slot, ..found.clone() });
            }
        }
        let is_static_of = |global: &&Binding, class: Option<&Name>| {
            global
                .name
                .split_once('.')
                .is_some_and(|(owner, own)| own == name && class.is_none_or(|class| &**class == owner))
        };
        let globals = || self.globals.iter().filter(|_| self.field(name).is_none());
        let global = globals().find(|global| &*global.name == name || is_static_of(global, self.class()));
        global.or_else(|| globals().find(|global| is_static_of(global, None))).cloned()
    }

    /// The field that a bare name means within a class.
    pub(super) fn field(&self, name: &str) -> Option<&Variable> {
        let class = self
            .unit
            .classes
            .iter()
            .find(|class| self.dialect.has_implicit_this && Some(&class.name) == self.class())?;
        class.fields.iter().find(|field| &*field.name == name)
    }

    pub(super) fn is_variable(&self, name: &str) -> bool {
        self.find(name).is_some() || self.field(name).is_some()
    }

    pub(super) fn this(&mut self) {
        self.emit_all([Op::Place(Slot::Local(0)), Op::Load("this".into())]);
    }

    /// What the library calls a name, or a module, that is imported under another.
    pub(super) fn imported(&self, name: &str) -> Option<Name> {
        let import = self.unit.imports.iter().rfind(|import| import.name.as_deref() == Some(name));
        import.filter(|_| self.dialect.keeps_functions_in_variables).map(|import| import.path.clone())
    }
}
