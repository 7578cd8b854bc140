//! The small form as instructions for a stack machine, with every name resolved.

mod calls;
mod declarations;
mod expressions;
mod instructions;
mod kinds;
mod objects;
mod scopes;
mod statements;

pub(super) use instructions::{Callee, Op, Parameter, Routine, Slot};
use rustc_hash::FxHashSet;
use scopes::Binding;

use super::dialect::{Dialect, Library};
use super::form::{
    Action, CONSTRUCTOR, Form, Function, Kind, Name, Passing, Span, Storage, Type, Unit, Variable, YIELDED,
};
use super::names::Supply;
use super::value::Value;
use super::{Cause, Ending, Language, Mistake, syntax};

#[derive(Debug)]
pub struct Code {
    pub(super) dialect: &'static Dialect,
    /// The last one starts the program.
    pub(super) routines: Vec<Routine>,
    pub(super) globals: usize,
}

struct Compiler<'a> {
    unit: &'a Unit,
    dialect: &'static Dialect,
    supply: Supply<'a>,
    routines: Vec<Routine>,
    globals: Vec<Binding>,
    /// The routine that is being compiled is the last, within those before it.
    open: Vec<Draft>,
    /// Static locals, which are set before `main`.
    statics: Vec<(Slot, Variable)>,
    /// The names to which a function other than `main` assigns.
    written: FxHashSet<Name>,
    /// Equal literals are one string, as in Java.
    literals: FxHashSet<Name>,
    /// The first in the text that stops the whole program.
    mistake: Option<Ending>,
}

#[derive(Default)]
struct Draft {
    index: usize,
    routine: Routine,
    scopes: Vec<Vec<Binding>>,
    exits: Vec<statements::Exits>,
    line: u32,
}

impl Code {
    /// Checks the whole program, and not only the lines that run.
    pub fn compile(source: &str, language: Language) -> Result<Self, Ending> {
        Self::of_unit(&syntax::lower(source, language)?, language)
    }

    pub(crate) fn of_unit(unit: &Unit, language: Language) -> Result<Self, Ending> {
        let dialect = language.dialect();
        let mut compiler = Compiler {
            unit,
            dialect,
            supply: Supply { imports: &unit.imports, dialect },
            routines: Vec::new(),
            globals: Vec::new(),
            open: Vec::new(),
            statics: Vec::new(),
            written: FxHashSet::default(),
            literals: FxHashSet::default(),
            mistake: None,
        };
        compiler.routines.resize_with(unit.functions.len() + unit.classes.len(), Routine::default);
        compiler.check_declarations();
        compiler.survey();
        for (index, function) in unit.functions.iter().enumerate() {
            compiler.function(index, function);
        }
        (0..unit.classes.len()).for_each(|class| compiler.maker(class));
        compiler.start();
        let Compiler { routines, globals, mistake, .. } = compiler;
        mistake.map_or_else(|| Ok(Self { dialect, routines, globals: globals.len() }), Err)
    }
}

impl Compiler<'_> {
    fn draft(&mut self) -> &mut Draft {
        self.open.last_mut().expect("instructions belong to a routine")
    }

    fn here(&mut self) -> usize {
        self.draft().routine.ops.len()
    }

    fn emit(&mut self, op: Op) -> usize {
        let draft = self.draft();
        draft.routine.ops.push((op, draft.line));
        draft.routine.ops.len() - 1
    }

    fn emit_all(&mut self, ops: impl IntoIterator<Item = Op>) {
        for op in ops {
            self.emit(op);
        }
    }

    /// Makes a jump lead to the next instruction.
    fn land(&mut self, jump: usize) {
        let here = self.here();
        if let Op::Jump(to) | Op::JumpUnless(to) | Op::Next(to) | Op::JumpIfGiven { to, .. } =
            &mut self.draft().routine.ops[jump].0
        {
            *to = here;
        }
    }

    fn refuse(&mut self) {
        self.emit(Op::Stop(Cause::Unsupported));
    }

    /// A compiler rejects the program at once, and Python only when it gets there.
    fn reject(&mut self, mistake: Mistake) {
        let line = self.draft().line;
        if self.dialect.rejects_before_running {
            self.reject_program(mistake.clone(), line);
        }
        self.emit(Op::Stop(mistake.into()));
    }

    fn reject_program(&mut self, mistake: Mistake, line: u32) {
        if self.mistake.as_ref().is_none_or(|first| line < first.line) {
            self.mistake = Some(Cause::from(mistake).at(line));
        }
    }

    fn begin(&mut self, index: usize, line: u32, routine: Routine) {
        let routine = Routine { line, ..routine };
        self.open.push(Draft { index, routine, scopes: vec![Vec::new()], exits: Vec::new(), line });
    }

    fn end(&mut self) {
        if let Some(Draft { index, routine, .. }) = self.open.pop() {
            self.routines[index] = routine;
        }
    }

    fn function(&mut self, index: usize, function: &Function) {
        let parameter = |variable: &Variable| Parameter {
            name: variable.name.clone(),
            kind: if variable.storage == Storage::Alias { Kind::Any } else { variable.of.kind() },
            is_optional: variable.value.is_some(),
            is_copy: variable.storage == Storage::Own
                && self.dialect.copies_objects
                && variable.of.kind() == Kind::Reference,
        };
        let routine = Routine {
            name: function.name.clone(),
            class: function.class.clone(),
            is_method: function.is_method,
            parameters: function.parameters.iter().map(parameter).collect(),
            result: (function.result != Type::Void).then(|| function.result.kind()),
            ..Routine::default()
        };
        self.begin(index, function.span.line, routine);
        for (local, parameter) in function.parameters.iter().enumerate() {
            self.bind(parameter);
            if let Some(default) = &parameter.value {
                let given = self.emit(Op::JumpIfGiven { local, to: 0 });
                self.expression(default);
                self.emit(Op::Default(local));
                self.land(given);
            }
        }
        self.bind_assigned(&function.body);
        self.statements(&function.body);
        if self.dialect.checks_flow && function.result != Type::Void && statements::surely_ends(&function.body) {
            self.reject_program(Mistake::NoResult, function.span.line);
        }
        self.leave();
        self.end();
    }

    /// Returns without a value.
    fn leave(&mut self) {
        if self.is_own(&YIELDED.into()) {
            self.expression(
                &Form::Name(YIELDED.into())
                    .at(Span { line: self.open.last().map_or(1, |draft| draft.line), ..Span::default() }),
            );
            return self.emit_all([Op::Call(Callee::Library("<generator>".into()), vec![Passing::Plain]), Op::Return]);
        }
        let nothing = if self.dialect.has_static_types { Value::Unset(Kind::Any) } else { Value::Null };
        self.emit_all([Op::Push(nothing), Op::Return]);
    }

    /// The routine that gives a new object its fields.
    fn maker(&mut self, place: usize) {
        let class = &self.unit.classes[place];
        let this = Parameter { name: "this".into(), kind: Kind::Any, is_optional: false, is_copy: false };
        let routine = Routine {
            class: Some(class.name.clone()),
            is_method: true,
            parameters: vec![this],
            locals: 1,
            ..Routine::default()
        };
        self.begin(self.unit.functions.len() + place, 1, routine);
        for field in &class.fields {
            self.draft().line = field.span.line;
            self.this();
            self.emit(Op::Field { name: field.name.clone(), as_place: true });
            self.initialise(field, self.dialect.zeroes_memory, true);
        }
        self.leave();
        self.end();
    }

    fn start(&mut self) {
        let unit = self.unit;
        self.begin(self.routines.len(), 1, Routine::default());
        self.routines.push(Routine::default());
        if self.dialect.starts_at_main {
            let globals = unit.top.iter().enumerate().filter_map(|(index, global)| match &global.action {
                Action::Declare(variable) => Some((Slot::Global(index), variable.clone())),
                _ => None,
            });
            for (slot, variable) in globals.chain(std::mem::take(&mut self.statics)) {
                self.draft().line = variable.span.line;
                self.draft().routine.class = variable.name.split_once('.').map(|(class, _)| class.into());
                self.emit(Op::Place(slot));
                self.initialise(&variable, true, false);
            }
            self.call_main();
        } else {
            self.statements(&unit.top);
        }
        self.emit(Op::Stop(Cause::Finished));
        // Python's functions were added as they were met.
        let index = self.draft().index;
        self.end();
        let start = std::mem::take(&mut self.routines[index]);
        self.routines.push(start);
    }

    fn call_main(&mut self) {
        let Some(index) = self.unit.functions.iter().position(Function::is_main) else {
            let unseen = self
                .unit
                .gaps
                .iter()
                .find(|(_, words)| words.iter().any(|word| word.ends_with("main") || word.ends_with("Main")));
            self.draft().line =
                unseen.map_or(self.unit.functions.last().map_or(1, |last| last.span.line), |(gap, _)| gap.line);
            // Any other mistake says more.
            return if unseen.is_some() || self.mistake.is_some() {
                self.refuse()
            } else {
                self.reject(Mistake::NoMain)
            };
        };
        let main = &self.unit.functions[index];
        self.draft().line = main.span.line;
        if let Some(class) = main.class.as_ref().filter(|_| main.is_method) {
            self.construct(&Type::Named(class.clone()), &[]);
        }
        for parameter in main.own_parameters() {
            let arguments = match parameter.of.kind() {
                Kind::Int(width) => Form::Int(1, width),
                _ if self.dialect.library == Library::Java => Form::Library("<no arguments>", Vec::new()),
                _ => Form::Null,
            };
            self.expression(&arguments.at(main.span));
        }
        // The machine expects C's arguments from right to left.
        if self.dialect.leaves_order_open && main.parameters.len() == 2 {
            self.emit(Op::Swap);
        }
        let callee = if main.is_method { Callee::Own(index) } else { Callee::Routine(index) };
        self.emit(Op::Call(callee, vec![Passing::Plain; main.own_parameters().len()]));
    }

    fn has_constructor(&self, class: &str) -> bool {
        self.unit
            .functions
            .iter()
            .any(|function| &*function.name == CONSTRUCTOR && function.class.as_deref() == Some(class))
    }
}
