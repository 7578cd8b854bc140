//! The parts of a program that bear on the puzzle, found in its lowered form.

use itertools::Itertools;

use crate::eval::form::{Action, Argument, Expr, Form, Function, Kind, Name, Operator, Passing, Span, Stmt, Unit};
use crate::eval::walk;

/// The function that calls itself: its size is the parameter that shrinks, and its pegs are those that trade places.
#[derive(Clone, Debug)]
pub(crate) struct Recursion {
    pub(crate) name: Name,
    pub(super) span: Span,
    /// Places among its own parameters.
    pub(super) size: usize,
    pub(super) pegs: Vec<usize>,
}

/// Why a program that has a recursion never starts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Neglect {
    /// This function, on this line.
    NeverCalled(String, u32),
    /// The call that should start it stands within it, on this line.
    CalledWithin(String, u32),
    /// The call on this line is never reached.
    NotReached(String, u32),
}

impl Neglect {
    pub(crate) fn line(&self) -> u32 {
        let (Self::NeverCalled(_, line) | Self::CalledWithin(_, line) | Self::NotReached(_, line)) = self;
        *line
    }
}

pub(super) fn calls_in<'a>(body: &'a [Stmt], name: &str) -> Vec<(&'a Expr, &'a [Argument])> {
    let calls = walk::expressions(body).into_iter().filter_map(|part| Some((part, part.call()?)));
    calls.filter(|(_, (callee, _))| &***callee == name).map(|(call, (_, arguments))| (call, arguments)).collect()
}

/// What a call gives for a parameter.
pub(super) fn given<'a>(function: &Function, arguments: &'a [Argument], place: usize) -> Option<&'a Expr> {
    let name = Passing::Named(function.own_parameters().get(place)?.name.clone());
    let by_place = arguments.get(place).filter(|argument| argument.passing == Passing::Plain);
    by_place.or_else(|| arguments.iter().find(|argument| argument.passing == name)).map(|argument| &argument.value)
}

/// The functions that a body calls, and those that they call.
pub(super) fn reached<'a>(unit: &'a Unit, body: &'a [Stmt]) -> Vec<&'a Function> {
    let (mut unreached, mut found, mut waiting) = (unit.all_functions(), Vec::new(), vec![body]);
    while let Some(body) = waiting.pop() {
        let called = walk::expressions(body).into_iter().filter_map(Expr::call).map(|(name, _)| name).collect_vec();
        for function in unreached.extract_if(.., |function| called.contains(&&function.name)) {
            found.push(function);
            waiting.push(&function.body);
        }
    }
    found
}

/// Those that nothing but themselves calls.
pub(super) fn uncalled(unit: &Unit) -> Vec<&Function> {
    let calls = unit.expressions().filter_map(|part| Some((part.span, part.call()?.0))).collect_vec();
    let is_called =
        |function: &Function| calls.iter().any(|(span, name)| **name == function.name && !function.span.holds(*span));
    // A `main` that is defined by a statement must be called by one.
    let is_entry =
        |function: &Function| function.is_main() && unit.functions.iter().any(|own| own.span == function.span);
    let is_candidate = |function: &&Function| {
        !is_entry(function) && !function.name.starts_with("__") && !unit.may_declare_unseen(&function.name)
    };
    unit.all_functions().into_iter().filter(is_candidate).filter(|function| !is_called(function)).collect()
}

impl Recursion {
    /// Of several, the one with the most pegs.
    pub(super) fn find(unit: &Unit) -> Option<Self> {
        let functions = unit
            .all_functions()
            .into_iter()
            .take(100)
            .filter(|function| !function.own_parameters().is_empty() && !function.is_main());
        let (direct, others): (Vec<_>, Vec<_>) =
            functions.partition(|function| !calls_in(&function.body, &function.name).is_empty());
        let comes_back =
            |function: &&Function| reached(unit, &function.body).iter().any(|own| own.span == function.span);
        let candidates =
            if direct.is_empty() { others.into_iter().take(20).filter(comes_back).take(1).collect() } else { direct };
        candidates
            .into_iter()
            .map(|function| Self::of(unit, function))
            .rev()
            .max_by_key(|found| found.pegs.len().min(2))
    }

    fn of(unit: &Unit, function: &Function) -> Self {
        let parameters = function.own_parameters();
        let bodies = reached(unit, &function.body).into_iter().map(|own| &own.body[..]);
        let calls =
            bodies.flat_map(|body| calls_in(body, &function.name)).map(|(_, arguments)| arguments).collect_vec();
        let passed = |place: usize| calls.iter().filter_map(move |arguments| given(function, arguments, place));
        let is_own = |place: usize, value: &Expr| value.name() == Some(&parameters[place].name);
        let is_number = |value: &Expr| matches!(value.form, Form::Int(..));
        let shrinks = |place: usize| {
            walk::expressions(&function.body).into_iter().any(|part| match &part.form {
                Form::Binary(Operator::Subtract, sides) | Form::Assign(Some(Operator::Subtract), sides) => {
                    is_own(place, &sides[0]) && is_number(&sides[1])
                }
                Form::Postfix(Operator::Subtract, target) => is_own(place, target),
                _ => false,
            })
        };
        let is_tested = |place: usize| {
            let tests = walk::statements(&function.body)
                .into_iter()
                .filter(|statement| matches!(statement.action, Action::If(..)));
            tests.flat_map(Stmt::values).any(|test| test.mentions(&parameters[place].name))
        };
        let is_passed_smaller = |place: usize| {
            passed(place)
                .any(|value| !is_own(place, value) && value.mentions(&parameters[place].name) && value.name().is_none())
        };
        let size = (0..parameters.len())
            .rev()
            .max_by_key(|&place| {
                (
                    shrinks(place) && is_tested(place),
                    shrinks(place) && is_passed_smaller(place),
                    shrinks(place),
                    is_tested(place),
                )
            })
            .unwrap_or(0);
        // A depth or a counter is passed as itself, or made from itself alone.
        let others = |place: usize| (0..parameters.len()).filter(move |&other| other != place && other != size);
        let trades = |place: usize| {
            passed(place).any(|value| {
                others(place).any(|other| {
                    value.mentions(&parameters[other].name)
                        && value.call().is_none_or(|(name, _)| *name != function.name)
                }) || (!value.mentions(&parameters[place].name) && !value.mentions(&parameters[size].name))
            }) || others(place).any(|other| passed(other).any(|value| is_own(place, value)))
        };
        let mut pegs = (0..parameters.len()).filter(|&place| place != size && trades(place)).collect_vec();
        // Where a mistake keeps a peg in its place, its neighbours tell that it is one.
        let kind = pegs.first().map(|&peg| parameters[peg].of.kind());
        let is_alike = |&place: &usize| {
            place != size
                && kind.is_none_or(|kind| parameters[place].of.kind() == kind)
                && passed(place).all(|value| value.name().is_some())
                && !is_gatherer(function, place)
        };
        let more = (0..parameters.len())
            .filter(|place| !pegs.contains(place))
            .filter(is_alike)
            .take(3usize.saturating_sub(pegs.len()))
            .collect_vec();
        pegs.extend(more);
        pegs.sort_unstable();
        pegs.truncate(if pegs.len() < 2 { 0 } else { 8 });
        Self { name: function.name.clone(), span: function.span, size, pegs }
    }

    pub(super) fn function<'a>(&self, unit: &'a Unit) -> &'a Function {
        unit.all_functions().into_iter().find(|function| function.span == self.span).expect("it was found in this unit")
    }

    /// Whether it has pegs and something that prints or is a format, and so is meant to list the moves.
    pub(super) fn would_list(&self, unit: &Unit) -> bool {
        let prints = |part: &&Expr| {
            let name = part.name().or(part.call().map(|(name, _)| name));
            matches!(&part.form, Form::Text(text) if text.contains('%'))
                || name.is_some_and(|name| {
                    name.starts_with("print") || name.ends_with("cout") || ["puts", "write"].contains(&&**name)
                })
        };
        let bodies = reached(unit, &self.function(unit).body).into_iter().map(|own| &own.body);
        !self.pegs.is_empty() && bodies.flat_map(|body| walk::expressions(body)).any(|part| prints(&part))
    }

    /// The calls of it that stand outside it.
    pub(super) fn outer_calls<'a>(&self, unit: &'a Unit) -> Vec<(&'a Expr, &'a [Argument])> {
        unit.bodies()
            .into_iter()
            .flat_map(|body| calls_in(body, &self.name))
            .filter(|(call, _)| !self.span.holds(call.span))
            .collect()
    }

    /// A call within it that takes none of its pegs, and so was meant to start it.
    pub(super) fn start_within<'a>(&self, unit: &'a Unit) -> Option<&'a Expr> {
        let function = self.function(unit);
        let is_start = |call: &&Expr| self.pegs.iter().all(|&peg| !call.mentions(&function.own_parameters()[peg].name));
        let last = calls_in(&function.body, &self.name).pop().map(|(call, _)| call);
        last.filter(is_start).filter(|_| !self.pegs.is_empty() && self.outer_calls(unit).is_empty())
    }

    /// The lines outside it that print its result, or a variable in which it counts.
    pub(super) fn lines_with_tally(&self, unit: &Unit) -> Vec<u32> {
        let function = self.function(unit);
        let counted = |body: &[Stmt]| {
            let steps = walk::statements(body)
                .into_iter()
                .filter_map(|own| if let Action::Loop { step, .. } = &own.action { step.first() } else { None })
                .map(|step| step.span)
                .collect_vec();
            let counts =
                walk::expressions(body).into_iter().filter(|part| steps.iter().all(|step| !step.holds(part.span)));
            counts.filter_map(counter).cloned().collect_vec()
        };
        let mut tallies = reached(unit, &function.body).into_iter().flat_map(|own| counted(&own.body)).collect_vec();
        for (_, arguments) in self.outer_calls(unit) {
            let places = function.own_parameters().iter().positions(|own| tallies.contains(&own.name)).collect_vec();
            tallies.extend(places.into_iter().filter_map(|place| given(function, arguments, place)?.name().cloned()));
        }
        let has_call = |value: &Expr| value.contains(&|part| part.call().is_some_and(|(name, _)| *name == self.name));
        let outside =
            unit.bodies().into_iter().flat_map(walk::statements).filter(|own| !self.span.holds(own.span)).collect_vec();
        let mut lines = Vec::new();
        for statement in outside {
            match &statement.action {
                Action::Declare(variable) if variable.value.as_ref().is_some_and(has_call) => {
                    tallies.push(variable.name.clone())
                }
                Action::Evaluate(value) if let Some(target) = value.target() => {
                    tallies.extend(target.name().filter(|_| has_call(value)).cloned())
                }
                Action::Evaluate(value) if value.call().is_some_and(|(name, _)| *name == self.name) => {}
                Action::Evaluate(value) if has_call(value) || tallies.iter().any(|tally| value.mentions(tally)) => {
                    lines.push(statement.span.line)
                }
                _ => {}
            }
        }
        lines
    }
}

/// The variable to which an expression adds 1.
pub(super) fn counter(expression: &Expr) -> Option<&Name> {
    let is_one = |value: &Expr| matches!(value.form, Form::Int(1, _));
    match &expression.form {
        Form::Postfix(Operator::Add, target) => target.name(),
        Form::Assign(Some(Operator::Add), sides) if is_one(&sides[1]) => sides[0].name(),
        Form::Assign(None, sides) if let Form::Binary(Operator::Add, terms) = &sides[1].form => {
            sides[0].name().filter(|&name| terms[0].name() == Some(name) && is_one(&terms[1]))
        }
        _ => None,
    }
}

/// Whether a function calls one of these methods on a parameter.
pub(super) fn has_method(function: &Function, place: usize, methods: &[&str]) -> bool {
    let parameter = &function.own_parameters()[place];
    let is_call = |part: &&Expr| matches!(&part.form, Form::Field(object, name) if object.name() == Some(&parameter.name) && methods.contains(&&**name));
    walk::expressions(&function.body).iter().any(is_call)
}

/// Whether a parameter is a list in which the moves are gathered.
pub(super) fn is_gatherer(function: &Function, place: usize) -> bool {
    function.own_parameters()[place].of.kind() >= Kind::Reference
        && has_method(function, place, &["append", "add", "push_back", "emplace_back"])
}
