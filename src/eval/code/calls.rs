//! Calls and constructors: which routine is meant, and how its arguments are passed.

use itertools::Itertools;

use super::{Callee, Compiler, Op};
use crate::eval::Mistake;
use crate::eval::form::{Argument, CONSTRUCTOR, Expr, Form, Function, Name, Passing, Storage, Type};
use crate::eval::value::Value;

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
            Form::Name(name) => self.call_by_name(name, arguments),
            Form::Field(object, name) => match self.qualified(object, name) {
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

    fn overloads(&self, name: &str, is_meant: impl Fn(&Function) -> bool) -> Vec<usize> {
        self.unit.functions.iter().positions(|own| &*own.name == name && is_meant(own)).collect()
    }

    fn call_by_name(&mut self, name: &Name, arguments: &[Argument]) {
        let mut overloads =
            self.overloads(name, |own| self.dialect.has_implicit_this && own.class.as_ref() == self.class());
        if overloads.is_empty() {
            overloads = self.overloads(name, |own| !own.is_method);
        }
        if overloads.is_empty() && self.is_slip(name, true) {
            self.reject(Mistake::Undeclared(name.to_string()));
        } else if overloads.is_empty() {
            // `swap` and `getline` change their arguments.
            let as_place =
                |argument: &Argument| Form::Address(Box::new(argument.value.clone())).at(argument.value.line).plain();
            match &**name {
                "swap" => self.pass(Callee::Library(name.clone()), &arguments.iter().map(as_place).collect_vec(), None),
                _ => self.pass(Callee::Library(name.clone()), arguments, None),
            }
        } else {
            self.call_one_of(&overloads, arguments, |compiler| match compiler.draft().routine.is_method {
                true => compiler.this(),
                false => compiler.reject(Mistake::NotStatic(name.to_string())),
            });
        }
    }

    fn call_one_of(&mut self, overloads: &[usize], arguments: &[Argument], push_object: impl FnOnce(&mut Self)) {
        let functions = &self.unit.functions;
        let mut fitting =
            overloads.iter().copied().filter(|&index| takes(&functions[index], arguments.len())).collect_vec();
        if fitting.is_empty() {
            let first = &functions[overloads[0]];
            // In C, empty brackets take any arguments.
            let is_open = self.dialect.has_implicit_declarations && first.parameters.is_empty();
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
    fn pass(&mut self, callee: Callee, arguments: &[Argument], function: Option<&Function>) {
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

    pub(super) fn construct(&mut self, of: &Type, arguments: &[Argument]) {
        let name = match of {
            Type::Named(name) => name,
            Type::Collection(kind) if arguments.is_empty() => {
                let make = Op::Call(Callee::Library("<collection>".into()), vec![Passing::Plain]);
                return self.emit_all([Op::Push(Value::Unset(*kind)), make]);
            }
            _ => return self.refuse(),
        };
        let Some(class) = self.unit.classes.iter().position(|class| class.name == *name) else {
            return self.pass(Callee::Library(format!("new {name}").into()), arguments, None);
        };
        let maker = Callee::Own(self.unit.functions.len() + class);
        self.emit_all([Op::Object(name.clone()), Op::Copy(0), Op::Call(maker, Vec::new()), Op::Pop]);
        if self.has_constructor(name) {
            let overloads = self.overloads(CONSTRUCTOR, |own| own.class.as_ref() == Some(name));
            self.call_one_of(&overloads, arguments, |compiler| compiler.emit_all([Op::Copy(0)]));
            self.emit(Op::Pop);
        } else if !arguments.is_empty() {
            self.refuse();
        }
    }
}

fn takes(function: &Function, arguments: usize) -> bool {
    let required = function.parameters.iter().filter(|parameter| parameter.value.is_none()).count();
    (required..=function.parameters.len()).contains(&(arguments + usize::from(function.is_method)))
}
