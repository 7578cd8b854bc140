//! Whether a program's headers, prototypes and types agree.

use super::Compiler;
use crate::eval::dialect::Library;
use crate::eval::form::{Function, Kind, Span, Storage, Type};
use crate::eval::{Mistake, names};

impl Compiler<'_> {
    pub(super) fn check_declarations(&mut self) {
        let unit = self.unit;
        for import in &unit.imports {
            let is_unknown = match self.dialect.library {
                Library::C => !matches!(&*import.path, "" | "std") && names::meant_header(&import.path).is_some(),
                Library::Java => import.name.as_ref().is_some_and(|class| {
                    let package = import.path.strip_suffix(&**class).and_then(|path| path.strip_suffix('.'));
                    matches!(package, Some("java.util" | "java.io" | "java.math"))
                        && names::java_package(class) != package
                }),
                Library::Python => false,
            };
            if is_unknown {
                self.reject_program(Mistake::UnknownHeader(import.path.to_string()), import.span.line);
            }
        }
        for (place, function) in unit.functions.iter().enumerate().filter(|_| self.dialect.has_static_types) {
            self.check_type(&function.result, function.span);
            let is_namesake = |other: &&Function| other.name == function.name && other.class == function.class;
            let has_overloads = !self.dialect.has_implicit_declarations;
            if unit.functions[..place]
                .iter()
                .filter(is_namesake)
                .any(|other| !has_overloads || takes_the_same(other, function))
            {
                self.reject_program(Mistake::Redeclared(function.name.to_string()), function.span.line);
            }
            let conflicts = |prototype: &Function| match takes_the_same(prototype, function) {
                _ if has_overloads => takes_the_same(prototype, function) && prototype.result != function.result,
                false if lists_types(prototype) && lists_types(function) && !has_pointers(prototype) => true,
                _ => prototype.result != function.result && !matches!(prototype.result, Type::Named(_)),
            };
            if unit.prototypes.iter().filter(is_namesake).any(conflicts) {
                self.reject_program(Mistake::Conflicting(function.name.to_string()), function.span.line);
            }
        }
    }

    pub(super) fn check_type(&mut self, of: &Type, span: Span) {
        match of {
            Type::Array(element) => self.check_type(element, span),
            Type::Named(name) if self.is_unknown(name) && self.unit.classes.iter().all(|class| class.name != *name) => {
                self.reject_program(Mistake::Undeclared(name.to_string()), span.line)
            }
            _ => {}
        }
    }

    /// Whether nothing could declare a name that the program does not.
    pub(super) fn is_unknown(&self, name: &str) -> bool {
        !self.unit.may_declare_unseen(name) && !self.supply.could_have(name)
    }

    /// C++ wants a prototype of a function that is defined further down, unless its library has one of that name.
    pub(super) fn is_called_too_early(&self, function: &Function, call: Span) -> bool {
        let announces = |prototype: &Function| prototype.name == function.name && prototype.span.start < call.start;
        self.dialect.declares_before_use
            && function.class.is_none()
            && call.start < function.span.start
            && !self.unit.prototypes.iter().any(announces)
            && !self.unit.may_declare_unseen(&function.name)
            && !self.supply.is_open()
            && !["swap", "max", "min", "pow", "abs"].contains(&&*function.name)
    }
}

/// What a pointer points to is not kept, so two that take pointers are never known to take the same.
fn takes_the_same(first: &Function, second: &Function) -> bool {
    let types = |function: &Function| function.parameters.iter().map(|own| own.of.clone()).collect::<Vec<_>>();
    types(first) == types(second) && !has_pointers(first)
}

fn has_pointers(function: &Function) -> bool {
    function.own_parameters().iter().any(|own| own.of.kind() >= Kind::Reference || own.storage == Storage::Alias)
}

fn lists_types(function: &Function) -> bool {
    !function.parameters.is_empty() && function.parameters.iter().all(|own| own.storage != Storage::Implicit)
}
