//! Who runs a program.

use super::limits::COST_OF_MARK;
use crate::eval::limits::Allowance;
use crate::eval::{Cause, Code, Ending, Execution, Language, Machine};

/// A text as it is compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    pub text: String,
    /// The headers or imports that a judge supplies to a function without a program around it.
    pub prelude: &'static str,
}

pub trait Runner {
    /// It is an error if the program cannot even be built.
    fn run(&mut self, build: &Build, input: &str, allowance: Allowance) -> Result<Execution, Ending>;
}

/// The built-in runner.
pub struct Evaluator {
    language: Language,
    last: Option<(Build, Result<Code, Ending>)>,
    /// All that it has done, in steps.
    pub(super) spent: u64,
}

/// The system's tools, which have the last word. Where the evaluator prints the same, its journal is kept.
pub struct Confirmed<System> {
    pub system: System,
    pub evaluator: Evaluator,
}

impl Build {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), prelude: "" }
    }

    /// The evaluator minds no order among imports, so the prelude goes last and each line keeps its number.
    pub(super) fn compile(&self, language: Language) -> Result<Code, Ending> {
        Code::compile(&[&self.text, "\n", self.prelude].concat(), language)
    }
}

/// What parsing costs, in steps. It goes by the punctuation, so comments are cheap.
pub(super) fn parsing_cost(text: &str) -> u64 {
    COST_OF_MARK * text.bytes().filter(u8::is_ascii_punctuation).count() as u64 + 4 * text.len() as u64
}

impl Evaluator {
    pub fn new(language: Language) -> Self {
        Self { language, last: None, spent: 0 }
    }
}

impl Runner for Evaluator {
    fn run(&mut self, build: &Build, input: &str, allowance: Allowance) -> Result<Execution, Ending> {
        self.last.take_if(|(last, _)| last != build);
        let (_, code) = self.last.get_or_insert_with(|| {
            self.spent += parsing_cost(&build.text);
            (build.clone(), build.compile(self.language))
        });
        let execution = Machine::new(code.as_ref().map_err(Ending::clone)?, input, allowance).run();
        self.spent += execution.steps;
        Ok(execution)
    }
}

impl<System: Runner> Runner for Confirmed<System> {
    fn run(&mut self, build: &Build, input: &str, allowance: Allowance) -> Result<Execution, Ending> {
        match (self.system.run(build, input, allowance), self.evaluator.run(build, input, allowance)) {
            (
                Err(Ending { cause: Cause::Mistake(_) | Cause::Unsupported, .. }),
                Err(own @ Ending { cause: Cause::Mistake(_), .. }),
            ) => Err(own),
            (Ok(real), Ok(own)) if agree(&real, &own) => Ok(Execution { may_differ: false, ..own }),
            (real, _) => real,
        }
    }
}

fn agree(real: &Execution, own: &Execution) -> bool {
    let (text, has_starved) =
        (real.output.replace("\r\n", "\n"), own.journal.as_ref().is_some_and(|journal| journal.starved.is_some()));
    let one_begins_other = text.starts_with(&own.output) || own.output.starts_with(&text);
    match (&real.ending.cause, &own.ending.cause) {
        (_, Cause::Unsupported) => false,
        (Cause::Finished, Cause::Finished) => text == own.output,
        // Without a person at the keys, the real one goes on for ever or fails.
        (Cause::Waiting, _) | (_, Cause::Waiting) => {
            one_begins_other && (has_starved || own.ending.cause == Cause::Finished)
        }
        (Cause::Finished, _) | (_, Cause::Finished) => false,
        _ => one_begins_other,
    }
}
