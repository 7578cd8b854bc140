//! The operators.

use std::cmp::Ordering;
use std::rc::Rc;

use super::heap::{Block, Shape};
use super::{Machine, Outcome, unsupported};
use crate::eval::dialect::{Conditions, Integers, Library};
use crate::eval::form::{Kind, Operator, Prefix, Width};
use crate::eval::value::{Stream, Value};
use crate::eval::{Cause, Mistake};

/// Beyond this, a float does not hold every whole number.
const EXACT_FLOATS: f64 = 9_007_199_254_740_992.0;

fn compared(operator: Operator, order: Ordering) -> Value {
    Value::truth(match operator {
        Operator::Equal => order.is_eq(),
        Operator::Unequal => order.is_ne(),
        Operator::Less => order.is_lt(),
        Operator::AtMost => order.is_le(),
        Operator::Greater => order.is_gt(),
        _ => order.is_ge(),
    })
}

/// Only powers whose value is exact, since libraries round the others in different ways.
pub(super) fn power(base: f64, exponent: f64) -> Outcome<f64> {
    let is_whole = base.fract() == 0.0 && exponent.fract() == 0.0 && exponent.abs() < 1000.0;
    let product = (0..if is_whole { exponent.abs() as u32 } else { 0 }).fold(1.0, |product, _| product * base);
    match is_whole {
        true if base.abs() == 2.0 && exponent < 0.0 => Ok(1.0 / product),
        true if exponent >= 0.0 && (base.abs() == 2.0 || product.abs() < EXACT_FLOATS) => Ok(product),
        _ => unsupported(),
    }
}

impl Machine<'_> {
    pub(super) fn unary(&mut self, prefix: Prefix, operand: &Value) -> Outcome {
        let int = |number| Value::Int(number, Width::I32);
        match (prefix, operand) {
            (Prefix::Not, _) => Ok(Value::truth(!self.is_true(operand)?)),
            (Prefix::Minus, &Value::Float(number, kind)) => Ok(Value::Float(-number, kind)),
            (_, Value::Text(_) | Value::Block(_) | Value::Pointer(_)) => unsupported(),
            (Prefix::Minus, _) => self.binary(Operator::Subtract, &int(0), operand),
            (Prefix::Plus, _) => self.binary(Operator::Multiply, &int(1), operand),
            (Prefix::Complement, _) => self.binary(Operator::BitXor, &int(-1), operand),
        }
    }

    pub(super) fn binary(&mut self, operator: Operator, left: &Value, right: &Value) -> Outcome {
        match (left, right) {
            (&Value::Int(left, first), &Value::Int(right, second)) => {
                self.of_integers(operator, (left, first), (right, second))
            }
            (Value::Int(..) | Value::Float(..), Value::Int(..) | Value::Float(..)) => {
                self.of_floats(operator, left, right)
            }
            (Value::Unset(_), _) | (_, Value::Unset(_)) => Err(Mistake::NoResult.into()),
            (&Value::Stream(stream), _) if self.dialect.library == Library::C => match (stream, operator, right) {
                (Stream::In, Operator::ShiftRight, &Value::Pointer(place)) => self.extract(place).map(drop),
                (Stream::Out | Stream::Errors, Operator::ShiftLeft, _) => self.insert(stream, right),
                _ => Err(Mistake::Types.into()),
            }
            .map(|()| left.clone()),
            _ => match self.dialect.library {
                Library::Python => self.of_python_objects(operator, left, right),
                Library::Java => self.of_java_objects(operator, left, right),
                Library::C => self.of_c_objects(operator, left, right),
            },
        }
    }

    pub(super) fn of_integers(
        &self,
        operator: Operator,
        (left, first): (i128, Width),
        (right, second): (i128, Width),
    ) -> Outcome {
        let is_unbounded = first.max(second) == Width::Unbounded || self.dialect.integers == Integers::Unbounded;
        let is_logic = [first, second] == [Width::Bool; 2]
            && matches!(operator, Operator::BitAnd | Operator::BitOr | Operator::BitXor);
        let width = match () {
            () if is_logic && self.dialect.conditions != Conditions::Scalars => Width::Bool,
            () if is_unbounded => Width::Unbounded,
            () if operator.shifts() => first.max(Width::I32),
            () => first.max(second).max(Width::I32),
        };
        let (left, right) = (width.wrap(left), if operator.shifts() { right } else { width.wrap(right) });
        let shift = || match u32::try_from(right) {
            _ if self.dialect.integers == Integers::Portable && !is_unbounded => Ok(right as u32 % width.bits()),
            Ok(shift) if shift < width.bits() => Ok(shift),
            Ok(_) if is_unbounded => unsupported(),
            _ => Err(Mistake::Shift.into()),
        };
        let is_rounded_up = || is_unbounded && left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
        let result = match operator {
            _ if operator.compares() => return Ok(compared(operator, left.cmp(&right))),
            Operator::Divide | Operator::FloorDivide | Operator::Remainder if right == 0 => {
                return Err(Mistake::DivisionByZero.into());
            }
            Operator::Divide if is_unbounded => {
                return self.of_floats(operator, &Value::Int(left, width), &Value::Int(right, width));
            }
            Operator::Power if right < 0 => return power(left as f64, right as f64).map(Value::double),
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply if is_unbounded => left.checked_mul(right),
            Operator::Multiply => Some(left.wrapping_mul(right)),
            Operator::Divide | Operator::FloorDivide => {
                left.checked_div(right).map(|quotient| quotient - i128::from(is_rounded_up()))
            }
            Operator::Remainder => {
                left.checked_rem(right).map(|rest| if is_rounded_up() { rest + right } else { rest })
            }
            Operator::Power => u32::try_from(right).ok().and_then(|exponent| left.checked_pow(exponent)),
            Operator::ShiftLeft => {
                shift().map(|shift| Some(left << shift).filter(|shifted| !is_unbounded || shifted >> shift == left))?
            }
            Operator::ShiftRight => Some(left >> shift()?),
            Operator::ShiftRightUnsigned => {
                Some(if width == Width::I64 { Width::U64 } else { Width::U32 }.wrap(left) >> shift()?)
            }
            Operator::BitAnd => Some(left & right),
            Operator::BitOr => Some(left | right),
            _ => Some(left ^ right),
        };
        result.map(|result| Value::Int(width.wrap(result), width)).ok_or(Cause::Unsupported)
    }

    fn of_floats(&self, operator: Operator, left: &Value, right: &Value) -> Outcome {
        let kind = if self.dialect.has_static_types { left.kind().max(right.kind()) } else { Kind::Double };
        let round = |number: f64| if kind == Kind::Single { (number as f32).into() } else { number };
        let operand = |value: &Value| match *value {
            Value::Int(number, width)
                if (width == Width::Unbounded || kind == Kind::Single) && (number as f64).abs() > EXACT_FLOATS =>
            {
                unsupported()
            }
            _ => self.real(value).map(round),
        };
        let (left, right) = (operand(left)?, operand(right)?);
        let result = match (operator, self.dialect.library) {
            _ if operator.compares() => {
                return left.partial_cmp(&right).map(|order| compared(operator, order)).ok_or(Cause::Unsupported);
            }
            (Operator::Add, _) => left + right,
            (Operator::Subtract, _) => left - right,
            (Operator::Multiply, _) => left * right,
            (Operator::Divide, Library::Python) if right == 0.0 => return Err(Mistake::DivisionByZero.into()),
            (Operator::Divide, _) => left / right,
            (Operator::Power, _) => power(left, right)?,
            (Operator::Remainder, Library::Java) => left % right,
            (Operator::Remainder, Library::Python) if left > 0.0 && right > 0.0 => left % right,
            (Operator::Remainder | Operator::FloorDivide, Library::Python) => return unsupported(),
            _ => return Err(Mistake::Types.into()),
        };
        if round(result).is_finite() { Ok(Value::Float(round(result), kind)) } else { unsupported() }
    }

    fn joined(&mut self, left: &str, right: &str) -> Outcome {
        self.take_memory(left.len() + right.len())?;
        Ok(Value::Text([left, right].concat().into()))
    }

    pub(super) fn repeated(&mut self, text: &str, times: i128) -> Outcome {
        let times = times.clamp(0, u32::MAX.into()) as usize;
        self.take_memory(text.len().saturating_mul(times))?;
        Ok(Value::Text(text.repeat(times).into()))
    }

    fn of_c_objects(&mut self, operator: Operator, left: &Value, right: &Value) -> Outcome {
        match (operator, left, right) {
            (Operator::Add, &Value::Pointer(place), &Value::Int(by, _)) => self.offset(place, by).map(Value::Pointer),
            (Operator::Subtract, &Value::Pointer(place), &Value::Int(by, _)) => {
                self.offset(place, -by).map(Value::Pointer)
            }
            (Operator::Equal | Operator::Unequal, Value::Pointer(_) | Value::Null, Value::Pointer(_) | Value::Null) => {
                Ok(Value::truth((left == right) == (operator == Operator::Equal)))
            }
            (Operator::Equal | Operator::Unequal, Value::Pointer(_) | Value::Null, Value::Int(0, _)) => {
                Ok(Value::truth((*left == Value::Null) == (operator == Operator::Equal)))
            }
            (_, Value::Text(_), _) | (_, _, Value::Text(_)) => {
                let piece = |value: &Value| {
                    if value.kind() == Kind::Int(Width::Char) { self.show(value) } else { self.string(value) }
                };
                let (left, right) = (piece(left)?, piece(right)?);
                self.steps += (left.len() + right.len()) as u64 / 64;
                match operator {
                    Operator::Add => self.joined(&left, &right),
                    _ if operator.compares() => Ok(compared(operator, left.cmp(&right))),
                    _ => unsupported(),
                }
            }
            _ => unsupported(),
        }
    }

    fn of_java_objects(&mut self, operator: Operator, left: &Value, right: &Value) -> Outcome {
        match (operator, left, right) {
            (Operator::Add, Value::Text(_), _) | (Operator::Add, _, Value::Text(_)) => {
                self.joined(&self.show(left)?, &self.show(right)?)
            }
            // Whether two equal strings are the same object depends on how the compiler made them.
            (_, Value::Text(left), Value::Text(right)) if !Rc::ptr_eq(left, right) && left == right => unsupported(),
            (_, Value::Int(..), _) | (_, _, Value::Int(..)) => Err(Mistake::Types.into()),
            (Operator::Equal | Operator::Unequal, ..) => {
                Ok(Value::truth((left == right) == (operator == Operator::Equal)))
            }
            _ => unsupported(),
        }
    }

    fn of_python_objects(&mut self, operator: Operator, left: &Value, right: &Value) -> Outcome {
        let shape = |value: &Value| match *value {
            Value::Block(block) => {
                Some(self.heap[block].shape.clone()).filter(|shape| matches!(shape, Shape::List | Shape::Tuple))
            }
            _ => None,
        };
        match (operator, left, right) {
            (Operator::Equal | Operator::Unequal, ..) => {
                Ok(Value::truth(self.are_equal(left, right, 0)? == (operator == Operator::Equal)))
            }
            (Operator::Add, Value::Text(left), Value::Text(right)) => self.joined(left, right),
            (_, Value::Text(left), Value::Text(right)) if operator.compares() => {
                Ok(compared(operator, left.cmp(right)))
            }
            (Operator::Remainder, Value::Text(template), _) => {
                let values = if shape(right) == Some(Shape::Tuple) { self.items(right)? } else { vec![right.clone()] };
                self.printf(template, &values).and_then(|text| self.text(text))
            }
            (Operator::Multiply, Value::Int(..), Value::Text(_) | Value::Block(_)) => {
                self.of_python_objects(operator, right, left)
            }
            (Operator::Multiply, Value::Text(text), &Value::Int(times, _)) => self.repeated(text, times),
            (Operator::Multiply, _, &Value::Int(times, _)) if let Some(shape) = shape(left) => {
                let items = self.items(left)?;
                let length = items.len().saturating_mul(times.clamp(0, u32::MAX.into()) as usize);
                self.take_items(length)?;
                self.allocate(Block::of(shape, items.iter().cycle().take(length).cloned().collect()))
            }
            (Operator::Add, ..) if let Some(common) = shape(left).filter(|own| Some(own) == shape(right).as_ref()) => {
                let items = [self.items(left)?, self.items(right)?].concat();
                self.allocate(Block::of(common, items))
            }
            (_, Value::Block(_), _) | (_, _, Value::Block(_)) => unsupported(),
            (_, Value::Null, _) | (_, _, Value::Null) => Err(Mistake::NoResult.into()),
            (_, Value::Text(_), Value::Text(_)) => Err(Mistake::Types.into()),
            _ => Err(Mistake::TextAsNumber.into()),
        }
    }

    /// Python's `==`.
    pub(super) fn are_equal(&mut self, left: &Value, right: &Value, depth: usize) -> Outcome<bool> {
        self.steps += 1 + if let Value::Text(text) = left { text.len() as u64 / 256 } else { 0 };
        match (left, right) {
            _ if depth > 8 || self.steps > self.allowance.steps => unsupported(),
            (Value::Int(..) | Value::Float(..), Value::Int(..) | Value::Float(..)) => {
                Ok(self.binary(Operator::Equal, left, right)? == Value::truth(true))
            }
            (&Value::Block(first), &Value::Block(second)) if first != second => {
                let shapes = [first, second].map(|block| self.heap[block].shape.clone());
                if !matches!(shapes, [Shape::List, Shape::List] | [Shape::Tuple, Shape::Tuple]) {
                    return unsupported();
                }
                let (left, right) = (self.items(left)?, self.items(right)?);
                let is_as_long = left.len() == right.len();
                left.iter()
                    .zip(&right)
                    .try_fold(is_as_long, |so_far, (left, right)| Ok(so_far && self.are_equal(left, right, depth + 1)?))
            }
            _ => Ok(left == right),
        }
    }
}
