//! Runs a program's instructions one at a time, on a stack of its own and within an allowance.
//!
//! It does what the real program does, or stops with [`Cause::Unsupported`].

mod arithmetic;
mod calling;
mod conversion;
mod formats;
mod heap;
mod library;
mod showing;
mod streams;
mod trace;

use rustc_hash::FxHashMap;

use super::code::{Code, Op, Slot, is_python_builtin};
use super::dialect::{Dialect, Library};
use super::form::{Kind, Name, Operator};
use super::limits::Allowance;
use super::value::{Place, Value};
use super::{Cause, Ending, Mistake, Resource};
pub use calling::Call;
use calling::Frame;
use heap::{Block, GLOBALS, LOCALS, Shape};
use streams::Streams;
pub use trace::{Step, StepKind, Trace, TracedCall};

type Outcome<T = Value> = Result<T, Cause>;

fn unsupported<T>() -> Outcome<T> {
    Err(Cause::Unsupported)
}

pub struct Machine<'a> {
    code: &'a Code,
    dialect: &'static Dialect,
    allowance: Allowance,
    steps: u64,
    memory: usize,
    line: u32,
    frames: Vec<Frame>,
    stack: Vec<Value>,
    heap: Vec<Block>,
    literals: FxHashMap<Name, usize>,
    streams: Streams,
    /// The first routine to call itself, and the numbers that it was given from outside.
    recursion: Option<(usize, Vec<i128>)>,
    /// For each routine, how many of its calls from outside have printed something.
    printing_calls: Vec<u32>,
}

/// What a program did.
#[derive(Clone, Debug)]
pub struct Execution {
    pub output: String,
    pub ending: Ending,
    /// Whether C leaves open what the real program prints.
    pub is_undefined: bool,
    pub(crate) steps: u64,
    /// Whether it took the number from its input.
    pub has_read: bool,
    /// The length of the output and the line when it first asked for more input than there is.
    pub(crate) starved: Option<(usize, u32)>,
    /// The numbers with which the recursion began, and how often it was begun and printed.
    pub(crate) recursion: Option<Vec<i128>>,
    pub towers: u32,
}

impl Execution {
    pub fn new(output: String, ending: Ending) -> Self {
        Self {
            output,
            ending,
            is_undefined: false,
            steps: 0,
            has_read: false,
            starved: None,
            recursion: None,
            towers: 0,
        }
    }
}

impl<'a> Machine<'a> {
    /// A program whose input is a line with this number.
    pub fn new(code: &'a Code, disks: u32, allowance: Allowance) -> Self {
        let start = code.routines.len() - 1;
        let unset = |count| Block::of(Shape::Array, vec![Value::Unset(Kind::Any); count]);
        Self {
            code,
            dialect: code.dialect,
            allowance,
            steps: 0,
            memory: 0,
            line: 1,
            frames: vec![Frame::first(start)],
            stack: Vec::new(),
            heap: vec![unset(code.globals), unset(code.routines[start].locals)],
            literals: FxHashMap::default(),
            streams: Streams::new(disks),
            printing_calls: vec![0; code.routines.len()],
            recursion: None,
        }
    }

    pub fn output(&self) -> &str {
        &self.streams.output
    }

    /// The line of the last step.
    pub fn line(&self) -> u32 {
        self.line
    }

    pub fn run(mut self) -> Execution {
        let ending = loop {
            if let Err(ending) = self.step() {
                break ending;
            }
        };
        let Streams { output, has_read, starved, .. } = self.streams;
        let (routine, recursion) = self.recursion.unzip();
        let towers = routine.map_or(0, |routine| self.printing_calls[routine]);
        let is_undefined = self.dialect.has_undefined_behaviour && matches!(ending.cause, Cause::Mistake(_));
        Execution { output, ending, is_undefined, steps: self.steps, has_read, starved, recursion, towers }
    }

    /// Carries out one instruction, unless the program ends.
    pub fn step(&mut self) -> Result<(), Ending> {
        let (code, frame) = (self.code, self.frames.last_mut().ok_or(Cause::Finished.at(self.line))?);
        let (op, line) = code.routines[frame.routine].ops.get(frame.next).ok_or(Cause::Finished.at(self.line))?;
        (frame.next, self.line) = (frame.next + 1, *line);
        self.steps = self.steps.saturating_add(1);
        let done =
            if self.steps > self.allowance.steps { Err(Cause::Exceeded(Resource::Steps)) } else { self.execute(op) };
        done.or_else(|cause| self.recover(cause)).map_err(|cause| cause.at(self.line))
    }

    fn pop(&mut self) -> Outcome {
        self.stack.pop().ok_or(Cause::Unsupported)
    }

    fn pop_place(&mut self) -> Outcome<Place> {
        if let Value::Pointer(place) = self.pop()? { Ok(place) } else { unsupported() }
    }

    fn pop_many(&mut self, count: usize) -> Outcome<Vec<Value>> {
        Ok(self.stack.split_off(self.stack.len().checked_sub(count).ok_or(Cause::Unsupported)?))
    }

    fn jump_if(&mut self, holds: bool, to: usize) -> Outcome<()> {
        if let Some(frame) = self.frames.last_mut().filter(|_| holds) {
            frame.next = to;
        }
        Ok(())
    }

    fn place(&self, slot: Slot) -> Outcome<Place> {
        let (frame, local) = match slot {
            Slot::Global(index) => return Ok(Place { block: GLOBALS, index }),
            Slot::Local(local) => (self.frames.last(), local),
            // A function cannot be handed on, so the latest call of the one around it is the one that made it.
            Slot::Outer { routine, local } => (self.frames.iter().rfind(|frame| frame.routine == routine), local),
        };
        Ok(Place { block: LOCALS, index: frame.ok_or(Cause::Unsupported)?.locals + local })
    }

    fn load(&self, place: Place, name: &str) -> Outcome {
        match self.peek(place)? {
            Value::Unset(_)
                if self.dialect.library == Library::Python && place.block == GLOBALS && is_python_builtin(name) =>
            {
                unsupported()
            }
            // An array is often copied whole, of which a part was never set.
            Value::Unset(_) if name.is_empty() => unsupported(),
            Value::Unset(_) => Err(Mistake::Unset(name.into()).into()),
            Value::Routine(_) => unsupported(),
            value => Ok(value),
        }
    }

    fn execute(&mut self, op: &Op) -> Outcome<()> {
        let result = match op {
            Op::Push(value) => value.clone(),
            Op::Characters(text) => self.characters(text)?,
            Op::Pop => return self.pop().map(drop),
            Op::Copy(depth) => self.stack.iter().nth_back(*depth).ok_or(Cause::Unsupported)?.clone(),
            Op::Swap => {
                let (top, below) = (self.pop()?, self.pop()?);
                self.stack.push(top);
                below
            }
            Op::Place(slot) => Value::Pointer(self.place(*slot)?),
            Op::Load(name) => self.pop_place().and_then(|place| self.load(place, name))?,
            Op::Set => {
                let (value, place) = (self.pop()?, self.pop_place()?);
                return self.set(place, value);
            }
            Op::Store => {
                let (value, place) = (self.pop()?, self.pop_place()?);
                self.store(place, value)?
            }
            Op::Update { operator, leaves_old } => {
                let (operand, old, place) = (self.pop()?, self.pop()?, self.pop_place()?);
                let new = self.updated(*operator, &old, &operand)?;
                self.set(place, new.clone())?;
                if *leaves_old { old } else { new }
            }
            Op::Unary(prefix) => self.pop().and_then(|operand| self.unary(*prefix, &operand))?,
            Op::Binary(operator) => {
                let (right, left) = (self.pop()?, self.pop()?);
                self.binary(*operator, &left, &right)?
            }
            Op::Cast(kind) => self.pop().and_then(|value| self.cast(value, *kind))?,
            Op::Index { as_place } => {
                let (index, whole) = (self.pop()?, self.pop()?);
                self.element(&whole, &index, *as_place)?
            }
            Op::Field { name, as_place } => self.pop().and_then(|object| self.field(&object, name, *as_place))?,
            Op::Unpack(count) => {
                let whole = self.stack.last().cloned().ok_or(Cause::Unsupported)?;
                let items =
                    Some(self.items(&whole)?).filter(|items| items.len() == *count).ok_or(Cause::Unsupported)?;
                self.stack.extend(items.into_iter().rev());
                return Ok(());
            }
            Op::Next(end) => {
                let (position, Value::Block(list)) = (self.pop_place()?, self.pop()?) else { return unsupported() };
                let index = self.whole(&self.peek(position)?)? as usize;
                self.set(position, self.int(index + 1))?;
                let Some(item) = self.heap[list].get(index) else { return self.jump_if(true, *end) };
                item
            }
            Op::Array { of, sizes, is_zeroed } => {
                self.pop_many(*sizes).and_then(|sizes| self.array(of, &sizes, *is_zeroed))?
            }
            Op::Object(class) => self.allocate(Block::of(Shape::Object(class.clone()), Vec::new()))?,
            Op::Jump(to) => return self.jump_if(true, *to),
            Op::JumpUnless(to) => {
                let holds = self.pop().and_then(|test| self.is_true(&test))?;
                return self.jump_if(!holds, *to);
            }
            Op::JumpIfGiven { local, to } => {
                let is_given = !matches!(self.peek(self.place(Slot::Local(*local))?)?, Value::Unset(_));
                return self.jump_if(is_given, *to);
            }
            Op::Call(callee, passings) => return self.call(callee, passings),
            Op::Return => self.leave()?,
            Op::Stop(cause) => return Err(cause.clone()),
        };
        self.stack.push(result);
        Ok(())
    }

    /// The new value after `+=` or its like.
    fn updated(&mut self, operator: Operator, old: &Value, operand: &Value) -> Outcome {
        match *old {
            Value::Block(list) if self.dialect.library == Library::Python && self.heap[list].shape == Shape::List => {
                let more = if operator == Operator::Add { self.items(operand)? } else { return unsupported() };
                self.heap[list].items.extend(more);
                Ok(old.clone())
            }
            _ if !self.dialect.has_static_types => self.binary(operator, old, operand),
            _ => self.binary(operator, old, operand).and_then(|new| self.cast(new, old.kind())),
        }
    }
}
