//! What must be known of an expression before it runs: its type, and whether C leaves its order open.

use super::Compiler;
use super::scopes::add_assigned;
use crate::eval::dialect::Conditions;
use crate::eval::form::{Expr, Form, Kind, Prefix, Type, Width};

const INT: Kind = Kind::Int(Width::I32);

impl Compiler<'_> {
    pub(super) fn type_of(&self, expression: &Expr) -> Option<Type> {
        match &expression.form {
            Form::Name(name) => self.find(name).map(|found| found.of).or_else(|| Some(self.field(name)?.of.clone())),
            Form::Index(sides) => match self.type_of(&sides[0])? {
                Type::Array(element) | Type::Collection(element) => Some(*element),
                _ => None,
            },
            _ => None,
        }
    }

    /// `None` if only running it would tell.
    pub(super) fn kind_of(&self, expression: &Expr) -> Option<Kind> {
        Some(match &expression.form {
            Form::Int(_, Width::Char) if self.dialect.has_implicit_declarations => INT,
            Form::Int(_, width) => Kind::Int(*width),
            Form::Float(_, kind) | Form::Cast(kind, _) => *kind,
            Form::Text(_) => Kind::Text,
            Form::Unary(Prefix::Not, _) | Form::And(_) | Form::Or(_) => Kind::Int(Width::Bool),
            Form::Binary(operator, _) if operator.compares() => Kind::Int(Width::Bool),
            Form::Unary(_, operand) => self.kind_of(operand)?.max(INT),
            Form::Binary(operator, sides) if operator.shifts() => self.kind_of(&sides[0])?.max(INT),
            Form::Binary(_, sides) => match [self.kind_of(&sides[0]), self.kind_of(&sides[1])] {
                [Some(Kind::Text), _] | [_, Some(Kind::Text)] => Kind::Text,
                [Some(truth @ Kind::Int(Width::Bool)), _] if self.dialect.conditions == Conditions::Truths => truth,
                [left, right] => left?.max(right?).max(INT),
            },
            Form::Choice(parts) => self.kind_of_either(&parts[1], &parts[2])?,
            Form::Assign(_, sides) => self.kind_of(&sides[0])?,
            Form::Postfix(_, part) | Form::After(_, part) => self.kind_of(part)?,
            Form::Call(callee, _) => match &callee.form {
                Form::Name(name) if &**name == "printf" => INT,
                Form::Name(name) if &**name == "pow" && self.unit.functions.iter().all(|own| own.name != *name) => {
                    Kind::Double
                }
                Form::Name(name) => {
                    Some(self.unit.functions.iter().find(|function| function.name == *name)?.result.kind())
                        .filter(|&kind| kind != Kind::Any)?
                }
                _ => return None,
            },
            _ => Some(self.type_of(expression)?.kind()).filter(|&kind| kind != Kind::Any)?,
        })
    }

    /// The type of `test ? yes : no`.
    pub(super) fn kind_of_either(&self, yes: &Expr, no: &Expr) -> Option<Kind> {
        let is_constant = |value: &Expr| !value.contains(&|part| matches!(part.form, Form::Name(_)));
        match [self.kind_of(yes), self.kind_of(no)] {
            [Some(kind), _] | [_, Some(kind)] if kind >= Kind::Text => Some(Kind::Reference),
            [first, second] if first == second => first,
            // Java keeps the narrower type if the other side is a constant that fits it.
            [Some(first), Some(second)] if !self.dialect.narrows_silently && first.max(second) <= INT => {
                let (narrow, wide) = if first < second { (first, no) } else { (second, yes) };
                match wide.form {
                    Form::Int(0..128, Width::I32) => Some(narrow),
                    _ => (!is_constant(wide) && first.max(second) == INT).then_some(INT),
                }
            }
            [first, second] => Some(first?.max(second?).max(INT)),
        }
    }

    /// Whether one operand changes what another reads, so that the result is the compiler's choice.
    pub(super) fn depends_on_order(&self, expression: &Expr) -> bool {
        let is_assignment = match expression.form {
            _ if !self.dialect.leaves_order_open || self.is_stream(expression, &["cin", "cout", "cerr"]) => {
                return false;
            }
            Form::Binary(..) | Form::Call(..) | Form::Index(_) => false,
            Form::Assign(..) => true,
            _ => return false,
        };
        let operands = expression.parts();
        let is_own_call = |part: &Expr| match &part.form {
            Form::Call(callee, _) => {
                self.unit.functions.iter().any(|own| matches!(&callee.form, Form::Name(name) if *name == own.name))
            }
            _ => false,
        };
        let is_shared = |name: &str| {
            self.written.contains(name)
                && self.find(name).is_some_and(|found| matches!(found.slot, super::Slot::Global(_)))
        };
        operands.iter().enumerate().any(|(place, operand)| {
            let (mut changed, calls) = (Vec::new(), !is_assignment && operand.contains(&is_own_call));
            add_assigned(operand, &mut changed);
            let is_affected = |part: &Expr| match &part.form {
                Form::Name(name) => changed.contains(name) || (calls && is_shared(name)),
                _ => false,
            };
            let mut others = operands.iter().enumerate().filter(|&(other, _)| other != place);
            (calls || !changed.is_empty()) && others.any(|(_, other)| other.contains(&is_affected))
        })
    }
}
