//! What a program is asked to do, and the grade for one run of it.

use crate::check::{CheckError, Checker, Note, Report, Verdict};
use crate::eval::{Cause, Execution, Resource};
use crate::notation::{Names, ParseError, Setup};
use crate::puzzle::Puzzle;
use crate::solution::Solver;

/// A tower of each size from 1 on, of which some are asked for.
pub struct Assignment {
    pub sizes: std::ops::RangeInclusive<u32>,
    pub names: Names,
    towers: Vec<Puzzle>,
    solver: Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// The moves are right, and their numbers or their count are not.
    WrongNumbers,
    Wrong,
    /// The run does not show whether the program is right.
    Open,
}

#[derive(Debug)]
pub struct Run {
    pub disks: u32,
    pub execution: Execution,
    pub report: Result<Report, CheckError>,
    pub grade: Grade,
}

/// Whether a report is shown, or only its verdict is wanted, or also each move and its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Report,
    Trial,
    Playback,
}

/// The largest tower that is tried unless another is asked for.
pub const USUAL_DISKS: u32 = 5;

/// The smallest tower at which each call of the recursion matters.
pub(super) const TELLING_SIZE: u32 = 3;

impl Assignment {
    pub fn new(setup: &Setup, sizes: std::ops::RangeInclusive<u32>) -> Result<Self, ParseError> {
        let towers = (1..=(sizes.end() + 1).max(TELLING_SIZE + 1))
            .map(|disks| setup.read(&disks.to_string()).map(|(tower, _)| tower));
        Ok(Self { names: setup.read("1")?.1, towers: towers.collect::<Result<_, _>>()?, sizes, solver: Solver::new() })
    }

    pub fn tower(&self, disks: u32) -> &Puzzle {
        &self.towers[disks as usize - 1]
    }

    pub(super) fn check(&self, disks: u32, output: &str, purpose: Purpose) -> Result<Report, CheckError> {
        let checker = Checker::new(&self.solver, self.tower(disks), &self.names)?.with_suggested_names(true);
        let checker = match purpose {
            Purpose::Report => checker,
            Purpose::Trial => checker.with_causes(false),
            Purpose::Playback => checker.with_annotations(true).with_trail(usize::MAX),
        };
        checker.check(output.as_bytes())
    }

    pub(super) fn grade(&self, disks: u32, mut execution: Execution, purpose: Purpose) -> Run {
        // What follows a wait for more input happens only because there is nobody to type.
        if let Some((length, line)) =
            execution.starved.filter(|_| !matches!(execution.ending.cause, Cause::Finished | Cause::Unsupported))
        {
            execution.output.truncate(length);
            execution.ending = Cause::Waiting.at(line);
        }
        let report = self.check(disks, &execution.output, purpose);
        let grade = report.as_ref().map_or_else(|_| grade_of_unread(&execution), |report| grade_of(&execution, report));
        Run { disks, execution, report, grade }
    }
}

fn grade_of_unread(execution: &Execution) -> Grade {
    if matches!(execution.ending.cause, Cause::Mistake(_) | Cause::Exceeded(_)) { Grade::Wrong } else { Grade::Open }
}

fn grade_of(execution: &Execution, report: &Report) -> Grade {
    let has = |note| report.notes.contains(&note);
    let is_on_course = report.fault.is_none() && report.departure.is_none();
    let is_optimal = report.verdict == Verdict::Optimal;
    match execution.ending.cause {
        Cause::Unsupported => Grade::Open,
        Cause::Mistake(_) => Grade::Wrong,
        // A loop that only passes the time may end after all.
        Cause::Exceeded(Resource::Steps | Resource::Time) if is_on_course && report.legal_moves > 0 => Grade::Open,
        Cause::Exceeded(_) => Grade::Wrong,
        Cause::Waiting if is_on_course && !is_optimal => Grade::Open,
        _ if has(Note::Unsure) || (execution.starved.is_some() && report.verdict == Verdict::NoMoves) => Grade::Open,
        _ if !is_optimal && execution.towers > 1 => Grade::Open,
        _ if !is_optimal => Grade::Wrong,
        _ if has(Note::CountMismatch) || has(Note::StepNumbers) || has(Note::WrongState) => Grade::WrongNumbers,
        _ => Grade::Right,
    }
}
