//! Calls: which routine is meant, and how its arguments are passed.

use itertools::Itertools;

use super::{Callee, Compiler, Op};
use crate::eval::Mistake;
use crate::eval::dialect::Library;
use crate::eval::form::Span;
use crate::eval::form::{Argument, Expr, Form, Function, Name, Storage, Type};

impl Compiler<'_> {
    pub(super) fn call(&mut self, callee: &Expr, arguments: &[Argument]) {
        match &callee.form {
            Form::Name(name) if self.is_variable(name) && self.dialect.keeps_functions_in_variables => {
                self.place(callee);
                self.pass(Callee::Variable(name.clone()), arguments, None);
            }
            Form::Name(name) if self.is_variable(name) && self.dialect.has_pointers => self.refuse(),
            Form::Name(name) if self.unit.classes.iter().any(|class| class.name == *name) => {
                self.construct(&Type::Named(name.clone()), arguments);
            }
            Form::Name(name) => self.call_by_name(name, callee.span, arguments),
            Form::Field(object, name) => match self.checked_path(object, name) {
                Some(path) if path == *name => self.call(&Form::Name(path).at(callee.span), arguments),
                Some(path) => match self
                    .overloads(name, |own| own.class.as_deref() == path.split('.').next() && !own.is_method)[..]
                {
                    [] => self.pass(Callee::Library(path), arguments, None),
                    ref overloads => self.call_one_of(overloads, arguments, |_| {}),
                },
                None => {
                    self.expression(object);
                    let overloads = self.overloads(name, |own| own.is_method);
                    let first = overloads
                        .iter()
                        .map(|&index| &self.unit.functions[index])
                        .find(|own| takes(own, arguments.len()));
                    self.pass(Callee::Method(name.clone()), arguments, first);
                }
            },
            _ => self.refuse(),
        }
    }

    pub(super) fn overloads(&self, name: &str, is_meant: impl Fn(&Function) -> bool) -> Vec<usize> {
        self.unit.functions.iter().positions(|own| &*own.name == name && is_meant(own)).collect()
    }

    fn call_by_name(&mut self, name: &Name, span: Span, arguments: &[Argument]) {
        let mut overloads =
            self.overloads(name, |own| self.dialect.has_implicit_this && own.class.as_ref() == self.class());
        if overloads.is_empty() {
            overloads = self.overloads(name, |own| !own.is_method && self.dialect.has_implicit_this);
        }
        let is_too_early =
            overloads.first().is_some_and(|&first| self.is_called_too_early(&self.unit.functions[first], span));
        if is_too_early || (overloads.is_empty() && self.is_unknown_function(name)) {
            self.reject(Mistake::Undeclared(name.to_string()));
        } else if overloads.is_empty() {
            let starred = self
                .unit
                .imports
                .iter()
                .find(|import| import.name.is_none() && &*import.path == "math")
                .filter(|_| &**name == "pow");
            let path = self
                .imported(name)
                .or(starred.map(|_| "math.pow".into()))
                .unwrap_or_else(|| name.trim_start_matches("std::").into());
            // These change their arguments.
            let by_place = match &*path {
                "swap" => 0,
                "getline" => 1,
                _ => usize::MAX,
            };
            let passed = |(place, argument): (usize, &Argument)| match place >= by_place {
                true => Form::Address(Box::new(argument.value.clone())).at(argument.value.span).plain(),
                false => argument.clone(),
            };
            self.pass(Callee::Library(path), &arguments.iter().enumerate().map(passed).collect_vec(), None);
        } else {
            self.call_one_of(&overloads, arguments, |compiler| match compiler.draft().routine.is_method {
                true => compiler.this(),
                false => compiler.reject(Mistake::NotStatic(name.to_string())),
            });
        }
    }

    /// A class without a parent has no methods but its own.
    fn is_unknown_function(&self, name: &str) -> bool {
        match self.dialect.library {
            Library::Java => {
                !self.unit.may_declare_unseen(name)
                    && !self.supply.is_open()
                    && self.unit.imports.iter().all(|import| import.name.as_deref() != Some(name))
                    && self.unit.functions.iter().all(|own| &*own.name != name)
                    && !matches!(name, "toString" | "getClass" | "hashCode" | "equals")
            }
            Library::C | Library::Python => self.is_unknown(name),
        }
    }

    pub(super) fn call_one_of(
        &mut self,
        overloads: &[usize],
        arguments: &[Argument],
        push_object: impl FnOnce(&mut Self),
    ) {
        let functions = &self.unit.functions;
        let mut fitting =
            overloads.iter().copied().filter(|&index| takes(&functions[index], arguments.len())).collect_vec();
        if fitting.is_empty() {
            let first = &functions[overloads[0]];
            // In C, empty brackets take any arguments, and in C++ a prototype may give defaults.
            let has_defaults =
                |own: &Function| own.name == first.name && own.parameters.iter().any(|own| own.value.is_some());
            let is_open = (self.dialect.has_implicit_declarations && first.parameters.is_empty())
                || self.unit.prototypes.iter().any(has_defaults)
                || self.unit.may_declare_unseen(&first.name)
                || (self.dialect.declares_before_use
                    && self.supply.could_have(&first.name)
                    && ["swap", "max", "min", "pow", "abs"].contains(&&*first.name));
            return if is_open { self.refuse() } else { self.reject(Mistake::Arguments(first.name.to_string())) };
        }
        if fitting.len() > 1 {
            fitting.retain(|&index| {
                let kinds = functions[index]
                    .parameters
                    .iter()
                    .skip(functions[index].is_method.into())
                    .map(|own| Some(own.of.kind()));
                kinds.eq(arguments.iter().map(|argument| self.kind_of(&argument.value)))
            });
        }
        let [index] = fitting[..] else { return self.refuse() };
        let function = &functions[index];
        if function.is_method {
            push_object(self);
        }
        self.pass(
            if function.is_method { Callee::Own(index) } else { Callee::Routine(index) },
            arguments,
            Some(function),
        );
    }

    /// gcc evaluates arguments from right to left.
    pub(super) fn pass(&mut self, callee: Callee, arguments: &[Argument], function: Option<&Function>) {
        let line = self.draft().line;
        let mut order = arguments.iter().enumerate().collect_vec();
        if self.dialect.leaves_order_open {
            order.reverse();
        }
        for (place, argument) in order {
            match function.and_then(|function| function.parameters.get(place + usize::from(function.is_method))) {
                Some(parameter)
                    if parameter.storage == Storage::Alias
                        && matches!(argument.value.form, Form::Int(..) | Form::Binary(..)) =>
                {
                    self.refuse()
                }
                Some(parameter) if parameter.storage == Storage::Alias => self.place(&argument.value),
                _ => self.expression(&argument.value),
            }
        }
        self.draft().line = line;
        self.emit(Op::Call(callee, arguments.iter().map(|argument| argument.passing.clone()).collect()));
    }
}

fn takes(function: &Function, arguments: usize) -> bool {
    let required = function.parameters.iter().filter(|parameter| parameter.value.is_none()).count();
    (required..=function.parameters.len()).contains(&(arguments + usize::from(function.is_method)))
}
