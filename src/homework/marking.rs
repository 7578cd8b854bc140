//! A program judged at every size, with its fix.

use super::assignment::{Assignment, Grade, Purpose, Run};
use super::repair::{self, Fix};
use super::runner::{Evaluator, Runner};
use super::sizing::{Size, Subject};
use crate::check::Report;
use crate::eval::limits::Allowance;
use crate::eval::{Call, Cause, Code, Debris, Ending, Language, Machine};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    Right,
    Wrong,
    NotRun,
}

#[derive(Debug)]
pub struct Marked {
    pub language: Language,
    /// What was taken out of pasted code.
    pub debris: Vec<Debris>,
    pub subject: Subject,
    /// A run for each size, or why there is none.
    pub runs: Result<Vec<Run>, Ending>,
    pub fix: Option<Fix>,
}

/// Where a move was printed.
pub struct Origin {
    pub line: u32,
    pub calls: Vec<Call>,
}

impl Marked {
    /// With the built-in evaluator, which also looks for a fix.
    pub fn new(text: &str, language: Language, assignment: &Assignment) -> Self {
        let marked = Self::with_runner(text, language, assignment, &mut Evaluator::new(language));
        // A slip can also make the output unreadable.
        let is_worth_mending = match marked.telling_run() {
            Some(run) if run.grade == Grade::Open => {
                run.execution.starved.is_none() && run.execution.ending.cause == Cause::Finished
            }
            _ => marked.status() == Status::Wrong,
        };
        Self { fix: is_worth_mending.then(|| repair::search(&marked, assignment)).flatten(), ..marked }
    }

    pub fn with_runner(text: &str, language: Language, assignment: &Assignment, runner: &mut dyn Runner) -> Self {
        let (subject, debris) = Subject::of_text(text, language, assignment, runner);
        let run = |disks| Ok(assignment.grade(disks, subject.run(disks, runner)?, Purpose::Report));
        let runs = assignment.sizes.clone().map(run).collect();
        Self { language, debris, subject, runs, fix: None }
    }

    pub fn runs(&self) -> &[Run] {
        self.runs.as_deref().unwrap_or_default()
    }

    /// The run that decides the status, unless all are right.
    pub fn telling_run(&self) -> Option<&Run> {
        let first = |is_sought: fn(&Run) -> bool| self.runs().iter().find(|run| is_sought(run));
        first(|run| run.execution.ending.cause == Cause::Unsupported)
            .or_else(|| first(|run| run.grade == Grade::Wrong))
            .or_else(|| first(|run| run.grade != Grade::Right))
    }

    /// How the program ends where it is not right.
    pub fn ending(&self) -> Option<&Ending> {
        self.runs.as_ref().err().or_else(|| Some(&self.telling_run()?.execution.ending))
    }

    /// Whether it is right at its own size, and has tables that may be made for no other.
    pub fn is_tied_to_its_size(&self) -> bool {
        let Size::Fixed { disks, .. } = self.subject.size else { return false };
        let has_tables = self.subject.text.lines().any(|line| line.contains('[') && !line.contains("main"));
        has_tables
            && self.fix.is_none()
            && self.telling_run().is_some()
            && self.runs().iter().any(|run| run.disks == disks && run.grade == Grade::Right)
    }

    pub fn status(&self) -> Status {
        match self.ending() {
            None => Status::Right,
            Some(_) if self.fix.is_some() => Status::Wrong,
            Some(Ending { cause: Cause::Unsupported, .. }) => Status::NotRun,
            Some(_) if self.telling_run().is_some_and(|run| run.grade == Grade::Open) || self.is_tied_to_its_size() => {
                Status::NotRun
            }
            Some(_) => Status::Wrong,
        }
    }

    pub fn score(&self) -> Option<f64> {
        let halves = self.runs().iter().map(|run| match run.grade {
            Grade::Right => 2,
            Grade::WrongNumbers => 1,
            Grade::Wrong | Grade::Open => 0,
        });
        (self.status() != Status::NotRun)
            .then(|| f64::from(halves.sum::<u32>()) / (2 * self.runs().len().max(1)) as f64)
    }

    /// Runs the program again, up to where it prints the move that `check` refuses, or else the first needless one.
    pub fn origin(&self, run: &Run, assignment: &Assignment) -> Option<Origin> {
        let (whole, output) = (run.report.as_ref().ok()?, &run.execution.output);
        let shows_it = |part: Report| match &whole.fault {
            Some(fault) => {
                part.legal_moves == whole.legal_moves && part.fault.is_some_and(|own| own.illegal == fault.illegal)
            }
            None => part.departure == whole.departure && part.optimal_moves == whole.optimal_moves,
        };
        (whole.fault.is_some() || whole.departure.is_some()).then_some(())?;
        let code = Code::compile(&self.subject.at(run.disks), self.language).ok()?;
        let start = || Machine::new(&code, run.disks, Allowance::for_disks(run.disks));
        let (mut machine, mut lengths) = (start(), vec![0]);
        while machine.step().is_ok() && output.is_char_boundary(machine.output().len()) {
            lengths.extend(Some(machine.output().len()).filter(|length| Some(length) != lengths.last()));
        }
        let before = lengths.partition_point(|&length| {
            !assignment.check(run.disks, &output[..length], Purpose::Trial).is_ok_and(shows_it)
        });
        let (mut machine, &length) = (start(), lengths.get(before)?);
        while machine.output().len() < length {
            machine.step().ok()?;
        }
        Some(Origin { line: machine.line(), calls: machine.calls() })
    }
}
