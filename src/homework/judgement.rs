//! A program judged at every size, with its blame.

use super::anatomy::Neglect;
use super::assignment::{Assignment, Task};
use super::driving::Driven;
use super::examination::{Examination, Examiner};
use super::grade::{Grade, Judge, Run};
use super::limits::{FURTHER_DISKS, MOST_COUNTED_DISKS, OVERFLOW_ALLOWANCE, TELLING_DISKS};
use super::manner::{Detail, Manner};
use super::runner::{Evaluator, Runner};
use super::subject::{Driver, Subject};
use super::trust::{self, Body};
use crate::eval::syntax::clean;
use crate::eval::{Cause, Debris, Ending, Language};
use crate::puzzle::Peg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    Right,
    Wrong,
    NotRun,
}

#[derive(Debug)]
pub struct Judgement {
    /// What was taken out of pasted code.
    pub debris: Vec<Debris>,
    pub subject: Subject,
    /// A run for each size, or why there is none.
    pub examination: Result<Examination, Ending>,
    pub(crate) neglect: Option<Neglect>,
    /// The call whose body fails, with the inner calls taken on trust.
    pub blame: Option<Body>,
    /// The size from which a right count is too large for the program's numbers.
    pub(super) overflows_at: Option<u32>,
}

impl Judgement {
    pub fn new(text: &str, language: Language, assignment: &Assignment, runner: &mut dyn Runner) -> Self {
        let (source, debris) = clean(text, language);
        let mut examiner = Examiner { assignment, runner, usual_steps: None };
        let Driven { subject, examination, neglect } = examiner.drive(source, language);
        let blame = examination.as_ref().ok().and_then(|probed| examiner.blame(&subject, probed));
        let examination = examination.and_then(|probed| examiner.complete(&subject, probed));
        let counts_right =
            examination.as_ref().ok().filter(|found| found.manner.task == Task::Count && found.is_right());
        let overflows_at = counts_right.and_then(|found| overflow(&subject, &found.manner, assignment));
        let blame = blame.filter(|_| examination.as_ref().is_ok_and(|found| !found.is_right()));
        Self { debris, subject, examination, neglect, blame, overflows_at }
    }

    pub fn runs(&self) -> &[Run] {
        self.examination.as_ref().map_or(&[], |examination| &examination.runs)
    }

    pub fn manner(&self) -> Option<&Manner> {
        self.examination.as_ref().ok().map(|examination| &examination.manner)
    }

    pub fn telling_run(&self) -> Option<&Run> {
        self.examination.as_ref().ok()?.telling_run()
    }

    /// How the program ends where it is not right.
    pub fn ending(&self) -> Option<&Ending> {
        self.examination.as_ref().err().or_else(|| Some(&self.telling_run()?.execution.ending))
    }

    pub fn status(&self) -> Status {
        match (&self.examination, self.telling_run().map(|run| &run.grade)) {
            (Ok(_), None) => Status::Right,
            _ if self.neglect.is_some() => Status::Wrong,
            (Err(Ending { cause: Cause::Mistake(_), .. }), _) | (_, Some(Grade::Wrong | Grade::Half(_))) => {
                Status::Wrong
            }
            _ => Status::NotRun,
        }
    }

    pub(super) fn share_right(&self) -> f64 {
        let halves = |run: &Run| match run.grade {
            Grade::Right => 2,
            Grade::Half(_) => 1,
            _ => 0,
        };
        let taken = || self.examination.iter().flat_map(Examination::taken);
        f64::from(taken().map(halves).sum::<u32>()) / (2 * taken().count().max(1)) as f64
    }

    /// The peg on which its tower ends, if that is the same wherever it builds one.
    pub fn goal(&self) -> Option<Peg> {
        let mut goals = self.runs().iter().filter_map(Run::goal);
        goals.next().filter(|&first| goals.all(|goal| goal == first))
    }
}

impl<R: Runner + ?Sized> Examiner<'_, R> {
    /// At the sizes that are asked for. A table of answers is found out by one more, which is kept only if it fails.
    pub(super) fn complete(&mut self, subject: &Subject, probed: Examination) -> Result<Examination, Ending> {
        let mut examination = self.extend(subject, probed, self.assignment.sizes.clone())?;
        if examination.is_right() && !self.assignment.are_sizes_stated {
            let further = self.run(subject, &examination.manner, FURTHER_DISKS, Detail::Verdict)?;
            let has_tables = matches!(subject.driver, Driver::Resized { .. }) && subject.text.contains('[');
            let is_failure = matches!(further.grade, Grade::Wrong | Grade::Half(_))
                || (further.execution.may_differ && matches!(further.execution.ending.cause, Cause::Mistake(_)));
            examination.runs.extend((is_failure && !has_tables).then_some(further));
        }
        Ok(examination)
    }

    /// From the smallest size at which each call matters, if that fails, or else from the first that does.
    pub(super) fn blame(&mut self, subject: &Subject, probed: &Examination) -> Option<Body> {
        let fails = |run: &&Run| {
            run.grade == Grade::Wrong || matches!(run.grade, Grade::Half(super::grade::Shortfall::Goal(_)))
        };
        let run = probed
            .at(TELLING_DISKS)
            .filter(fails)
            .or_else(|| probed.runs.iter().find(fails))
            .filter(|_| self.assignment.is_textbook_puzzle())?;
        trust::play(run, subject, &probed.manner, self.assignment.is_goal_stated).filter(|body| body.slip.is_some())
    }
}

fn overflow(subject: &Subject, manner: &Manner, assignment: &Assignment) -> Option<u32> {
    let (mut evaluator, judge) = (Evaluator::new(subject.language), Judge { subject, assignment, manner });
    let grade = |disks: u32| {
        let (build, input) = subject.at(disks);
        let run = judge.run(disks, evaluator.run(&build, &input, OVERFLOW_ALLOWANCE).ok()?, Detail::Verdict);
        let is_judged = run.fewest.is_some()
            && matches!(run.execution.ending.cause, Cause::Finished | Cause::Waiting)
            && run.grade != Grade::Refused;
        is_judged.then_some((disks, run.solves()))
    };
    (FURTHER_DISKS.max(*assignment.sizes.end()) + 1..=MOST_COUNTED_DISKS)
        .map_while(grade)
        .find(|&(_, solves)| !solves)
        .map(|(disks, _)| disks)
}
