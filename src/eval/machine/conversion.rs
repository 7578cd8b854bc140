//! From one type to another.

use super::heap::Shape;
use super::{Machine, Outcome, unsupported};
use crate::eval::dialect::{Conditions, Integers, Library};
use crate::eval::form::{Kind, Width};
use crate::eval::value::{Stream, Value};
use crate::eval::{Cause, Mistake};

impl Machine<'_> {
    /// A length or a count, as the language's plain whole number.
    pub(super) fn int(&self, number: usize) -> Value {
        Value::Int(
            number as i128,
            if self.dialect.integers == Integers::Unbounded { Width::Unbounded } else { Width::I32 },
        )
    }

    pub(super) fn whole(&self, value: &Value) -> Outcome<i128> {
        if let Value::Int(number, _) = value { Ok(*number) } else { Err(self.misfit(value)) }
    }

    pub(super) fn real(&self, value: &Value) -> Outcome<f64> {
        if let Value::Float(number, _) = value { Ok(*number) } else { Ok(self.whole(value)? as f64) }
    }

    /// Why a value cannot stand where a number must.
    pub(super) fn misfit(&self, value: &Value) -> Cause {
        match (value, self.dialect.library) {
            (Value::Unset(_), _) | (Value::Null, Library::Python) => Mistake::NoResult.into(),
            (Value::Text(_), Library::Python) => Mistake::TextAsNumber.into(),
            (Value::Text(_), Library::Java) | (Value::Float(..), Library::Python) => Mistake::Types.into(),
            _ => Cause::Unsupported,
        }
    }

    pub(super) fn is_true(&self, value: &Value) -> Outcome<bool> {
        Ok(match *value {
            Value::Int(number, Width::Bool) => number != 0,
            Value::Unset(_) => return Err(Mistake::NoResult.into()),
            _ if self.dialect.conditions == Conditions::Truths => return Err(Mistake::Types.into()),
            Value::Int(number, _) => number != 0,
            Value::Float(number, _) => number != 0.0,
            Value::Null => false,
            Value::Pointer(_) => true,
            Value::Stream(Stream::In) => !self.streams.has_failed,
            Value::Text(ref text) if self.dialect.conditions == Conditions::Anything => !text.is_empty(),
            Value::Block(block) if self.dialect.conditions == Conditions::Anything => {
                matches!(self.heap[block].shape, Shape::Object(_) | Shape::Iterator) || self.heap[block].len() > 0
            }
            _ => return unsupported(),
        })
    }

    /// What assigning or passing does. Java wants a cast where something could be lost.
    pub(super) fn convert(&mut self, value: Value, to: Kind) -> Outcome {
        let (from, truth) = (value.kind(), Kind::Int(Width::Bool));
        let loses = (from > to && from > Kind::Int(Width::I32)) || (from == truth) != (to == truth) || to == Kind::Text;
        match value {
            _ if from == to || to == Kind::Any => Ok(value),
            Value::Unset(_) => Ok(Value::Unset(to)),
            Value::Int(..) | Value::Float(..) | Value::Text(_)
                if !self.dialect.narrows_silently && to < Kind::Reference && loses =>
            {
                Err(Mistake::Types.into())
            }
            _ => self.cast(value, to),
        }
    }

    pub(super) fn cast(&mut self, value: Value, to: Kind) -> Outcome {
        Ok(match (value, to) {
            (Value::Int(number, _), Kind::Int(width)) => Value::Int(width.wrap(number), width),
            (Value::Int(number, _), Kind::Single) => Value::Float((number as f32).into(), to),
            (Value::Int(number, _), Kind::Double) => Value::double(number as f64),
            (Value::Float(number, _), Kind::Single) => Value::Float((number as f32).into(), to),
            (Value::Float(number, _), Kind::Double) => Value::double(number),
            (Value::Float(number, _), Kind::Int(width)) => Value::Int(self.truncated(number, width)?, width),
            (Value::Int(0, _), Kind::Reference) if self.dialect.has_pointers => Value::Null,
            (big @ Value::Int(_, Width::Unbounded), Kind::Reference) => big,
            (number @ (Value::Int(..) | Value::Float(..)), Kind::Any) => number,
            (Value::Int(..) | Value::Float(..), Kind::Reference)
                if self.dialect.has_pointers && !self.dialect.has_implicit_declarations =>
            {
                return Err(Mistake::Types.into());
            }
            (Value::Int(..) | Value::Float(..), _) => return unsupported(),
            (pointer @ Value::Pointer(_), Kind::Text) => self.string(&pointer).and_then(|text| self.text(text))?,
            (Value::Pointer(_), Kind::Int(width)) if width != Width::Bool => return Err(Mistake::Types.into()),
            (value, Kind::Text | Kind::Reference | Kind::Any) => value,
            (value, _) => return Err(self.misfit(&value)),
        })
    }

    /// Java stops at the ends of the range, and C leaves it undefined, so the machine does as x86 does.
    fn truncated(&mut self, number: f64, width: Width) -> Outcome<i128> {
        let whole = number as i128;
        match (self.dialect.integers, width) {
            (Integers::Portable, Width::I64) => Ok((number as i64).into()),
            (Integers::Portable, _) => Ok(width.wrap((number as i32).into())),
            (_, Width::Bool) => Ok((number != 0.0).into()),
            _ if number.abs() < 1e38 && width.wrap(whole) == whole => Ok(whole),
            (Integers::Native, Width::I32 | Width::I64 | Width::U64) if number > 0.0 => {
                self.has_overflowed = true;
                Ok(if width == Width::U64 { 0 } else { -(1 << (width.bits() - 1)) })
            }
            _ => unsupported(),
        }
    }
}
