//! How variables, arrays and objects get their first values.

use super::{Callee, Compiler, Op};
use crate::eval::Mistake;
use crate::eval::form::{Argument, CONSTRUCTOR, Expr, Form, Kind, Passing, Type, Variable, Width};
use crate::eval::value::Value;

fn library(name: &str, arguments: usize) -> Op {
    Op::Call(Callee::Library(name.into()), vec![Passing::Plain; arguments])
}

impl Compiler<'_> {
    /// Gives the place on the stack the variable's type and first value. An array that `is_field` is part of its object.
    pub(super) fn initialise(&mut self, variable: &Variable, is_zeroed: bool, is_field: bool) {
        let empty = match variable.of.kind() {
            Kind::Text if self.dialect.copies_objects => Value::Text("".into()),
            kind if is_zeroed => Value::zero(kind),
            kind => Value::Unset(kind),
        };
        self.emit_all([Op::Copy(0), Op::Push(empty), Op::Set]);
        if let Some(value) = &variable.value {
            match (&value.form, &variable.of) {
                (Form::Array(of, sizes, items), Type::Array(_)) => {
                    self.array(of, sizes, items.as_deref(), is_zeroed);
                    self.emit_all((is_field && self.dialect.copies_objects).then(|| library("<embed>", 1)));
                }
                (Form::Items(items), of @ Type::Named(class)) if !self.has_constructor(class) => {
                    self.construct(of, &[]);
                    self.emit(library("<zero>", 1));
                    self.fill(of, items);
                }
                (Form::New(..), _) if is_zeroed && self.dialect.copies_objects => {
                    self.expression(value);
                    self.emit(library("<zero>", 1));
                }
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
        let mut element = of;
        while let Type::Array(inner) = element {
            element = inner;
        }
        if self.dialect.copies_objects && matches!(element, Type::Named(_) | Type::Collection(_) | Type::Pair(_)) {
            self.emit_all([Op::Copy(0), library("<places>", 1)]);
            self.for_each(&[], |compiler| {
                compiler.construct(element, &[]);
                compiler.emit_all(is_zeroed.then(|| library("<zero>", 1)));
                compiler.emit(Op::Set);
            });
        }
        self.fill(of, items.unwrap_or_default());
    }

    /// Stores items in the array or the object on the stack.
    fn fill(&mut self, whole: &Type, items: &[Expr]) {
        let unit = self.unit;
        let fields =
            unit.classes.iter().find(|class| *whole == Type::Named(class.name.clone())).map(|class| &class.fields);
        for (index, item) in items.iter().enumerate() {
            self.emit(Op::Copy(0));
            let (of, field) = match (whole, fields.and_then(|fields| fields.get(index))) {
                (Type::Array(element), _) => (&**element, None),
                (_, Some(field)) => (&field.of, Some(&field.name)),
                _ => return self.refuse(),
            };
            let is_whole = matches!(of, Type::Array(_) | Type::Named(_)) && self.dialect.has_pointers;
            let inner = item.items_for(of).filter(|_| is_whole);
            self.emit_all(field.is_none().then_some(Op::Push(Value::Int(index as i128, Width::I32))));
            let as_place = inner.is_none();
            self.emit(field.map_or(Op::Index { as_place }, |name| Op::Field { name: name.clone(), as_place }));
            match inner {
                Some(inner) => self.fill(of, &inner),
                // All that it leaves out is zero already.
                None if is_whole && items.len() == 1 && matches!(item.form, Form::Int(0, _)) => {}
                None if is_whole && (matches!(of, Type::Array(_)) || matches!(item.form, Form::Int(..))) => {
                    self.refuse()
                }
                None => {
                    self.expression(item);
                    self.emit(Op::Store);
                }
            }
            self.emit(Op::Pop);
        }
    }

    pub(super) fn construct(&mut self, of: &Type, arguments: &[Argument]) {
        match (of, arguments) {
            (Type::Named(name), _) => self.construct_object(name, arguments),
            (Type::Collection(element), []) => {
                self.emit_all([Op::Push(Value::Unset(element.kind())), library("<collection>", 1)])
            }
            (Type::Collection(element), [size] | [size, _]) => {
                self.construct(of, &[]);
                match arguments.get(1) {
                    Some(item) => self.expression(&item.value),
                    None => self.construct(element, &[]),
                }
                self.expression(&size.value);
                self.emit(Op::Call(Callee::Method("assign".into()), vec![Passing::Plain; 2]));
            }
            (Type::Pair(parts), []) => {
                parts.iter().rev().for_each(|part| self.construct(part, &[]));
                self.emit(library("make_pair", 2));
            }
            (Type::Pair(_), [_, _]) => self.pass(Callee::Library("make_pair".into()), arguments, None),
            (Type::Plain(Kind::Text), []) => self.emit_all([Op::Push(Value::Text("".into()))]),
            (Type::Plain(kind), []) => self.emit_all([Op::Push(Value::zero(*kind))]),
            _ => self.refuse(),
        }
    }

    fn construct_object(&mut self, name: &str, arguments: &[Argument]) {
        let Some(class) = self.unit.classes.iter().position(|class| &*class.name == name) else {
            if self.is_unknown(name) {
                return self.reject(Mistake::Undeclared(name.into()));
            }
            let name = name.rsplit('.').next().unwrap_or(name);
            return self.pass(Callee::Library(format!("new {name}").into()), arguments, None);
        };
        let maker = Callee::Own(self.unit.functions.len() + class);
        self.emit_all([Op::Object(name.into()), Op::Copy(0), Op::Call(maker, Vec::new()), Op::Pop]);
        if self.has_constructor(name) {
            let overloads = self.overloads(CONSTRUCTOR, |own| own.class.as_deref() == Some(name));
            self.call_one_of(&overloads, arguments, |compiler| compiler.emit_all([Op::Copy(0)]));
            self.emit(Op::Pop);
        } else if !arguments.is_empty() {
            self.refuse();
        }
    }
}
