//! The small form as instructions for a stack machine, with every name resolved.

mod calls;
mod expressions;
mod instructions;
mod kinds;
mod names;
mod statements;

use rustc_hash::FxHashSet;

use super::dialect::{Dialect, Library};
use super::form::{CONSTRUCTOR, Form, Function, Kind, Name, Passing, Stmt, Storage, Type, Unit, Variable};
use super::value::Value;
use super::{Cause, Ending, Language, Mistake, syntax};
pub(super) use instructions::{Callee, Op, Parameter, Routine, Slot};
use names::Binding;
pub(super) use names::is_python_builtin;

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
    routines: Vec<Routine>,
    globals: Vec<Binding>,
    /// The routine that is being compiled is the last, within those before it.
    open: Vec<Draft>,
    /// Static locals, which are set before `main`.
    statics: Vec<(Slot, Variable)>,
    /// Every variable's name, and those to which a function other than `main` assigns.
    declared: FxHashSet<Name>,
    written: FxHashSet<Name>,
    /// Equal literals are one string, as in Java.
    literals: FxHashSet<Name>,
    /// Whether something was left out, which may have declared names.
    has_gaps: bool,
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
    pub fn compile(source: &str, language: Language) -> Result<Self, Ending> {
        let unit = &syntax::lower(source, language)?;
        let mut compiler = Compiler {
            unit,
            dialect: language.dialect(),
            routines: Vec::new(),
            globals: Vec::new(),
            open: Vec::new(),
            statics: Vec::new(),
            declared: FxHashSet::default(),
            written: FxHashSet::default(),
            literals: FxHashSet::default(),
            has_gaps: false,
            mistake: None,
        };
        compiler.routines.resize_with(unit.functions.len() + unit.classes.len(), Routine::default);
        compiler.survey();
        for (index, function) in unit.functions.iter().enumerate() {
            compiler.function(index, function);
        }
        (0..unit.classes.len()).for_each(|class| compiler.maker(class));
        compiler.start();
        let Compiler { routines, globals, mistake, .. } = compiler;
        mistake.map_or(Ok(Self { dialect: language.dialect(), routines, globals: globals.len() }), Err)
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
            self.mistake.get_or_insert(Cause::from(mistake.clone()).at(line));
        }
        self.emit(Op::Stop(mistake.into()));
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
            is_copy: variable.storage == Storage::Own && self.is_copied(&variable.of),
        };
        let routine = Routine {
            name: function.name.clone(),
            class: function.class.clone(),
            is_method: function.is_method,
            parameters: function.parameters.iter().map(parameter).collect(),
            result: (function.result != Type::Void).then(|| function.result.kind()),
            ..Routine::default()
        };
        self.begin(index, function.line, routine);
        for (local, parameter) in function.parameters.iter().enumerate() {
            let slot = self.bind(parameter);
            if let Some(default) = &parameter.value {
                let given = self.emit(Op::JumpIfGiven { local, to: 0 });
                self.emit(Op::Place(slot));
                self.expression(default);
                self.emit_all([Op::Store, Op::Pop]);
                self.land(given);
            }
        }
        if self.is_copied(&function.result) {
            self.refuse();
        }
        self.bind_assigned(&function.body);
        self.statements(&function.body);
        self.leave();
        self.end();
    }

    fn is_copied(&self, of: &Type) -> bool {
        self.dialect.copies_objects && matches!(of, Type::Named(_) | Type::Collection(_))
    }

    /// Returns without a value.
    fn leave(&mut self) {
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
            self.draft().line = field.line;
            self.this();
            self.emit(Op::Field { name: field.name.clone(), as_place: true });
            self.initialise(field, self.dialect.zeroes_memory);
        }
        self.leave();
        self.end();
    }

    fn start(&mut self) {
        let unit = self.unit;
        self.begin(self.routines.len(), 1, Routine::default());
        self.routines.push(Routine::default());
        if self.dialect.starts_at_main {
            let globals = unit.top.iter().enumerate().filter_map(|(index, global)| match global {
                Stmt::Declare(variable) => Some((Slot::Global(index), variable.clone())),
                _ => None,
            });
            for (slot, variable) in globals.chain(std::mem::take(&mut self.statics)) {
                self.draft().line = variable.line;
                self.draft().routine.class = variable.name.split_once('.').map(|(class, _)| class.into());
                self.emit(Op::Place(slot));
                self.initialise(&variable, true);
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
        let is_main = |function: &Function| matches!(&*function.name, "main" | "_tmain") && !function.is_method;
        let Some(index) = self.unit.functions.iter().position(is_main) else {
            return self.reject(Mistake::Undeclared("main".into()));
        };
        let main = &self.unit.functions[index];
        self.draft().line = main.line;
        for parameter in &main.parameters {
            let arguments = match parameter.of.kind() {
                Kind::Int(width) => Form::Int(1, width),
                _ if self.dialect.library == Library::Java => Form::Library("<no arguments>", Vec::new()),
                _ => Form::Null,
            };
            self.expression(&arguments.at(main.line));
        }
        // The machine expects C's arguments from right to left.
        if self.dialect.leaves_order_open && main.parameters.len() == 2 {
            self.emit(Op::Swap);
        }
        self.emit(Op::Call(Callee::Routine(index), vec![Passing::Plain; main.parameters.len()]));
    }

    fn has_constructor(&self, class: &str) -> bool {
        self.unit
            .functions
            .iter()
            .any(|function| &*function.name == CONSTRUCTOR && function.class.as_deref() == Some(class))
    }
}
