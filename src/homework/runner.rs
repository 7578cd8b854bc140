//! Who runs a program.

use crate::eval::limits::{Allowance, PARSING_COST};
use crate::eval::{Code, Ending, Execution, Language, Machine};

pub trait Runner {
    /// Gives the program a line with the number of disks. It is an error if the program cannot even be built.
    fn run(&mut self, source: &str, disks: u32) -> Result<Execution, Ending>;
}

/// The built-in runner.
pub struct Evaluator {
    language: Language,
    last: Option<(String, Result<Code, Ending>)>,
    /// For edits on trial: the steps of the program as it was.
    pub(super) usual_steps: Option<u64>,
    /// All that it has done, in steps.
    pub(super) spent: u64,
}

impl Evaluator {
    pub fn new(language: Language) -> Self {
        Self { language, last: None, usual_steps: None, spent: 0 }
    }
}

impl Runner for Evaluator {
    fn run(&mut self, source: &str, disks: u32) -> Result<Execution, Ending> {
        self.last.take_if(|(last, _)| last != source);
        let (_, code) = self.last.get_or_insert_with(|| {
            self.spent +=
                PARSING_COST * source.bytes().filter(u8::is_ascii_punctuation).count() as u64 + 2 * source.len() as u64;
            (source.into(), Code::compile(source, self.language))
        });
        let allowance =
            self.usual_steps.map_or(Allowance::for_disks(disks), |steps| Allowance::for_trial(disks, steps));
        let execution = Machine::new(code.as_ref().map_err(Ending::clone)?, disks, allowance).run();
        self.spent += execution.steps;
        Ok(execution)
    }
}
