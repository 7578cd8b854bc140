//! Expressions, each of which leaves one value on the stack.

use super::{Callee, Compiler, Op};
use crate::eval::dialect::Integers;
use crate::eval::dialect::{Conditions, Library};
use crate::eval::form::Type;
use crate::eval::form::{Expr, Form, Kind, Name, Operator, Passing, Prefix, Width};
use crate::eval::value::{Stream, Value};
use crate::eval::{Mistake, names};

/// The library's constants and streams.
fn constant(name: &str, library: Library) -> Option<Value> {
    Some(match (library, name) {
        (Library::Python, "__name__") => Value::Text("__main__".into()),
        (Library::Python, "sys.stdin") | (Library::Java, "System.in") => Value::Stream(Stream::In),
        (Library::Python, "sys.stdout") | (Library::Java, "System.out") => Value::Stream(Stream::Out),
        (Library::Python, "sys.stderr") | (Library::Java, "System.err") => Value::Stream(Stream::Errors),
        (Library::Python, _) => return None,
        (Library::Java, "Integer.MAX_VALUE") => Value::Int(i32::MAX.into(), Width::I32),
        (Library::Java, "Integer.MIN_VALUE") => Value::Int(i32::MIN.into(), Width::I32),
        (Library::Java, "Long.MAX_VALUE") => Value::Int(i64::MAX.into(), Width::I64),
        (Library::Java, "BigInteger.ZERO") => Value::Int(0, Width::Unbounded),
        (Library::Java, "BigInteger.ONE") => Value::Int(1, Width::Unbounded),
        (Library::Java, "BigInteger.TWO") => Value::Int(2, Width::Unbounded),
        (Library::Java, _) => return None,
        (Library::C, "cin" | "stdin") => Value::Stream(Stream::In),
        (Library::C, "cout" | "stdout") => Value::Stream(Stream::Out),
        (Library::C, "cerr" | "stderr") => Value::Stream(Stream::Errors),
        (Library::C, "endl") => Value::Text("\n".into()),
        (Library::C, "flush") => Value::Stream(Stream::Padding(0)),
        (Library::C, "EOF") => Value::Int(-1, Width::I32),
        (Library::C, "EXIT_SUCCESS" | "LC_CTYPE") => Value::Int(0, Width::I32),
        (Library::C, "EXIT_FAILURE") => Value::Int(1, Width::I32),
        (Library::C, "LC_ALL") => Value::Int(6, Width::I32),
        (Library::C, "CP_UTF8") => Value::Int(65_001, Width::I32),
        (Library::C, "CLOCKS_PER_SEC" | "CLK_TCK") => Value::Int(1_000_000, Width::I64),
        (Library::C, "INT_MAX") => Value::Int(i32::MAX.into(), Width::I32),
        (Library::C, "INT_MIN") => Value::Int(i32::MIN.into(), Width::I32),
        (Library::C, "LLONG_MAX" | "LONG_MAX") => Value::Int(i64::MAX.into(), Width::I64),
        _ => return None,
    })
}

/// What to call a target in a message.
fn name_of(target: &Expr) -> Name {
    match &target.form {
        Form::Name(name) | Form::Field(_, name) => name.clone(),
        Form::Index(sides) => name_of(&sides[0]),
        _ => "".into(),
    }
}

impl Compiler<'_> {
    pub(super) fn expression(&mut self, expression: &Expr) {
        let outer = self.draft().line;
        self.draft().line = expression.span.line;
        if self.depends_on_order(expression) {
            self.refuse();
        }
        self.form(expression);
        self.draft().line = outer.max(expression.span.line);
    }

    fn form(&mut self, expression: &Expr) {
        let op = match &expression.form {
            Form::Int(number, width) => Op::Push(Value::Int(*number, *width)),
            Form::Float(number, kind) => Op::Push(Value::Float(*number, *kind)),
            Form::Text(text) if self.dialect.has_pointers => Op::Characters(text.clone()),
            Form::Text(text) => {
                self.literals.insert(text.clone());
                Op::Push(Value::Text(self.literals.get(text).unwrap_or(text).clone()))
            }
            Form::Null => Op::Push(Value::Null),
            Form::Name(name) => return self.load(name, expression),
            Form::Field(object, name) => match self.checked_path(object, name) {
                Some(name) => return self.load(&name, expression),
                None => self.after([&**object], Op::Field { name: name.clone(), as_place: false }),
            },
            Form::Unary(prefix, operand) => self.after([&**operand], Op::Unary(*prefix)),
            Form::Binary(Operator::ShiftRight, sides) if self.is_stream(&sides[0], &["cin"]) => {
                self.expression(&sides[0]);
                self.place(&sides[1]);
                Op::Binary(Operator::ShiftRight)
            }
            Form::Binary(operator, sides) if self.takes_no_fraction(*operator, sides) => {
                return self.reject(Mistake::Types);
            }
            Form::Binary(operator, sides) => self.after(&sides[..], Op::Binary(*operator)),
            Form::And(sides) => return self.shortcut(sides, false),
            Form::Or(sides) => return self.shortcut(sides, true),
            Form::Choice(parts) => return self.choice(parts),
            Form::Assign(None, sides) if !self.dialect.declares_variables => {
                self.expression(&sides[1]);
                return self.assign_top(&sides[0]);
            }
            Form::Assign(None, sides) => {
                self.target(&sides[0]);
                self.after([&sides[1]], Op::Store)
            }
            Form::Assign(Some(operator), sides) => self.update(*operator, &sides[0], &sides[1], false),
            Form::Postfix(operator, target) => {
                self.update(*operator, target, &Form::Int(1, Width::I32).at(target.span), true)
            }
            Form::Cast(kind, operand) => self.after([&**operand], Op::Cast(*kind)),
            Form::Index(sides) => self.after(&sides[..], Op::Index { as_place: false }),
            Form::Address(target) => return self.place(target),
            Form::Call(callee, arguments) => return self.call(callee, arguments),
            Form::New(of, arguments) => return self.construct(of, arguments),
            Form::SizeOf(value) => match self.kind_of(value).and_then(Kind::bytes) {
                Some(bytes) => Op::Push(Value::Int(bytes.into(), Width::U64)),
                None if matches!(self.type_of(value), Some(Type::Array(_))) => {
                    self.after([&**value], Op::Call(Callee::Library("<sizeof>".into()), vec![Passing::Plain]))
                }
                None => return self.refuse(),
            },
            Form::Library("<annotation>", names) => {
                let unknown = names.iter().filter_map(Expr::name).find(|name| self.is_undeclared(name));
                unknown.into_iter().for_each(|name| self.reject(Mistake::Undeclared(name.to_string())));
                Op::Push(Value::Null)
            }
            Form::Items(parts) if self.dialect.copies_objects => self.after(
                parts.iter().rev(),
                Op::Call(Callee::Library("<list>".into()), vec![Passing::Plain; parts.len()]),
            ),
            Form::Library(name, parts) => {
                self.after(parts, Op::Call(Callee::Library((*name).into()), vec![Passing::Plain; parts.len()]))
            }
            Form::Tuple(parts) => {
                self.after(parts, Op::Call(Callee::Library("<tuple>".into()), vec![Passing::Plain; parts.len()]))
            }
            Form::Array(of, sizes, items) => return self.array(of, sizes, items.as_deref(), false),
            Form::After(statements, value) => {
                return self.scoped(|compiler| {
                    compiler.statements(statements);
                    compiler.expression(value);
                });
            }
            Form::Items(_) | Form::Unsupported => return self.refuse(),
        };
        self.emit(op);
    }

    fn after<'e>(&mut self, operands: impl IntoIterator<Item = &'e Expr>, op: Op) -> Op {
        operands.into_iter().for_each(|operand| self.expression(operand));
        op
    }

    /// C has no remainder of a `double`, and no language shifts one.
    fn takes_no_fraction(&self, operator: Operator, sides: &[Expr; 2]) -> bool {
        let is_refused = matches!(operator, Operator::BitXor | Operator::BitAnd | Operator::BitOr)
            || (operator == Operator::Remainder && self.dialect.integers == Integers::Native);
        is_refused
            && self.dialect.has_static_types
            && sides.iter().any(|side| matches!(self.kind_of(side), Some(Kind::Single | Kind::Double)))
    }

    /// `Class.name` or `module.name`, if what stands before the dot is no variable. A file of the program's is left out.
    pub(super) fn qualified(&self, object: &Expr, name: &str) -> Option<Name> {
        let owner = object.name().filter(|owner| !self.is_variable(owner))?;
        Some(match self.imported(owner).as_ref().unwrap_or(owner) {
            owner if owner.is_empty() => name.into(),
            owner => format!("{}.{name}", owner.trim_start_matches("std::")).into(),
        })
    }

    /// Whether neither the program nor anything that it could be given declares a name.
    pub(super) fn is_undeclared(&self, name: &str) -> bool {
        !self.is_variable(name)
            && self.unit.classes.iter().all(|class| &*class.name != name)
            && self.unit.functions.iter().all(|function| &*function.name != name || !self.dialect.has_pointers)
            && self.is_unknown(name)
    }

    /// [`Self::qualified`], which rejects `system.out` and `System.Out`.
    pub(super) fn checked_path(&mut self, object: &Expr, member: &str) -> Option<Name> {
        match object.name() {
            Some(owner) if self.is_undeclared(owner) => self.reject(Mistake::Undeclared(owner.to_string())),
            _ if names::is_slip_for_member(member, self.dialect) && self.is_library_member(member) => {
                self.reject(Mistake::Undeclared(member.into()))
            }
            _ => {}
        }
        self.qualified(object, member)
    }

    fn is_library_member(&self, name: &str) -> bool {
        let mut fields = self.unit.classes.iter().flat_map(|class| &class.fields);
        !self.is_variable(name)
            && !self.unit.may_declare_unseen(name)
            && self.unit.functions.iter().all(|own| &*own.name != name)
            && fields.all(|field| &*field.name != name)
    }

    /// The place of what is assigned to.
    fn target(&mut self, target: &Expr) {
        match target.name() {
            Some(name)
                if self.find(name).is_some_and(|found| found.is_constant)
                    || self.field(name).is_some_and(|own| own.is_constant) =>
            {
                self.reject(Mistake::Constant(name.to_string()))
            }
            // The library's `count` is a function.
            Some(name)
                if !self.is_variable(name)
                    && !self.supply.is_open()
                    && !self.unit.may_declare_unseen(name)
                    && &**name != "errno" =>
            {
                self.reject(Mistake::Undeclared(name.to_string()))
            }
            _ => self.place(target),
        }
    }

    /// Whether it is a chain of `<<` or `>>` that begins with one of these streams.
    pub(super) fn is_stream(&self, chain: &Expr, streams: &[&str]) -> bool {
        match &chain.form {
            Form::Name(name) => {
                self.dialect.library == Library::C
                    && streams.contains(&name.trim_start_matches("std::"))
                    && !self.is_variable(name)
            }
            Form::Binary(operator, sides) => operator.shifts() && self.is_stream(&sides[0], streams),
            _ => false,
        }
    }

    fn load(&mut self, name: &Name, expression: &Expr) {
        let path = self.imported(name).unwrap_or_else(|| name.trim_start_matches("std::").into());
        let is_known = !self.is_variable(name) && (name.contains('.') || !self.is_unknown(name));
        match constant(&path, self.dialect.library).filter(|_| is_known) {
            Some(value) => self.emit(Op::Push(value)),
            None => {
                self.place(expression);
                self.emit(Op::Load(name.clone()))
            }
        };
    }

    /// Leaves a pointer to where the expression's value is kept.
    pub(super) fn place(&mut self, target: &Expr) {
        self.draft().line = target.span.line;
        let op = match &target.form {
            Form::Name(name) => return self.place_of_name(name),
            Form::Index(sides) => self.after(&sides[..], Op::Index { as_place: true }),
            Form::Field(object, name) => match self.qualified(object, name) {
                Some(name) => return self.place_of_name(&name),
                None => self.after([&**object], Op::Field { name: name.clone(), as_place: true }),
            },
            Form::Int(..) | Form::Binary(..) => return self.reject(Mistake::Syntax),
            _ => return self.refuse(),
        };
        self.emit(op);
    }

    fn place_of_name(&mut self, name: &Name) {
        match self.find(name) {
            Some(found)
                if self.supply.clashes_with(name)
                    && self.globals.iter().any(|own| own.slot == found.slot && own.name == *name) =>
            {
                self.reject(Mistake::Ambiguous(name.to_string()))
            }
            Some(found) => {
                self.emit(Op::Place(found.slot));
                self.emit_all(found.is_alias.then(|| Op::Load(name.clone())));
            }
            None if self.field(name).is_some() && !self.draft().routine.is_method => {
                self.reject(Mistake::NotStatic(name.to_string()))
            }
            None if self.field(name).is_some() => {
                self.this();
                self.emit(Op::Field { name: name.clone(), as_place: true });
            }
            None if !name.contains('.') && self.is_undeclared(name) => {
                self.reject(Mistake::Undeclared(name.to_string()));
            }
            None => self.refuse(),
        }
    }

    /// Assigns the value on top of the stack, and leaves it there.
    pub(super) fn assign_top(&mut self, target: &Expr) {
        let Form::Tuple(targets) = &target.form else {
            self.place(target);
            return self.emit_all([Op::Swap, Op::Store]);
        };
        self.emit(Op::Unpack(targets.len()));
        for target in targets {
            self.assign_top(target);
            self.emit(Op::Pop);
        }
    }

    /// C reads the target after the operand, and the others before it.
    fn update(&mut self, operator: Operator, target: &Expr, operand: &Expr, leaves_old: bool) -> Op {
        let load = Op::Load(name_of(target));
        self.target(target);
        if self.dialect.leaves_order_open {
            self.expression(operand);
            self.emit_all([Op::Copy(1), load, Op::Swap]);
        } else {
            self.emit_all([Op::Copy(0), load]);
            self.expression(operand);
        }
        Op::Update { operator, leaves_old }
    }

    /// `and` or `or`, which give one of their operands in Python, and otherwise true or false.
    fn shortcut(&mut self, [left, right]: &[Expr; 2], is_or: bool) {
        self.expression(left);
        self.emit(Op::Copy(0));
        self.emit_all(is_or.then_some(Op::Unary(Prefix::Not)));
        let end = self.emit(Op::JumpUnless(0));
        self.emit(Op::Pop);
        self.expression(right);
        self.land(end);
        if self.dialect.conditions != Conditions::Anything {
            self.emit_all([Op::Unary(Prefix::Not), Op::Unary(Prefix::Not)]);
        }
    }

    fn choice(&mut self, [test, yes, no]: &[Expr; 3]) {
        self.branch(test, |compiler| compiler.expression(yes), |compiler| compiler.expression(no));
        match self.kind_of_either(yes, no) {
            _ if !self.dialect.has_static_types => {}
            Some(kind) => self.emit_all((kind < Kind::Text).then_some(Op::Cast(kind))),
            None => self.refuse(),
        }
    }
}
