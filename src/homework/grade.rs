//! The grade for one run. `Wrong` needs a witness, and a gap of ours leaves it open.

use std::ops::Range;

use itertools::Itertools;

use super::assignment::{Assignment, Requirement, Task};
use super::excerpt::{Cut, body, lines};
use super::manner::{Detail, Manner, is_best};
use super::subject::{Driver, Subject};
use super::totals::Figure;
use crate::check::{CheckError, Checker, Note, Report, Verdict};
use crate::eval::{Cause, Effect, Execution, Mistake, Resource};
use crate::puzzle::{IllegalMove, Peg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// The moves are a best solution.
    Half(Shortfall),
    Wrong,
    /// The run does not show whether the program is right.
    Open(Doubt),
    /// It says that it does not take this size.
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// What it prints for its total, if that is known, and the line that prints it.
    Total(Option<(String, Option<u32>)>),
    StepNumbers,
    Board,
    /// The tower ends here.
    Goal(Peg),
    /// The output first differs from the format on this line.
    Format(u64),
    Lacks(Requirement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// How it ended says why.
    Ending,
    Unread,
    TwoReadings,
    SeveralTowers,
    /// Its tables may be made for its own size, or filled by a `main` that was not run.
    Tables,
}

#[derive(Debug)]
pub struct Run {
    pub disks: u32,
    pub execution: Execution,
    /// Where the moves lie in its output.
    pub(super) moves: Range<usize>,
    /// `None` for a count.
    pub report: Option<Result<Report, CheckError>>,
    /// The count that it printed, and the right one.
    pub(super) answer: Option<Figure>,
    pub(super) fewest: Option<i128>,
    pub(super) has_total: bool,
    pub grade: Grade,
}

pub(super) struct Judge<'a> {
    pub(super) subject: &'a Subject,
    pub(super) assignment: &'a Assignment,
    pub(super) manner: &'a Manner,
}

impl Run {
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()?.as_ref().ok()
    }

    pub(super) fn task(&self) -> Task {
        if self.report.is_some() { Task::Moves } else { Task::Count }
    }

    /// Whether its moves, or its count, are right, whatever else is not.
    pub(super) fn solves(&self) -> bool {
        matches!(self.grade, Grade::Right | Grade::Half(_))
    }

    /// The peg on which its legal moves leave the whole tower.
    pub(super) fn goal(&self) -> Option<Peg> {
        self.report().filter(|report| report.fault.is_none() && report.legal_moves > 0)?.position.tower_peg()
    }
}

impl Judge<'_> {
    pub(super) fn run(&self, disks: u32, execution: Execution, detail: Detail) -> Run {
        let (manner, fewest) = (self.manner, self.manner.fewest(disks, self.assignment));
        let figures = manner.figures(&execution, self.subject, disks);
        let mut claims = figures.iter().filter(|figure| manner.totals.contains(&figure.slot)).peekable();
        let has_total = claims.peek().is_some();
        let false_total = claims.find(|figure| figure.value != fewest).cloned();
        let mut run =
            Run { disks, execution, moves: 0..0, report: None, answer: None, fewest, has_total, grade: Grade::Wrong };
        let grade = match manner.task {
            Task::Count => {
                // At a size with other words, any number may be the answer.
                let is_right =
                    if has_total { false_total.is_none() } else { figures.iter().any(|figure| figure.value == fewest) };
                (run.answer, run.has_total) = (false_total.or(figures.last().cloned()), true);
                if is_right { Grade::Right } else { Grade::Wrong }
            }
            Task::Moves => self.of_moves(&mut run, false_total, detail),
        };
        let grade = match self.of_ending(&run, grade) {
            Grade::Right => self.missed_demand(&run).map_or(Grade::Right, Grade::Half),
            Grade::Wrong | Grade::Open(_) if self.is_refusal(&run) => Grade::Refused,
            Grade::Wrong if self.subject.has_doubtful_tables => Grade::Open(Doubt::Tables),
            grade => grade,
        };
        Run { grade, ..run }
    }

    fn of_moves(&self, run: &mut Run, false_total: Option<Figure>, detail: Detail) -> Grade {
        let (reading, assignment) = (&self.manner.reading, self.assignment);
        let (cut, moves) = reading.moves(&run.execution, self.subject, &self.manner.frame, run.disks);
        let text = cut.text(&run.execution, self.subject, moves.clone());
        let report = reading.check(&text, run.disks, assignment, detail);
        let has = |note| report.as_ref().is_ok_and(|report| report.notes.contains(&note));
        let ends_elsewhere = || {
            let mut others = reading.other_goals().filter(|_| assignment.is_goal_stated);
            others.find_map(|other| {
                Some(other.check(&text, run.disks, assignment, Detail::Verdict))
                    .filter(is_best)?
                    .ok()?
                    .position
                    .tower_peg()
            })
        };
        let grade = match &report {
            _ if is_best(&report) && cut == Cut::Recursion && self.solves_again(&run.execution) => {
                Grade::Open(Doubt::SeveralTowers)
            }
            _ if has(Note::Unsure) => Grade::Open(Doubt::TwoReadings),
            _ if !is_best(&report)
                && let Some(peg) = ends_elsewhere() =>
            {
                Grade::Half(Shortfall::Goal(peg))
            }
            _ if is_best(&report) => match false_total {
                Some(figure) => Grade::Half(Shortfall::Total(Some((figure.text, figure.line)))),
                None if has(Note::CountMismatch) => Grade::Half(Shortfall::Total(None)),
                None if has(Note::StepNumbers) => Grade::Half(Shortfall::StepNumbers),
                None if has(Note::WrongState) => Grade::Half(Shortfall::Board),
                None => Grade::Right,
            },
            _ => self.doubt(run, &report, &text).map_or(Grade::Wrong, Grade::Open),
        };
        let stated = report
            .as_ref()
            .ok()
            .and_then(|report| report.transcript.as_ref())
            .and_then(|list| list.count_above.or(list.count_below));
        (run.moves, run.has_total, run.report) = (moves, run.has_total || stated.is_some(), Some(report));
        grade
    }

    fn solves_again(&self, execution: &Execution) -> bool {
        let end = body(execution, self.subject).end;
        let starts = execution.journal.iter().flat_map(|journal| self.subject.starts(journal));
        starts.filter(|call| !call.printed.is_empty() && call.printed.start < end).count() > 1
    }

    /// Why a list that is not right may be so only as we read it.
    fn doubt(&self, run: &Run, report: &Result<Report, CheckError>, text: &str) -> Option<Doubt> {
        let keeps = || {
            run.execution
                .journal
                .iter()
                .flat_map(|journal| &journal.deeds)
                .any(|deed| matches!(deed.effect, Effect::Keep(..)))
        };
        let has_more_to_say =
            !self.manner.frame.is_all || (matches!(self.subject.driver, Driver::Called(_)) && keeps());
        let Ok(report) = report else { return has_more_to_say.then_some(Doubt::Unread) };
        // Rows of a drawn board may pass for moves.
        let has_more_than_moves =
            report.reading.skipped_lines > report.transcript.as_ref().map_or(0, |list| list.moves.len() as u64);
        let is_wordless =
            report.reading.skipped_lines > 0 && !text.contains(|letter: char| letter.is_alphabetic() || letter == '>');
        let is_drawing = has_more_to_say && (is_wordless || (has_more_than_moves && self.subject.recursion.is_none()));
        let is_unread = is_drawing
            || match &report.fault {
                None => {
                    report.verdict == Verdict::NoMoves
                        && has_more_to_say
                        && (!text.trim().is_empty() || self.manner.frame.is_all)
                }
                Some(fault) => {
                    fault.illegal.is_none()
                        || (report.legal_moves == 0 && fault.illegal == Some(IllegalMove::NoSuchPeg))
                }
            };
        // "Put on C disk 1 from A" is no list backwards, though the reader may take it for one.
        let names_source_last = report.legal_moves == 0
            && report.fault.as_ref().is_some_and(|fault| {
                let after = fault.text.rsplit_once("from").map_or("", |(_, after)| after);
                (1..=2).contains(&after.split_whitespace().count())
            });
        let is_twice = report.goal_reached_at.is_some_and(|moves| Some(i128::from(moves)) == run.fewest)
            && self.solves_again(&run.execution);
        [(is_unread, Doubt::Unread), (names_source_last, Doubt::TwoReadings), (is_twice, Doubt::SeveralTowers)]
            .into_iter()
            .find_map(|(holds, doubt)| holds.then_some(doubt))
    }

    /// What the way in which it ended makes of the grade of what it printed.
    fn of_ending(&self, run: &Run, grade: Grade) -> Grade {
        let is_on_course = run.report().is_none_or(|report| report.fault.is_none() && report.departure.is_none())
            || matches!(grade, Grade::Open(_));
        let starved_early = run.execution.journal.as_ref().and_then(|journal| {
            journal.starved.filter(|&(printed, _)| {
                self.subject.starts(journal).next().is_none_or(|call| printed <= call.printed.start)
            })
        });
        let has_answer = self.manner.task == Task::Count
            && run.answer.as_ref().is_some_and(|answer| self.manner.totals.contains(&answer.slot));
        match run.execution.ending.cause {
            Cause::Unsupported | Cause::Unparsed => Grade::Open(Doubt::Ending),
            // C may well get away with it.
            Cause::Mistake(Mistake::Index) if run.execution.may_differ && is_on_course => Grade::Open(Doubt::Ending),
            Cause::Exceeded(Resource::Steps | Resource::Time | Resource::Output) if is_on_course => {
                Grade::Open(Doubt::Ending)
            }
            Cause::Mistake(_) | Cause::Exceeded(_) | Cause::Endless => Grade::Wrong,
            _ if matches!(grade, Grade::Right | Grade::Half(_)) || has_answer => grade,
            Cause::Waiting if is_on_course && starved_early.is_some() == run.execution.journal.is_some() => {
                Grade::Open(Doubt::Ending)
            }
            _ if starved_early.is_some() && (is_on_course || self.subject.recursion.is_some()) => {
                Grade::Open(Doubt::Ending)
            }
            _ => grade,
        }
    }

    /// It has words of its own for this size, and starts nothing.
    fn is_refusal(&self, run: &Run) -> bool {
        let (execution, frame) = (&run.execution, &self.manner.frame);
        let said = lines(&execution.output, body(execution, self.subject));
        let is_sentence =
            |line: &str| line.chars().filter(|letter| letter.is_alphabetic()).count() >= 4 && !frame.has(line);
        matches!((&self.subject.driver, &execution.ending.cause), (Driver::Input(_), Cause::Finished | Cause::Waiting))
            && self.subject.start(execution).is_none()
            && said.len() <= 8
            && said.into_iter().any(|line| is_sentence(&execution.output[line]))
            && run.report().is_none_or(|report| report.verdict == Verdict::NoMoves)
    }

    fn missed_demand(&self, run: &Run) -> Option<Shortfall> {
        let (assignment, subject) = (self.assignment, self.subject);
        let is_met = |requirement: &Requirement| match requirement {
            Requirement::Recursion => {
                run.execution.journal.as_ref().map_or(subject.recursion.is_some() || subject.unit.is_err(), |journal| {
                    subject.recursion.is_some() && (run.disks == 1 || subject.starts(journal).next().is_some())
                })
            }
            Requirement::Total => run.has_total,
            Requirement::Input => matches!(subject.driver, Driver::Input(_)),
        };
        let lacking =
            assignment.requirements.iter().find(|requirement| !is_met(requirement)).copied().map(Shortfall::Lacks);
        lacking.or_else(|| self.line_out_of_format(run).map(Shortfall::Format))
    }

    fn line_out_of_format(&self, run: &Run) -> Option<u64> {
        let (assignment, format) =
            (self.assignment, self.assignment.format.as_ref().filter(|_| self.manner.task == Task::Moves)?);
        let tower = self.manner.tower(run.disks, assignment);
        let output = &run.execution.output[..body(&run.execution, self.subject).end];
        let checker =
            Checker::new(&assignment.solver, &tower, &assignment.names).map(|checker| checker.with_causes(false));
        let report = checker.and_then(|checker| checker.check_strictly(output.as_bytes(), format));
        let fits =
            is_best(&report) && report.as_ref().is_ok_and(|report| !report.notes.iter().contains(&Note::CountMismatch));
        (!fits).then(|| report.ok().and_then(|report| report.fault).map_or(1, |fault| fault.line))
    }
}
