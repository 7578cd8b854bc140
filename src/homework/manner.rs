//! What a program does of its own accord: its task, its names for the pegs, its goal, and where its moves and its total
//! stand in its output. That is learnt once, from a few small sizes, and every size is then held to it.

use std::ops::Range;

use itertools::Itertools;

use super::assignment::{Assignment, Task};
use super::excerpt::{Cut, Frame, body};
use super::limits::TELLING_DISKS;
use super::subject::Subject;
use super::totals::{self, Sample, Series, Slot};
use crate::check::{CheckError, Checker, Report, Verdict};
use crate::eval::{Datum, Execution};
use crate::notation::Names;
use crate::puzzle::{Goal, IllegalMove, Peg, Puzzle};

#[derive(Clone, Debug)]
pub struct Manner {
    pub task: Task,
    /// A count may be for another number than the assignment's.
    pub pegs: usize,
    pub(super) frame: Frame,
    pub(super) reading: Reading,
    /// For a count, the one number that is its answer.
    pub(super) totals: Vec<Slot>,
}

#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) cut: Cut,
    pub(super) names: Names,
    pub(super) source: Peg,
    pub(super) goal: Goal,
    pub(super) is_largest_first: bool,
}

/// How much of a report is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Verdict,
    /// Also each move and its line.
    Moves,
}

pub(super) struct Probe<'a> {
    pub(super) subject: &'a Subject,
    pub(super) assignment: &'a Assignment,
    /// In order of size.
    pub(super) executions: &'a [(u32, Execution)],
}

pub(super) fn is_best(report: &Result<Report, CheckError>) -> bool {
    report.as_ref().is_ok_and(|report| matches!(report.verdict, Verdict::Optimal | Verdict::BestKnown))
}

impl Reading {
    /// Where the moves lie, by the first cut from its own on that finds any.
    pub(super) fn moves(
        &self,
        execution: &Execution,
        subject: &Subject,
        frame: &Frame,
        disks: u32,
    ) -> (Cut, Range<usize>) {
        let mut cuts = Cut::ALL.into_iter().skip_while(|&cut| cut != self.cut);
        cuts.find_map(|cut| Some((cut, cut.of(execution, subject, frame, disks)?))).unwrap_or((Cut::Whole, 0..0))
    }

    pub(super) fn check(
        &self,
        text: &str,
        disks: u32,
        assignment: &Assignment,
        detail: Detail,
    ) -> Result<Report, CheckError> {
        let tower = assignment.tower(disks, self.source, &self.goal);
        let checker = Checker::new(&assignment.solver, &tower, &self.names)?;
        let checker = checker.with_suggested_names(true).with_causes(false).with_largest_first(self.is_largest_first);
        match detail {
            Detail::Verdict => checker,
            Detail::Moves => checker.with_annotations(true).with_trail(usize::MAX),
        }
        .check(text.as_bytes())
    }

    /// The same, with each other peg for its goal.
    pub(super) fn other_goals(&self) -> impl Iterator<Item = Self> {
        let is_other = |&peg: &Peg| peg != self.source && self.goal != Goal::Peg(peg);
        (0..self.names.iter().len())
            .rev()
            .map(Peg::new)
            .filter(is_other)
            .map(|peg| Self { goal: Goal::Peg(peg), ..self.clone() })
    }
}

impl Manner {
    /// What its answer or its total should be.
    pub(super) fn fewest(&self, disks: u32, assignment: &Assignment) -> Option<i128> {
        assignment.fewest(&self.tower(disks, assignment))
    }

    pub fn tower(&self, disks: u32, assignment: &Assignment) -> Puzzle {
        let other =
            (self.pegs != assignment.rules.pegs()).then(|| Puzzle::tower(disks.into(), self.pegs).ok()).flatten();
        other.unwrap_or_else(|| assignment.tower(disks, self.reading.source, &self.reading.goal))
    }

    pub fn names(&self) -> &Names {
        &self.reading.names
    }
}

impl Probe<'_> {
    pub(super) fn manner(&self) -> Manner {
        let (assignment, subject) = (self.assignment, self.subject);
        let frame = match self.executions {
            [.., (_, smaller), (_, larger)] => Frame::new(smaller, larger, subject),
            _ => Frame::default(),
        };
        let (names, source, goal) = (assignment.names.clone(), assignment.source, assignment.goal.clone());
        let reading = Reading { cut: Cut::Recursion, names, source, goal, is_largest_first: false };
        let usual = Manner { task: Task::Moves, pegs: assignment.rules.pegs(), frame, reading, totals: Vec::new() };
        if let Some(counting) = self.counting(&usual) {
            return counting;
        }
        let manner = Manner { reading: self.reading(&usual), ..usual };
        let has_clock = self.executions.iter().any(|(_, execution)| match &execution.journal {
            Some(journal) => journal.has_read_clock,
            None => ["time", "Time", "clock"].iter().any(|word| subject.text.contains(word)),
        });
        Manner { totals: totals::totals(&self.samples(&manner), subject, has_clock), ..manner }
    }

    /// One disk is left out where there are more, since its words are often its own.
    fn samples(&self, manner: &Manner) -> Vec<Sample> {
        let sample = |(disks, execution): &(u32, Execution)| {
            let calls = execution
                .journal
                .iter()
                .flat_map(|journal| &journal.calls)
                .filter(|call| self.subject.is_recursion(call));
            Sample {
                disks: *disks,
                moves: manner.fewest(*disks, self.assignment),
                calls: calls.count(),
                figures: manner.figures(execution, self.subject, *disks),
            }
        };
        self.executions.iter().skip(usize::from(self.executions.len() > 2)).map(sample).collect()
    }

    /// It counts if it prints no more for a larger size, and a number that it has computed.
    fn counting(&self, usual: &Manner) -> Option<Manner> {
        let counting = Manner { task: Task::Count, ..usual.clone() };
        let samples = self.samples(&counting);
        let series = totals::series(&samples);
        let has_no_pegs = self.subject.recursion.as_ref().is_some_and(|own| own.pegs.is_empty());
        let would_list =
            self.subject.recursion.as_ref().zip(self.subject.unit()).is_some_and(|(own, unit)| own.would_list(unit));
        let seems_to = usual.frame.is_all
            && !would_list
            && (series.iter().any(Series::is_computed) || (has_no_pegs && !series.is_empty()));
        self.assignment.task.map_or(seems_to, |task| task == Task::Count).then_some(())?;
        let pegs = [usual.pegs].into_iter().chain((!self.assignment.are_rules_stated).then_some(4));
        let merit = |&(pegs, series): &(usize, &Series)| {
            let manner = Manner { pegs, ..counting.clone() };
            let matches = series.matches(|sample| manner.fewest(sample.disks, self.assignment));
            // One number in common does not make it a count for four pegs.
            (
                if pegs == usual.pegs || matches == samples.len() { matches } else { 0 },
                pegs == usual.pegs,
                series.is_computed(),
            )
        };
        let best = pegs.cartesian_product(&series).max_by_key(merit);
        Some(best.map_or(counting.clone(), |(pegs, series)| Manner {
            pegs,
            totals: vec![series.slot.clone()],
            ..counting
        }))
    }

    fn report(
        &self,
        reading: &Reading,
        frame: &Frame,
        (disks, execution): &(u32, Execution),
    ) -> Result<Report, CheckError> {
        let (cut, moves) = reading.moves(execution, self.subject, frame, *disks);
        reading.check(&cut.text(execution, self.subject, moves), *disks, self.assignment, Detail::Verdict)
    }

    /// The first of the readings under which most sizes are right.
    fn reading(&self, usual: &Manner) -> Reading {
        let (frame, assignment) = (&usual.frame, self.assignment);
        let tried = &self.executions[..self.executions.len().min(TELLING_DISKS as usize)];
        let Some(telling @ (disks, execution)) = tried.last() else { return usual.reading.clone() };
        let with_goals = |reading: Reading| {
            let others = reading.other_goals().filter(|_| !assignment.is_goal_stated).collect_vec();
            [reading].into_iter().chain(others)
        };
        let first = self.report(&usual.reading, frame, telling);
        let named =
            if is_understood(&first) { Vec::new() } else { self.by_own_names(&usual.reading, &first, execution) };
        let is_readable = |reading: &Reading| is_understood(&self.report(reading, frame, telling));
        let named = named.into_iter().filter(is_readable).collect_vec();
        let cuts = Cut::ALL
            .into_iter()
            .filter_map(|cut| Some((cut, cut.of(execution, self.subject, frame, *disks)?)))
            .unique_by(|(_, moves)| moves.clone());
        let namings = if named.is_empty() { vec![usual.reading.clone()] } else { named };
        let readings = cuts.cartesian_product([false, true]).flat_map(|((cut, _), is_largest_first)| {
            namings.iter().flat_map(move |naming| with_goals(Reading { cut, is_largest_first, ..naming.clone() }))
        });
        let has_disks = first.as_ref().is_ok_and(|report| report.reading.disk.is_some()) || !is_understood(&first);
        let mut best: Option<(usize, Reading)> = None;
        for reading in readings.filter(|reading| has_disks || !reading.is_largest_first) {
            let right = tried.iter().filter(|probe| is_best(&self.report(&reading, frame, probe))).count();
            // One size alone is too little for a reading that is not the plain one.
            let is_plain = reading.source == assignment.source && !reading.is_largest_first;
            if best.as_ref().is_none_or(|(most, _)| right > *most) && (is_plain || right + 1 >= tried.len().max(2)) {
                best = Some((right, reading));
            }
            if right == tried.len() {
                break;
            }
        }
        best.map_or(usual.reading.clone(), |(_, reading)| reading)
    }

    /// The outermost call names the pegs. Names with an order of their own keep it, and others are taken by their roles.
    fn by_own_names(
        &self,
        usual: &Reading,
        report: &Result<Report, CheckError>,
        execution: &Execution,
    ) -> Vec<Reading> {
        let start = self.subject.start(execution);
        let word = |datum: &Datum| datum.to_string().split_whitespace().next_back().unwrap_or_default().to_owned();
        let given = start.map(|call| {
            self.subject.peg_places(call).into_iter().map(|peg| word(&call.arguments[peg].1)).collect_vec()
        });
        let read = match report {
            Err(CheckError::NamesNeeded { names, .. }) => names.clone(),
            Ok(report) => report.reading.pegs.clone(),
            Err(_) => Vec::new(),
        };
        let mut readings = Vec::new();
        for words in
            given.into_iter().chain([read]).filter(|words| words.len() == usual.names.iter().len() && words.len() <= 4)
        {
            let sorted = words.iter().sorted().collect_vec();
            let follows = |(first, second): (&&String, &&String)| {
                let (mut first, mut second) = (first.chars(), second.chars());
                first.next_back().map(|last| u32::from(last) + 1) == second.next_back().map(u32::from)
                    && first.eq(second)
            };
            let reading = |words: &[&String], source: Peg| {
                let goal = if self.assignment.is_goal_stated || usual.goal != Goal::Peg(source) {
                    usual.goal.clone()
                } else {
                    Goal::Peg(usual.source)
                };
                Some(Reading { names: Names::new(words.iter().copied()).ok()?, source, goal, ..usual.clone() })
            };
            if sorted.iter().tuple_windows().all(follows) {
                let others = (0..words.len())
                    .map(Peg::new)
                    .filter(|&peg| peg != usual.source && !self.assignment.is_source_stated);
                readings.extend([usual.source].into_iter().chain(others).filter_map(|source| reading(&sorted, source)));
            } else {
                let orders = words
                    .iter()
                    .permutations(words.len())
                    .filter_map(|order| reading(&order, usual.source))
                    .collect_vec();
                // Which of the others is the target shows in where the tower ends.
                readings.extend(
                    orders.into_iter().sorted_by_key(|reading| {
                        !is_best(&self.report(reading, &Frame::default(), &self.executions[0]))
                    }),
                );
            }
        }
        readings
    }
}

/// Whether the reader makes out a first move that could be the tower's.
pub(super) fn is_understood(report: &Result<Report, CheckError>) -> bool {
    report.as_ref().is_ok_and(|report| {
        report.legal_moves > 0
            || report.fault.as_ref().is_some_and(|fault| {
                !matches!(fault.illegal, None | Some(IllegalMove::NoSuchPeg | IllegalMove::EmptyPeg { .. }))
            })
    })
}

impl Manner {
    /// The numbers beside its moves.
    pub(super) fn figures(&self, execution: &Execution, subject: &Subject, disks: u32) -> Vec<totals::Figure> {
        let body = body(execution, subject);
        let moves = match self.reading.moves(execution, subject, &self.frame, disks) {
            _ if self.task == Task::Count => body.start..body.start,
            (_, moves) => moves,
        };
        totals::figures(execution, body, moves)
    }
}
