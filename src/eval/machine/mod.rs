//! Runs a program's instructions one at a time, on a stack of its own and within an allowance.
//!
//! It does what the real program does, or stops with [`Cause::Unsupported`].

mod arithmetic;
mod calling;
mod conversion;
mod endless;
mod formats;
mod heap;
mod journal;
mod library;
mod showing;
mod streams;
mod trace;

use rustc_hash::FxHashMap;

use super::code::{Code, Op, Slot};
use super::dialect::{Dialect, Library};
use super::form::{Kind, Name, Operator};
use super::limits::Allowance;
use super::names::is_python_builtin;
use super::value::{Place, Value};
use super::{Cause, Ending, Mistake, Resource};
use calling::Frame;
use heap::{Block, GLOBALS, LOCALS, Shape};
pub use journal::{Call, Datum, Deed, Effect, Journal};
use streams::Streams;
pub use trace::{Step, StepKind, Trace, TracedCall};

type Outcome<T = Value> = Result<T, Cause>;

fn unsupported<T>() -> Outcome<T> {
    Err(Cause::Unsupported)
}

/// Whether a program that went on without a value from its input may have ended so for that reason alone.
fn may_come_of_missing_input(cause: &Cause) -> bool {
    use Mistake::{DivisionByZero, Index, Key, NotANumber, Shift, Unset};
    match cause {
        Cause::Mistake(mistake) => matches!(mistake, NotANumber | Index | Key | Unset(_) | DivisionByZero | Shift),
        cause => *cause != Cause::Finished,
    }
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
    journal: Journal,
    /// For each routine, the instructions that have run.
    reached: Vec<Vec<bool>>,
    /// Whether it has done what C leaves open, and gone on as gcc's code does on x86.
    has_overflowed: bool,
    has_printed_too_much: bool,
    time: i128,
}

/// What a program did.
#[derive(Clone, Debug)]
pub struct Execution {
    pub output: String,
    pub ending: Ending,
    /// Whether the real program may print something else, since it reads a clock or does what C leaves open.
    pub may_differ: bool,
    pub(crate) steps: u64,
    /// Only the machine keeps one.
    pub journal: Option<Journal>,
}

impl Execution {
    pub fn new(output: String, ending: Ending) -> Self {
        Self { output, ending, may_differ: false, steps: 0, journal: None }
    }
}

impl<'a> Machine<'a> {
    pub fn new(code: &'a Code, input: &str, allowance: Allowance) -> Self {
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
            streams: Streams::new(input),
            journal: Journal::default(),
            reached: code.routines.iter().map(|routine| vec![false; routine.ops.len()]).collect(),
            has_overflowed: false,
            time: 0,
            has_printed_too_much: false,
        }
    }

    pub fn output(&self) -> &str {
        &self.streams.output
    }

    pub fn run(mut self) -> Execution {
        let mut ending = loop {
            if let Err(ending) = self.step() {
                break ending;
            }
        };
        (0..self.frames.len()).for_each(|frame| self.note_end(self.frames[frame].noted, false));
        let is_idle = |routine: usize, op: usize| self.reached[routine].get(op) == Some(&false);
        let statements = self
            .code
            .routines
            .iter()
            .enumerate()
            .flat_map(|(index, routine)| routine.statements.iter().map(move |own| (index, own)));
        let idle = statements.filter(|&(routine, &(op, _))| is_idle(routine, op)).map(|(_, &(_, span))| span).collect();
        let (mut journal, steps) = (Journal { idle, ..std::mem::take(&mut self.journal) }, self.steps);
        self.journal.has_read_clock = journal.has_read_clock;
        self.frames.iter_mut().for_each(|frame| frame.noted = None);
        if let Some((length, line)) = journal.starved.filter(|_| may_come_of_missing_input(&ending.cause)) {
            self.streams.output.truncate(length);
            journal.deeds.retain(|deed| !matches!(&deed.effect, Effect::Print(bytes) if bytes.end > length));
            ending = Cause::Waiting.at(line);
        } else if matches!(ending.cause, Cause::Exceeded(Resource::Steps | Resource::Output))
            && self.allowance.seeks_round
            && self.comes_round()
        {
            ending.cause = Cause::Endless;
        }
        let is_undefined =
            self.dialect.has_undefined_behaviour && (self.has_overflowed || matches!(ending.cause, Cause::Mistake(_)));
        let may_differ = is_undefined || journal.has_read_clock;
        Execution { output: self.streams.output, ending, may_differ, steps, journal: Some(journal) }
    }

    /// Carries out one instruction, unless the program ends.
    pub fn step(&mut self) -> Result<(), Ending> {
        let (code, frame) = (self.code, self.frames.last_mut().ok_or(Cause::Finished.at(self.line))?);
        let (op, line) = code.routines[frame.routine].ops.get(frame.next).ok_or(Cause::Finished.at(self.line))?;
        self.line = *line;
        if self.steps >= self.allowance.steps || self.has_printed_too_much {
            return Err(
                Cause::Exceeded(if self.has_printed_too_much { Resource::Output } else { Resource::Steps }).at(*line)
            );
        }
        self.reached[frame.routine][frame.next] = true;
        frame.next += 1;
        self.steps += 1;
        let done = self.execute(op);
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
            Op::Default(local) => {
                let value = self.pop()?;
                self.note_default(*local, &value);
                return self.store(self.place(Slot::Local(*local))?, value).map(drop);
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
                self.note_kept(list, operand);
                self.heap[list].items.extend(more);
                Ok(old.clone())
            }
            _ if !self.dialect.has_static_types => self.binary(operator, old, operand),
            _ => self.binary(operator, old, operand).and_then(|new| self.cast(new, old.kind())),
        }
    }
}
