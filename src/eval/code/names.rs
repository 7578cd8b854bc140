//! What each name stands for.

use itertools::Itertools;

use super::{Compiler, Op, Slot};
use crate::eval::Mistake;
use crate::eval::dialect::Library;
use crate::eval::form::{Expr, Form, Kind, Name, Stmt, Storage, Type, Variable};
use crate::eval::likeness::alike;

#[derive(Clone)]
pub(super) struct Binding {
    pub(super) name: Name,
    pub(super) slot: Slot,
    pub(super) of: Type,
    pub(super) is_alias: bool,
}

const ANY: Type = Type::Plain(Kind::Any);

const PYTHON_BUILTINS: &str = "abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr \
    classmethod compile complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float format \
    frozenset getattr globals hasattr hash help hex id input int isinstance issubclass iter len license list locals \
    map max memoryview min next object oct open ord pow print property quit range repr reversed round set setattr \
    slice sorted staticmethod str sum super tuple type vars zip sys math time os typing random collections copy";

pub(crate) fn is_python_builtin(name: &str) -> bool {
    let is_class = name.len() > 2 && name.starts_with(|first: char| first.is_ascii_uppercase() || first == '_');
    is_class || PYTHON_BUILTINS.split_whitespace().any(|builtin| builtin == name)
}

/// Visits the statements and all within them, except the bodies of functions.
fn walk<'a>(statements: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for statement in statements {
        visit(statement);
        match statement {
            Stmt::Block(body) | Stmt::Each { body, .. } | Stmt::Try(body, None) => walk(body, visit),
            Stmt::If(_, first, second)
            | Stmt::Loop { body: first, step: second, .. }
            | Stmt::Try(first, Some(second)) => {
                walk(first, visit);
                walk(second, visit);
            }
            Stmt::Switch(_, cases) => cases.iter().for_each(|(_, body)| walk(body, visit)),
            _ => {}
        }
    }
}

/// The variables to which an expression assigns.
pub(super) fn add_assigned(expression: &Expr, names: &mut Vec<Name>) {
    match &expression.form {
        Form::Assign(_, sides) => add_target(&sides[0], names),
        Form::Postfix(_, target) => add_target(target, names),
        _ => {}
    }
    expression.parts().into_iter().for_each(|part| add_assigned(part, names));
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
    walk(body, &mut |statement| match statement {
        Stmt::Evaluate(value) | Stmt::Return(_, Some(value)) | Stmt::If(value, ..) => add_assigned(value, &mut names),
        Stmt::Each { target, .. } => add_target(target, &mut names),
        Stmt::Define(function) => names.push(function.name.clone()),
        _ => {}
    });
    names
}

fn add_shared_globals(body: &[Stmt], names: &mut Vec<Name>) {
    walk(body, &mut |statement| match statement {
        Stmt::Share { name, is_global: true } => names.push(name.clone()),
        Stmt::Define(function) => add_shared_globals(&function.body, names),
        _ => {}
    });
}

impl Compiler<'_> {
    /// Binds the globals, and notes the names of the whole program.
    pub(super) fn survey(&mut self) {
        let unit = self.unit;
        for function in &unit.functions {
            self.declared.extend(function.parameters.iter().map(|parameter| parameter.name.clone()));
            walk(&function.body, &mut |statement| {
                if let Stmt::Declare(variable) = statement {
                    self.declared.insert(variable.name.clone());
                }
            });
            self.written.extend(assigned(&function.body).into_iter().filter(|_| &*function.name != "main"));
        }
        for statement in &unit.top {
            if let Stmt::Declare(variable) = statement {
                self.declared.insert(variable.name.clone());
                self.add_global(variable.name.clone(), variable.of.clone());
            }
        }
        if !self.dialect.declares_variables {
            let mut names = assigned(&unit.top);
            add_shared_globals(&unit.top, &mut names);
            unit.functions.iter().for_each(|method| add_shared_globals(&method.body, &mut names));
            for name in names {
                self.add_global(name, ANY);
            }
        }
    }

    pub(super) fn add_global(&mut self, name: Name, of: Type) -> Slot {
        let slot = Slot::Global(self.globals.len());
        self.globals.push(Binding { name, slot, of, is_alias: false });
        slot
    }

    /// A local without a name.
    pub(super) fn temporary(&mut self) -> Slot {
        self.draft().routine.locals += 1;
        Slot::Local(self.draft().routine.locals - 1)
    }

    pub(super) fn bind(&mut self, variable: &Variable) -> Slot {
        let (name, of) = (variable.name.clone(), variable.of.clone());
        let reach = if self.dialect.may_hide_locals { 1 } else { usize::MAX };
        if self.dialect.declares_variables
            && self.draft().scopes.iter().rev().take(reach).flatten().any(|other| other.name == name)
        {
            self.reject(Mistake::Redeclared(name.to_string()));
        }
        let slot = if variable.storage == Storage::Static { self.add_global("".into(), ANY) } else { self.temporary() };
        self.add_to_scope(Binding { name, slot, of, is_alias: variable.storage == Storage::Alias });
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
        walk(body, &mut |statement| {
            if let Stmt::Share { name, is_global } = statement {
                let outer = || self.find(name).filter(|found| matches!(found.slot, Slot::Outer { .. }));
                match if *is_global {
                    self.globals.iter().find(|global| global.name == *name).cloned()
                } else {
                    outer()
                } {
                    Some(shared) if !self.is_own(name) => self.add_to_scope(shared),
                    _ => self.refuse(),
                }
            }
        });
        for name in assigned(body) {
            if !self.is_own(&name) {
                let slot = self.temporary();
                self.add_to_scope(Binding { name, slot, of: ANY, is_alias: false });
            }
        }
    }

    fn is_own(&mut self, name: &Name) -> bool {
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

    /// A name that the program does not declare may still be the library's, unless it is plainly a slip.
    pub(super) fn is_slip(&self, name: &str, is_called: bool) -> bool {
        let own: Vec<&str> = match is_called {
            true => self.unit.functions.iter().map(|function| &*function.name).collect(),
            false => self.declared.iter().map(|name| &**name).collect(),
        };
        let is_like_own = || {
            own.iter().any(|own| own.eq_ignore_ascii_case(name) || own.chars().sorted().eq(name.chars().sorted()))
                || alike(name, &own, 0.79).next().is_some()
        };
        match self.dialect.library {
            Library::Python => !is_python_builtin(name),
            _ if self.has_gaps || name.len() > 40 || name.contains(['.', ':']) => false,
            Library::C if is_called && ["print", "prinf", "pritnf", "pintf", "scan"].contains(&name) => true,
            _ if is_called => is_like_own(),
            _ => name.len() == 1 || ["count", "sum", "step", "steps", "cnt", "num"].contains(&name) || is_like_own(),
        }
    }
}
