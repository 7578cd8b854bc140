//! Going through the lowered form.

use super::form::{Action, Expr, Form, Function, Stmt, Unit};

impl Expr {
    /// The expressions directly within this one, in the order of the text.
    pub(crate) fn parts(&self) -> Vec<&Self> {
        match &self.form {
            Form::Unary(_, part) | Form::Postfix(_, part) | Form::Cast(_, part) | Form::Field(part, _) => vec![part],
            Form::Address(part) | Form::SizeOf(part) => vec![part],
            Form::After(first, last) => statements(first).into_iter().flat_map(Stmt::values).chain([&**last]).collect(),
            Form::Binary(_, parts) | Form::And(parts) | Form::Or(parts) => parts.iter().collect(),
            Form::Assign(_, parts) | Form::Index(parts) => parts.iter().collect(),
            Form::Choice(parts) => parts.iter().collect(),
            Form::Call(callee, arguments) => {
                [&**callee].into_iter().chain(arguments.iter().map(|each| &each.value)).collect()
            }
            Form::New(_, arguments) => arguments.iter().map(|each| &each.value).collect(),
            Form::Library(_, parts) | Form::Tuple(parts) | Form::Items(parts) => parts.iter().collect(),
            Form::Array(_, sizes, items) => sizes.iter().chain(items.iter().flatten()).collect(),
            Form::Int(..) | Form::Float(..) | Form::Text(_) | Form::Null | Form::Name(_) | Form::Unsupported => {
                Vec::new()
            }
        }
    }

    /// Itself and all within it, each before its parts.
    pub(crate) fn all(&self) -> Vec<&Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(next) = waiting.pop() {
            found.push(next);
            waiting.extend(next.parts().into_iter().rev());
        }
        found
    }

    pub(crate) fn contains(&self, is_sought: &impl Fn(&Self) -> bool) -> bool {
        is_sought(self) || self.parts().iter().any(|part| part.contains(is_sought))
    }

    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.contains(&|part| part.name().is_some_and(|own| &**own == name))
    }
}

impl Stmt {
    /// The lists of statements directly within it. A function's body is not among them.
    pub(crate) fn bodies(&self) -> Vec<&[Self]> {
        match &self.action {
            Action::Block(body) | Action::Each { body, .. } | Action::Try(body, None) => vec![body],
            Action::If(_, first, second)
            | Action::Loop { body: first, step: second, .. }
            | Action::Try(first, Some(second)) => {
                vec![first, second]
            }
            Action::Switch(_, cases) => cases.iter().map(|(_, body)| &body[..]).collect(),
            _ => Vec::new(),
        }
    }

    /// Its own expressions, without those of its bodies.
    pub(crate) fn values(&self) -> Vec<&Expr> {
        match &self.action {
            Action::Evaluate(value) | Action::Return(Some(value)) | Action::If(value, ..) => vec![value],
            Action::Loop { test, .. } => test.iter().collect(),
            Action::Declare(variable) => variable.value.iter().collect(),
            Action::Each { target, items, .. } => vec![target, items],
            Action::Switch(subject, cases) => {
                [subject].into_iter().chain(cases.iter().flat_map(|(label, _)| label)).collect()
            }
            Action::Define(function) => function.parameters.iter().flat_map(|parameter| &parameter.value).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether every way through it ends in `return`, `break` or `continue`.
    pub(crate) fn always_jumps(&self) -> bool {
        let ends_so = |body: &[Self]| body.last().is_some_and(Self::always_jumps);
        match &self.action {
            Action::Return(_) | Action::Break | Action::Continue => true,
            Action::Block(body) => ends_so(body),
            Action::If(_, yes, no) => ends_so(yes) && ends_so(no),
            _ => false,
        }
    }
}

/// These statements and all within them, each before its bodies.
pub(crate) fn statements(body: &[Stmt]) -> Vec<&Stmt> {
    let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(body.iter().rev()));
    while let Some(next) = waiting.pop() {
        found.push(next);
        waiting.extend(next.bodies().into_iter().flatten().rev());
    }
    found
}

pub(crate) fn expressions(body: &[Stmt]) -> Vec<&Expr> {
    statements(body).into_iter().flat_map(Stmt::values).flat_map(Expr::all).collect()
}

fn defined_in(body: &[Stmt]) -> impl Iterator<Item = &Function> {
    statements(body).into_iter().filter_map(|statement| match &statement.action {
        Action::Define(function) => Some(function),
        _ => None,
    })
}

impl Unit {
    /// Methods and inner functions too, in the order of the text.
    pub(crate) fn all_functions(&self) -> Vec<&Function> {
        let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(self.functions.iter().chain(defined_in(&self.top))));
        while let Some(function) = waiting.pop() {
            found.push(function);
            waiting.extend(defined_in(&function.body));
        }
        found.sort_by_key(|function| function.span.start);
        found
    }

    /// That of each function, and what stands outside them.
    pub(crate) fn bodies(&self) -> Vec<&[Stmt]> {
        self.all_functions().into_iter().map(|function| &function.body[..]).chain([&self.top[..]]).collect()
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.bodies().into_iter().flat_map(expressions)
    }

    pub(crate) fn may_declare_unseen(&self, name: &str) -> bool {
        self.gaps.iter().flat_map(|(_, words)| words).any(|word| &**word == name)
    }
}
