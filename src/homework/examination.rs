//! A program run and graded at several sizes, in one way of driving it.

use super::assignment::Assignment;
use super::grade::{Doubt, Grade, Judge, Run};
use super::limits::{self, PROBES};
use super::manner::{Detail, Manner, Probe};
use super::runner::Runner;
use super::subject::Subject;
use crate::eval::{Cause, Ending, Execution};

pub(super) struct Examiner<'a, R: ?Sized> {
    pub(super) assignment: &'a Assignment,
    pub(super) runner: &'a mut R,
    /// For an edit on trial: the steps of the program as it was.
    pub(super) usual_steps: Option<u64>,
}

#[derive(Debug)]
pub struct Examination {
    pub manner: Manner,
    pub runs: Vec<Run>,
}

impl<R: Runner + ?Sized> Examiner<'_, R> {
    pub(super) fn execute(&mut self, subject: &Subject, disks: u32) -> Result<Execution, Ending> {
        let (build, input) = subject.at(disks);
        let moves = self
            .assignment
            .fewest(&self.assignment.usual_tower(disks))
            .map_or(u64::MAX, |moves| moves.try_into().unwrap_or(u64::MAX));
        let allowance =
            self.usual_steps.map_or(limits::allowance(moves), |steps| limits::trial_allowance(disks, moves, steps));
        self.runner.run(&build, &input, allowance)
    }

    pub(super) fn probe(&mut self, subject: &Subject) -> Result<Examination, Ending> {
        self.probe_at(subject, &PROBES)
    }

    /// Learns its manner from these sizes, and grades them.
    pub(super) fn probe_at(&mut self, subject: &Subject, sizes: &[u32]) -> Result<Examination, Ending> {
        let executions = sizes
            .iter()
            .map(|&disks| Ok((disks, self.execute(subject, disks)?)))
            .collect::<Result<Vec<_>, Ending>>()?;
        let manner = Probe { subject, assignment: self.assignment, executions: &executions }.manner();
        let judge = Judge { subject, assignment: self.assignment, manner: &manner };
        let runs =
            executions.into_iter().map(|(disks, execution)| judge.run(disks, execution, Detail::Verdict)).collect();
        Ok(Examination { manner, runs })
    }

    pub(super) fn run(
        &mut self,
        subject: &Subject,
        manner: &Manner,
        disks: u32,
        detail: Detail,
    ) -> Result<Run, Ending> {
        let execution = self.execute(subject, disks)?;
        Ok(Judge { subject, assignment: self.assignment, manner }.run(disks, execution, detail))
    }

    /// The same program at these sizes in the place of those that were tried.
    pub(super) fn extend(
        &mut self,
        subject: &Subject,
        probed: Examination,
        sizes: impl Iterator<Item = u32>,
    ) -> Result<Examination, Ending> {
        let Examination { manner, runs: mut known } = probed;
        let mut run = |disks| match known.iter().position(|run| run.disks == disks) {
            Some(place) => Ok(known.swap_remove(place)),
            None => self.run(subject, &manner, disks, Detail::Verdict),
        };
        let runs = sizes.map(&mut run).collect::<Result<_, _>>()?;
        Ok(Examination { manner, runs })
    }
}

impl Examination {
    pub(super) fn at(&self, disks: u32) -> Option<&Run> {
        self.runs.iter().find(|run| run.disks == disks)
    }

    /// Those that it takes. A program that takes none, or is right at none, has refused nothing.
    pub(super) fn taken(&self) -> impl Iterator<Item = &Run> {
        let solves_any = self.runs.iter().any(Run::solves);
        self.runs.iter().filter(move |run| run.grade != Grade::Refused || !solves_any)
    }

    pub(super) fn solves_all(&self) -> bool {
        self.taken().all(Run::solves)
    }

    pub(super) fn has_total(&self) -> bool {
        self.runs.iter().any(|run| run.has_total)
    }

    pub(super) fn is_right(&self) -> bool {
        self.taken().all(|run| run.grade == Grade::Right)
    }

    /// The run that says most about why it is not right. One without end says more than a wrong move before it.
    pub fn telling_run(&self) -> Option<&Run> {
        let rank = |run: &&Run| match (&run.grade, &run.execution.ending.cause) {
            (Grade::Wrong, Cause::Exceeded(_) | Cause::Endless) => 0,
            (Grade::Wrong, _) => 1,
            (Grade::Open(Doubt::Ending), Cause::Unsupported) => 2,
            (Grade::Half(_), _) => 3,
            _ => 4,
        };
        self.taken().filter(|run| run.grade != Grade::Right).min_by_key(rank)
    }
}
