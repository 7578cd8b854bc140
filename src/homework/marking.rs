//! A program's judgement together with its fix.

use super::assignment::Assignment;
use super::grade::{Doubt, Grade};
use super::judgement::{Judgement, Status};
use super::repair::{self, Repair};
use super::runner::{Evaluator, Runner};
use crate::eval::{Cause, Language};

#[derive(Debug)]
pub struct Marked {
    pub judgement: Judgement,
    pub repair: Repair,
}

impl Marked {
    /// With the built-in evaluator.
    pub fn new(text: &str, language: Language, assignment: &Assignment) -> Self {
        Self::mending(Judgement::new(text, language, assignment, &mut Evaluator::new(language)), assignment)
    }

    /// The evaluator looks for the fix, and this runner must find that right too.
    pub fn with_runner(text: &str, language: Language, assignment: &Assignment, runner: &mut dyn Runner) -> Self {
        let judgement = Judgement::new(text, language, assignment, runner);
        if judgement.status() != Status::Wrong {
            return Self { judgement, repair: Repair::default() };
        }
        let mut marked = Self::mending(judgement, assignment);
        if marked
            .repair
            .source
            .as_ref()
            .is_some_and(|fix| Judgement::new(fix, language, assignment, runner).status() != Status::Right)
        {
            marked.repair = Repair::default();
        }
        marked
    }

    /// A small edit may also explain what the parser or the reader could not make out.
    pub(crate) fn mending(judgement: Judgement, assignment: &Assignment) -> Self {
        let is_unexplained = match judgement.telling_run() {
            Some(run) => {
                run.grade == Grade::Open(Doubt::Unread)
                    || (run.grade == Grade::Open(Doubt::Ending)
                        && matches!(run.execution.ending.cause, Cause::Exceeded(_) | Cause::Mistake(_)))
            }
            None => judgement.ending().is_some_and(|ending| ending.cause == Cause::Unparsed),
        };
        let is_sought = judgement.status() == Status::Wrong || is_unexplained;
        Self { repair: if is_sought { repair::search(&judgement, assignment) } else { Repair::default() }, judgement }
    }

    pub fn status(&self) -> Status {
        if self.repair.edits.is_empty() { self.judgement.status() } else { Status::Wrong }
    }

    pub fn score(&self) -> Option<f64> {
        (self.status() != Status::NotRun).then(|| self.judgement.share_right())
    }
}
