//! One run of a program beside the moves that it prints, up to the first wrong one.

use std::ops::Range;

use itertools::Itertools;

use super::Subject;
use super::assignment::{Assignment, Grade, Purpose, Run};
use crate::check::Report;
use crate::eval::limits::{Allowance, MOST_TRACED_STEPS};
use crate::eval::{Cause, Code, Ending, Language, Machine, Trace};
use crate::puzzle::Move;
use crate::read::Annotation;

/// A recursion without end is followed so much deeper than it has disks.
const MOST_EXCESS_DEPTH: usize = 8;

pub struct Playback {
    pub run: Run,
    pub trace: Trace,
    /// Each legal move, and the step of the trace that completes its text.
    pub moves: Vec<(Move, usize)>,
    /// Whether the last step prints the move that `check` refuses, or else the first needless one.
    pub ends_in_wrong_move: bool,
}

/// A step of the trace, and the bytes that it prints.
type Print = (usize, Range<usize>);

impl Playback {
    /// It is an error if the program cannot even be built.
    pub fn new(subject: &Subject, language: Language, disks: u32, assignment: &Assignment) -> Result<Self, Ending> {
        let code = Code::compile(&subject.at(disks), language)?;
        let start = || Machine::new(&code, disks, Allowance::for_disks(disks));
        let run = assignment.grade(disks, start().run(), Purpose::Playback);
        let mut trace = match run.execution.ending.cause {
            Cause::Exceeded(_) => start().trace(200 + (100 << disks), disks as usize + MOST_EXCESS_DEPTH),
            _ => start().trace(MOST_TRACED_STEPS, usize::MAX),
        };
        let Ok(report) = &run.report else {
            return Ok(Self { run, trace, moves: Vec::new(), ends_in_wrong_move: false });
        };
        // Past the length of a solution, a needless move says more than an illegal one that follows it some time.
        let (legal, needless) = (report.legal_moves as usize, report.departure.and(report.optimal_moves));
        let wrong_move = match report.fault {
            _ if run.grade == Grade::Open => None,
            Some(_) if legal < 1 << disks => Some(legal),
            _ => needless.map(|moves| moves as usize),
        };
        let most_moves = wrong_move.map_or(1 << disks, |wrong| wrong + 1);
        let steps = printing_steps(&run, report, &trace, most_moves, assignment);
        let last = wrong_move.and_then(|wrong| steps.get(wrong).copied());
        if let Some(step) = last {
            trace.steps.truncate(step + 1);
            trace.calls.retain(|call| *call.steps.start() <= step);
            trace.is_cut = false;
        }
        let moves = report.trail.iter().copied().zip(steps).collect();
        Ok(Self { run, trace, moves, ends_in_wrong_move: last.is_some() })
    }

    /// The report, if the last step prints the move that it refuses.
    pub fn refusing(&self) -> Option<&Report> {
        let is_refused = |report: &&Report| report.fault.is_some() && report.legal_moves as usize == self.moves.len();
        self.run.report.as_ref().ok().filter(|_| self.ends_in_wrong_move).filter(is_refused)
    }
}

/// For each of the first moves that were read, a faulty one too, the step that prints it. Those past the trace are left out.
fn printing_steps(run: &Run, report: &Report, trace: &Trace, most_moves: usize, assignment: &Assignment) -> Vec<usize> {
    let output = &run.execution.output;
    let printed = trace.steps.iter().map(|step| step.printed).tuple_windows().map(|(before, after)| before..after);
    let is_seen = |(_, bytes): &Print| output.get(bytes.clone()).is_some_and(|text| !text.trim().is_empty());
    let prints = (1..).zip(printed).filter(is_seen).collect_vec();
    let moves_in = |length: usize| match assignment.check(run.disks, &output[..length], Purpose::Trial) {
        Ok(part) => part.legal_moves as usize + usize::from(part.fault.is_some_and(|fault| fault.illegal.is_some())),
        Err(_) => 0,
    };
    let mut steps = Vec::new();
    for (bytes, moves) in stretches_with_moves(output, report) {
        let within = &prints[prints.partition_point(|(_, print)| print.end <= bytes.start)..];
        let within = &within[..within.partition_point(|(_, print)| print.start < bytes.end)];
        let Some((last, last_bytes)) = within.last() else { break };
        let wanted = most_moves.min(steps.len() + moves);
        if moves > 1 && within.len() == moves {
            steps.extend(within.iter().map(|(step, _)| step).take(wanted - steps.len()));
        } else if moves > 1 {
            // Only reading the output as it grows tells which piece of such a line completes which move.
            for (step, print) in within {
                if steps.len() < wanted {
                    steps.resize(moves_in(print.end).clamp(steps.len(), wanted), *step);
                }
            }
        }
        if last_bytes.end < bytes.end || steps.len() == most_moves {
            break;
        }
        steps.resize(wanted, *last);
    }
    steps
}

/// The lines that hold moves, and how many each holds. Where the reader does not say, the whole output is one.
fn stretches_with_moves(output: &str, report: &Report) -> Vec<(Range<usize>, usize)> {
    let is_move = |(_, annotation): &&(u64, Annotation)| matches!(annotation, Annotation::Move { .. });
    let legal = report.annotations.iter().filter(is_move).map(|&(line, _)| line).take(report.legal_moves as usize);
    let lines = legal.chain(report.fault.as_ref().map(|fault| fault.line)).collect_vec();
    let moves = report.legal_moves as usize + usize::from(report.fault.is_some());
    let mut end = 0;
    let bytes_of = |line: &str| {
        end += line.len();
        end - line.len()..end - line.len() + line.trim_end().len()
    };
    let bytes = output.split_inclusive('\n').map(bytes_of).collect_vec();
    let stretch = |(moves, line): (usize, u64)| Some((bytes.get((line as usize).checked_sub(1)?)?.clone(), moves));
    let stretches = (lines.len() == moves).then(|| lines.into_iter().dedup_with_count().map(stretch).collect());
    stretches.flatten().unwrap_or_else(|| vec![(0..output.trim_end().len(), moves)])
}
