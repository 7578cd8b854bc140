//! All that a program stores. Blocks refer to each other by number, so none is freed, and none by recursion.

use std::rc::Rc;

use super::{Machine, Outcome, unsupported};
use crate::eval::dialect::{Library, Strings};
use crate::eval::form::{Kind, Name, Type, Width};
use crate::eval::limits::{MOST_MEMORY_BYTES, MOST_NESTED_PARTS};
use crate::eval::value::{Place, Value};
use crate::eval::{Cause, Mistake, Resource};

pub(super) const GLOBALS: usize = 0;
pub(super) const LOCALS: usize = 1;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Array,
    List,
    Tuple,
    Range {
        start: i128,
        step: i128,
    },
    /// What Python's `map`, `zip` and their like give, which can only be gone through.
    Iterator,
    Dictionary,
    /// Java's `StringBuilder`, in pieces.
    Builder,
    Object(Name),
}

#[derive(Clone)]
pub(super) struct Block {
    pub(super) shape: Shape,
    pub(super) items: Vec<Value>,
    /// Of a dictionary or an object, one for each item.
    pub(super) keys: Vec<Value>,
    /// The items past the stored ones, which are all `fill`. So a large array costs nothing until it is used.
    pub(super) untouched: usize,
    pub(super) fill: Value,
    /// What an array of arrays makes each row of when that is first used: its type, its sizes, and whether it is zeroed.
    pub(super) rows: Option<Rc<(Type, Vec<Value>, bool)>>,
    /// Whether it is part of the object or the array that points to it, and so is copied with that.
    pub(super) is_embedded: bool,
}

impl Block {
    pub(super) fn of(shape: Shape, items: Vec<Value>) -> Self {
        Self {
            shape,
            items,
            keys: Vec::new(),
            untouched: 0,
            fill: Value::Unset(Kind::Any),
            rows: None,
            is_embedded: false,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.items.len() + self.untouched
    }

    pub(super) fn get(&self, index: usize) -> Option<Value> {
        (index < self.len()).then(|| match self.shape {
            Shape::Range { start, step } => Value::Int(start + step * index as i128, Width::Unbounded),
            _ => self.items.get(index).unwrap_or(&self.fill).clone(),
        })
    }
}

impl Machine<'_> {
    /// Accounts for memory that is about to be taken, and for the time to fill it.
    pub(super) fn take_memory(&mut self, bytes: usize) -> Outcome<()> {
        // One large table is within the means of a real program, unlike a need that grows and grows.
        if bytes > MOST_MEMORY_BYTES / 2 && self.memory < MOST_MEMORY_BYTES / 8 {
            return unsupported();
        } else if self.memory.saturating_add(bytes) > MOST_MEMORY_BYTES {
            // Strings are freed, so what is still held must be counted anew.
            let share =
                |value: &Value| if let Value::Text(text) = value { text.len() / Rc::strong_count(text) } else { 0 };
            let values = || self.heap.iter().flat_map(|block| block.items.iter().chain(&block.keys)).chain(&self.stack);
            self.memory = values().map(|value| size_of::<Value>() + share(value)).sum::<usize>()
                + self.heap.len() * size_of::<Block>();
            self.steps += values().count() as u64 / 4;
        }
        self.memory = self.memory.saturating_add(bytes);
        self.steps = self.steps.saturating_add(bytes.div_ceil(64) as u64);
        match () {
            () if self.memory > MOST_MEMORY_BYTES => Err(Cause::Exceeded(Resource::Memory)),
            () => Ok(()),
        }
    }

    pub(super) fn take_items(&mut self, items: usize) -> Outcome<()> {
        self.take_memory(items.saturating_mul(size_of::<Value>()))
    }

    pub(super) fn allocate(&mut self, block: Block) -> Outcome {
        self.take_memory(size_of::<Block>() + block.items.len() * size_of::<Value>())?;
        self.heap.push(block);
        Ok(Value::Block(self.heap.len() - 1))
    }

    pub(super) fn list(&mut self, items: Vec<Value>) -> Outcome {
        self.allocate(Block::of(Shape::List, items))
    }

    pub(super) fn text(&mut self, text: impl AsRef<str>) -> Outcome {
        self.take_memory(text.as_ref().len() + 16)?;
        Ok(Value::Text(text.as_ref().into()))
    }

    pub(super) fn peek(&self, Place { block, index }: Place) -> Outcome {
        self.heap[block].get(index).ok_or(Mistake::Index.into())
    }

    pub(super) fn set(&mut self, Place { block, index }: Place, value: Value) -> Outcome<()> {
        let missing = (index + 1).saturating_sub(self.heap[block].items.len());
        if missing > self.heap[block].untouched {
            return Err(Mistake::Index.into());
        }
        self.take_items(missing)?;
        let block = &mut self.heap[block];
        block.items.extend(std::iter::repeat_n(&block.fill, missing).cloned());
        block.untouched -= missing;
        block.items[index] = value;
        Ok(())
    }

    /// Converts the value to the type of what the place holds, and gives what is stored.
    pub(super) fn store(&mut self, place: Place, value: Value) -> Outcome {
        let value = match self.dialect.has_static_types {
            false => value,
            _ if self.dialect.copies_objects && matches!(value, Value::Block(_)) => self.copy(&value, 0)?,
            _ => self.convert(value, self.peek(place)?.kind())?,
        };
        self.set(place, value.clone())?;
        Ok(value)
    }

    pub(super) fn array(&mut self, of: &Type, sizes: &[Value], is_zeroed: bool) -> Outcome {
        let (Type::Array(element), Some((size, inner))) = (of, sizes.split_first()) else { return unsupported() };
        let size = usize::try_from(self.whole(size)?).map_err(|_| Mistake::Index)?;
        let mut block = Block::of(Shape::Array, Vec::new());
        match **element {
            _ if size > 1 << 30 => return unsupported(),
            Type::Array(_) if !inner.is_empty() => {
                (block.untouched, block.rows) = (size, Some(Rc::new(((**element).clone(), inner.into(), is_zeroed))))
            }
            Type::Plain(Kind::Text) if self.dialect.copies_objects => {
                (block.untouched, block.fill) = (size, Value::Text("".into()))
            }
            _ if is_zeroed => (block.untouched, block.fill) = (size, Value::zero(element.kind())),
            _ => (block.untouched, block.fill) = (size, Value::Unset(element.kind())),
        }
        let array = self.allocate(block)?;
        Ok(if self.dialect.has_pointers {
            Value::Pointer(Place { block: self.heap.len() - 1, index: 0 })
        } else {
            array
        })
    }

    /// The item at a place, which is made first if it is a row that has not been used.
    pub(super) fn item(&mut self, place: Place) -> Outcome {
        match (self.peek(place)?, self.heap[place.block].rows.clone()) {
            (Value::Unset(_), Some(rows)) => {
                let row = self.array(&rows.0, &rows.1, rows.2)?;
                self.heap.last_mut().into_iter().for_each(|row| row.is_embedded = true);
                self.set(place, row.clone()).and(Ok(row))
            }
            (item, _) => Ok(item),
        }
    }

    /// The block that is a part of whatever holds this value, in a language that copies objects.
    pub(super) fn part(&self, value: &Value) -> Option<usize> {
        match *value {
            Value::Block(block) => Some(block),
            Value::Pointer(Place { block, index: 0 }) if self.heap[block].is_embedded => Some(block),
            _ => None,
        }
    }

    pub(super) fn copy(&mut self, value: &Value, depth: usize) -> Outcome {
        let Some(block) = self.part(value) else { return Ok(value.clone()) };
        let mut copy =
            Some(self.heap[block].clone()).filter(|_| depth < MOST_NESTED_PARTS).ok_or(Cause::Unsupported)?;
        for item in &mut copy.items {
            *item = self.copy(item, depth + 1)?;
        }
        let copy = self.allocate(copy)?;
        Ok(if let Value::Pointer(_) = value {
            Value::Pointer(Place { block: self.heap.len() - 1, index: 0 })
        } else {
            copy
        })
    }

    pub(super) fn collection(&mut self, element: Kind) -> Outcome {
        self.allocate(Block { fill: Value::Unset(element), ..Block::of(Shape::List, Vec::new()) })
    }

    /// A string literal of C. Equal ones are one array, as gcc has it.
    pub(super) fn characters(&mut self, text: &Name) -> Outcome {
        if !self.literals.contains_key(text) {
            let items = text.bytes().chain([0]).map(|byte| Value::Int((byte as i8).into(), Width::Char)).collect();
            self.allocate(Block::of(Shape::Tuple, items))?;
            self.literals.insert(text.clone(), self.heap.len() - 1);
        }
        Ok(Value::Pointer(Place { block: self.literals[text], index: 0 }))
    }

    pub(super) fn offset(&self, place: Place, by: i128) -> Outcome<Place> {
        match usize::try_from(place.index as i128 + by) {
            // Variables lie side by side here, as they may not in truth.
            Ok(index) if index <= self.heap[place.block].len() && (by == 0 || place.block > LOCALS) => {
                Ok(Place { index, ..place })
            }
            _ => Err(Mistake::Index.into()),
        }
    }

    /// Python counts a negative index from the end.
    pub(super) fn position(&self, index: &Value, length: usize) -> Outcome<usize> {
        let index = self.whole(index)?;
        let index = if index < 0 && self.dialect.indexes_from_end { index + length as i128 } else { index };
        usize::try_from(index).ok().filter(|&index| index < length).ok_or(Mistake::Index.into())
    }

    pub(super) fn element(&mut self, whole: &Value, index: &Value, as_place: bool) -> Outcome {
        let place = match *whole {
            Value::Pointer(place) => self.offset(place, self.whole(index)?)?,
            Value::Block(block) if self.heap[block].shape == Shape::Dictionary => self.entry(block, index, as_place)?,
            Value::Block(block) if matches!(self.heap[block].shape, Shape::Object(_) | Shape::Iterator) => {
                return unsupported();
            }
            Value::Block(block) => Place { block, index: self.position(index, self.heap[block].len())? },
            Value::Text(_) if !as_place => {
                let letters = self.items(whole)?;
                let letter = self.position(index, letters.len()).map(|index| letters[index].clone());
                // C++ has a zero after the last.
                return letter
                    .or_else(|cause| if self.dialect.strings == Strings::Bytes { unsupported() } else { Err(cause) });
            }
            _ => return unsupported(),
        };
        match self.heap[place.block].shape {
            Shape::Tuple | Shape::Range { .. } if as_place => unsupported(),
            _ if as_place => Ok(Value::Pointer(place)),
            _ => self.item(place).and_then(|_| self.load(place, "")),
        }
    }

    pub(super) fn key_place(&mut self, block: usize, key: &Value) -> Outcome<Option<usize>> {
        self.steps += self.heap[block].keys.len() as u64 / 4;
        match key {
            Value::Text(_) | Value::Int(_, Width::Unbounded) => {
                Ok(self.heap[block].keys.iter().position(|own| own == key))
            }
            _ => unsupported(),
        }
    }

    /// Where a dictionary or an object keeps a key, which may be added.
    pub(super) fn entry(&mut self, block: usize, key: &Value, may_add: bool) -> Outcome<Place> {
        let index = match self.key_place(block, key)? {
            Some(index) => index,
            None if may_add => {
                self.take_items(2)?;
                self.heap[block].keys.push(key.clone());
                self.heap[block].items.push(Value::Unset(Kind::Any));
                self.heap[block].keys.len() - 1
            }
            None if self.heap[block].shape == Shape::Dictionary => return Err(Mistake::Key.into()),
            None => return unsupported(),
        };
        Ok(Place { block, index })
    }

    pub(super) fn field(&mut self, object: &Value, name: &Name, as_place: bool) -> Outcome {
        let &Value::Block(block) = object else { return unsupported() };
        match self.heap[block].shape {
            Shape::Object(_) => {
                let place = self.entry(block, &Value::Text(name.clone()), as_place)?;
                if as_place { Ok(Value::Pointer(place)) } else { self.load(place, name) }
            }
            Shape::List if self.dialect.library == Library::C && matches!(&**name, "first" | "second") => {
                self.element(object, &self.int(usize::from(&**name == "second")), as_place)
            }
            _ if self.dialect.library == Library::Java && &**name == "length" && !as_place => {
                Ok(self.int(self.heap[block].len()))
            }
            _ => unsupported(),
        }
    }

    /// What going through a value gives.
    pub(super) fn items(&mut self, value: &Value) -> Outcome<Vec<Value>> {
        if let Value::Text(text) = value {
            self.take_items(text.len())?;
            return Ok(match self.dialect.strings {
                Strings::Letters => text.chars().map(|letter| Value::Text(letter.to_string().into())).collect(),
                Strings::Utf16 => text.encode_utf16().map(|unit| Value::Int(unit.into(), Width::Utf16)).collect(),
                Strings::Bytes => text.bytes().map(|byte| Value::Int((byte as i8).into(), Width::Char)).collect(),
            });
        }
        let (&Value::Block(block) | &Value::Pointer(Place { block: block @ 2.., index: 0 })) = value else {
            return unsupported();
        };
        self.take_items(self.heap[block].len())?;
        if self.heap[block].rows.is_some() {
            (0..self.heap[block].len()).try_for_each(|index| self.item(Place { block, index }).map(drop))?;
        }
        let block = &mut self.heap[block];
        match block.shape {
            Shape::Dictionary => Ok(block.keys.clone()),
            Shape::Iterator => Ok(std::mem::take(&mut block.items)),
            Shape::Object(_) | Shape::Builder => unsupported(),
            _ => Ok((0..block.len()).filter_map(|index| block.get(index)).collect()),
        }
    }
}
